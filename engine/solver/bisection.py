"""Narrows a cone by givens that are not linear on it, such as MCC.

The method is branch and prune: halve the cone again and again, and drop each part on which some
given is out of reach. Dropping is exact, so no table that fits is ever lost.
"""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from engine.base.progress import Progress
from engine.exact.values import Number
from engine.metrics import catalogue as c
from engine.metrics.metric import DEFAULT_PARAMETERS, Metric
from engine.solver.cone import Cone, Form, negated
from engine.solver.givens import Given
from engine.solver.ranges import limits_of, rounded_outwards
from engine.solver.ratios import level_form, plain_ratio
from engine.solver.witness import finds_a_table, miss_at_the_middle

_CLASS_RATES = (c.SENSITIVITY, c.SPECIFICITY)
_TRIMMED = (c.PREVALENCE, *_CLASS_RATES)
# Where one class is rare, the predictive values swing while the other three barely move.
_AXES = (*_TRIMMED, c.PRECISION, c.NEGATIVE_PREDICTIVE_VALUE)
_MOST_HALVINGS_TO_DECIDE = 200
_MOST_HALVINGS_OF_AN_END = 10
# An end is left alone once its part is this small a share of the whole.
_FINE_ENOUGH = Fraction(1, 32)


class _Part(NamedTuple):
    cone: Cone
    # The givens that some of its tables may meet and others may not.
    undecided: list[Given]
    spans: dict[Metric, tuple[Number, Number]]
    # How far its middle table is from meeting them.
    miss: float


class Bisection:
    def __init__(self, cone: Cone, givens: Sequence[Given], progress: Progress) -> None:
        """Searches, most promising part first, until a table meets the givens or no part is left."""
        self._progress = progress
        self._parts = list(filter(None, [_examined(cone, givens)]))
        is_met = bool(self._parts) and finds_a_table(cone.rays, givens)
        for _ in range(0 if is_met else _MOST_HALVINGS_TO_DECIDE):
            best = min(self._parts, key=lambda part: part.miss, default=None)
            if best is None or not best.miss:
                break
            self._halve(best)
        self.has_found_a_table = is_met or any(not part.miss for part in self._parts)

    @property
    def cones(self) -> list[Cone]:
        """Every table that fits is in one of these."""
        return [part.cone for part in self._parts]

    def refine_the_ends(self) -> None:
        for axis in _TRIMMED:
            for upper in (False, True):
                self._refine_end(axis, upper=upper)

    def _span(self, axis: Metric) -> tuple[Number, Number]:
        ends = [end for part in self._parts for end in part.spans[axis]]
        return min(ends), max(ends)

    def _refine_end(self, axis: Metric, *, upper: bool) -> None:
        for _ in range(_MOST_HALVINGS_OF_AN_END):
            if not self._parts:
                return
            least, most = self._span(axis)
            outermost = next(part for part in self._parts if (most if upper else least) in part.spans[axis])
            low, high = outermost.spans[axis]
            if not outermost.undecided or (not outermost.miss and high - low <= _FINE_ENOUGH * (most - least)):
                return
            self._halve(outermost)

    def _halve(self, part: _Part) -> None:
        self._progress(0, "Solving")
        axes = _CLASS_RATES if all(given.metric.ignores_class_mix for given in part.undecided) else _AXES
        widest = max(axes, key=lambda axis: part.spans[axis][1] - part.spans[axis][0])
        cut = _above(widest, _near_the_middle(*part.spans[widest]))
        halves = [_examined(part.cone.where_not_negative(limit), part.undecided) for limit in (cut, negated(cut))]
        self._parts = [each for each in (*self._parts, *halves) if each and each is not part]


def within_the_spans_of(
    parts: Sequence[Cone], cone: Cone, axes: Sequence[Metric] = _TRIMMED, at_least: float = 0
) -> Cone:
    """The cone without the ends of each axis that no part reaches, if those are `at_least` this share of it."""
    rays = [ray for part in parts for ray in part.rays]
    for axis in axes if parts != [cone] else ():
        limits, before = limits_of(axis, rays), limits_of(axis, cone.rays)
        if not (limits and before):
            continue
        # However small, a cut that keeps a class from vanishing may be what bounds the total.
        keeps_both_classes = axis is c.PREVALENCE and (before[0] == 0 < limits[0] or limits[1] < before[1] == 1)
        if keeps_both_classes or limits[1] - limits[0] < (1 - at_least) * (before[1] - before[0]):
            least, most = rounded_outwards(Fraction(limits[0]), Fraction(limits[1]))
            cone = cone.between(_above(axis, least), _above(axis, most))
    return cone


def _above(axis: Metric, level: Number) -> Form:
    return level_form(plain_ratio(axis, DEFAULT_PARAMETERS), level)


def _near_the_middle(low: Number, high: Number) -> Number:
    """A short fraction, since the length of a cut's numbers passes on to every later ray."""
    if low == high:
        return low
    steps = 1 << (8 // (high - low)).bit_length()
    return Fraction((low + high) * steps // 2, steps)


def _examined(cone: Cone, givens: Sequence[Given]) -> _Part | None:
    """None if no table in the cone can meet the givens."""
    undecided = []
    for given in givens:
        limits, (low, high) = (
            limits_of(given.metric, cone.rays, given.parameters),
            map(given.squared_if_root, given.band),
        )
        if limits is None or limits[0] > high or limits[1] < low:
            return None
        if limits[0] < low or limits[1] > high:
            undecided.append(given)
    spans = {axis: _span_of(axis, cone) for axis in _AXES}
    return _Part(cone, undecided, spans, miss_at_the_middle(cone.rays, undecided))


def _span_of(axis: Metric, cone: Cone) -> tuple[Number, Number]:
    least, most = limits_of(axis, cone.rays) or (0, 0)
    return Fraction(least), Fraction(most)
