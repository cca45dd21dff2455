"""`karma track`: an actor's beliefs over calendar time, as a table and a chart."""

import re
from pathlib import Path
from typing import Annotated, Literal

from typer import Argument, Option, echo

from karma.cli.checks import actor_code, check_outputs, chosen_network
from karma.cli.options import Force, Knowledge, NetworkFile
from karma.cli.selection import Corrections, Where
from karma.errors import KarmaError
from karma.outputs import writing

PLACES = 8  # Beyond these, a figure depends on the order in which articles were summed.
MONTH = r"\d{4}-(?:0[1-9]|1[0-2])"
LEFT_OUT = {
    "duplicate": "duplicate",
    "undated": "undated",
    "unrelated": "about other actors",
    "ignored": "of reliability 0",
}


def track(
    results: Annotated[Path, Argument(metavar="OUT.jsonl", help="Results of `karma batch`.")],
    actor: Annotated[list[str], Option(metavar="CODE", help="Whose economy to follow, as in USA.")],
    output: Annotated[Path, Option("--output", "-o", metavar="FILE", help=".csv, .xlsx or .parquet.")],
    by: Annotated[Literal["month", "quarter", "year"], Option(help="The period of a row.")] = "month",
    smooth: Annotated[bool, Option("--smooth", help="Let later news revise earlier rows.")] = False,
    reliability: Annotated[
        list[str] | None, Option(metavar="OUTLET=WEIGHT", help="From 0 to 1; other outlets get 1.")
    ] = None,
    chart: Annotated[
        Path | None, Option(metavar="FILE", help=".svg, .png or .pdf; else an SVG beside the table.")
    ] = None,
    shade: Annotated[
        list[str] | None, Option(metavar="FROM..TO", help="Months to shade, as in 2008-01..2009-06.")
    ] = None,
    where: Where = None,
    corrections: Corrections = None,
    knowledge: Knowledge = None,
    network: NetworkFile = None,
    force: Force = False,
) -> None:
    """Follow an economy through dated articles. No row uses a later article, unless --smooth."""
    import pandas as pd

    from karma import belief
    from karma.belief.chart import FORMATS, save_chart
    from karma.results import read_results
    from karma.results.corrections import Corrections as Sheet
    from karma.results.tables import check_format, write_table

    if len(actor) > 1:
        raise KarmaError("a series follows one economy; run `karma track` once for each --actor")
    check_format(output)
    chart = chart or output.with_suffix(".svg")
    if chart.suffix.lower() not in FORMATS:
        raise KarmaError(f"{chart}: unknown chart format; end the name in one of {', '.join(FORMATS)}")
    check_outputs(output, chart, inputs=[results, corrections], force=force)
    weights, shaded = dict(map(_weight, reliability or ())), list(map(_months, shade or ()))

    loaded = chosen_network(network, knowledge)
    sheet = Sheet(corrections, knowledge or ()) if corrections else None
    series = belief.track(
        read_results(results, where, sheet, network=loaded, beliefs=False),
        actor_code(actor[0], knowledge),
        by=by,
        smooth=smooth,
        reliability=weights,
        network=loaded,
    )
    reasons = [f"{series.counts[kind]:,} {words}" for kind, words in LEFT_OUT.items() if series.counts[kind]]
    left_out = f" (left out: {', '.join(reasons)})" if reasons else ""
    if not series.rows:
        raise KarmaError(
            f"{results} has no dated article about {series.actor}{left_out}; check the dates and --actor"
        )
    with writing(output, force=force) as table_file, writing(chart, force=force) as chart_file:
        write_table(pd.DataFrame(series.rows).round(PLACES), table_file)
        save_chart(series, chart_file, shaded)
    for outlet in weights:
        if outlet.casefold() not in series.outlets:
            echo(f"No dated article is from '{outlet}', so its reliability was not used.", err=True)
    echo(f"Articles used: {series.counts['used']:,}{left_out}. Wrote {output} and {chart}.", err=True)


def _weight(setting: str) -> tuple[str, float]:
    if not (found := re.fullmatch(r"(.+?)\s*=\s*(\d*\.?\d+)", setting)):
        raise KarmaError(f"'{setting}' is not OUTLET=WEIGHT; write it as in --reliability 'Daily Post=0.5'")
    return found[1], float(found[2])


def _months(span: str) -> tuple[str, str]:
    if not (found := re.fullmatch(rf"({MONTH})\.\.({MONTH})", span)):
        raise KarmaError(f"'{span}' is not a span of months; write it as in --shade 2008-01..2009-06")
    if found[1] > found[2]:
        raise KarmaError(f"the span {span} runs backwards; write {found[2]}..{found[1]}")
    return found[1], found[2]
