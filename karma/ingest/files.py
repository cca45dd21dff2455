"""Finding the files that paths, folders and patterns stand for."""

import os
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from glob import glob
from pathlib import Path

from karma.errors import KarmaError


@dataclass(frozen=True)
class File:
    path: Path
    name: str  # From the folder that holds all the inputs, so it is the same wherever that folder is.
    named: bool  # By the user, rather than met in a folder.


class Inputs:
    """Files in the order given, and a folder's by name. They are walked anew each time, never held."""

    def __init__(self, paths: Sequence[str | Path], *, leave_out: Path | None = None) -> None:
        self.paths = list(dict.fromkeys(found for path in paths for found in _expand(str(path))))
        self.given = set(self.paths)
        self.base = os.path.commonpath({path if path.is_dir() else path.parent for path in self.paths})
        self.leave_out = leave_out.resolve() if leave_out else None
        self.met_left_out = False

    def __iter__(self) -> Iterator[File]:
        for given in self.paths:
            for path in self._walk(given, frozenset()):
                if self.leave_out and Path(os.path.realpath(path)) == self.leave_out:
                    self.met_left_out = True
                else:
                    name = os.fsencode(path.relative_to(self.base).as_posix()).decode(errors="replace")
                    yield File(path, name, named=path == given)

    def _walk(self, path: Path, above: frozenset[Path]) -> Iterator[Path]:
        if not path.is_dir() or not os.access(path, os.R_OK | os.X_OK):
            yield path
        elif (real := path.resolve()) not in above:  # A link may lead back up.
            for name in _wanted(entry.name for entry in os.scandir(path)):
                if path / name not in self.given:  # That one has its own turn.
                    yield from self._walk(path / name, above | {real})


def is_clutter(name: str) -> bool:
    """Hidden files, and what Word, Windows and macOS leave about."""
    return name.startswith((".", "~$")) or name in ("__MACOSX", "Thumbs.db", "desktop.ini")


def assets_folders(names: Iterable[str]) -> set[str]:
    """Where a browser puts the scripts and frames of the saved pages among `names`."""
    return {f"{name.rpartition('.')[0]}_files" for name in names if name.lower().endswith((".html", ".htm"))}


def _wanted(entries: Iterable[str]) -> list[str]:
    names = sorted(entries)
    assets = assets_folders(names)
    return [name for name in names if not is_clutter(name) and name not in assets]


def _expand(pattern: str) -> list[Path]:
    wide = str(Path(pattern).expanduser()) if pattern.startswith("~/") else pattern
    found = [wide] if os.path.lexists(wide) else sorted(glob(wide, recursive=True))  # noqa: PTH207
    if not found:
        raise KarmaError(f"{pattern}: no such file or folder, and no file matches it")
    return [Path(os.path.abspath(path)) for path in found]  # noqa: PTH100 (links keep their own names)
