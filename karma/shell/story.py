"""The story being told, and the steps that can be undone."""

from typing import NamedTuple

from karma.analysis import Analysis
from karma.errors import KarmaError
from karma.shell.lines import Line, LineReader


class Draft(NamedTuple):
    lines: tuple[Line, ...] = ()
    actor: str | None = None
    new_paragraph: bool = False
    made_by: str = ""  # What the user typed.
    previous: "Draft | None" = None


class Story:
    """A step takes effect in one assignment, once it is read, so that an error or Ctrl-C loses nothing."""

    _state: tuple[Draft, Analysis]

    def __init__(self, reader: LineReader, actor: str | None = None) -> None:
        self.reader = reader
        self._become(Draft(actor=self._code(actor)))

    @property
    def draft(self) -> Draft:
        return self._state[0]

    @property
    def analysis(self) -> Analysis:
        return self._state[1]

    def add(self, text: str) -> None:
        lines = self.draft.lines
        line = self.reader.line(text, lines[-1] if lines else None, new_paragraph=self.draft.new_paragraph)
        self._become(Draft((*lines, line), self.draft.actor, made_by=text, previous=self.draft))

    def end_paragraph(self) -> None:
        self._state = self.draft._replace(new_paragraph=True), self.analysis

    def set_actor(self, actor: str | None) -> None:
        code = self._code(actor)
        self._become(self.draft._replace(actor=code, made_by=f":actor {code or 'none'}", previous=self.draft))

    def reset(self) -> None:
        self._become(Draft(actor=self.draft.actor, made_by=":reset", previous=self.draft))

    def undo(self) -> str:
        """Take back the last step, and return what was typed for it."""
        undone = self.draft
        if undone.previous is None:
            raise KarmaError("there is nothing to undo")
        self._become(undone.previous)
        return undone.made_by

    def _become(self, draft: Draft) -> None:
        self._state = draft, self.reader.read_lines(draft.lines, draft.actor)

    def _code(self, actor: str | None) -> str | None:
        return self.reader.knowledge.actors.code(actor) if actor else None
