"""Fit the monthly tables of growth, so that `karma track` on the Beige Book is as sure as it should be.

    python scripts/weights/months.py --data DIR

It rewrites those numbers in karma/belief/economics.yaml. Needs the `train` extra, and takes a few minutes.
"""

import argparse
from itertools import groupby
from pathlib import Path

import numpy as np
import torch
from cases import development
from fit import descend
from inference import Tables
from losses import divergence
from rewrite import rewrite
from torch import Tensor
from torch.nn.functional import binary_cross_entropy

import karma
from karma.analysis import Article
from karma.belief import Tracker
from karma.belief.network import ECONOMICS

FITTED = ("trend", "economic_state")  # The others have no monthly record to be fitted on.
STEPS, SHRINKAGE, DRIFT = 100, 0.003, 5
SPAN = 30  # Months. It holds a pair of years, and without news beliefs should be at their prior by then.


class Months:
    """The development years come in pairs, and each pair is tracked alone. The last row has no news."""

    def __init__(self, reports: list[dict]) -> None:
        reader = karma.load()
        network = reader.network
        self.tables, self.column = Tables(network, FITTED), network.columns["economic_state"].start
        self.prior = torch.tensor([p for ps in network.prior()["now"].values() for p in ps.values()])
        self.own = torch.tensor([name in FITTED for name, states in network.states.items() for _ in states])
        runs = [list(run) for _, run in groupby(reports, lambda report: int(report["date"][:4]) // 3)]
        self.evidence = torch.zeros(len(runs) + 1, SPAN, network.engine.width)
        self.recession = torch.full((len(runs) + 1, SPAN), torch.nan)
        for row, run in enumerate(runs):
            tracker = Tracker("USA", network)
            for report in run:
                tracker.add(reader.analyze(Article(text=report["text"], actor="USA", date=report["date"])))
            numbers, logs = tracker.evidence()
            dated = [int(report["date"][:4]) * 12 + int(report["date"][5:7]) - 1 for report in run]
            # A month without a report counts too, where those on either side agree.
            flags = np.interp(numbers, dated, [report["recession"] for report in run])
            self.evidence[row, -len(numbers) :] = torch.from_numpy(logs).clamp(-15, 15)
            self.recession[row, -len(numbers) :] = torch.from_numpy(flags)

    def loss(self) -> Tensor:
        beliefs = self.tables(self.evidence, monthly=True, smooth=False)
        known = self.recession % 1 == 0
        tracked = beliefs[..., self.column][known].clamp(1e-5, 1 - 1e-5)
        return (
            binary_cross_entropy(tracked, self.recession[known])
            + DRIFT * divergence(beliefs[-1, -1], self.prior)[self.own].sum()
            + SHRINKAGE * sum(change.square().sum() for change in self.tables.parameters())
        )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True, help="the folder of development data")
    torch.set_num_threads(1)
    months = Months(development(parser.parse_args().data, "beige-book"))
    descend(months.loss, months.tables.parameters(), STEPS)
    rewrite(ECONOMICS, months.tables)
