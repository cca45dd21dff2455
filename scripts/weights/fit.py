"""Fit karma/projection/fitted.yaml: how much each kind of claim counts.

    python scripts/weights/fit.py --data DIR

Needs the `train` extra. Takes about five minutes on one core.
"""

import argparse
import random
from collections import defaultdict
from pathlib import Path

import torch
import yaml
from cases import Question, cases
from collect import Collected, collect
from model import Weights
from torch import Tensor

import karma
from karma.analysis import SLICES
from karma.belief import Network, load_network
from karma.belief.summary import OUTLOOK
from karma.knowledge.frames import Targets
from karma.projection.evidence import FITTED, WEIGHTS

# For each kind of case: how many go in a step, and how much its loss counts.
DIET = {
    "story": (8, 0.4), "news": (90, 2.0), "probe": (70, 1.5), "example": (60, 8.0),
    "tone-passages": (70, 0.25), "tone-articles": (50, 0.25), "beige": (50, 0.3), "district": (50, 0.4),
    "unsettled": (40, 1.0),
}  # fmt: skip
STEPS, RATE, SHRINKAGE = 200, 0.04, 0.004
MARGIN = 0.6  # In log odds: a bound that is passed by this much needs no more pushing.
GLOOM = 0.4  # How much it counts to find difficulty in a report of good times.
# What a careful reader could not answer should stay near its prior.
RESTRAINT = 0.2
OPEN_CELLS = ("now.economic_state", "now.trend", "now.status", "now.policy", "now.stance", "next.outcome")
HEADER = """\
# Written by scripts/weights/fit.py: multipliers on weights.yaml, concepts.yaml and frames.yaml.
# docs/evaluation.md names the data that they were fitted on.
"""


