"""karma analyze"""

import os
import sys
from shlex import quote
from typing import Annotated

from typer import Argument, Option, echo

from karma.cli.options import Actor, reads_text
from karma.errors import KarmaError
from karma.options import Options

DOCUMENT_MARKS = ("%PDF-", "PK\x03\x04", "{\\rtf", "<!DOCTYPE", "<!doctype", "<html", "<?xml")


@reads_text()
def analyze(
    text: Annotated[
        str | None, Argument(help="The text; standard input if left out.", show_default=False)
    ] = None,
    as_json: Annotated[bool, Option("--json", help="Print the whole analysis as JSON.")] = False,
    explain: Annotated[
        bool, Option("--explain", help="Show the chain from each metaphor to the beliefs.")
    ] = False,
    actor: Actor = None,
    *,
    options: Options,
) -> None:
    """Read one text: its metaphors, and what follows from them."""
    from rich.console import Console

    from karma.display.terminal import explanation, reading
    from karma.reader import Reader

    given = text_or_input(text)
    if not given.strip():
        raise KarmaError("the text is empty; pass it in quotes, or on standard input")
    reader = Reader(options)
    analysis = reader.analyze(given, actor=actor)
    if as_json:
        echo(analysis.model_dump_json().encode())  # JSON is UTF-8 in any locale.
        return
    console = Console(highlight=False)
    console.print(reading(analysis, reader.knowledge.actors.name), soft_wrap=not console.is_terminal)
    if explain:
        console.print(explanation(analysis))


def text_or_input(text: str | None) -> str:
    from karma.ingest import decode
    from karma.ingest.formats import DOCUMENTS, PACKED, RECORDS, suffix_of

    if text is not None and text != "-":
        known = (suffix := suffix_of(text)) and suffix in (*DOCUMENTS, *RECORDS, *PACKED)
        if known and (" " not in text or os.path.isfile(text)):  # noqa: PTH113 (Path fails on a long text)
            piped = f"`karma analyze < {quote(text)}` or " if suffix == ".txt" else ""
            raise KarmaError(f"'{text}' looks like a file; use {piped}`karma batch {quote(text)}`")
        return text
    if sys.stdin.isatty():
        raise KarmaError(
            'no text given; pass it in quotes, as in `karma analyze "France fell into recession."`'
        )
    given = decode(sys.stdin.buffer.read())
    if given.startswith(DOCUMENT_MARKS):
        raise KarmaError("standard input holds a document, not plain text; read the file with `karma batch`")
    return given
