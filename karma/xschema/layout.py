"""Layered layout of a directed graph, after Sugiyama, Tagawa and Toda."""

from collections import Counter
from collections.abc import Hashable, Mapping, Sequence
from itertools import pairwise
from statistics import fmean
from typing import NamedTuple

Node = Hashable
Edge = tuple[Node, Node]
Point = tuple[float, float]

SWEEPS = 8
BEND_HEIGHT = 12.0


class Layout(NamedTuple):
    """Points are (layer, y). An edge's route has a point in every layer that it passes."""

    positions: dict[Node, Point]
    routes: dict[Edge, list[Point]]
    layers: int
    height: float


def lay_out(heights: Mapping[Node, float], edges: Sequence[Edge]) -> Layout:
    """Nodes that come first in `heights` are put furthest left."""
    layer = _layers(list(heights), edges)
    sizes = dict(heights)
    degree = Counter(node for edge in edges for node in edge)
    chains: dict[Edge, list[Node]] = {}
    for edge in edges:
        left, right = sorted(edge, key=layer.__getitem__)
        # Long edges that leave or enter one busy node run together, which spares most crossings.
        hub = max(edge, key=degree.__getitem__)
        bends = [(hub, edge.index(hub), number) for number in range(layer[left] + 1, layer[right])]
        layer |= {bend: bend[2] for bend in bends}
        sizes |= dict.fromkeys(bends, BEND_HEIGHT)
        chain = [left, *bends, right]
        chains[edge] = chain if left == edge[0] else chain[::-1]
    columns = [[node for node in sizes if layer[node] == n] for n in range(max(layer.values()) + 1)]
    neighbours: dict[Node, list[Node]] = {node: [] for node in sizes}
    for one, other in dict.fromkeys(link for chain in chains.values() for link in pairwise(chain)):
        neighbours[one].append(other)
        neighbours[other].append(one)

    y: dict[Node, float] = {}
    for column in columns:
        y |= _stack(dict.fromkeys(column, 0.0), sizes)
    for sweep in range(SWEEPS + 1):
        side = 1 if sweep % 2 else -1
        for column in columns[::-side]:
            wanted = {
                node: fmean([y[n] for n in neighbours[node] if layer[n] == layer[node] + side] or [y[node]])
                for node in column
            }
            y |= _stack(wanted, sizes)
    top = min(y[node] - sizes[node] / 2 for node in y)
    points = {node: (float(layer[node]), y[node] - top) for node in y}
    return Layout(
        {node: points[node] for node in heights},
        {edge: [points[node] for node in chain] for edge, chain in chains.items()},
        len(columns),
        max(y[node] + sizes[node] / 2 for node in y) - top,
    )


def _layers(nodes: list[Node], edges: Sequence[Edge]) -> dict[Node, int]:
    """Longest-path layers, once each edge that closes a cycle has been turned round."""
    import networkx as nx

    graph: nx.DiGraph[Node] = nx.DiGraph()
    graph.add_nodes_from(nodes)
    graph.add_edges_from(edges)
    finished = {node: number for number, node in enumerate(nx.dfs_postorder_nodes(graph))}
    for source, target in edges:
        if finished[source] < finished[target]:
            graph.remove_edge(source, target)
            graph.add_edge(target, source)
    layer = {node: number for number, level in enumerate(nx.topological_generations(graph)) for node in level}
    for node in nodes:
        if not graph.in_degree(node) and graph.out_degree(node):
            layer[node] = min(layer[successor] for successor in graph.successors(node)) - 1
    return layer


def _stack(wanted: Mapping[Node, float], sizes: Mapping[Node, float]) -> dict[Node, float]:
    """The places nearest to those wanted at which no two nodes overlap (pool adjacent violators)."""
    order = sorted(wanted, key=wanted.__getitem__)
    offsets, filled = {}, 0.0
    blocks: list[list[float]] = []
    for node in order:
        offsets[node] = filled + sizes[node] / 2
        filled += sizes[node]
        blocks.append([wanted[node] - offsets[node]])
        while len(blocks) > 1 and fmean(blocks[-2]) > fmean(blocks[-1]):
            blocks[-2:] = [blocks[-2] + blocks[-1]]
    shifts = [fmean(block) for block in blocks for _ in block]
    return {node: offsets[node] + shift for node, shift in zip(order, shifts, strict=True)}
