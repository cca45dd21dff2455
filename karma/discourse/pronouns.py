"""What "it", "they", "the patient" and a bare "Kenya's" stand for."""

from dataclasses import replace
from itertools import islice

from karma.discourse.actors import owner
from karma.knowledge.frames import Concept
from karma.knowledge.grammar import Grammar
from karma.language.event import Event
from karma.language.syntax import Syntax
from karma.language.words import VERBAL, Referent, Sentence, Word

ASIDE = 10  # Words. So short a remark on something else does not change the subject.


class Pronouns:
    def __init__(self, grammar: Grammar, syntax: Syntax) -> None:
        self._grammar, self._syntax = grammar, syntax
        self._topic: Referent | None = None  # The last sentence's subject.
        self._thing: Concept | None = None  # The last theme that was not a country.
        self._object: Referent | None = None  # What the last sentence meant by "it" as an object.
        self._words: list[Word] = []

    def bind(self, event: Event, last: Event | None) -> None:
        """`last` is the latest event that was about something economic."""
        if event.themes and (meant := _meant_subject(event)):
            event.themes = [self._named(meant)]
        for referent in filter(None, (*event.themes, event.agent)):
            if referent.word and not referent.concept and self._points_back(referent.word):
                found = self._antecedent(referent.word, event.sentence)
                referent.concept, referent.actor = (found.concept, found.actor) if found else (None, None)
        if last:
            for theme in event.themes:
                self._continue(theme, event, last)
        self._thing = next((t.concept for t in event.themes if t.concept and not t.is_actor), self._thing)
        theme = event.themes[0] if event.themes else Referent(None)
        if not event.themes and self._topic and event.anchor.pos in VERBAL and not event.anchor.head:
            actor = owner(event.anchor) or self._topic.actor
            event.themes = [replace(self._topic, actor=actor)]  # "Pulled out by Germany."
        elif event.agent and theme.word and theme.word.lower == "it" and not (theme.concept or event.path):
            event.themes, event.agent = [event.agent], None  # "Kenya is losing it."

    def _continue(self, theme: Referent, event: Event, last: Event) -> None:
        """Let a country, or a pronoun that seemed to mean one, stand for what was last spoken of."""
        told, word = last.themes[0].concept if last.themes else last.concept, theme.word
        if not told or not word:
            return
        of_plan = told.is_a("plan") and not event.landmark
        if word.child("poss") and word.pos == "ADJ" and event.agent:
            theme.concept, theme.actor = told, None  # "Chile ditched its own."
        elif self._points_back(word):
            if of_plan and (theme.is_actor or not theme.concept):  # "Peru began a reform. It was ditched."
                theme.concept, theme.actor = told, last.actor
        elif _lacks_noun(word):
            theme.concept = self._thing or told
        elif of_plan and theme.is_actor and event.domain == "motion" and last.sentence is event.sentence:
            theme.concept = told  # "Peru ditched its reform, but Chile is pressing on."

    def leave(self, sentence: Sentence, events: list[Event]) -> None:
        self._words = sentence.words
        objects = (t for event in events for t in event.themes if t.word and t.word.dep == "dobj")
        self._object = next((t for t in objects if t.concept and t.word and t.word.lower == "it"), None)
        if subjects := self._subjects(sentence.words):
            implied = {theme.word: theme.concept for event in events for theme in event.themes}
            for subject in subjects:  # A recovery is no concept, but it has taken its theme's.
                subject.concept = subject.concept or implied.get(subject.word)
            is_aside = len(sentence.words) <= ASIDE and all(s.word and s.word.pos == "NOUN" for s in subjects)
            self._topic = next((s for s in subjects if s.concept), self._topic if is_aside else None)

    def _points_back(self, word: Word) -> bool:
        return self._grammar.points_back(word.lower, word.lemma)

    def _antecedent(self, pronoun: Word, sentence: Sentence) -> Referent | None:
        """A subject continues the last subject; an object takes the last thing that agrees with it."""
        before = sentence.words[: pronoun.i]
        if pronoun.dep != "dobj":
            subjects = self._subjects([w for w in before if not (pronoun.lower == "it" and w.tag == "NNS")])
            return next(
                (subject for subject in reversed(subjects) if subject.concept),
                None if subjects else self._topic,
            )
        plural = pronoun.lower.startswith("the")
        own_subject = self._syntax.subject_of(pronoun)
        for word in reversed([*self._words, *before]):
            agrees = (
                (word.pos == "NOUN" or word.concept is not None)
                and word.tag.endswith("S") == plural
                and word is not own_subject
            )
            if agrees and (word.dep in ("dobj", "nsubj") or (plural and word.concept)):
                return self._named(word)
        return self._object if pronoun.lower == "it" else None

    def _subjects(self, words: list[Word]) -> list[Referent]:
        """Leaving out speakers, whom "it" seldom means."""
        return [
            self._named(word)
            for word in words
            if word.dep.startswith("nsubj") and word.pos != "PRON" and not self._points_back(word)
            if word.concept or not (word.head and word.head.lemma in self._grammar.reporting)
        ]

    def _named(self, word: Word) -> Referent:
        return Referent(word, self._syntax.referent(word).concept, owner(word))


def _lacks_noun(word: Word) -> bool:
    """As "Chile's", "the Chilean one" and "those of Chile" do."""
    if word.actor:
        return word.child("case") is not None and word.dep != "poss"
    return (word.lemma == "one" or word.tag == "DT") and owner(word) is not None


def _meant_subject(event: Event) -> Word | None:
    """The country that an event is said of, where the parser hangs it from another word."""
    anchor, theme = event.anchor, event.themes[0].word
    for state in (anchor, *islice(anchor.ancestors(), 2)):
        name = state.child("compound")
        if name and name.actor and state.pos in ("ADJ", "ADV") and state.child("prep"):
            return name  # "a Chile deep in recession"
    if theme and anchor.dep == "relcl" and theme.dep in ("appos", "conj") and (first := theme.head):
        between = event.sentence.words[first.i : theme.i]
        if any(word.dep == "neg" for word in between):
            return first  # "It is Peru, not Chile, that fell."
    return None
