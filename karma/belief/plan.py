"""Plans, once, how a joint distribution is carried from one slice to the next.

This is the frontier algorithm. A message holds the joint of just those nodes that something still depends
on. Each step multiplies in the tables of a few variables and sums out whatever is no longer needed, and
is laid out so that all of its arithmetic is matrix products.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from math import prod
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from karma.belief.definition import STATE_BUDGET, Array, Node, Table, check_budget

Index = NDArray[np.intp]

# What one more step costs in calls to NumPy, measured in numbers moved.
STEP_OVERHEAD = 4000


class Axes(NamedTuple):
    """The part that each node plays in a step."""

    shared: tuple[Node, ...]  # Parents that later steps need too.
    passing: tuple[Node, ...]  # In the message, and of no concern to this step.
    summed: tuple[Node, ...]  # Parents needed for the last time.
    added: tuple[Node, ...]  # The step's own variables that join the message.
    local: tuple[Node, ...]  # Its own variables that nothing later needs.


@dataclass(frozen=True)
class Step:
    axes: Axes
    sizes: tuple[int, ...]  # How many joint states each of the five groups has.
    arrange: Index  # Reorders the incoming message as [shared, passing, summed].
    restore: Index  # Undoes that.
    columns: Index  # [own variable, own joint state] -> its column among all states of the network.
    membership: Array  # [own joint state, column] -> 1 where the one includes the other.

    @property
    def variables(self) -> list[str]:
        return [node.variable for node in self.axes.added + self.axes.local]

    def joint(self, tables: Mapping[str, Table], values: Mapping[str, Array]) -> Array:
        """The product of the step's tables, as [parents, added, local]."""
        order = self.axes.shared + self.axes.summed + self.axes.added + self.axes.local
        product = np.ones([1] * len(order))
        for name in self.variables:
            places = [order.index(node) for node in (*tables[name].parents, Node(name))]
            others = [place for place in range(len(order)) if place not in places]
            product = product * np.expand_dims(values[name].transpose(np.argsort(places)), others)
        return product.reshape(-1, *self.sizes[3:])

    def matrix(self, tables: Mapping[str, Table], values: Mapping[str, Array]) -> Array:
        """Takes a likelihood over [added, local] to a factor over [parents, added]."""
        joint = self.joint(tables, values)
        _, added, local = joint.shape
        spread: Array = np.einsum("pal,ab->alpb", joint, np.eye(added))
        return spread.reshape(added * local, -1)


def plan(tables: Mapping[str, Table], columns: Mapping[str, slice]) -> list[list[Step]]:
    """The steps of each connected component."""
    sizes = {name: table.values.shape[-1] for name, table in tables.items()}
    return [_steps(_group(order, tables, sizes), sizes, columns) for order in _components(tables)]


def _components(tables: Mapping[str, Table]) -> list[list[str]]:
    """Connected variables, each just after its parents, which keeps the message small."""
    order: dict[str, None] = {}

    def visit(name: str) -> None:
        if name not in order:
            for parent in tables[name].parents:
                if not parent.previous:
                    visit(parent.variable)
            order[name] = None

    parents = {parent for table in tables.values() for parent in table.parents}
    component = {name: frozenset([name]) for name in tables}
    for name, table in tables.items():
        if Node(name) not in parents:
            visit(name)
        joined = component[name].union(*(component[parent.variable] for parent in table.parents))
        component.update(dict.fromkeys(joined, joined))
    return [[name for name in order if name in members] for members in dict.fromkeys(component.values())]


def _size(nodes: Sequence[Node], sizes: Mapping[str, int]) -> int:
    return prod([sizes[node.variable] for node in nodes])


def _group(order: list[str], tables: Mapping[str, Table], sizes: Mapping[str, int]) -> list[Axes]:
    """Cuts the variables into the cheapest run of steps, by dynamic programming."""
    nodes = [Node(name) for name in order]
    last_use = {parent: place for place, name in enumerate(order) for parent in tables[name].parents}
    carried = [node for node in last_use if node.previous]
    last_use |= {Node(node.variable): len(order) for node in carried}
    frontiers = [
        [node for node in carried + nodes[:place] if last_use.get(node, -1) >= place]
        for place in range(len(order) + 1)
    ]
    for name, frontier in zip(order, frontiers, strict=False):
        check_budget(_size(frontier, sizes), f"variables.{name}")

    best: list[tuple[int, list[Axes]]] = [(0, [])]
    for end in range(1, len(order) + 1):
        options: list[tuple[int, list[Axes]]] = []
        parents: set[Node] = set()
        after = set(frontiers[end])
        for begin in reversed(range(end)):
            parents.update(tables[order[begin]].parents)
            before, own = frontiers[begin], nodes[begin:end]
            if options and _size(own, sizes) ** 2 > STATE_BUDGET:
                break
            axes = Axes(
                tuple(node for node in before if node in parents and node in after),
                tuple(node for node in before if node not in parents),
                tuple(node for node in before if node not in after),
                tuple(node for node in own if node in after),
                tuple(node for node in own if node not in after),
            )
            options.append((best[begin][0] + _cost(axes, sizes), [*best[begin][1], axes]))
        best.append(min(options, key=lambda option: option[0]))
    return best[-1][1]


def _cost(axes: Axes, sizes: Mapping[str, int]) -> int:
    shared, passing, summed, added, local = (_size(nodes, sizes) for nodes in axes)
    moved = shared * passing * (summed + added)
    multiplied = shared * summed * added * (passing + added * local)
    return STEP_OVERHEAD + moved + multiplied // 8 + shared * 100 + added * local * 20


def _steps(groups: list[Axes], sizes: Mapping[str, int], columns: Mapping[str, slice]) -> list[Step]:
    width = sum(sizes.values())
    last = groups[-1]
    layout = tuple(Node(node.variable, previous=True) for node in last.shared + last.passing + last.added)
    steps = []
    for axes in groups:
        counts = tuple(_size(nodes, sizes) for nodes in axes)
        places = np.arange(_size(layout, sizes)).reshape([sizes[node.variable] for node in layout])
        arrange = places.transpose([layout.index(node) for node in axes.shared + axes.passing + axes.summed])
        own = [node.variable for node in axes.added + axes.local]
        states = np.indices([sizes[name] for name in own]).reshape(len(own), -1)
        own_columns = states + np.array([[columns[name].start] for name in own])
        membership = np.zeros((states.shape[1], width))
        membership[np.arange(states.shape[1]), own_columns] = 1
        order = arrange.ravel()
        steps.append(Step(axes, counts, order.reshape(counts[:3]), order.argsort(), own_columns, membership))
        layout = axes.shared + axes.passing + axes.added
    return steps
