"""Zip and gzip. Nothing is unpacked to disk."""

import gzip
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from io import BytesIO
from itertools import accumulate
from typing import IO, cast
from zipfile import ZipFile, ZipInfo, is_zipfile

from karma.errors import KarmaError
from karma.ingest.files import assets_folders, is_clutter
from karma.ingest.limits import check_size
from karma.ingest.source import Source


def gunzipped(source: Source) -> Source:
    @contextmanager
    def unpack() -> Iterator[IO[bytes]]:
        with source.open() as packed, gzip.open(packed) as stream:
            yield cast(IO[bytes], stream)

    return Source(source.name, unpack)


def members(source: Source, *, nested: bool) -> Iterator[Source]:
    # A zip is read by jumping about in it, which is slow inside another archive.
    with BytesIO(source.read()) if nested else source.open() as stream, ZipFile(stream) as archive:
        assets = assets_folders(archive.namelist())
        for member in sorted(archive.infolist(), key=lambda member: member.filename.split("/")):
            parts = [part for part in member.filename.split("/") if part not in (".", "..")]
            folders = accumulate(parts, "{}/{}".format)
            if not member.is_dir() and not any(map(is_clutter, parts)) and assets.isdisjoint(folders):
                yield Source(
                    f"{source.name}/{member.filename}", partial(_open, archive, member), member.file_size
                )


def _open(archive: ZipFile, member: ZipInfo) -> IO[bytes]:
    if member.flag_bits & 1:
        raise KarmaError("is protected by a password; unpack it first")
    return archive.open(member)


def office_package(source: Source) -> BytesIO:
    """A DOCX or XLSX file, which is a zip, once its unpacked size is known to be within the limit."""
    package = BytesIO(source.read())
    if not is_zipfile(package):
        raise KarmaError(
            "is damaged, protected by a password or in an older format; open it and save it again"
        )
    with ZipFile(package) as archive:
        check_size(sum(member.file_size for member in archive.infolist()))
    return package
