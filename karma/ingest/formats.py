"""Choosing a reader for each file, and going on past the ones that fail."""

from collections.abc import Callable, Iterator
from pathlib import PurePosixPath
from typing import IO

from karma.analysis import OPENING
from karma.errors import KarmaError
from karma.ingest import archives, documents, jsonfiles, tables, web
from karma.ingest.exports import Part
from karma.ingest.files import File
from karma.ingest.items import Entry, Fault, Hints, Item, Notice
from karma.ingest.limits import MAX_CHARACTERS, MAX_NESTING
from karma.ingest.records import Rows, read_records
from karma.ingest.source import Source

DOCUMENTS: dict[str, Callable[[Source, Hints], list[Part]]] = {
    **dict.fromkeys(["", ".txt", ".text"], documents.plain_text),
    **dict.fromkeys([".md", ".markdown"], documents.markdown),
    **dict.fromkeys([".html", ".htm", ".xhtml"], web.page),
    **dict.fromkeys([".rss", ".atom", ".xml"], web.feed),
    ".docx": documents.word,
    ".rtf": documents.rich_text,
    ".pdf": documents.pdf,
}
RECORDS: dict[str, Rows] = {
    **dict.fromkeys([".jsonl", ".ndjson"], jsonfiles.json_lines),
    **dict.fromkeys([".csv", ".tsv"], tables.delimited),
    **dict.fromkeys([".xlsx", ".xlsm"], tables.workbook),
    ".json": jsonfiles.json_document,
}
PACKED = (".zip", ".gz")
# These may well hold articles, so passing over them quietly would lose some.
TO_CONVERT = {
    **dict.fromkeys([".doc", ".odt", ".pages", ".epub"], "save it as DOCX"),
    **dict.fromkeys([".xls", ".ods", ".numbers", ".parquet"], "save it as XLSX or CSV"),
    **dict.fromkeys([".mht", ".mhtml", ".webarchive"], "save the page as HTML"),
    **dict.fromkeys([".tar", ".tgz", ".7z", ".rar", ".bz2", ".xz", ".zst"], "unpack it first"),
}


def suffix_of(name: str) -> str:
    return PurePosixPath(name).suffix.lower()


def is_read(file: File) -> bool:
    """Whether what is in the file matters."""
    return file.named or suffix_of(file.name) in (*DOCUMENTS, *RECORDS, *PACKED)


class Reading:
    """The items of one file, and a rough measure of how far through it they are."""

    def __init__(self, file: File, hints: Hints) -> None:
        self.file = file
        self.hints = hints
        self.size = file.path.stat().st_size if file.path.is_file() else 0
        self._stream: IO[bytes] | None = None
        self._share = 1.0  # Of the articles of a document that was read whole.

    def __iter__(self) -> Iterator[Item]:
        item = None
        for item in self._guarded(Source(self.file.name, self._open, self.size), self.file.name, 0):
            if not isinstance(item, Entry):
                yield item
            elif (length := len(item.article.text)) > MAX_CHARACTERS:
                limit = f"over the limit of {MAX_CHARACTERS:,}"
                yield Fault(item.place, f"has {length:,} characters, {limit}; split it into articles")
            else:
                if not item.article.text.strip():
                    yield Notice(item.place, "has no text, so its result is empty")
                yield item
        if item is None:
            yield Notice(self.file.name, "holds no articles")

    @property
    def bytes_done(self) -> int:
        if self._stream and not self._stream.closed:
            return self._stream.tell()
        return int(self.size * self._share)

    def _open(self) -> IO[bytes]:
        if self.file.path.exists() and not (self.file.path.is_file() or self.file.path.is_dir()):
            raise KarmaError("is a pipe or a device; save what it gives to a file first")
        stream = self.file.path.open("rb")
        if self._stream is None or self._stream.closed:
            self._stream = stream
        return stream

    def _guarded(self, source: Source, name: str, depth: int) -> Iterator[Item]:
        try:
            yield from self._items(source, name, depth)
        except KarmaError as error:
            yield Fault(source.name, str(error))
        except Exception as error:  # Each library has its own errors for a damaged file.
            cause = getattr(error, "strerror", None) or str(error) or type(error).__name__
            yield Fault(source.name, f"cannot be read ({cause})")

    def _items(self, source: Source, name: str, depth: int) -> Iterator[Item]:
        suffix, named = suffix_of(name), self.file.named and source.name == self.file.name
        if suffix in PACKED and depth >= MAX_NESTING:
            raise KarmaError(f"lies inside {MAX_NESTING} other archives; unpack it first")
        if suffix == ".gz":
            yield from self._items(archives.gunzipped(source), name[: -len(suffix)], depth + 1)
        elif suffix == ".zip":
            for member in archives.members(source, nested=depth > 0):
                yield from self._guarded(member, member.name, depth + 1)
        elif suffix == ".jsonl" and not named and next(source.lines(), "").startswith(OPENING):
            yield Notice(source.name, "skipped, as it holds results; name it to read its texts again")
        elif suffix in RECORDS:
            yield from read_records(RECORDS[suffix], source, self.hints)
        elif suffix == ".txt" and tables.is_table(source, self.hints):
            yield from read_records(tables.delimited, source, self.hints)
        elif suffix in TO_CONVERT:
            raise KarmaError(f"{suffix} files are not read; {TO_CONVERT[suffix]}")
        elif suffix in DOCUMENTS or named:
            yield from self._numbered(source, DOCUMENTS.get(suffix, documents.plain_text)(source, self.hints))
        else:
            yield Notice(source.name, "skipped, as not a kind of file that holds articles")

    def _numbered(self, source: Source, parts: list[Part]) -> Iterator[Item]:
        for number, part in enumerate(parts, 1):
            self._share = number / len(parts)
            name = f"{source.name}#{number}" if len(parts) > 1 else source.name
            if isinstance(part, KarmaError):
                yield Fault(name, str(part))
            else:
                part.id = part.id or name
                yield Entry(name, part)
