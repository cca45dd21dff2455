"""Records, from JSON or a table's rows, to articles."""

import re
from collections.abc import Callable, Iterator
from functools import cache
from itertools import islice
from typing import Any

from karma.analysis import Article
from karma.errors import KarmaError
from karma.ingest.dates import infer_order, read_date
from karma.ingest.fields import find_columns, names, no_text, plain
from karma.ingest.items import DateOrder, Entry, Fault, Hints, Item, Notice
from karma.ingest.source import Source

Record = dict[str, Any]
Row = tuple[str, Record] | Fault | Notice  # With its place, as in "news.csv, line 7".
Rows = Callable[[Source, Hints], Iterator[Row]]

HEAD = 50  # Rows that show what kind of table it is.
LABEL = re.compile(r"\S{1,200}|.{1,200}\.[A-Za-z]{2,5}(#\d+)?(~\d+)?")  # One word, or a file's name.


def read_records(rows: Rows, source: Source, hints: Hints) -> Iterator[Item]:
    def records() -> Iterator[Record]:
        return (row[1] for row in rows(source, hints) if isinstance(row, tuple))

    @cache
    def only_labels() -> bool:
        filled = (record for record in records() if _fields(record, hints).get("text"))
        return all(_label_column(record, hints) for record in islice(filled, HEAD))

    @cache
    def order() -> DateOrder | None:
        """A second pass over the file, made only if one of its dates can be read two ways."""
        return hints.date_order or infer_order(_fields(record, hints).get("date") for record in records())

    for number, row in enumerate(rows(source, hints), 1):
        if not isinstance(row, tuple):
            yield row
            continue
        place, record = row
        if (column := _label_column(record, hints)) and only_labels():
            others = [key for key in record if key != column]
            raise KarmaError(f"holds only ids under {column!r}, and {no_text(others, None, 'column')}")
        try:
            article = to_article(record, hints, order)
        except KarmaError as error:
            yield Fault(place, str(error))
            continue
        article.id = article.id or f"{source.name}#{number}"
        if article.date is None and (written := _label(_fields(record, hints).get("date"))):
            yield Notice(place, "its date names no day or month, so it has none", repr(written[:40]))
        yield Entry(place, article)


def to_article(record: Record, hints: Hints, order: Callable[[], DateOrder | None]) -> Article:
    fields = _fields(record, hints)
    if "text" not in fields:
        raise KarmaError(no_text(record, hints.text_column, "field"))
    text = fields.pop("text")
    if not isinstance(text, str | None):
        raise KarmaError(f"its text is not a string but {str(text)[:40]}")
    labels = {field: _label(value) for field, value in fields.items()}
    if written := labels.get("date"):
        labels["date"] = read_date(written, order)
    # A field under another name, or one that could not be understood, also stays as it was.
    taken = {
        key
        for field, key in find_columns(tuple(record), hints.text_column).items()
        if field == "text" or (plain(key) == field and (labels[field] or record[key] in (None, "")))
    }
    meta = {key: value for key, value in record.items() if key not in taken}
    if "meta" in meta and isinstance(meta["meta"], dict) and not meta.keys() & meta["meta"].keys():
        meta |= meta.pop("meta")
    return Article(text=text or "", meta=meta, **labels)


def _fields(record: Record, hints: Hints) -> Record:
    fields = {field: record[key] for field, key in find_columns(tuple(record), hints.text_column).items()}
    if "date" not in fields and (written := _date_in_parts(record)):
        fields["date"] = written
    return fields


def _date_in_parts(record: Record) -> str | None:
    """A date that has a column each for its year, its month and perhaps its day."""
    cells = {plain(key): value for key, value in record.items()}
    year, month, day = (
        (_label(cells.get(part)) or "").removesuffix(".0") for part in ("year", "month", "day")
    )
    if not (month and re.fullmatch(r"\d{4}", year)):
        return None
    day = day if day.isdecimal() else "1"
    return f"{year}-{month}-{day}" if month.isdecimal() else f"{day} {month} {year}"


def _label_column(record: Record, hints: Hints) -> str | None:
    """The column taken for the text, if it may well hold the article's id instead."""
    key = find_columns(tuple(record), hints.text_column).get("text")
    doubtful = key and not hints.text_column and plain(key) in names()["or ids"]
    return key if key and doubtful and LABEL.fullmatch(str(record[key] or "").strip()) else None


def _label(value: object) -> str | None:
    if isinstance(value, dict):  # As in "source": {"id": ..., "name": ...}.
        value = value.get("name")
    if not isinstance(value, str | int | float) or value != value:  # NaN is how pandas writes a gap.
        return None
    return str(value).strip() or None
