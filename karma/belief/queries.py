"""Questions about one actor, given what a story says of it."""

from collections.abc import Callable, Iterable, Mapping
from copy import copy
from dataclasses import dataclass
from typing import Self

import numpy as np

from karma.analysis import SLICES, UNKNOWN_ACTOR, Analysis, Beliefs, Distribution, Evidence
from karma.belief.cells import NEXT, NOW, Cell, parse_cell, slice_name, split_actor, state_index, time_ahead
from karma.belief.definition import Array
from karma.belief.network import Network, load_network
from karma.belief.pooling import pool
from karma.belief.wording import wording
from karma.errors import KarmaError

NEGLIGIBLE = 1e-12  # Rounding error, where the exact answer is 0.


@dataclass(frozen=True)
class Explanation:
    states: dict[str, dict[str, str]]  # slice -> variable -> state
    probability: float


@dataclass(frozen=True)
class Cause:
    """A phrase, or for bare evidence its map, and what it does to a belief."""

    words: str
    span: tuple[int, int] | None
    without: float  # The belief if the phrase is left out.
    effect: float  # The belief, less that.


@dataclass(frozen=True)
class Why:
    state: str
    probability: float
    causes: list[Cause]  # Largest effect first.


class Query:
    """Cells are named as in "now.difficulty". The actor is the story's main one unless another is named."""

    def __init__(
        self,
        story: Analysis | Iterable[Evidence] = (),
        actor: str | None = None,
        network: Network | None = None,
        *,
        code: Callable[[str], str] = str.upper,
    ) -> None:
        """`code` gives the actor's code for what a cell begins with."""
        self._code = code
        self.network = network or load_network()
        self._sources: list[tuple[str, tuple[int, int] | None, list[Evidence]]]
        if isinstance(story, Analysis):
            self._sources = [(wording(p, story.text), (p.start, p.end), p.evidence) for p in story.phrases()]
            actors = story.actors
        else:
            self._sources = [(item.map, None, [item]) for item in story]
            actors = list(dict.fromkeys(evidence[0].actor for *_, evidence in self._sources))
        self.actor = actor or next(iter(actors), UNKNOWN_ACTOR)
        if actors and self.actor not in actors:
            raise KarmaError(f"the story says nothing of {actor}; ask about one of: {', '.join(actors)}")
        self._tally = self.network.tally(self.actor, (e for *_, evidence in self._sources for e in evidence))
        self._fixed: dict[Cell, int] = {}
        self._cuts: frozenset[Cell] = frozenset()

    def given(self, states: Mapping[str, str]) -> Self:
        """The same story, had these states been observed."""
        changed = copy(self)
        changed._fixed = dict(self._fixed)
        for name, state in states.items():
            cell = self._cell(name)
            index = state_index(cell, state, self.network)
            if changed._fixed.setdefault(cell, index) != index:
                raise KarmaError(f"{cell} is set to two different states; keep one")
        return changed

    def do(self, states: Mapping[str, str]) -> Self:
        """The same story, had these states been imposed: their effects follow, their causes do not."""
        changed = self.given(states)
        changed._cuts = self._cuts.union(map(self._cell, states))
        return changed

    def belief(self, name: str, *, smooth: bool = True) -> Distribution:
        cell = self._cell(name)
        return self.network.named(self._marginals(cell.time, smooth)[cell.time])[cell.variable]

    def smoothed(self, ahead: int = 1) -> Beliefs:
        """Every slice in the light of all the evidence, up to `ahead` slices after now."""
        return self._named(self._marginals(time_ahead(ahead), smooth=True))

    def filtered(self, ahead: int = 1) -> Beliefs:
        """Every slice in the light of the evidence up to and including itself."""
        return self._named(self._marginals(time_ahead(ahead), smooth=False))

    def predicted(self, ahead: int = 1) -> dict[str, Distribution]:
        """The slice that is `ahead` after now."""
        time = time_ahead(ahead)
        return self.network.named(self._marginals(time, smooth=True)[time])

    def explanation(self, ahead: int = 1) -> Explanation:
        """The most probable assignment of a state to every cell at once."""
        likelihoods = self._likelihoods(time_ahead(ahead))
        chosen, probability = self.network.engine.most_probable(likelihoods, cuts=self._cuts)
        labels = [(name, state) for name, states in self.network.states.items() for state in states]
        history = {slice_name(time): dict(labels[i] for i in columns) for time, columns in enumerate(chosen)}
        return Explanation(history, probability)

    def probability(self, states: Mapping[str, str]) -> float:
        """That all these states hold together."""
        stricter, engine = self.given(states), self.network.engine
        last = max([NEXT, *(cell.time for cell in stricter._fixed)])
        whole = engine.log_probability(self._likelihoods(last), cuts=self._cuts)
        try:
            return float(np.exp(engine.log_probability(stricter._likelihoods(last), cuts=self._cuts) - whole))
        except KarmaError:  # The story is possible, so it is these states that are not.
            return 0.0

    def separated(self, first: str, second: str) -> bool:
        """Whether two cells are d-separated, given the story's evidence and whatever is fixed."""
        from karma.belief.unrolled import separated

        logs = self._tally[0]
        hinted = [
            Cell(time, name)
            for time in range(len(SLICES))
            for name, columns in self.network.columns.items()
            if np.ptp(logs[time, columns])
        ]
        pair = self._cell(first), self._cell(second)
        return separated(self.network, pair, observed=self._fixed.keys(), hinted=hinted, cuts=self._cuts)

    def informative(self, name: str) -> dict[str, float]:
        """What observing each other cell, up to now, is expected to tell of this one: bits, most first."""
        target = self._cell(name)
        overall = self._marginals(target.time, smooth=True)
        columns = self.network.columns[target.variable]
        chances = overall[target.time, columns]
        possible = np.flatnonzero(chances)
        cases = np.repeat(self._likelihoods(target.time)[None], len(possible), axis=0)
        cases[:, target.time, columns] = np.eye(len(chances))[possible]
        within = self.network.engine.marginals(cases, cuts=self._cuts)
        ratios = np.divide(within, overall, out=np.ones(within.shape), where=within > 0)
        terms = np.tensordot(chances[possible], within * np.log2(ratios), 1)
        bits = {
            str(Cell(time, variable)): float(terms[time, its].sum())
            for time in range(NOW + 1)
            for variable, its in self.network.columns.items()
            if (time, variable) != target
        }
        return {cell: bits[cell] for cell in sorted(bits, key=lambda c: -bits[c]) if bits[cell] > NEGLIGIBLE}

    def why(self, name: str, state: str | None = None) -> Why:
        """How each phrase moves the belief in a state, by default the likeliest."""
        cell, belief = self._cell(name), self.belief(name)
        state = state or max(belief, key=belief.__getitem__)
        column = self.network.columns[cell.variable].start + state_index(cell, state, self.network)
        sources = [source for source in self._sources if any(e.actor == self.actor for e in source[2])]
        causes = []
        if sources:
            rests = [self._tally - self.network.tally(self.actor, evidence) for *_, evidence in sources]
            cases = np.array([self._likelihoods(cell.time, rest) for rest in rests])
            left = self.network.engine.marginals(cases, cuts=self._cuts)[:, cell.time, column].tolist()
            for (words, span, _), without in zip(sources, left, strict=True):
                if abs(belief[state] - without) > NEGLIGIBLE:
                    causes.append(Cause(words, span, without, belief[state] - without))
        return Why(state, belief[state], sorted(causes, key=lambda cause: -abs(cause.effect)))

    def _cell(self, name: str) -> Cell:
        actor, rest = split_actor(name)
        if actor and self._code(actor).upper() != self.actor.upper():
            raise KarmaError(
                f"'{name}' must begin with {self.actor}, the actor asked about; or ask about another"
            )
        return parse_cell(rest, self.network)

    def _likelihoods(self, until: int, tally: Array | None = None) -> Array:
        last = max([NEXT, until, *(cell.time for cell in self._fixed)])
        logs = np.zeros((last + 1, self.network.engine.width))
        logs[: len(SLICES)] = pool(self._tally if tally is None else tally, self.network.discount)
        likelihoods = self.network.likelihoods(self.actor, logs)
        for (time, variable), index in self._fixed.items():
            own = likelihoods[time, self.network.columns[variable]]
            # What is observed must be possible; what is imposed need not be.
            own[:] = (np.arange(len(own)) == index) * (1 if (time, variable) in self._cuts else own)
        return likelihoods

    def _marginals(self, until: int, smooth: bool) -> Array:
        likelihoods = self._likelihoods(until)[None]
        rows: Array = self.network.engine.marginals(likelihoods, cuts=self._cuts, smooth=smooth)[0]
        return rows

    def _named(self, rows: Array) -> Beliefs:
        return {slice_name(time): self.network.named(row) for time, row in enumerate(rows)}
