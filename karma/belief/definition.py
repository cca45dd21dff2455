"""A network's YAML file, and the conditional probability tables that it stands for."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from graphlib import CycleError, TopologicalSorter
from math import prod
from typing import Annotated, Any, NamedTuple, Self

import numpy as np
from numpy.typing import NDArray
from pydantic import ConfigDict, Field, model_validator

from karma.analysis import Slice
from karma.yamlfiles import Entry, unknown

Array = NDArray[np.float64]
Amount = Annotated[float, Field(ge=0, allow_inf_nan=False)]
Name = Annotated[str, Field(pattern=r"^\w+$")]

STATE_BUDGET = 250_000
PREVIOUS = "previous "


class Node(NamedTuple):
    """A variable as seen from one slice: its value there, or in the slice before."""

    variable: str
    previous: bool = False

    @classmethod
    def named(cls, name: str) -> "Node":
        return cls(name.removeprefix(PREVIOUS), name.startswith(PREVIOUS))


class Parent(Entry):
    model_config = ConfigDict(coerce_numbers_to_str=True)

    reason: str = ""
    times: dict[str, dict[str, Amount]] | None = None  # Parent's state -> own state -> multiplier.


class Variable(Entry):
    model_config = ConfigDict(coerce_numbers_to_str=True)

    about: str = ""
    states: tuple[Name, ...] = Field(min_length=2, max_length=64)
    constant: bool = False
    start: dict[str, Amount] | None = None  # Its distribution just before the first slice.
    parents: dict[str, Parent] = Field(default_factory=dict)
    table: dict[str, Any]  # Nested by the states of each parent that has no `times`.
    monthly: dict[str, Any] | None = None  # Stands in for `table` when a slice is a month.

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        if len(set(self.states)) < len(self.states):
            raise ValueError("a state is listed twice")
        if self.constant and (self.parents or self.start or self.monthly):
            raise ValueError("a constant has a table, but no parents, start or monthly")
        return self


class Definition(Entry):
    discount: float = Field(default=0.6, ge=0, le=1)
    track: dict[Slice, Amount] = Field(default={"now": 1.0})
    variables: dict[Name, Variable] = Field(min_length=1)

    def edges(self) -> list[tuple[Node, str, str]]:
        """Each parent, its child, and the reason for the edge."""
        found = []
        for name, variable in self.variables.items():
            if variable.constant:
                found.append((Node(name, previous=True), name, "A constant does not change."))
            found += [(Node.named(parent), name, edge.reason) for parent, edge in variable.parents.items()]
        return found


@dataclass(frozen=True)
class Table:
    """P(variable | parents), with an axis for each parent and the variable's own last."""

    parents: tuple[Node, ...]
    values: Array
    first: Array  # For the first slice: the same shape, and constant along parents in the slice before.


def tables(definition: Definition, *, monthly: bool = False) -> dict[str, Table]:
    """Every variable's table. A ValueError names the entry that is at fault."""
    variables = definition.variables
    for parent, child, _ in definition.edges():
        check_names([parent.variable], variables, "variable", f"variables.{child}.parents")
    _check_acyclic(variables)
    return {name: _table(name, variables, monthly) for name in variables}


def distribution(row: Any, states: tuple[str, ...], where: str) -> Array:
    """Named probabilities as an array. They may be rounded, but must add up."""
    values = _by_state(row, states, where)
    if not all(type(value) in (int, float) and 0 <= value <= 1 for value in values):
        raise ValueError(f"{where}: each state needs a probability from 0 to 1")
    if abs(sum(values) - 1) > 0.021:
        raise ValueError(f"{where}: the probabilities add up to {sum(values):g}, not 1")
    return np.array([value / sum(values) for value in values])


def check_names(names: Iterable[str], known: Iterable[str], kind: str, where: str) -> None:
    for name in names:
        if name not in known:
            raise ValueError(f"{where}: {unknown(kind, name, known)}")


def check_budget(size: int, where: str) -> None:
    if size > STATE_BUDGET:
        raise ValueError(
            f"{where}: exact inference would hold {size:,} joint states, and the limit is {STATE_BUDGET:,}; "
            "use fewer parents, states or variables that persist"
        )


def _check_acyclic(variables: Mapping[str, Variable]) -> None:
    try:
        TopologicalSorter({name: variable.parents for name, variable in variables.items()}).prepare()
    except CycleError as error:
        cycle = " -> ".join(error.args[1])
        raise ValueError(f"the edges {cycle} form a cycle; make one parent '{PREVIOUS}NAME'") from error


def _table(name: str, variables: Mapping[str, Variable], monthly: bool) -> Table:
    variable, where = variables[name], f"variables.{name}"
    own = variable.states
    if variable.constant:
        chances = distribution(variable.table, own, f"{where}.table")
        return Table((Node(name, previous=True),), np.eye(len(own)), np.tile(chances, (len(own), 1)))

    parents = tuple(map(Node.named, variable.parents))
    edges = [
        (key, edge, variables[Node.named(key).variable].states) for key, edge in variable.parents.items()
    ]
    check_budget(prod(len(states) for _, _, states in edges) * len(own), where)
    key, rows = ("monthly", variable.monthly) if monthly and variable.monthly else ("table", variable.table)
    levels = [states for _, edge, states in edges if edge.times is None]
    values = np.array(_nested(rows, levels, own, f"{where}.{key}"))
    values = values.reshape([len(states) if edge.times is None else 1 for _, edge, states in edges] + [-1])
    for axis, (key, edge, states) in enumerate(edges):
        if edge.times is not None:
            times = _multipliers(edge.times, states, own, f"{where}.parents.{key}.times")
            values = values * times.reshape([-1 if i == axis else 1 for i in range(len(edges))] + [len(own)])
    totals = values.sum(-1, keepdims=True)
    if not totals.all():
        raise ValueError(f"{where}: for some states of its parents, the multipliers rule out every state")
    values = first = values / totals

    for axis, parent in enumerate(parents):
        if parent.previous:
            first = np.average(first, axis, _start(parent.variable, variables), keepdims=True)
    return Table(parents, values, np.broadcast_to(first, values.shape))


def _start(name: str, variables: Mapping[str, Variable]) -> Array:
    variable = variables[name]
    start = variable.table if variable.constant else variable.start
    if start is None:
        raise ValueError(f"variables.{name}: '{PREVIOUS}{name}' is a parent, so give it a start distribution")
    return distribution(start, variable.states, f"variables.{name}.start")


def _nested(rows: Any, levels: list[tuple[str, ...]], own: tuple[str, ...], where: str) -> Any:
    if not levels:
        return distribution(rows, own, where)
    inner = zip(levels[0], _by_state(rows, levels[0], where), strict=True)
    return [_nested(row, levels[1:], own, f"{where}.{state}") for state, row in inner]


def _by_state(rows: Any, states: tuple[str, ...], where: str) -> list[Any]:
    rows = {str(state): row for state, row in rows.items()} if isinstance(rows, dict) else {}
    check_names(rows, states, "state", where)
    if len(rows) < len(states):
        raise ValueError(f"{where}: give an entry for each of {', '.join(states)}")
    return [rows[state] for state in states]


def _multipliers(
    times: dict[str, dict[str, float]], states: tuple[str, ...], own: tuple[str, ...], where: str
) -> Array:
    check_names(times, states, "state", where)
    for state, row in times.items():
        check_names(row, own, "state", f"{where}.{state}")
    return np.array([[times.get(state, {}).get(mine, 1.0) for mine in own] for state in states])
