"""Dates as people and programs spell them, to ISO 8601."""

import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from datetime import date, timedelta
from functools import lru_cache

from karma.errors import KarmaError
from karma.ingest.items import DateOrder

LANGUAGES = ["en", "de", "fr", "es", "it", "nl", "pt"]  # Databases date an export in the user's language.
YEAR_FIRST = re.compile(r"(\d{4})[-/. ]+(\d\d?)(?:[-/. ]+(\d\d?))?(?![\d/-])")
YEAR_LAST = re.compile(r"(?:[A-Za-z]+,? )?(\d\d?)[-/. ]+(\d\d?)[-/. ]+(\d{4}|\d\d)(?![\d:])")
COMPACT = re.compile(r"(\d{4})(?:M(\d\d?)|(\d\d)(\d\d)T\d.*)", re.I)  # 2008M09, 20080915T120000Z
EXCEL_MONTH = re.compile(r"([^\W\d]{3,10})-(\d\d)")  # Sep-08
MONTH_YEAR = re.compile(r"(\d\d?)[-/.](\d{4})")
TIME = re.compile(r",?\s+(?:at\s+)?\d\d?:\d\d.*?(?= (?:19|20)\d\d$|$)")
WORDED = re.compile(
    r"\b(?:\d\d?\.? (?:de )?[^\W\d]{3,10}\.?(?: de)?|[^\W\d]{3,10}\.? \d\d?(?:st|nd|rd|th)?),? \d{4}\b"
)


def read_date(value: object, order: Callable[[], DateOrder | None] = lambda: None) -> str | None:
    """The day as written, the first for a bare month, or None. `order` is asked only where it matters."""
    text = " ".join(str(value).split()).lstrip("'")
    if len(text) > 80:
        return None
    if re.fullmatch(r"\d+(\.\d+)?", text) and not MONTH_YEAR.fullmatch(text):
        return _from_number(text.partition(".")[0])
    if match := YEAR_FIRST.match(text):
        return _day(match[1], match[2], match[3] or "1")
    if match := COMPACT.fullmatch(text):
        return _day(match[1], match[2] or match[3], match[4] or "1")
    if match := EXCEL_MONTH.fullmatch(text):
        return _from_words(f"{match[1]} {_year(match[2])}")
    if match := MONTH_YEAR.fullmatch(text):
        return _day(match[2], match[1], "1")
    if not (match := YEAR_LAST.match(text)):
        return _from_words(TIME.sub("", text))
    readings = _readings(match)
    days = {day for way, day in readings.items() if way != "ymd"} or set(readings.values())
    if (len(days) > 1 or "ymd" in readings) and (way := order()) in readings:
        return readings[way]
    if len(days) > 1:
        raise KarmaError(
            f"the date {text} could be {readings['dmy']} or {readings['mdy']}; "
            "pass --date-order dmy or --date-order mdy"
        )
    return min(days, default=None)


def infer_order(values: Iterable[object]) -> DateOrder | None:
    """The order that some of a file's dates need and none rules out."""
    needed: set[DateOrder] = set()
    for value in values:
        if match := YEAR_LAST.match(str(value).strip()):
            ways = [way for way in _readings(match) if way != "ymd"]
            needed.update(ways if len(ways) == 1 else ())
    return needed.pop() if len(needed) == 1 else None


def find_date(text: str) -> str | None:
    """The first whole date, with its month in words, in a line of a heading."""
    days = (_from_words(match[0]) for match in WORDED.finditer(" ".join(text.split())))
    return next(filter(None, days), None)


def _readings(match: re.Match[str]) -> dict[DateOrder, str]:
    first, second, third = match.groups()
    days: dict[DateOrder, str | None] = {
        "dmy": _day(third, second, first),
        "mdy": _day(third, first, second),
        "ymd": _day(first, second, third) if len(first) == len(third) else None,
    }
    return {way: day for way, day in days.items() if day}


def _year(digits: str) -> int:
    return int(digits) + (0 if len(digits) == 4 else 1900 if int(digits) >= 50 else 2000)


def _day(year: str, month: str, day: str) -> str | None:
    with suppress(ValueError):
        return date(_year(year), int(month), int(day)).isoformat()
    return None


def _from_number(digits: str) -> str | None:
    if len(digits) == 5:  # A spreadsheet's count of days.
        return (date(1899, 12, 30) + timedelta(int(digits))).isoformat()
    if len(digits) in (6, 8, 14):
        return _day(digits[:4], digits[4:6], digits[6:8] or "1") if "17" <= digits < "22" else None
    if len(digits) in (9, 10, 12, 13):  # Unix time, in seconds or milliseconds.
        seconds = int(digits) // (1000 if len(digits) > 10 else 1)
        return (date(1970, 1, 1) + timedelta(seconds=seconds)).isoformat()
    return None


@lru_cache(maxsize=4096)
def _from_words(text: str) -> str | None:
    if not re.search(r"\d", text) or not re.search(r"[^\W\d]{3}", text):
        return None
    import dateparser

    found = dateparser.parse(
        text,
        languages=LANGUAGES,
        settings={
            "PARSERS": ["absolute-time"],
            "REQUIRE_PARTS": ["month", "year"],
            "PREFER_DAY_OF_MONTH": "first",
            "DATE_ORDER": "DMY",
        },
    )
    return found.date().isoformat() if found else None
