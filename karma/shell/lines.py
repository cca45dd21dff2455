"""Reading a growing story. Each line becomes events once; timelines and beliefs see the whole story."""

from collections.abc import Sequence
from dataclasses import dataclass, fields, replace
from operator import attrgetter
from typing import NamedTuple, TypeVar

from karma.analysis import Analysis, Article, Metaphor, Statement, metaphor_id
from karma.discourse.story import Story, Thread
from karma.errors import KarmaError
from karma.ingest import MAX_CHARACTERS, is_english
from karma.language.event import Event
from karma.language.metaphors import Reading
from karma.language.scope import Scope
from karma.language.text import SENTENCE_END
from karma.language.words import Sentence, Word
from karma.projection.projector import Phrases
from karma.reader import Reader

Copied = TypeVar("Copied", Word, Event, Scope)
_VALUES = {kind: attrgetter(*(field.name for field in fields(kind))) for kind in (Word, Event, Scope)}
# Without the links to other events, which are copied anew for each line.
_OWN_VALUES = attrgetter(*(field.name for field in fields(Event) if field.name not in ("twin", "acts_on")))


@dataclass(frozen=True, eq=False)
class Line:
    text: str  # With the space or line break that joins it to the line before.
    start: int
    sentences: list[Sentence]  # As parsed, with offsets into the story.

    @property
    def end(self) -> int:
        return self.start + len(self.text)


class Kept(NamedTuple):
    lines: Sequence[Line]
    actor: str | None
    thread: Thread


class Projected(NamedTuple):
    """A sentence's phrases, which stand until a later line changes one of its events or runs."""

    basis: list[object]
    phrases: Phrases


class LineReader(Reader):
    _kept: Kept | None = None
    _projected: Sequence[Projected] = ()

    def line(self, text: str, previous: Line | None, *, new_paragraph: bool) -> Line:
        """Parse the line that follows `previous`."""
        start = previous.end if previous else 0
        if start + len(text) > MAX_CHARACTERS:
            raise KarmaError(f"the story would pass {MAX_CHARACTERS:,} characters; :save it and :reset")
        if not is_english(text):
            raise KarmaError("that line is not in English, so it was not added")
        sentences = self.parse(text)
        if not sentences:
            raise KarmaError("that line has no words, so it was not added")
        if not previous:
            return Line(text, 0, sentences)
        joint = "\n\n" if new_paragraph else " " if SENTENCE_END.search(previous.text) else "\n"
        for sentence in sentences:
            sentence.paragraph += previous.sentences[-1].paragraph + new_paragraph
            sentence.headline = False
            for word in sentence.words:
                word.start += start + len(joint)
                word.end += start + len(joint)
        return Line(joint + text, start, sentences)

    def read_lines(self, lines: Sequence[Line], actor: str | None) -> Analysis:
        kept, self._kept = self._kept, None  # A thread that is cut short is not used again.
        thread = self._go_on(kept, lines, actor) or self._thread(actor, _sentences(lines))
        self._kept = Kept(lines, actor, thread)
        article = Article(text="".join(line.text for line in lines), actor=actor)
        return self._analysis(article, thread.story(_undated(thread.readings), None, self._timelines))

    def _go_on(self, kept: Kept | None, lines: Sequence[Line], actor: str | None) -> Thread | None:
        """The kept thread with the last line added, if that is all that has changed."""
        if not (kept and kept.lines) or (kept.lines, kept.actor) != (lines[:-1], actor):
            return None
        more = self._english.read(_sentences(lines[-1:]), kept.thread.readings[-1].sentence)
        if not kept.thread.continues_with(more):
            return None
        kept.thread.extend(more)
        return kept.thread

    def _phrases(self, story: Story, text: str) -> Phrases:
        known, projected = iter(self._projected), []
        for reading in story.readings:
            basis, found = _basis(reading, story), next(known, None)
            if not found or found.basis != basis:
                part = replace(story, events=reading.events, gists=reading.gists)
                found = Projected(basis, super()._phrases(part, text))
            projected.append(found)
        self._projected = projected
        # Copies, since irony may take a phrase's evidence away.
        metaphors, statements = list[Metaphor](), list[Statement]()
        for _, (figurative, plain) in projected:
            metaphors += (m.model_copy(update={"id": metaphor_id(text, m.start)}) for m in figurative)
            statements += (statement.model_copy() for statement in plain)
        return metaphors, statements


def _basis(reading: Reading, story: Story) -> list[object]:
    return [(_OWN_VALUES(event), story.runs.get(event)) for event in (*reading.events, *reading.gists)]


def _sentences(lines: Sequence[Line]) -> list[Sentence]:
    """Reading marks and rehangs words, so each thread needs its own."""
    copies = []
    for sentence in (sentence for line in lines for sentence in line.sentences):
        words = list(map(_copy, sentence.words))
        for word in words:
            word.head = word.head and words[word.head.i]
            word.children = [words[child.i] for child in word.children]
        copies.append(replace(sentence, words=words))
    return copies


def _undated(readings: list[Reading]) -> list[Reading]:
    """A later line can change when an event happened, so the timelines get copies."""
    copies = {event: _copy(event) for reading in readings for event in (*reading.events, *reading.gists)}
    for event in copies.values():
        event.scope = _copy(event.scope)
        event.twin, event.acts_on = event.twin and copies[event.twin], event.acts_on and copies[event.acts_on]
    return [
        Reading(r.sentence, [copies[e] for e in r.events], r.tags, r.relevant, [copies[g] for g in r.gists])
        for r in readings
    ]


def _copy(item: Copied) -> Copied:
    """Several times as fast as `copy.copy`."""
    return type(item)(*_VALUES[type(item)](item))
