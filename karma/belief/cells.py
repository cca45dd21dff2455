"""Names for the cells of an unrolled network, as in `now.difficulty` and `next+3.trend`."""

import re
from collections.abc import Callable, Iterable
from typing import NamedTuple

from karma.analysis import SLICES
from karma.belief.network import Network
from karma.errors import KarmaError
from karma.yamlfiles import unknown

NOW = SLICES.index("now")
NEXT = SLICES.index("next")
MAX_AHEAD = 1000


class Cell(NamedTuple):
    time: int  # 0 is `earlier`.
    variable: str

    def __str__(self) -> str:
        return f"{slice_name(self.time)}.{self.variable}"


def slice_name(time: int) -> str:
    return SLICES[time] if time <= NEXT else f"next+{time - NEXT}"


def time_ahead(ahead: int) -> int:
    """The slice that is so many after `now`."""
    if not 1 <= ahead <= MAX_AHEAD:
        raise KarmaError(f"cannot look {ahead} slices ahead; choose from 1 to {MAX_AHEAD}")
    return NOW + ahead


def parse_cell(name: str, network: Network) -> Cell:
    when, _, variable = name.partition(".")
    if when in SLICES:
        time = SLICES.index(when)
    elif later := re.fullmatch(r"next\+(\d+)", when):
        time = time_ahead(int(later[1]) + 1)
    else:
        raise KarmaError(
            f"'{name}' is not a cell; write SLICE.VARIABLE, where SLICE is {', '.join(SLICES)} or next+N"
        )
    if variable not in network.states:
        raise KarmaError(unknown("variable", variable, network.states))
    return Cell(time, variable)


def state_index(cell: Cell, state: str, network: Network) -> int:
    states = network.states[cell.variable]
    if state not in states:
        raise KarmaError(f"{cell}: {unknown('state', state, states)}")
    return states.index(state)


def split_actor(cell: str) -> tuple[str, str]:
    """The actor that it begins with, if any, and the rest."""
    actor, _, rest = cell.partition(".")
    return (actor, rest) if "." in rest and actor.partition("+")[0] not in SLICES else ("", cell)


def one_actor(cells: Iterable[str], code: Callable[[str], str], chosen: str | None = None) -> str | None:
    """The code of the actor that is chosen, or that some of the cells begin with, if there is one."""
    written = [chosen, *(split_actor(cell)[0] for cell in cells)]
    named = {code(actor) for actor in dict.fromkeys(written) if actor}
    if len(named) > 1:
        raise KarmaError(f"{' and '.join(sorted(named))} have separate networks; ask about one at a time")
    return next(iter(named), None)
