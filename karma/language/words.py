"""Parsed text as plain objects: quicker to walk than spaCy's, and open to repair."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from karma.analysis import Span
from karma.knowledge.actors import ActorName
from karma.knowledge.frames import Concept
from karma.knowledge.grammar import Cue

NOMINAL = frozenset({"NOUN", "PROPN", "PRON", "NUM"})
VERBAL = frozenset({"VERB", "AUX"})


class Period(NamedTuple):
    """A month, quarter or season."""

    first: int
    last: int
    year: int | None


@dataclass(slots=True, eq=False)
class Word:
    """One word. A hyphenated compound is one word, of several tokens."""

    i: int
    text: str
    lower: str
    lemma: str
    pos: str
    tag: str
    dep: str
    start: int
    end: int
    tokens: range
    quoted: bool = False
    head: "Word | None" = field(default=None, repr=False)
    children: "list[Word]" = field(default_factory=list, repr=False)
    # What the word was found to name or to do.
    concept: Concept | None = None
    actor: ActorName | None = None
    excepted: str | None = None  # The code of an economy that is named only to be left out.
    term: "Word | None" = field(default=None, repr=False)  # The head of the fixed term that it is inside.
    cues: "tuple[tuple[Word, Cue], ...]" = field(default=(), repr=False)  # Modifiers that hang from it.
    governs: Cue | None = None
    year: int | None = None
    period: Period | None = None

    @property
    def is_negated(self) -> bool:
        return any(cue.negates for _, cue in self.cues)

    def helpers(self) -> list["Word"]:
        """A verb's auxiliaries, in order."""
        return [child for child in self.children if child.dep in ("aux", "auxpass")]

    def child(self, *deps: str) -> "Word | None":
        for child in self.children:
            if child.dep in deps:
                return child
        return None

    def ancestors(self) -> "Iterator[Word]":
        word = self.head
        while word:
            yield word
            word = word.head

    def descendants(self) -> "list[Word]":
        """Nearest first."""
        found = list(self.children)
        for word in found:
            found += word.children
        return found

    def attach(self, head: "Word | None", dep: str) -> None:
        if self.head:
            self.head.children.remove(self)
        self.head, self.dep = head, dep
        if head:
            head.children.append(self)
            head.children.sort(key=lambda word: word.i)


@dataclass(slots=True, eq=False)
class Sentence:
    words: list[Word]
    tokens: list[str]
    paragraph: int
    headline: bool
    recased: bool = False  # It was in capitals or title case, so case says nothing about names.
    pair: list[Word] = field(
        default_factory=list
    )  # The two economies that "the former" and "the latter" mean.

    @property
    def span(self) -> Span:
        return self.words[0].start, self.words[-1].end

    @property
    def is_economic(self) -> bool:
        """Whether it names something that can only be economic."""
        return any(w.concept and w.concept.entry.target and not w.concept.entry.concrete for w in self.words)


@dataclass(slots=True)
class Referent:
    """What fills a role. An implied one has no word."""

    word: Word | None
    concept: Concept | None = None
    actor: str | None = None

    @property
    def is_actor(self) -> bool:
        """Whether it is a country, or acts for one."""
        return self.concept is not None and (self.concept.is_a("nation") or self.concept.is_a("government"))


def root_of(words: list[Word]) -> Word:
    """The word that a phrase hangs by."""
    return next(word for word in reversed(words) if word.head not in words)
