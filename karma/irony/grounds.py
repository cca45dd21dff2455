"""Whether the facts told beside a verdict are good or bad."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Mapping
from math import log
from statistics import geometric_mean
from typing import NamedTuple

from karma.analysis import SLICES, Evidence, Metaphor, Statement
from karma.language.circumstances import Breath

# Evidence with this log likelihood ratio, or more, is a whole fact.
CLEAR = 0.25
# A writer who gives any real ground for a verdict is seldom mocking, so a fact that agrees counts for more.
AGREEING = 1.5

Told = Metaphor | Statement


class Ground(NamedTuple):
    words: str
    tone: float  # From -1 to 1.
    read: bool  # The network has evidence of it already.


class Grounds:
    """The phrases of one story that gave evidence."""

    def __init__(
        self, phrases: Iterable[Told], welcome: Mapping[str, Mapping[str, float]], earned: set[str]
    ) -> None:
        self._phrases = sorted((phrase for phrase in phrases if phrase.evidence), key=_start)
        self._welcome, self._earned = welcome, earned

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
        theme = phrase.features.roles.get("theme")
        earned = theme and theme.text.lower().rpartition(" ")[2] in self._earned
        if earned and all(item.variable.startswith("inflation") for item in phrase.evidence):
            total = -total
        return _clip(total / CLEAR) * (1 if own == "now" or phrase.features.modality == "actual" else 0.5)

    def _tone(self, item: Evidence) -> float:
        welcome = self._welcome.get(item.variable, {})
        mean = geometric_mean(item.likelihood.values())
        return sum(log(p / mean) * welcome.get(state, 0) for state, p in item.likelihood.items())

    def of(self, breath: Breath, actor: str, spoken_for: set[int]) -> list[Ground]:
        """`spoken_for` holds the offsets of the words that are part of a verdict."""
        closeness, found, covered = breath.closeness, [], []
        for phrase in self.within(min(closeness, default=0), max(closeness, default=-1)):
            if tone := self.tone(phrase):
                covered += [expression(phrase), *(role.span for role in phrase.features.roles.values())]
                if phrase.actor == actor and phrase.start in closeness and phrase.start not in spoken_for:
                    found.append(Ground(phrase.word, tone * closeness[phrase.start], read=True))
        for word, tone in breath.facts:
            if word.start not in spoken_for and not any(start <= word.start < end for start, end in covered):
                found.append(Ground(word.text, tone * closeness[word.start], read=False))
        return found


def balance(grounds: Iterable[Ground], polarity: int) -> float:
    return _clip(sum(ground.tone * (AGREEING if ground.tone * polarity > 0 else 1) for ground in grounds))


def expression(phrase: Told) -> tuple[int, int]:
    return phrase.expression if isinstance(phrase, Metaphor) else (phrase.start, phrase.end)


def _start(phrase: Told) -> int:
    return phrase.start


def _clip(tone: float) -> float:
    return min(max(tone, -1), 1)
