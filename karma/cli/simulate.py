"""`karma simulate`: run one x-schema."""

import json
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, cast

from typer import Argument, Option, echo

from karma.cli.checks import check_outputs
from karma.cli.options import Force, Knowledge
from karma.errors import KarmaError
from karma.outputs import writing

if TYPE_CHECKING:
    from karma import analysis
    from karma.xschema import Schemas, Trace


def simulate(
    name: Annotated[
        str | None, Argument(metavar="[SCHEMA]", help="Leave it out to list the schemas.")
    ] = None,
    aspect: Annotated[
        str, Option("--aspect", metavar="NAME", help="Such as prospective, perfective, almost or averted.")
    ] = "progressive",
    param: Annotated[
        list[str] | None,
        Option(
            "--param", metavar="NAME=VALUE", help="speed, size, force or energy: 0 to 1, or a word (fast)."
        ),
    ] = None,
    role: Annotated[
        list[str] | None, Option("--role", metavar="NAME=VALUE", help="Bind a role, as in theme=Harry.")
    ] = None,
    path: Annotated[
        str | None, Option("--path", metavar="NAME", help="into, out_of, towards, within or around.")
    ] = None,
    marking: Annotated[
        list[str] | None,
        Option("--marking", metavar="PLACES", help="What earlier events left, as in spent,burdened."),
    ] = None,
    seed: Annotated[
        int | None, Option("--seed", metavar="N", help="Show a sampled run instead of the likeliest.")
    ] = None,
    as_json: Annotated[bool, Option("--json", help="Print JSON.")] = False,
    draw: Annotated[
        Path | None, Option("--draw", metavar="FILE.svg", help="Draw the net, marked as it is now.")
    ] = None,
    pnml: Annotated[Path | None, Option("--pnml", metavar="FILE", help="Export the net as PNML.")] = None,
    knowledge: Knowledge = None,
    force: Force = False,
) -> None:
    """Run one x-schema, and print the run and its endings."""
    from karma.xschema import load_schemas, to_pnml, to_svg
    from karma.xschema.entries import split

    schemas = load_schemas(knowledge or ())
    if name is None:
        if draw or pnml or param or role or path or marking:
            raise KarmaError("no schema is named; name one, as in 'karma simulate stumble'")
        listed = [{**vars(schema), "source": str(schema.source)} for schema in schemas.values()]
        echo(json.dumps(listed, indent=2) if as_json else "\n".join(_listing(schemas)))
        return

    if draw and draw.suffix.lower() != ".svg":
        raise KarmaError(f"{draw}: the drawing is SVG; give the file a name that ends in .svg")
    check_outputs(draw, pnml, inputs=knowledge or (), force=force)
    parameters = {key: _level(schemas, key, value) for key, value in _pairs("--param", param).items()}
    carried = frozenset(split(",".join(marking or ())))
    route = cast("analysis.Path | None", path)  # The library checks these two.
    question = (name, parameters, cast("analysis.Aspect", aspect), carried, route)
    found = schemas.simulate(*question)
    trace = schemas.trace(*question, seed=seed)
    net = schemas.net(name, route, _pairs("--role", role))
    if draw:
        with writing(draw, force=force) as scratch:
            scratch.write_text(to_svg(net, trace.steps[trace.now].marking), encoding="utf-8")
    if pnml:
        with writing(pnml, force=force) as scratch:
            scratch.write_text(to_pnml(net, parameters, trace.initial), encoding="utf-8")

    route = route or schemas[name].path
    if as_json:
        asked = {
            "schema": name,
            "roles": net.roles,
            "aspect": aspect,
            "parameters": parameters,
            "path": route,
        }
        echo(json.dumps({**asked, **found.model_dump(), "trace": trace.as_dict()}, indent=2))
        return
    settings = [
        aspect,
        *([route] if route else []),
        *(f"{key} {value:g}" for key, value in parameters.items()),
    ]
    echo(f"{net.title}: {', '.join(settings)}\n{schemas[name].summary}\n")
    echo("The likeliest run" if seed is None else f"A sampled run (seed {seed})")
    echo("\n".join((*_run(trace), "", *_conclusions(found))))


def _pairs(option: str, items: list[str] | None) -> dict[str, str]:
    pairs = {}
    for item in items or ():
        key, _, value = (part.strip() for part in item.partition("="))
        if not (key and value and item.isprintable()):
            raise KarmaError(f"{option} {item!r} is not understood; write NAME=VALUE in plain text")
        pairs[key] = value
    return pairs


def _level(schemas: "Schemas", name: str, value: str) -> float:
    from karma.yamlfiles import unknown

    if name not in schemas.parameters:
        raise KarmaError(unknown("parameter", name, schemas.parameters))
    levels = schemas.parameters[name]
    try:
        return levels[value] if value in levels else float(value)
    except ValueError:
        raise KarmaError(f"{unknown(name, value, levels)}, or a number from 0 to 1") from None


def _listing(schemas: "Schemas") -> Iterator[str]:
    source = None
    for schema in sorted(schemas.values(), key=lambda schema: schema.source.stem):
        if schema.source.stem != source:
            source = schema.source.stem
            yield source
        yield f"  {schema.name:<12} {schema.inherent:<10} {schema.summary}"


def _run(trace: "Trace") -> Iterator[str]:
    def tokens(marking: Mapping[str, int], sign: str, other: Mapping[str, int]) -> list[str]:
        changes = ((place, count - other.get(place, 0)) for place, count in marking.items())
        return [f"{sign}{f'{n} ' if n > 1 else ''}{place}" for place, n in changes if n > 0]

    width = max(len("transition"), *(len(step.transition) for step in trace.steps))
    yield f"       time  {'transition':<{width}}  tokens"
    yield f"             {'':<{width}}  {' '.join(tokens(trace.initial, '', {}))}"
    marking = trace.initial
    for number, step in enumerate(trace.steps):
        changes = " ".join(tokens(step.marking, "+", marking) + tokens(marking, "-", step.marking))
        now = "now >" if number == trace.now else ""
        yield f"{now:<5} {step.time:5.2f}  {step.transition:<{width}}  {changes}".rstrip()
        marking = step.marking


def _conclusions(found: "analysis.Simulation") -> Iterator[str]:
    if found.carried:
        yield f"Carried  {', '.join(found.carried)}"
    for label, table in (("Before", found.before), ("Now", found.now), ("Ending", found.ending)):
        places = [place if chance == 1 else f"{place} {chance:.0%}" for place, chance in table.items()]
        phase = f" (the controller is at '{found.phase}')" if label == "Now" else ""
        yield f"{label:<8} {', '.join(places) or 'nothing is implied'}{phase}"
