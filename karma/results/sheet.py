"""Reading a sheet of corrections, as a person filled it in."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, Literal

from karma.errors import KarmaError
from karma.ingest import tables
from karma.ingest.fields import plain
from karma.ingest.items import Fault, Hints
from karma.ingest.records import Rows
from karma.ingest.source import Source
from karma.results.conditions import LABELS
from karma.yamlfiles import Entry, load, unknown

Kind = Literal["accept", "reject", "relabel", "add"]

CORRECTABLE = ("domain", "target", "actor", "routine")
READERS: dict[str, Rows] = {
    **dict.fromkeys([".csv", ".tsv", ".txt"], tables.delimited),
    **dict.fromkeys([".xlsx", ".xlsm"], tables.workbook),
}


class Spellings(Entry):
    verdicts: dict[Kind, list[str]]
    routine: dict[str, bool]
    blank: list[str]


@dataclass(frozen=True, eq=False)
class Verdict:
    place: str
    kind: Kind | None  # None for a row that nobody has judged yet.
    text_key: str  # The part of a metaphor's id that stands for its article's text; empty with no id.
    start: int | None
    article: str
    left: str
    word: str
    right: str
    labels: dict[str, Any]  # What the row says that they are, corrected or not.
    renamed: bool  # Whether any of them was given in a new_ column.


def read_sheet(path: Path, knowledge: Sequence[Path] = ()) -> Iterator[Verdict]:
    for place, cells in _rows(path):
        try:
            if verdict := _verdict(place, cells, tuple(knowledge)):
                yield verdict
        except KarmaError as error:
            raise KarmaError(f"{place}: {error}") from None


def _rows(path: Path) -> Iterator[tuple[str, dict[str, str]]]:
    if not path.is_file():
        raise KarmaError(f"{path} is not a file; name a sheet from `karma export --sample`")
    if not (read := READERS.get(path.suffix.lower())):
        raise KarmaError(f"{path}: corrections are not read from this kind of file; save it as XLSX or CSV")
    source = Source(str(path), lambda: path.open("rb"), path.stat().st_size)
    try:
        rows = list(read(source, Hints(text_column="verdict")))
    except Exception as error:  # Each library has its own errors for a damaged file.
        cause = str(error).partition(";")[0] if isinstance(error, KarmaError) else f"is damaged ({error})"
        raise KarmaError(f"{path} {cause}; fill in a sheet from `karma export --sample`") from None
    for row in rows:
        if isinstance(row, Fault):
            raise KarmaError(f"{row.place} {row.cause}")
        if isinstance(row, tuple):  # The apostrophe is the one that keeps a formula from running.
            yield row[0], {plain(k): re.sub(r"^'(?=[=+@-])", "", v.strip()) for k, v in row[1].items()}


def _verdict(place: str, cells: dict[str, str], knowledge: tuple[Path, ...]) -> Verdict | None:
    def entered(column: str) -> str:
        return "" if cells.get(column, "").casefold() in _spellings().blank else cells[column]

    written = {name: entered(f"new{name}") for name in CORRECTABLE}
    renamed = any(written.values())
    identity = re.fullmatch(r"'?(m[0-9a-f]{12})-(\d+)", entered("id").casefold())
    kind = _kind(entered("verdict")) if entered("verdict") else None
    if kind is None and renamed:
        kind = "relabel" if entered("id") else "add"
    if not identity and kind is None:  # A total or a remark below the table.
        return None
    if not entered("id") and kind != "add":
        raise KarmaError("this verdict has no metaphor's id; restore the id column from the sample")
    if not identity and entered("id"):
        raise KarmaError(f"{entered('id')!r} is not a metaphor's id; restore it, or clear it to add a word")

    labels = {}
    for name, new in written.items():
        if kind != "reject" and (value := new or entered(name)):
            stored_code = name == "actor" and not new and re.fullmatch("[A-Z]{3}", value)
            labels[name] = value if stored_code else _label(name, value, knowledge)
    if kind == "add" and not ("domain" in labels and entered("word") and (identity or entered("article"))):
        raise KarmaError("to add a metaphor, fill in its article, word and new_domain")
    return Verdict(
        place=place,
        kind=kind,
        text_key=identity[1] if identity else "",
        start=int(identity[2]) if identity else None,
        article=entered("article"),
        left=entered("left"),
        word=entered("word"),
        right=entered("right"),
        labels=labels,
        renamed=renamed,
    )


def _kind(written: str) -> Kind:
    spelling = re.sub(r"[.!]0*$", "", written.casefold())
    for kind, spellings in _spellings().verdicts.items():
        if spelling in spellings:
            return kind
    raise KarmaError(f"{written[:40]!r} is not a verdict; write accept, reject, relabel or add")


def _label(name: str, written: str, knowledge: tuple[Path, ...]) -> str | bool | None:
    value = written.casefold()
    if name == "routine":
        if value not in _spellings().routine:
            raise KarmaError(f"routine is {written[:40]!r}; write yes or no")
        return _spellings().routine[value]
    if name != "domain" and value == "none":
        return None
    if name == "actor":
        return _actor_code(written, knowledge)
    if value not in LABELS[name]:
        raise KarmaError(unknown(name, repr(written[:40])[1:-1], LABELS[name]))
    return value


@cache
def _actor_code(written: str, knowledge: tuple[Path, ...]) -> str:
    from karma.knowledge.actors import Actors

    return Actors(knowledge).code(written)


@cache
def _spellings() -> Spellings:
    return load(Path(__file__).with_name("verdicts.yaml"), Spellings)
