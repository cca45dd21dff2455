"""The `karma` command. Each subcommand is the function of its name in the module of its name."""

import sys
from importlib import import_module

import typer

from karma.errors import KarmaError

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


def build(names: list[str]) -> typer.Typer:
    app = typer.Typer(
        callback=lambda: None,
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
    asked = [name for name in sys.argv[1:2] if name in COMMANDS]
    try:
        build(asked or COMMANDS)(prog_name="karma")
    except KarmaError as error:
        sys.exit(f"karma: {error}")
    except OSError as error:
        place = f"{error.filename}: " if error.filename else ""
        sys.exit(f"karma: {place}{error.strerror or error}")
