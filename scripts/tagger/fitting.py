"""The training loop of teacher and student."""

import random
import time
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import torch
from network import COLUMNS, Network
from torch import Tensor, nn
from torch.nn import functional

from karma.language.tagger import DIRECTION, DOMAIN

HEADS = 4  # metaphor, economic, domain, direction
BATCH_PIECES = 512
WARM_UP = 0.06
LAYER_DECAY = 0.93


@dataclass
class Example:
    """A sentence, with each word's target probabilities and its weight in each head's loss."""

    words: list[str]
    targets: np.ndarray
    weights: np.ndarray
    hints: Tensor | None = None  # the teacher's states, for the student to imitate

    @classmethod
    def unlabelled(cls, words: list[str]) -> "Example":
        return cls(words, np.zeros((len(words), COLUMNS), "f"), np.zeros((len(words), HEADS), "f"))


def label_loss(logits: Tensor, batch: Sequence[Example]) -> Tensor:
    targets = torch.from_numpy(np.concatenate([example.targets for example in batch]))
    weights = torch.from_numpy(np.concatenate([example.weights for example in batch]))
    binary = slice(DOMAIN.start)
    losses = [
        functional.binary_cross_entropy_with_logits(logits[:, binary], targets[:, binary], reduction="none"),
        functional.cross_entropy(logits[:, DOMAIN], targets[:, DOMAIN], reduction="none"),
        functional.cross_entropy(logits[:, DIRECTION], targets[:, DIRECTION], reduction="none"),
    ]
    return (torch.column_stack(losses) * weights).sum()


def hint_loss(projected: Tensor, batch: Sequence[Example]) -> Tensor:
    hints = torch.cat([example.hints for example in batch]).float()
    return (1 - functional.cosine_similarity(projected, hints)).sum()


def train(
    network: Network,
    epochs: Sequence[Sequence[Example]],
    rate: float,
    frozen: int = 0,
    projection: nn.Linear | None = None,
    hint_weight: float = 0.0,
) -> None:
    """One warm-up and linear decay over the epochs. The embeddings and `frozen` lowest layers stay fixed."""
    layers = network.encoder.encoder.layer
    for module in (network.encoder.embeddings, *layers[:frozen]):
        module.requires_grad_(False)
    fresh = [*network.heads.parameters(), *(projection.parameters() if projection else [])]
    groups = [{"params": fresh, "lr": 1e-3}] + [
        {"params": layer.parameters(), "lr": rate * LAYER_DECAY**depth}
        for depth, layer in enumerate(reversed(layers[frozen:]))
    ]
    steps = []
    for examples in epochs:
        batches = list(network.batches([example.words for example in examples], BATCH_PIECES))
        steps += [[examples[i] for i in batch] for batch in random.sample(batches, len(batches))]
    optimizer = torch.optim.AdamW(groups, betas=(0.9, 0.98), weight_decay=0.01, fused=True)
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimizer,
        lambda step: min((step + 1) / len(steps) / WARM_UP, (1 - step / len(steps)) / (1 - WARM_UP)),
    )
    network.train()
    started, losses = time.monotonic(), []
    for step, batch in enumerate(steps, 1):
        logits, states = network([example.words for example in batch])
        loss = label_loss(logits, batch) / BATCH_PIECES
        losses.append(loss.item())
        if projection:
            with torch.autocast("cpu", torch.bfloat16):
                projected = projection(states)
            loss = loss + hint_weight * hint_loss(projected.float(), batch) / BATCH_PIECES
        loss.backward()
        nn.utils.clip_grad_norm_(network.parameters(), 1.0, foreach=True)
        optimizer.step()
        schedule.step()
        optimizer.zero_grad()
        if step % 100 == 0:
            seconds = time.monotonic() - started
            print(
                f"step {step} of {len(steps)}: loss {np.mean(losses[-100:]):.4f}, {seconds:.0f} s", flush=True
            )
