"""In a story told in order, a later gist can put an earlier one in the past."""

from karma.discourse.dating import NEAR
from karma.knowledge.gists import SenseName
from karma.knowledge.grammar import Grammar
from karma.language.event import Event
from karma.language.gists import SURE
from karma.language.scope import Scope, scope_of
from karma.language.words import VERBAL

# Two gists of one topic cannot both be so now if their senses are in different groups.
STANDINGS: dict[SenseName, str] = {
    **dict.fromkeys(("soaring", "rising", "high", "quickening", "no_recession"), "up"),
    **dict.fromkeys(("plunging", "falling", "low", "slowing", "recession"), "down"),
    **{sense: sense for sense in ("flat", "proposed", "underway", "paused", "done", "abandoned")},
}


def supersede(gists: list[Event], events: list[Event], grammar: Grammar) -> None:
    """As in "It launched a reform. By May that was dead", and "It boomed. Now it shrinks"."""
    last: dict[tuple[str | None, str], tuple[Event, str]] = {}
    for later in sorted(gists, key=lambda gist: (gist.position, gist.word.i)):
        gist = later.gist
        if not gist or gist.local or not _is_sure_fact(later) or not (standing := STANDINGS.get(gist.sense)):
            continue
        earlier, former = last.get((later.actor, gist.topic), (later, standing))
        last[later.actor, gist.topic] = later, standing
        if former == standing or not 0 < later.position - earlier.position <= NEAR:
            continue
        turns = gist.topic == "plan" or _scope(later, grammar).lag == 0
        if turns and _scope(earlier, grammar).tense == "past" and _scope(earlier, grammar).lag != 0:
            for event in (*events, *gists):
                if _goes_with(event, earlier):
                    event.step = 1


def _is_sure_fact(gist: Event) -> bool:
    return gist.probability >= SURE and gist.scope.modality == "actual" and not (gist.step or gist.silent)


def _scope(gist: Event, grammar: Grammar) -> Scope:
    """That of its clause, since the tagger may have marked any word of it."""
    verbs = [word for word in (gist.word, *gist.word.ancestors()) if word.pos in VERBAL]
    finite = next((verb for verb in verbs if verb.child("nsubj", "nsubjpass")), gist.word)
    return scope_of(finite, [finite], gist.sentence, grammar)


def _goes_with(event: Event, gist: Event) -> bool:
    if (event.position, event.actor, event.step) != (gist.position, gist.actor, 0):
        return False
    return bool(
        event.concept and gist.concept and event.concept.frame.timeline == gist.concept.frame.timeline
    )
