"""Streaming a file of results."""

import logging
import re
from codecs import BOM_UTF8
from collections import defaultdict
from collections.abc import Iterable, Iterator
from heapq import heappop, heappush
from os import PathLike
from pathlib import Path
from shutil import copyfileobj
from tempfile import TemporaryFile
from typing import IO, TYPE_CHECKING

from pydantic import BaseModel, ValidationError

from karma.analysis import FORMAT, Analysis
from karma.errors import KarmaError
from karma.results.revision import Reviser
from karma.results.selection import Selection

if TYPE_CHECKING:
    from karma.belief import Network
    from karma.results.corrections import Corrections

COPY = re.compile(rb'"duplicate_of":\s*"')
UNDATED = "~"  # Sorts after every date.
OTHER_NETWORK = "%s was made with another network or facts; pass its --network and --knowledge to use them."

log = logging.getLogger(__name__)


class Stamp(BaseModel):
    format: int


def read_results(
    path: str | PathLike[str],
    where: Iterable[str] | str | None = (),
    corrections: "str | PathLike[str] | Corrections | None" = None,
    *,
    network: "Network | None" = None,
    beliefs: bool = True,
) -> Iterator[Analysis]:
    """The analyses in a file, corrected and then selected.

    Of each set of copies that is selected, the earliest comes first, and it alone has no `duplicate_of`.
    Where evidence was taken out, beliefs are inferred again with `network`; `beliefs=False` saves that
    work and leaves them empty.
    """
    selection, reviser = Selection(where), Reviser(network)
    if isinstance(corrections, str | PathLike):
        from karma.results.corrections import Corrections

        corrections = Corrections(Path(corrections))
    warned = False
    for stored in _stored(Path(path)):
        kept = stored if beliefs else stored.model_copy(update={"beliefs": {}, "support": {}, "outlook": {}})
        if chosen := selection.apply(corrections.apply(kept) if corrections else kept):
            if beliefs and chosen is not stored:
                chosen = reviser.revise(chosen, stored)
            if network and not warned and not reviser.made(stored):
                warned = True
                log.warning(OTHER_NETWORK, path)
            yield chosen
    selection.finish()
    if corrections:
        corrections.finish()


def _stored(path: Path) -> Iterator[Analysis]:
    from karma.batch.output import is_unfinished

    if not path.exists() or path.is_dir():
        raise KarmaError(f"{path} is not a file; name the results that `karma batch` wrote")
    if is_unfinished(path):
        log.warning("%s holds an unfinished run; `karma batch --resume` adds the other articles.", path)
    with path.open("rb", buffering=1 << 20) as file:
        if file.seekable():
            yield from _earliest_first(file, path)
        else:
            with TemporaryFile() as spool:
                copyfileobj(file, spool)
                yield from _earliest_first(spool, path)


def _earliest_first(file: IO[bytes], path: Path) -> Iterator[Analysis]:
    """In file order, except that copies trade places to stand in order of date.

    The first of them is the one that counts, and a reprint must not move a story to a later month.
    """
    waiting: dict[str | None, list[tuple[str, int]]] = defaultdict(list)  # By original: date and offset.
    for offset, line, place in _lines(file, path):
        if COPY.search(line) and (copy := _parse(line, place)).duplicate_of:
            heappush(waiting[copy.duplicate_of], (copy.date or UNDATED, offset))
    for offset, line, place in _lines(file, path):
        analysis = _parse(line, place)
        if copies := waiting.get(analysis.duplicate_of or analysis.id):
            if not analysis.duplicate_of:
                heappush(copies, (analysis.date or UNDATED, offset))
            _, earliest = heappop(copies)
            if earliest != offset:
                here = file.tell()
                file.seek(earliest)
                analysis = _parse(file.readline().removeprefix(BOM_UTF8), place)
                file.seek(here)
        yield analysis


def _lines(file: IO[bytes], path: Path) -> Iterator[tuple[int, bytes, str]]:
    offset = file.seek(0)
    for number, line in enumerate(file, 1):
        if (content := line.removeprefix(BOM_UTF8)) and not content.isspace():
            yield offset, content, f"{path}, line {number}"
        offset += len(line)


def _parse(line: bytes, place: str) -> Analysis:
    try:
        analysis = Analysis.model_validate_json(line)
    except ValidationError as error:
        _check_format(line, place)
        fault = error.errors()[0]
        field = ".".join(map(str, fault["loc"]))
        raise KarmaError(f"{place}: {field}: {fault['msg']}; mend the line, or run the batch again") from None
    if analysis.format > FORMAT or "format" not in analysis.model_fields_set:
        _check_format(line, place)
    return analysis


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
