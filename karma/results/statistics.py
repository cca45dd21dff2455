"""Rates, their differences, and agreement. Intervals are 95% ones."""

from collections import Counter
from collections.abc import Hashable, Sequence
from math import erfc, log, log2, sqrt
from typing import NamedTuple

TAILS = (0.025, 0.975)
Z = 1.959964
PER = 1000


class Frequency(NamedTuple):
    """How often something occurs in some articles."""

    metaphors: int
    words: int
    articles: int
    squares: float  # The sum, over articles, of metaphors squared over words.

    @property
    def rate(self) -> float | None:
        return PER * self.metaphors / self.words if self.words else None


def dispersion(*groups: Frequency) -> float:
    """Pearson's estimate, at least 1, of how much more articles differ than independent words would."""
    used = [group for group in groups if group.metaphors]
    pearson = sum(group.squares * group.words / group.metaphors - group.metaphors for group in used)
    freedom = sum(group.articles - 1 for group in used)
    return max(1, pearson / freedom) if freedom else 1.0


def rate_interval(found: Frequency) -> tuple[float, float]:
    """Garwood's Poisson interval, widened by the dispersion."""
    from scipy.special import gammaincinv

    spread = dispersion(found)
    count, unit = found.metaphors / spread, PER * spread / found.words
    low = gammaincinv(count, TAILS[0]) if count else 0
    return float(low * unit), float(gammaincinv(count + 1, TAILS[1]) * unit)


def contrast(a: Frequency, b: Frequency) -> dict[str, float]:
    """Log-likelihood (Rayson and Garside) and log ratio (Hardie), with Jeffreys's interval for the ratio."""
    from scipy.special import betaincinv

    rate = (a.metaphors + b.metaphors) / (a.words + b.words)
    g2 = max(0.0, 2 * sum(g.metaphors * log(g.metaphors / (g.words * rate)) for g in (a, b) if g.metaphors))
    spread, sizes = dispersion(a, b), log2(b.words / a.words)
    low, high = betaincinv(a.metaphors / spread + 0.5, b.metaphors / spread + 0.5, TAILS)
    return {
        "log_likelihood": g2,
        "dispersion": spread,
        "p": erfc(sqrt(g2 / spread / 2)),
        "log_ratio": log2((a.metaphors or 0.5) / (b.metaphors or 0.5)) + sizes,
        "log_ratio_low": log2(low / (1 - low)) + sizes,
        "log_ratio_high": log2(high / (1 - high)) + sizes,
    }


def wilson(successes: int, trials: int) -> tuple[float, float]:
    centre = (successes + Z**2 / 2) / (trials + Z**2)
    half = Z * sqrt(successes * (trials - successes) / trials + Z**2 / 4) / (trials + Z**2)
    return max(0.0, centre - half), min(1.0, centre + half)


def kappa(pairs: Sequence[tuple[Hashable, Hashable]]) -> float | None:
    """Cohen's kappa; None where chance alone would give full agreement."""
    ours, theirs = (Counter(pair[side] for pair in pairs) for side in (0, 1))
    chance = sum(count * theirs[label] for label, count in ours.items())
    observed, most = len(pairs) * sum(one == other for one, other in pairs), len(pairs) ** 2
    return (observed - chance) / (most - chance) if chance < most else None
