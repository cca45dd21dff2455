"""Tables that count: metaphors per 1,000 words, and the difference between two groups of articles."""

import logging
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import product
from typing import Any

import pandas as pd

from karma.analysis import Analysis, Metaphor
from karma.errors import KarmaError
from karma.results.conditions import (
    PERIODS,
    article_value,
    as_text,
    field_name,
    meta_fields,
    metaphor_value,
    period,
    unknown_field,
)
from karma.results.selection import Selection, actors_of
from karma.results.statistics import Frequency, contrast, rate_interval

# These divide an article's metaphors, and each part is set against all of its words.
LABELS = ("domain", "target", "lemma", "mapping")
COUNTS = ["articles", "words", "metaphors", "per_1000_words", "low", "high"]
SIDES = [f"{name}_{side}" for side in "ab" for name in COUNTS[:4]]
CONTRAST = ["log_likelihood", "dispersion", "p", "log_ratio", "log_ratio_low", "log_ratio_high"]

Key = tuple[str | None, ...]

log = logging.getLogger(__name__)


@dataclass
class _Group:
    articles: int = 0
    words: int = 0
    metaphors: Counter[Key] = field(default_factory=Counter)
    squares: dict[Key, float] = field(default_factory=lambda: defaultdict(float))


class Tally:
    """Running counts, in groups of articles (by outlet, say) and by the labels of their metaphors."""

    def __init__(self, by: Sequence[str] | str = "domain", *, routine: bool = False) -> None:
        names = list(dict.fromkeys(map(_dimension, [by] if isinstance(by, str) else by)))
        self._grouping = [name for name in names if name not in LABELS]
        self._labelling = [name for name in names if name in LABELS]
        self.columns = self._grouping + self._labelling
        self.groups: dict[Key, _Group] = defaultdict(_Group)
        self._routine = routine
        self._meta: set[str] = set()

    def add(self, analysis: Analysis) -> bool:
        """Whether it counts. A copy does not, nor do the words of an article that could not be read."""
        self._meta |= meta_fields(analysis).keys()
        if analysis.duplicate_of is not None or not analysis.english or not analysis.words:
            return False
        counted = [metaphor for metaphor in analysis.metaphors if self._routine or not metaphor.routine]
        for key in product(*(_article_values(analysis, name) for name in self._grouping)):
            actor = dict(zip(self._grouping, key, strict=True)).get("actor")
            found = Counter(
                labels
                for metaphor in counted
                if actor is None or actor in actors_of(metaphor)
                for labels in product(*(_labels(metaphor, name) for name in self._labelling))
            )
            group = self.groups[key]
            group.articles += 1
            group.words += analysis.words
            group.metaphors.update(found)
            for labels, count in found.items():
                group.squares[labels] += count**2 / analysis.words
        return True

    def frequency(self, key: Key, labels: Key) -> Frequency:
        group = self.groups[key]
        return Frequency(group.metaphors[labels], group.words, group.articles, group.squares.get(labels, 0))

    def cells(self, *others: "Tally") -> Iterator[tuple[Key, Key]]:
        """Each group that all the tallies have, with each label that any has: a count of 0 is a finding."""
        tallies = (self, *others)
        met = {name for tally in tallies for name in tally._meta}
        for name in self._grouping:
            if self.groups and name.startswith("meta.") and name not in met:
                raise unknown_field(name, met)
        totals: Counter[Key] = Counter() if self._labelling else Counter({(): 0})
        for group in (group for tally in tallies for group in tally.groups.values()):
            totals.update(group.metaphors)
        shared = [key for key in self.groups if all(key in tally.groups for tally in others)]
        ranked = sorted(totals, key=lambda labels: (-totals[labels], _order(labels)))
        return product(sorted(shared, key=_order), ranked)

    def frame(self) -> pd.DataFrame:
        rows = []
        for key, labels in self.cells():
            found = self.frequency(key, labels)
            rows.append([*key, *labels, *_figures(found), *rate_interval(found)])
        return _frame(rows, self.columns, COUNTS)


def counts(
    analyses: Iterable[Analysis], by: Sequence[str] | str = "domain", *, routine: bool = False
) -> pd.DataFrame:
    """Metaphors per 1,000 words, with a 95% interval. `by=()` gives one row for the whole."""
    tally = Tally(by, routine=routine)
    for analysis in analyses:
        tally.add(analysis)
    return tally.frame()


def compare(
    analyses: Iterable[Analysis],
    first: Iterable[str] | str,
    second: Iterable[str] | str | None = None,
    by: Sequence[str] | str = "domain",
    *,
    routine: bool = False,
) -> pd.DataFrame:
    """Two selections side by side, largest difference first. With no second, the first against the rest."""
    chosen = Selection(first)
    if not second and len(chosen.conditions) != 1:
        raise KarmaError("the group to compare has several conditions; name the other one with --against")
    other = Selection(second or [replace(one, negated=not one.negated) for one in chosen.conditions])
    a, b = Tally(by, routine=routine), Tally(by, routine=routine)
    shared = 0
    for analysis in analyses:
        one, two = chosen.apply(analysis), other.apply(analysis)
        counted = [side and tally.add(side) for side, tally in ((one, a), (two, b))]
        if one and two and all(counted):
            shared += bool({m.start for m in one.metaphors} & {m.start for m in two.metaphors})
    for selection, tally, name in ((chosen, a, "first"), (other, b, "second")):
        selection.finish()
        if not tally.groups:
            raise KarmaError(f"the {name} group has no articles; check the values and fields it names")
    if shared:
        log.warning("Articles with a metaphor in both groups: %d. The test assumes that none has.", shared)

    rows = []
    for key, labels in a.cells(b):
        ours, theirs = a.frequency(key, labels), b.frequency(key, labels)
        if ours.metaphors or theirs.metaphors:
            rows.append([*key, *labels, *_figures(ours), *_figures(theirs), *contrast(ours, theirs).values()])
    table = _frame(rows, a.columns, SIDES + CONTRAST)
    return table.sort_values("log_likelihood", ascending=False, kind="stable", ignore_index=True)


def _dimension(written: str) -> str:
    name = written.strip().casefold()
    if name in ("routine", "probability"):
        raise KarmaError(f"counts are not divided by {name}; select on it with --where instead")
    name = {"period": "month", "date": "day", "article": "id"}.get(name, name)
    return name if name in (*PERIODS, *LABELS) else field_name(name)


def _article_values(analysis: Analysis, name: str) -> Iterable[str | None]:
    if name == "actor":
        return {*analysis.actors, *(actor for m in analysis.metaphors for actor in actors_of(m))}
    if name in PERIODS:
        return [period(analysis.date or "", name)]
    value = article_value(analysis, name)
    return {as_text(item) or None for item in (value if isinstance(value, list) and value else [value])}


def _labels(metaphor: Metaphor, name: str) -> Iterable[str | None]:
    value = metaphor_value(metaphor, name)
    return value if isinstance(value, list) else [value]


def _order(key: Key) -> list[tuple[bool, str]]:
    return [(value is None, value or "") for value in key]


def _figures(found: Frequency) -> list[Any]:
    return [found.articles, found.words, found.metaphors, found.rate]


def _frame(rows: list[list[Any]], keys: list[str], figures: list[str]) -> pd.DataFrame:
    table = pd.DataFrame(rows, columns=keys + figures).astype(dict.fromkeys(keys, "string"))
    return table.round({name: 4 for name in figures if name != "p"})
