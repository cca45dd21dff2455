"""Many reports of one fact are not many observations: they add up with diminishing returns."""

from collections.abc import Iterable, Mapping
from math import log

import numpy as np

from karma.analysis import SLICES, Evidence
from karma.belief.definition import Array
from karma.errors import KarmaError

# No phrase rules a state out altogether, so two that contradict each other cannot make a story impossible.
FLOOR = 1e-12


def tally(
    evidence: Iterable[Evidence], states: Mapping[str, tuple[str, ...]], columns: Mapping[str, slice]
) -> Array:
    """Summed log likelihoods and summed weights, as [2, slice, column]. Tallies add and subtract."""
    width = sum(map(len, states.values()))
    logs, weights = [0.0] * (len(SLICES) * width), [0.0] * (len(SLICES) * width)
    for item in evidence:
        if (names := states.get(item.variable)) is None:
            continue
        if item.likelihood.keys() != set(names):
            raise KarmaError(
                f"'{item.map}' gives {item.variable} the states {', '.join(item.likelihood)}, but the "
                f"network has {', '.join(names)}; make them agree, or rename the network's variable"
            )
        top = max(item.likelihood.values()) or 1
        first = SLICES.index(item.slice) * width + columns[item.variable].start
        for place, name in enumerate(names, first):
            logs[place] += log(max(item.likelihood[name] / top, FLOOR))
            weights[place] += item.weight
    return np.array([logs, weights]).reshape(2, len(SLICES), width)


def pool(totals: Array, discount: float) -> Array:
    """Each cell's log likelihood, from a tally: its summed log likelihoods, then its summed weights."""
    logs, weights = totals
    pooled: Array = logs / np.maximum(1, weights) ** discount
    return pooled
