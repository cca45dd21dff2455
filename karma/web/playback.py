"""A phrase's run through its Petri net, step by step, with the drawing to play it on."""

from dataclasses import replace

from pydantic import BaseModel, Field

from karma.analysis import Distribution, Features, Simulation
from karma.xschema import Net, Schemas, to_svg
from karma.xschema.compose import FAILED
from karma.xschema.net import race

UNDRAWN = (FAILED, "inhibit")  # The drawing leaves this guard out, so its place would stand alone.


class Moment(BaseModel):
    fired: str | None = Field(None, description="The transition that led here; null at the outset.")
    race: Distribution = Field({}, description="Its chance and its rivals'; empty if an aspect cued it.")
    marking: dict[str, int]


class Playback(BaseModel):
    summary: str
    svg: str
    moments: list[Moment]
    now: int = Field(description="The index of the moment that the words describe.")


def playback(
    schemas: Schemas, name: str, features: Features, found: Simulation, *, seed: int | None, whole: bool
) -> Playback:
    """Replay the simulation `found`."""
    question = (name, features.parameters, features.aspect, frozenset(found.carried))
    # The reader heeds a path only where it leads somewhere, and the result shows whether it did.
    path = features.path if schemas.simulate(*question, features.path) == found else None
    net, trace = schemas.net(name, path), schemas.trace(*question, path, seed=seed)
    moments = [Moment(marking=trace.initial)]
    for step in trace.steps:
        marking = moments[-1].marking
        chances = {t.name: p for t, p in race(net.enabled(marking), marking, features.parameters)}
        rivals = chances if step.transition in chances else {}
        moments.append(Moment(fired=step.transition, race=rivals, marking=step.marking))
    svg = to_svg(net if whole else _touched(net, moments), trace.initial)
    return Playback(summary=schemas[name].summary, svg=svg, moments=moments, now=trace.now + 1)


def _touched(net: Net, moments: list[Moment]) -> Net:
    """The transitions that fired or lost a race, with their places."""
    raced = {name for moment in moments for name in (moment.fired, *moment.race)}
    net = replace(net, transitions=tuple(t for t in net.transitions if t.name in raced))
    drawn = {arc.place for arc in net.arcs if arc.kind != "reset" and (arc.place, arc.kind) != UNDRAWN}
    drawn.update(*(moment.marking for moment in moments))
    return replace(net, places=tuple(place for place in net.places if place.name in drawn))
