"""A sentence that takes its time from the one before it, or gives that one its time."""

from karma.discourse.dating import HISTORY
from karma.knowledge.grammar import Grammar
from karma.language.event import Event
from karma.language.metaphors import Reading
from karma.language.phrases import Phrases
from karma.language.scope import Scope, clause_scope, is_reported
from karma.language.words import Sentence

LONGEST_DATING = 8  # Words. A longer sentence does more than date the one before it.


class Flashbacks:
    def __init__(self, grammar: Grammar) -> None:
        self._grammar = grammar
        self._bygone = Phrases((words, None) for words in grammar.bygone)
        self._previous: Reading | None = None
        self._past: Scope | None = None  # That of the sentence before, if it was set in history.

    def follow(self, reading: Reading) -> None:
        """A paragraph that has turned to history stays there until it says otherwise."""
        sentence, previous = reading.sentence, self._previous
        root = next((word for word in sentence.words if not word.head), sentence.words[0])
        scope = clause_scope(root, sentence, self._grammar)
        goes_on = previous is not None and previous.sentence.paragraph == sentence.paragraph
        # "Last year" sets no scene, since the news follows it; nor does a year, unless it leads.
        sets_scene = scope.lag == HISTORY or any(w.text == str(scope.year) for w in sentence.words[: root.i])
        if previous and self._looks_back(sentence, scope):
            for event, clause in self._undated(previous):
                if clause.tense == "past":
                    _set_back(event, Scope(lag=scope.lag or 1, firm=True))
        elif goes_on and self._past and _is_bare(scope):
            scope, sets_scene = self._past, True
            for event, clause in self._undated(reading):
                if (
                    _is_bare(clause)
                    and event.scope.lag is None
                    and not is_reported(event.word, self._grammar)
                ):
                    _set_back(event, scope)
        self._previous = reading
        self._past = scope if sets_scene and scope.tense == "past" and not scope.perfect else None

    def _looks_back(self, sentence: Sentence, scope: Scope) -> bool:
        """As "That was last year" and "Those days are gone" do, but not "Cheap food is a distant memory"."""
        words = sentence.words
        if len(words) > LONGEST_DATING:
            return False
        if scope.lag and [word.lower for word in words[:2]] == ["that", "was"]:
            return True
        for start, end, _ in self._bygone.among(words):
            return all(word.pos not in ("NOUN", "PROPN", "VERB") for word in words[:start] + words[end:])
        return False

    def _undated(self, reading: Reading) -> list[tuple[Event, Scope]]:
        return [
            (event, clause_scope(event.anchor, reading.sentence, self._grammar))
            for event in (*reading.events, *reading.gists)
            if event.scope.modality == "actual" and not (event.scope.lag or event.scope.year)
        ]


def _is_bare(scope: Scope) -> bool:
    """Whether it is a plain past with no time of its own."""
    dated = scope.lag is not None or scope.year or scope.period or scope.again
    return scope.tense == "past" and not (dated or scope.perfect)


def _set_back(event: Event, time: Scope) -> None:
    event.scope.lag, event.scope.year, event.scope.firm = time.lag, time.year, time.firm
    if event.is_gist and time.lag:
        event.step = 1
