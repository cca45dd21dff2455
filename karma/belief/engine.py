"""Exact inference over any number of slices: forward-backward, and Viterbi for the likeliest history.

Likelihoods and marginals have one column for each state of each variable. Every product is taken item by
item and slice by slice, so an item's result does not depend, to the last bit, on the rest of its batch.
"""

from collections.abc import Collection, Mapping
from itertools import accumulate
from typing import NamedTuple

import numpy as np

from karma.belief.definition import Array, Table
from karma.belief.plan import Step, plan
from karma.errors import KarmaError

Cuts = Collection[tuple[int, str]]  # Each (slice, variable) that an intervention severs from its parents.

# Slices worked on at once: enough to spread the cost of a call, few enough to stay in the CPU's cache.
CHUNK = 64
# Numbers that one forward pass may keep. The backward pass doubles that, to 400 MB.
MEMORY_BUDGET = 25_000_000
IMPOSSIBLE = "the network gives these observations probability 0; drop one of them"


class Forward(NamedTuple):
    """A forward pass over one component. Each list has an array [slice, item, ...] for each step."""

    likelihoods: list[Array]
    factors: list[Array]
    messages: list[Array]
    totals: Array  # P(this slice's evidence | the earlier evidence)


class Engine:
    def __init__(self, tables: Mapping[str, Table]) -> None:
        self.tables = tables
        self._sizes = np.array([table.values.shape[-1] for table in tables.values()])
        edges = [0, *accumulate(self._sizes.tolist())]
        self._starts = np.array(edges[:-1])
        self.width: int = edges[-1]
        self.columns = {name: slice(edges[i], edges[i + 1]) for i, name in enumerate(tables)}
        self._components = plan(tables, self.columns)
        widest = max(sum(step.arrange.size for step in steps) for steps in self._components)
        self.max_slices = MEMORY_BUDGET // widest
        self._matrices = {
            step.axes: [step.matrix(tables, self._values(step, time, ())) for time in (0, 1)]
            for steps in self._components
            for step in steps
        }

    def marginals(self, likelihoods: Array, *, cuts: Cuts = (), smooth: bool = True) -> Array:
        """Posteriors [item, slice, column]. Unless `smooth`, each slice sees no evidence after itself."""
        items, slices, _ = likelihoods.shape
        result = np.empty(likelihoods.shape)
        stride = max(1, min(CHUNK, self.max_slices) // slices)
        for first in range(0, items, stride):
            chunk = likelihoods[first : first + stride].swapaxes(0, 1)
            mass = np.zeros(chunk.shape)
            for steps in self._components:
                forward = self._forward(steps, chunk, cuts)
                later = _smoothing(steps, forward) if smooth else _filtering(steps, forward)
                for i, step in enumerate(steps):
                    gradient = (forward.messages[i].mT @ later[i]).reshape(*chunk.shape[:2], 1, -1)
                    posterior = forward.likelihoods[i] * self._apply(step, gradient, cuts, transposed=True)
                    mass += (posterior @ step.membership)[:, :, 0]
            result[first : first + stride] = (mass / self.by_variable(np.add, mass)).swapaxes(0, 1)
        return result

    def by_variable(self, operation: np.ufunc, array: Array) -> Array:
        """In each column, the sum or maximum over all the columns of its variable."""
        return operation.reduceat(array, self._starts, axis=-1).repeat(self._sizes, axis=-1)

    def log_probability(self, likelihoods: Array, *, cuts: Cuts = ()) -> float:
        """Of one item's evidence [slice, column]."""
        passes = (self._forward(steps, likelihoods[:, None], cuts) for steps in self._components)
        return sum(float(np.log(forward.totals).sum()) for forward in passes)

    def most_probable(self, likelihoods: Array, *, cuts: Cuts = ()) -> tuple[list[list[int]], float]:
        """The columns of the likeliest joint assignment, slice by slice, and its posterior probability."""
        log_chance = -self.log_probability(likelihoods, cuts=cuts)
        chosen: list[list[int]] = [[] for _ in likelihoods]
        for steps in self._components:
            message, trail = _start(steps, 1)[0], []
            for time, row in enumerate(likelihoods):
                for step in steps:
                    shared, _, summed, added, local = step.sizes
                    joint = step.joint(self.tables, self._values(step, time, cuts))
                    joint = joint * row[step.columns].prod(0).reshape(added, local)
                    joint = joint.reshape(shared, 1, summed, added, local)
                    scores = message[step.arrange][..., None] * joint.max(-1)
                    trail.append((time, step, scores.argmax(2), joint[:, 0].argmax(-1)))
                    message = scores.max(2).ravel()
                log_chance += np.log(message.max())
                message = message / message.max()
            state = message.argmax()
            for time, step, best_summed, best_local in reversed(trail):
                at_shared, at_passing, at_added = np.unravel_index(state, best_summed.shape)
                at_summed = best_summed[at_shared, at_passing, at_added]
                own = at_added * step.sizes[4] + best_local[at_shared, at_summed, at_added]
                chosen[time] += step.columns[:, own].tolist()
                state = step.arrange[at_shared, at_passing, at_summed]
        return [sorted(columns) for columns in chosen], float(np.exp(log_chance))

    def _forward(self, steps: list[Step], evidence: Array, cuts: Cuts) -> Forward:
        lead = slices, items = evidence.shape[:2]
        if slices > self.max_slices:
            raise KarmaError(
                f"{slices:,} slices is too many for this network; use at most {self.max_slices:,}"
            )
        forward = Forward([], [], [], np.empty((slices, items, 1)))
        for step in steps:
            shared, _, summed, added, _ = step.sizes
            likelihood = evidence.take(step.columns, axis=-1).prod(axis=-2, keepdims=True)
            forward.likelihoods.append(likelihood)
            forward.factors.append(self._apply(step, likelihood, cuts).reshape(*lead, shared, summed, added))
            forward.messages.append(np.empty(lead + step.arrange.shape))
        message = _start(steps, items)
        for time in range(slices):
            for step, factors, messages in zip(steps, forward.factors, forward.messages, strict=True):
                arranged = message.take(step.arrange, 1, messages[time], "clip")
                message = (arranged @ factors[time]).reshape(items, -1)
            forward.totals[time] = total = message.sum(1, keepdims=True)
            if not total.min() > 0:
                raise KarmaError(IMPOSSIBLE)
            message /= total
        return forward

    def _apply(self, step: Step, rows: Array, cuts: Cuts, *, transposed: bool = False) -> Array:
        """Each slice's rows times the step's matrix for that slice."""
        first, usual = self._matrices[step.axes]
        unusual = {0: first}
        for time, name in cuts:
            if name in step.variables:
                unusual[time] = step.matrix(self.tables, self._values(step, time, cuts))
        result = rows @ (usual.T if transposed else usual)
        for time, matrix in unusual.items():
            result[time] = rows[time] @ (matrix.T if transposed else matrix)
        return result

    def _values(self, step: Step, time: int, cuts: Cuts) -> dict[str, Array]:
        values = {}
        for name in step.variables:
            table = self.tables[name].values if time else self.tables[name].first
            values[name] = np.ones(table.shape) if (time, name) in cuts else table
        return values


def _start(steps: list[Step], items: int) -> Array:
    """The first slice's tables ignore the slice before, so any one state of it will do."""
    message = np.zeros((items, steps[0].arrange.size))
    message[:, 0] = 1
    return message


def _outgoing(step: Step) -> tuple[int, int, int]:
    shared, passing, _, added, _ = step.sizes
    return shared, passing, added


def _smoothing(steps: list[Step], forward: Forward) -> list[Array]:
    """For each step, the likelihood of all that comes after it, given the message that it sends."""
    slices, items, _ = forward.totals.shape
    later = [np.empty((slices, items, *_outgoing(step))) for step in steps]
    backwards = list(zip(steps, forward.factors, later, strict=True))[::-1]
    message = np.ones((items, steps[0].arrange.size))
    for time in reversed(range(slices)):
        for step, factors, stored in backwards:
            stored[time] = message.reshape(stored.shape[1:])
            message = (stored[time] @ factors[time].mT).reshape(items, -1).take(step.restore, 1, None, "clip")
        message /= message.max(1, keepdims=True)
    return later


def _filtering(steps: list[Step], forward: Forward) -> list[Array]:
    """As `_smoothing`, but looking only as far as the end of each slice."""
    lead = forward.totals.shape[:2]
    later = []
    message = np.ones((*lead, steps[0].arrange.size))
    for step, factors in zip(steps[::-1], forward.factors[::-1], strict=True):
        later.append(message.reshape(*lead, *_outgoing(step)))
        message = (later[-1] @ factors.mT).reshape(*lead, -1).take(step.restore, -1)
    return later[::-1]
