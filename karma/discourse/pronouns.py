"""What "it", "they", "the patient" and a bare "Kenya's" stand for."""

from karma.discourse.actors import owner
from karma.knowledge.grammar import Grammar
from karma.language.event import Event
from karma.language.syntax import Syntax
from karma.language.words import VERBAL, Referent, Sentence, Word


class Pronouns:
    def __init__(self, grammar: Grammar, syntax: Syntax) -> None:
        self._grammar, self._syntax = grammar, syntax
        self._topic: Referent | None = None  # The last sentence's subject.
        self._words: list[Word] = []

    def bind(self, event: Event, last: Event | None) -> None:
        """`last` is the latest event that was about something economic."""
        spoken_of = Referent(None, last.themes[0].concept, last.actor) if last and last.themes else None
        plan = spoken_of if spoken_of and spoken_of.concept and spoken_of.concept.is_a("plan") else None
        for referent in filter(None, (*event.themes, event.agent)):
            word, is_theme = referent.word, referent is not event.agent
            if word and not referent.concept and self._points_back(word):
                found = self._antecedent(word, event.sentence)
                # A plan is what gets finished or ditched, though its country was the subject.
                if plan and is_theme and not event.landmark and (not found or found.is_actor or not found.concept):
                    found = plan
                referent.concept, referent.actor = (found.concept, found.actor) if found else (None, None)
            elif word and spoken_of and is_theme and word.actor and word.child("case") and word.dep != "poss":
                referent.concept = spoken_of.concept  # "Peru's economy is up, and Chile's is down."
            elif plan and last and is_theme and referent.is_actor and event.domain == "motion" and not event.landmark:
                if last.sentence is event.sentence:  # "Peru ditched its reform, but Chile is pressing on."
                    referent.concept = plan.concept
        if not event.themes and event.anchor.pos in VERBAL and not event.anchor.head and self._topic:
            event.themes = [Referent(None, self._topic.concept, self._topic.actor)]  # "Pulled out by Germany."
        theme = event.themes[0] if event.themes else None
        if event.agent and theme and theme.word and theme.word.lower == "it" and not (theme.concept or event.path):
            event.themes, event.agent = [event.agent], None  # "Kenya is losing it."

    def leave(self, sentence: Sentence) -> None:
        self._words = sentence.words
        if subjects := self._subjects(sentence.words):
            self._topic = next((subject for subject in subjects if subject.concept), None)

    def _points_back(self, word: Word) -> bool:
        return word.lower in self._grammar.pronouns or word.lemma in self._grammar.anaphors

    def _antecedent(self, pronoun: Word, sentence: Sentence) -> Referent | None:
        """A subject continues the last subject; an object takes the last thing that agrees with it."""
        before = sentence.words[: pronoun.i]
        if pronoun.dep != "dobj":
            subjects = self._subjects(before)
            return next((subject for subject in reversed(subjects) if subject.concept), None if subjects else self._topic)
        plural = pronoun.lower.startswith("the")
        own_subject = self._syntax.subject_of(pronoun)
        for word in reversed([*self._words, *before]):
            agrees = word.pos == "NOUN" and word.tag.endswith("S") == plural and word is not own_subject
            if agrees and (word.dep in ("dobj", "nsubj") or (plural and word.concept)):
                return self._named(word)
        return None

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
