"""Pronouns, ellipsis and retraction: what a sentence leaves to the ones before it."""

from dataclasses import replace

from karma.discourse.actors import Attribution, owner
from karma.knowledge import Knowledge
from karma.language.english import Reading
from karma.language.event import Event, Referent
from karma.language.scope import scope_of
from karma.language.syntax import Syntax
from karma.language.words import VERBAL, Sentence, Word

SMALL_PARTS = frozenset({"nsubj", "punct", "cc", "mark", "neg", "npadvmod", "advcl", "conj", "aux", "dep"})


class Reference:
    """The memory of one story."""

    def __init__(self, knowledge: Knowledge, syntax: Syntax, main: str) -> None:
        self._grammar, self._syntax = knowledge.grammar, syntax
        self._nation = knowledge.targets.concepts["nation"]
        self.attribution = Attribution(main, syntax)
        self._previous: list[Event] = []
        self._topic: Referent | None = None  # The subject of the sentence before.
        self._last: Event | None = None
        self._landmark: Referent | None = None
        self._mentioned: list[Word] = []

    def resolve(self, reading: Reading) -> None:
        sentence = reading.sentence
        self.attribution.enter(sentence)
        if self._retracts(sentence):
            for event in self._previous:
                event.silent = True
        verbs = {event.anchor for event in reading.events}
        gaps = [word for word in sentence.words if word not in verbs and self._is_elliptical(word, sentence)]
        pending: list[Event | Word] = [*reading.events, *gaps]
        for item in sorted(pending, key=lambda item: item.word.i if isinstance(item, Event) else item.i):
            event = item if isinstance(item, Event) else self._repeat(item, sentence)
            if event:
                reading.events += [event] if event is not item else []
                self._bind(event)
        self._remember(reading)

    def _bind(self, event: Event) -> None:
        for referent in (*event.themes, event.agent):
            word = referent.word if referent else None
            if referent and word and word.lower in self._grammar.pronouns and not referent.concept:
                found = self._antecedent(word, event.sentence, as_subject=word.dep != "dobj")
                referent.concept, referent.actor = (found.concept, found.actor) if found else (None, None)
        if event.agent and event.themes and event.themes[0].word and event.themes[0].word.pos == "PRON" and not event.themes[0].concept and not event.path:
            event.themes, event.agent = [event.agent], None  # "Kenya is losing it."
        if not event.themes and event.anchor.pos in VERBAL and not event.anchor.head and self._topic:
            event.themes = [Referent(None, self._topic.concept, self._topic.actor)]  # "Pulled out by Germany."
        mover = event.themes[0].concept if event.themes else None
        if event.path == "out_of" and not event.landmark and self._landmark and mover and mover.is_a("economy"):
            event.landmark = Referent(None, self._landmark.concept)
        self.attribution.assign(event)
        if event.landmark and event.landmark.concept and event.landmark.concept.is_a("trouble"):
            self._landmark = event.landmark
        if event.concept and event.xschema and (event.construction != "mention" or not self._last):
            self._last = event

    def _antecedent(self, pronoun: Word, sentence: Sentence, *, as_subject: bool) -> Referent | None:
        """A subject pronoun continues the last subject; an object one takes the last thing that agrees with it."""
        before = sentence.words[: pronoun.i]
        plural = pronoun.lower.startswith("the")
        if as_subject:
            subjects = [word for word in before if word.dep.startswith("nsubj") and word.pos != "PRON"]
            things = [word for word in subjects if word.concept]
            return self._referent(things[-1]) if things else None if subjects else self._topic
        own_subject = self._syntax.subject_of(pronoun)
        for word in reversed([*self._mentioned, *before]):
            agrees = word.pos == "NOUN" and word.tag.endswith("S") == plural
            if agrees and word is not own_subject and (word.dep in ("dobj", "nsubj") or (plural and word.concept)):
                return self._referent(word)
        return None

    def _referent(self, word: Word) -> Referent:
        concept = self._syntax.concept_of(word).concept
        return Referent(word, concept if concept and concept.entry.target else None, owner(word))

    def _is_elliptical(self, word: Word, sentence: Sentence) -> bool:
        """ "Canada has not", "it is still there", or a sentence as bare as "Not yet."."""
        small = self._grammar.elliptical
        if word.head is None and word.lower in small:
            return all(other.lower in small or other.pos == "PUNCT" for other in sentence.words)
        if word.lemma not in self._grammar.auxiliaries or word.dep.startswith("aux") or not word.child("nsubj"):
            return False
        bare = all(child.dep in SMALL_PARTS or child.lower in small or child.i < word.i for child in word.children)
        return bare and not word.child("expl", "attr", "dobj", "acomp", "ccomp") and word.dep != "relcl"

    def _repeat(self, verb: Word, sentence: Sentence) -> Event | None:
        last = self._last
        if not last or (last.sentence is not sentence and last not in self._previous):
            return None
        scope = scope_of(verb, [verb], sentence, self._grammar)
        subject = verb.child("nsubj")
        themes = [Referent(None, theme.concept, last.actor) for theme in last.themes]
        if subject and subject.lower not in self._grammar.pronouns:
            found = self._referent(subject)
            themes = [Referent(subject, found.concept or last.themes[0].concept if last.themes else None)]
        staying = scope.aspect == "continuative" and last.landmark is not None
        return replace(
            last,
            sentence=sentence,
            word=verb,
            anchor=verb,
            expression=(verb.start, verb.end),
            scope=scope,
            construction="ellipsis",
            unit=None,
            domain=None,
            listed=False,
            economic=False,
            borrowed_from=None,
            aspect="averted" if scope.negated else scope.aspect or "perfective",
            xschema="stay" if staying else last.xschema,
            path="within" if staying else last.path,
            themes=themes,
            agent=None,
            landmark=Referent(None, last.landmark.concept) if last.landmark else None,
            silent=False,
        )

    def _retracts(self, sentence: Sentence) -> bool:
        """ "They were wrong.": the main clause calls the last claim false."""
        for word in sentence.words:
            if word.lemma in self._grammar.retracting and (not word.head or not word.head.head):
                subject = self._syntax.subject_of(word)
                claim = subject is not None and (not subject.concept or subject.concept.is_a("activity") or not subject.concept.entry.target)
                if claim and not word.child("xcomp") and not scope_of(word, [word], sentence, self._grammar).negated:
                    return True
        return False

    def _remember(self, reading: Reading) -> None:
        words = reading.sentence.words
        self._previous = reading.events
        self._mentioned = words
        subjects = [self._referent(word) for word in words if word.dep.startswith("nsubj") and word.pos != "PRON"]
        if subjects:
            self._topic = next((subject for subject in subjects if subject.concept), None)
