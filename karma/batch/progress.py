"""What a run has done, and telling the user."""

import sys
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from time import monotonic

from karma.ingest.items import Fault, Notice

NOTICES_SHOWN = 10  # Of each kind. Faults are all shown; a folder's thousand pictures need not be.


@dataclass
class Summary:
    articles: int = 0  # Lines in the output.
    resumed: int = 0  # Those that were there already.
    duplicates: int = 0
    not_english: int = 0
    faults: int = 0
    notices: Counter[str] = field(default_factory=Counter)  # By kind.

    def count(self, *, english: bool, duplicate: bool) -> None:
        self.articles += 1
        self.not_english += not english
        self.duplicates += duplicate

    def remark(self, remark: Fault | Notice) -> None:
        if isinstance(remark, Fault):
            self.faults += 1
            say(f"error: {remark.place}: {remark.cause}")
        else:
            self.notices[remark.remark] += 1
            if self.notices[remark.remark] <= NOTICES_SHOWN:
                say(f"note: {remark}")

    def __str__(self) -> str:
        among = [
            (self.resumed, "from before the stop"),
            (self.duplicates, "duplicate" if self.duplicates == 1 else "duplicates"),
            (self.not_english, "not in English"),
        ]
        text = f"{self.articles:,} article{'' if self.articles == 1 else 's'}"
        if details := ", ".join(f"{count:,} {what}" for count, what in among if count):
            text += f" ({details})"
        if self.faults:
            text += f"; {self.faults:,} {'file or row' if self.faults == 1 else 'files or rows'} failed"
        for kind, count in self.notices.items():
            if count > NOTICES_SHOWN:
                text += f'; {count - NOTICES_SHOWN:,} more with the note "{kind}"'
        return text


def say(message: str) -> None:
    """Names and values come from the user's files, so nothing in them may steer the terminal."""
    print("".join(mark if mark.isprintable() else repr(mark)[1:-1] for mark in message), file=sys.stderr)


@contextmanager
def progress_bar(total: int, summary: Summary) -> Iterator[Callable[[int], None]]:
    """Yields a function to call with the bytes of input done. Draws only on a terminal."""
    if not sys.stderr.isatty():
        yield lambda position: None
        return
    from rich.console import Console
    from rich.progress import BarColumn, Progress, TaskProgressColumn, TimeRemainingColumn

    columns = (BarColumn(), TaskProgressColumn(), "{task.description}", TimeRemainingColumn(), "left")
    start = monotonic()
    with Progress(*columns, console=Console(stderr=True), transient=True, refresh_per_second=4) as bar:
        task = bar.add_task("starting", total=total)

        def advance(position: int) -> None:
            rate = (summary.articles - summary.resumed) / (monotonic() - start)
            bar.update(task, completed=position, description=f"{summary.articles:,} articles, {rate:,.1f}/s")

        yield advance
