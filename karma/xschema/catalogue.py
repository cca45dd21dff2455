"""Every entry of every schema file, with later folders laid over earlier ones."""

from collections.abc import Iterable
from pathlib import Path

from karma import yamlfiles
from karma.errors import KarmaError
from karma.xschema.entries import (
    AspectEntry,
    ControllerEntry,
    PathEntry,
    SchemaEntry,
    SchemaFile,
    SubnetEntry,
    inherit,
)
from karma.xschema.net import NetError
from karma.yamlfiles import unknown


class Catalogue:
    controller: ControllerEntry

    def __init__(self, folders: Iterable[Path]) -> None:
        self.groups: dict[str, str] = {}  # Shared place -> its exclusive group.
        self.parameters: dict[str, dict[str, float]] = {}
        self.aspects: dict[str, AspectEntry] = {}
        self.paths: dict[str, PathEntry] = {}
        self.subnets: dict[str, SubnetEntry] = {}
        self.schemas: dict[str, SchemaEntry] = {}
        self.sources: dict[str, Path] = {}  # Schema or subnet -> its file.
        for folder in folders:
            for file in sorted(folder.glob("*.yaml")):
                self._add(file, yamlfiles.load(file, SchemaFile))

    def _add(self, file: Path, content: SchemaFile) -> None:
        self.groups |= {place: group for group, places in content.places.items() for place in places}
        for name, levels in content.parameters.items():
            self.parameters[name] = self.parameters.get(name, {}) | levels
        if content.controller:
            self.controller = content.controller
        self.aspects.update(content.aspects.items())
        self.paths.update(content.paths.items())
        for name in (*content.subnets, *content.schemas):
            earlier = self.sources.get(name)
            if earlier and earlier.parent == file.parent:
                raise KarmaError(f"{file}: {name}: also defined in {earlier.name}; rename or remove one")
            self.sources[name] = file
        if both := {*self.subnets, *content.subnets} & {*self.schemas, *content.schemas}:
            raise KarmaError(f"{file}: {min(both)}: names both a subnet and a schema; rename one")
        self.subnets |= content.subnets
        for name, entry in content.schemas.items():
            amends = entry.like == name and name in self.schemas
            self.schemas[name] = inherit(self.schemas[name], entry) if amends else entry

    def schema(self, name: str, heirs: tuple[str, ...] = ()) -> SchemaEntry:
        """The entry, with all that it inherits through `like`."""
        if name not in self.schemas:
            raise NetError(unknown("schema", name, self.schemas))
        if name in heirs:
            raise NetError(f"'{name}' is like itself; break the circle {' > '.join((*heirs, name))}")
        entry = self.schemas[name]
        return inherit(self.schema(entry.like, (*heirs, name)), entry) if entry.like else entry

    def piece(self, name: str) -> SubnetEntry:
        """What `uses` and `runs` may name: a subnet or a whole schema."""
        if name in self.schemas:
            return self.schema(name)
        if name not in self.subnets:
            raise NetError(unknown("subnet or schema", name, self.sources))
        return self.subnets[name]

    def telic(self, entry: SchemaEntry, path: str | None) -> bool:
        """Whether the event has an end point. A path can give it one, or take it away."""
        imposed = self.paths[path].telic if path else None
        return entry.inherent in ("change", "punctual") if imposed is None else imposed
