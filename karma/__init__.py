"""KARMA reads economic news and says what its metaphors imply, how surely, and why."""

from collections.abc import Iterable
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING

from karma.errors import KarmaError
from karma.options import DEFAULT_MODEL, Options

if TYPE_CHECKING:
    from karma.reader import Reader

__all__ = ["KarmaError", "load"]


def load(
    *,
    model: str = DEFAULT_MODEL,
    knowledge: Iterable[str | PathLike[str]] | str | PathLike[str] = (),
    network: str | PathLike[str] | None = None,
    tagger: bool = True,
    irony: bool = True,
    all_metaphors: bool = False,
) -> "Reader":
    """A reader. `knowledge` names folders of YAML to lay over the shipped knowledge."""
    from karma.reader import Reader

    folders = [knowledge] if isinstance(knowledge, str | PathLike) else knowledge
    return Reader(
        Options(
            model=model,
            knowledge=tuple(map(Path, folders)),
            network=Path(network) if network else None,
            tagger=tagger,
            irony=irony,
            all_metaphors=all_metaphors,
        )
    )
