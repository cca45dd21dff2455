"""Finding lexical units in a sentence."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from karma.knowledge.grammar import Grammar, WordClass
from karma.knowledge.sources import Unit
from karma.language.idioms import spread
from karma.language.words import NOMINAL, Sentence, Word, root_of

WORD_CLASSES: dict[str, WordClass] = {
    "VERB": "verb", "AUX": "verb", "NOUN": "noun", "PROPN": "noun", "ADJ": "adjective", "ADV": "adverb",
}  # fmt: skip
# The parser often mistakes one class for another; these are tried next, in order.
NEXT_BEST: dict[WordClass | None, tuple[WordClass, ...]] = {
    "verb": ("verb", "adjective", "noun"),
    "noun": ("noun", "verb", "adjective"),
    "adjective": ("adjective", "verb", "noun", "adverb"),
    "adverb": ("adverb", "adjective"),
    None: ("adverb", "adjective"),
}
PARTICIPLES = ("ed", "ing")


class Match(NamedTuple):
    unit: Unit
    words: list[Word]
    image: Word
    anchor: Word  # The word by which the unit hangs in the sentence.


class Lexicon:
    def __init__(self, units: Iterable[Unit], grammar: Grammar) -> None:
        self._particles = grammar.particles
        self._again = {word for cue in grammar.modifiers if cue.again for word in cue.words}
        self._paths = {words.split()[0] for words, path in grammar.paths.items() if path != "within"}
        self.units = list({(unit.words, unit.word_class): unit for unit in units}.values())
        self._by_image: dict[str, list[Unit]] = {}
        for unit in self.units:
            self._by_image.setdefault(unit.words[unit.image], []).append(unit)
        self._verbs = {unit.words[0] for unit in self.units if unit.word_class == "verb" and not unit.image}

    def verb_of(self, word: Word) -> str | None:
        """The listed verb of which this could be a form, whatever the parser took it for."""
        return next((stem for stem in _stems(word.lower) if stem in self._verbs), None)

    def of_any_class(self, word: Word) -> Unit | None:
        """The same word listed as another part of speech, or with a particle: "hare along" for "hare"."""
        units = [
            unit
            for key in filter(None, (word.lemma, self.verb_of(word)))
            for unit in self._by_image.get(key, ())
            if unit.domain and unit.sense.xschema and self._particles.issuperset(set(unit.words) - {key})
        ]
        units = [unit for unit in units if len(unit.words) == 1 or word.pos == "VERB"]
        return min(units, key=lambda unit: len(unit.words), default=None)

    def find(self, sentence: Sentence) -> list[Match]:
        """Longer units take their words first. Two may share a preposition."""
        present = {form for word in sentence.words for form in (word.lower, word.lemma)}
        matches = [match for word in sentence.words if (match := self._best(word, sentence, present))]
        matches.sort(key=lambda match: (-len(match.words), match.words[-1].i - match.words[0].i))
        taken: set[Word] = set()
        kept = []
        for match in matches:
            if taken.isdisjoint(match.words):
                taken.update(word for word in match.words if word.dep != "prep" or word is match.image)
                kept.append(match)
        return sorted(kept, key=lambda match: match.image.i)

    def _best(self, word: Word, sentence: Sentence, present: set[str]) -> Match | None:
        """The longest unit with this word as its image; then the likeliest class, then the nearest form."""
        best, best_rank = None, (0, 0, 0)
        for order, key in enumerate(self._keys(word)):
            for unit in self._by_image[key]:
                if not present.issuperset(unit.others):
                    continue
                fit = _class_fit(word, unit, sentence)
                rank = (len(unit.words), fit, -order)
                if rank <= best_rank or (len(unit.words) == 1 and not (fit and _may_stand_alone(word, unit))):
                    continue
                words = spread(unit, word, sentence.words)
                if words and not self._returns(words, sentence):
                    best, best_rank = Match(unit, words, word, _anchor(unit, words, word)), rank
        return best

    def _keys(self, word: Word) -> list[str]:
        if word.pos == "PROPN" and word.i and word.text.istitle() and not word.concept:
            return []  # "in March", "Mr Bull"
        keys = [word.lower] if word.lemma == word.lower else [word.lower, word.lemma]
        if word.lower.endswith(PARTICIPLES) and word.pos in ("ADJ", "NOUN", "VERB"):
            keys += filter(None, [self.verb_of(word)])
        listed = [key for key in keys if key in self._by_image]
        if not listed and len(word.tokens) > 1 and not word.concept:
            last = word.lemma.rpartition("-")[2]  # "export-driven", "fast-growing"
            return [last] if last in self._by_image else []
        return listed

    def _returns(self, words: list[Word], sentence: Sentence) -> bool:
        """To "fall back into" is to fall in again, not to fall back."""
        following = sentence.words[words[-1].i + 1 : words[-1].i + 2]
        return words[-1].lower in self._again and any(word.lower in self._paths for word in following)


def _stems(form: str) -> Iterator[str]:
    yield form
    for ending in ("s", "es", "d", "ed", "ing"):
        if form.endswith(ending) and len(stem := form.removesuffix(ending)) > 1:
            yield stem
            if len(ending) > 1:
                yield stem + "e"
                yield stem[:-1] if stem[-1] == stem[-2] else stem.removesuffix("i") + "y"


def _class_fit(word: Word, unit: Unit, sentence: Sentence) -> int:
    """Zero if the word cannot be of the unit's class, and higher the likelier it is."""
    classes = NEXT_BEST[WORD_CLASSES.get(word.pos)]
    if unit.word_class not in classes:
        return 0
    if word.lower.endswith(PARTICIPLES):
        mistakable = unit.word_class == "verb" or word.lower in unit.words
    else:
        doubtful = sentence.headline or word.pos not in NOMINAL or word.head is None
        mistakable = doubtful and (unit.domain is not None or word.pos != "VERB")
    place = classes.index(unit.word_class)
    return len(NEXT_BEST) - place if place == 0 or mistakable else 0


def _may_stand_alone(word: Word, unit: Unit) -> bool:
    in_term = word.term is not None and (word.term.actor is not None or unit.domain is None)
    if word.actor or in_term or word.dep in ("prt", "aux", "auxpass"):
        return False
    if word.pos == "ADP":  # "prices are up"
        after_copula = word.head is not None and word.head.lemma == "be" and not word.child("pobj")
        return word.dep in ("advmod", "acomp") or after_copula
    return not (word.concept and unit.word_class != "noun" and word.pos in NOMINAL)


def _anchor(unit: Unit, words: list[Word], image: Word) -> Word:
    if unit.word_class == "verb":
        return words[0]
    is_head = unit.word_class == "noun" and image.pos in NOMINAL and image.dep != "compound"
    return image if is_head else root_of(words)
