"""Matching a unit of several words, with the gaps that real sentences put in it."""

from karma.knowledge.sources import Unit
from karma.language.words import NOMINAL, Word

INTERVENING = frozenset({"DET", "ADJ", "ADV", "PRON", "NUM", "PART"})
PREMODIFIERS = frozenset({"amod", "compound", "poss", "nmod", "nummod"})
WIDEST_GAP = 6


def spread(unit: Unit, image: Word, sentence: list[Word]) -> list[Word] | None:
    """The unit's words around its image, if they are all there."""
    found = [image]
    for n in reversed(range(unit.image)):
        leftward = sentence[max(found[0].i - WIDEST_GAP, 0) : found[0].i][::-1]
        if not (word := _next(unit, n, n, found[0], leftward)):
            return None
        found.insert(0, word)
    for n in range(unit.image + 1, len(unit.words)):
        rightward = sentence[found[-1].i + 1 : found[-1].i + 1 + WIDEST_GAP]
        if not (word := _next(unit, n, n - 1, found[-1], rightward)):
            return None
        found.append(word)
    if unit.word_class == "verb" and len(found) == 2 and not unit.image:
        verb, particle = found  # A phrasal verb: a real verb, and a particle that is its own.
        if verb.pos in NOMINAL or (particle.i > verb.i + 1 and particle.head is not verb):
            return None
    return found


def _next(unit: Unit, wanted: int, gap: int, beside: Word, onward: list[Word]) -> Word | None:
    """The unit's next word. Only the gap after a verb may hold a whole object: "put the reform on ice"."""
    skipped_object = False
    for word in onward:
        if unit.words[wanted] in (word.lower, word.lemma):
            verb, rest = (word, beside) if word.i < beside.i else (beside, word)
            separable = rest.dep != "pobj" and (len(unit.words) > 2 or rest.dep != "prep")
            return word if not skipped_object or (separable and verb in rest.ancestors()) else None
        if word.pos not in INTERVENING and not _is_premodifier(word):
            if not (gap == 0 and unit.word_class == "verb" and word.pos in NOMINAL):
                return None
            skipped_object = True
    return None


def _is_premodifier(word: Word) -> bool:
    """Whether it stands before a noun, inside its phrase: "hit a 30-year peak"."""
    return any(
        above.dep in PREMODIFIERS and above.head and above.head.i > word.i
        for above in (word, *word.ancestors())
    )
