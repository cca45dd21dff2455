"""One slice of a network as SVG: causes on the left, effects on the right."""

from collections import defaultdict
from graphlib import TopologicalSorter
from html import escape
from itertools import pairwise
from statistics import fmean

from karma.belief.definition import Definition

Point = tuple[float, float]
Spot = str | tuple[str, str, int]  # A variable, or where a long edge crosses a column.

CHARACTER, LINE, GUTTER, GAP, MARGIN = 7.6, 14, 64, 34, 40
INK, PAST = "#33404d", "#b4531a"


def draw(definition: Definition) -> str:
    variables, edges = definition.variables, definition.edges()
    width = 20 + CHARACTER * max(len(word) for name, v in variables.items() for word in (name, *v.states))
    heights: dict[Spot, float] = {name: 30 + LINE * len(v.states) for name, v in variables.items()}
    columns, routes = _arrange(definition)
    tallest = max(sum(heights.get(spot, 0) + GAP for spot in column) for column in columns)
    centres: dict[Spot, Point] = {}
    for index, column in enumerate(columns):
        gap = (tallest - sum(heights.get(spot, 0) for spot in column)) / len(column)
        top = MARGIN + gap / 2
        for spot in column:
            centres[spot] = (MARGIN + index * (width + GUTTER) + width / 2, top + heights.get(spot, 0) / 2)
            top += heights.get(spot, 0) + gap

    shapes = []
    for parent, child, reason in edges:
        x, y = centres[child]
        if parent.variable == child:
            y -= heights[child] / 2
            path = f"M{x - 14:g},{y:g} C{x - 22:g},{y - 26:g} {x + 22:g},{y - 26:g} {x + 14:g},{y:g}"
        else:
            route = routes.get((parent.variable, child), [parent.variable, child])
            arriving = [p.variable for p, c, _ in edges if c == child != p.variable]
            arriving.sort(key=lambda name: centres[routes.get((name, child), [name, child])[-2]][1])
            offset = 11 * (arriving.index(parent.variable) - (len(arriving) - 1) / 2)
            points = [*(centres[spot] for spot in route[:-1]), (x, y + offset)]
            path = _forwards(points, width) if x > points[0][0] else _backwards(points, width, MARGIN / 2)
        style = f'stroke="{PAST}" stroke-dasharray="5 3"' if parent.previous else f'stroke="{INK}"'
        head = "past" if parent.previous else "head"
        shapes.append(
            f'<path d="{path}" fill="none" {style} marker-end="url(#{head})">'
            f"<title>{escape(reason)}</title></path>"
        )
    for name, variable in variables.items():
        x, top = centres[name][0], centres[name][1] - heights[name] / 2
        states = "".join(
            f'<text x="{x:g}" y="{top + 34 + LINE * row:g}" font-size="11">{state}</text>'
            for row, state in enumerate(variable.states)
        )
        shapes.append(
            f'<g text-anchor="middle"><title>{escape(variable.about)}</title><rect x="{x - width / 2:g}" '
            f'y="{top:g}" width="{width:g}" height="{heights[name]:g}" rx="6" fill="#eef3f8" stroke="{INK}"/>'
            f'<text x="{x:g}" y="{top + 18:g}" font-weight="bold">{name}</text>{states}</g>'
        )
    right, bottom = max(2 * MARGIN + len(columns) * (width + GUTTER) - GUTTER, 420), tallest + 2 * MARGIN
    heads = "".join(
        f'<marker id="{name}" viewBox="0 0 8 8" refX="8" refY="4" markerWidth="8" markerHeight="8" '
        f'orient="auto"><path d="M0,0 L8,4 L0,8z" fill="{colour}"/></marker>'
        for name, colour in (("head", INK), ("past", PAST))
    )
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{right:g}" height="{bottom:g}" '
            f'viewBox="0 0 {right:g} {bottom:g}" font-family="sans-serif" font-size="12" fill="{INK}">',
            f'<defs>{heads}</defs><rect width="100%" height="100%" fill="white"/>',
            *shapes,
            f'<text x="{MARGIN}" y="{bottom - 14:g}">Solid: within a slice. '
            f'<tspan fill="{PAST}">Dashed: from the slice before.</tspan></text></svg>\n',
        ]
    )


def _arrange(definition: Definition) -> tuple[list[list[Spot]], dict[tuple[str, str], list[Spot]]]:
    """Columns by depth, each sorted by where its neighbours are (Sugiyama), and each edge's route."""
    parents = {
        name: [parent for parent in variable.parents if parent in definition.variables]
        for name, variable in definition.variables.items()
    }
    depth: dict[str, int] = {}
    for name in TopologicalSorter(parents).static_order():
        depth[name] = max((depth[parent] + 1 for parent in parents[name]), default=0)
    columns: list[list[Spot]] = [
        [name for name in parents if depth[name] == index] for index in range(max(depth.values()) + 1)
    ]
    routes: dict[tuple[str, str], list[Spot]] = {}
    neighbours = defaultdict(list)
    for parent, child in {(node.variable, child): None for node, child, _ in definition.edges()}:
        if depth[parent] < depth[child]:
            crossings = [(parent, child, index) for index in range(depth[parent] + 1, depth[child])]
            for crossing in crossings:
                columns[crossing[2]].append(crossing)
            routes[parent, child] = [parent, *crossings, child]
            for left, right in pairwise(routes[parent, child]):
                neighbours[left].append(right)
                neighbours[right].append(left)
    place: dict[Spot, float] = {}
    for column in [*columns, *columns[::-1]] * 4:
        column.sort(key=lambda spot: fmean([place[n] for n in neighbours[spot] if n in place] or [1]))
        place |= {spot: (row + 0.5) / len(column) for row, spot in enumerate(column)}
    return columns, routes


def _forwards(points: list[Point], width: float) -> str:
    """Straight across columns, and curved through the gutters between them."""
    parts = []
    for (x0, y0), (x1, y1) in pairwise(points):
        left, right, middle = x0 + width / 2, x1 - width / 2, (x0 + x1) / 2
        parts.append(f"{left:g},{y0:g} C{middle:g},{y0:g} {middle:g},{y1:g} {right:g},{y1:g}")
    return "M" + " L".join(parts)


def _backwards(points: list[Point], width: float, top: float) -> str:
    """Up the gutter, over the whole drawing, and down again."""
    (x0, y0), (x1, y1) = points
    out, back = x0 + width / 2, x1 - width / 2
    return f"M{out:g},{y0 - 12:g} H{out + 16:g} V{top:g} H{back - 24:g} V{y1:g} H{back:g}"
