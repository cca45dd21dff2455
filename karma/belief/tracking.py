"""Runs the network over calendar time, with a slice for each month and dated articles as its evidence."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from itertools import groupby
from typing import Any, Literal, get_args

import numpy as np

from karma.analysis import SLICES, Analysis
from karma.belief.definition import Array
from karma.belief.network import Network, load_network
from karma.belief.pooling import pool
from karma.belief.summary import OUTLOOK, situation_outlook
from karma.belief.wording import wording
from karma.errors import KarmaError

Period = Literal["month", "quarter", "year"]

PHRASES_SHOWN = 3
PHRASES_KEPT = 200  # For each month, so that memory does not grow with the number of articles.


@dataclass(frozen=True)
class Series:
    actor: str
    rows: list[dict[str, Any]]  # period, articles, outlook, a column for each state, phrases
    counts: Counter[str]  # Articles: used, duplicate, undated, ignored (reliability 0), unrelated.
    outlets: set[str]  # Those of the given reliabilities that were met.


@dataclass
class _Month:
    """Sums over a month's articles, each counted by its reliability. Arrays have a column for each state."""

    first: str | None  # An article's id, by which a mistyped date can be found.
    logs: Array
    speaking: Array  # Articles with evidence on the column's variable.
    telling: float = 0  # Articles with any evidence.
    articles: int = 0
    phrases: dict[str, Array] = field(default_factory=dict)  # Each one's part of `logs`.

    def averaged(self, logs: Array) -> Array:
        """The mean over articles that speak of a variable, times the root of their share of the month.

        Both are unchanged by volume, and one stray mention among many articles counts for little.
        """
        count = np.sqrt(self.speaking * self.telling)
        mean: Array = np.divide(logs, count, out=np.zeros(logs.shape), where=count > 0)
        return mean


