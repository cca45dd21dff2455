"""The slow checks: knowledge that loads, but cannot do what it was written for."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from karma.belief import Network, load_network
from karma.knowledge import Knowledge
from karma.knowledge.layers import overlooked
from karma.knowledge.sources import Unit


def audit(
    knowledge: Knowledge, network: Network, extra: Sequence[Path], *, own_network: bool
) -> Iterator[str]:
    yield from knowledge.dangling()
    yield from overlooked(extra)
    yield from knowledge.targets.network_faults(network.states, partial=own_network)
    for actor in sorted(network.facts.keys() - load_network().facts.keys()):
        if actor not in knowledge.actors:
            yield f"belief/facts.yaml: {actor}: no actor has this code, so its facts are never used"
    yield from knowledge.schemas.faults()
    yield from _shadowed(knowledge.units, extra)
    yield from _unreached(knowledge)


def _shadowed(units: list[Unit], extra: Sequence[Path]) -> Iterator[str]:
    """A user's unit may replace ours, but two in one layer mean that one can never fire."""
    seen: dict[tuple[object, ...], Unit] = {}
    for unit in units:
        layer = next((folder for folder in extra if unit.origin and folder in unit.origin.parents), None)
        first = seen.setdefault((layer, unit.words, unit.word_class), unit)
        if first is not unit:
            yield first.fault(
                f"this {unit.word_class} can never fire, as {unit.origin} lists it too; remove one"
            )


def _unreached(knowledge: Knowledge) -> Iterator[str]:
    metaphors = knowledge.maps.metaphors.values()
    reached = {smap.notion for metaphor in metaphors for smap in metaphor.smaps.values()}
    reached |= {n for metaphor in metaphors for pmap in metaphor.pmaps.values() for n in pmap.notions}
    reached |= {notion for frame in knowledge.targets.frames.values() for notion in frame.scale}
    for name, frame in knowledge.targets.entries.items():
        for notion in frame.notions.keys() - reached:
            yield knowledge.targets.entries.fault(
                name, f"'{notion}' can never fire; no map or scale leads to it"
            )
