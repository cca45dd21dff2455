"""karma shell"""

from typer import Exit

from karma.cli import options
from karma.options import DEFAULT_MODEL


def shell(
    actor: options.Actor = None,
    all_metaphors: options.AllMetaphors = False,
    no_tagger: options.NoTagger = False,
    no_irony: options.NoIrony = False,
    knowledge: options.Knowledge = None,
    network: options.NetworkFile = None,
    model: options.Model = DEFAULT_MODEL,
) -> None:
    """Tell a story a line at a time, and see what each line changes."""
    from karma.shell.lines import LineReader
    from karma.shell.loop import run
    from karma.shell.story import Story

    reader = LineReader(
        options.reader_options(
            model=model,
            knowledge=knowledge,
            network=network,
            no_tagger=no_tagger,
            no_irony=no_irony,
            all_metaphors=all_metaphors,
        )
    )
    if not run(Story(reader, actor)):
        raise Exit(1)