class Tracker:
    """Takes articles in any order, but copies after their original. An outlet's reliability is 0 to 1."""

    def __init__(
        self, actor: str, network: Network | None = None, reliability: Mapping[str, float] | None = None
    ) -> None:
        self.actor = actor
        self.network = network or load_network()
        self._reliability = {outlet.casefold(): weight for outlet, weight in (reliability or {}).items()}
        if not all(0 <= weight <= 1 for weight in self._reliability.values()):
            raise KarmaError("an outlet's reliability is out of range; give a number from 0 to 1")
        self._relevance = np.array([self.network.definition.track.get(name, 0.0) for name in SLICES])
        self._months: dict[int, _Month] = {}
        self._counts: Counter[str] = Counter()
        self._outlets: set[str] = set()
        # Stories met only in doubted outlets: the best reliability so far, and how much each month has.
        self._doubted: dict[str | None, tuple[float, dict[int, float]]] = {}

    def add(self, analysis: Analysis) -> None:
        dated = re.match(r"(\d{4})-(0[1-9]|1[0-2])", analysis.date or "")
        if not dated:
            self._counts["undated"] += 1
            return
        width = self.network.engine.width
        number = int(dated[1]) * 12 + int(dated[2]) - 1
        self._months.setdefault(number, _Month(analysis.id, np.zeros(width), np.zeros(width)))
        outlet = (analysis.outlet or "").casefold()
        self._outlets |= {outlet} & self._reliability.keys()
        self._count(analysis, number, self._reliability.get(outlet, 1))

    def evidence(self) -> tuple[range, Array]:
        """Every month from the first article to the last, and its log likelihoods."""
        numbers = range(min(self._months), max(self._months) + 1)
        if len(numbers) > (limit := self.network.monthly.max_slices):
            first, last = (
                f"{_label(n, 'month')}{f' (id {name!r})' if (name := self._months[n].first) else ''}"
                for n in (numbers[0], numbers[-1])
            )
            raise KarmaError(
                f"the articles run from {first} to {last}, and the limit is {limit:,} months; "
                "correct the dates, or choose a shorter span with --where"
            )
        logs = np.zeros((len(numbers), self.network.engine.width))
        for number, month in self._months.items():
            logs[number - numbers[0]] = month.averaged(month.logs)
        return numbers, logs

    def series(self, by: Period = "month", *, smooth: bool = False) -> Series:
        """A row for every period from the first article to the last; none if no article was of use."""
        if by not in get_args(Period):
            raise KarmaError(f"{by!r} is not a period; choose from {', '.join(get_args(Period))}")
        if not self._counts["used"]:
            return Series(self.actor, [], self._counts, self._outlets)
        network, engine = self.network, self.network.monthly
        numbers, logs = self.evidence()
        beliefs = engine.marginals(network.likelihoods(self.actor, logs)[None], smooth=smooth)[0]
        # How far its own month's evidence moved each cell: the belief, less the belief with that taken out.
        without = beliefs * np.exp(-logs - engine.by_variable(np.maximum, -logs))
        moves = beliefs - without / engine.by_variable(np.add, without)
        of_outlook = np.array([name in OUTLOOK for name, states in network.states.items() for _ in states])

        rows = []
        for label, group in groupby(range(len(numbers)), key=lambda time: _label(numbers[time], by)):
            times = list(group)
            months = {time: self._months[numbers[time]] for time in times if numbers[time] in self._months}
            situation = network.named(beliefs[times].mean(0))
            phrases = _movers((month, moves[time] * of_outlook) for time, month in months.items())
            phrases = phrases or _movers((month, moves[time]) for time, month in months.items())
            rows.append(
                {
                    "period": label,
                    "articles": sum(month.articles for month in months.values()),
                    "outlook": situation_outlook(situation),
                    **{f"{name}.{state}": p for name, ps in situation.items() for state, p in ps.items()},
                    "phrases": "; ".join(phrases),
                }
            )
        return Series(self.actor, rows, self._counts, self._outlets)

    def _count(self, analysis: Analysis, number: int, reliability: float) -> None:
        """Each story counts once, at the reliability of its best copy."""
        month, story = self._months[number], analysis.duplicate_of or analysis.id
        copy = analysis.duplicate_of is not None
        counted, shares = self._doubted.get(story, (1, {})) if copy else (0, {})
        if counted and reliability <= counted:
            self._counts["duplicate"] += 1
            return
        if self.actor not in analysis.actors:
            self._counts["unrelated"] += 1
            return
        if reliability < 1:
            self._doubted[story] = reliability, shares
        else:
            self._doubted.pop(story, None)
        self._counts["ignored" if not reliability else "duplicate" if counted else "used"] += 1
        # A better trusted copy adds what the story lacked, in its own month.
        already = shares.get(number, 0)
        shares[number] = already + reliability - counted
        month.articles += bool(reliability and not already)
        self._add_evidence(month, analysis, already, shares[number])

    def _add_evidence(self, month: _Month, analysis: Analysis, old: float, new: float) -> None:
        """Raises the reliability at which the month counts this story."""
        phrases = [p for p in analysis.phrases() if any(item.actor == self.actor for item in p.evidence)]
        if not phrases or new == old:
            return
        logs, weights = np.stack([self.network.tally(self.actor, p.evidence) for p in phrases], axis=1)
        # Each phrase's part of the article's pooled evidence. Reliability both weakens an article's
        # evidence and shrinks its share of the month's mean.
        totals = np.stack([logs, np.broadcast_to(weights.sum(0), logs.shape)])
        parts = self._relevance @ pool(totals, self.network.discount) * (new**2 - old**2)
        speaks = self.network.engine.by_variable(np.minimum, parts.sum(0)) < 0
        month.logs += parts.sum(0)
        month.speaking += speaks * (new - old)
        month.telling += speaks.any() * (new - old)
        for phrase, part in zip(phrases, parts, strict=True):
            words = wording(phrase, analysis.text)
            month.phrases[words] = month.phrases.get(words, 0) + part
        if len(month.phrases) > 2 * PHRASES_KEPT:
            strongest = sorted(month.phrases.items(), key=lambda item: item[1].sum())
            month.phrases = dict(strongest[:PHRASES_KEPT])


def track(
    analyses: Iterable[Analysis],
    actor: str,
    *,
    by: Period = "month",
    smooth: bool = False,
    reliability: Mapping[str, float] | None = None,
    network: Network | None = None,
) -> Series:
    """An actor's beliefs over time. Unless `smooth`, no row uses a later article."""
    tracker = Tracker(actor, network, reliability)
    for analysis in analyses:
        tracker.add(analysis)
    return tracker.series(by, smooth=smooth)


def _label(number: int, by: Period) -> str:
    year, month = divmod(number, 12)
    return f"{year:04}" + {"month": f"-{month + 1:02}", "quarter": f"-Q{month // 3 + 1}", "year": ""}[by]


def _movers(months: Iterable[tuple[_Month, Array]]) -> list[str]:
    """The phrases whose evidence pushed hardest in the direction that their month moved."""
    pushes: dict[str, float] = defaultdict(float)
    for month, move in months:
        direction = month.averaged(move)
        for words, part in month.phrases.items():
            pushes[words] += float(part @ direction)
    ranked = sorted(pushes, key=lambda words: -pushes[words])
    return [words for words in ranked[:PHRASES_SHOWN] if pushes[words] > 0]
