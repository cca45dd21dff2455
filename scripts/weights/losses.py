"""How far beliefs are from what each kind of case asks. Beliefs are rows of all four slices' columns."""

from collections.abc import Iterable, Mapping

import numpy as np
import torch
from cases import Case
from torch import Tensor
from torch.nn.functional import binary_cross_entropy

from karma.analysis import SLICES
from karma.belief import Network
from karma.belief.summary import OUTLOOK

Key = tuple[str, str]  # A text and an actor.

MARGIN = 0.6  # In log odds: a bound that is passed by this much needs no more pushing.
# What a careful reader could not answer should stay near its prior.
RESTRAINT = 0.1
GDP, CPI = 1.4, 0.2  # How much agreement with each statistic counts.
OPEN_CELLS = ("now.economic_state", "now.trend", "now.status", "now.policy", "now.stance", "next.outcome")


def needs(case: Case) -> list[Key]:
    asked = [(text, q.actor) for q in case.questions for text in (case.article.text, q.than) if text]
    return asked or [(case.article.text, case.article.actor)]


def discord(values: Tensor, actual: Tensor) -> Tensor:
    return 1 - torch.corrcoef(torch.stack([values, actual])[:, actual.isfinite()])[0, 1].nan_to_num()


def divergence(beliefs: Tensor, prior: Tensor) -> Tensor:
    return beliefs * (beliefs.clamp(min=1e-6) / prior).log()


class Losses:
    def __init__(self, network: Network) -> None:
        self.network = network
        ones = np.ones((1, len(SLICES), network.engine.width))
        self.prior = torch.from_numpy(network.engine.marginals(ones)).float().flatten()
        self.outlook = self.masks(
            (f"{when}.{variable}", [state])
            for when in ("now", "next")
            for variable, values in OUTLOOK.items()
            for state in values
        ).T @ torch.tensor([value for values in OUTLOOK.values() for value in values.values()] * 2)
        [self.recession] = self.masks([("now.economic_state", ["recession"])])
        high, low = self.masks(("now.inflation", [state]) for state in ("high", "low"))
        self.inflation = high - low
        self.whole = self.masks((cell, network.states[cell.split(".")[1]]) for cell in OPEN_CELLS)

    def masks(self, wanted: Iterable[tuple[str, Iterable[str]]]) -> Tensor:
        """A row for each cell and set of its states, that picks their columns out of beliefs."""
        rows = []
        for cell, states in wanted:
            when, variable = cell.split(".")
            rows.append(row := np.zeros((len(SLICES), self.network.engine.width), "f"))
            row[SLICES.index(when), self.network.columns[variable]] = [
                state in states for state in self.network.states[variable]
            ]
        return torch.from_numpy(np.array(rows)).flatten(1)

    def of(self, batch: list[Case], beliefs: Tensor, at: Mapping[Key, int]) -> Tensor:
        """The batch is of one kind, and `at` gives the row of each text and actor."""
        kind, own = batch[0].kind, beliefs[[at[needs(case)[0]] for case in batch]]
        figures = {
            name: torch.from_numpy(np.array([case.figures[name] for case in batch], "f"))  # None is NaN.
            for name in batch[0].figures
        }
        loss = self._wrongness(batch, beliefs, at) if any(case.questions for case in batch) else 0
        if kind in ("news", "unsettled", "tone-articles"):
            loss = loss + self._rashness(batch, own)
        if "rating" in figures:
            return loss + 2 * discord(own @ self.outlook, figures["rating"])
        if "recession" not in figures:
            return loss
        loss = loss + GDP * discord(own @ self.outlook, figures["gdp_growth"])
        loss = loss + CPI * discord(own @ self.inflation, figures["cpi_inflation"].log())
        recession = (own @ self.recession).clamp(1e-4, 1 - 1e-4)
        if kind == "district":  # Only the ranking is asked for: one district need not be sure of the nation.
            return loss + 2 * discord(recession.logit(), figures["recession"])
        return loss + 1.5 * binary_cross_entropy(recession, figures["recession"])

    def _wrongness(self, batch: list[Case], beliefs: Tensor, at: Mapping[Key, int]) -> Tensor:
        asked = [(case.article.text, q) for case in batch for q in case.questions]
        masks = self.masks((q.cell, q.states) for _, q in asked)
        p = (beliefs[[at[text, q.actor] for text, q in asked]] * masks).sum(1).clamp(1e-5, 1 - 1e-5)
        other = (beliefs[[at[q.than or text, q.actor] for text, q in asked]] * masks).sum(1)
        bound, sign, compared = torch.tensor(
            [(q.above or q.below or 0.5, bool(q.above) - bool(q.below), bool(q.than)) for _, q in asked]
        ).T
        bounded = (MARGIN - sign * (p.logit() - bound.logit())).clamp(min=0).log1p()
        plain = -(0.97 * p + 0.03).log()  # A label may be wrong, or the story misread.
        return torch.where(
            compared > 0, (5 * (0.1 - p + other)).clamp(0, 2), bounded.where(sign != 0, plain)
        ).mean()

    def _rashness(self, batch: list[Case], beliefs: Tensor) -> Tensor:
        """The mean divergence from the prior of the cells that were left unanswered."""
        unasked = [[all(q.cell != cell for q in case.questions) for cell in OPEN_CELLS] for case in batch]
        return RESTRAINT * (divergence(beliefs, self.prior) @ self.whole.T * torch.tensor(unasked)).mean()
