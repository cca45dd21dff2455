"""A net as SVG, in panels: the controller, the event while ongoing, and its aftermath."""

from collections.abc import Sequence
from html import escape
from itertools import pairwise
from math import ceil
from typing import NamedTuple

from karma.xschema.compose import DONE, FAILED, GOAL, ONGOING, OUTCOME
from karma.xschema.layout import Layout, Node, Point, lay_out
from karma.xschema.net import Arc, Marking, Net, Place, Transition

COLUMN, ROW, RADIUS, BAR, MARGIN, HEADING, GAP = 92, 54, 11, 5, 16, 36, 10
MIN_COLUMNS = 8
INK, FAINT = "#1f2933", "#66727f"
FILLS = {"controller": "#dbe7f6", "shared": "#fde9c4", "own": "#ffffff"}
BAR_FILLS = {"immediate": INK, "timed": "#ffffff", "cued": "#9db7d8"}
LEGEND = (
    "Circles are places: blue for the controller's, amber for shared ones, white for the schema's own.",
    "Bars are transitions: white if timed, black if immediate, blue if cued, double if they run a subnet.",
    "An arrow moves tokens, a dashed arrow only tests for them, and a line that ends in a ring inhibits.",
)


class Panel(NamedTuple):
    title: str
    fill: str
    arcs: list[Arc]


