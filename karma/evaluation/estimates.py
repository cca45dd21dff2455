"""From scorecards to figures, with intervals from a bootstrap over stories."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray
from pydantic import BaseModel

from karma.evaluation.figures import LABELS
from karma.evaluation.scoring import Card

RESAMPLES = 2000
SEED = 0
PERCENTILES = (2.5, 97.5)
BINS = 5

Floats = NDArray[np.float64]


class Estimate(BaseModel):
    value: float
    interval: tuple[float, float] | None  # None if a single story gave every case.


class Figure(Estimate):
    cases: int
    difference: Estimate | None = None  # This system's figure less the full system's.


class Bin(BaseModel):
    """The answers that were given a probability in one range."""

    low: float
    high: float
    answers: int
    believed: float  # Their mean probability.
    right: float  # The share of them that were right.


class Bootstrap:
    """One system's figures. Every system is given the same resamples, so differences are paired."""

    def __init__(self, cards: Sequence[Card]) -> None:
        self._cases = {name: sum(card.cases[name] for card in cards) for name in LABELS}
        self._stories = {name: sum(name in card.cases for card in cards) for name in LABELS}
        sums = np.array([[[card.earned[n], card.possible[n]] for n in LABELS] for card in cards])
        random = np.random.default_rng(SEED)
        resampled = [sums[random.integers(len(cards), size=len(cards))].sum(axis=0) for _ in range(RESAMPLES)]
        earned, possible = np.array([sums.sum(axis=0), *resampled]).T
        with np.errstate(invalid="ignore"):  # A resample may hold no case of a figure.
            self._ratios: dict[str, Floats] = dict(zip(LABELS, earned / possible, strict=True))

    def figures(self, full: "Bootstrap | None" = None) -> dict[str, Figure]:
        """Those that have any case, each compared with the `full` system's if that is given."""
        figures = {}
        for name, ratios in self._ratios.items():
            if self._cases[name]:
                own = _estimate(ratios, self._stories[name])
                figures[name] = Figure(value=own.value, interval=own.interval, cases=self._cases[name])
                if full and full._cases[name]:
                    stories = min(self._stories[name], full._stories[name])
                    figures[name].difference = _estimate(ratios - full._ratios[name], stories)
        return figures


def _estimate(ratios: Floats, stories: int) -> Estimate:
    """The first ratio is the corpus's own, and the others are its resamples'."""
    interval = tuple(np.nanpercentile(ratios[1:], PERCENTILES).tolist()) if stories > 1 else None
    return Estimate(value=ratios[0], interval=interval)


def reliability(cards: Sequence[Card]) -> list[Bin]:
    believed, right = np.array([pair for card in cards for pair in card.forecasts]).reshape(-1, 2).T
    places = np.minimum(believed * BINS, BINS - 1).astype(int)
    return [
        Bin(
            low=low,
            high=high,
            answers=inside.sum(),
            believed=believed[inside].mean(),
            right=right[inside].mean(),
        )
        for place, (low, high) in enumerate(pairwise(np.arange(BINS + 1) / BINS))
        if (inside := places == place).any()
    ]
