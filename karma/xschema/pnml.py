"""A net as PNML (ISO/IEC 15909-2), for other Petri-net tools."""

from collections.abc import Mapping
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from karma.xschema.net import Marking, Net

GRAMMAR = "http://www.pnml.org/version-2009/grammar"
ARC_TYPES = {"inhibit": "inhibitor", "reset": "reset"}


def to_pnml(net: Net, parameters: Mapping[str, float] | None = None, marking: Marking | None = None) -> str:
    """An enable arc becomes a pair of ordinary ones. Inhibitor and reset arcs carry an `arctype` label."""
    marking = net.initial if marking is None else marking
    root = Element("pnml", xmlns=f"{GRAMMAR}/pnml")
    whole = SubElement(root, "net", id="net", type=f"{GRAMMAR}/ptnet")
    _label(whole, "name", net.title)
    page = SubElement(whole, "page", id="page")
    places = {place.name: f"p{number}" for number, place in enumerate(net.places)}
    for name, identifier in places.items():
        node = SubElement(page, "place", id=identifier)
        _label(node, "name", name)
        if marking.get(name):
            _label(node, "initialMarking", marking[name])
    for number, transition in enumerate(net.transitions):
        node = SubElement(page, "transition", id=f"t{number}")
        _label(node, "name", transition.name)
        extra = SubElement(node, "toolspecific", tool="KARMA", version="1")
        SubElement(extra, transition.timing, rate=f"{transition.rate_in({}, parameters or {}):g}")
        for place, factor in transition.by_place.items():
            SubElement(extra, "by", place=places[place], factor=f"{factor:g}")
        for arc in transition.arcs():
            for inward in (True, False) if arc.kind == "enable" else (arc.inward,):
                source, target = (places[arc.place], f"t{number}")[:: 1 if inward else -1]
                edge = SubElement(page, "arc", id=f"a{len(page)}", source=source, target=target)
                if arc.weight > 1:
                    _label(edge, "inscription", arc.weight)
                if arc.kind in ARC_TYPES:
                    _label(edge, "arctype", ARC_TYPES[arc.kind])
    indent(root)
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{tostring(root, encoding="unicode")}\n'


def _label(parent: Element, tag: str, value: object) -> None:
    SubElement(SubElement(parent, tag), "text").text = str(value)
