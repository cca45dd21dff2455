"""`karma batch`."""

import os
from pathlib import Path
from typing import Annotated, Literal

from typer import Argument, Exit, Option

from karma.cli.checks import check_outputs
from karma.cli.options import Actor, Force, reads_text
from karma.errors import KarmaError
from karma.options import Options

INTERRUPTED = 130


def _file(name: str) -> Path:
    """A `Path` forgets the slash that showed a folder to be meant."""
    if name.endswith(("/", os.sep)):
        raise KarmaError(f"{name} is a folder; name a file to write, as in {name}results.jsonl")
    return Path(name)


@reads_text()
def batch(
    paths: Annotated[list[str], Argument(metavar="PATH...", help="Files, folders, archives or patterns.")],
    output: Annotated[
        Path, Option("--output", "-o", metavar="OUT.jsonl", parser=_file, help="Where the results go.")
    ],
    actor: Actor = None,
    text_column: Annotated[
        str | None, Option(metavar="NAME", help="The column or field that holds the text.")
    ] = None,
    date_order: Annotated[
        Literal["dmy", "mdy", "ymd"] | None, Option(help="How to read dates such as 03/04/2021.")
    ] = None,
    workers: Annotated[
        int | None, Option(min=1, metavar="N", help="Processes to use; all cores by default.")
    ] = None,
    scheduler: Annotated[str | None, Option(metavar="ADDRESS", help="Run on this Dask cluster.")] = None,
    resume: Annotated[bool, Option("--resume", help="Finish a run that was stopped.")] = False,
    force: Force = False,
    *,
    options: Options,
) -> None:
    """Read files and folders, and write one analysis a line, in input order."""
    from karma.batch.progress import say
    from karma.batch.run import how_to_go_on, run_batch
    from karma.ingest.items import Hints

    check_outputs(output, inputs=[options.network, *options.knowledge], force=True)
    try:
        summary = run_batch(
            paths,
            output,
            options=options,
            hints=Hints(text_column=text_column, date_order=date_order),
            actor=actor,
            workers=workers,
            scheduler=scheduler,
            resume=resume,
            force=force,
        )
    except KeyboardInterrupt:
        say(f"karma: interrupted{how_to_go_on(output)}")
        raise Exit(INTERRUPTED) from None
    say(f"{output}: {summary}" if summary.articles else f"karma: nothing was written: {summary}")
    if summary.faults or not summary.articles:
        raise Exit(1)
