"""`karma eval`: score the program on a labelled corpus."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option, echo

from karma.cli.options import (
    Actor,
    AllMetaphors,
    Force,
    Knowledge,
    Model,
    NetworkFile,
    NoIrony,
    NoTagger,
    reader_options,
)
from karma.errors import KarmaError
from karma.options import DEFAULT_MODEL
from karma.outputs import check_output, writing

OWN_CORPUS = "The project's corpus (invented, model-written and model-labelled)"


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
    all_metaphors: AllMetaphors = False,
    no_tagger: NoTagger = False,
    no_irony: NoIrony = False,
    knowledge: Knowledge = None,
    network: NetworkFile = None,
    model: Model = DEFAULT_MODEL,
) -> None:
    """Score a labelled corpus, beside baselines and ablations."""
    from karma.evaluation import evaluate, load_corpus, views
    from karma.reader import Reader

    outputs = [path for path in (json, html) if path]
    if len({path.resolve() for path in outputs}) < len(outputs):
        raise KarmaError(f"--json and --html both name {json}; give each its own file")
    for path in outputs:
        check_output(path, force=force)
    stories = load_corpus(corpus)
    options = reader_options(
        model=model,
        knowledge=knowledge,
        network=network,
        no_tagger=no_tagger,
        no_irony=no_irony,
        all_metaphors=all_metaphors,
    )
    result = evaluate(Reader(options), stories, actor=actor, compare=not quick)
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
