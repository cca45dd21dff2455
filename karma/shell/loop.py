"""Taking lines from a terminal or a pipe, and printing the answers."""

import sys
from collections.abc import Iterator
from contextlib import suppress
from typing import TYPE_CHECKING

from platformdirs import user_state_path
from rich.console import Console
from rich.text import Text

from karma.display.terminal import plain
from karma.errors import KarmaError
from karma.ingest.decoding import decode, decode_lines
from karma.shell.commands import Quit, respond
from karma.shell.story import Story

if TYPE_CHECKING:
    from prompt_toolkit.history import History

WELCOME = "Tell a story about an economy, a line at a time. :help lists the commands, and Ctrl-D leaves."


def run(story: Story) -> bool:
    """Answer lines until they end. False if they came from a pipe and one of them failed."""
    interactive = sys.stdin.isatty()
    console, errors = Console(highlight=False, markup=False, emoji=False), Console(stderr=True)
    failed = False
    with suppress(Quit):
        for number, line in enumerate(_typed(story) if interactive else _piped(), 1):
            try:
                parts = list(respond(story, line))
                for part in [*parts, ""] if parts else ():
                    console.print(part, soft_wrap=isinstance(part, Text | str) and not console.is_terminal)
            except KeyboardInterrupt:
                if not interactive:
                    raise
                errors.print(plain("\nInterrupted. :story shows where the story stands.\n"))
            except (Quit, BrokenPipeError):
                raise
            except Exception as error:  # Not even a bug may cost the user the story.
                failed = True
                place = "" if interactive else f"line {number}: "
                errors.print(plain(f"karma: {place}{_cause(error)}", "red"), soft_wrap=True)
    return interactive or not failed


def _cause(error: Exception) -> str:
    if isinstance(error, OSError) and error.strerror:
        return f"{error.filename}: {error.strerror}" if error.filename else error.strerror
    return str(error) if isinstance(error, KarmaError) else f"that line failed ({error!r}); the story is kept"


def _piped() -> Iterator[str]:
    stream = sys.stdin.buffer
    return decode_lines(stream) if stream.seekable() else map(decode, stream)


def _typed(story: Story) -> Iterator[str]:
    from prompt_toolkit import PromptSession
    from prompt_toolkit.output import create_output

    from karma.shell.completion import Completions

    session = PromptSession[str](
        [("bold", "karma> ")],
        history=_history(),
        completer=Completions(story),
        output=create_output(always_prefer_tty=True),  # With `karma shell > log`, the prompt stays on screen.
        reserve_space_for_menu=5,
    )
    story.reader.parse(WELCOME)  # Load the parser now, not after the first line.
    print(WELCOME, file=sys.stderr)
    while True:
        try:
            yield session.prompt()
        except KeyboardInterrupt:
            continue
        except EOFError:
            return


def _history() -> "History":
    from prompt_toolkit.history import FileHistory, InMemoryHistory

    path = user_state_path("karma") / "history"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch(0o600)
    except OSError as error:
        print(f"karma: {_cause(error)}; lines will not be kept for next time", file=sys.stderr)
        return InMemoryHistory()
    return FileHistory(path)
