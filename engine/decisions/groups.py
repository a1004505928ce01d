"""How far one classifier's figures differ between the groups of a group column."""

from fractions import Fraction
from math import comb
from typing import NamedTuple

from engine.decisions.differences import difference
from engine.decisions.uncertainty.proportions import Interval
from engine.exact.values import ANY, SHARE, SIGNED, Real, is_real
from engine.sources.results import Results


class GroupGap(NamedTuple):
    """The highest value minus the lowest, among the groups that have one."""

    size: Real
    highest: str
    lowest: str


def gap_between_groups(results: Results, side: int, id: str) -> GroupGap | None:
    values = {name: value for name, group in results.groups.items() if is_real(value := group.figures[side][id])}
    if len(values) < 2:
        return None
    lowest, *_, highest = sorted(values, key=lambda name: float(values[name]))
    size = difference(values[highest], values[lowest])
    assert is_real(size)
    return GroupGap(size, highest, lowest)


def interval_of_gap(results: Results, side: int, id: str, gap: GroupGap) -> Interval | None:
    """The extremes of several groups lie apart by luck alone, so it is widened to hold for every pair at once.

    That is Bonferroni's method: each pair gets an equal share of the chance of being wrong.
    """
    if results.options.confidence is None:
        return None
    from engine.decisions.uncertainty.difference_intervals import independent_interval, sample_of
    from engine.decisions.uncertainty.intervals import clipped

    level = 1 - (1 - Fraction(results.options.confidence)) / comb(len(results.groups), 2)
    high, low = (sample_of(results.groups[name].at_level(level), side, id) for name in (gap.highest, gap.lowest))
    bounds = SIGNED if results.quantities[id].bounds == SHARE else ANY
    return clipped(independent_interval(high, low), float(gap.size), bounds) if high and low else None
