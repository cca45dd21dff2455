"""The maps that one metaphor fired, each as a source and its target."""

from typing import Literal, cast

from pydantic import BaseModel, Field

from karma.analysis import Metaphor
from karma.knowledge import Knowledge
from karma.knowledge.maps import RoleName
from karma.projection.notions import Mapper


class Correspondence(BaseModel):
    name: str
    kind: Literal["SMAP", "PMAP"]
    metaphor: str = Field(description="The conceptual metaphor that states the map.")
    source: str = Field(description="The marked place, or the parameter.")
    target: str = Field(description="The notion that then holds of the role.")
    role: str
    when: str = Field(description="The part of the run: before, now or ending.")


def correspondences(metaphor: Metaphor, knowledge: Knowledge) -> list[Correspondence]:
    if (run := metaphor.simulation) is None:
        return []
    mapper = Mapper(knowledge.maps)
    found: dict[tuple[str, str], Correspondence] = {}
    for role, filler in metaphor.features.roles.items():
        if filler.concept not in knowledge.targets.concepts:
            continue
        frame = knowledge.targets.concepts[filler.concept].frame
        unnumbered = cast(RoleName, role.partition("_")[0])
        for when, places in {"now": run.now, "before": run.before, "ending": run.ending}.items():
            for notion in mapper.notions(
                places, metaphor.features.parameters, metaphor.domain, unnumbered, frame
            ):
                stated_by = notion.metaphors[-1]
                if stated_by not in metaphor.mappings or notion.name not in frame.notions:
                    continue
                entry = knowledge.maps.metaphors[stated_by]
                if smap := entry.smaps.get(notion.map):
                    source = max(smap.place, key=lambda place: places.get(place, 0))
                else:
                    source = entry.pmaps[notion.map].parameter
                fired = Correspondence(
                    name=notion.map,
                    kind="SMAP" if smap else "PMAP",
                    metaphor=stated_by,
                    source=source,
                    target=notion.name,
                    role=role,
                    when=when,
                )
                found.setdefault((notion.map, role), fired)
    return list(found.values())
