"""Of two reports on one matter, that of the later month, quarter or season is the present."""

from collections import defaultdict
from collections.abc import Iterable

from karma.knowledge.grammar import Period
from karma.language.event import Event

YEAR = 12
TURN = 2  # Months. Only across so short a gap is the year taken to have turned.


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
    """March may be before or after December, so those are left unordered."""
    if _months(one) & _months(other):
        return False
    ahead, behind = (other[0] - one[1]) % YEAR, (one[0] - other[1]) % YEAR
    return ahead <= behind if one[1] < other[0] else ahead <= TURN and ahead < behind


def _months(period: Period) -> set[int]:
    first, last = period
    return {(first + n) % YEAR for n in range((last - first) % YEAR + 1)}
