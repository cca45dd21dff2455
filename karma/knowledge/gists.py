"""What the tagger's gists mean: the concept of each topic, and the x-schema of each sense."""

from collections.abc import Collection, Iterator, Sequence
from pathlib import Path
from typing import Literal, get_args

from pydantic import NonNegativeFloat

from karma.knowledge.layers import Table, files
from karma.knowledge.sources import Sense
from karma.yamlfiles import Entry, load, unknown

# The tagger's outputs, in the order of its columns. To change them is to train it again.
Topic = Literal[
    "economy", "production", "demand", "housing", "confidence", "profits", "shares", "market_rates",
    "credit", "currency", "exports", "debt", "prices", "inflation", "costs", "oil", "jobs", "unemployment",
    "interest", "austerity", "barriers", "funds", "problem", "plan",
]  # fmt: skip
SenseName = Literal[
    "soaring", "rising", "modest", "flat", "falling", "plunging", "high", "low", "quickening", "slowing",
    "recession", "no_recession",
    "proposed", "underway", "paused", "done", "abandoned", "troubled", "succeeding", "failing",
    "early", "late",
]  # fmt: skip
Time = Literal["present", "past", "forecast", "possible"]

TOPICS: tuple[Topic, ...] = get_args(Topic)
SENSES: tuple[SenseName, ...] = get_args(SenseName)
TIMES: tuple[Time, ...] = get_args(Time)


class TopicEntry(Entry):
    concept: str
    senses: dict[SenseName, Sense]
    national: NonNegativeFloat = 1  # How far it shows a story to be about a whole economy.


class GistFile(Entry):
    topics: dict[Topic, TopicEntry]


class Topics(Table[TopicEntry]):
    def __init__(self, extra: Sequence[Path]) -> None:
        super().__init__()
        for path in files(extra, "lexicon/gists.yaml"):
            self.lay(path, {str(name): entry for name, entry in load(path, GistFile).topics.items()})

    def faults(self, schemas: Collection[str], concepts: Collection[str]) -> Iterator[str]:
        for name, topic in self.items():
            if topic.concept not in concepts:
                yield self.fault(name, unknown("concept", topic.concept, concepts))
            for sense in topic.senses.values():
                yield from (self.fault(name, cause) for cause in sense.dangling(schemas, concepts))
