"""Writing a file without losing an existing one."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from karma.errors import KarmaError


def check_output(path: Path, *, force: bool) -> None:
    if path.is_dir():
        raise KarmaError(f"{path} is a folder; name a file to write")
    if path.exists() and not force:
        raise KarmaError(f"{path} already exists; choose another name, or pass --force to overwrite it")
    if not path.parent.is_dir():
        raise KarmaError(f"{path.parent} is not a folder; create it first")


@contextmanager
def writing(path: Path, *, force: bool) -> Iterator[Path]:
    """A scratch path with the same name, which takes the place of `path` only once it is whole."""
    check_output(path, force=force)
    with TemporaryDirectory(dir=path.parent, prefix=".karma-") as folder:
        scratch = Path(folder, path.name)
        yield scratch
        scratch.replace(path)
