"""The network unrolled as pgmpy objects. Importing pgmpy is slow, so import this only when it is needed."""

import warnings
from collections.abc import Collection
from typing import Any

from karma.analysis import SLICES
from karma.belief.cells import Cell
from karma.belief.network import Network

# pgmpy warns of its own deprecated modules as it loads them.
with warnings.catch_warnings(action="ignore", category=FutureWarning):
    from pgmpy.base import DAG
    from pgmpy.factors.discrete import TabularCPD
    from pgmpy.models import DiscreteBayesianNetwork
    from pgmpy.readwrite import BIFWriter


def node_name(cell: Cell) -> str:
    """As in `now_difficulty`: BIF names hold no punctuation."""
    return str(cell).replace(".", "_").replace("+", "")


def to_pgmpy(network: Network, actor: str = "", slices: int = len(SLICES)) -> Any:
    """A validated `DiscreteBayesianNetwork`, with the actor's facts."""
    model = DiscreteBayesianNetwork()
    for cell in _cells(network, slices):
        table, parents = network.engine.tables[cell.variable], _parents(network, cell)
        values = table.values
        if cell.time == 0:
            values = table.first[tuple(0 if parent.previous else slice(None) for parent in table.parents)]
            values = network.facts.get(actor, {}).get(cell.variable, values)
        states = {node_name(member): list(network.states[member.variable]) for member in (cell, *parents)}
        name, *given = states
        model.add_node(name)
        model.add_edges_from([(parent, name) for parent in given])
        *parent_sizes, size = values.shape
        model.add_cpds(TabularCPD(name, size, values.reshape(-1, size).T, given, parent_sizes, states))
    model.check_model()
    return model


def to_bif(network: Network, actor: str = "") -> str:
    model = to_pgmpy(network, actor)
    model.name = "karma"
    return str(BIFWriter(model))


def separated(
    network: Network,
    pair: tuple[Cell, Cell],
    *,
    observed: Collection[Cell],
    hinted: Collection[Cell],
    cuts: Collection[Cell],
) -> bool:
    """d-separation. Soft evidence on a `hinted` cell is an observed child of it: virtual evidence."""
    if any(cell in observed for cell in pair):
        return True
    graph = DAG()
    for cell in _cells(network, 1 + max(cell.time for cell in (*pair, *observed, *hinted))):
        graph.add_node(str(cell))
        if cell not in cuts:
            graph.add_edges_from([(str(parent), str(cell)) for parent in _parents(network, cell)])
    reports = [(str(cell), f"report of {cell}") for cell in hinted]
    graph.add_edges_from(reports)
    known = [*map(str, observed), *(report for _, report in reports)]
    return not graph.is_dconnected(*map(str, pair), observed=known)


def _cells(network: Network, slices: int) -> list[Cell]:
    return [Cell(time, name) for time in range(slices) for name in network.states]


def _parents(network: Network, cell: Cell) -> list[Cell]:
    parents = network.engine.tables[cell.variable].parents
    return [Cell(cell.time - p.previous, p.variable) for p in parents if cell.time >= p.previous]
