"""The lines of a file of results, with each article's id its own and copies in order of date."""

import logging
from codecs import BOM_UTF8
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from heapq import heappop, heappush
from itertools import count
from pathlib import Path
from shutil import copyfileobj
from tempfile import TemporaryFile
from typing import IO, TypeVar

from pydantic import BaseModel, ValidationError

from karma.analysis import FORMAT, Analysis
from karma.errors import KarmaError

UNDATED = "~"  # Sorts after every date.
JOINED = "%s repeats %d ids, which got ~2 and so on. Copies are known only within one run of `karma batch`."

log = logging.getLogger(__name__)


class Stamp(BaseModel):
    format: int


class Heading(Stamp):
    id: str | None = None
    date: str | None = None
    duplicate_of: str | None = None


Line = TypeVar("Line", Heading, Analysis)


class Stored:
    """Takes one quick pass to learn the ids. `stories` gives each one's original, or else itself."""

    def __init__(self, file: IO[bytes], path: Path) -> None:
        self._file, self._path = file, path
        self.stories: dict[str, str] = {}
        self._renamed: dict[int, dict[str, str | None]] = {}  # By offset.
        self._copies: dict[str | None, list[tuple[str, int]]] = defaultdict(list)  # Dates and offsets.
        latest: dict[str | None, str] = {}  # Where runs were joined, a copy's original is the last of its id.
        repeats = 0
        for offset, line, place in self._lines():
            heading = _parse(Heading, line, place)
            name, original = heading.id, latest.get(heading.duplicate_of, heading.duplicate_of)
            if name and name in self.stories:
                others = (f"{heading.id}~{number}" for number in count(2))
                name = latest[heading.id] = next(other for other in others if other not in self.stories)
                repeats += 1
            if (name, original) != (heading.id, heading.duplicate_of):
                self._renamed[offset] = {"id": name, "duplicate_of": original}
            if name:
                self.stories[name] = original or name
            if original:
                heappush(self._copies[original], (heading.date or UNDATED, offset))
        if repeats:
            log.warning(JOINED, path, repeats)

    def analyses(self) -> Iterator[Analysis]:
        """In file order, except that copies trade places to stand in order of date.

        The first of them is the one that counts, and a reprint must not move a story to a later month.
        """
        for offset, line, place in self._lines():
            analysis = self._analysis(offset, line, place)
            if copies := self._copies.get(analysis.duplicate_of or analysis.id):
                if not analysis.duplicate_of:
                    heappush(copies, (analysis.date or UNDATED, offset))
                _, earliest = heappop(copies)
                if earliest != offset:
                    here = self._file.tell()
                    self._file.seek(earliest)
                    other = self._file.readline().removeprefix(BOM_UTF8)
                    analysis = self._analysis(earliest, other, f"{self._path}, at byte {earliest:,}")
                    self._file.seek(here)
            yield analysis

    def _analysis(self, offset: int, line: bytes, place: str) -> Analysis:
        analysis = _parse(Analysis, line, place)
        return analysis.model_copy(update=self._renamed[offset]) if offset in self._renamed else analysis

    def _lines(self) -> Iterator[tuple[int, bytes, str]]:
        offset = self._file.seek(0)
        for number, line in enumerate(self._file, 1):
            if (content := line.removeprefix(BOM_UTF8)) and not content.isspace():
                yield offset, content, f"{self._path}, line {number}"
            offset += len(line)


@contextmanager
def open_results(path: Path) -> Iterator[Stored]:
    from karma.batch.output import is_unfinished

    if not path.exists() or path.is_dir():
        raise KarmaError(f"{path} is not a file; name the results that `karma batch` wrote")
    if is_unfinished(path):
        log.warning("%s holds an unfinished run; `karma batch --resume` adds the other articles.", path)
    with path.open("rb", buffering=1 << 20) as file:
        if file.seekable():
            yield Stored(file, path)
        else:
            with TemporaryFile() as spool:
                copyfileobj(file, spool)
                yield Stored(spool, path)


def _parse(shape: type[Line], line: bytes, place: str) -> Line:
    try:
        parsed = shape.model_validate_json(line)
    except ValidationError as error:
        _check_format(line, place)
        fault = error.errors()[0]
        field = ".".join(map(str, fault["loc"]))
        raise KarmaError(f"{place}: {field}: {fault['msg']}; mend the line, or run the batch again") from None
    if parsed.format > FORMAT:
        _check_format(line, place)
    return parsed


def _check_format(line: bytes, place: str) -> None:
    try:
        found = Stamp.model_validate_json(line).format
    except ValidationError as error:
        if error.errors()[0]["type"] != "json_invalid" or not line.startswith(b'{"'):
            cause = "is not an analysis; name the results that `karma batch` wrote, not its input"
        elif line.endswith(b"\n"):
            cause = "is damaged and not valid JSON; delete the line, or run the batch again"
        else:
            cause = "is cut short; finish the run with `karma batch --resume`"
        raise KarmaError(f"{place} {cause}") from None
    if found > FORMAT:
        raise KarmaError(f"{place} has format {found}, and this KARMA reads up to {FORMAT}; upgrade KARMA")
