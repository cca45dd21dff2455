"""Records, from JSON or a table's rows, to articles."""

from collections.abc import Callable, Iterator
from functools import cache
from typing import Any

from karma.analysis import Article
from karma.errors import KarmaError
from karma.ingest.dates import infer_order, read_date
from karma.ingest.fields import find_columns, no_text, plain
from karma.ingest.items import DateOrder, Entry, Fault, Hints, Item, Notice
from karma.ingest.source import Source

Record = dict[str, Any]
Row = tuple[str, Record] | Fault  # With its place, as in "news.csv, line 7".
Rows = Callable[[Source, Hints], Iterator[Row]]


def read_records(rows: Rows, source: Source, hints: Hints) -> Iterator[Item]:
    @cache
    def order() -> DateOrder | None:
        """A second pass over the file, made only if one of its dates can be read two ways."""
        records = (row[1] for row in rows(source, hints) if not isinstance(row, Fault))
        return hints.date_order or infer_order(_fields(record, hints).get("date") for record in records)

    for number, row in enumerate(rows(source, hints), 1):
        if isinstance(row, Fault):
            yield row
            continue
        place, record = row
        try:
            article = to_article(record, hints, order)
        except KarmaError as error:
            yield Fault(place, str(error))
            continue
        article.id = article.id or f"{source.name}#{number}"
        if article.date is None and (written := _label(_fields(record, hints).get("date"))):
            yield Notice(place, f"{written[:40]!r} names no day or month, so the article has no date")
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
    return {field: record[key] for field, key in find_columns(tuple(record), hints.text_column).items()}


def _label(value: object) -> str | None:
    if isinstance(value, dict):  # As in "source": {"id": ..., "name": ...}.
        value = value.get("name")
    if not isinstance(value, str | int | float) or value != value:  # NaN is how pandas writes a gap.
        return None
    return str(value).strip() or None
