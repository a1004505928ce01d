"""Intervals for a proportion, and for sums of independent estimates, as plain functions of their numbers."""

from collections.abc import Sequence
from math import hypot, sqrt
from statistics import NormalDist
from typing import NamedTuple

from engine.exact.values import Number

METHOD_NAMES = {"wilson": "Wilson score", "exact": "Clopper-Pearson exact", "normal": "Normal approximation"}
# The usual rule of thumb: the normal curve needs 30 cases, and a variance n × p × (1 − p) of 5.
FEWEST_FOR_NORMAL = 30
LEAST_VARIANCE_FOR_NORMAL = 5


class Interval(NamedTuple):
    low: float
    high: float
    method: str


def tail_of(level: Number) -> float:
    return float(1 - level) / 2


def z_for(level: Number) -> float:
    """How many standard errors each way hold this share of the normal curve."""
    return -NormalDist().inv_cdf(tail_of(level))


def proportion_interval(hits: Number, trials: int, level: Number, method: str = "wilson") -> Interval:
    """The normal approximation may pass 0 or 1."""
    name, misses = METHOD_NAMES[method], trials - hits
    if method == "normal":
        margin = z_for(level) * sqrt(hits * misses / trials**3)
        return Interval(float(hits / trials) - margin, float(hits / trials) + margin, name)
    if method == "exact":
        # SciPy is slow to load, and the other methods do not need it.
        from engine.decisions.uncertainty.binomial import HUGE_COUNT, exact_limits

        if isinstance(hits, int) and min(hits, misses) <= HUGE_COUNT:
            return Interval(*exact_limits(hits, trials - hits, tail_of(level)), name)
        cause = "the counts are too large for" if isinstance(hits, int) else "whole counts are needed for"
        name = f"{METHOD_NAMES['wilson']}, as {cause} the exact method"
    return Interval(*wilson_limits(float(hits), float(misses), level), name)


def wilson_limits(hits: float, misses: float, level: Number) -> tuple[float, float]:
    z, trials = z_for(level), hits + misses
    centre, margin = hits + z * z / 2, z * sqrt(hits * misses / trials + z * z / 4)
    return (centre - margin) / (trials + z * z), (centre + margin) / (trials + z * z)


def suits_the_normal_curve(hits: Number, trials: int) -> bool:
    return trials >= FEWEST_FOR_NORMAL and hits * (trials - hits) >= LEAST_VARIANCE_FOR_NORMAL * trials


def adjusted_mean(counts: Sequence[tuple[int, int]]) -> tuple[float, float]:
    """The sum of the proportions, and of their variances, once two hits and two misses are shared out among them."""
    extra = 2 / len(counts)
    padded = [(hits + extra, trials - hits + extra) for hits, trials in counts]
    shares = sum(hits / (hits + misses) for hits, misses in padded)
    return shares, sum(hits * misses / (hits + misses) ** 3 for hits, misses in padded)


def mean_interval(counts: Sequence[tuple[int, int]], level: Number) -> Interval:
    """Price and Bonett's interval for the mean of independent proportions, each given as hits and trials."""
    shares, variances = adjusted_mean(counts)
    margin = z_for(level) * sqrt(variances)
    return Interval((shares - margin) / len(counts), (shares + margin) / len(counts), "Price-Bonett")


class WeightedEstimate(NamedTuple):
    """An estimate with its own interval, and what it is multiplied by in a sum."""

    weight: Number
    value: float
    interval: Interval

    @property
    def moves(self) -> list[float]:
        """How far down, and how far up, its own limits move the sum."""
        return sorted(float(self.weight) * (end - self.value) for end in self.interval[:2])


def square_and_add(value: float, terms: Sequence[WeightedEstimate]) -> Interval:
    """Newcombe's method for a sum of independent terms. From normal intervals it gives the normal interval."""
    down, up = (hypot(*moves) for moves in zip(*(term.moves for term in terms), strict=True))
    is_normal = all(term.interval.method == METHOD_NAMES["normal"] for term in terms)
    return Interval(value - down, value + up, METHOD_NAMES["normal"] if is_normal else "Newcombe's square-and-add")
