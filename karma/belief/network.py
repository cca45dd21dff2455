"""A dynamic Bayesian network, loaded and ready for a story's evidence."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from hashlib import sha256
from pathlib import Path

import numpy as np

from karma import yamlfiles
from karma.analysis import SLICES, Beliefs, Distribution, Evidence
from karma.belief.definition import Amount, Array, Definition, check_names, distribution, tables
from karma.belief.engine import Engine
from karma.belief.pooling import pool, tally
from karma.errors import KarmaError

ECONOMICS = Path(__file__).with_name("economics.yaml")
FACTS = Path(__file__).with_name("facts.yaml")

Facts = dict[str, dict[str, dict[str, Amount]]]  # variable -> actor -> state -> probability


class Network:
    """Beliefs about one actor at a time. What is known of an actor beforehand is in `facts`."""

    def __init__(self, definition: Definition, digest: str = "") -> None:
        self.definition = definition
        self.digest = digest
        self.discount = definition.discount
        self.states = {name: variable.states for name, variable in definition.variables.items()}
        self.constants = [name for name, variable in definition.variables.items() if variable.constant]
        self.engine = Engine(tables(definition))
        self.columns = self.engine.columns
        self.facts: dict[str, dict[str, Array]] = {}  # actor -> variable -> distribution
        self._monthly_tables = tables(definition, monthly=True)
        self._priors: dict[str | None, Beliefs] = {}

    @cached_property
    def monthly(self) -> Engine:
        """The same network, where a slice is a calendar month."""
        return Engine(self._monthly_tables)

    def prior(self, actor: str | None = None) -> Beliefs:
        """Beliefs under no evidence. The result is shared, so do not change it."""
        key = actor if actor in self.facts else None
        if key not in self._priors:
            self._priors[key] = self.infer(key or "", ())
        return self._priors[key]

    def infer(self, actor: str, evidence: Iterable[Evidence]) -> Beliefs:
        """Smoothed beliefs in the four slices, from the evidence that is about `actor`."""
        return self.infer_each({actor: evidence})[actor]

    def infer_each(self, evidence: Mapping[str, Iterable[Evidence]]) -> dict[str, Beliefs]:
        """The same for several actors, in one pass."""
        logs = [pool(self.tally(actor, own), self.discount) for actor, own in evidence.items()]
        likelihoods = np.array(list(map(self.likelihoods, evidence, logs)))
        posteriors = self.engine.marginals(likelihoods.reshape(-1, len(SLICES), self.engine.width))
        return {
            actor: dict(zip(SLICES, map(self.named, rows), strict=True))
            for actor, rows in zip(evidence, posteriors, strict=True)
        }

    def marginals(self, likelihoods: Mapping[str, Array], actor: str = "") -> dict[str, Array]:
        """Every variable's posterior [item, slice, state], from likelihoods of that shape on any of them."""
        lead = next((array.shape[:2] for array in likelihoods.values()), (1, len(SLICES)))
        packed = self.likelihoods(actor, np.zeros((*lead, self.engine.width)))
        for name, array in likelihoods.items():
            if name in self.columns:
                packed[..., self.columns[name]] *= array
        posterior = self.engine.marginals(packed)
        return {name: posterior[..., columns] for name, columns in self.columns.items()}

    def tally(self, actor: str, evidence: Iterable[Evidence]) -> Array:
        return tally((item for item in evidence if item.actor == actor), self.states, self.columns)

    def likelihoods(self, actor: str, logs: Array) -> Array:
        """What the engine takes: log likelihoods [..., slice, column] joined with the actor's facts."""
        likelihoods = np.exp(logs - self.engine.by_variable(np.maximum, logs))
        for name, fact in self.facts.get(actor, {}).items():
            likelihoods[..., 0, self.columns[name]] *= fact / self.engine.tables[name].first[0]
        return likelihoods

    def named(self, row: Array) -> dict[str, Distribution]:
        """One slice's columns, by variable and state."""
        values = iter(row.tolist())
        return {name: dict(zip(states, values, strict=False)) for name, states in self.states.items()}

    def learn(self, facts: Facts) -> None:
        """Replace the table of constants, for the actors named."""
        if facts and not self.constants:
            raise ValueError("the network has no constant for these facts; remove them, or add one to it")
        check_names(facts, self.constants, "constant", "facts")
        for name, by_actor in facts.items():
            if not self.engine.tables[name].first.all():
                raise ValueError(f"{name}: the network's own table for it must give every state some chance")
            for actor, row in by_actor.items():
                fact = distribution(row, self.states[name], f"{name}.{actor}")
                self.facts.setdefault(actor.upper(), {})[name] = fact
        self._priors.clear()


def load_network(path: Path | None = None, extra: Sequence[Path] = ()) -> Network:
    """The economics network, or the one at `path`, with the facts of each `extra` knowledge folder."""
    for folder in extra:
        if not Path(folder).is_dir():
            raise KarmaError(f"{folder} is not a folder; give --knowledge a folder of YAML files")
    overrides = [Path(folder, "belief", "facts.yaml") for folder in extra]
    files = [Path(path or ECONOMICS), FACTS, *filter(Path.exists, overrides)]
    file = files[0]
    try:
        network = Network(yamlfiles.load(file, Definition))
        for file in files[1:]:
            facts = yamlfiles.load(file, Facts)
            if file == FACTS:  # Someone else's network need not have our constants.
                facts = {name: rows for name, rows in facts.items() if name in network.constants}
            network.learn(facts)
    except ValueError as error:
        raise KarmaError(f"{file}: {error}") from error
    network.digest = sha256(b"\0".join(file.read_bytes() for file in files)).hexdigest()[:16]
    return network
