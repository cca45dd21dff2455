"""Fit how much each kind of claim counts.

    python scripts/weights/fit.py --data DIR

It writes karma/projection/fitted.yaml. Needs the `train` extra. Takes about ten minutes on one core.
"""

import argparse
import random
from collections import defaultdict
from collections.abc import Callable, Iterable
from pathlib import Path

import torch
import yaml
from cases import Case, cases
from collect import Collected, collect
from inference import Tables
from losses import Key, Losses, needs
from model import Weights
from torch import Tensor

import karma
from karma.belief import Network, load_network
from karma.knowledge.frames import Targets
from karma.projection.evidence import FITTED, WEIGHTS

# For each kind of case: how many go in a step, and how much its loss counts.
DIET = {
    "story": (12, 1.0), "news": (110, 3.6), "unsettled": (15, 0.5),
    "fresh": (70, 1.6), "familiar": (50, 1.0), "example": (51, 8.0),
    "rated": (150, 1.3), "tone-passages": (100, 0.4), "tone-articles": (70, 0.9),
    "beige-book": (40, 0.6), "district": (25, 0.3),
}  # fmt: skip
STEPS, RATE = 480, 0.04
SHRINKAGE, EXCESS = 0.004, 5
HEADER = """\
# Written by scripts/weights/fit.py: multipliers on weights.yaml, concepts.yaml and frames.yaml.
# docs/evaluation.md names the data that they were fitted on.
"""


class Problem:
    def __init__(self, collected: Collected, network: Network) -> None:
        self.by_kind = defaultdict(list)
        self.rows: dict[Key, int] = {}
        for case in collected.cases:
            self.by_kind[case.kind].append(case)
            for key in needs(case):
                self.rows.setdefault(key, len(self.rows))
        claims = [[c for c in collected.claims[text] if c.actor == actor] for text, actor in self.rows]
        self.weights = Weights(claims, Targets(()).effects, yaml.safe_load(WEIGHTS.read_text()), network)
        self.tables, self.losses = Tables(network), Losses(network)
        self.draw = random.Random(0)

    def evidence(self, batch: Iterable[Case]) -> tuple[Tensor, dict[Key, int]]:
        keys = dict.fromkeys(key for case in batch for key in needs(case))
        return self.weights([self.rows[key] for key in keys]), {key: n for n, key in enumerate(keys)}

    def loss(self) -> Tensor:
        batches = [
            self.draw.sample(found, min(DIET[kind][0], len(found))) for kind, found in self.by_kind.items()
        ]
        evidence, at = self.evidence(case for batch in batches for case in batch)
        beliefs = self.tables(evidence).flatten(1)
        wrongness = sum(DIET[batch[0].kind][1] * self.losses.of(batch, beliefs, at) for batch in batches)
        return wrongness + SHRINKAGE * self.weights.penalty() + EXCESS * self.weights.excess


def descend(loss: Callable[[], Tensor], parameters: Iterable[Tensor], steps: int) -> None:
    optimiser = torch.optim.Adam(parameters, RATE, betas=(0.8, 0.98), eps=1e-4)
    schedule = torch.optim.lr_scheduler.LinearLR(optimiser, 1, 0.05, steps)
    for step in range(steps):
        optimiser.zero_grad()
        (value := loss()).backward()
        optimiser.step()
        schedule.step()
        if step % 25 == 0:
            print(f"step {step} of {steps}: loss {value.item():.3f}", flush=True)


def fit(collected: Collected) -> None:
    problem = Problem(collected, load_network())
    descend(problem.loss, problem.weights.parameters(), STEPS)
    FITTED.write_text(HEADER + yaml.safe_dump(problem.weights.fitted(), default_flow_style=None, width=110))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True, help="the folder of development data")
    torch.set_num_threads(1)
    fit(collect(karma.load(), cases(parser.parse_args().data)))
