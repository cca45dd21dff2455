"""Options that several commands share."""

from pathlib import Path
from typing import Annotated

from typer import Option

from karma.options import DEFAULT_MODEL, Options

Actor = Annotated[
    str | None, Option("--actor", metavar="CODE", help="Whose economy is meant where the text does not say.")
]
AllMetaphors = Annotated[
    bool, Option("--all-metaphors", help="List every metaphorical word, not only the economic ones.")
]
NoTagger = Annotated[bool, Option("--no-tagger", help="Find metaphors with the lexicon alone.")]
NoIrony = Annotated[bool, Option("--no-irony", help="Take evaluations at their word.")]
Knowledge = Annotated[
    list[Path] | None, Option("--knowledge", metavar="DIR", help="A folder of YAML to lay over ours.")
]
NetworkFile = Annotated[Path | None, Option("--network", metavar="FILE", help="Your own belief network.")]
Model = Annotated[str, Option("--model", metavar="NAME", help="An English spaCy pipeline, by name or path.")]
Force = Annotated[bool, Option("--force", help="Overwrite an existing output file.")]


def reader_options(
    *,
    model: str = DEFAULT_MODEL,
    knowledge: list[Path] | None = None,
    network: Path | None = None,
    no_tagger: bool = False,
    no_irony: bool = False,
    all_metaphors: bool = False,
) -> Options:
    return Options(
        model=model,
        knowledge=tuple(folder.resolve() for folder in knowledge or ()),
        network=network.resolve() if network else None,
        tagger=not no_tagger,
        irony=not no_irony,
        all_metaphors=all_metaphors,
    )
