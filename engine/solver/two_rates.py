"""A given that is about two ratios of cell sums, such as FPR = 2 × FNR or balanced accuracy, solved in closed form.

Fixing one ratio slices the cone, and on that slice the other is highest and lowest where the slice meets an edge.
So each ratio reaches its extremes on an edge, and there the given is a quadratic in one unknown.
"""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import lru_cache
from itertools import pairwise
from math import isqrt

from engine.exact.values import Number
from engine.solver.cone import Cone, dot
from engine.solver.ranges import rounded_outwards
from engine.solver.ratios import LinearRatio, TwoRates, level_form

_STEPS = 4
# How many bits of a square root are kept after the point.
_ROOT_BITS = 48
# A ratio's top and bottom on one ray. The bottom is never negative, and is 0 only where the top is.
_Pair = tuple[int, int]


def trimmed(cone: Cone, rates: TwoRates, low: Number, high: Number) -> Cone | None:
    """The cone without the ends of each ratio at which their sum cannot lie from `low` to `high`; None if all go."""
    spans = _spans(cone, rates, low, high)
    for ratio, (least, most) in zip(rates, spans, strict=False):
        cone = _between(cone, ratio, least, most)
    return cone if spans else None


def steps_along(cone: Cone, rates: TwoRates, low: Number, high: Number) -> list[Cone]:
    """A staircase of cones that covers the same tables. It follows them more closely than any one cone can."""
    spans = _spans(cone, rates, low, high)
    if not spans:
        return []
    least, most = spans[0]
    levels = [least + Fraction(step, _STEPS) * (most - least) for step in range(_STEPS + 1)]
    return [
        _between(_between(cone, rates[0], start, end), rates[1], low - end, high - start)
        for start, end in pairwise(levels)
    ]


def _between(cone: Cone, ratio: LinearRatio, least: Number, most: Number) -> Cone:
    return cone.between(level_form(ratio, least), level_form(ratio, most))


@lru_cache(maxsize=64)
def _spans(cone: Cone, rates: TwoRates, low: Number, high: Number) -> list[tuple[Number, Number]]:
    """The least and the most of each ratio, or nothing if no table fits."""
    firsts, seconds = ([(dot(top, ray), dot(bottom, ray)) for ray in cone.rays] for top, bottom in rates)
    if not (levels := _extreme_levels(cone, firsts, seconds, low, high)):
        return []
    least, most = min(levels), max(levels)
    others = [low - most, low - least] if low == high else _extreme_levels(cone, seconds, firsts, low, high)
    return [rounded_outwards(least, most), rounded_outwards(min(others), max(others))] if others else []


def _extreme_levels(
    cone: Cone, own: Sequence[_Pair], other: Sequence[_Pair], low: Number, high: Number
) -> list[Number]:
    """Levels of one ratio at which the sum can lie in the band, with the highest and the lowest among them."""
    corners = [[Fraction(*pair) if pair[1] else None for pair in pairs] for pairs in (own, other)]
    defined = [[level for level in levels if level is not None] for levels in corners]
    if not all(defined):
        return []
    own_span, other_span = ((min(levels), max(levels)) for levels in defined)
    found: list[Number] = []
    for level, other_level in set(zip(*corners, strict=True)) - {(None, None)}:
        # Next to a corner where a ratio is 0/0, it takes every value that it takes anywhere.
        least, most = own_span if level is None else (level, level)
        other_least, other_most = other_span if other_level is None else (other_level, other_level)
        least, most = max(least, low - other_most), min(most, high - other_least)
        found += (least, most) if least <= most else ()
    return [*found, *(level for end in {low, high} for level in _crossings(cone, own, other, end))]


def _crossings(cone: Cone, own: Sequence[_Pair], other: Sequence[_Pair], total: Number) -> Iterator[Fraction]:
    """One ratio's levels where, on an edge, the sum is `total`."""
    above, below = total.as_integer_ratio()
    # The other ratio less the total, which leaves a sum of 0 to be found.
    rest = [(top * below - above * bottom, bottom * below) for top, bottom in other]

    def term(i: int, j: int) -> int:
        return own[i][0] * rest[j][1] + rest[j][0] * own[i][1]

    for i, j in cone.edges:
        for x, y in _positive_roots(term(i, i), term(i, j) + term(j, i), term(j, j)):
            yield Fraction(x * own[i][0] + y * own[j][0], x * own[i][1] + y * own[j][1])


def _positive_roots(a: int, b: int, c: int) -> Sequence[tuple[int, int]]:
    """The x and y, both above 0, for which ax² + bxy + cy² = 0. An irrational root gives a pair on each side of it."""
    if min(a, b, c) >= 0 or max(a, b, c) <= 0 or b * b < 4 * a * c:
        return ()
    if not c:
        return [(abs(b), abs(a))]
    square = (b * b - 4 * a * c) << 2 * _ROOT_BITS
    root = isqrt(square)
    x, middle = 2 * abs(c) << _ROOT_BITS, (-b if c > 0 else b) << _ROOT_BITS
    brackets = [[middle + sign * end for end in (root, root + (root * root < square))] for sign in (1, -1)]
    return [(x, y) for ys in brackets if max(ys) > 0 for y in ys]
