"""One file's bytes, whether it lies on disk or inside an archive."""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager
from dataclasses import dataclass
from typing import IO

from karma.errors import KarmaError
from karma.ingest.decoding import decode, decode_lines
from karma.ingest.limits import MAX_BYTES, check_size

NOT_TEXT = "is not text; if it is a document, give it its proper ending, or save it as UTF-8 text"


@dataclass(frozen=True)
class Source:
    name: str
    open: Callable[[], AbstractContextManager[IO[bytes]]]
    size: int = 0  # Unpacked, where that is known beforehand.

    def read(self) -> bytes:
        check_size(self.size)
        with self.open() as stream:
            data = stream.read(MAX_BYTES + 1)
        check_size(len(data))
        return data

    def text(self) -> str:
        text = decode(self.read())
        if text.count("\0") > max(2, len(text) / 1000):
            raise KarmaError(NOT_TEXT)
        return text

    def lines(self) -> Iterator[str]:
        with self.open() as stream:
            for number, line in enumerate(decode_lines(stream)):
                if number == 0 and "\0" in line:
                    raise KarmaError(NOT_TEXT)
                yield line
