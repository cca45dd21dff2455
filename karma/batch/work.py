"""What a worker does, in this process, another one, or on a cluster."""

from dataclasses import dataclass
from functools import lru_cache
from importlib.metadata import version
from threading import Lock
from typing import TYPE_CHECKING

from karma.batch.chunks import Task
from karma.errors import KarmaError
from karma.ingest.items import Fault
from karma.options import Options
from karma.process import collect_rarely

if TYPE_CHECKING:
    from karma.reader import Reader

_one_at_a_time = Lock()  # A Dask worker may have several threads, and they share its reader.


@dataclass(frozen=True)
class Job:
    """All that decides a result, besides the article."""

    options: Options
    actor: str | None
    program: str
    knowledge: str

    @classmethod
    def here(cls, options: Options, actor: str | None) -> "Job":
        from karma.knowledge import digest

        return cls(options, actor, version("karma-metaphor"), digest(options))


@dataclass(frozen=True)
class Line:
    json: bytes
    english: bool
    duplicate: bool


Result = Line | Fault


def work(job: Job, tasks: list[Task]) -> list[Result]:
    """A result for each task. Only a fault in the set-up, which would spoil them all, is raised."""
    if not tasks:
        return []
    with _one_at_a_time:
        return _read(_reader(job), tasks)


@lru_cache(maxsize=1)
def _reader(job: Job) -> "Reader":
    from threadpoolctl import threadpool_limits

    from karma.reader import Reader

    if Job.here(job.options, job.actor) != job:
        raise KarmaError("a worker has other knowledge or another version of KARMA; give them all the same")
    collect_rarely()
    reader = Reader(job.options)
    reader.analyze("Prices rose.", actor=job.actor)  # A wrong --actor stops the run, not each article.
    threadpool_limits(1)
    return reader


def _read(reader: "Reader", tasks: list[Task]) -> list[Result]:
    try:
        results: list[Result] = []
        for task, analysis in zip(tasks, reader.pipe([task.article for task in tasks]), strict=True):
            analysis.duplicate_of = task.duplicate_of
            line = _one_line(analysis.model_dump_json())
            results.append(Line(line, analysis.english, task.duplicate_of is not None))
        return results
    except Exception as error:  # One article must not stop a million.
        if len(tasks) > 1:
            return [result for task in tasks for result in _read(reader, [task])]
        cause = str(error) if isinstance(error, KarmaError) else f"KARMA failed on it ({error!r})"
        return [Fault(tasks[0].place, cause)]


def _one_line(json: str) -> bytes:
    for mark in "\x85\u2028\u2029":  # JSON allows them bare, but many programs would end the line there.
        json = json.replace(mark, f"\\u{ord(mark):04x}")
    return f"{json}\n".encode()
