"""What `karma track` makes of the Beige Book, given the monthly tables and the weight of a report."""

from itertools import groupby

import torch
from cases import Case
from inference import Tables
from losses import divergence
from torch import Tensor

from karma.analysis import SLICES

SHRINKAGE, TABLE_SHRINKAGE = 0.02, 0.01
LONG_RUN = 30  # Months without news, by which beliefs should be back at their prior.
SPAN = 24  # The development years come in pairs, and each pair is tracked alone.


class Months:
    def __init__(self, reports: list[Case], evidence: Tensor, tables: Tables) -> None:
        network = tables.network
        self.tables, self.column = tables, network.columns["economic_state"].start
        self.given = torch.tensor([network.definition.track.get(when, 0.0) for when in SLICES])
        self.change = torch.zeros((), requires_grad=True)  # One for all slices, which keep their order.
        self.prior = tables(torch.zeros(1, LONG_RUN, evidence.shape[-1]), monthly=True).detach()[0, -1]
        runs = [list(run) for _, run in groupby(enumerate(reports), lambda pair: _year(pair[1]) // 3)]
        self.evidence = torch.zeros(len(runs) + 1, LONG_RUN, *evidence.shape[1:])
        self.places = []
        for row, run in enumerate(runs):
            for n, case in run:
                month = LONG_RUN - SPAN + (_year(case) % 3 - 1) * 12 + int(case.article.date[5:7]) - 1
                self.evidence[row, month] = evidence[n]
                self.places.append((row, month))
        self.recession = torch.tensor([float(case.figures["recession"]) for case in reports])

    def relevance(self) -> Tensor:
        return self.given * self.change.exp()

    def parameters(self) -> list[Tensor]:
        return [self.change, *self.tables.parameters()]

    def loss(self) -> Tensor:
        beliefs = self.tables((self.relevance() @ self.evidence).clamp(-15, 15), monthly=True, smooth=False)
        tracked = beliefs[(*zip(*self.places, strict=True), self.column)]
        return (
            (tracked - self.recession).square().mean()
            + divergence(beliefs[-1, -1], self.prior).sum()
            + SHRINKAGE * self.change.square()
            + TABLE_SHRINKAGE * sum(change.square().sum() for change in self.tables.parameters())
        )


def _year(case: Case) -> int:
    return int(case.article.date[:4])
