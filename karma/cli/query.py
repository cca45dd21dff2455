"""`karma query`: ask the belief network about a text, or about a stored result."""

import json
from collections.abc import Iterator
from dataclasses import asdict
from functools import cache, partial
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from typer import Argument, Option, echo

from karma.analysis import UNKNOWN_ACTOR, Analysis, Beliefs
from karma.cli.analyze import text_or_input
from karma.cli.checks import actor_code, chosen_network
from karma.cli.options import reads_text
from karma.errors import KarmaError
from karma.options import Options

if TYPE_CHECKING:
    from karma.belief import Network

ROWS_SHOWN, SLICES_SHOWN = 10, 8
SETTING = "CELL=STATE"


@reads_text(without="all_metaphors")
def query(
    source: Annotated[
        str | None,
        Argument(metavar="[TEXT | OUT.jsonl]", help="'-' is standard input. With none, there is no story."),
    ] = None,
    id_: Annotated[str | None, Option("--id", metavar="ID", help="Which article of OUT.jsonl.")] = None,
    actor: Annotated[str | None, Option(metavar="CODE", help="Whose beliefs; else the main actor's.")] = None,
    belief: Annotated[list[str] | None, Option(metavar="CELL", help="Show this cell.")] = None,
    filtered: Annotated[bool, Option("--filter", help="Let no slice see evidence after itself.")] = False,
    ahead: Annotated[int | None, Option(metavar="N", help="Predict this many slices after now.")] = None,
    given: Annotated[list[str] | None, Option(metavar=SETTING, help="Suppose this was observed.")] = None,
    do: Annotated[list[str] | None, Option(metavar=SETTING, help="Suppose this was imposed.")] = None,
    explain: Annotated[bool, Option("--explain", help="The most probable history.")] = False,
    why: Annotated[
        list[str] | None, Option(metavar="CELL[=STATE]", help="The phrases that moved it.")
    ] = None,
    informative: Annotated[str | None, Option(metavar="CELL", help="What would tell most about it.")] = None,
    separated: Annotated[tuple[str, str] | None, Option(metavar="CELL CELL", help="d-separation.")] = None,
    decide: Annotated[Path | None, Option(metavar="FILE", help="Rank a utility table's choices.")] = None,
    as_json: Annotated[bool, Option("--json", help="Print JSON.")] = False,
    *,
    options: Options,
) -> None:
    """Ask what a story implies. A CELL is [ACTOR.]SLICE.VARIABLE, as in IND.now.difficulty."""
    from karma.belief import Query
    from karma.belief.cells import one_actor
    from karma.belief.decisions import expected_utilities, load_utilities

    if filtered and (explain or why or informative or decide):
        raise KarmaError(
            "--filter is only for beliefs; the other questions weigh all the evidence, so ask apart"
        )
    if why and len(why) > 1:
        raise KarmaError("--why explains one belief; ask once for each")
    predicting = ahead is not None and not explain
    ahead = 1 if ahead is None else ahead
    loaded = chosen_network(options.network, options.knowledge)
    utilities = load_utilities(decide) if decide else None
    observed, imposed = _settings(given or []), _settings(do or [])
    cells = [*(belief or ()), *(separated or ()), *(why or ()), informative or ""]
    cells += utilities.cells() if utilities else []
    cells += [cell for setting in (*observed, *imposed) for cell in setting]
    code = cache(partial(actor_code, knowledge=options.knowledge))
    asked = one_actor(cells, code, actor)

    story: Analysis | tuple[()] = ()
    if id_ is not None or (source or "").lower().endswith(".jsonl"):
        story = _stored(source, id_, loaded)
    elif source is not None:
        from karma.reader import Reader

        reader, text = Reader(options), text_or_input(source)
        story = reader.analyze(text)
        # A cell's actor stands in only for an unnamed economy, or it would take another's news.
        if asked and asked not in story.actors and (actor or story.actors[:1] in ([], [UNKNOWN_ACTOR])):
            story = reader.analyze(text, actor=asked)
    question = Query(story, asked, loaded, code=code)
    if story and question.actor not in story.evidence():
        cause = f"gives no evidence on {question.actor}" if story.english else "is not in English"
        echo(f"The text {cause}, so the answer rests on the network alone.", err=True)
    for setting in observed:
        question = question.given(setting)
    for setting in imposed:
        question = question.do(setting)

    answers: dict[str, Any] = {}
    if belief:
        answers["cells"] = {cell: question.belief(cell, smooth=not filtered) for cell in belief}
    if explain:
        answers["explanation"] = asdict(question.explanation(ahead))
    if why:
        cell, _, state = why[0].partition("=")
        answers["why"] = {"cell": cell, **asdict(question.why(cell, state))}
    if informative:
        answers["informative"] = question.informative(informative)
    if separated:
        answers["separated"] = question.separated(*separated)
    if utilities:
        answers["choices"] = expected_utilities(question, utilities)
    if predicting or not answers:
        answers["beliefs"] = question.filtered(ahead) if filtered else question.smoothed(ahead)

    if as_json:
        echo(json.dumps({"actor": question.actor, **answers}))
    else:
        echo(question.actor)
        alone = question.smoothed(ahead) if explain else {}
        echo("\n".join(line.rstrip() for line in _lines(answers, loaded.prior(question.actor), alone)))


