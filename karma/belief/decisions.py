"""Choosing by expected utility."""

from pathlib import Path
from typing import Annotated, Self

from pydantic import BeforeValidator, Field, FiniteFloat, model_validator

from karma import yamlfiles
from karma.belief.queries import Query
from karma.errors import KarmaError
from karma.yamlfiles import Entry, unknown

Utilities = dict[str, dict[str, FiniteFloat]]  # cell -> state -> worth. A state left out is worth 0.


class Choice(Entry):
    do: dict[str, str] = Field(default_factory=dict)
    cost: FiniteFloat = 0
    utilities: Utilities = Field(default_factory=dict)  # Added to those that every choice shares.


class UtilityTable(Entry):
    # A choice with nothing under it does nothing.
    choices: dict[str, Annotated[Choice, BeforeValidator(lambda given: given or {})]] = Field(min_length=1)
    utilities: Utilities = Field(default_factory=dict)

    @model_validator(mode="after")
    def _something_is_at_stake(self) -> Self:
        if not (self.utilities or any(choice.utilities or choice.cost for choice in self.choices.values())):
            raise ValueError("no state is worth anything, so every choice would tie; add `utilities`")
        return self

    def cells(self) -> list[str]:
        own = (cell for choice in self.choices.values() for cell in (*choice.do, *choice.utilities))
        return [*self.utilities, *own]


def load_utilities(path: Path) -> UtilityTable:
    return yamlfiles.load(path, UtilityTable)


def expected_utilities(query: Query, table: UtilityTable) -> dict[str, float]:
    """Each choice's expected utility, best first."""
    expected = {}
    for name, choice in table.choices.items():
        try:
            world = query.do(choice.do)
        except KarmaError as error:
            raise KarmaError(f"the choice '{name}': {error}") from error
        expected[name] = 0.0 - choice.cost
        for cell, worths in (*table.utilities.items(), *choice.utilities.items()):
            belief = world.belief(cell)
            for state, worth in worths.items():
                if state not in belief:
                    raise KarmaError(f"utilities of {cell}: {unknown('state', state, belief)}")
                expected[name] += belief[state] * worth
    return dict(sorted(expected.items(), key=lambda item: -item[1]))
