"""CSV, TSV and XLSX."""

import csv
import warnings
from collections import deque
from collections.abc import Iterable, Iterator
from itertools import chain, islice, repeat, takewhile, zip_longest

from karma.errors import KarmaError
from karma.ingest.archives import office_package
from karma.ingest.decoding import decode
from karma.ingest.fields import find_columns, no_text
from karma.ingest.items import Fault, Hints, Notice
from karma.ingest.limits import MAX_BYTES
from karma.ingest.records import HEAD, Row
from karma.ingest.source import Source

DELIMITERS = ",;\t|"

Cells = tuple[str, list[str]] | Fault


def delimited(source: Source, hints: Hints) -> Iterator[Row]:
    csv.field_size_limit(MAX_BYTES)
    lines = source.lines()
    head = list(islice(lines, HEAD))
    choices = "\t" + DELIMITERS if ".tsv" in source.name.lower() else DELIMITERS
    # The right delimiter is the one that shows a header with a text column, and the widest.
    delimiter = max(choices, key=lambda one: _header(_split(head, one, ""), hints)[0])
    yield from _rows(_split(chain(head, lines), delimiter, source.name), hints, delimiter)


def is_table(source: Source, hints: Hints) -> bool:
    """Whether a file with the ending of a plain text opens with a header, as Excel's "Unicode Text" does."""
    with source.open() as stream:
        lines = decode(stream.read(4096)).splitlines()
    # Excel pads a title row with tabs. Prose has commas, so those need a second name that we know.
    tabbed = (line.split("\t") for line in takewhile(lambda line: "\t" in line, lines))
    first = (line.replace('"', "").split(mark) for line in lines[:1] for mark in DELIMITERS)
    for cells, least in chain(zip(tabbed, repeat(1)), zip(first, repeat(2))):
        names = tuple(filter(None, _names(("", cells))))
        if (
            len(names) > 1
            and "text" in (found := find_columns(names, hints.text_column))
            and len(found) >= least
        ):
            return True
    return False


def workbook(source: Source, hints: Hints) -> Iterator[Row]:
    """Every visible sheet that has a text column."""
    from openpyxl import load_workbook
    from openpyxl.utils.escape import unescape

    with warnings.catch_warnings(action="ignore"):  # About styles, which do not matter here.
        book = load_workbook(office_package(source), read_only=True, data_only=True)
    sheets = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
    refusals = []
    for sheet in sheets:
        sheet.reset_dimensions()  # Some programs state them wrongly.
        place = f"{source.name}, sheet {sheet.title}" if len(sheets) > 1 else source.name
        cells = (
            (f"{place}, row {number}", ["" if cell is None else unescape(str(cell)) for cell in row])
            for number, row in enumerate(sheet.iter_rows(values_only=True), 1)
        )
        try:
            yield from _rows(cells, hints)
        except KarmaError as error:
            refusals.append((place, error, any(map(any, sheet.iter_rows(values_only=True)))))
    if refusals and len(refusals) == len(sheets):
        raise refusals[0][1]
    for place, refusal, filled in refusals:
        if filled:
            yield Notice(place, "this sheet was skipped", f"it {refusal}")


def _split(lines: Iterable[str], delimiter: str, name: str) -> Iterator[Cells]:
    """Rows of cells. A stray quotation mark costs its own line, not the lines that it would swallow."""
    numbered = enumerate(lines, 1)
    taken: list[tuple[int, str]] = []
    again: deque[tuple[int, str]] = deque()

    def feed() -> Iterator[str]:
        while line := again.popleft() if again else next(numbered, None):
            taken.append(line)
            yield line[1]

    while True:
        try:
            for cells in csv.reader(feed(), delimiter=delimiter, strict=True):
                yield f"{name}, line {taken[0][0]}", cells
                taken.clear()
            return
        except csv.Error:
            (number, line), *rest = taken
            again.extendleft(reversed(rest))
            taken.clear()
            place = f"{name}, line {number}"
            if delimiter == "\t":  # Tab-separated files are often written with no quoting at all.
                yield place, line.rstrip("\r\n").split("\t")
            else:
                yield Fault(place, 'has an unmatched quotation mark; inside a quoted cell, write " as ""')


def _header(rows: Iterable[Cells], hints: Hints) -> tuple[tuple[bool, int], int]:
    """The likeliest header's merit (it names a text column; its width) and its position."""
    merits = [
        ("text" in find_columns(_names(row), hints.text_column), sum(map(bool, _names(row)))) for row in rows
    ]
    best = max(merits, default=(False, 0))
    return best, merits.index(best) if merits else 0


def _names(row: Cells) -> tuple[str, ...]:
    return () if isinstance(row, Fault) else tuple(cell.strip()[:200] for cell in row[1])


def _rows(cells: Iterable[Cells], hints: Hints, delimiter: str | None = None) -> Iterator[Row]:
    rows = (row for row in cells if isinstance(row, Fault) or any(_names(row)))
    head = list(islice(rows, HEAD))
    (has_text, _), position = _header(head, hints)
    header = _names(head[position]) if head else ()
    if not has_text:
        raise KarmaError(no_text(header, hints.text_column, "column"))
    keys = [
        name if name and name not in header[:index] else f"{name or 'column'} {index + 1}"
        for index, name in enumerate(header)
    ]
    text_index = header.index(find_columns(header, hints.text_column)["text"])
    for row in chain(head[position + 1 :], rows):
        if isinstance(row, Fault):
            yield row
            continue
        place, values = row
        if _names(row) == header:  # Files joined end to end repeat it.
            continue
        if delimiter and len(header) == 1:  # With one column, nothing needed quoting.
            values = [delimiter.join(values)]
        if delimiter and (len(values) <= text_index or any(map(str.strip, values[len(header) :]))):
            yield Fault(
                place, f"has {len(values)} cells where the header has {len(header)}; check its quoting"
            )
            continue
        names = chain(keys, (f"column {index + 1}" for index in range(len(keys), len(values))))
        pairs = zip_longest(names, values, fillvalue="")
        yield place, {key: value for key, value in pairs if value or key in header}
