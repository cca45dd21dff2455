"""What `karma track` makes of the Beige Book, given the monthly tables and the weight of a report."""

from itertools import groupby

import torch
from cases import Case
from inference import Tables
from losses import divergence
from torch import Tensor

from karma.analysis import SLICES

# A report's weight is drawn towards 1, not towards its last value, so that refits do not ratchet it up.
SHRINKAGE, TABLE_SHRINKAGE = 0.01, 0.01
RECESSION_MONTHS = 11  # The mean length of those that the NBER dates, 1945 to 2009.
LONG_RUN = 30  # Months without news, by which beliefs should be back at their prior.
SPAN = 24  # The development years come in pairs, and each pair is tracked alone.


class Months:
    def __init__(self, reports: list[Case], evidence: Tensor, tables: Tables) -> None:
        network = tables.network
        self.tables, self.column = tables, network.columns["economic_state"].start
        given = torch.tensor([network.definition.track.get(when, 0.0) for when in SLICES])
        self.counted = given > 0
        self.scale = given.clamp(min=1).log().requires_grad_()
        self.prior = tables(torch.zeros(1, LONG_RUN, evidence.shape[-1]), monthly=True).detach()[0, -1]
        runs = [list(run) for _, run in groupby(enumerate(reports), lambda pair: _year(pair[1]) // 3)]
        self.evidence = torch.zeros(len(runs) + 2, LONG_RUN, *evidence.shape[1:])
        # The last two rows are without news, but for a sure recession in the last month but one of the first.
        self.evidence[-2, -2, :, self.column] = 15
        self.places = []
        for row, run in enumerate(runs):
            for n, case in run:
                month = LONG_RUN - SPAN + (_year(case) % 3 - 1) * 12 + int(case.article.date[5:7]) - 1
                self.evidence[row, month] = evidence[n]
                self.places.append((row, month))
        self.recession = torch.tensor([float(case.figures["recession"]) for case in reports])

    def relevance(self) -> Tensor:
        return self.counted * self.scale.exp()

    def parameters(self) -> list[Tensor]:
        return [self.scale, *self.tables.parameters()]

    def loss(self) -> Tensor:
        beliefs = self.tables((self.relevance() @ self.evidence).clamp(-15, 15), monthly=True, smooth=False)
        tracked = beliefs[(*zip(*self.places, strict=True), self.column)]
        return (
            (tracked - self.recession).square().mean()
            + divergence(beliefs[-1, -1], self.prior).sum()
            + (RECESSION_MONTHS * (1 - beliefs[-2, -1, self.column]) - 1).square()
            + SHRINKAGE * self.scale.square().mean()
            + TABLE_SHRINKAGE * sum(change.square().sum() for change in self.tables.parameters())
        )


def _year(case: Case) -> int:
    return int(case.article.date[:4])
