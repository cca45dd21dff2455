"""Running an event under an aspect: what held before, what holds now, and how it ends."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from random import Random
from typing import Any, NamedTuple

from karma.analysis import Distribution, Simulation
from karma.xschema.catalogue import Catalogue
from karma.xschema.compose import Event, overlay
from karma.xschema.net import Marking, NetError, Transition, race
from karma.xschema.solver import Chain, Move, sample

NEGLIGIBLE = 0.01
MAX_DRAWS = 10_000


class State(NamedTuple):
    tokens: frozenset[tuple[str, int]]
    assumed: frozenset[str]  # Marked from the outset and untouched since, so not the event's to report.
    steps: tuple[str, ...] | None  # The controller's moves still to come before now; None once past it.

    def after(self, transition: Transition, marking: Marking, steps: tuple[str, ...] | None) -> "State":
        assumed = self.assumed.difference(transition.clears, transition.takes)
        return State(frozenset(transition.fire(marking).items()), assumed, steps)


ASTRAY = State(frozenset(), frozenset(), None)  # Where runs that contradict the aspect go.


class Step(NamedTuple):
    transition: str
    marking: dict[str, int]  # After it has fired.
    time: float  # Since the run began: the mean for the likeliest run, drawn for a sampled one.


class Trace(NamedTuple):
    initial: dict[str, int]
    steps: list[Step]
    now: int  # The index of the step after which it is now.

    def as_dict(self) -> dict[str, Any]:
        """The run as plain values, ready for JSON."""
        return {**self._asdict(), "steps": [step._asdict() for step in self.steps]}


class Run:
    """An aspect names the controller's moves up to now. The run is conditioned on them, then left free."""

    def __init__(
        self,
        catalogue: Catalogue,
        event: Event,
        parameters: Mapping[str, float],
        aspect: str,
        carried: Iterable[str],
    ) -> None:
        self.event = event
        self.parameters = parameters
        self.groups = catalogue.groups
        self.phases = catalogue.controller.phases
        self.aspect = catalogue.aspects[aspect]
        self.steps = self.aspect.steps if event.telic else self.aspect.atelic or self.aspect.steps

        # The story gives way to what the event presupposes, and to its denial ("has not yet risen").
        denied = event.brought if self.aspect.asserts else ()
        kept = {place: 1 for place in sorted(carried) if place not in denied or place in event.start}
        self.initial = overlay(self.groups, event.net.initial, kept, event.presupposed)
        self.carried = [place for place in kept if place in self.initial]
        assumed = self.groups.keys() & self.initial
        if self.aspect.asserts:
            assumed -= event.start.keys()
        if self.aspect.asserts == "start_or_carried":
            starting = {self.groups[place] for place in event.start}
            assumed = {place for place in assumed if self.groups[place] not in starting}
        self.start = State(frozenset(self.initial.items()), frozenset(assumed), self.steps)

    def moves(self, state: State) -> list[Move[State]]:
        marking = dict(state.tokens)
        enabled = self.event.net.enabled(marking)
        settled = not any(t.timing == "immediate" and t.part != "controller" for t in enabled)
        if settled and (state.steps == () or (state.steps is None and self.aspect.until in marking)):
            return []
        if settled and state.steps:
            for cue in enabled:
                if cue.name == state.steps[0] and cue.timing == "cued":
                    return [(cue, 1.0, state.after(cue, marking, state.steps[1:]))]
        moves = []
        for transition, chance in race(enabled, marking, self.parameters):
            if state.steps is None or transition.part != "controller":
                successor = state.after(transition, marking, state.steps)
            elif state.steps[:1] == (transition.name,):
                successor = state.after(transition, marking, state.steps[1:])
            else:
                successor = ASTRAY
            moves.append((transition, chance, successor))
        return moves

    def simulation(self) -> Simulation:
        past, present = self._through(self.steps)
        released = {state._replace(steps=None): chance for state, chance in present.items()}
        future = Chain(released, self.moves)
        predicted = {self.groups.get(place) for transition in future.fired() for place in transition.gives}
        ending = self._shown(future.endings(released))
        now = self._shown(present)
        run = past.likeliest(self.start, present.__contains__)
        return Simulation(
            phase=next(phase for phase in self.phases if (phase, 1) in run[-1][1].tokens),
            before=self._before(now),
            now=now,
            ending={place: chance for place, chance in ending.items() if self.groups[place] in predicted},
            fired=[transition.name for transition, _ in run],
            carried=self.carried,
        )

    def trace(self, seed: int | None) -> Trace:
        random = None if seed is None else Random(seed)
        chain, present = self._through(self.steps)
        past = self._sample_past(random) if random else chain.likeliest(self.start, present.__contains__)
        now = past[-1][1]._replace(steps=None)
        chain = Chain([now], self.moves)
        chain.endings({now: 1.0})  # Refuses an endless net, which a sampled run would never leave.
        future = sample(now, self.moves, random) if random else chain.likeliest(now, lambda _: True)
        steps, time, marking = [], 0.0, self.initial
        for transition, state in past + future:
            if transition.timing == "timed":
                timed = [t for t in self.event.net.enabled(marking) if t.timing == "timed"]
                rate = sum(t.rate_in(marking, self.parameters) for t in timed)
                time += random.expovariate(rate) if random else 1 / rate
            marking = dict(sorted(state.tokens))
            steps.append(Step(transition.name, marking, round(time, 3)))
        return Trace(dict(self.initial), steps, len(past) - 1)

    def _sample_past(self, random: Random) -> list[tuple[Transition, State]]:
        for _ in range(MAX_DRAWS):
            run = sample(self.start, self.moves, random)
            if run[-1][1].steps == ():
                return run
        raise NetError(f"none of {MAX_DRAWS} sampled runs got as far as '{self.steps[-1]}'; raise its rates")

    def _through(self, steps: tuple[str, ...]) -> tuple[Chain[State], dict[State, float]]:
        """The markings once the controller has made these moves, given that it does."""
        start = self.start._replace(steps=steps)
        chain = Chain([start], self.moves)
        reached = {state: p for state, p in chain.endings({start: 1.0}).items() if state.steps == ()}
        total = sum(reached.values())
        if total <= 0:
            raise NetError(f"no run goes through {', '.join(steps)}; let a transition of 'body' give 'goal'")
        return chain, {state: chance / total for state, chance in reached.items()}

    def _before(self, now: Distribution) -> Distribution:
        before: Distribution = {}
        if "now" in self.aspect.before:
            before = dict(now)
        if "changed" in self.aspect.before:
            previous = self._shown(self._through(self.steps[:-1])[1])
            before |= {place: chance for place, chance in previous.items() if place not in now}
        if "presupposed" in self.aspect.before:
            said = {self.groups[place] for place in before}
            before |= {place: 1.0 for place in self.event.presupposed if self.groups[place] not in said}
        return before

    def _shown(self, states: Mapping[State, float]) -> Distribution:
        """The probability of each shared place that the event itself has marked, likeliest first."""
        total: defaultdict[str, float] = defaultdict(float)
        for state, chance in states.items():
            for place, _ in state.tokens:
                if place in self.groups and place not in state.assumed:
                    total[place] += chance
        ranked = sorted((-round(chance, 3), place) for place, chance in total.items() if chance >= NEGLIGIBLE)
        return {place: -chance for chance, place in ranked}
