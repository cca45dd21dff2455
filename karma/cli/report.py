"""`karma report`: stored results as one HTML file that opens offline."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option, echo

from karma.cli.checks import check_outputs, chosen_network
from karma.cli.options import Force, Knowledge, NetworkFile
from karma.cli.selection import Corrections, Where
from karma.errors import KarmaError
from karma.outputs import writing


def report(
    results: Annotated[Path, Argument(metavar="OUT.jsonl", help="Results of `karma batch`.")],
    output: Annotated[Path, Option("--output", "-o", metavar="FILE", help="The .html file to write.")],
    title: Annotated[str, Option(metavar="TEXT", help="The report's heading.")] = "Metaphor in economic news",
    where: Where = None,
    corrections: Corrections = None,
    knowledge: Knowledge = None,
    network: NetworkFile = None,
    force: Force = False,
) -> None:
    """Write one HTML file: metaphor use, beliefs over time, a concordance and every article."""
    from karma.knowledge.actors import Actors
    from karma.report.contents import Contents
    from karma.report.page import write_report
    from karma.results import read_results

    if output.suffix.lower() not in (".html", ".htm"):
        raise KarmaError(f"{output}: a report is a web page; end the name in .html")
    check_outputs(output, inputs=[results, corrections], force=force)

    sheet = None
    if corrections:
        from karma.results.corrections import Corrections as Sheet

        sheet = Sheet(corrections, knowledge or ())
    loaded = chosen_network(network, knowledge)
    contents = Contents(loaded, Actors(knowledge or ()).name)
    for analysis in read_results(results, where, sheet, network=loaded):
        contents.add(analysis)

    left_out = ", ".join(f"{count:,} {why}" for why, count in contents.left_out.items())
    aside = f" (left out: {left_out})" if left_out else ""
    if not contents.texts:
        raise KarmaError(f"{results} has no article{' that meets every --where' if where else ''}{aside}")
    notes = [f"From {results.name}{aside}"]
    notes += [f"where {' and '.join(where)}"] if where else []
    notes += [f"corrected by {corrections.name}"] if corrections else []
    with writing(output, force=force) as scratch:
        write_report(contents, scratch, title=title, notes=notes)
    if sheet:
        echo(sheet.agreement)
    echo(f"Articles used: {len(contents.texts):,}{aside}. Wrote {output}.", err=True)
