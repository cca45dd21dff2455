"""Whether the facts told beside a verdict are good or bad."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Mapping
from math import log
from statistics import fmean, geometric_mean
from typing import NamedTuple

from karma.analysis import SLICES, Evidence, Metaphor, Statement
from karma.language.circumstances import Breath

# Evidence with this log likelihood ratio, or more, is a whole fact.
CLEAR = 0.25
# A writer who gives any real ground for a verdict is seldom mocking, so a fact that agrees counts for more.
AGREEING = 1.5
# What a phrase implies is less sure than what a word names outright.
IMPLIED, IMPLIED_BESIDE_NAMED = 0.7, 0.3
# A story with this many further facts has a drift of its own.
DRIFT = 5

Told = Metaphor | Statement


class Ground(NamedTuple):
    words: str
    tone: float  # From -1 to 1.
    read: bool  # The network has evidence of it, so it is economic.


class Grounds:
    """The phrases of one story that gave evidence."""

    def __init__(self, phrases: Iterable[Told], welcome: Mapping[str, Mapping[str, float]]) -> None:
        self._phrases = sorted((phrase for phrase in phrases if phrase.evidence), key=_start)
        self._welcome = welcome
        self._drifts: dict[str, list[Ground]] = {}

    def within(self, start: int, end: int) -> list[Told]:
        return self._phrases[
            bisect_left(self._phrases, start, key=_start) : bisect_right(self._phrases, end, key=_start)
        ]

    def tone(self, phrase: Told) -> float:
        """What it says of its own time, leaving out what it presupposes and predicts."""
        times = [item.slice for item in phrase.evidence]
        own = max(times, key=lambda time: (time != "next", SLICES.index(time)), default=None)
        total = sum(
            self._tone(item) for item in phrase.evidence if item.slice == own or item.variable == "outcome"
        )
        return _clip(total / CLEAR) * (1 if own == "now" or phrase.features.modality == "actual" else 0.5)

    def _tone(self, item: Evidence) -> float:
        welcome = self._welcome.get(item.variable, {})
        mean = geometric_mean(item.likelihood.values())
        return sum(log(p / mean) * welcome.get(state, 0) for state, p in item.likelihood.items())

    def of(self, breath: Breath, actor: str, spoken_for: set[int]) -> list[Ground]:
        """`spoken_for` holds the offsets of the words that are part of a verdict."""
        closeness = {start: near for start, near in breath.closeness.items() if start not in spoken_for}
        phrases = self.within(min(closeness, default=0), max(closeness, default=-1))
        found, named = [], set()
        for fact in breath.facts:
            reading = {phrase.start for phrase in phrases if any(_tells(phrase, w.start) for w in fact.words)}
            named |= reading
            if fact.tone and (near := closeness.get(fact.word.start)):
                words = " ".join(word.text for word in sorted(fact.words, key=lambda word: word.i))
                found.append(Ground(words, fact.tone * near, read=bool(reading)))
        implied = (
            IMPLIED_BESIDE_NAMED
            if any(abs(ground.tone) > IMPLIED_BESIDE_NAMED for ground in found)
            else IMPLIED
        )
        for phrase in phrases:
            near = closeness.get(phrase.start, 0)
            if phrase.actor == actor and phrase.start not in named and (tone := near * self.tone(phrase)):
                found.append(Ground(phrase.word, implied * tone, read=True))
        return found

    def drift(self, actor: str) -> list[Ground]:
        """The tone of the whole story, named by its most telling phrase."""
        if actor not in self._drifts:
            told = [(tone, p.word) for p in self._phrases if p.actor == actor and (tone := self.tone(p))]
            self._drifts[actor] = []
            if len(told) >= DRIFT:
                mean = fmean(tone for tone, _ in told)
                self._drifts[actor] = [Ground((max if mean > 0 else min)(told)[1], mean, read=True)]
        return self._drifts[actor]


def balance(grounds: Iterable[Ground], polarity: int) -> float:
    return _clip(sum(ground.tone * (AGREEING if ground.tone * polarity > 0 else 1) for ground in grounds))


def expression(phrase: Told) -> tuple[int, int]:
    return phrase.expression if isinstance(phrase, Metaphor) else (phrase.start, phrase.end)


def _tells(phrase: Told, offset: int) -> bool:
    spans = [expression(phrase), *(role.span for role in phrase.features.roles.values())]
    return any(start <= offset < end for start, end in spans)


def _start(phrase: Told) -> int:
    return phrase.start


def _clip(tone: float) -> float:
    return min(max(tone, -1), 1)
