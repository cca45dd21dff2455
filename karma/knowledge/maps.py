"""Conceptual metaphors and their OMAPs, PMAPs and SMAPs."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Annotated, Literal

from pydantic import BeforeValidator

from karma.analysis import Domain
from karma.errors import KarmaError
from karma.knowledge.frames import Frame
from karma.knowledge.layers import table
from karma.yamlfiles import Entry, unknown

RoleName = Literal["theme", "agent", "landmark"]
Places = Annotated[list[str], BeforeValidator(lambda given: [given] if isinstance(given, str) else given)]


class OMap(Entry):
    """Binds a role of the schema to a concept of this frame."""

    role: RoleName
    frame: str


class SMap(Entry):
    """While one of the places is marked, the notion holds of what the role is bound to."""

    place: Places
    notion: str
    role: RoleName = "theme"


class PMap(Entry):
    """While the place is marked, a parameter below, above or at the middle says something of the theme."""

    parameter: Literal["speed", "size", "force", "energy"]
    place: str
    low: str
    high: str
    middle: str | None = None  # Only where the parameter is given.

    @property
    def notions(self) -> list[str]:
        return [notion for notion in (self.low, self.middle, self.high) if notion]


class ConceptualMetaphor(Entry):
    domains: list[Domain] = []  # Empty for a primary metaphor, which serves them all.
    frames: list[str] = []
    inherits: list[str] = []
    omaps: dict[str, OMap] = {}
    smaps: dict[str, SMap] = {}
    pmaps: dict[str, PMap] = {}


class Maps:
    def __init__(self, extra: Sequence[Path]) -> None:
        self.metaphors = table(extra, "metaphor_maps/*.yaml", dict[str, ConceptualMetaphor])
        self.lineage = {name: self._lineage(name, ()) for name in self.metaphors}

    def _lineage(self, name: str, heirs: tuple[str, ...]) -> list[str]:
        """The metaphor, then all that it inherits from."""
        if name in heirs:
            raise KarmaError(self.metaphors.fault(name, "it inherits from itself; remove one link"))
        line = [name]
        for parent in self.metaphors[name].inherits:
            if parent not in self.metaphors:
                raise KarmaError(self.metaphors.fault(name, unknown("metaphor", parent, self.metaphors)))
            line += self._lineage(parent, (*heirs, name))
        return line

    def evoked(self, domain: Domain | None, role: RoleName, frame: Frame) -> list[str]:
        """The metaphors that can bind this role to this frame, complex ones first."""
        names = [
            name
            for name, metaphor in self.metaphors.items()
            if (not metaphor.domains or domain in metaphor.domains)
            and (not metaphor.frames or not frame.kinds.isdisjoint(metaphor.frames))
            and any(omap.role == role and omap.frame in frame.kinds for omap in self._omaps(name))
        ]
        return sorted(names, key=lambda name: not self.metaphors[name].domains)

    def _omaps(self, name: str) -> Iterator[OMap]:
        return (omap for ancestor in self.lineage[name] for omap in self.metaphors[ancestor].omaps.values())

    def faults(self, places: Collection[str], frames: Mapping[str, Frame]) -> Iterator[str]:
        notions = {notion for frame in frames.values() for notion in frame.notions}
        for name, metaphor in self.metaphors.items():
            smaps, pmaps = metaphor.smaps.values(), metaphor.pmaps.values()
            references: list[tuple[str, list[str], Collection[str]]] = [
                ("frame", metaphor.frames + [omap.frame for omap in metaphor.omaps.values()], frames),
                ("place", [p for smap in smaps for p in smap.place] + [pmap.place for pmap in pmaps], places),
                (
                    "notion",
                    [smap.notion for smap in smaps] + [n for p in pmaps for n in p.notions],
                    notions,
                ),
            ]
            for kind, used, known in references:
                for missing in (reference for reference in used if reference not in known):
                    yield self.metaphors.fault(name, unknown(kind, missing, known))
            needed = {smap.role for smap in smaps} | {"theme" for _ in pmaps}
            for role in needed - {omap.role for omap in self._omaps(name)}:
                yield self.metaphors.fault(name, f"its maps can never fire; add an omap for the {role}")
