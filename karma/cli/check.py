"""karma check"""

from pathlib import Path
from typing import Annotated

from typer import Argument, Exit

from karma.cli import options


def check(
    folders: Annotated[
        list[Path] | None, Argument(help="Knowledge folders to check with ours.", show_default=False)
    ] = None,
    knowledge: options.Knowledge = None,
    network: options.NetworkFile = None,
) -> None:
    """Check knowledge files, naming the file, entry and cause of each fault."""
    from karma.belief import load_network
    from karma.knowledge import Knowledge
    from karma.knowledge.audit import audit

    extra = [*(folders or ()), *(knowledge or ())]
    known = Knowledge(extra)
    faults = list(audit(known, load_network(network, extra), extra, own_network=network is not None))
    if faults:
        print(*faults, sep="\n")
        raise Exit(1)
    print(
        f"No faults in {len(known.units):,} lexical units, {len(known.schemas)} x-schemas, "
        f"{len(known.maps.metaphors)} conceptual metaphors and {len(known.targets.concepts)} concepts."
    )
