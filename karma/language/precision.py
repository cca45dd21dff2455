"""Where two readings of a phrase differ, the more exact one stands: a figure, or the narrower concept."""

from dataclasses import replace

from karma.knowledge.frames import Concept
from karma.knowledge.gists import SenseName, Topics
from karma.language.event import Event
from karma.language.figures import AIM
from karma.language.words import NOMINAL

REACH = 7  # Words from a figure, within which a word on the same matter speaks of that figure.
AMPLE_GROWTH = 2.0  # Per cent a year.
GROWING: tuple[SenseName, ...] = ("modest", "rising", "soaring")
LEVELS: dict[str | None, SenseName] = {"stand_high": "high", "stand_low": "low"}


def narrow(gist: Event) -> None:
    """Core inflation is not all inflation, and the price of houses is no part of it."""
    _narrow(gist, (gist.word.term or gist.word).concept)
    if twin := gist.twin:
        _narrow(gist, twin.concept)
        _narrow(twin, gist.concept)


def _narrow(event: Event, part: Concept | None) -> None:
    if event.concept and part and event.concept.name in part.entry.narrows:
        event.themes = [replace(theme, concept=part) for theme in event.themes]


def heed_figures(gists: list[Event], parsed: list[Event], topics: Topics) -> None:
    """The tagger cannot count: it takes "minus 1%" for slow growth, and "above the 2% target" for low."""
    figures = [event for event in parsed if event.construction in ("figure", AIM) and not event.silent]
    for event in (*gists, *parsed) if figures else ():
        near = [figure for figure in figures if _speaks_of(event, figure)]
        if not (figure := min(near, key=lambda figure: abs(figure.word.i - event.word.i), default=None)):
            continue
        if event.is_gist and event.gist:
            _time_figure(figure, event)
            sense = _sense(event.gist.sense, figure)
            if (
                sense
                and sense != event.gist.sense
                and (meaning := topics[event.gist.topic].senses.get(sense))
            ):
                event.gist = event.gist._replace(sense=sense)
                event.xschema, event.parameters = meaning.xschema, meaning.parameters()
            event.silent |= sense is None
            event.ample = sense == "modest" and _growth(figure) >= AMPLE_GROWTH
        elif event.concept is figure.concept and event.word.pos in NOMINAL and event.landmark:
            event.silent |= _growth(figure) < 0
        event.silent |= _is_relative(event) and {LEVELS.get(event.xschema), _level(figure)} == {"high", "low"}


def _time_figure(figure: Event, gist: Event) -> None:
    """A figure has no gist of its own, so it takes the time that the tagger sees in its verb."""
    scope = figure.scope
    if gist.word is figure.anchor and scope.lag is None and scope.modality == "actual":
        scope.lag = gist.step or None
        if gist.scope.modality == "forecast":
            scope.doubt("forecast")


def _speaks_of(event: Event, figure: Event) -> bool:
    if not (event.xschema and event.concept and event.concept.frame.scale) or event.construction == AIM:
        return False
    first, last = sorted((figure.word.i, event.word.i))
    parted = any(word.dep in ("cc", "nsubj", "nsubjpass") for word in figure.sentence.words[first + 1 : last])
    near = last - first <= REACH or figure.anchor in (event.anchor, event.anchor.head)
    return near and not parted and event.shares_timeline(figure)


def _sense(read: SenseName, figure: Event) -> SenseName | None:
    """The gist's sense in the light of its figure, if it has one still."""
    if figure.construction == AIM:
        return LEVELS.get(figure.xschema) if read in ("low", "modest", "high") else read
    if _growth(figure) < 0 and read in GROWING:
        return "falling"
    is_monthly = figure.yearly != figure.figure
    return "high" if is_monthly and read in ("low", "modest") and _level(figure) == "high" else read


def _growth(figure: Event) -> float:
    """Zero unless the figure is of the whole economy."""
    concept = figure.concept
    return (figure.yearly or 0) if concept and concept.is_a("economy") else 0


def _level(figure: Event) -> SenseName | None:
    """Whether a rate of inflation or unemployment is at an end of its scale."""
    concept = figure.concept
    if figure.yearly is None or not (concept and concept.is_level):
        return None
    edges = list(concept.frame.scale.values())[:-1] or [figure.yearly]
    return "low" if figure.yearly < edges[0] else "high" if figure.yearly > edges[-1] else None


def _is_relative(level: Event) -> bool:
    """A "two-year high" or the "highest since May" may be low for all that."""
    following = level.sentence.words[level.word.i + 1 : level.word.i + 3]
    since = any(word.governs and word.governs.lag for word in following)
    return since or any(child.child("nummod") or len(child.tokens) > 1 for child in level.word.children)
