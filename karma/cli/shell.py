"""karma shell"""

from typer import Exit

from karma.cli.options import Actor, reads_text
from karma.options import Options


@reads_text()
def shell(actor: Actor = None, *, options: Options) -> None:
    """Tell a story a line at a time, and see what each line changes."""
    from karma.shell.lines import LineReader
    from karma.shell.loop import run
    from karma.shell.story import Story

    if not run(Story(LineReader(options), actor)):
        raise Exit(1)
