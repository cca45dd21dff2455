"""Choosing by expected utility."""

from pathlib import Path

from pydantic import Field, FiniteFloat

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
    choices: dict[str, Choice] = Field(min_length=1)
    utilities: Utilities = Field(default_factory=dict)


def load_utilities(path: Path) -> UtilityTable:
    return yamlfiles.load(path, UtilityTable)


def expected_utilities(query: Query, table: UtilityTable) -> dict[str, float]:
    """Each choice's expected utility, best first."""
    expected = {}
    for name, choice in table.choices.items():
        world = query.do(choice.do)
        expected[name] = 0.0 - choice.cost
        for cell, worths in (*table.utilities.items(), *choice.utilities.items()):
            belief = world.belief(cell)
            for state, worth in worths.items():
                if state not in belief:
                    raise KarmaError(f"utilities of {cell}: {unknown('state', state, belief)}")
                expected[name] += belief[state] * worth
    return dict(sorted(expected.items(), key=lambda item: -item[1]))
