"""Giving each event on a timeline its step, from dates and words of time."""

from karma.language.event import Event

HISTORY = 2
# Events this many sentences apart, or fewer, are told as one sequence.
NEAR = 2


def present_year(events: list[Event]) -> int:
    """In an undated story: the latest year that it reports, or the one before the first that it foresees."""
    dated = [(event.scope.year, event.scope.modality) for event in events if event.scope.year]
    reported = [year for year, modality in dated if modality == "actual"]
    foreseen = [year for year, modality in dated if modality == "forecast"]
    return max([*reported, min(foreseen, default=1) - 1])


def date(line: list[Event], present: int, *, dated: bool, news: bool) -> None:
    """The latest actual step is now, whatever its tense; history never is."""
    speaks_of_present = any(_is_undated_present(event) for event in line)
    turn = None  # The next sentence that says "now".
    for event in reversed(line):
        scope = event.scope
        contrasted = not news and turn is not None and 0 < turn - event.position <= NEAR
        if scope.lag == 0 and scope.tense != "future":
            turn = event.position
        event.step = scope.lag or int(contrasted and scope.lag is None and scope.tense == "past")
        if scope.year and present:
            _place_year(event, present - scope.year)
        # With no date to go by, a year is history if it names a state ("the 1982 recession"), or if it
        # is told in the past tense beside the present.
        named_by_year = event.construction == "mention" and event.word.year
        bygone = scope.year and scope.tense == "past" and speaks_of_present and not news
        if not dated and scope.modality == "actual" and (named_by_year or bygone):
            event.step = HISTORY
        if scope.modality != "actual" and event.step < HISTORY:
            event.step = 0
    told = [event for event in line if event.scope.modality == "actual" or event.aspect == "prospective"]
    if min((event.step for event in told), default=0) == 1:
        for event in line:
            event.step -= event.step == 1 and not event.scope.firm
    nothing_between = all(event.step != 1 for event in line)
    for event in line:
        event.history = event.step >= HISTORY
        event.step -= event.history and nothing_between


def _is_undated_present(event: Event) -> bool:
    return event.scope.tense == "present" and event.scope.modality == "actual" and not event.scope.year


def _place_year(event: Event, years_ago: int) -> None:
    if years_ago < 0:
        event.scope.doubt("forecast")
        event.scope.distant = True
    elif years_ago == 0:
        event.scope.lag = event.scope.lag or 0
    else:
        event.step = max(event.step, min(years_ago, HISTORY))
