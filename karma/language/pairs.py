"""One of two economies that were just named: "the former", "the second", "its neighbour"."""

from karma.knowledge.grammar import Grammar
from karma.language.syntax import SUBJECTS
from karma.language.words import Sentence, Word


class Pairs:
    def __init__(self, grammar: Grammar) -> None:
        self._places = dict.fromkeys(grammar.former, 0) | dict.fromkeys(grammar.latter, 1)
        self._ordinals = grammar.ordinals
        self._others = grammar.others

    def mark(self, sentence: Sentence, previous: Sentence | None) -> None:
        """A pair stays in mind for as long as the story speaks of either, and of no third."""
        pair = previous.pair if previous else []
        named: list[Word] = []
        for word in sentence.words:
            if word.lower in self._places or word.lower in self._ordinals or word.lemma in self._others:
                before = named or [name for name in (previous.words if previous else ()) if name.actor]
                if name := self._meant(word, _pair_among(named) or pair, before[-1:]):
                    word.actor, word.concept, word.pos = name.actor, name.concept, "PRON"
            if word.actor and word.actor.certain:
                named.append(word)
        pair = _pair_among(named) or (pair if named and _codes(named) <= _codes(pair) else [])
        has_rival = bool(pair) and any(map(_is_pair_of_things, sentence.words[named[-1].i + 1 :]))
        sentence.pair = [] if has_rival else pair

    def _meant(self, word: Word, pair: list[Word], last: list[Word]) -> Word | None:
        if not pair or word.dep in ("amod", "compound") or word.child("prep", "appos", "relcl"):
            return None
        if word.lower in self._places:
            return pair[self._places[word.lower]]
        if word.dep not in SUBJECTS or pair[1].dep != "conj":
            return None  # The other words mean an economy only after "Peru and Chile".
        if word.lower in self._ordinals:
            return pair[self._ordinals[word.lower]]
        rest = [name for name in pair if _codes([name]) != _codes(last)]
        return rest[0] if len(rest) == 1 and word.child("poss") else None


def _is_pair_of_things(word: Word) -> bool:
    """As "inflation and growth" and "two rounds" are."""
    return word.pos == "NOUN" and (word.dep == "conj" or any(child.lower == "two" for child in word.children))


def _pair_among(named: list[Word]) -> list[Word]:
    names = [word for word in named if word.pos == "PROPN"][-2:]
    return names if len(_codes(names)) == 2 else []


def _codes(words: list[Word]) -> set[str]:
    return {word.actor.code for word in words if word.actor}