def _settings(settings: list[str]) -> list[dict[str, str]]:
    for setting in settings:
        if setting.count("=") != 1:
            raise KarmaError(f"'{setting}' is not {SETTING}; write it as in now.difficulty=absent")
    return [dict([setting.split("=")]) for setting in settings]


def _stored(source: str | None, id_: str | None, network: "Network") -> Analysis:
    from karma.results import read_results

    if source is None:
        raise KarmaError("--id picks an article from stored results; name the OUT.jsonl too")
    stored = read_results(Path(source), network=network)
    found = list(islice((a for a in stored if id_ in (None, a.id)), 1 if id_ else 2))
    if not found:
        raise KarmaError(f"{source} has no article{f' with id {id_!r}' if id_ else ''}; check the file's ids")
    if len(found) > 1:
        raise KarmaError(f"{source} holds several articles; pick one, as in --id {found[0].id!r}")
    return found[0]


def _lines(answers: dict[str, Any], prior: Beliefs, alone: Beliefs) -> Iterator[str]:
    for cell, chances in answers.get("cells", {}).items():
        yield f"{cell}: {', '.join(f'{state} {p:.3g}' for state, p in chances.items())}"
    if beliefs := answers.get("beliefs"):
        names = list(beliefs)
        names = names if len(names) <= SLICES_SHOWN else names[: SLICES_SHOWN - 1] + names[-1:]
        yield from _table(
            ["", *names, "(prior)"],
            *(
                [f"{variable}.{state}", *(f"{beliefs[n][variable][state]:.2f}" for n in names), f"({p:.2f})"]
                for variable, states in prior["now"].items()
                for state, p in states.items()
            ),
        )
        if len(names) < len(beliefs):
            yield f"The slices between {names[-2]} and {names[-1]} are left out; --json has them all."
    if explanation := answers.get("explanation"):
        history = explanation["states"]
        chance = f"{explanation['probability']:.3g}" if explanation["probability"] else "under 1e-300"
        yield f"The most probable history, with probability {chance}:"
        rows = (
            [name, *(f"{(state := history[when][name])} {alone[when][name][state]:.2f}" for when in history)]
            for name in prior["now"]
        )
        yield from _table(["", *history], *rows)
        yield "Beside each state is its own probability. A low one is there only to fit the rest."
    if why := answers.get("why"):
        yield f"P({why['cell']} = {why['state']}) is {why['probability']:.2f}"
        rows = (
            [c["words"], f"{c['effect']:+.3f}", f"{c['without']:.3f}"] for c in why["causes"][:ROWS_SHOWN]
        )
        yield from (
            _table(["phrase", "effect", "without it"], *rows) if why["causes"] else ["No phrase moved it."]
        )
    if (bits := answers.get("informative")) is not None:
        rows = ([cell, f"{value:.3f}"] for cell, value in islice(bits.items(), ROWS_SHOWN))
        yield from _table(["observation", "bits"], *rows) if bits else ["No observation would tell more."]
    if (apart := answers.get("separated")) is not None:
        yield "d-separated: neither tells of the other" if apart else "d-connected: one may tell of the other"
    if choices := answers.get("choices"):
        yield from _table(["choice", "expected utility"], *([c, f"{u:.3f}"] for c, u in choices.items()))


def _table(*rows: list[str]) -> Iterator[str]:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for first, *rest in rows:
        yield "  ".join([first.ljust(widths[0]), *map(str.rjust, rest, widths[1:])])
