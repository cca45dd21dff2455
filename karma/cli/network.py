"""`karma network`: show or export the belief network."""

from pathlib import Path
from typing import Annotated

from typer import Option, echo

from karma.cli.checks import actor_code, check_outputs, chosen_network
from karma.cli.options import Force, Knowledge, NetworkFile
from karma.errors import KarmaError
from karma.outputs import writing


def network(
    output: Annotated[
        Path | None,
        Option("--output", "-o", metavar="FILE", help="Write .bif, a drawing as .svg, or .yaml to edit."),
    ] = None,
    actor: Annotated[str, Option("--actor", metavar="CODE", help="Use this actor's facts.")] = "",
    knowledge: Knowledge = None,
    network: NetworkFile = None,
    force: Force = False,
) -> None:
    """List the belief network's variables and edges with their reasons, or export it."""
    from karma.belief.definition import PREVIOUS
    from karma.belief.drawing import draw
    from karma.belief.network import ECONOMICS

    loaded = chosen_network(network, knowledge)
    actor = actor and actor_code(actor, knowledge)
    if output is None:
        for name, prior in loaded.prior(actor)["now"].items():
            echo(f"{name}: {', '.join(f'{state} {p:.2f}' for state, p in prior.items())}")
            for parent, child, reason in loaded.definition.edges():
                if child == name:
                    echo(f"  <- {PREVIOUS * parent.previous + parent.variable:24} {reason}".rstrip())
        return

    check_outputs(output, inputs=[network, *(knowledge or ())], force=force)
    match output.suffix.lower():
        case ".svg":
            content = draw(loaded.definition).encode()
        case ".yaml" | ".yml":
            content = (network or ECONOMICS).read_bytes()
        case ".bif":
            from karma.belief.unrolled import to_bif

            content = to_bif(loaded, actor).encode()
        case _:
            raise KarmaError(f"{output}: unknown format; end the name in .bif, .svg or .yaml")
    with writing(output, force=force) as scratch:
        scratch.write_bytes(content)
