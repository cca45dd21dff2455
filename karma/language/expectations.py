"""Forecasts that the news has overtaken: "economists had expected a fall", "against a forecast of 2%"."""

from karma.knowledge.grammar import Grammar
from karma.language.event import Event
from karma.language.words import Word


def is_outdated(event: Event, grammar: Grammar) -> bool:
    return event.scope.modality != "actual" and any(_foresaw(w, grammar) for w in event.word.ancestors())


def _foresaw(word: Word, grammar: Grammar) -> bool:
    if not word.governs or word.governs.modality not in ("forecast", "possible"):
        return False
    if word.pos == "NOUN":
        return word.head is not None and word.head.lemma in grammar.overtaking
    return any(helper.lower == "had" for helper in word.helpers())
