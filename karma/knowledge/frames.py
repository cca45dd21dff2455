"""The target side: economic concepts, their frames, and what each notion means in the network."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from pydantic import NonNegativeFloat, PositiveFloat

from karma.analysis import Target
from karma.errors import KarmaError
from karma.knowledge.layers import Table, files, table
from karma.yamlfiles import Entry, load, unknown


class Effect(Entry):
    variable: str
    likelihood: dict[str, PositiveFloat]
    ahead: bool = False


class FrameEntry(Entry):
    kind: str | None = None
    timeline: str | None = None
    place: bool | None = None
    scale: dict[str, float] | None = None
    notions: dict[str, dict[str, NonNegativeFloat]] = {}


class FrameFile(Entry):
    effects: dict[str, Effect] = {}
    frames: dict[str, FrameEntry] = {}


class ConceptEntry(Entry):
    frame: str
    target: Target | None
    words: list[str]
    weight: PositiveFloat = 1.0
    rate: bool = False
    concrete: bool = False
    defers_to: str | None = None
    if_official: str | None = None
    narrows: list[str] = []


@dataclass(frozen=True, eq=False)
class Frame:
    """A frame with all that it inherits."""

    name: str
    kinds: frozenset[str]  # Itself and its ancestors.
    timeline: str
    place: bool
    scale: Mapping[str, float]
    notions: Mapping[str, Mapping[str, float]]  # notion -> effect -> strength

    @property
    def is_state(self) -> bool:
        """Whether an economy can be in it, as in a recession."""
        return self.place and "in" in self.notions

    @property
    def is_cause(self) -> bool:
        """Whether it can help or harm an economy, as a policy or inflation can."""
        return "harms" in self.notions and "government" not in self.kinds

    @property
    def is_ill(self) -> bool:
        """Whether it is a state that one suffers or escapes."""
        return self.is_cause and "plan" not in self.kinds


@dataclass(frozen=True, eq=False)
class Concept:
    name: str
    frame: Frame
    entry: ConceptEntry

    def is_a(self, frame: str) -> bool:
        return frame in self.frame.kinds

    @property
    def is_level(self) -> bool:
        """Whether a figure says how high it stands, as of inflation, and not how fast the economy grows."""
        return self.entry.rate and not self.is_a("economy")


class Targets:
    def __init__(self, extra: Sequence[Path]) -> None:
        self.effects: Table[Effect] = Table()
        self.entries: Table[FrameEntry] = Table()
        for path in files(extra, "lexicon/frames.yaml"):
            content = load(path, FrameFile)
            self.effects.lay(path, content.effects)
            self.entries.lay(path, content.frames)
        self.frames = {name: self._inherit(name) for name in self.entries}

        self._concepts = table(extra, "lexicon/concepts.yaml", dict[str, ConceptEntry])
        self.concepts = {}
        for name, entry in self._concepts.items():
            for frame in filter(None, (entry.frame, entry.defers_to)):
                if frame not in self.frames:
                    raise KarmaError(self._concepts.fault(name, unknown("frame", frame, self.frames)))
            for other in filter(None, (entry.if_official, *entry.narrows)):
                if other not in self._concepts:
                    raise KarmaError(self._concepts.fault(name, unknown("concept", other, self._concepts)))
            self.concepts[name] = Concept(name, self.frames[entry.frame], entry)

    def _inherit(self, name: str) -> Frame:
        line = [name]
        while kind := self.entries[line[-1]].kind:
            if kind not in self.entries:
                raise KarmaError(self.entries.fault(line[-1], unknown("kind", kind, self.entries)))
            if kind in line:
                raise KarmaError(self.entries.fault(name, "it inherits from itself; change its kind"))
            line.append(kind)
        entries = [self.entries[frame] for frame in line]
        return Frame(
            name=name,
            kinds=frozenset(line),
            timeline=next((entry.timeline for entry in entries if entry.timeline), name),
            place=next((entry.place for entry in entries if entry.place is not None), True),
            scale=next((entry.scale for entry in entries if entry.scale is not None), {}),
            notions={notion: of for entry in reversed(entries) for notion, of in entry.notions.items()},
        )

    def faults(self) -> Iterator[str]:
        for name, frame in self.entries.items():
            for effect in {effect for effects in frame.notions.values() for effect in effects}:
                if effect not in self.effects:
                    yield self.entries.fault(name, unknown("effect", effect, self.effects))
            for notion in frame.scale or ():
                if notion not in self.frames[name].notions:
                    yield self.entries.fault(name, unknown("notion", notion, self.frames[name].notions))

    def network_faults(self, states: Mapping[str, Sequence[str]], *, partial: bool) -> Iterator[str]:
        """A `partial` network may lack variables; effects on those are skipped."""
        for name, effect in self.effects.items():
            if effect.variable not in states:
                if not partial:
                    yield self.effects.fault(name, unknown("variable", effect.variable, states))
                continue
            for state in effect.likelihood.keys() - set(states[effect.variable]):
                yield self.effects.fault(name, unknown("state", state, states[effect.variable]))
