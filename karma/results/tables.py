"""Writing tables as CSV, XLSX or Parquet, so that text stays text."""

import logging
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import chain
from math import isfinite
from os import PathLike
from pathlib import Path
from typing import Any

import pandas as pd

from karma.errors import KarmaError

SHEET_ROWS = 1_048_575  # Below the header.
CELL_CHARACTERS = 32_767
FORMULA = r"\s*[=+@-]|[\t\r]"
WIDEST = 60

Choices = Mapping[str, Sequence[str]]

log = logging.getLogger(__name__)


def check_format(path: Path) -> None:
    if path.suffix.lower() not in WRITERS:
        raise KarmaError(f"{path.name}: unknown table format; end the name in one of {', '.join(WRITERS)}")


def write_table(
    frame: pd.DataFrame | Iterable[pd.DataFrame], path: str | PathLike[str], *, choices: Choices | None = None
) -> int:
    """Write a table, or its parts as they come, and return the number of rows.

    In XLSX, each column in `choices` gets a drop-down list.
    """
    path = Path(path)
    check_format(path)
    rows = 0

    def parts() -> Iterator[pd.DataFrame]:
        nonlocal rows
        columns, part = None, pd.DataFrame()
        for part in [frame] if isinstance(frame, pd.DataFrame) else frame:
            if len(part):
                columns = columns or list(part.columns)
                if set(part.columns) != set(columns):
                    raise KarmaError("these results come from different networks; export each run by itself")
                rows += len(part)
                yield part[columns]
        if not rows:
            yield part

    remaining = parts()
    first = next(remaining)
    WRITERS[path.suffix.lower()](first, chain([first], remaining), path, choices or {})
    if rows > SHEET_ROWS and path.suffix.lower() == ".csv":
        log.warning("%s has more rows than Excel opens; an .xlsx goes on in further sheets.", path.name)
    return rows


def _csv(first: pd.DataFrame, parts: Iterable[pd.DataFrame], path: Path, _: Choices) -> None:
    header = _defused(pd.Series(first.columns, dtype="string")).tolist()
    # Without the byte-order mark, Excel takes the file for Windows-1252.
    with path.open("w", encoding="utf-8-sig", newline="") as stream:
        for number, part in enumerate(parts):
            texts = {name: _defused(part[name]) for name in part.columns if part[name].dtype.kind == "O"}
            safe = part.copy(deep=False)
            for name, column in texts.items():
                safe[name] = column
            safe.to_csv(stream, index=False, header=False if number else header, lineterminator="\r\n")


def _defused(column: "pd.Series[Any]") -> "pd.Series[Any]":
    """With an apostrophe before any text that a spreadsheet would run as a formula."""
    text = column.astype("string")
    risky = text.str.match(f"(?:{FORMULA})", na=False)
    if column.dtype == object:
        risky &= column.map(lambda cell: isinstance(cell, str))
    return text.mask(risky, "'" + text) if risky.any() else text


def _parquet(first: pd.DataFrame, parts: Iterable[pd.DataFrame], path: Path, _: Choices) -> None:
    from pyarrow import Schema, Table
    from pyarrow.parquet import ParquetWriter

    schema = Schema.from_pandas(first, preserve_index=False)
    with ParquetWriter(path, schema) as writer:
        for part in parts:
            writer.write_table(Table.from_pandas(part, schema, preserve_index=False))


def _xlsx(first: pd.DataFrame, parts: Iterable[pd.DataFrame], path: Path, choices: Choices) -> None:
    from xlsxwriter import Workbook

    options = {"constant_memory": True, "use_zip64": True, "tmpdir": str(path.parent)}
    with Workbook(path, options) as book:
        sheet, row = _sheet(book, first, choices), 0
        for part in parts:
            for cells in part.astype(object).where(part.notna(), None).to_numpy().tolist():
                if row == SHEET_ROWS:
                    sheet, row = _sheet(book, first, choices), 0
                row += 1
                _write_row(sheet, row, cells, first.columns)
        if len(book.worksheets()) > 1:
            log.warning("%s has %d sheets, as one cannot hold its rows.", path.name, len(book.worksheets()))


def _sheet(book: Any, first: pd.DataFrame, choices: Choices) -> Any:
    sheet = book.add_worksheet()
    sheet.freeze_panes(1, 0)
    bold = book.add_format({"bold": True})
    for column, name in enumerate(first.columns):
        texts = [cell for cell in first[name].head(100) if isinstance(cell, str)]
        width = min(WIDEST, 2 + max(8, len(str(name)), *map(len, texts)))
        sheet.set_column(column, column, width, book.add_format({"align": "right"} if name == "left" else {}))
        _write_text(sheet, 0, column, str(name), bold)
        if name in choices:
            listed = {"validate": "list", "source": list(choices[name]), "show_error": False}
            sheet.data_validation(1, column, SHEET_ROWS, column, listed)
    return sheet


def _write_row(sheet: Any, row: int, cells: list[Any], names: Iterable[str]) -> None:
    spare = len(cells)
    for column, (name, cell) in enumerate(zip(names, cells, strict=True)):
        if cell is None or cell == "":
            continue
        if isinstance(cell, bool):
            sheet.write_boolean(row, column, cell)
        elif isinstance(cell, int | float) and isfinite(cell):
            sheet.write_number(row, column, cell)
        else:
            text, *rest = _pieces(str(cell))
            _write_text(sheet, row, column, text)
            if rest:
                log.warning("Row %d: %s is too long for a cell, and goes on at the row's end.", row + 1, name)
            for piece in rest:
                _write_text(sheet, row, spare, piece)
                spare += 1


def _pieces(text: str) -> list[str]:
    if len(text) <= CELL_CHARACTERS // 2:
        return [text]
    size = CELL_CHARACTERS if max(text) <= "\uffff" else CELL_CHARACTERS // 2  # Excel counts an emoji as two.
    return [text[start : start + size] for start in range(0, len(text), size)]


def _write_text(sheet: Any, row: int, column: int, text: str, style: Any = None) -> None:
    if text.startswith("<r>") and text.endswith("</r>"):  # XlsxWriter would take it for its own markup.
        sheet.write_rich_string(row, column, text[0], text[1], text[2:])
    else:
        sheet.write_string(row, column, text, style)


WRITERS: dict[str, Callable[[pd.DataFrame, Iterable[pd.DataFrame], Path, Choices], None]] = {
    ".csv": _csv,
    ".xlsx": _xlsx,
    ".parquet": _parquet,
}
