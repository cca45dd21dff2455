"""The file of results, and the record beside it that lets a stopped run go on."""

import hashlib
import json
import shutil
from collections.abc import Iterator
from contextlib import ExitStack, suppress
from dataclasses import asdict
from pathlib import Path
from types import TracebackType
from typing import IO, Self

from filelock import FileLock, Timeout
from pydantic import BaseModel, ValidationError

from karma.batch.work import Job
from karma.errors import KarmaError
from karma.ingest.files import Inputs
from karma.ingest.formats import DOCUMENTS, is_read, suffix_of
from karma.ingest.items import Hints
from karma.ingest.limits import MAX_BYTES
from karma.outputs import check_output, writing

AFRESH = "pass --force instead to start again"


class Record(BaseModel):
    """What a run was given."""

    inputs: str
    options: str
    knowledge: str
    program: str
    finished: bool = False


class Written(BaseModel):
    """As much of a stored analysis as resuming needs."""

    id: str
    english: bool
    duplicate_of: str | None


def describe(inputs: Inputs, hints: Hints, job: Job) -> tuple[Record, int]:
    """A run's record, and the size of its input in bytes. Contents count, not times or places."""
    digest, total = hashlib.sha256(), 0
    for file in inputs:
        size = file.path.stat().st_size if file.path.is_file() else 0
        total += size
        if is_read(file):
            digest.update(f"{file.name}\0{size}\0".encode())
            if size and (size <= MAX_BYTES or suffix_of(file.name) not in DOCUMENTS):
                with suppress(OSError), file.path.open("rb") as stream:  # Reading it will report the fault.
                    digest.update(hashlib.file_digest(stream, "sha256").digest())
    options = (
        asdict(job.options) | asdict(hints) | {"actor": job.actor, "without": sorted(job.options.without)}
    )
    del options["knowledge"], options["network"]  # Their contents are in the knowledge's digest.
    record = Record(
        inputs=digest.hexdigest(), options=json.dumps(options), knowledge=job.knowledge, program=job.program
    )
    return record, total


def is_unfinished(results: Path) -> bool:
    """Whether the run that writes this file stopped early, or is still going."""
    record = _stored(results)
    return record is not None and not record.finished and results.exists()


def _folder(results: Path) -> Path:
    return results.with_name(f".{results.name}.karma")


def _stored(results: Path) -> Record | None:
    with suppress(OSError, ValidationError):
        return Record.model_validate_json((_folder(results) / "run.json").read_bytes())
    return None


def check_target(path: Path, *, force: bool, resume: bool) -> None:
    if force and resume:
        raise KarmaError("--resume goes on with a run and --force starts again; pass only one")
    if not (force or resume) and is_unfinished(path):
        raise KarmaError(
            f"{path} holds an unfinished run; pass --resume to finish it, or --force to start again"
        )
    check_output(path, force=force or resume)
    if path.exists() and not path.is_file():
        raise KarmaError(f"{path} is a pipe or a device; name a file to write")


class Output:
    """Nothing in an existing file is touched until there is a result to put in its place."""

    def __init__(self, path: Path, record: Record, *, resume: bool) -> None:
        self.path = path
        self.record = record
        self.resuming = resume and path.exists() and path.stat().st_size > 0
        self.keep = 0  # Bytes of earlier results that stand.
        self._stream: IO[bytes] | None = None
        self._stack = ExitStack()

    def __enter__(self) -> Self:
        if self.resuming:
            self._check_unchanged()
        _folder(self.path).mkdir(exist_ok=True)
        try:
            self._stack.enter_context(FileLock(_folder(self.path) / "lock", timeout=0))
        except Timeout as error:
            raise KarmaError(f"another run is writing {self.path}; wait for it, or stop it") from error
        return self

    def __exit__(
        self, kind: type[BaseException] | None, error: BaseException | None, trace: TracebackType | None
    ) -> None:
        self._stack.close()
        if _stored(self.path) is None:
            shutil.rmtree(_folder(self.path), ignore_errors=True)

    def _check_unchanged(self) -> None:
        stored = _stored(self.path)
        if stored is None:
            raise KarmaError(f"cannot resume: there is no record of the run that wrote {self.path}; {AFRESH}")
        changed = [
            name for name, value in self.record if name != "finished" and getattr(stored, name) != value
        ]
        if changed:
            raise KarmaError(
                f"cannot resume: the {' and '.join(changed)} changed since {self.path} was begun; {AFRESH}"
            )

    def earlier(self) -> Iterator[tuple[Written, int]]:
        """Each whole line already written, with the offset of its end."""
        if not self.resuming:
            return
        with self.path.open("rb") as lines:
            for line in lines:
                try:
                    written = Written.model_validate_json(line)
                except ValidationError:  # Cut short by the stop; whatever follows is read again.
                    return
                if line.endswith(b"\n"):
                    yield written, lines.tell()

    def write(self, lines: bytes) -> None:
        if self._stream is None:
            self._stream = self._stack.enter_context(self.path.open("ab"))
            self._stream.truncate(self.keep)
            self._save()
        self._stream.write(lines)
        self._stream.flush()

    def finish(self) -> None:
        self.write(b"")
        self.record.finished = True
        self._save()

    def _save(self) -> None:
        with writing(_folder(self.path) / "run.json", force=True) as scratch:
            scratch.write_text(self.record.model_dump_json(), encoding="utf-8")
