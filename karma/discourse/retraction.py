"""A sentence that withdraws what the one before it said or foresaw."""

from karma.knowledge.grammar import Grammar
from karma.language.event import Event
from karma.language.phrases import Phrases
from karma.language.scope import scope_of
from karma.language.syntax import Syntax
from karma.language.words import Sentence, Word

LONGEST_RETRACTION = 16  # Words. A longer sentence is about something of its own.


class Retraction:
    def __init__(self, grammar: Grammar, syntax: Syntax) -> None:
        self._grammar, self._syntax = grammar, syntax
        self._withdrawals = Phrases((words, None) for words in grammar.withdrawing)

    def apply(self, sentence: Sentence, previous: list[Event]) -> None:
        first, *rest = (word.lower for word in sentence.words[:2])
        replaces = first in self._grammar.replacing and rest != ["of"]
        retracts = self._retracts(sentence)
        for event in previous:
            event.silent |= retracts or (replaces and event.scope.modality != "actual")

    def _retracts(self, sentence: Sentence) -> bool:
        """ "They were wrong.": the main clause calls the last claim false."""
        words = sentence.words
        if len(words) > LONGEST_RETRACTION:
            return False
        for start, end, _ in self._withdrawals.among(words):
            if all(word.pos == "PUNCT" for word in words[end : end + 1]):
                return not (self._is_economic(words[start]) or any(w.is_negated for w in words[:end]))
        for word in words:
            if word.lemma in self._grammar.retracting and not (word.head and word.head.head):
                of_claim = self._syntax.subject_of(word) is not None and not self._is_economic(word)
                denied = scope_of(word, [word], sentence, self._grammar).negated
                if of_claim and not denied and not word.child("xcomp"):
                    return True
        return False

    def _is_economic(self, predicate: Word) -> bool:
        """Whether it is said of something in the economy, and so not of a claim about it."""
        subject = self._syntax.subject_of(predicate)
        concept = self._syntax.referent(subject).concept if subject else None
        return concept is not None and concept.name != "outlook"
