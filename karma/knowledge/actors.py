"""Economies, and the words that name them."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Literal, NamedTuple, get_args

from karma.analysis import UNKNOWN_ACTOR
from karma.errors import KarmaError
from karma.knowledge.layers import table
from karma.yamlfiles import Entry, unknown

Naming = Literal[
    "names",
    "adjectives",
    "capital",
    "places",
    "institutions",
    "banks",
    "currencies",
    "leaders",
    "shared",
    "hints",
]


class Actor(Entry):
    name: str
    names: list[str] = []
    adjectives: list[str] = []
    capital: list[str] = []  # It stands for the government.
    places: list[str] = []
    institutions: list[str] = []
    banks: list[str] = []  # Its central bank.
    currencies: list[str] = []
    leaders: list[str] = []
    shared: list[str] = []  # Names that other places have too: they mean this one only in a story about it.
    namesakes: list[str] = []  # Another's institutions, whose names mean its own in a story about it.
    hints: list[str] = []  # Words that point here only when the story names no economy.


class ActorName(NamedTuple):
    code: str
    naming: Naming

    @property
    def certain(self) -> bool:
        return self.naming not in ("shared", "hints")


class Actors:
    def __init__(self, extra: Sequence[Path]) -> None:
        self._actors = table(extra, "lexicon/actors.yaml", dict[str, Actor])

    def __contains__(self, code: str) -> bool:
        return code in self._actors or code == UNKNOWN_ACTOR

    def name(self, code: str) -> str:
        if code == UNKNOWN_ACTOR:
            return "An unnamed economy"
        return self._actors[code].name if code in self._actors else code

    def namesakes(self, code: str) -> list[str]:
        return self._actors[code].namesakes if code in self._actors else []

    def code(self, given: str) -> str:
        """The code that a user means by a code or a name, in any case."""
        for code in (given.upper(), *self._actors):
            if code in self and code.upper() == given.upper():
                return code
        for phrase, (code, naming) in self.phrases():
            if naming == "names" and phrase.lower() == given.lower():
                return code
        raise KarmaError(unknown("actor", given.upper(), self._actors))

    def phrases(self) -> Iterator[tuple[str, ActorName]]:
        for code, actor in self._actors.items():
            yield actor.name, ActorName(code, "names")
            for naming in get_args(Naming):
                for phrase in getattr(actor, naming):
                    yield phrase, ActorName(code, naming)
