"""What reading a file yields, and what a user can say about how to read it."""

from dataclasses import dataclass
from typing import Literal

from karma.analysis import Article

DateOrder = Literal["dmy", "mdy", "ymd"]


@dataclass(frozen=True, kw_only=True)
class Hints:
    text_column: str | None = None
    date_order: DateOrder | None = None


@dataclass(frozen=True)
class Entry:
    """An article, and where a person would look for it."""

    place: str
    article: Article


@dataclass(frozen=True)
class Fault:
    """A file or row that gives no article."""

    place: str
    cause: str


@dataclass(frozen=True)
class Notice:
    """Something passed over that costs no article, such as a picture or a date that is not one."""

    place: str
    remark: str  # The same for every notice of its kind.
    detail: str = ""

    def __str__(self) -> str:
        return f"{self.place}: {self.remark}" + (f" ({self.detail})" if self.detail else "")


Item = Entry | Fault | Notice