def to_svg(net: Net, marking: Marking | None = None) -> str:
    """Each place and transition is a group with `data-name`; one that two panels need is in both."""
    marking = net.initial if marking is None else marking
    panels = [(panel, _layout(panel.arcs)) for panel in _panels(net) if panel.arcs]
    width = max(MIN_COLUMNS, *(layout.layers for _, layout in panels)) * COLUMN
    drawn = {node for _, layout in panels for node in layout.positions}
    if rest := [("place", place.name) for place in net.places if ("place", place.name) not in drawn]:
        panels.insert(-1, (Panel("CONTEXT", "#f6f7f9", []), _rows(rest, width // COLUMN)))
    parts = [_text(MARGIN, 26, net.title, 'font-size="17" font-weight="bold"')]
    top = 40.0
    for shelf in _shelves(panels, width):
        height = max(layout.height for _, layout in shelf) + HEADING + 14
        spare = (width + GAP - sum(layout.layers * COLUMN + GAP for _, layout in shelf)) / len(shelf)
        left: float = MARGIN
        for panel, layout in shelf:
            span = layout.layers * COLUMN + spare
            parts += [
                f'<g transform="translate({left:.0f} {top:.0f})">',
                f'<rect width="{span:.0f}" height="{height:.0f}" rx="8" fill="{panel.fill}"/>',
                _text(12, 20, panel.title, f'font-size="12" font-weight="bold" fill="{FAINT}"'),
                *(_arc(arc, layout) for arc in panel.arcs),
                *_nodes(net, marking, layout),
                "</g>",
            ]
            left += span + GAP
        top += height + GAP
    for line in LEGEND:
        top += 15
        parts.append(_text(MARGIN, top, line, f'fill="{FAINT}"'))
    across, down = width + 2 * MARGIN, round(top + MARGIN)
    size = f'width="{across}" height="{down}"'
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" {size} viewBox="0 0 {across} {down}" role="img" '
            f'aria-label="{escape(net.title)}" font-family="Helvetica, Arial, sans-serif" font-size="11" '
            f'fill="{INK}"><rect {size} fill="#ffffff"/>',
            *parts,
            "</svg>\n",
        ]
    )


def _shelves(panels: list[tuple[Panel, Layout]], width: int) -> list[list[tuple[Panel, Layout]]]:
    """Panels stand side by side while they fit."""
    shelves: list[list[tuple[Panel, Layout]]] = [[]]
    for panel in panels:
        if sum(layout.layers * COLUMN + GAP for _, layout in (*shelves[-1], panel)) > width + GAP:
            shelves.append([])
        shelves[-1].append(panel)
    return shelves


def _panels(net: Net) -> list[Panel]:
    """Left out are the resets, and the arcs that only tie a transition to its panel's phase."""
    controls = {place.name for place in net.places if place.kind == "controller"}
    parts = {transition.name: transition.part for transition in net.transitions}
    controller, entry, body, leaving, after = list[Arc](), list[Arc](), list[Arc](), list[Arc](), list[Arc]()
    for arc in net.arcs:
        guard = arc.kind != "resource" and arc.place in (ONGOING, DONE, GOAL, FAILED)
        if arc.kind == "reset" or (arc.kind == "inhibit" and arc.place == f"{arc.transition}.{ONGOING}"):
            continue
        if parts[arc.transition] != "controller":
            if not guard:
                (body if parts[arc.transition] == "body" else after).append(arc)
            continue
        if arc.place in controls:
            controller.append(arc)
        if arc.transition == "start" and arc.place not in controls:
            entry.append(arc)
        if (
            arc.transition == "finish"
            and not arc.inward
            and (arc.place not in controls or arc.place == OUTCOME)
        ):
            leaving.append(arc)
    # A body transition with no input is fed by the phase itself, so that it does not float free.
    fed = {arc.transition for arc in body if arc.inward and arc.kind != "inhibit"}
    unfed = [
        Arc(ONGOING, name, "enable") for name, part in parts.items() if part == "body" and name not in fed
    ]
    if unfed:
        entry.append(Arc(ONGOING, "start", "resource", inward=False))
    if not after:
        leaving = [arc for arc in leaving if arc.place != OUTCOME]
    return [
        Panel("WHILE ONGOING", "#f6f7f9", [*entry, *unfed, *body]),
        Panel("ONCE DONE", "#f6f7f9", [*leaving, *after]),
        Panel("CONTROLLER", "#eef4fc", controller),
    ]


def _edge(arc: Arc) -> tuple[Node, Node]:
    place, transition = ("place", arc.place), ("transition", arc.transition)
    return (place, transition) if arc.inward else (transition, place)


def _layout(arcs: list[Arc]) -> Layout:
    edges = list(dict.fromkeys(map(_edge, arcs)))
    return lay_out({node: ROW for edge in edges for node in edge}, edges)


def _rows(nodes: Sequence[Node], columns: int) -> Layout:
    positions: dict[Node, Point] = {
        node: (n % columns, (n // columns + 0.5) * ROW) for n, node in enumerate(nodes)
    }
    return Layout(positions, {}, min(columns, len(nodes)), ceil(len(nodes) / columns) * ROW - RADIUS)


def _pixel(point: Point) -> Point:
    return (point[0] + 0.5) * COLUMN, point[1] + HEADING


def _arc(arc: Arc, layout: Layout) -> str:
    points = [_pixel(point) for point in layout.routes[_edge(arc)]]
    (x0, y0), (x1, y1) = points[0], points[-1]
    way = 1 if x1 > x0 else -1
    shift = 0 if way > 0 else 5  # A returning arc must not hide the one that goes out.
    leave, meet = (RADIUS, BAR) if arc.inward else (BAR, RADIUS)
    tip, y1 = x1 - way * meet, y1 + shift
    points[0], points[-1] = (x0 + way * leave, y0 + shift), (tip - way * 7, y1)
    curves = "".join(
        f"C{(ax + bx) / 2:.0f} {ay:.0f} {(ax + bx) / 2:.0f} {by:.0f} {bx:.0f} {by:.0f}"
        for (ax, ay), (bx, by) in pairwise(points)
    )
    colour = "#c0392b" if arc.kind == "inhibit" else "#8793a0"
    dashes = ' stroke-dasharray="4 3"' if arc.kind == "enable" else ""
    line = f'<path d="M{points[0][0]:.0f} {points[0][1]:.0f}{curves}" fill="none" stroke="{colour}"{dashes}/>'
    if arc.kind == "inhibit":
        head = f'<circle cx="{tip - way * 4:.0f}" cy="{y1:.0f}" r="3.5" fill="#ffffff" stroke="{colour}"/>'
    else:
        head = f'<path d="M{tip:.0f} {y1:.0f}l{-way * 8} -3.5v7z" fill="{colour}"/>'
    weight = _text(tip - way * 14, y1 - 5, str(arc.weight), 'text-anchor="middle"') if arc.weight > 1 else ""
    return f'<g class="arc {arc.kind}">{line}{head}{weight}</g>'


def _nodes(net: Net, marking: Marking, layout: Layout) -> list[str]:
    shapes = {("place", p.name): _place(p, marking.get(p.name, 0)) for p in net.places}
    shapes |= {("transition", t.name): _transition(t) for t in net.transitions}
    nodes = []
    for (kind, name), shape in shapes.items():
        if (kind, name) in layout.positions:
            x, y = _pixel(layout.positions[kind, name])
            marked = " marked" if kind == "place" and marking.get(name) else ""
            nodes.append(
                f'<g class="{kind}{marked}" data-name="{escape(name)}" text-anchor="middle" '
                f'transform="translate({x:.0f} {y:.0f})">{shape}</g>'
            )
    return nodes


def _place(place: Place, tokens: int) -> str:
    """The token is always there, hidden when the place is empty, so that a page can move it."""
    ring = f'<circle r="{RADIUS}" fill="{FILLS[place.kind]}" stroke="{INK}"/>'
    token = f'<circle class="token" r="7" visibility="{"visible" if tokens else "hidden"}"/>'
    count = _text(0, 3.5, str(tokens) if tokens > 1 else "", 'class="count" font-size="10" fill="#ffffff"')
    return ring + token + count + _label(place.name, "")


def _transition(transition: Transition) -> str:
    bar = f'y="-12" height="24" fill="{BAR_FILLS[transition.timing]}" stroke="{INK}"'
    bars = [(-BAR, 3), (2, 3)] if transition.runs else [(-BAR + 1, 8)]
    causes = {**transition.by_parameter, **transition.by_place}
    detail = f"{transition.timing}, {transition.rate:g}" + "".join(
        f", by {c} {f:g}" for c, f in causes.items()
    )
    rate = f"{transition.rate:g}" if transition.timing != "cued" and transition.rate != 1 else ""
    return (
        f"<title>{escape(transition.name)}: {escape(detail)}</title>"
        + "".join(f'<rect x="{x}" width="{width}" {bar}/>' for x, width in bars)
        + _label(transition.name, 'font-style="italic"')
        + _text(0, 22, rate, f'font-size="9" fill="{FAINT}"')
    )


def _label(name: str, style: str) -> str:
    halo = 'stroke="#f6f7f9" stroke-width="3" paint-order="stroke"'
    return _text(0, -16, name, f"{halo} {style}")


def _text(x: float, y: float, text: str, style: str) -> str:
    return f'<text x="{x:g}" y="{y:g}" {style}>{escape(text)}</text>'