class Problem:
    def __init__(self, collected: Collected, network: Network) -> None:
        self.network = network
        self.by_kind = defaultdict(list)
        self.rows: dict[tuple[str, str], int] = {}
        for case in collected.cases:
            self.by_kind[case.kind].append(case)
            for key in self._needs(case):
                self.rows.setdefault(key, len(self.rows))
        claims = [[c for c in collected.claims[text] if c.actor == actor] for text, actor in self.rows]
        self.model = Weights(claims, Targets(()).effects, yaml.safe_load(WEIGHTS.read_text()), network)

    @staticmethod
    def _needs(case) -> list[tuple[str, str]]:
        asked = [(text, q.actor) for q in case.questions for text in (case.article.text, q.than) if text]
        return asked or [(case.article.text, case.article.actor)]

    def beliefs(self, batch: list) -> dict[tuple[str, str], Tensor]:
        keys = list(dict.fromkeys(key for case in batch for key in self._needs(case)))
        return dict(zip(keys, self.model([self.rows[key] for key in keys]), strict=True))

    def mass(self, beliefs: Tensor, cell: str, states) -> Tensor:
        when, variable = cell.split(".")
        first, names = self.network.columns[variable].start, self.network.states[variable]
        return beliefs[..., SLICES.index(when), [first + names.index(state) for state in states]].sum(-1)

    def outlook(self, beliefs: Tensor) -> Tensor:
        return sum(
            value * self.mass(beliefs, f"{when}.{variable}", [state])
            for when in ("now", "next")
            for variable, values in OUTLOOK.items()
            for state, value in values.items()
        )

    def question_loss(self, text: str, question: Question, beliefs: dict) -> Tensor:
        p = self.mass(beliefs[text, question.actor], question.cell, question.states).clamp(1e-6, 1 - 1e-6)
        if question.than:
            other = self.mass(beliefs[question.than, question.actor], question.cell, question.states)
            return (5 * (0.1 - p + other)).clamp(0, 2)
        if question.above is None and question.below is None:
            return -(0.97 * p + 0.03).log()  # A label may be wrong, or the story misread.
        bound, sign = (question.above, 1) if question.below is None else (question.below, -1)
        return (MARGIN - sign * (p.logit() - torch.tensor(bound).logit())).clamp(min=0).log1p()

    def rashness(self, batch: list, beliefs: dict) -> Tensor:
        """The mean divergence from the prior of the cells that were left unanswered."""
        keys = [(case, self._needs(case)[0]) for case in batch]
        stacked, total = torch.stack([beliefs[key] for _, key in keys]), torch.zeros(())
        for cell in OPEN_CELLS:
            when, variable = cell.split(".")
            prior = torch.tensor(list(self.network.prior()[when][variable].values()))
            p = stacked[:, SLICES.index(when), self.network.columns[variable]].clamp(min=1e-6)
            is_open = torch.tensor([all(q.cell != cell for q in case.questions) for case, _ in keys])
            total = total + ((p * (p / prior).log()).sum(1) * is_open).mean()
        return RESTRAINT * total / len(OPEN_CELLS)

    def loss(self, kind: str, batch: list, beliefs: dict) -> Tensor:
        if kind == "unsettled":
            return self.rashness(batch, beliefs)
        if batch[0].questions:
            asked = [(case.article.text, q) for case in batch for q in case.questions]
            wrong = torch.stack([self.question_loss(text, q, beliefs) for text, q in asked]).mean()
            return wrong + self.rashness(batch, beliefs) if kind == "news" else wrong
        stacked = torch.stack([beliefs[case.article.text, "USA"] for case in batch])

        def discord(values: Tensor, figure: str) -> Tensor:
            known = [n for n, case in enumerate(batch) if figure in case.figures]
            actual = torch.tensor([batch[n].figures[figure] for n in known], dtype=torch.float64)
            return 1 - torch.corrcoef(torch.stack([values[known], actual]))[0, 1]

        if kind.startswith("tone"):
            return 2 * discord(self.outlook(stacked), "rating")
        recession = self.mass(stacked, "now.economic_state", ["recession"]).clamp(1e-4, 1 - 1e-4)
        actual = torch.tensor([case.figures["recession"] for case in batch], dtype=torch.float64)
        if kind == "district":  # Only the ranking is asked for: one district need not be sure of the nation.
            return discord(recession.logit(), "recession") * 2 + discord(self.outlook(stacked), "gdp_growth")
        surprise = torch.nn.functional.binary_cross_entropy(recession, actual)
        # News is nearly all about difficulty, so only these reports can teach what its absence looks like.
        growth = torch.tensor([case.figures["gdp_growth"] for case in batch], dtype=torch.float64)
        ease = self.mass(stacked, "now.difficulty", ["absent"]).clamp(1e-4, 1 - 1e-4)
        gloom = torch.nn.functional.binary_cross_entropy(ease, (0.5 * (growth - 3)).sigmoid() * (1 - actual))
        return 1.5 * surprise + GLOOM * gloom + 0.8 * discord(self.outlook(stacked), "gdp_growth")


def fit(problem: Problem) -> None:
    draw = random.Random(0)
    optimiser = torch.optim.Adam(problem.model.parameters(), RATE, betas=(0.8, 0.98), eps=1e-4)
    schedule = torch.optim.lr_scheduler.LinearLR(optimiser, 1, 0.05, STEPS)
    for step in range(STEPS):
        batches = {
            kind: draw.sample(found, min(DIET[kind][0], len(found)))
            for kind, found in problem.by_kind.items()
        }
        beliefs = problem.beliefs([case for batch in batches.values() for case in batch])
        losses = {kind: problem.loss(kind, batch, beliefs) for kind, batch in batches.items()}
        optimiser.zero_grad()
        (
            sum(DIET[kind][1] * loss for kind, loss in losses.items())
            + SHRINKAGE * problem.model.penalty()
            + problem.model.excess
        ).backward()
        optimiser.step()
        schedule.step()
        if step % 50 == 0:
            print(step, *(f"{kind} {loss.item():.3f}" for kind, loss in losses.items()), flush=True)


def save(problem: Problem) -> None:
    FITTED.write_text(HEADER + yaml.safe_dump(problem.model.fitted()))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True, help="the folder of development data")
    torch.set_num_threads(1)
    problem = Problem(collect(karma.load(), cases(parser.parse_args().data)), load_network())
    fit(problem)
    save(problem)
