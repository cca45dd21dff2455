"""A literal listener, a speaker and a pragmatic listener, as array algebra (Kao and Goodman 2015).

A world is a state with a value on each further dimension, such as valence and arousal. Arrays have one
axis for the state and one for each dimension, written `...` below.
"""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from math import isfinite
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from karma.errors import KarmaError
from karma.irony.definition import GOAL, STATE, Definition
from karma.yamlfiles import load, unknown

MODELS = Path(__file__).with_name("models")

Array = NDArray[np.float64]
Weights = Mapping[str, float] | Sequence[float] | Array  # By name, or in the model's order.


@dataclass(frozen=True)
class Interpretation:
    """A joint distribution over named axes. `interpretation["state"]` is one marginal."""

    axes: Mapping[str, Sequence[str]]
    joint: Array

    def __getitem__(self, axis: str) -> dict[str, float]:
        kept = _index("dimension", axis, self.axes)
        others = tuple(n for n in range(self.joint.ndim) if n != kept)
        return dict(zip(self.axes[axis], self.joint.sum(others).tolist(), strict=True))

    def marginals(self) -> dict[str, dict[str, float]]:
        return {axis: self[axis] for axis in self.axes}


class Model:
    def __init__(self, definition: Definition) -> None:
        self.definition = definition
        self.states, self.goals = list(definition.states), list(definition.goals)
        self.utterances = list(definition.meanings)
        self.axes = {STATE: self.states}
        self._given_state = np.ones(len(self.states))  # P(dimensions | state), as [...]
        for name, rows in definition.dimensions.items():
            self.axes[name] = values = list(dict.fromkeys(value for row in rows.values() for value in row))
            table = np.array([_distribution(name, rows[state], values) for state in self.states])
            self._given_state = np.einsum("s...,sv->s...v", self._given_state, table)

        truth = np.array([_distribution(STATE, true, self.states) for true in definition.meanings.values()])
        self._literal = np.einsum("us,s...->us...", truth, self._given_state)
        self._speaker = np.stack(
            [self._speak(goal) for goal in self.goals], axis=-1
        )  # [utterance, ..., goal]

    def _speak(self, goal: str) -> Array:
        """S1(u | world, goal) goes as exp(rationality * (log L0(what the goal asks | u) - cost))."""
        ignored = tuple(n for n, axis in enumerate(self.axes, 1) if axis not in goal.split("+"))
        conveyed = np.broadcast_to(self._literal.sum(ignored, keepdims=True), self._literal.shape)
        costs = np.array([self.definition.costs.get(utterance, 0) for utterance in self.utterances])
        with np.errstate(divide="ignore"):
            utility = (np.log(conveyed).T - costs).T
        best = np.nan_to_num(utility.max(0), neginf=0)  # Nothing conveys a world that cannot be.
        odds = np.exp(self.definition.rationality * (utility - best))
        return np.asarray(odds / np.maximum(odds.sum(0), 1))

    def literal_listener(self, utterance: str) -> Interpretation:
        """What the words say, to someone for whom all states are equally likely."""
        return Interpretation(self.axes, self._literal[_index("utterance", utterance, self.utterances)])

    def speaker(self, goal: str, **world: str) -> dict[str, float]:
        """How likely each utterance is, from a speaker with this goal in this world."""
        if world.keys() != self.axes.keys():
            raise KarmaError(f"the speaker needs a value for each of: {', '.join(self.axes)}")
        place = [_index(axis, world[axis], values) for axis, values in self.axes.items()]
        chances = np.moveaxis(self._speaker, 0, -1)[(*place, _index(GOAL, goal, self.goals))]
        return dict(zip(self.utterances, chances.tolist(), strict=True))

    def likelihood(self, utterance: str, goals: Weights | None = None) -> Array:
        """P(utterance | state) for each state. No prior over states enters it."""
        return np.asarray(self._said(utterance, goals).reshape(len(self.states), -1).sum(1))

    def listener(
        self, utterance: str, prior: Weights | None = None, goals: Weights | None = None
    ) -> Interpretation:
        """The pragmatic listener: which world and goal would have made the speaker say this?"""
        states = _distribution(STATE, self.definition.states if prior is None else prior, self.states)
        joint = np.einsum("s,s...->s...", states, self._said(utterance, goals))
        if not joint.any():
            raise KarmaError(f"no speaker says '{utterance}' under that prior and those goals; widen either")
        return Interpretation(self.axes | {GOAL: self.goals}, joint / joint.sum())

    def _said(self, utterance: str, goals: Weights | None) -> Array:
        """P(utterance, dimensions, goal | state), as [..., goal]."""
        aims = _distribution(GOAL, self.definition.goals if goals is None else goals, self.goals)
        speaker = self._speaker[_index("utterance", utterance, self.utterances)]
        return np.asarray(self._given_state[..., None] * aims * speaker)


def load_model(name: str | Path = "weather") -> Model:
    """One of the shipped models by name, or a YAML file."""
    shipped = {path.stem: path for path in MODELS.glob("*.yaml")}
    if name not in shipped and not Path(name).suffix:
        raise KarmaError(f"{unknown('model', str(name), shipped)}; or give a YAML file")
    return Model(load(shipped.get(str(name), Path(name)), Definition))


def _index(kind: str, name: str, names: Collection[str]) -> int:
    if name not in names:
        raise KarmaError(unknown(kind, name, names))
    return list(names).index(name)


def _distribution(kind: str, weights: Weights, names: Sequence[str]) -> Array:
    """Names that a mapping leaves out have no weight."""
    if isinstance(weights, Mapping):
        for name in weights:
            _index(kind, name, names)
        weights = [weights.get(name, 0) for name in names]
    if len(weights) != len(names):
        raise KarmaError(f"got {len(weights)} weights; give one for each {kind}: {', '.join(names)}")
    total = sum(weights)
    if not (isfinite(total) and total > 0 and min(weights) >= 0):
        raise KarmaError(f"the {kind} weights must be finite, none negative, and not all zero")
    return np.array([weight / total for weight in weights])
