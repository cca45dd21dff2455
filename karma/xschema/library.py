"""The loaded schemas, and everything that can be asked of them."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, Literal

from karma import analysis
from karma.analysis import Aspect, Simulation
from karma.errors import KarmaError
from karma.xschema.catalogue import Catalogue
from karma.xschema.checks import event_faults
from karma.xschema.compose import Composer, Event
from karma.xschema.entries import Inherent
from karma.xschema.net import Net, NetError
from karma.xschema.runs import Run, Trace
from karma.yamlfiles import unknown

CACHED_SIMULATIONS = 8192

Settings = tuple[tuple[str, float], ...]


@dataclass(frozen=True)
class Schema:
    name: str
    summary: str
    roles: tuple[str, ...]
    inherent: Inherent
    telic: bool
    path: analysis.Path | None
    direction: Literal["up", "down"] | None
    source: Path


class Schemas(Mapping[str, Schema]):
    """Schemas by name. A net is built when it is first used."""

    def __init__(self, catalogue: Catalogue) -> None:
        self._catalogue = catalogue
        self.groups: Mapping[str, str] = catalogue.groups
        self.places = frozenset(catalogue.groups)
        self.parameters: Mapping[str, Mapping[str, float]] = catalogue.parameters  # With their named levels.
        self._schema = cache(self._describe)
        self._event = cache(self._compose)
        self._checked = lru_cache(CACHED_SIMULATIONS)(self._question)
        self._simulation = lru_cache(CACHED_SIMULATIONS)(self._solve)

    def __reduce__(self) -> tuple[Any, ...]:
        return Schemas, (self._catalogue,)

    def __getitem__(self, name: str) -> Schema:
        if name not in self:
            raise KeyError(name)
        return self._schema(name)

    def __contains__(self, name: object) -> bool:
        return name in self._catalogue.schemas

    def __iter__(self) -> Iterator[str]:
        return iter(self._catalogue.schemas)

    def __len__(self) -> int:
        return len(self._catalogue.schemas)

    def simulate(
        self,
        name: str,
        parameters: Mapping[str, float],
        aspect: Aspect,
        marking: frozenset[str] = frozenset(),
        path: analysis.Path | None = None,
    ) -> Simulation:
        """Solve the event exactly. `marking` holds the shared places that earlier events left marked."""
        found = self._simulation(*self._checked(name, tuple(parameters.items()), aspect, marking, path))
        return Simulation(**vars(found))  # A copy, so that no caller can alter the cache.

    def trace(
        self,
        name: str,
        parameters: Mapping[str, float],
        aspect: Aspect,
        marking: frozenset[str] = frozenset(),
        path: analysis.Path | None = None,
        seed: int | None = None,
    ) -> Trace:
        """The likeliest run step by step, or with a seed, a sampled one."""
        event, settings, _, carried = self._checked(name, tuple(parameters.items()), aspect, marking, path)
        with self._blaming(name):
            return Run(self._catalogue, event, dict(settings), aspect, carried).trace(seed)

    def net(
        self, name: str, path: analysis.Path | None = None, roles: Mapping[str, str] | None = None
    ) -> Net:
        """The schema's whole net, controller included, with any roles bound."""
        net = self._event(name, path).net
        route = path or self[name].path
        known = (*self[name].roles, *(self._catalogue.paths[route].roles if route else ()))
        _require("role", roles or (), known)
        return replace(net, roles=dict(roles or {}))

    def faults(self) -> list[str]:
        """One line for each fault, naming its file, entry and cause."""
        faults = []
        used: set[str] = set()
        built = True
        for name in self:
            try:
                event = self._event(name, None)
                used |= event.pieces
                with self._blaming(name):
                    faults += [self._fault(name, cause) for cause in event_faults(self._catalogue, event)]
            except KarmaError as error:
                faults.append(str(error))
                built = False
        if built:  # Otherwise a subnet may seem unused only because its user is broken.
            cause = "no schema uses this subnet, so it can never fire; name it in 'uses' or 'runs'"
            faults += [self._fault(name, cause) for name in self._catalogue.subnets if name not in used]
        return faults

    def _question(
        self,
        name: str,
        given: Settings,
        aspect: Aspect,
        marking: frozenset[str],
        path: analysis.Path | None,
    ) -> tuple[Event, Settings, Aspect, frozenset[str]]:
        """Checked arguments, without whatever cannot change the answer, so that the cache hits more."""
        event, parameters = self._event(name, path), dict(given)
        _require("aspect", [aspect], self._catalogue.aspects)
        _require("parameter", parameters, self.parameters)
        _require("shared place", marking, self.groups)
        for parameter, value in parameters.items():
            if not 0 <= value <= 1:
                raise KarmaError(f"{parameter} is {value}; give a number from 0 to 1")
        if len({self.groups[place] for place in marking}) < len(marking):
            groups = [self.groups[place] for place in sorted(marking)]
            rivals = [place for place in sorted(marking) if groups.count(self.groups[place]) > 1]
            raise KarmaError(f"{' and '.join(rivals)} exclude each other; mark one place of a group")
        settings = tuple(sorted(item for item in parameters.items() if item[0] in event.parameters))
        return event, settings, aspect, event.heeds.intersection(marking)

    def _describe(self, name: str) -> Schema:
        with self._blaming(name):
            entry = self._catalogue.schema(name)
        return Schema(
            name=name,
            summary=entry.summary,
            roles=tuple(dict.fromkeys(("theme", *entry.roles))),
            inherent=entry.inherent,
            telic=self._catalogue.telic(entry, entry.path),
            path=entry.path,
            direction=entry.direction,
            source=self._catalogue.sources[name],
        )

    def _compose(self, name: str, path: analysis.Path | None) -> Event:
        _require("schema", [name], self._catalogue.schemas)
        _require("path", [path] if path else [], self._catalogue.paths)
        with self._blaming(name):
            return Composer(self._catalogue).event(name, path or self[name].path)

    def _solve(self, event: Event, settings: Settings, aspect: Aspect, carried: frozenset[str]) -> Simulation:
        with self._blaming(event.net.name):
            return Run(self._catalogue, event, dict(settings), aspect, carried).simulation()

    def _fault(self, name: str, cause: object) -> str:
        return f"{self._catalogue.sources[name]}: {name}: {cause}"

    @contextmanager
    def _blaming(self, name: str) -> Iterator[None]:
        try:
            yield
        except NetError as error:
            raise KarmaError(self._fault(name, error)) from None


def _require(kind: str, names: Iterable[str], known: Mapping[str, object] | Sequence[str]) -> None:
    for name in names:
        if name not in known:
            raise KarmaError(unknown(kind, name, known))


def load_schemas(extra: Sequence[Path] = ()) -> Schemas:
    """Our schemas, with `schemas/*.yaml` of each extra knowledge folder laid over them."""
    for folder in extra:
        if not Path(folder).is_dir():
            raise KarmaError(f"{folder} is not a folder; name the folder that holds your knowledge files")
    return Schemas(Catalogue(Path(folder, "schemas") for folder in (Path(__file__).parent, *extra)))
