"""Turning claims into likelihoods.

A simulated probability is not a likelihood. A notion that holds with probability q gives the variable
the distribution p = q * (its prior, updated by the effect) + (1 - q) * its prior, and that enters the
network as (p / prior) ** weight.
"""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from itertools import repeat
from math import prod, tanh
from pathlib import Path

from karma.analysis import Distribution, Evidence
from karma.knowledge.frames import Effect
from karma.projection.claims import Bearing, Claim
from karma.yamlfiles import Entry, load

WEIGHTS = Path(__file__).with_name("weights.yaml")
FITTED = Path(__file__).with_name("fitted.yaml")
# Evidence whose best state is less than this much likelier than its worst is not worth recording.
NEGLIGIBLE = 1.05
# However many circumstances favour a phrase, it stays one report.
HEAVIEST = 1.8
PRECISION = 10_000  # Likelihoods are stored in these parts, and never as none.


class Fitted(Entry):
    """Multipliers on what the knowledge files say. All are positive, so none turns an effect round."""

    weights: dict[str, float] = {}
    by_variable: dict[str, dict[str, float]] = {}  # Further weights, on evidence of one variable.
    significance: dict[str, float] = {}  # variable -> the power to which a claim's significance counts
    strengths: dict[str, float] = {}
    shapes: dict[str, dict[str, float]] = {}  # effect -> state -> power of its likelihood


class Weigher:
    def __init__(self, effects: Mapping[str, Effect], prior: Mapping[str, Distribution]) -> None:
        self._effects, self._prior = effects, prior
        self._fitted = fitted = load(FITTED, Fitted)
        weights = _product(load(WEIGHTS, dict[str, float]), fitted.weights)
        self._weights = {name: _product(weights, fitted.by_variable.get(name, {})) for name in prior}
        self._ratios = lru_cache(maxsize=50_000)(self._ratio)

    def evidence(self, claims: Iterable[Claim]) -> list[Evidence]:
        found = []
        for actor, when, bearing, circumstances, weight, significance in claims:
            if (weights := self._weights.get(bearing.variable)) is None:
                continue
            trust = prod(map(weights.get, circumstances, repeat(1.0)))
            trust *= significance ** self._fitted.significance.get(bearing.variable, 0)
            weight = HEAVIEST * tanh(weight * trust / HEAVIEST)
            odds = [ratio**weight for ratio in self._ratios(bearing)]
            if max(odds) > NEGLIGIBLE * min(odds):
                scale = PRECISION / sum(odds)
                chances = [(round(o * scale) or 1) / PRECISION for o in odds]
                found.append(
                    Evidence(
                        actor=actor,
                        slice=when,
                        variable=bearing.variable,
                        likelihood=dict(zip(self._prior[bearing.variable], chances, strict=True)),
                        map=bearing.chief.map,
                        weight=round(abs(weight) * 1000) / 1000,
                    )
                )
        return found

    def _ratio(self, bearing: Bearing) -> list[float]:
        prior = self._prior[bearing.variable]
        ratios = [1.0] * len(prior)
        for key, effect, strength, q in bearing.terms:
            power = strength * self._fitted.strengths.get(key, 1)
            given, shape = self._effects[effect].likelihood, self._fitted.shapes.get(effect, {})
            likelihood = [given.get(state, 1) ** (power * shape.get(state, 1)) for state in prior]
            expected = sum(p * odds for p, odds in zip(prior.values(), likelihood, strict=True))
            ratios = [
                ratio * (1 - q + q * odds / expected) for ratio, odds in zip(ratios, likelihood, strict=True)
            ]
        return ratios


def _product(one: Mapping[str, float], other: Mapping[str, float]) -> dict[str, float]:
    return {**one, **{key: one.get(key, 1) * factor for key, factor in other.items()}}
