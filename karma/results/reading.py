"""Streaming a file of results."""

import logging
from codecs import BOM_UTF8
from collections.abc import Iterable, Iterator
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING

from pydantic import BaseModel, ValidationError

from karma.analysis import FORMAT, Analysis
from karma.errors import KarmaError
from karma.results.revision import Reviser
from karma.results.selection import Selection

if TYPE_CHECKING:
    from karma.belief import Network
    from karma.results.corrections import Corrections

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

    Of each set of copies that is selected, exactly one has no `duplicate_of`. Where evidence was taken
    out, beliefs are inferred again with `network`; `beliefs=False` saves that work and leaves them empty.
    """
    selection, reviser = Selection(where), Reviser(network)
    if isinstance(corrections, str | PathLike):
        from karma.results.corrections import Corrections

        corrections = Corrections(Path(corrections))
    for stored in _stored(Path(path)):
        if not beliefs:
            stored.beliefs, stored.support, stored.outlook = {}, {}, {}
        if chosen := selection.apply(corrections.apply(stored) if corrections else stored):
            yield reviser.revise(chosen, stored) if beliefs and chosen is not stored else chosen
    selection.finish()
    if corrections:
        corrections.finish()


def _stored(path: Path) -> Iterator[Analysis]:
    from karma.batch.output import is_unfinished

    if not path.exists() or path.is_dir():
        raise KarmaError(f"{path} is not a file; name the results that `karma batch` wrote")
    if is_unfinished(path):
        log.warning("%s holds an unfinished run; `karma batch --resume` adds the other articles.", path)
    with path.open("rb", buffering=1 << 20) as lines:
        for number, line in enumerate(lines, 1):
            line = line.removeprefix(BOM_UTF8)
            if line and not line.isspace():
                yield _parse(line, f"{path}, line {number}")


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
