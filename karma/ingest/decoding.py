"""Bytes to text."""

from collections.abc import Iterator
from io import TextIOWrapper
from typing import IO

from karma.ingest.limits import MAX_BYTES, check_size


def decode(data: bytes) -> str:
    """The text of UTF-8, UTF-16 or Windows-1252 bytes, less any byte-order mark. Line ends are kept."""
    from bs4.dammit import UnicodeDammit

    return (data and UnicodeDammit(data, user_encodings=["utf-8", "windows-1252"]).unicode_markup) or ""


def decode_lines(stream: IO[bytes]) -> Iterator[str]:
    """The lines of a file of any size, with their line ends."""
    wide = stream.read(2) in (b"\xff\xfe", b"\xfe\xff")
    stream.seek(0)
    # Latin-1 only finds the line ends: it hands each line's bytes on as they were.
    lines = TextIOWrapper(stream, encoding="utf-16" if wide else "latin-1", errors="replace", newline="")
    while line := lines.readline(MAX_BYTES + 1):
        check_size(len(line))
        yield line if wide else decode(line.encode("latin-1"))
    lines.detach()
