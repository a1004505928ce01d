"""The least and the most that a metric can be, over all the tables that some rays span."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from math import ceil, floor, inf

from engine.exact.evaluation import scaled_ratio
from engine.exact.formula import Node
from engine.exact.values import Number, Real, compare, divide, signed_root
from engine.metrics.catalogue import MCC, NEGATIVE_PREDICTIVE_VALUE, PRECISION, YOUDEN_J
from engine.metrics.metric import DEFAULT_PARAMETERS, SCALE, Metric, Parameters
from engine.solver.cone import Vector, dot
from engine.solver.ratios import quadratic_ratio

# A float stands only for an end that is infinite.
Limits = tuple[Number | float, Number | float]

_MARKEDNESS = PRECISION + NEGATIVE_PREDICTIVE_VALUE - 1
_ANYTHING: Limits = (-inf, inf)
_FINEST = 10**9


def limits_of(metric: Metric, rays: Sequence[Vector], parameters: Parameters = DEFAULT_PARAMETERS) -> Limits | None:
    """Of the signed square, for a root. None if it is undefined throughout. Tight for a ratio of cell sums."""
    if metric.is_linear:
        return _extremes(scaled_ratio(metric, ray + parameters, ray[SCALE]) for ray in rays)
    if metric is MCC:
        return _product_of_like_signs(*(_on_pairs(factor, rays, parameters) for factor in (YOUDEN_J, _MARKEDNESS)))
    return _on_pairs(metric, rays, parameters)


def can_be_bounded(metric: Metric, parameters: Parameters) -> bool:
    """Whether `limits_of` ever says anything of a metric that is not linear."""
    return metric is MCC or quadratic_ratio(metric, parameters) is not None


def rounded_outwards(least: Number, most: Number) -> tuple[Number, Number]:
    """Short fractions to cut by, since the length of a cut's numbers passes on to every later ray."""
    # A lone level is widened too, since what follows from it is still shown as a range.
    margin = int(least == most)
    return (
        Fraction(floor(least * _FINEST) - margin, _FINEST) if margin or least.denominator > _FINEST else least,
        Fraction(ceil(most * _FINEST) + margin, _FINEST) if margin or most.denominator > _FINEST else most,
    )


def range_of(metric: Metric, rays: Sequence[Vector], parameters: Parameters) -> tuple[Real | None, Real | None]:
    """Both ends, where either says more than the metric's own bounds do. An end that is missing is None."""
    limits = limits_of(metric, rays, parameters)
    if limits is None or limits[0] == limits[1]:
        return None, None
    lowest, highest = metric.bounds
    least, most = (None if isinstance(end, float) else signed_root(end) if metric.rooted else end for end in limits)
    is_raised = least is not None and (lowest is None or compare(least, lowest) == 1)
    is_lowered = most is not None and (highest is None or compare(most, highest) == -1)
    if not (is_raised or is_lowered):
        return None, None
    return least if is_raised else lowest, most if is_lowered else highest


def _extremes(fractions: Iterable[tuple[Number, Number]]) -> Limits | None:
    """The mediant inequality: tops added over bottoms added lie between the least and the greatest fraction."""
    least = most = None
    has_floor = has_ceiling = True
    for top, bottom in fractions:
        if not bottom:
            has_floor, has_ceiling = has_floor and top >= 0, has_ceiling and top <= 0
            continue
        if least is None or top * least[1] < least[0] * bottom:
            least = top, bottom
        if most is None or top * most[1] > most[0] * bottom:
            most = top, bottom
    if least is None or most is None:
        return None
    return divide(*least) if has_floor else -inf, divide(*most) if has_ceiling else inf


def _on_pairs(formula: Node, rays: Sequence[Vector], parameters: Parameters) -> Limits | None:
    """Bernstein's bound. A quadratic at a mix of rays is a mix of its values on pairs of them, so the
    mediant inequality applies to those. It closes in quickly as the rays draw together.
    """
    ratio = quadratic_ratio(formula, parameters)
    if ratio is None:
        return _ANYTHING
    fractions = []
    for place, ray in enumerate(rays):
        above, below = ([dot(row, ray) for row in matrix] for matrix in ratio)
        fractions += [(dot(above, other), dot(below, other)) for other in rays[place:]]
    return _ANYTHING if any(bottom < 0 for _, bottom in fractions) else _extremes(fractions)


def _product_of_like_signs(one: Limits | None, other: Limits | None) -> Limits | None:
    """MCC squared is Youden's J times markedness, and all three have the same sign."""
    if one is None or other is None:
        return None
    lows, highs = (max(one[0], -1), max(other[0], -1)), (min(one[1], 1), min(other[1], 1))
    least = -lows[0] * lows[1] if max(lows) < 0 else max(lows[0], 0) * max(lows[1], 0)
    most = highs[0] * highs[1] if min(highs) > 0 else -min(highs[0], 0) * min(highs[1], 0)
    return least, most
