"""All that the program knows, read from YAML and checked."""

import logging
from collections.abc import Iterator, Sequence
from hashlib import sha256
from pathlib import Path

from karma.errors import KarmaError
from karma.knowledge.actors import Actors
from karma.knowledge.evaluative import Evaluative
from karma.knowledge.frames import Targets
from karma.knowledge.gists import Topics
from karma.knowledge.grammar import load_grammar
from karma.knowledge.layers import files, misplaced, overlooked
from karma.knowledge.maps import Maps
from karma.knowledge.sources import load_units
from karma.options import Options
from karma.paths import PACKAGE
from karma.xschema import load_schemas

log = logging.getLogger(__name__)


class Knowledge:
    def __init__(self, extra: Sequence[Path] = ()) -> None:
        self._extra = extra
        self.grammar = load_grammar(extra)
        self.actors = Actors(extra)
        self.targets = Targets(extra)
        self.units = load_units(extra, self.grammar.articles)
        self.topics = Topics(extra)
        self.evaluative = Evaluative(extra)
        self.maps = Maps(extra)
        self.schemas = load_schemas(extra)

    def checked(self) -> "Knowledge":
        for fault in self.dangling():
            raise KarmaError(fault)
        for remark in overlooked(self._extra):
            log.warning("%s", remark)
        return self

    def dangling(self) -> Iterator[str]:
        """References to things that do not exist, and files that nothing reads."""
        yield from misplaced(self._extra)
        yield from self.targets.faults()
        yield from self.maps.faults(self.schemas.places, self.targets.frames)
        yield from self.topics.faults(self.schemas, self.targets.concepts)
        for unit in self.units:
            yield from map(unit.fault, unit.sense.dangling(self.schemas, self.targets.concepts))


def digest(options: Options) -> str:
    """Changes whenever any knowledge that these options would use does."""
    paths = [
        *files((), "lexicon/**/*.yaml"),
        *files((), "metaphor_maps/*.yaml"),
        *sorted(PACKAGE.glob("[!_]*/**/*.yaml")),
    ]
    paths += [path for folder in options.knowledge for path in sorted(folder.rglob("*.yaml"))]
    paths += [options.network] if options.network else []
    return sha256(b"".join(path.read_bytes() for path in paths)).hexdigest()[:16]
