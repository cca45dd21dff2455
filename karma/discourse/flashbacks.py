"""A sentence that takes its time from the one before it, or gives that one its time."""

from karma.knowledge.grammar import Grammar
from karma.language.metaphors import Reading
from karma.language.phrases import Phrases
from karma.language.scope import Scope, clause_scope
from karma.language.words import Sentence

BRIEF = 8  # Words. A longer sentence does more than date the one before it.


class Flashbacks:
    def __init__(self, grammar: Grammar) -> None:
        self._grammar = grammar
        self._bygone = Phrases((words, None) for words in grammar.bygone)
        self._previous: Reading | None = None
        self._past: Scope | None = None  # That of the sentence before, if it was dated in the past.

    def follow(self, reading: Reading) -> None:
        """A paragraph that has turned to the past stays there until it says otherwise."""
        sentence, previous = reading.sentence, self._previous
        root = next((word for word in sentence.words if not word.head), sentence.words[0])
        scope = clause_scope(root, sentence, self._grammar)
        goes_on = previous is not None and previous.sentence.paragraph == sentence.paragraph
        if previous and self._looks_back(sentence, scope):
            self._set_back(previous, Scope(lag=scope.lag or 1, firm=True))
        elif goes_on and self._past and _is_bare(scope):
            scope.lag, scope.year = self._past.lag, self._past.year
            self._set_back(reading, Scope(lag=scope.lag, year=scope.year))
        self._previous = reading
        # A year sets the scene only where it leads: "In 2008 the banks failed."
        leads = scope.lag is None and any(word.text == str(scope.year) for word in sentence.words[: root.i])
        self._past = scope if (scope.lag or leads) and scope.tense == "past" and not scope.perfect else None

    def _looks_back(self, sentence: Sentence, scope: Scope) -> bool:
        """As "That was last year" and "Those days are gone" do, but not "Inflation is a distant memory"."""
        words = sentence.words
        if len(words) > BRIEF or any(word.concept and word.concept.entry.target for word in words):
            return False
        if scope.lag and [word.lower for word in words[:2]] == ["that", "was"]:
            return True
        return any(self._bygone.find([word.lower for word in words], [word.lemma for word in words]))

    def _set_back(self, reading: Reading, time: Scope) -> None:
        for event in (*reading.events, *reading.gists):
            if event.scope.modality != "actual" or event.scope.lag or event.scope.year:
                continue
            clause = clause_scope(event.anchor, reading.sentence, self._grammar)
            if clause.tense == "past" if time.firm else _is_bare(clause) and event.scope.lag is None:
                event.scope.lag, event.scope.year, event.scope.firm = time.lag, time.year, time.firm
                event.step |= bool(event.is_gist and time.lag)


def _is_bare(scope: Scope) -> bool:
    """Whether it is a plain past with no time of its own. What is reported has the time of the saying."""
    dated = scope.lag is not None or scope.year or scope.again
    return scope.tense == "past" and not (dated or scope.perfect or scope.reported)
