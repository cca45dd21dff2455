"""Finding knowledge files: ours first, then each folder that the user lays over them."""

from collections.abc import Iterator, Sequence
from itertools import product
from pathlib import Path
from typing import TypeVar

from karma.errors import KarmaError
from karma.paths import data_root
from karma.yamlfiles import load, visible

T = TypeVar("T")


# Where each kind of knowledge sits in a user's folder.
PLACES = (
    *(
        f"lexicon/{name}.yaml"
        for name in ("actors", "concepts", "evaluative", "frames", "gists", "grammar", "literal")
    ),
    "lexicon/sources/*.yaml",
    "metaphor_maps/*.yaml",
    "schemas/*.yaml",
    "belief/facts.yaml",
)
SHADOWS = ("._", ".#")  # What macOS and Emacs leave beside a file.


def misplaced(extra: Sequence[Path]) -> Iterator[str]:
    """A user's file that would be passed over in silence. Other YAML may sit beside the subfolders."""
    for folder in extra:
        read = {path for place in PLACES for path in folder.glob(place)}
        strays = [path for path in visible(folder, "**/*.y*ml") if path not in read]
        for path in (path for path in strays if not read or path.parent != folder):
            yield f"{path}: nothing reads a file there; move it to one of: {', '.join(PLACES)}"


def overlooked(extra: Sequence[Path]) -> Iterator[str]:
    """A file that was probably meant to be read, though it may be only a spare copy."""
    for folder, place in product(extra, PLACES):
        for path in visible(folder, f"{place}.txt"):
            yield f"{path}: nothing reads a .txt file; rename it to {path.stem}"
        if (path := folder / Path(place).name).is_file() and not (folder / place).exists():
            yield f"{path}: nothing reads a file there; move it to {place}"


def files(extra: Sequence[Path], pattern: str) -> Iterator[Path]:
    for folder in (data_root(), *extra):
        if not folder.is_dir():
            raise KarmaError(f"{folder} is not a folder; give --knowledge a folder of YAML files")
        yield from (path for path in sorted(folder.glob(pattern)) if not path.name.startswith(SHADOWS))


class Table(dict[str, T]):
    """Named entries that remember their file. A later one replaces an earlier one of the same name."""

    def __init__(self) -> None:
        super().__init__()
        self.origin: dict[str, Path] = {}

    def lay(self, path: Path, entries: dict[str, T]) -> None:
        self.update(entries)
        self.origin.update(dict.fromkeys(entries, path))

    def fault(self, name: str, cause: str) -> str:
        return f"{self.origin[name]}: {name}: {cause}"


def table(extra: Sequence[Path], pattern: str, shape: type[dict[str, T]]) -> Table[T]:
    entries: Table[T] = Table()
    for path in files(extra, pattern):
        entries.lay(path, load(path, shape))
    return entries
