"""`karma export`: stored results as tables."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal

from typer import Argument, Option, echo

from karma.cli.checks import check_outputs, chosen_network
from karma.cli.options import Force, Knowledge, NetworkFile
from karma.cli.selection import Corrections, Where
from karma.errors import KarmaError
from karma.outputs import writing

if TYPE_CHECKING:
    from karma.analysis import Analysis

Table = Literal["concordance", "beliefs", "counts"]

PART = 500  # Articles whose rows are in memory at once, while a listing is written.
OPTIONS = {
    "concordance": {"meta", "context", "duplicates"},
    "beliefs": {"meta", "duplicates"},
    "counts": {"by", "routine"},
    "comparison": {"by", "routine", "compare", "against"},
    "sample": {"sample", "seed", "routine", "meta", "context"},
}


def export(
    results: Annotated[Path, Argument(metavar="OUT.jsonl", help="Results of `karma batch`.")],
    output: Annotated[Path, Option("--output", "-o", metavar="FILE", help=".csv, .xlsx or .parquet.")],
    table: Annotated[Table | None, Option(help="What to write; the concordance by default.")] = None,
    by: Annotated[
        list[str] | None,
        Option(
            metavar="FIELD",
            help="Count per 1,000 words by domain, target, mapping, lemma, actor, outlet, year, quarter, "
            "month or a meta field. Repeat it to cross them.",
        ),
    ] = None,
    where: Where = None,
    compare: Annotated[
        list[str] | None, Option(metavar="CONDITION", help="Compare this group's counts with the rest.")
    ] = None,
    against: Annotated[
        list[str] | None, Option(metavar="CONDITION", help="Compare with this group, not with the rest.")
    ] = None,
    sample: Annotated[
        int | None, Option(min=1, metavar="N", help="Draw N metaphors to check, with empty verdict columns.")
    ] = None,
    seed: Annotated[int | None, Option(metavar="N", help="Which sample to draw; 0 by default.")] = None,
    corrections: Corrections = None,
    routine: Annotated[bool, Option("--routine", help="Count or sample worn words such as rise.")] = False,
    duplicates: Annotated[bool, Option("--duplicates", help="List syndicated copies too.")] = False,
    meta: Annotated[list[str] | None, Option(metavar="FIELD", help="Add a meta field as a column.")] = None,
    context: Annotated[int | None, Option(min=1, metavar="N", help="Characters on each side.")] = None,
    knowledge: Knowledge = None,
    network: NetworkFile = None,
    force: Force = False,
) -> None:
    """Write results as a concordance, beliefs, counts, a comparison, or a sample to check."""
    from karma.results import corrections as correcting
    from karma.results import frequencies, listings, read_results
    from karma.results.tables import check_format, write_table

    check_format(output)
    check_outputs(output, inputs=[results, corrections], force=force)
    asked = {"by": _fields(by), "compare": compare, "against": against, "sample": sample, "seed": seed}
    asked |= {"routine": routine or None, "duplicates": duplicates or None}
    asked |= {"meta": _fields(meta), "context": context}
    given: dict[str, Any] = {name: value for name, value in asked.items() if value is not None}
    kind = _kind(table, set(given))

    sheet = correcting.Corrections(corrections, knowledge or ()) if corrections else None
    own_network = chosen_network(network, knowledge) if network or knowledge else None
    seen: Counter[str] = Counter()
    analyses = read_results(results, where, sheet, network=own_network, beliefs=kind == "beliefs")
    analyses = _watched(analyses, seen, given.get("meta", ()))

    frames: Iterable[Any]
    if kind == "sample":
        frames = [listings.sample(analyses, given.pop("sample"), **given)]
    elif kind == "comparison":
        frames = [frequencies.compare(analyses, given.pop("compare"), given.pop("against", None), **given)]
    elif kind == "counts":
        frames = [frequencies.counts(analyses, **given)]
    else:
        build = listings.beliefs if kind == "beliefs" else listings.concordance
        frames = (build(chain([first], islice(analyses, PART - 1)), **given) for first in analyses)
    with writing(output, force=force) as scratch:
        rows = write_table(frames, scratch, choices=listings.CHOICES)
        if not seen:
            raise KarmaError(f"{results} has no article{' that meets every --where' if where else ''}")

    if sheet:
        echo(sheet.agreement)
    used = seen.pop("used", 0) + (seen.pop("duplicate", 0) if duplicates else 0)
    left_out = f" (left out: {', '.join(f'{n:,} {why}' for why, n in seen.items())})" if seen else ""
    echo(
        f"Articles used: {used:,}{left_out}. Wrote {output}: {kind}, {rows:,} row{'s' * (rows != 1)}.",
        err=True,
    )


def _fields(written: list[str] | None) -> list[str] | None:
    return [name for names in written for name in names.split(",")] if written else None


def _kind(table: Table | None, given: set[str]) -> str:
    if "against" in given and "compare" not in given:
        raise KarmaError("--against names the second group; name the first with --compare")
    kind: str = table or ("counts" if {"by", "compare"} & given else "concordance")
    if "compare" in given and kind == "counts":
        kind = "comparison"
    elif "sample" in given and kind == "concordance":
        kind = "sample"
    for name in sorted(given - OPTIONS[kind]):
        raise KarmaError(f"--{name} does not apply to the {kind} table; leave it out")
    return kind


def _watched(analyses: "Iterable[Analysis]", seen: Counter[str], meta: Iterable[str]) -> "Iterator[Analysis]":
    """Counts the articles as they pass, and at the end refuses a meta field that none had."""
    from karma.results.conditions import field_name, meta_fields, unknown_field

    met: set[str] = set()
    for analysis in analyses:
        seen["duplicate" if analysis.duplicate_of else "used" if analysis.english else "not in English"] += 1
        met |= meta_fields(analysis).keys()
        yield analysis
    for name in map(field_name, meta):
        if seen and name.startswith("meta.") and name not in met:
            raise unknown_field(name, met)
