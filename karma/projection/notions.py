"""Firing the maps: which notions hold of a role, given the places that a simulation marked."""

from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from karma.analysis import Domain
from karma.knowledge.frames import Frame
from karma.knowledge.maps import Maps, PMap, RoleName, SMap

# A parameter this far from the middle counts as wholly low or high.
FULL_SWING = 0.3
MIDDLE = 0.06  # One this near is in it.
FAINT = 0.1


class Notion(NamedTuple):
    name: str
    probability: float
    map: str
    metaphors: tuple[str, ...]


class Rule(NamedTuple):
    name: str
    map: SMap | PMap
    metaphors: tuple[str, ...]  # The metaphor that states it, after the complex ones that inherit it.


class Mapper:
    def __init__(self, maps: Maps) -> None:
        self._maps = maps
        self._rules = cache(self._gather)

    def notions(
        self,
        places: Mapping[str, float],
        parameters: Mapping[str, float],
        domain: Domain | None,
        role: RoleName,
        frame: Frame,
    ) -> list[Notion]:
        found: dict[str, Notion] = {}
        rules = self._rules(domain, role, frame)
        for place, marked in places.items():
            for name, rule, metaphors in rules.get(place, ()):
                if isinstance(rule, SMap):
                    notion, probability = rule.notion, marked
                else:
                    notion, share = _by_level(rule, parameters.get(rule.parameter))
                    probability = marked * share
                strongest = found[notion].probability if notion in found else FAINT
                if probability > strongest:
                    found[notion] = Notion(notion, probability, name, metaphors)
        return list(found.values())

    def _gather(self, domain: Domain | None, role: RoleName, frame: Frame) -> dict[str, list[Rule]]:
        """The maps that can fire, by place. A complex metaphor's map replaces a primary one's."""
        evoked = self._maps.evoked(domain, role, frame)
        rules: dict[str, list[Rule]] = {}
        for name in evoked:
            metaphor = self._maps.metaphors[name]
            heirs = [
                heir
                for heir in evoked
                if self._maps.metaphors[heir].domains and name in self._maps.lineage[heir]
            ]
            credit = tuple(dict.fromkeys([*heirs, name]))
            for map_name, smap in metaphor.smaps.items():
                for place in smap.place if smap.role == role else ():
                    if not any(isinstance(rule.map, SMap) for rule in rules.get(place, ())):
                        rules.setdefault(place, []).append(Rule(map_name, smap, credit))
            for map_name, pmap in metaphor.pmaps.items() if role == "theme" else ():
                rules.setdefault(pmap.place, []).append(Rule(map_name, pmap, credit))
        return rules


def _by_level(pmap: PMap, level: float | None) -> tuple[str, float]:
    if level is None:
        return pmap.low, 0
    swing = level - 0.5
    if pmap.middle and abs(swing) < MIDDLE:
        return pmap.middle, 1
    return pmap.high if swing > 0 else pmap.low, min(abs(swing) / FULL_SWING, 1)
