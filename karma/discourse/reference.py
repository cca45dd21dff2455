"""What a sentence leaves to the ones before it: pronouns, ellipsis and retraction."""

from dataclasses import replace

from karma.discourse.actors import Attribution, owner
from karma.discourse.pronouns import Pronouns
from karma.knowledge import Knowledge
from karma.language.event import Event
from karma.language.events import aspect_of
from karma.language.metaphors import Reading
from karma.language.scope import scope_of
from karma.language.syntax import Syntax
from karma.language.words import Referent, Sentence, Word

# What an auxiliary may have after it and still lack a predicate.
NO_PREDICATE = frozenset({"nsubj", "punct", "cc", "mark", "neg", "npadvmod", "advcl", "conj", "aux", "dep"})
LONGEST_RETRACTION = 16  # Words. A longer sentence is about something of its own.


class Reference:
    """The memory of one story."""

    def __init__(self, knowledge: Knowledge, syntax: Syntax, main: str) -> None:
        self._grammar, self._syntax = knowledge.grammar, syntax
        self.attribution = Attribution(main, syntax)
        self._pronouns = Pronouns(knowledge.grammar, syntax)
        self._previous: list[Event] = []
        self._last: Event | None = None
        self._hole: Referent | None = None

    def resolve(self, reading: Reading) -> None:
        sentence = reading.sentence
        self.attribution.enter(sentence)
        if self._retracts(sentence):
            for event in self._previous:
                event.silent = True
        anchors = {event.anchor for event in reading.events}
        gaps = [
            word for word in sentence.words if self._is_elliptical(word, sentence) and word not in anchors
        ]
        pending: list[Event | Word] = [*reading.events, *gaps]
        for item in sorted(pending, key=lambda item: item.word.i if isinstance(item, Event) else item.i):
            if isinstance(item, Event):
                self._bind(item)
            elif repeated := self._repeat(item, sentence):
                reading.events.append(repeated)
                self._bind(repeated)
        self._previous = reading.events
        self._pronouns.leave(sentence)

    def _bind(self, event: Event) -> None:
        self._pronouns.bind(event, self._last)
        mover = event.themes[0].concept if event.themes else None
        if self._hole and not event.landmark and mover and mover.is_a("economy") and self._leads_out(event):
            event.landmark, event.path = replace(self._hole, actor=None), "out_of"
        self.attribution.assign(event)
        if event.landmark and event.landmark.concept and event.landmark.concept.is_a("trouble"):
            self._hole = event.landmark
        incidental = event.construction in ("mention", "compound") or event.anchor.dep == "amod"
        if event.concept and event.xschema and not (incidental and self._last):
            self._last = event

    def _leads_out(self, event: Event) -> bool:
        """As in "pulled out", with no word of what from."""
        particles = (word.lower for word in event.anchor.children if word.dep in ("prt", "advmod"))
        is_out = any(self._grammar.paths.get(f"{particle} of") == "out_of" for particle in particles)
        return event.path == "out_of" or (is_out and not event.path and event.domain in ("motion", "force"))

    def _is_elliptical(self, word: Word, sentence: Sentence) -> bool:
        """ "Canada has not", "so has Peru", "it is still there", or a sentence as bare as "Not yet."."""
        small = self._grammar.elliptical
        if word.head is None and word.lower in small:
            return all(other.lower in small or other.pos == "PUNCT" for other in sentence.words)
        if word.lemma not in self._grammar.auxiliaries or word.dep in ("aux", "auxpass", "relcl"):
            return False
        subject = self._subject(word)
        rest = [child for child in word.children if child is not subject and child.lower not in small]
        return subject is not None and all(
            child.dep in NO_PREDICATE or (child.i < word.i and child.dep in ("prep", "advmod"))
            for child in rest
        )

    def _subject(self, verb: Word) -> Word | None:
        """After "so" or "neither" the subject follows, and the parser takes it for an object."""
        after = verb.child("attr", "dobj")
        return verb.child("nsubj") or (after if after and after.actor else None)

    def _repeat(self, verb: Word, sentence: Sentence) -> Event | None:
        last = self._last
        if not last or (last.sentence is not sentence and last not in self._previous):
            return None
        scope = scope_of(verb, [verb], sentence, self._grammar)
        subject = self._subject(verb)
        actor = (owner(subject) if subject else None) or last.actor
        staying = scope.aspect == "continuative" and last.landmark is not None
        event = Event(
            sentence=sentence,
            word=verb,
            anchor=verb,
            expression=(verb.start, verb.end),
            scope=scope,
            construction="ellipsis",
            xschema="stay" if staying else last.xschema,
            parameters=last.parameters,
            path="within" if staying else last.path,
            themes=[Referent(subject, theme.concept, actor) for theme in last.themes]
            or [Referent(subject, None, actor)],
            landmark=replace(last.landmark) if last.landmark else None,
        )
        if subject and not subject.actor and (named := self._syntax.referent(subject)).concept:
            event.themes = [named]
        event.aspect = aspect_of(event)
        return event

    def _retracts(self, sentence: Sentence) -> bool:
        """ "They were wrong.": the main clause calls the last claim false."""
        for word in sentence.words:
            if word.lemma in self._grammar.retracting and not (word.head and word.head.head):
                subject = self._syntax.subject_of(word)
                concept = self._syntax.referent(subject).concept if subject else None
                of_claim = subject is not None and (not concept or concept.name == "outlook")
                denied = scope_of(word, [word], sentence, self._grammar).negated
                if (
                    of_claim
                    and not denied
                    and not word.child("xcomp")
                    and len(sentence.words) <= LONGEST_RETRACTION
                ):
                    return True
        return False
