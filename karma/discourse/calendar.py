"""Of two reports on one matter, that of the later month, quarter or season is the present."""

from collections import defaultdict
from collections.abc import Iterable

from karma.language.event import Event
from karma.language.words import Period

YEAR = 12
APART, TURN = 4, 2  # With no years to go by, the longest gaps in months: within a year, and across its end.


def order_by_period(events: Iterable[Event]) -> None:
    """The latest figure for GDP is the present, though exports have a later one."""
    matters: dict[tuple[object, ...], list[tuple[Event, Period]]] = defaultdict(list)
    for event in events:
        concept, period = event.concept, event.scope.period
        if concept and period and event.scope.modality == "actual" and not (event.step or event.silent):
            part = concept if concept.entry.weight < 1 else None
            matters[event.actor, concept.frame.timeline, part].append((event, period))
    for reports in matters.values():
        periods = {period for _, period in reports}
        for event, period in reports:
            event.step = int(any(_precedes(period, other) for other in periods))


def _precedes(one: Period, other: Period) -> bool:
    if one.year and other.year:
        return (one.year, one.last) < (other.year, other.first)
    ahead = (other.first - one.last) % YEAR
    return not _months(one) & _months(other) and ahead <= (APART if one.last < other.first else TURN)


def _months(period: Period) -> set[int]:
    return {(period.first + n) % YEAR for n in range((period.last - period.first) % YEAR + 1)}
