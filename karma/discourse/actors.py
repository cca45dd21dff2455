"""Whose economy each event is about."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise

from karma.analysis import UNKNOWN_ACTOR
from karma.language.event import Event
from karma.language.syntax import Syntax, conjuncts
from karma.language.words import VERBAL, Sentence, Word

# How strongly each way of naming an economy suggests that the story is about it.
SALIENCE = {
    "names": 1,
    "adjectives": 1,
    "institutions": 1,
    "banks": 1,
    "leaders": 0.8,
    "capital": 0.6,
    "places": 0.5,
    "currencies": 0.4,
    "shared": 1,
    "hints": 0.01,
}
OPENING_BONUS = 2.5
OWNER_BONUS = 1.4
MEMORY = 1  # Sentences for which another economy stays the subject without being named again.
FARTHEST = 7
WORLD = "WLD"
BACKDROP = 0.55  # "Global" and "world" more often set the scene than name the subject.
OWNING = frozenset({"poss", "amod", "compound", "nmod"})
LOCATING = frozenset({"in", "of", "across", "throughout", "within", "for"})


def main_actor(sentences: list[Sentence]) -> str:
    """The economy named most, with earlier names counting for more."""
    scores: dict[str, float] = defaultdict(float)
    opened = False
    for n, sentence in enumerate(sentences):
        for word in sentence.words:
            if word.actor:
                salience = SALIENCE[word.actor.naming] * (BACKDROP if word.actor.code == WORLD else 1)
                salience *= OWNER_BONUS if _owns_concept(word) else 1
                if not opened and n < 2 and salience > 0.5:
                    salience, opened = salience * OPENING_BONUS, True
                scores[word.actor.code] += salience / (1 + n) ** 0.5
    return max(scores, key=scores.__getitem__, default=UNKNOWN_ACTOR)


def _owns_concept(name: Word) -> bool:
    return name.dep in OWNING and name.head is not None and name.head.concept is not None


class Attribution:
    """Follows a story sentence by sentence, remembering the economy last spoken of."""

    def __init__(self, main: str, syntax: Syntax) -> None:
        self._main = self._recent = main
        self._paragraph = self._unnamed = 0
        self._syntax = syntax

    def enter(self, sentence: Sentence) -> None:
        self._unnamed += 1
        if sentence.paragraph != self._paragraph or self._unnamed > MEMORY:
            self._paragraph, self._recent = sentence.paragraph, self._main
        for word in sentence.words:
            if word.actor and word.actor == (self._main, "shared"):
                word.actor = word.actor._replace(naming="names")

    def assign(self, event: Event) -> None:
        for referent in (*event.themes, event.agent, event.landmark):
            if referent and referent.word and not referent.actor:
                referent.actor = owner(referent.word)
        named = next(filter(None, self._candidates(event)), None)
        event.also = [
            code
            for word in filter(None, (event.anchor, *(t.word for t in event.themes[:1])))
            for code in _co_owners(word)
            if code != named
        ]
        event.actor_named = named is not None
        event.actor = named or self._recent
        owned = any(theme.actor for theme in event.themes) or (
            event.agent is not None and event.agent.is_actor
        )
        if named and named != WORLD and owned and event.concept and not event.concept.is_a("currency"):
            self._recent, self._unnamed = named, 0

    def of(self, word: Word, sentence: Sentence) -> str:
        """The economy that a phrase outside any event is about."""
        return owner(word) or self._around(word, sentence) or self._recent

    def _candidates(self, event: Event) -> Iterator[str | None]:
        policy = event.concept is not None and event.concept.entry.target in ("policy", "trade")
        if policy and event.agent and event.agent.is_actor:
            yield event.agent.actor  # "The US taxes Chinese imports" is US policy.
        yield from (theme.actor for theme in event.themes)
        yield _located_after(event)
        yield owner(event.anchor)
        yield event.landmark.actor if event.landmark else None
        yield self._around(event.anchor, event.sentence)

    def _around(self, anchor: Word, sentence: Sentence) -> str | None:
        """An economy named in the clauses above the word, else earlier in its sentence, else the main one."""
        for word in (anchor, *anchor.ancestors()):
            subject = word.child("nsubj", "nsubjpass") if word.pos in VERBAL else None
            found = (
                _located(word)
                or (owner(subject) if subject else None)
                or (owner(word) if word.concept or word.actor else None)
            )
            if found and found != WORLD:
                return found
        named = [word for word in sentence.words if word.actor and SALIENCE[word.actor.naming] >= 1]
        codes = [
            word.actor.code for word in named if word.actor and word.i < anchor.i and word.actor.code != WORLD
        ]
        return None if not codes or (self._main in codes and self._recent == self._main) else codes[-1]


def owner(noun: Word) -> str | None:
    """The economy that a noun phrase names or belongs to."""
    if noun.actor:
        return noun.actor.code if noun.actor.certain else None
    if (name := noun.child("appos")) and name.actor and name.actor.naming == "names":
        return name.actor.code
    for child in noun.children:
        is_sum = child.actor is not None and child.actor.naming == "currencies"  # "a 70 billion euro package"
        if child.dep in OWNING and not is_sum and (found := owner(child)):
            return found
    return _located(noun)


def _located_after(event: Event) -> str | None:
    """China in "and 2% in China": the country that follows before any new verb, clause or figure."""
    following = event.sentence.words[event.word.i : event.word.i + FARTHEST]
    for before, word in pairwise(following):
        if word.pos in VERBAL or word.pos in ("CCONJ", "SCONJ", "PUNCT"):
            break
        if before.lower == "in" and word.actor and word.actor.naming == "names" and word.dep == "pobj":
            return word.actor.code
    return None


def _co_owners(word: Word) -> list[str]:
    """Italy in "growth in Spain and Italy"."""
    places = (
        child.child("pobj") for child in word.children if child.dep == "prep" and child.lower in LOCATING
    )
    return [
        name.actor.code
        for place in places
        if place
        for name in conjuncts(place)[1:]
        if name.actor and name.actor.certain
    ]


def _located(word: Word) -> str | None:
    for preposition in word.children:
        if preposition.dep == "prep" and preposition.lower in LOCATING:
            place = preposition.child("pobj")
            if place and (found := owner(place)):
                return found
    return None
