"""What a sentence leaves to the ones before it: pronouns, ellipsis and retraction."""

from dataclasses import replace

from karma.analysis import Path
from karma.discourse.actors import Attribution
from karma.discourse.ellipsis import Echo, Ellipsis
from karma.discourse.pronouns import ASIDE, Pronouns
from karma.discourse.retraction import Retraction
from karma.discourse.victims import disown_barriers
from karma.knowledge import Knowledge
from karma.language.event import Event
from karma.language.metaphors import Reading
from karma.language.syntax import Syntax
from karma.language.words import Referent, Sentence

PARTICLES = frozenset({"prt", "advmod", "oprd", "prep"})


class Reference:
    """The memory of one story."""

    def __init__(self, knowledge: Knowledge, syntax: Syntax, main: str) -> None:
        self._grammar, self._syntax = knowledge.grammar, syntax
        self.attribution = Attribution(main, knowledge)
        self._pronouns = Pronouns(knowledge.grammar, syntax)
        self._ellipsis = Ellipsis(knowledge, syntax)
        self._retraction = Retraction(knowledge.grammar, syntax)
        self._own: list[Event] = []  # Of the last sentence.
        self._previous: list[Event] = []  # Those, and the ones before them if it was only an aside.
        self._last: Event | None = None
        self._hole: Referent | None = None

    def resolve(self, reading: Reading) -> None:
        sentence = reading.sentence
        self.attribution.enter(sentence)
        self._retraction.apply(sentence, self._own)
        # An echo goes before an event of its own word, which it would otherwise take for the one to repeat.
        pending: list[Event | Echo] = [*self._ellipsis.find(sentence, reading.events), *reading.events]
        for item in sorted(pending, key=lambda item: item.word.i):
            if isinstance(item, Event):
                self._bind(item)
            elif answer := self._answer(item, sentence):
                for event in reading.events:  # What the tagger guessed of the word, the echo knows.
                    event.silent |= event.unlisted and event.word is answer.word
                reading.events.append(answer)
                self._bind(answer)
        self._pronouns.leave(sentence, reading.events)

    def resolve_gists(self, reading: Reading) -> None:
        if reading.leans:  # The tagger may see the news of the sentence before in any word of this one.
            said = set(map(_news, self._own))
            reading.gists = [gist for gist in reading.gists if gist.twin or _news(gist) not in said]
        for gist in reading.gists:
            if twin := gist.twin:
                gist.actor, gist.also, gist.actor_named = twin.actor, twin.also, twin.actor_named
                if len(twin.themes) > 1:  # "French exports and German wages fell."
                    own = (t.actor for t in twin.themes if gist.themes and t.word is gist.themes[0].word)
                    if actor := next(own, None):
                        gist.actor = actor
                    elif gist.landmark:  # "France and Germany fell into recession."
                        gist.also = [*twin.also, *(theme.actor for theme in twin.themes if theme.actor)]
            else:
                gist.actor = self.attribution.of_gist(gist)
        disown_barriers(reading, self._grammar)
        tells = len(reading.sentence.words) > ASIDE or any(event.concept for event in reading.events)
        reached = [] if tells else self._own
        self._own = reading.events + reading.gists
        self._previous = reached + self._own

    def _bind(self, event: Event) -> None:
        self._pronouns.bind(event, self._last)
        mover = event.themes[0].concept if event.themes else None
        if (
            self._hole
            and not event.landmark
            and mover
            and mover.is_a("economy")
            and (way := self._way(event))
        ):
            event.landmark, event.path = replace(self._hole, actor=None), way
        self.attribution.assign(event)
        if event.landmark and event.landmark.concept and event.landmark.concept.is_a("trouble"):
            self._hole = event.landmark
        last = self._last
        outranked = last is not None and last.sentence is event.sentence and _rank(last) > _rank(event)
        if event.concept and event.xschema and not (event.silent or outranked):
            self._last = event

    def _way(self, event: Event) -> Path | None:
        """As in "pulled out" and "fell back in", with no word of what from or into."""
        verb, paths = event.anchor, self._grammar.paths
        noun = verb.child("dobj")
        if noun and noun.pos != "PRON" and all(theme.word is not noun for theme in event.themes):
            return None  # To leave something else is not to leave the state.
        if event.path or event.domain not in ("motion", "force"):
            return "out_of" if event.path == "out_of" else None
        for word in verb.descendants():
            is_bare = word.dep in PARTICLES and not word.child("pobj", "prep", "pcomp")
            if is_bare and verb in (word.head, word.head and word.head.head) and word.i > verb.i:
                if paths.get(f"{word.lower} of") == "out_of":
                    return "out_of"
                if paths.get(f"{word.lower}to") == "into":
                    return "into"
        return None

    def _answer(self, echo: Echo, sentence: Sentence) -> Event | None:
        last = self._last
        if not last or (last.sentence is not sentence and last not in self._previous):
            return None
        event = self._ellipsis.repeat(echo, last, sentence)
        # "It was expected to fall. It did not.": the answer replaces what it answers.
        adds = event.aspect == "continuative" or _tells_alike(event, last)
        last.silent |= event.themes[0].actor == last.actor and not adds
        return event


def _news(event: Event) -> tuple[str, str] | None:
    return (event.gist.topic, event.gist.sense) if event.gist else None


def _tells_alike(*events: Event) -> bool:
    return len({(event.xschema, event.aspect, event.scope.modality) for event in events}) == 1


def _rank(event: Event) -> int:
    """What a sentence says outranks what it only names, and that outranks a modifier."""
    if event.anchor.dep in ("amod", "compound"):
        return 0
    return 1 if event.construction in ("mention", "compound") else 2
