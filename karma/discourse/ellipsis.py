"""Clauses that only echo the event before them: "but Canada has not", "Sweden did the opposite"."""

from dataclasses import replace
from typing import NamedTuple

from karma.discourse.actors import owner
from karma.knowledge import Knowledge
from karma.language.event import Event
from karma.language.events import aspect_of
from karma.language.phrases import Phrases
from karma.language.scope import Scope, scope_of
from karma.language.syntax import Syntax
from karma.language.words import VERBAL, Referent, Sentence, Word, root_of

# What an auxiliary may have after it and still lack a predicate.
NO_PREDICATE = frozenset({"nsubj", "punct", "cc", "mark", "neg", "npadvmod", "advcl", "conj", "aux", "dep"})
REVERSED = {"up": "drop", "down": "rise"}
NEAR_WORDS = 8


class Echo(NamedTuple):
    word: Word
    subject: Word | None
    contrary: bool = False
    is_fragment: bool = False  # It has no verb, so it keeps the time and modality of what it repeats.


class Ellipsis:
    def __init__(self, knowledge: Knowledge, syntax: Syntax) -> None:
        self._grammar, self._schemas, self._syntax = knowledge.grammar, knowledge.schemas, syntax
        self._echoes = Phrases((words, contrary) for words, contrary in knowledge.grammar.echoes.items())

    def find(self, sentence: Sentence, events: list[Event]) -> list[Echo]:
        words = sentence.words
        if len(words) <= NEAR_WORDS and (fragment := self._fragment(words)):
            return [fragment]
        said = {event.anchor for event in events if event.xschema and event.concept and not event.unlisted}
        found = []
        for start, end, contrary in self._echoes.among(words):
            root = root_of(words[start:end])
            if root.dep == "amod" and root.head and root.head.dep == "attr" and not root.head.concept:
                root = root.head  # "It is the same story in Chile."
            names = [word for word in words if word.actor and abs(word.i - root.i) <= NEAR_WORDS]
            subject = root.child("nsubj")
            stands_in = names or root.i < NEAR_WORDS or (subject and subject.lower in self._grammar.pronouns)
            if stands_in and root not in said and root.dep not in ("amod", "compound"):
                found.append(
                    Echo(root, min(names, key=lambda name: abs(name.i - root.i), default=None), contrary)
                )
        for word in words:
            place = word.child("pobj") if word.lower == "in" and word.is_negated else None
            if place and place.actor:
                found.append(Echo(word, place))  # "But not in Chile."
        return found or [
            Echo(word, self._subject(word, words))
            for word in words
            if word not in said and self._is_bare(word, words)
        ]

    def _fragment(self, words: list[Word]) -> Echo | None:
        """A name and no verb: "Not so in Chile", "The Netherlands, too"."""
        names = [word for word in words if word.actor]
        if len(names) != 1 or words[-1].text == "?":
            return None
        rest = [w for w in words if not (w.actor or w.term or w.pos == "PUNCT" or w.lower in ("in", "the"))]
        contrary = self._grammar.fragments.get(" ".join(word.lower for word in rest))
        return None if contrary is None else Echo(rest[0], names[0], contrary, is_fragment=True)

    def _scope(self, echo: Echo, last: Event, sentence: Sentence) -> Scope:
        word = echo.word
        if echo.is_fragment:
            return replace(last.scope)
        scope = scope_of(word, [word], sentence, self._grammar)
        scope.negated |= (
            word.pos in VERBAL and word.i > 0 and sentence.words[word.i - 1].lower in ("neither", "nor")
        )
        stresses = echo.contrary and not echo.subject  # "It has not. Quite the reverse."
        if last.scope.negated and not (stresses or word.pos == "ADP" or self._is_bare(word, sentence.words)):
            scope.negated ^= True  # "The same" is the same denial; an auxiliary carries its own.
        return scope

    def repeat(self, echo: Echo, last: Event, sentence: Sentence) -> Event:
        word, subject, scope = echo.word, echo.subject, self._scope(echo, last, sentence)
        actor = (owner(subject) if subject else None) or last.actor
        event = Event(
            sentence=sentence,
            word=word,
            anchor=word,
            expression=(word.start, word.end),
            scope=scope,
            construction="ellipsis",
            xschema=last.xschema,
            parameters=last.parameters,
            path=last.path,
            themes=[Referent(subject, theme.concept, actor) for theme in last.themes]
            or [Referent(subject, None, actor)],
            landmark=replace(last.landmark) if last.landmark else None,
        )
        if subject and not subject.actor and (named := self._syntax.referent(subject)).concept:
            event.themes = [named]
        direction = self._schemas[str(last.xschema)].direction
        if scope.aspect == "continuative" and last.landmark:
            event.xschema, event.path = "stay", "within"  # "It is still there."
        elif echo.contrary and direction and not (last.landmark or scope.negated or echo.is_fragment):
            event.xschema = REVERSED[direction]
        else:
            scope.negated ^= echo.contrary
        event.aspect = aspect_of(event)
        return event

    def _is_bare(self, word: Word, words: list[Word]) -> bool:
        """An auxiliary with no predicate, or a sentence as bare as "Not yet."."""
        small = self._grammar.elliptical
        if word.head is None and word.lower in small:
            return all(other.lower in small or other.pos == "PUNCT" for other in words)
        if word.lemma not in self._grammar.auxiliaries or word.dep in ("aux", "auxpass", "relcl"):
            return False
        subject = self._subject(word, words)
        if subject and subject.lower in self._grammar.definite:
            return False  # "That was last year."
        rest = [child for child in word.children if child is not subject and child.lower not in small]
        return subject is not None and all(
            child.dep in NO_PREDICATE or (child.i < word.i and child.dep in ("prep", "advmod"))
            for child in rest
        )

    def _subject(self, verb: Word, words: list[Word]) -> Word | None:
        """After "so" or "neither" the subject follows, and the parser takes it for an object."""
        inverted = verb.i > 0 and words[verb.i - 1].lower in self._grammar.elliptical
        after = next((word for word in verb.children if word.i > verb.i and word.actor), None)
        return after if inverted and after else verb.child("nsubj")
