"""Which slice of the network each part of a simulation speaks of."""

from collections.abc import Iterator
from typing import NamedTuple

from karma.analysis import SLICES, Simulation
from karma.language.event import Event

EARLIER, NOW, NEXT = (SLICES.index(name) for name in ("earlier", "now", "next"))
LIKELY = 0.5
Places = tuple[tuple[str, float], ...]


class Moment(NamedTuple):
    slice: int
    places: Places
    circumstances: tuple[str, ...]
    denied: bool = False  # The places are those that do not hold.


def moments(event: Event, run: Simulation | None) -> Iterator[Moment]:
    """A figure has no run, and so no places, but it has its moment all the same."""
    before, now = (tuple(run.before.items()), tuple(run.now.items())) if run else ((), ())
    modality = event.scope.modality
    is_pending = event.aspect == "prospective" or event.path == "towards"  # It says "not yet" of the present.
    if modality != "actual" and not is_pending:
        if not event.step:
            yield from _unreal(event, before, now)
        return
    yield Moment(
        max(NOW - event.step, EARLIER), now, ("history",) if event.history else ("past",) * bool(event.step)
    )
    if event.denied:
        how = ("denied", "ended") if event.aspect == "terminative" else ("denied",)
        yield Moment(max(NOW - event.step, EARLIER), tuple(event.denied.items()), how, denied=True)
    if before and event.step < NOW and not event.history:
        yield Moment(NOW - event.step - 1, before, ("presupposed",))
    if now and event.step and event.scope.firm:
        yield Moment(
            NOW, now, ("denied", "bygone"), denied=True
        )  # To say that it once was suggests that it is not.
    if not run or event.step:
        return
    if event.scope.again and event.landmark and event.path != "within":
        # "Back into recession": where it ends up, it has been once before.
        yield Moment(EARLIER, (("outside" if event.path == "out_of" else "inside", 1.0),), ("presupposed",))
    # The network knows that things persist, so an ending is news only where it is a likely change.
    if changes := tuple((place, p) for place, p in run.ending.items() if p >= LIKELY > run.now.get(place, 0)):
        doubt = () if modality in ("actual", "forecast") else (f"modality.{modality}",)
        yield Moment(NEXT, changes, ("ending", *doubt))


def _unreal(event: Event, before: Places, result: Places) -> Iterator[Moment]:
    """What has not happened leaves its preconditions standing now, and its result ahead."""
    is_lever = event.concept is not None and event.concept.is_a("lever")
    if before:
        yield Moment(NOW, before, ("precondition",))
    if event.scope.modality == "forecast" and event.scope.lag == 0:
        yield Moment(
            NOW, result, ("nowcast",)
        )  # What is expected of this year is also a view of the present.
    elif event.scope.modality in ("forecast", "intended") and is_lever and not _is_remote(event):
        yield Moment(
            NOW, result, ("signalled",)
        )  # A measure that is on its way shows where policy is heading.
    doubt = f"modality.{event.scope.modality}"
    yield Moment(NEXT, result, (doubt,))
    if event.denied:
        yield Moment(NEXT, tuple(event.denied.items()), ("denied", doubt), denied=True)
    elif result and event.aspect == "perfective" and event.scope.modality not in ("forecast", "intended"):
        # What might happen, or might have, is not the case now. "May be slowing" may well be.
        yield Moment(NOW, result, ("denied", f"unrealised.{event.scope.modality}"), denied=True)


def _is_remote(event: Event) -> bool:
    """A move that is only urged, or in a later year, says nothing of now, unless it comes "again"."""
    scope = (event.twin or event).scope
    return scope.distant and not (scope.again or scope.aspect == "continuative")
