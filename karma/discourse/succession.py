"""In a story told in order, a later gist can put an earlier one in the past, or take its place."""

from enum import IntEnum

from karma.discourse.dating import NEAR
from karma.knowledge.gists import SenseName
from karma.knowledge.grammar import Grammar
from karma.language.event import Event
from karma.language.gists import SURE
from karma.language.phrases import Phrases
from karma.language.scope import Scope, clause_scope, is_reported

# Two gists of one matter cannot both be so now if their senses are in different groups.
STANDINGS: dict[SenseName, str] = {
    **dict.fromkeys(("soaring", "rising", "high", "quickening", "no_recession", "succeeding"), "up"),
    **dict.fromkeys(("plunging", "falling", "low", "slowing", "recession", "failing"), "down"),
    **{sense: sense for sense in ("flat", "proposed", "underway", "paused", "done", "abandoned")},
}
INVERSE = {"up": "down", "down": "up"}
LEVELS, CHANGES = (
    {"high", "low"},
    {"soaring", "rising", "falling", "plunging", "quickening", "slowing", "flat"},
)
CENTRAL = 0.7  # Topics of this weight tell of their whole timeline, as jobs and unemployment do.
BRIEF = 6  # Sentences. A longer text sets region against region, so there a change of tense is not enough.


class Recency(IntEnum):
    PAST = 0
    PRESENT = 1
    NOW = 2  # It says so.

    @classmethod
    def of(cls, scope: Scope) -> "Recency":
        if scope.lag == 0:
            return cls.NOW
        return cls.PAST if scope.tense == "past" and not scope.perfect else cls.PRESENT


class Succession:
    def __init__(self, grammar: Grammar) -> None:
        self._grammar = grammar
        self._correcting = Phrases((words, None) for words in grammar.correcting)

    def settle(self, gists: list[Event], events: list[Event]) -> None:
        """As in "It launched a reform. By May that was dead", and "It boomed. Now it shrinks"."""
        told = sorted(filter(_is_sure, gists), key=lambda gist: (gist.position, gist.word.i))
        brief = all(gist.position < BRIEF for gist in gists)
        for n, later in enumerate(told):
            for earlier in (told[back] for back in reversed(range(n))):
                if later.position - earlier.position > NEAR:
                    break
                if earlier.position == later.position or not (_is_sure(earlier) and _clash(earlier, later)):
                    continue
                plainly = brief and _plainly_clash(earlier, later)
                if plainly and self._withdraws(later, earlier):
                    for event in _told_with(earlier, [*events, *gists]):
                        event.silent = True
                elif self._follows(later, earlier, by_tense=plainly):
                    for event in _told_with(earlier, [*events, *gists]):
                        event.step = 1

    def _withdraws(self, later: Event, earlier: Event) -> bool:
        """As in "In fact it rose", and in a forecast of what is "now" expected."""
        forms = [word.lower for word in later.sentence.words]
        modalities = earlier.scope.modality, later.scope.modality
        if modalities == ("forecast", "forecast") and self._scope(later).lag == 0:
            return True
        corrects = later.concept is earlier.concept and any(self._correcting.find(forms, forms))
        return corrects and modalities != ("actual", "forecast")

    def _follows(self, later: Event, earlier: Event, *, by_tense: bool) -> bool:
        if (earlier.scope.modality, later.scope.modality) != ("actual", "actual"):
            return False
        first, second = self._scope(earlier), self._scope(later)
        of_plan = later.concept is not None and later.concept.is_a("plan")
        if (of_plan or second.lag == 0) and first.tense == "past" and first.lag != 0:
            return True
        is_claim = is_reported(later.word, self._grammar)
        return by_tense and not is_claim and Recency.of(first) < Recency.of(second)

    def _scope(self, gist: Event) -> Scope:
        return clause_scope(gist.word, gist.sentence, self._grammar)


def _is_sure(event: Event) -> bool:
    if not event.gist or event.gist.local or event.step or event.silent:
        return False
    return event.probability >= SURE and event.scope.modality in ("actual", "forecast")


def _clash(one: Event, other: Event) -> bool:
    if not (one.concept and other.concept and one.gist and other.gist and _on_one_timeline(one, other)):
        return False
    is_central = min(one.concept.entry.weight, other.concept.entry.weight) >= CENTRAL
    if one.gist.topic != other.gist.topic and not is_central:
        return False
    if {one.gist.sense, other.gist.sense} == {"modest", "soaring"}:
        return True
    standings = {_standing(one), _standing(other)}
    return len(standings) == 2 and None not in standings and not _of_two_kinds(standings, one)


def _plainly_clash(*gists: Event) -> bool:
    """What has fallen may still be high."""
    senses = {event.gist.sense for event in gists if event.gist}
    return senses.isdisjoint(LEVELS) or senses.isdisjoint(CHANGES)


def _of_two_kinds(standings: set[str | None], plan: Event) -> bool:
    """How a plan will end has no bearing on how far it has got."""
    return bool(plan.gist and plan.gist.topic == "plan" and len(standings & INVERSE.keys()) == 1)


def _standing(event: Event) -> str | None:
    """With more unemployment counted as fewer jobs."""
    standing = STANDINGS.get(event.gist.sense) if event.gist else None
    is_ill = any(theme.concept and theme.concept.frame.is_ill for theme in event.themes)
    return INVERSE.get(standing, standing) if standing and is_ill else standing


def _on_one_timeline(one: Event, other: Event) -> bool:
    return one.actor == other.actor and one.shares_timeline(other)


def _told_with(gist: Event, events: list[Event]) -> list[Event]:
    """What its sentence says of the same matter."""
    return [e for e in events if (e.position, e.step) == (gist.position, 0) and _on_one_timeline(e, gist)]
