"""Options of the commands that read stored results."""

from pathlib import Path
from typing import Annotated

from typer import Option

Where = Annotated[
    list[str] | None,
    Option(
        "--where",
        metavar="CONDITION",
        help="Select by date, outlet, domain, target, actor or any meta field, as in "
        "date=2008-09..2009 or domain=health,fire. All conditions must hold.",
    ),
]
Corrections = Annotated[
    Path | None,
    Option("--corrections", metavar="FILE", help="A sheet from `karma export --sample`, with your verdicts."),
]
