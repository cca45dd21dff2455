"""Building one flat net from a schema, its subnets, a path and the controller."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import TypeVar

from karma.xschema.catalogue import Catalogue
from karma.xschema.entries import SubnetEntry
from karma.xschema.net import Marking, Net, NetError, Part, Place, Transition
from karma.xschema.notation import parse, tokens
from karma.yamlfiles import unknown

# The controller's places that a schema's own transitions touch.
ONGOING, DONE, GOAL, FAILED, OUTCOME = "ongoing", "done", "goal", "failed", "outcome"
CONDITIONS = ("presupposes", "start", "otherwise", "during", "near", "result")
DEFAULT_BODY = {"proceed": f"-> {GOAL}"}

Weight = TypeVar("Weight", int, float)


@dataclass
class Piece:
    """An entry with the subnets that it uses merged in."""

    conditions: dict[str, Marking] = field(default_factory=lambda: {key: {} for key in CONDITIONS})
    body: dict[str, str | None] = field(default_factory=dict)
    after: dict[str, str | None] = field(default_factory=dict)


@dataclass(frozen=True, eq=False)
class Event:
    """A net, with what an aspect needs to know of it."""

    net: Net
    telic: bool
    presupposed: Marking
    start: Marking  # Includes what is presupposed.
    brought: frozenset[str]  # The shared places that the event is sure to mark.
    pieces: frozenset[str]  # The subnets and schemas that it is made of.
    heeds: frozenset[str]  # The shared places that change the run if an earlier event has marked them.
    parameters: frozenset[str]  # Those that set one of its rates.


def overlay(groups: Mapping[str, str], *markings: Marking) -> Marking:
    """All the markings at once. Within an exclusive group, the last one wins."""
    latest = {groups.get(place, (place,)): (place, n) for marking in markings for place, n in marking.items()}
    return dict(latest.values())


def _guarded(transition: Transition) -> Transition:
    """The body runs from start to goal or failure. Of the endings with no input, just one fires once done."""
    if transition.part == "body":
        ended = {place: 1 for place in (GOAL, FAILED) if place not in transition.takes}
        return replace(
            transition, needs={ONGOING: 1, **transition.needs}, unless=ended | {**transition.unless}
        )
    takes = transition.takes or ({} if "." in transition.name else {OUTCOME: 1})
    return replace(transition, needs={DONE: 1, **transition.needs}, takes=takes)


class Composer:
    def __init__(self, catalogue: Catalogue) -> None:
        self.catalogue = catalogue
        self.groups = catalogue.groups
        self.controls = (*catalogue.controller.phases, *catalogue.controller.signals)
        self.public = {*self.groups, *self.controls}
        self.pieces: set[str] = set()

    def event(self, name: str, path: str | None) -> Event:
        entry = self.catalogue.schema(name)
        piece = self._merge(entry, (name,))
        body = self._expand(piece.body or DEFAULT_BODY, "body", (name,))
        if path:
            route = self.catalogue.paths[path]
            self._lay(piece, self._merge(route, ()))
            if not any(FAILED in transition.gives for transition in body):
                body += self._expand(route.body, "body", (name,))
        own = [*map(_guarded, body), *map(_guarded, self._expand(piece.after, "after", (name,)))]
        conditions = piece.conditions
        self._check_places(conditions, own)
        start = overlay(self.groups, conditions["start"], conditions["presupposes"])
        slots = self._slots(conditions, start, own, moves=entry.inherent != "state")
        rules = self.catalogue.controller.transitions.items()
        controller = [self._bind(parse(n, rule, self.catalogue.parameters), slots) for n, rule in rules]
        read = {place for transition in own for place in transition.reads}
        starting = self._in_groups_of(dict.fromkeys(self.groups, 1), start)
        return Event(
            net=self._net(name, [*controller, *own], start),
            telic=self.catalogue.telic(entry, path),
            presupposed=conditions["presupposes"],
            start=start,
            brought=frozenset((*slots["$held"], *slots["$reached"])),
            pieces=frozenset(self.pieces),
            heeds=frozenset(self.groups.keys() & read).union(starting),
            parameters=frozenset(name for t in (*controller, *own) for name in t.by_parameter),
        )

    def _merge(self, entry: SubnetEntry, within: tuple[str, ...]) -> Piece:
        piece = Piece()
        for name in entry.uses:
            self._lay(piece, self._named(name, within))
        conditions: dict[str, Marking] = {key: tokens(getattr(entry, key)) for key in CONDITIONS}
        for key, marking in conditions.items():
            self._check_exclusive(marking, f"'{key}'")
        self._lay(piece, Piece(conditions, entry.body, entry.after))
        return piece

    def _named(self, name: str, within: tuple[str, ...]) -> Piece:
        if name in within:
            raise NetError(f"'{name}' contains itself; break the circle {' > '.join((*within, name))}")
        self.pieces.add(name)
        entry = self.catalogue.piece(name)
        try:
            for label, rule in (*entry.body.items(), *entry.after.items()):
                if rule is not None:
                    parse(label, rule, self.catalogue.parameters)
            return self._merge(entry, (*within, name))
        except NetError as error:
            raise NetError(f"in '{name}' of {self.catalogue.sources[name].name}: {error}") from None

    def _lay(self, piece: Piece, top: Piece) -> None:
        for key, marking in top.conditions.items():
            if marking:
                piece.conditions[key] = overlay(self.groups, piece.conditions[key], marking)
        piece.body |= top.body
        piece.after |= top.after

    def _expand(
        self, rules: Mapping[str, str | None], part: Part, within: tuple[str, ...]
    ) -> list[Transition]:
        transitions = []
        for name, rule in rules.items():
            if rule is not None:
                transition = replace(parse(name, rule, self.catalogue.parameters), part=part)
                self._check_exclusive(transition.gives, f"transition '{name}'")
                transitions += self._refine(transition, within) if transition.runs else [transition]
        return transitions

    def _refine(self, parent: Transition, within: tuple[str, ...]) -> list[Transition]:
        """A hierarchical transition starts its subnet, and gives its outputs when that reaches its goal."""
        assert parent.runs
        piece = self._named(parent.runs, within)
        inner = self._expand(piece.body or DEFAULT_BODY, parent.part, (*within, parent.runs))
        running = {f"{parent.name}.{ONGOING}": 1}

        def scoped(marking: Mapping[str, Weight]) -> dict[str, Weight]:
            return {p if p in self.public else f"{parent.name}.{p}": n for p, n in marking.items()}

        during = scoped(piece.conditions["during"])
        leftovers = {*during, *(place for t in inner for place in scoped(t.gives))} - self.public
        result = {place: n for place, n in piece.conditions["result"].items() if place in self.groups}
        transitions = [replace(parent, gives={**running, **during}, unless={**parent.unless, **running})]
        for t in inner:
            gives = scoped(t.gives)
            ends = GOAL in gives or FAILED in gives
            if gives.pop(GOAL, 0):
                gives = dict(overlay(self.groups, gives, result, parent.gives))
            elif parent.part == "after":
                gives.pop(FAILED, 0)
            refined = replace(
                t,
                name=f"{parent.name}.{t.name}",
                takes=scoped(t.takes) | (running if ends else {}),
                needs=scoped(t.needs) | ({} if ends else running),
                gives=gives,
                unless=scoped(t.unless),
                clears=frozenset(scoped(dict.fromkeys(t.clears, 1))).union(leftovers if ends else ()),
                by_place=scoped(t.by_place),
            )
            transitions.append(refined)
        return transitions

    def _slots(
        self, conditions: Mapping[str, Marking], start: Marking, own: list[Transition], *, moves: bool
    ) -> dict[str, Marking]:
        """What the `$` names in the controller stand for in this event."""
        during, result = conditions["during"], conditions["result"]
        given = {place: 1 for marking in (during, result, *(t.gives for t in own)) for place in marking}
        held = self._shared(during)
        reached = self._shared(result)
        pause = {place: 1 for place in self.catalogue.controller.paused if place not in {**during, **result}}
        return {
            "$during": during,
            "$result": result,
            "$otherwise": conditions["otherwise"],
            "$contrast": overlay(self.groups, start, conditions["otherwise"]),
            "$near": conditions["near"],
            "$held": held,
            "$reached": reached,
            "$unreached": self._in_groups_of(start, held.keys() & reached.keys()),
            "$paused": overlay(self.groups, self._in_groups_of(start, held), pause) if moves else start,
            "$brought": self._shared({**given, **conditions["near"]}),
            "$own": {place: 1 for place in given if place not in self.public},
        }

    def _shared(self, marking: Marking) -> Marking:
        return {place: n for place, n in marking.items() if place in self.groups}

    def _in_groups_of(self, marking: Marking, places: Iterable[str]) -> Marking:
        groups = {self.groups[place] for place in places}
        return {place: n for place, n in marking.items() if self.groups[place] in groups}

    def _bind(self, transition: Transition, slots: Mapping[str, Marking]) -> Transition:
        gives = overlay(self.groups, *(slots.get(p, {p: n}) for p, n in transition.gives.items()))
        clears = frozenset(place for name in transition.clears for place in slots.get(name, (name,)))
        return replace(transition, gives=gives, clears=clears, part="controller")

    def _net(self, name: str, transitions: list[Transition], start: Marking) -> Net:
        names = [transition.name for transition in transitions]
        if twice := [name for name in names if names.count(name) > 1]:
            raise NetError(f"transition '{twice[0]}': the name is in use elsewhere in the net; rename it")
        mentioned = [*self.controls, *start, *(p for t in transitions for p in (*sorted(t.reads), *t.gives))]
        places = tuple(
            Place(p, "shared", self.groups[p])
            if p in self.groups
            else Place(p, "controller" if p in self.controls else "own")
            for p in dict.fromkeys(mentioned)
        )

        def exclusive(transition: Transition) -> Transition:
            groups = {self.groups[place] for place in transition.gives if place in self.groups}
            rivals = [place.name for place in places if place.group in groups]
            return replace(transition, clears=transition.clears.union(rivals)) if rivals else transition

        return Net(name, places, tuple(map(exclusive, transitions)), {self.controls[0]: 1, **start})

    def _check_exclusive(self, marking: Marking, where: str) -> None:
        if lost := sorted(marking.keys() - overlay(self.groups, marking).keys()):
            raise NetError(f"{where} marks two places of the group '{self.groups[lost[0]]}'; keep one")
        if piled := [place for place, n in marking.items() if n > 1 and place in self.groups]:
            raise NetError(f"{where} puts several tokens on the shared place '{piled[0]}'; give it one")

    def _check_places(self, conditions: Mapping[str, Marking], own: list[Transition]) -> None:
        """A schema's own places are not declared, so one that is only given or only read is misspelt."""
        given = {*conditions["during"], *conditions["result"], *(p for t in own for p in t.gives)}
        read = {place for transition in own for place in transition.reads}
        cleared = {place for transition in own for place in transition.clears}
        shared = {p for key in ("presupposes", "start", "otherwise", "near") for p in conditions[key]}
        if strays := ((given ^ read | cleared - given) - self.public) | (shared - self.groups.keys()):
            known = {*self.groups, *self.catalogue.parameters, GOAL, FAILED, *(given & read)}
            raise NetError(unknown("place", min(strays), known))
