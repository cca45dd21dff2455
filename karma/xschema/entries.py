"""The shape of a schema file."""

from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field

from karma.analysis import Aspect, Path
from karma.yamlfiles import Entry

Inherent = Literal["state", "process", "iterative", "change", "punctual"]
Rules = dict[str, str | None]  # Transitions by name, in arrow notation. Null removes an inherited one.


def split(names: Any) -> Any:
    if isinstance(names, str):
        return [name.strip() for name in names.split(",") if name.strip()]
    return names


Names = Annotated[tuple[str, ...], BeforeValidator(split)]


class SubnetEntry(Entry):
    """A piece of net: the places that each phase of the controller marks, and the transitions between."""

    summary: str = ""
    uses: Names = ()
    presupposes: Names = ()
    start: Names = ()
    otherwise: Names = ()
    during: Names = ()
    near: Names = ()
    result: Names = ()
    body: Rules = Field(default_factory=dict)
    after: Rules = Field(default_factory=dict)


class SchemaEntry(SubnetEntry):
    like: str | None = None
    inherent: Inherent = "change"
    direction: Literal["up", "down"] | None = None
    path: Path | None = None
    roles: Names = ()


class PathEntry(SubnetEntry):
    telic: bool | None = None  # Null leaves it to the schema.
    roles: Names = ()


class AspectEntry(Entry):
    """Where an aspect puts "now" in the controller, and what it says of the time before."""

    steps: Annotated[Names, Field(min_length=1)]
    atelic: Names = ()  # The steps for an event with no end point, where they differ.
    before: Annotated[tuple[Literal["presupposed", "now", "changed"], ...], BeforeValidator(split)] = (
        "presupposed",
    )
    asserts: Literal["start", "start_or_carried"] | None = None
    until: str | None = None


class ControllerEntry(Entry):
    phases: Annotated[Names, Field(min_length=1)]
    signals: Names
    paused: Names
    transitions: dict[str, str]


class SchemaFile(Entry):
    places: dict[str, Names] = Field(default_factory=dict)
    parameters: dict[str, dict[str, float]] = Field(default_factory=dict)
    controller: ControllerEntry | None = None
    aspects: dict[Aspect, AspectEntry] = Field(default_factory=dict)
    paths: dict[Path, PathEntry] = Field(default_factory=dict)
    subnets: dict[str, SubnetEntry] = Field(default_factory=dict)
    schemas: dict[str, SchemaEntry] = Field(default_factory=dict)


def inherit(parent: SchemaEntry, child: SchemaEntry) -> SchemaEntry:
    """The child's fields replace the parent's, except that transitions are merged by name."""
    own = {name: getattr(child, name) for name in child.model_fields_set}
    merged = {"body": parent.body | child.body, "after": parent.after | child.after, "like": parent.like}
    return parent.model_copy(update=own | merged)
