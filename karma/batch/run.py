"""A batch run: files -> chunks -> workers -> lines, in input order."""

import sqlite3
from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, closing
from itertools import chain
from pathlib import Path

from karma.analysis import OPENING
from karma.batch import pools
from karma.batch.chunks import CHUNK, Chunk, cut
from karma.batch.duplicates import Index
from karma.batch.output import AFRESH, Output, check_target, describe, is_unfinished
from karma.batch.progress import Summary, progress_bar
from karma.batch.work import Job, Line, Result
from karma.errors import KarmaError
from karma.ingest.files import Inputs
from karma.ingest.items import Hints
from karma.options import Options

WORTH_A_WORKER = 3 * CHUNK  # With less to read, loading another model takes longer than it saves.
OTHER_FORMATS = (".csv", ".tsv", ".xlsx", ".parquet", ".html", ".gz", ".zip")


def run_batch(
    paths: Sequence[str | Path] | str | Path,
    output: str | Path,
    *,
    options: Options | None = None,
    hints: Hints | None = None,
    actor: str | None = None,
    workers: int | None = None,
    scheduler: str | None = None,
    resume: bool = False,
    force: bool = False,
) -> Summary:
    """Write one analysis a line. Files and rows that fail are named on standard error, and counted."""
    hints, output = hints or Hints(), Path(output)
    check_target(output, force=force, resume=resume)
    inputs = Inputs([paths] if isinstance(paths, str | Path) else paths, leave_out=output)
    job = Job.here(options or Options(), actor)
    record, size = describe(inputs, hints, job)
    if inputs.met_left_out and not (size and _holds_results(output)):
        raise KarmaError(f"{output} is one of the inputs; choose another name for the output")
    if output.suffix.lower() in OTHER_FORMATS:
        raise KarmaError(f"{output}: results are JSON Lines; end the name in .jsonl, then use `karma export`")
    summary = Summary()
    try:
        with Output(output, record, resume=resume) as out, closing(Index()) as index:
            with progress_bar(size, summary) as advance:
                chunks = _still_to_do(cut(inputs, hints, actor, index), out, summary)
                pool, chunks = _choose_pool(job, chunks, workers or pools.cores(), scheduler)
                with pool as started:
                    for chunk, results in _in_order(started, chunks):
                        _store(chunk, results, out, summary)
                        advance(chunk.position)
            if summary.articles:
                out.finish()
    except (pools.WorkerLost, OSError, sqlite3.OperationalError) as error:
        raise KarmaError(f"{_cause(error, output)}{how_to_go_on(output)}") from error
    return summary


def how_to_go_on(output: Path) -> str:
    return "; the results so far are kept, and --resume finishes the run" if is_unfinished(output) else ""


def _cause(error: Exception, output: Path) -> str:
    if isinstance(error, OSError):
        return f"{error.filename or output}: {error.strerror or error}"
    if isinstance(error, sqlite3.Error):
        return f"cannot write to the temporary folder ({error}); make room there, or set TMPDIR"
    return str(error)


def _holds_results(path: Path) -> bool:
    with path.open("rb") as stream:
        return OPENING.encode().startswith(stream.read(len(OPENING)))


def _still_to_do(chunks: Iterator[Chunk], out: Output, summary: Summary) -> Iterator[Chunk]:
    """Pass over the chunks that a stopped run wrote whole. One that it had only begun is done again."""
    earlier = out.earlier()
    line = next(earlier, None)
    for chunk in chunks:
        found, missing = [], []
        for task in chunk.tasks:
            if line and line[0].id == task.article.id:
                found.append(line)
                line = next(earlier, None)
            else:
                missing.append(task)
        if missing and line is None:
            yield chunk
            yield from chunks
            return
        for written, end in found:
            summary.count(english=written.english, duplicate=written.duplicate_of is not None)
            summary.resumed += 1
            out.keep = end
        if missing or chunk.remarks:
            yield Chunk(
                missing, chunk.remarks, len(missing) + len(chunk.remarks), chunk.position, replay=True
            )
    if line:
        raise _edited(out)


def _edited(out: Output) -> KarmaError:
    return KarmaError(f"cannot resume: the lines of {out.path} no longer match the input; {AFRESH}")


def _choose_pool(
    job: Job, chunks: Iterator[Chunk], most: int, scheduler: str | None
) -> tuple[AbstractContextManager[pools.Pool], Iterator[Chunk]]:
    """Look far enough ahead to know how many workers the input can use."""
    if scheduler:
        return pools.cluster(job, scheduler), chunks
    ahead, weight, busy = [], 0, 0
    for chunk in chunks:
        ahead.append(chunk)
        weight += chunk.weight
        busy += bool(chunk.tasks)
        if min(weight // WORTH_A_WORKER, busy) >= most:
            break
    count = min(most, weight // WORTH_A_WORKER, busy)
    if count < 2:
        return pools.this_process(job), chain(ahead, chunks)
    from karma.language.pipelines import ensure_model

    ensure_model(job.options.model)  # Fetched once, not by every worker.
    return pools.processes(job, count), chain(ahead, chunks)


def _in_order(pool: pools.Pool, chunks: Iterator[Chunk]) -> Iterator[tuple[Chunk, list[Result]]]:
    flying: deque[tuple[Chunk, pools.Pending]] = deque()
    for chunk in chunks:
        flying.append((chunk, pool.submit(chunk.tasks)))
        while len(flying) >= pool.room():
            first, wait = flying.popleft()
            yield first, wait()
    for first, wait in flying:
        yield first, wait()


def _store(chunk: Chunk, results: list[Result], out: Output, summary: Summary) -> None:
    lines = [result for result in results if isinstance(result, Line)]
    if lines and chunk.replay:
        raise _edited(out)
    for remark in [*chunk.remarks, *(result for result in results if not isinstance(result, Line))]:
        summary.remark(remark)
    if lines:
        out.write(b"".join(line.json for line in lines))
    for line in lines:
        summary.count(english=line.english, duplicate=line.duplicate)
