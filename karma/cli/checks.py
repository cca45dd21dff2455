"""What several commands check before they start."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from karma.errors import KarmaError
from karma.outputs import check_output

if TYPE_CHECKING:
    from karma.belief import Network


def check_outputs(*outputs: Path | None, inputs: Iterable[Path | None], force: bool) -> None:
    """Not even --force replaces an input. A folder among the inputs stands for its YAML files."""
    named = [path for path in outputs if path]
    if len({path.resolve() for path in named}) < len(named):
        raise KarmaError(f"{named[-1]} is named for two outputs; give each its own file")
    read = [file for path in inputs if path for file in (path, *path.rglob("*.y*ml")) if file.is_file()]
    for path in named:
        if path.exists() and any(map(path.samefile, read)):
            raise KarmaError(f"{path} is also being read; choose another name for the output")
        check_output(path, force=force)


def chosen_network(path: Path | None, knowledge: Sequence[Path] | None) -> "Network":
    """The network of --network and --knowledge. Facts in the wrong place must not go unread."""
    from karma.belief import load_network

    if knowledge:
        from karma.knowledge.layers import misplaced

        for fault in misplaced(knowledge):
            raise KarmaError(fault)
    return load_network(path, knowledge or ())


def actor_code(given: str, knowledge: Sequence[Path] | None) -> str:
    from karma.knowledge.actors import Actors

    return Actors(knowledge or ()).code(given)
