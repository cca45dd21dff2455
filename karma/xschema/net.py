"""Generalised stochastic Petri nets, with reset arcs to keep groups of places exclusive."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from math import inf
from typing import Any, Literal, NamedTuple

Marking = Mapping[str, int]  # Tokens by place. Empty places are left out.
Part = Literal["controller", "body", "after"]
ArcKind = Literal["resource", "enable", "inhibit", "reset"]

MAX_TOKENS = 24


class NetError(Exception):
    """A net that cannot be built or run. The library adds the file and the entry."""


class Place(NamedTuple):
    name: str
    kind: Literal["controller", "shared", "own"]
    group: str | None = None


class Arc(NamedTuple):
    """Between a place and a transition, which may bear the same name; `inward` points at the transition."""

    place: str
    transition: str
    kind: ArcKind
    weight: int = 1
    inward: bool = True


@dataclass(frozen=True, eq=False)
class Transition:
    name: str
    takes: Marking = field(default_factory=dict)
    gives: Marking = field(default_factory=dict)
    needs: Marking = field(default_factory=dict)  # Enable arcs: tested, not consumed.
    unless: Marking = field(default_factory=dict)  # Inhibitor arcs.
    clears: frozenset[str] = frozenset()  # Reset arcs, which act before `gives`.
    timing: Literal["timed", "immediate", "cued"] = "timed"  # A cued one fires only at an aspect's bidding.
    rate: float = 1.0  # For an immediate transition, its weight.
    by_parameter: Mapping[str, float] = field(default_factory=dict)
    by_place: Mapping[str, float] = field(default_factory=dict)
    part: Part = "body"
    runs: str | None = None  # The subnet that a hierarchical transition starts.

    @cached_property
    def inputs(self) -> frozenset[str]:
        return frozenset((*self.takes, *self.needs))

    @cached_property
    def reads(self) -> frozenset[str]:
        """Every place that bears on whether, or how soon, it fires."""
        return self.inputs.union(self.unless, self.by_place)

    @cached_property
    def _bounds(self) -> tuple[tuple[str, int, float], ...]:
        """Each place that it tests, with the fewest tokens that will do and the first too many."""
        least = [(place, weight, inf) for place, weight in (*self.takes.items(), *self.needs.items())]
        return (*least, *((place, 0, weight) for place, weight in self.unless.items()))

    def enabled(self, marking: Marking) -> bool:
        for place, least, excess in self._bounds:  # noqa: SIM110 (a generator takes twice as long)
            if not least <= marking.get(place, 0) < excess:
                return False
        return True

    def fire(self, marking: Marking) -> Marking:
        after = dict(marking)
        for place, weight in self.takes.items():
            after[place] -= weight
            if not after[place]:
                del after[place]
        for place in self.clears.intersection(after):
            del after[place]
        for place, weight in self.gives.items():
            after[place] = after.get(place, 0) + weight
            if after[place] > MAX_TOKENS:
                raise NetError(
                    f"the net is unbounded: '{self.name}' piles more than {MAX_TOKENS} tokens on '{place}'; "
                    "make it take a token, or add 'unless'"
                )
        return after

    def rate_in(self, marking: Marking, parameters: Mapping[str, float]) -> float:
        """A parameter's factor multiplies the rate at 1, divides it at 0 and does nothing at 0.5."""
        rate = self.rate
        for name, factor in self.by_parameter.items():
            rate *= factor ** (2 * parameters.get(name, 0.5) - 1)
        for place, factor in self.by_place.items():
            if place in marking:
                rate *= factor
        return rate

    def arcs(self) -> list[Arc]:
        inward: dict[ArcKind, Marking] = {
            "resource": self.takes,
            "enable": self.needs,
            "inhibit": self.unless,
            "reset": dict.fromkeys(sorted(self.clears), 1),
        }
        return [
            *(Arc(place, self.name, kind, n) for kind, arcs in inward.items() for place, n in arcs.items()),
            *(Arc(place, self.name, "resource", n, inward=False) for place, n in self.gives.items()),
        ]


@dataclass(frozen=True)
class Net:
    name: str
    places: tuple[Place, ...]
    transitions: tuple[Transition, ...]
    initial: Marking
    roles: Mapping[str, str] = field(default_factory=dict)

    @property
    def title(self) -> str:
        bound = ", ".join(f"{role}={value}" for role, value in self.roles.items())
        return f"{self.name}({bound})" if bound else self.name

    @property
    def arcs(self) -> list[Arc]:
        return [arc for transition in self.transitions for arc in transition.arcs()]

    def enabled(self, marking: Marking) -> list[Transition]:
        marked = set(marking)
        return [t for t in self.transitions if t.inputs <= marked and t.enabled(marking)]

    def as_dict(self) -> dict[str, Any]:
        """The net as plain values, ready for JSON."""
        return {
            "name": self.name,
            "roles": dict(self.roles),
            "places": [{**p._asdict(), "tokens": self.initial.get(p.name, 0)} for p in self.places],
            "transitions": [
                {
                    "name": t.name,
                    "part": t.part,
                    "timing": t.timing,
                    "rate": t.rate,
                    "by": {**t.by_parameter, **t.by_place},
                    "runs": t.runs,
                }
                for t in self.transitions
            ],
            "arcs": [arc._asdict() for arc in self.arcs],
        }


def race(
    enabled: list[Transition], marking: Marking, parameters: Mapping[str, float]
) -> list[tuple[Transition, float]]:
    """Each enabled transition's chance of firing next. Immediate ones go before any that take time."""
    rivals = [t for t in enabled if t.timing == "immediate"] or [t for t in enabled if t.timing == "timed"]
    rates = [t.rate_in(marking, parameters) for t in rivals]
    total = sum(rates)
    return [(t, rate / total) for t, rate in zip(rivals, rates, strict=True)]
