"""The conditions of `--where`, such as date=2008-09..2009 or domain!=motion."""

import json
import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from fnmatch import fnmatchcase
from typing import Any, get_args

from karma.analysis import DOMAINS, Analysis, Metaphor, Target
from karma.errors import KarmaError

ARTICLE_FIELDS = ("id", "title", "date", "outlet")
METAPHOR_FIELDS = ("domain", "target", "mapping", "lemma", "routine", "probability")
PERIODS = ("year", "quarter", "month", "day")
LABELS: dict[str, Sequence[str]] = {
    "domain": DOMAINS,
    "target": get_args(Target),
    "routine": ("true", "false"),
}

Test = Callable[[str], bool]


@dataclass(frozen=True)
class Condition:
    field: str
    test: Test
    negated: bool = False

    def holds(self, value: object) -> bool:
        """For a list, whether any item passes. An undated article is neither in a period nor out of it."""
        if self.field == "date" and not value:
            return False
        values = value if isinstance(value, list) else [value]
        return any(self.test(_folded(as_text(item) or "")) for item in values) != self.negated


def parse(written: str) -> Condition:
    if not (found := re.fullmatch(r"\s*([^<>!=]*[^<>!=\s])\s*(!=|<=|>=|==?|<|>)(.*)", written, re.DOTALL)):
        raise KarmaError(
            f"{written!r} is not a condition; write it as in outlet=Reuters or, with quotes, 'date>2008'"
        )
    field, sign, value = field_name(found[1]), found[2], _folded(found[3])
    if len(value) > 1 and value[0] == value[-1] in "'\"":
        value = value[1:-1]
    if sign[0] in "<>":
        low, high = (value, "") if sign[0] == ">" else ("", value)
        return Condition(field, _between(field, low, high, strict="=" not in sign))
    if field == "actor":
        value = ",".join(_actor_codes(found[3])).casefold()
    tests = [_one_of(field, part.strip()) for part in value.split(",")]
    # A name may have commas of its own.
    return Condition(field, lambda text: text == value or any(test(text) for test in tests), sign == "!=")


def field_name(written: str) -> str:
    """One of our own fields, or `meta.NAME`."""
    name = _folded(written)
    own = (*ARTICLE_FIELDS, *METAPHOR_FIELDS, "actor")
    return name if name in own else f"meta.{name.removeprefix('meta.')}"


def article_value(analysis: Analysis, field: str) -> Any:
    if field in ARTICLE_FIELDS:
        return getattr(analysis, field)
    return meta_fields(analysis).get(field)


def meta_fields(analysis: Analysis) -> dict[str, Any]:
    """With the periods of its date, where it has no fields of those names."""
    dated = {length: period(analysis.date or "", length) for length in PERIODS}
    return {f"meta.{_folded(key)}": value for key, value in (dated | analysis.meta).items()}


def metaphor_value(metaphor: Metaphor, field: str) -> Any:
    return (metaphor.mappings or [None]) if field == "mapping" else getattr(metaphor, field)


def period(day: str, length: str) -> str | None:
    if length == "quarter":
        return f"{day[:4]}-Q{(int(day[5:7]) + 2) // 3}" if day[5:7].isdecimal() else None
    return day[: {"year": 4, "month": 7, "day": 10}[length]] or None


def unknown_field(field: str, met: set[str]) -> KarmaError:
    names = [*ARTICLE_FIELDS, "actor", *METAPHOR_FIELDS, *sorted(met)[:20]]
    listed = ", ".join(repr(name.removeprefix("meta."))[1:-1] for name in names)
    return KarmaError(f"no article has the field {field.removeprefix('meta.')!r}; choose from {listed}")


def as_text(value: object) -> str | None:
    return value if value is None or isinstance(value, str) else json.dumps(value, ensure_ascii=False)


def _folded(text: str) -> str:
    return " ".join(text.casefold().split())


def _actor_codes(written: str) -> Iterator[str]:
    """What is written like a code may be one from the user's own knowledge."""
    from karma.knowledge.actors import Actors

    actors = Actors(())
    for name in (part.strip(" '\"") for part in written.split(",")):
        try:
            yield actors.code(name)
        except KarmaError as error:
            if not re.fullmatch(r"\w{3}|[A-Z][A-Z\d_]+", name):
                raise KarmaError(f"{error}; for an actor of your own, give its code") from None
            yield name


def _one_of(field: str, value: str) -> Test:
    low, dots, high = (part.strip() for part in value.partition(".."))
    if field == "date" or (dots and all(_number(end) is not None for end in (low, high) if end)):
        return _between(field, low, high if dots else low)
    if field == "routine":
        value = {"yes": "true", "no": "false"}.get(value, value)
    if field in LABELS and value and value not in LABELS[field]:
        raise KarmaError(f"{value!r} is not a value of {field}; choose from {', '.join(LABELS[field])}")
    if "*" in value:
        pattern = re.sub(r"[?\[]", r"[\g<0>]", value)
        return lambda text: fnmatchcase(text, pattern)
    return value.__eq__


def _between(field: str, low: str, high: str, *, strict: bool = False) -> Test:
    """Whether a date or number lies from `low` to `high`, either of which may be empty."""
    if not (low or high):
        raise KarmaError(f"the condition on {field} has no value; write it as in date=2008..2009")
    read: Callable[[str], Any]
    first: Any
    last: Any
    if field == "date":
        # To be strictly after a month is to be after its last day.
        first = _days(low)[strict] if low else None
        last = _days(high)[not strict] if high else None
        read = lambda text: (text + "-01-01")[:10]  # noqa: E731
    else:
        first, last, read = _number(low), _number(high), _number
        if first is None and last is None:
            raise KarmaError(f"{low or high!r} is not a number; < and > compare numbers, or the date")
    if first is not None and last is not None and first > last:
        raise KarmaError(f"the range {low}..{high} runs backwards; write {high}..{low}")

    def test(text: str) -> bool:
        value = read(text)
        if value is None or (strict and value in (first, last)):
            return False
        return bool((first is None or first <= value) and (last is None or value <= last))

    return test


def _days(period: str) -> tuple[str, str]:
    """Bounds that sort round every day of a year, quarter, month or day."""
    if found := re.fullmatch(r"(\d{4})-?q([1-4])", period):
        month = 3 * int(found[2])
        return f"{found[1]}-{month - 2:02}-01", f"{found[1]}-{month:02}-31"
    if found := re.fullmatch(r"(\d{4})(?:[-/](\d\d?)(?:[-/](\d\d?))?)?", period):
        with suppress(ValueError):
            first = date(int(found[1]), int(found[2] or 1), int(found[3] or 1))
            return first.isoformat(), f"{found[1]}-{int(found[2] or 12):02}-{int(found[3] or 31):02}"
    raise KarmaError(f"{period!r} is not a date; write 2008, 2008-Q3, 2008-09, 2008-09-15 or 2008-09..2009")


def _number(text: str) -> float | None:
    with suppress(ValueError):
        return float(text)
    return None
