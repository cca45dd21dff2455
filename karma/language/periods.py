"""The months, quarters and seasons that date a clause."""

from collections.abc import Iterator
from itertools import takewhile

from karma.knowledge.grammar import Grammar, Period
from karma.language.phrases import Phrases
from karma.language.words import Word


class Periods:
    def __init__(self, grammar: Grammar) -> None:
        self._names = Phrases(grammar.calendar.items())
        self._against = grammar.figures.former

    def find(self, words: list[Word], forms: list[str]) -> Iterator[tuple[Word, Period]]:
        for start, end, period in self._names.find(forms, forms):
            word = words[end - 1]
            is_date = word.dep in ("pobj", "npadvmod") and not word.child("compound")  # Not "Theresa May".
            is_range = "/" in forms[max(start - 1, 0) : end + 1]
            if is_date and not is_range and not self._is_compared(words[:start]):
                yield word, period

    def _is_compared(self, before: list[Word]) -> bool:
        """As January is in "rose to 35 from 34 in January", wherever the parser hangs it."""
        phrase = takewhile(lambda word: word.pos not in ("VERB", "AUX", "CCONJ"), before[::-1])
        return any(word.lemma in self._against for word in phrase)
