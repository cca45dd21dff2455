"""What a Rational Speech Act model is made of, as it is written in YAML."""

from collections.abc import Collection, Iterable
from typing import Annotated, Self

from pydantic import AfterValidator, ConfigDict, Field, model_validator

from karma.yamlfiles import Entry, unknown

STATE = "state"
GOAL = "goal"


def _not_all_zero(weights: dict[str, float]) -> dict[str, float]:
    if not any(weights.values()):
        raise ValueError("at least one weight must be above zero")
    return weights


Amount = Annotated[float, Field(ge=0, allow_inf_nan=False)]
Weights = Annotated[dict[str, Amount], AfterValidator(_not_all_zero)]  # They need not add up to 1.


class Definition(Entry):
    model_config = ConfigDict(coerce_numbers_to_str=True)

    about: str = ""
    states: Weights  # The pragmatic listener's prior.
    dimensions: dict[str, dict[str, Weights]] = {}  # What else may be meant: dimension -> state -> value.
    goals: Weights = {
        STATE: 1
    }  # What the speaker wants known: a dimension, or several as in "state+valence".
    utterances: dict[str, Weights] = {}  # The states that each is true of; by default, one names each state.
    costs: dict[str, Amount] = {}
    rationality: Annotated[float, Field(gt=0, allow_inf_nan=False)] = 1

    @property
    def meanings(self) -> dict[str, dict[str, float]]:
        return self.utterances or {state: {state: 1} for state in self.states}

    @model_validator(mode="after")
    def _names_exist(self) -> Self:
        for name, rows in self.dimensions.items():
            if name in (STATE, GOAL):
                raise ValueError(f"a dimension cannot be called '{name}'")
            if missing := self.states.keys() - rows.keys():
                raise ValueError(f"dimensions.{name}: no row for {', '.join(sorted(missing))}")
            _check("state", rows, self.states)
        for states in self.utterances.values():
            _check("state", states, self.states)
        for goal in self.goals:
            _check("dimension", goal.split("+"), [STATE, *self.dimensions])
        _check("utterance", self.costs, self.meanings)
        return self


def _check(kind: str, names: Iterable[str], known: Collection[str]) -> None:
    for name in names:
        if name not in known:
            raise ValueError(unknown(kind, name, known))
