"""Giving a metaphor that no lexicon lists the schema of its nearest listed neighbour."""

from collections import Counter, defaultdict
from functools import cache
from typing import TYPE_CHECKING

import numpy as np

from karma.analysis import Domain
from karma.knowledge.grammar import WordClass
from karma.knowledge.sources import Unit
from karma.language.lexicon import Lexicon
from karma.xschema import Schemas

if TYPE_CHECKING:
    from karma.language.tagger import Floats, Tagger

# A listed word gets its vector after these neutral words.
CARRIERS: dict[WordClass, list[str]] = {
    "verb": ["prices"],
    "noun": ["economic"],
    "adjective": ["growth", "is"],
    "adverb": ["prices", "move"],
}
# Nearer zero than this, the tagger does not know which way the word points.
CLEAR_DIRECTION = 0.3
# One neighbour may be near by accident, so the nearest with the commonest schema among a few is taken.
VOTERS = 5
# An entry's first words are its plainest, and stand for the rest.
LENDERS = 2


class Neighbours:
    def __init__(self, lexicon: Lexicon, schemas: Schemas, tagger: "Tagger") -> None:
        by_entry: dict[tuple[int, WordClass], list[Unit]] = defaultdict(list)
        for unit in lexicon.units:
            if len(unit.words) == 1 and unit.sense.xschema and not (unit.sense.aspect or unit.sense.rare):
                by_entry[id(unit.sense), unit.word_class].append(unit)
        self._units = [unit for units in by_entry.values() for unit in units[:LENDERS]]
        self._schemas, self._tagger = schemas, tagger
        self._candidates = cache(self._embed)

    def nearest(
        self, vector: "Floats", domain: Domain, word_class: WordClass, direction: float
    ) -> Unit | None:
        """Antonyms have near vectors, so only words that point the same way are candidates."""
        if abs(direction) < CLEAR_DIRECTION:
            return None
        units, vectors = self._candidates(domain, word_class, "up" if direction > 0 else "down")
        nearest = [units[n] for n in np.argsort(vectors @ vector)[::-1][:VOTERS]] if units else []
        votes = Counter(unit.sense.xschema for unit in nearest)
        return max(nearest, key=lambda unit: votes[unit.sense.xschema], default=None)

    def _embed(self, domain: Domain, word_class: WordClass, direction: str) -> "tuple[list[Unit], Floats]":
        units = [
            unit
            for unit in self._units
            if (unit.domain, unit.word_class) == (domain, word_class)
            and self._schemas[str(unit.sense.xschema)].direction == direction
            and not (direction == "up" and (unit.sense.speed or 0.5) < 0.5)  # A crawl is no way up.
        ]
        # One run for them all: a run each would cost every new process a second.
        clauses = [[*CARRIERS[word_class], unit.name, "."] for unit in units] or [["."]]
        [tags] = self._tagger.tag([[word for clause in clauses for word in clause]])
        length = len(clauses[0])
        return units, tags.vector[length - 2 :: length]
