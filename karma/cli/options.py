"""Options that several commands share."""

from collections.abc import Callable
from functools import wraps
from inspect import Signature, signature
from pathlib import Path
from typing import Annotated, Any

from typer import Option

from karma.errors import KarmaError
from karma.options import DEFAULT_MODEL, Options

Command = Callable[..., None]

Actor = Annotated[
    str | None, Option("--actor", metavar="CODE", help="Whose economy is meant where the text does not say.")
]
Knowledge = Annotated[
    list[Path] | None, Option("--knowledge", metavar="DIR", help="A folder of YAML to lay over ours.")
]
NetworkFile = Annotated[Path | None, Option("--network", metavar="FILE", help="Your own belief network.")]
Force = Annotated[bool, Option("--force", help="Overwrite an existing output file.")]


def _reader_options(
    *,
    all_metaphors: Annotated[
        bool, Option("--all-metaphors", help="List every metaphorical word, not only the economic ones.")
    ] = False,
    no_tagger: Annotated[bool, Option("--no-tagger", help="Find metaphors with the lexicon alone.")] = False,
    no_irony: Annotated[bool, Option("--no-irony", help="Take evaluations at their word.")] = False,
    knowledge: Knowledge = None,
    network: NetworkFile = None,
    model: Annotated[
        str, Option("--model", metavar="NAME", help="An English spaCy pipeline, by name or path.")
    ] = DEFAULT_MODEL,
) -> Options:
    if network and not network.is_file():
        raise KarmaError(f"{network} is not a file; give --network a YAML file")
    return Options(
        model=model,
        knowledge=tuple(folder.resolve() for folder in knowledge or ()),
        network=network.resolve() if network else None,
        tagger=not no_tagger,
        irony=not no_irony,
        all_metaphors=all_metaphors,
    )


def reads_text(*, without: str | None = None) -> Callable[[Command], Command]:
    """Gives a command the options of `_reader_options`, which reach it as its one parameter `options`."""
    shared = {name: one for name, one in signature(_reader_options).parameters.items() if name != without}

    def decorate(command: Command) -> Command:
        @wraps(command)
        def run(**given: Any) -> None:
            command(options=_reader_options(**{name: given.pop(name) for name in shared}), **given)

        own = [one for name, one in signature(command).parameters.items() if name != "options"]
        parameters = [*own, *shared.values()]
        run.__signature__ = Signature(parameters)  # type: ignore[attr-defined]
        run.__annotations__ = {one.name: one.annotation for one in parameters}
        return run

    return decorate
