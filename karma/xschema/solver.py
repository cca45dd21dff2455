"""Exact absorption probabilities on a reachability graph (Kemeny and Snell's fundamental matrix)."""

import heapq
from collections.abc import Callable, Hashable, Iterable, Mapping
from random import Random
from typing import Generic, TypeVar

from karma.xschema.net import NetError, Transition

S = TypeVar("S", bound=Hashable)
Move = tuple[Transition, float, S]  # What fires, its chance, and the state that follows.

MAX_STATES = 2000


class Chain(Generic[S]):
    """The states reachable from `starts`. A state with no moves is an ending."""

    def __init__(self, starts: Iterable[S], moves: Callable[[S], list[Move[S]]]) -> None:
        self.states = list(starts)
        self.index = {state: number for number, state in enumerate(self.states)}
        self.edges: list[list[Move[int]]] = []
        self.ordered = True  # Every edge leads to a later state, so one pass solves it.
        for source, state in enumerate(self.states):  # The list grows as states are found.
            edges = []
            for transition, chance, successor in moves(state):
                target = self.index.setdefault(successor, len(self.states))
                if target == len(self.states):
                    self.states.append(successor)
                self.ordered &= target > source
                edges.append((transition, chance, target))
            self.edges.append(edges)
            if len(self.states) > MAX_STATES:
                raise NetError(f"the net has more than {MAX_STATES} markings; give it fewer tokens")

    def fired(self) -> set[Transition]:
        return {transition for edges in self.edges for transition, _, _ in edges}

    def endings(self, start: Mapping[S, float]) -> dict[S, float]:
        """The probability of coming to rest in each ending."""
        visits = [start.get(state, 0.0) for state in self.states]
        if self.ordered:
            for source, edges in enumerate(self.edges):
                for _, chance, target in edges:
                    visits[target] += visits[source] * chance
        else:
            visits = self._expected_visits(visits)
        return {state: visits[number] for state, number in self.index.items() if not self.edges[number]}

    def _expected_visits(self, start: list[float]) -> list[float]:
        import numpy as np

        self._refuse_endless_loops()
        system = np.eye(len(start))
        for source, edges in enumerate(self.edges):
            for _, chance, target in edges:
                system[target, source] -= chance
        return list(np.linalg.solve(system, start).tolist())

    def _refuse_endless_loops(self) -> None:
        endless = {number for number, edges in enumerate(self.edges) if edges}
        while endless:
            before = len(endless)
            for source in sorted(endless, reverse=True):
                if any(target not in endless for _, _, target in self.edges[source]):
                    endless.remove(source)
            if len(endless) == before:
                name = self.edges[max(endless)][0][0].name
                raise NetError(f"'{name}' can fire for ever; add a transition that leaves its loop")

    def likeliest(self, start: S, wanted: Callable[[S], bool]) -> list[tuple[Transition, S]]:
        """The most probable run from `start` to a wanted ending, by Dijkstra's method."""
        queue: list[tuple[float, int, tuple[tuple[int, int], ...]]] = [(-1.0, self.index[start], ())]
        seen = set()
        while True:
            chance, source, run = heapq.heappop(queue)
            if source in seen:
                continue
            seen.add(source)
            if not self.edges[source] and wanted(self.states[source]):
                moves = [self.edges[number][choice] for number, choice in run]
                return [(transition, self.states[target]) for transition, _, target in moves]
            for choice, (_, factor, target) in enumerate(self.edges[source]):
                heapq.heappush(queue, (chance * factor, target, (*run, (source, choice))))


def sample(start: S, moves: Callable[[S], list[Move[S]]], random: Random) -> list[tuple[Transition, S]]:
    """One run, drawn move by move without building the graph."""
    run = []
    state = start
    while options := moves(state):
        [(transition, _, state)] = random.choices(options, [chance for _, chance, _ in options])
        run.append((transition, state))
    return run
