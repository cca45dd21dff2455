"""JSON and JSON Lines."""

import json
import re
from collections.abc import Iterator
from typing import Any

from karma.errors import KarmaError
from karma.ingest.fields import find_columns
from karma.ingest.items import Fault, Hints
from karma.ingest.records import Row
from karma.ingest.source import Source

ESCAPED_SURROGATE = re.compile(r"\\u[dD][89a-fA-F]")
SURROGATE = re.compile("[\ud800-\udfff]")


def json_lines(source: Source, hints: Hints) -> Iterator[Row]:
    first, _ = _opening(source)
    return _whole(source, hints) if first == "[" or first.startswith("[{") else _by_line(source)


def json_document(source: Source, hints: Hints) -> Iterator[Row]:
    first, second = _opening(source)
    by_line = first.startswith("{") and first.endswith("}") and second.startswith("{")
    return _by_line(source) if by_line else _whole(source, hints)


def _opening(source: Source) -> tuple[str, str]:
    """The first two lines. They tell JSON from JSON Lines, since each is often given the other's ending."""
    lines = filter(None, (line.strip() for line in source.lines()))
    return next(lines, ""), next(lines, "")


def _by_line(source: Source) -> Iterator[Row]:
    for number, line in enumerate(source.lines(), 1):
        place = f"{source.name}, line {number}"
        if not line.strip(" \t\r\n\x1a\ufeff"):
            continue
        try:
            yield _row(place, _parse(line))
        except (ValueError, RecursionError) as error:
            yield Fault(place, f"is not valid JSON ({getattr(error, 'msg', error)})")


def _whole(source: Source, hints: Hints) -> Iterator[Row]:
    try:
        document = _parse(source.text())
    except json.JSONDecodeError as error:
        raise KarmaError(f"is not valid JSON at line {error.lineno} ({error.msg})") from error
    for number, record in enumerate(_records(document, hints) or ([document] if document else []), 1):
        yield _row(f"{source.name}, record {number}", record)


def _records(value: Any, hints: Hints) -> list[Any]:
    """The records of a list, a single record, a table by columns, or an object that wraps any of them."""
    if isinstance(value, list):
        return value
    if not isinstance(value, dict):
        return []
    if key := find_columns(tuple(value), hints.text_column).get("text"):
        if isinstance(value[key], str | None):
            return [value]
        if table := _by_columns(value, key):
            return table
    if value and all(_is_record(part, hints) for part in value.values()):
        return [{"id": name} | part for name, part in value.items()]
    inner = (_records(part, hints) for part in value.values())
    return [record for part in inner if any(_is_record(one, hints) for one in part) for record in part]


def _by_columns(table: dict[str, Any], text_key: str) -> list[Any]:
    """As pandas and R write a table: each column a list, or an object keyed by row number."""
    columns = {
        name: {str(row): cell for row, cell in enumerate(column)} if isinstance(column, list) else column
        for name, column in table.items()
    }
    if not all(isinstance(column, dict) for column in columns.values()):
        return []
    if not all(row.isdigit() and isinstance(text, str | None) for row, text in columns[text_key].items()):
        return []
    return [{name: column.get(row) for name, column in columns.items()} for row in columns[text_key]]


def _is_record(value: Any, hints: Hints) -> bool:
    if not isinstance(value, dict):
        return False
    key = find_columns(tuple(value), hints.text_column).get("text")
    return key is not None and isinstance(value[key], str | None)


def _row(place: str, value: Any) -> Row:
    if isinstance(value, str):
        return place, {"text": value}
    return (place, value) if isinstance(value, dict) else Fault(place, "is not a record with a text field")


def _parse(text: str) -> Any:
    value = json.loads(text, strict=False)
    if ESCAPED_SURROGATE.search(text):  # Half of an emoji cannot be written out; its stand-in is as long.
        return json.loads(SURROGATE.sub("\ufffd", json.dumps(value, ensure_ascii=False)))
    return value
