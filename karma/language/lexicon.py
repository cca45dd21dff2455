"""Finding lexical units in a sentence."""

from collections.abc import Iterable
from typing import NamedTuple

from karma.knowledge.grammar import Grammar, WordClass
from karma.knowledge.sources import Unit
from karma.language.words import NOMINAL, Sentence, Word, root_of

WORD_CLASSES: dict[str, WordClass] = {
    "VERB": "verb", "AUX": "verb", "NOUN": "noun", "PROPN": "noun", "ADJ": "adjective", "ADV": "adverb",
}  # fmt: skip
# The tagger often mistakes one class for another; these are tried next, in order.
NEXT_BEST: dict[WordClass | None, tuple[WordClass, ...]] = {
    "verb": ("verb", "adjective", "noun"),
    "noun": ("noun", "verb", "adjective"),
    "adjective": ("adjective", "verb", "noun", "adverb"),
    "adverb": ("adverb", "adjective"),
    None: ("adverb", "adjective"),
}
INTERVENING = frozenset({"DET", "ADJ", "ADV", "PRON", "NUM", "PART"})
WIDEST_GAP = 6


class Match(NamedTuple):
    unit: Unit
    words: list[Word]
    image: Word
    anchor: Word  # The word by which the unit hangs in the sentence.


class Lexicon:
    def __init__(self, units: Iterable[Unit], grammar: Grammar) -> None:
        self._again = {word for cue in grammar.modifiers if cue.again for word in cue.words}
        self._paths = {words.split()[0] for words, path in grammar.paths.items() if path != "within"}
        self.units = list({(unit.words, unit.word_class): unit for unit in units}.values())
        self._by_image: dict[str, list[Unit]] = {}
        for unit in self.units:
            self._by_image.setdefault(unit.words[unit.image], []).append(unit)
        self._verbs = {unit.words[0] for unit in self.units if unit.word_class == "verb" and not unit.image}

    def verb_of(self, word: Word) -> str | None:
        """The listed verb of which this could be a form, whatever the parser took it for."""
        form = word.lower
        for ending in ("", "s", "es", "d", "ed", "ing"):
            if form.endswith(ending):
                stem = form.removesuffix(ending)
                spellings = [stem]
                if ending in ("ed", "ing", "es") and len(stem) > 2:
                    spellings += [stem + "e", stem[:-1] * (stem[-1] == stem[-2]), stem[:-1] + "y" * (stem[-1] == "i")]
                for spelling in spellings:
                    if spelling in self._verbs and (spelling != stem[:-1] or stem[-1] == stem[-2]):
                        return spelling
        return None

    def of_any_class(self, word: Word) -> Unit | None:
        """The same word listed as another part of speech, or with a particle: "hare" for "hare along"."""
        keys = filter(None, (word.lemma, self.verb_of(word)))
        units = [unit for key in keys for unit in self._by_image.get(key, ()) if unit.domain and unit.sense.xschema]
        return min(units, key=lambda unit: len(unit.words), default=None)

    def find(self, sentence: Sentence) -> list[Match]:
        """Longer units take their words first."""
        matches = [match for word in sentence.words if (match := self._best(word, sentence))]
        taken: set[Word] = set()
        kept = []
        for match in sorted(matches, key=lambda match: (-len(match.words), match.words[-1].i - match.words[0].i)):
            if taken.isdisjoint(match.words):
                taken.update(word for word in match.words if word.dep != "prep" or word is match.image)
                kept.append(match)
        return sorted(kept, key=lambda match: match.image.i)

    def _returns(self, words: list[Word], sentence: Sentence) -> bool:
        """ "Fall back into" is to fall in again, not to fall back."""
        following = sentence.words[words[-1].i + 1 : words[-1].i + 2]
        return words[-1].lower in self._again and any(word.lower in self._paths for word in following)

    def _best(self, word: Word, sentence: Sentence) -> Match | None:
        if word.pos == "PROPN" and word.i and word.text.istitle() and not word.concept:
            return None  # "in March", "Mr Bull"
        keys = [word.lower] if word.lemma == word.lower else [word.lower, word.lemma]
        if word.pos in ("ADJ", "NOUN", "VERB") and word.lower.endswith(("ed", "ing")) and (verb := self.verb_of(word)):
            keys.append(verb)
        if len(word.tokens) > 1 and not word.concept and not any(key in self._by_image for key in keys):
            keys.append(word.lemma.rpartition("-")[2])  # "export-driven", "fast-growing"
        classes = NEXT_BEST[WORD_CLASSES.get(word.pos)]
        best, best_rank = None, (0, 0, 0)
        for order, key in enumerate(keys):
            for unit in self._by_image.get(key, ()):
                fits = unit.word_class == classes[0] or (unit.word_class in classes and _is_ambiguous(word, unit, sentence))
                if len(unit.words) == 1 and not (fits and _may_stand_alone(word, unit)):
                    continue
                rank = (len(unit.words), -classes.index(unit.word_class) if fits else -9, -order)
                if rank > best_rank and (words := _spread(unit, word, sentence.words)) and not self._returns(words, sentence):
                    anchor = words[0] if unit.word_class == "verb" else _anchor(unit, words, word)
                    best, best_rank = Match(unit, words, word, anchor), rank
        return best


