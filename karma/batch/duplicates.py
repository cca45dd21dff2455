"""Telling articles apart by id, and finding the copies among them."""

import re
import sqlite3
from collections import Counter
from datetime import date
from hashlib import blake2b
from heapq import nsmallest
from zlib import crc32

from karma.analysis import Article

SHINGLE = 5  # Words.
SKETCH = 16  # An article is filed under its smallest shingle hashes, most of which a copy shares.
CANDIDATES = 4
SHORT = 30  # Words. Below this only the very same words make a copy...
SHORT_DAYS = 7  # ...and not a week later: "Stocks fall" is news many times over.
SHARE_OF_SHORTER = 0.75
SHARE_OF_LONGER = 0.5  # Papers cut wire stories to fit.

TOKEN = re.compile(r"(?<!\w)[-+]?\d+(?:[.,]\d+)*|[^\W_]+")
HEADING = re.compile(r"\s*+(?:[^\r\n]{0,199}[^\s.\"”][ \t\r]*+\n[ \t\r]*+\n\s*+){1,4}(?=\S)")


class Index:
    """The articles seen so far, in a nameless temporary file, so that memory does not grow with them."""

    def __init__(self) -> None:
        self._db = sqlite3.connect("")
        self._db.executescript("""
            PRAGMA journal_mode = OFF;
            CREATE TABLE ids (id TEXT PRIMARY KEY, uses INTEGER) WITHOUT ROWID;
            CREATE TABLE originals (id TEXT, date TEXT, words TEXT);
            CREATE TABLE keys (key INTEGER PRIMARY KEY, original INTEGER);
        """)

    def close(self) -> None:
        self._db.close()

    def unique(self, name: str) -> str:
        """The name itself the first time, then `name~2` and so on."""
        count = "INSERT INTO ids VALUES (?, 1) ON CONFLICT (id) DO UPDATE SET uses = uses + 1"
        self._db.execute(count, [name])
        (uses,) = self._db.execute("SELECT uses FROM ids WHERE id = ?", [name]).fetchone()
        return name if uses == 1 else self.unique(f"{name}~{uses}")

    def original_of(self, article: Article) -> str | None:
        """The id of the earlier article that this one copies. If there is none, this one is remembered."""
        words = _words(article.text)
        if not words:
            return None
        shingles = _shingles(words) if len(words) >= SHORT else set()
        # The same words said of two economies are two reports.
        salt = crc32((article.actor or "").encode())
        exact = int.from_bytes(blake2b(" ".join(words).encode(), digest_size=7).digest())
        keys = [key ^ salt for key in (exact, *nsmallest(SKETCH, shingles))]
        found = self._db.execute(
            f"SELECT key, original FROM keys WHERE key IN ({','.join('?' * len(keys))})", keys
        )
        votes: Counter[int] = Counter()
        for key, row in found:
            votes[row] += SKETCH if key == keys[0] else 1
        for row, _ in votes.most_common(CANDIDATES):
            name, day, other = self._db.execute("SELECT * FROM originals WHERE rowid = ?", [row]).fetchone()
            if _is_copy(words, shingles, other.split()) if shingles else _same_week(article.date, day):
                return str(name)
        new = self._db.execute(
            "INSERT INTO originals VALUES (?, ?, ?)", [article.id, article.date, " ".join(words)]
        )
        self._db.executemany("REPLACE INTO keys VALUES (?, ?)", [(key, new.lastrowid) for key in keys])
        return None


def _words(text: str) -> list[str]:
    """Those of the body, where it is long enough to stand without its headline and byline."""
    heading = HEADING.match(text)
    body = TOKEN.findall(text[heading.end() if heading else 0 :].casefold())
    return body if len(body) >= SHORT or not heading else TOKEN.findall(text.casefold())


def _shingles(words: list[str]) -> set[int]:
    codes = [crc32(word.encode()) for word in words]  # Unlike a string's hash, the same in every run.
    return set(map(hash, zip(*(codes[start:] for start in range(SHINGLE)), strict=False)))


def _is_copy(words: list[str], shingles: set[int], other: list[str]) -> bool:
    theirs = _shingles(other)
    shorter, longer = sorted([len(shingles), len(theirs)])
    if len(shingles & theirs) < max(SHARE_OF_SHORTER * shorter, SHARE_OF_LONGER * longer):
        return False
    # A copy may drop or add figures. One that changes them is another day's report on the same template.
    ours, others = ({word for word in text if word[-1].isdigit()} for text in (words, other))
    return ours <= others or others <= ours


def _same_week(one: str | None, other: str | None) -> bool:
    return not (one and other) or abs(date.fromisoformat(one) - date.fromisoformat(other)).days <= SHORT_DAYS
