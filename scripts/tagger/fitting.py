"""The training loop of teachers and student."""

import random
import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
import torch
from network import COLUMNS, Network
from torch import Tensor, nn
from torch.nn import functional

from karma.language.tagger import BINARY, CHOICES

BATCH_PIECES = 1024
WARM_UP = 0.06
LAYER_DECAY = 0.96
HINT_WEIGHT = 0.3
EMBEDDING_RATE = 3  # A word is seldom met, so it must learn more each time.


@dataclass
class Example:
    """A sentence, with each word's target probability and weight in the loss, for each column."""

    words: list[str]
    targets: np.ndarray
    weights: np.ndarray
    hints: Tensor | None = None  # a teacher's states, for the student to imitate

    @classmethod
    def unlabelled(cls, words: list[str]) -> "Example":
        return cls(words, np.zeros((len(words), COLUMNS), "f"), np.zeros((len(words), COLUMNS), "f"))


Group = Sequence[Example]


def label_loss(logits: Tensor, batch: Sequence[Example]) -> Tensor:
    targets = torch.from_numpy(np.concatenate([example.targets for example in batch]))
    weights = torch.from_numpy(np.concatenate([example.weights for example in batch]))
    losses = [
        functional.binary_cross_entropy_with_logits(logits[:, BINARY], targets[:, BINARY], reduction="none"),
        *(-targets[:, head] * logits[:, head].log_softmax(1) for head in CHOICES),
    ]
    return (torch.cat(losses, 1) * weights).sum()


def hint_loss(states: Tensor, projection: nn.Linear, batch: Sequence[Example]) -> Tensor:
    with torch.autocast("cpu", torch.bfloat16):
        projected = projection(states)
    hints = torch.cat([example.hints for example in batch]).float()
    return (1 - functional.cosine_similarity(projected.float(), hints)).sum()


def train(
    network: Network, groups: Sequence[Group], rate: float, layers: range, shallow: Sequence[Group] = ()
) -> None:
    """One warm-up and linear decay of `layers` and their heads. `shallow` groups stop at the first heads."""
    network.requires_grad_(False).halve(layers.start).train()
    trained = [heads for at, heads in zip(network.exits, network.heads, strict=True) if at - 1 in layers]
    widths = {group[0].hints.shape[1] for group in (*groups, *shallow) if group[0].hints is not None}
    projections = {(heads, width): nn.Linear(network.width, width) for heads in trained for width in widths}
    fresh = nn.ModuleList([*trained, *projections.values()]).requires_grad_()
    parameters = [{"params": fresh.parameters(), "lr": 1e-3}] + [
        {"params": network.layers[n].requires_grad_().parameters(), "lr": rate * LAYER_DECAY**depth}
        for depth, n in enumerate(reversed(layers))
    ]
    if not layers.start:
        table = network.encoder.embeddings.word_embeddings.requires_grad_()
        parameters.append({"params": table.parameters(), "lr": rate * EMBEDDING_RATE})
    timed = [(at, layers.stop, batch) for at, batch in _spread(network, groups)]
    timed += [(at, network.exits[0], batch) for at, batch in _spread(network, shallow)]
    steps = sorted(timed, key=lambda step: step[0])
    optimizer = torch.optim.AdamW(parameters, betas=(0.9, 0.98), weight_decay=0.01, fused=True)
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimizer,
        lambda step: min((step + 1) / len(steps) / WARM_UP, (1 - step / len(steps)) / (1 - WARM_UP)),
    )
    started, losses = time.monotonic(), []
    for step, (_, depth, batch) in enumerate(steps, 1):
        exits = network([example.words for example in batch], depth)[-len(trained) :]
        loss = sum(label_loss(logits, batch) for logits, _ in exits)
        losses.append(loss.item() / BATCH_PIECES)
        for heads, (_, states) in zip(trained, exits, strict=False):
            if batch[0].hints is not None:
                projection = projections[heads, batch[0].hints.shape[1]]
                loss = loss + HINT_WEIGHT * hint_loss(states, projection, batch)
        (loss / BATCH_PIECES).backward()
        nn.utils.clip_grad_norm_(network.parameters(), 1.0, foreach=True)
        optimizer.step()
        schedule.step()
        optimizer.zero_grad()
        if step % 100 == 0:
            seconds = time.monotonic() - started
            print(
                f"step {step} of {len(steps)}: loss {np.mean(losses[-100:]):.4f}, {seconds:.0f} s", flush=True
            )
    network.float()


def _spread(network: Network, groups: Sequence[Group]) -> Iterator[tuple[float, list[Example]]]:
    """Each batch with a random time from 0 to 1. A group that is given twice has a half for each turn."""
    for n, group in enumerate(groups):
        turn, turns = sum(other is group for other in groups[:n]), sum(other is group for other in groups)
        for batch in network.batches([example.words for example in group], BATCH_PIECES):
            yield (turn + random.random()) / turns, [group[i] for i in batch]