def _is_ambiguous(word: Word, unit: Unit, sentence: Sentence) -> bool:
    """Whether a word taken for one class may be a unit of another."""
    if word.lower.endswith(("ed", "ing")):
        return unit.word_class == "verb" or word.lower in unit.words
    doubtful = sentence.headline or word.pos not in NOMINAL or word.head is None
    return doubtful and (unit.domain is not None or word.pos != "VERB")


def _may_stand_alone(word: Word, unit: Unit) -> bool:
    if word.actor or (word.term and word.term.actor) or word.dep in ("prt", "aux", "auxpass") or (word.term and not unit.domain):
        return False
    if word.pos == "ADP":
        return word.dep in ("advmod", "acomp") or (word.head is not None and word.head.lemma == "be")
    return not (word.concept and unit.word_class != "noun" and word.pos in NOMINAL)


def _anchor(unit: Unit, words: list[Word], image: Word) -> Word:
    return image if unit.word_class == "noun" and image.pos in NOMINAL and image.dep != "compound" else root_of(words)


def _spread(unit: Unit, image: Word, sentence: list[Word]) -> list[Word] | None:
    """The unit's words around its image, if they are all there."""
    found = [image]
    for n in range(unit.image - 1, -1, -1):
        if not (word := _next(unit, n, n, found[0], sentence[max(found[0].i - WIDEST_GAP, 0) : found[0].i][::-1])):
            return None
        found.insert(0, word)
    for n in range(unit.image + 1, len(unit.words)):
        if not (word := _next(unit, n, n - 1, found[-1], sentence[found[-1].i + 1 : found[-1].i + 1 + WIDEST_GAP])):
            return None
        found.append(word)
    if unit.word_class == "verb" and len(found) == 2 and not unit.image:
        # A noun before a preposition is no phrasal verb, and "pull out of" is not "pull" with its object between.
        verb, particle = found
        if verb.pos in NOMINAL or (particle.i > verb.i + 1 and particle.head is not verb):
            return None
    return found


def _is_premodifier(word: Word) -> bool:
    """Whether it stands before a noun, inside its phrase: "hit a 30-year peak"."""
    inside = (above for above in (word, *word.ancestors()) if above.head and above.head.i > word.i)
    return any(above.dep in ("amod", "compound", "poss", "nmod", "nummod") for above in inside)


def _next(unit: Unit, wanted: int, gap: int, beside: Word, onward: list[Word]) -> Word | None:
    """The unit's next word. Only the gap after a verb may hold a whole object."""
    after_verb = gap == 0 and unit.word_class == "verb"
    skipped_noun = False
    for word in onward:
        if unit.words[wanted] in (word.lower, word.lemma):
            verb, rest = (word, beside) if word.i < beside.i else (beside, word)
            if not skipped_noun:
                return word
            separable = len(unit.words) > 2 or rest.dep != "prep" or rest.i == verb.i + 1
            return word if separable and verb in rest.ancestors() and rest.dep != "pobj" else None
        if word.pos not in INTERVENING and not _is_premodifier(word):
            if not (after_verb and word.pos in NOMINAL):
                return None
            skipped_noun = True
    return None
