"""Beliefs, and changes in them, for a terminal."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from rich.text import Text

from karma.analysis import SLICES, Analysis, Beliefs
from karma.belief.queries import Why
from karma.belief.summary import MOVED
from karma.display.findings import percent
from karma.display.terminal import plain

CHANGES_SHOWN = 6
CAUSES_SHOWN = 10


class Change(NamedTuple):
    cell: str
    state: str
    old: float
    new: float


def changes(old: Beliefs, new: Beliefs) -> list[Change]:
    """For each cell that moved, the state that gained most. Largest first."""
    found = []
    for when, variables in new.items():
        for variable, belief in variables.items():
            former = old[when][variable]
            state = max(belief, key=lambda state: belief[state] - former[state])
            if belief[state] - former[state] >= MOVED:
                found.append(Change(f"{when}.{variable}", state, former[state], belief[state]))
    return sorted(found, key=lambda change: change.old - change.new)


def change_table(found: Sequence[Change]) -> Text:
    rows = [(c.cell, c.state, f"{percent(c.old):>3} -> {percent(c.new):>3}") for c in found[:CHANGES_SHOWN]]
    table = _columns(rows, ["", "bold", ""])
    if len(found) > len(rows):
        table += Text(f"\n  and {len(found) - len(rows)} more", "dim")
    return table


def belief_table(analysis: Analysis, actor: str) -> Text | None:
    """The likeliest state of each cell that the story moved, if it moved any."""
    beliefs, support = analysis.beliefs[actor], analysis.support[actor]

    def cells(variable: str) -> Iterator[str]:
        for when in SLICES:
            state, p = max(beliefs[when][variable].items(), key=lambda item: item[1])
            basis = support[when][variable]
            yield "-" if basis == "prior" else f"{state} {percent(p)}{'*' * (basis == 'observed')}"

    rows = [(variable, *cells(variable)) for variable in beliefs["now"]]
    if not (rows := [row for row in rows if set(row[1:]) != {"-"}]):
        return None
    table = _columns([("", *SLICES), *rows], ["dim", "", "", "bold", ""])
    return table + Text("\n  * the text speaks of it   - not moved", "dim")


def causes(cell: str, why: Why) -> Text:
    heading = plain(f"{cell} = {why.state}: {percent(why.probability)}\n", "bold")
    rows = [
        (f"{100 * cause.effect:+5.1f} points", f"{percent(cause.without):>3} without", cause.words)
        for cause in why.causes[:CAUSES_SHOWN]
    ]
    return Text() + heading + (_columns(rows, ["", "dim", ""]) if rows else "  No phrase moved it.")


def _columns(rows: Sequence[Sequence[str]], styles: Iterable[str]) -> Text:
    """Not a Rich table, which takes as long to lay out as a sentence does to parse."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    lines = [Text("  ").join([Text(), *map(plain, map(str.ljust, row, widths), styles)]) for row in rows]
    for line in lines:
        line.rstrip()
    return Text("\n").join(lines)
