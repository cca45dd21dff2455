"""`karma eval`: score the program on a labelled corpus."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option, echo

from karma.cli.checks import check_outputs
from karma.cli.options import Actor, Force, reads_text
from karma.errors import KarmaError
from karma.options import Options
from karma.outputs import writing

OWN_CORPUS = "The project's corpus (invented, model-written and model-labelled)"


@reads_text()
def eval(
    corpus: Annotated[
        Path | None,
        Argument(metavar="[CORPUS]", help="A YAML story, a folder of them or a .jsonl file; else our own."),
    ] = None,
    errors: Annotated[bool, Option("--errors", help="List each miss in context.")] = False,
    json: Annotated[Path | None, Option(metavar="FILE", help="Save the result as JSON.")] = None,
    html: Annotated[Path | None, Option(metavar="FILE", help="Save the result as one page.")] = None,
    quick: Annotated[bool, Option("--quick", help="Leave out the baselines and ablations.")] = False,
    force: Force = False,
    actor: Actor = None,
    *,
    options: Options,
) -> None:
    """Score a labelled corpus, beside baselines and ablations."""
    from karma.evaluation import evaluate, load_corpus, views
    from karma.reader import Reader

    for path in filter(None, (json, html)):
        if path.suffix.lower() in (".jsonl", ".yaml", ".yml"):  # Elsewhere --json is a bare flag.
            raise KarmaError(
                f"{path} is named like a corpus; give --json or --html a file to write the scores to"
            )
    check_outputs(json, html, inputs=[corpus, options.network, *options.knowledge], force=force)
    stories = load_corpus(corpus)
    reader = Reader(options)
    for story in stories:
        for code in sorted(code for code in story.actors if code not in reader.knowledge.actors):
            echo(f"{story.source}: no actor has the code {code}, so its labels count as misses.", err=True)
    result = evaluate(reader, stories, actor=actor, compare=not quick)
    name = corpus.resolve().name if corpus else OWN_CORPUS
    if json:
        with writing(json, force=force) as scratch:
            scratch.write_text(result.model_dump_json(indent=2) + "\n", "utf-8")
    if html:
        with writing(html, force=force) as scratch:
            scratch.write_text(views.page(result, name), "utf-8")
    if errors:
        echo(views.errors(result))
    echo(views.summary(result, name))
