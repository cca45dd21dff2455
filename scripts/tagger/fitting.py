"""The training loop of teachers and student."""

import time
from collections.abc import Callable, Sequence
from typing import TypeVar

import torch
from network import Network
from text import OPINION
from torch import Tensor, nn
from torch.nn.functional import binary_cross_entropy_with_logits

from karma.language.tagger import BINARY, CHOICES

Step = TypeVar("Step")

WARM_UP = 0.06
LAYER_DECAY = 0.97
HEAD_RATE = 1e-3


def errors(logits: Tensor, targets: Tensor) -> Tensor:
    """The cross entropy in each column."""
    each = binary_cross_entropy_with_logits(logits, targets, reduction="none")
    choices = (-targets[..., head] * logits[..., head].log_softmax(-1) for head in CHOICES)
    return torch.cat([each[..., BINARY], *choices, each[..., OPINION:]], -1)


def rates(network: Network, top: float, *more: nn.Module) -> list[dict]:
    """The lower a layer, the less it changes."""
    parts = [*reversed(network.layers), network.encoder.embeddings]
    return [
        {"params": nn.ModuleList([network.heads, *more]).parameters(), "lr": HEAD_RATE},
        *({"params": part.parameters(), "lr": top * LAYER_DECAY**n} for n, part in enumerate(parts)),
    ]


def train(groups: list[dict], steps: Sequence[Step], loss: Callable[[Step], Tensor], seconds: float) -> None:
    """One warm-up and linear decay, hurried if it would take more than `seconds`."""
    optimizer = torch.optim.AdamW(groups, betas=(0.9, 0.98), eps=1e-6, weight_decay=0.01, fused=True)
    peaks = [group["lr"] for group in optimizer.param_groups]
    parameters = [parameter for group in optimizer.param_groups for parameter in group["params"]]
    started, losses = time.monotonic(), []
    for n, step in enumerate(steps, 1):
        done = max(n / len(steps), (time.monotonic() - started) / seconds)
        if done >= 1:
            break
        for group, peak in zip(optimizer.param_groups, peaks, strict=True):
            group["lr"] = peak * min(done / WARM_UP, (1 - done) / (1 - WARM_UP))
        (value := loss(step)).backward()
        nn.utils.clip_grad_norm_(parameters, 1.0, foreach=True)
        optimizer.step()
        optimizer.zero_grad()
        losses.append(value.detach())
        if n % 250 == 0:
            print(f"step {n}, {done:.0%}: loss {torch.stack(losses[-250:]).mean():.4f}", flush=True)
