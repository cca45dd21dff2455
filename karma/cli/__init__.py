"""The `karma` command. Each subcommand is the function of its name in the module of its name."""

import sys
from importlib import import_module
from importlib.metadata import version
from io import TextIOWrapper
from typing import Annotated

import typer

from karma.errors import KarmaError
from karma.process import collect_rarely

COMMANDS = [
    "analyze",
    "shell",
    "simulate",
    "check",
    "eval",
    "batch",
    "export",
    "report",
    "track",
    "query",
    "network",
    "serve",
    "irony",
]


def _print_version(asked: bool) -> None:
    if asked:
        print(f"karma {version('karma-metaphor')}")
        raise typer.Exit


def _options(
    _: Annotated[
        bool, typer.Option("--version", callback=_print_version, help="Show the version and exit.")
    ] = False,
) -> None:
    pass


def build(names: list[str]) -> typer.Typer:
    app = typer.Typer(
        callback=_options,
        help="Understand metaphor in economic news: what follows, how surely, and why.",
        no_args_is_help=True,
        add_completion=False,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
    )
    for name in names:
        app.command(name)(getattr(import_module(f"karma.cli.{name}"), name))
    return app


def main() -> None:
    collect_rarely()
    if isinstance(sys.stdout, TextIOWrapper):  # The locale may lack a character of the user's text.
        sys.stdout.reconfigure(errors="backslashreplace")
    asked = [name for name in sys.argv[1:2] if name in COMMANDS]
    try:
        build(asked or COMMANDS)(prog_name="karma")
    except KarmaError as error:
        sys.exit(f"karma: {error}")
    except OSError as error:
        place = f"{error.filename}: " if error.filename else ""
        sys.exit(f"karma: {place}{error.strerror or error}")
