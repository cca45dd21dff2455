"""The misfortunes and blessings that a sentence names: "empty", "wages are down", "ended the shortages"."""

from collections.abc import Iterator
from typing import NamedTuple

from karma.knowledge import Knowledge
from karma.knowledge.evaluative import Role
from karma.language.phrases import Phrases
from karma.language.scope import scope_of
from karma.language.syntax import PREMODIFIERS
from karma.language.words import VERBAL, Sentence, Word, root_of

# Whether more of it is welcome, and whether it is news even with no word of rising or falling.
KINDS: dict[Role, tuple[int, bool]] = {
    "goods": (1, False),
    "ills": (-1, False),
    "blessings": (1, True),
    "misfortunes": (-1, True),
}
LONGEST_PREDICATE = 8


class Fact(NamedTuple):
    word: Word
    tone: int  # -1 or 1; 0 for what is only wished or supposed.
    words: list[Word]  # With the one that says which way it goes.


class Fortunes:
    def __init__(self, knowledge: Knowledge) -> None:
        self._grammar, self._words = knowledge.grammar, knowledge.evaluative.words
        kinds = {phrase: kind for role, kind in KINDS.items() for phrase in self._words[role]}
        self._listed = Phrases(sorted(kinds.items()))
        self._ways = dict.fromkeys(self._words["more"], 1) | dict.fromkeys(self._words["less"], -1)
        self._undoing = self._words["reversing"] | self._words["remedying"]

    def of(self, sentence: Sentence) -> list[Fact]:
        facts = list(self._facts(sentence))
        # In "the deficit has shrunk", shrinking is no misfortune of its own.
        directions = {word for fact in facts for word in fact.words if word is not fact.word}
        return [fact for fact in facts if fact.word not in directions]

    def _facts(self, sentence: Sentence) -> Iterator[Fact]:
        words = sentence.words
        found = self._listed.among(words)
        for start, stop, (welcome, stands_alone) in found:
            own = words[start:stop]
            word = root_of(own)
            if not stands_alone and word.pos == "VERB":
                continue
            is_thing = word.pos in ("NOUN", "PROPN") or word.dep in ("compound", "dobj", "nsubj")
            turn, way = self._direction(word, own, sentence) if is_thing else (None, 1)
            if not (turn or stands_alone):
                continue
            told = [*own, turn] if turn else own
            scope = scope_of(turn or word, told, sentence, self._grammar)
            comparative = turn is not None and turn.tag in ("JJR", "RBR")  # "has never been higher"
            denied = scope.negated and len(own) == 1 and not comparative and not (turn and turn.pos == "ADP")
            over = not turn and scope.aspect in ("terminative", "averted")
            tone = 1 if turn and turn.lemma in self._words["remedying"] else welcome * way
            real = scope.modality in ("actual", "forecast") or len(own) > 1
            yield Fact(word, real * (-tone if denied or over else tone), told)

    def _direction(self, noun: Word, own: list[Word], sentence: Sentence) -> tuple[Word | None, int]:
        """The word that says whether there is more or less of it, and which."""
        while noun.head and noun.dep in PREMODIFIERS and not self._way(noun.head):
            noun = noun.head
        for verb in _governors(noun):
            if verb.lemma in self._undoing and verb not in own:
                return verb, -1
        modifiers = [word for word in reversed(noun.children) if word.i < noun.i]
        after = _predicate(max(noun, own[-1], key=lambda word: word.i), noun, sentence)
        for word in (*modifiers, *after, *_governors(noun)):
            if word not in own and self._way(word):
                if word.head and word.dep in PREMODIFIERS and word.head is not noun and self._way(word.head):
                    word = word.head  # "a record low"
                return word, self._way(word)
        return None, 1

    def _way(self, word: Word) -> int:
        if word.child("pobj") or (word.lemma == "go" and word.child("prep", "prt", "advmod")):
            return 0  # "over a year", "gone up"
        return self._ways.get(word.lower) or self._ways.get(word.lemma, 0)


def _governors(noun: Word) -> list[Word]:
    """What acts on it or measures it: "cut" poverty, "without" a slump, a "fall" in pay, "out" of debt."""
    while noun.head and noun.dep == "conj" and noun.head.pos not in VERBAL:
        noun = noun.head
    head = noun.head
    if not head or noun.dep not in ("dobj", "nsubjpass", "pobj", "compound"):
        return []
    above = head.head if noun.dep == "pobj" else None
    if above and (head.lower == "from" or (head.lower in ("of", "in") and above.pos not in VERBAL)):
        return [above, *(_governors(above) if head.lower == "of" else ())]
    return [head]


def _predicate(last: Word, noun: Word, sentence: Sentence) -> Iterator[Word]:
    """The words after a noun that may still be said of it. Word order survives a wrong parse."""
    for word in sentence.words[last.i + 1 : last.i + 1 + LONGEST_PREDICATE]:
        if word.pos in ("CCONJ", "SCONJ") or word.text in ",;:." or word.dep.startswith("nsubj"):
            return
        finite = word.tag in ("VBD", "VBZ", "VBP")
        if finite and noun.dep in ("pobj", "dobj") and word.head is not noun:
            return
        thing = word.child("dobj")
        if thing and thing.concept and word.pos == "VERB":
            return  # "The slump cut output" tells of output.
        if not (word.dep == "amod" and word.head and word.head.concept):
            yield word
