"""The training loop of teachers and students."""

import random
from collections.abc import Callable

import torch
from network import Network
from recipes import Course
from text import OPINION, Batch, Pieces, Text
from torch import Tensor, nn
from torch.nn.functional import binary_cross_entropy_with_logits

from karma.language.tagger import BINARY, CHOICES

WARM_UP = 0.06
LAYER_DECAY = 0.97
HEAD_RATE = 1e-3


def errors(logits: Tensor, targets: Tensor) -> Tensor:
    """The cross entropy in each column."""
    each = binary_cross_entropy_with_logits(logits, targets, reduction="none")
    choices = (-targets[..., head] * logits[..., head].log_softmax(-1) for head in CHOICES)
    return torch.cat([each[..., BINARY], *choices, each[..., OPINION:]], -1)


def train(
    network: Network, text: Text, course: Course, loss: Callable[[Batch], Tensor], *more: nn.Module
) -> None:
    """One warm-up and linear decay. `loss` gives a value for each piece, and `more` are further heads."""
    pieces, steps = Pieces(text, network.tokenizer), []
    for _ in range(course.epochs):
        planned = pieces.plan(text.sentences(course.diet), course.batch)
        steps += random.sample(planned, len(planned))

    # The lower a layer, the less it changes. The embeddings stay, so that two networks can share them.
    parts = [nn.ModuleList([network.heads, *more]), *reversed(network.layers)]
    rates = [HEAD_RATE, *(course.rate * LAYER_DECAY**n for n in range(len(network.layers)))]
    groups = [{"params": part.parameters(), "lr": rate} for part, rate in zip(parts, rates, strict=True)]
    optimizer = torch.optim.AdamW(groups, betas=(0.9, 0.98), eps=1e-6, weight_decay=0.01, fused=True)
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimizer, lambda n: min((n + 1) / len(steps) / WARM_UP, (1 - n / len(steps)) / (1 - WARM_UP))
    )
    network.train()
    losses = []
    for n, step in enumerate(steps, 1):
        batch = pieces.batch(*step)
        (value := (loss(batch) * batch.shares).sum() / course.batch).backward()
        nn.utils.clip_grad_norm_(network.parameters(), 1.0, foreach=True)
        optimizer.step()
        optimizer.zero_grad()
        schedule.step()
        losses.append(value.detach())
        if n % 250 == 0:
            print(f"step {n} of {len(steps)}: loss {torch.stack(losses[-250:]).mean():.4f}", flush=True)
    network.eval()


def fine_tuned(text: Text, course: Course) -> Network:
    """A network that has learned from the labels alone."""
    network = Network(course.encoder, dropout=0.1)

    def loss(batch: Batch) -> Tensor:
        targets, weights = text.labels(batch.places)
        return (errors(network(batch)[0], targets) * weights).sum(2)

    train(network, text, course, loss)
    return network
