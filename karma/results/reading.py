"""Streaming a file of results."""

import logging
from collections.abc import Iterable, Iterator
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING

from karma.analysis import Analysis
from karma.results.revision import Reviser
from karma.results.selection import Selection
from karma.results.stored import open_results

if TYPE_CHECKING:
    from karma.belief import Network
    from karma.results.corrections import Corrections

OTHER_NETWORK = "%s was made with another network or facts; pass its --network and --knowledge to use them."

log = logging.getLogger(__name__)


def read_results(
    path: str | PathLike[str],
    where: Iterable[str] | str | None = (),
    corrections: "str | PathLike[str] | Corrections | None" = None,
    *,
    network: "Network | None" = None,
    beliefs: bool = True,
) -> Iterator[Analysis]:
    """The analyses in a file, corrected and then selected.

    Of each set of copies that is selected, the earliest comes first, and it alone has no `duplicate_of`.
    Where evidence was taken out, beliefs are inferred again with `network`; `beliefs=False` saves that
    work and leaves them empty.
    """
    selection, reviser = Selection(where), Reviser(network)
    if isinstance(corrections, str | PathLike):
        from karma.results.corrections import Corrections

        corrections = Corrections(Path(corrections))
    warned = False
    with open_results(Path(path)) as results:
        for stored in results.analyses():
            kept = (
                stored if beliefs else stored.model_copy(update={"beliefs": {}, "support": {}, "outlook": {}})
            )
            if chosen := selection.apply(corrections.apply(kept, results.stories) if corrections else kept):
                if beliefs and chosen is not stored:
                    chosen = reviser.revise(chosen, stored)
                if network and not warned and not reviser.made(stored):
                    warned = True
                    log.warning(OTHER_NETWORK, path)
                yield chosen
    selection.finish()
    if corrections:
        corrections.finish()
