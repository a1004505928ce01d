"""Whether some table in a region rounds to givens that are not linear there, such as kappa.

It only ever rules out, so floats with a margin are safe: no value that is shown comes from here.
"""

from collections.abc import Sequence
from fractions import Fraction
from itertools import pairwise, product
from math import copysign, sqrt

from engine.catalogue import ACCURACY, KAPPA, PREVALENCE, SENSITIVITY, SPECIFICITY
from engine.metric import inputs_for
from engine.quantity import SIGNED
from engine.solver.cone import Cone
from engine.solver.givens import Given, joint_form, level_form, plain_ratio, table_of

_AXES = (PREVALENCE, SENSITIVITY, SPECIFICITY)
_MOST_REGIONS = 40
_MOST_HALVINGS = 9
_HAIR = 1e-13
_MARGIN = 1e-6
Box = list[tuple[float, float]]


def may_hold(cone: Cone, curved: Sequence[Given]) -> bool:
    """Halves the region until a table meets the givens, or every part is ruled out."""
    if any(given.metric is KAPPA and _is_beyond_accuracy(given, cone) for given in curved):
        return False
    regions = [(cone, 0)]
    for _ in range(_MOST_REGIONS):
        if not regions:
            return False
        region, depth = regions.pop()
        point = region.inside()
        unmet = [given for given in curved if not given.holds_at(point)]
        if not unmet:
            return True
        boxes = {given.owner: _box(region, given.owner) for given in unmet}
        if not any(_out_of_reach(given, boxes[given.owner]) for given in unmet):
            if depth == _MOST_HALVINGS:
                break
            regions += [(half, depth + 1) for half in _halves(region, unmet, boxes)]
    # It is never called a conflict without proof.
    return True


def _is_beyond_accuracy(kappa: Given, cone: Cone) -> bool:
    """An accuracy of a allows a kappa from (a - 1)/(a + 1) to a²/(1 + (1 - a)²). Boxes are too coarse to show it."""
    ratios = [ACCURACY.ratio(table_of(ray, kappa.owner)) for ray in cone.rays]
    accuracies = [Fraction(top, bottom) for top, bottom in ratios if bottom] or [Fraction(0), Fraction(1)]
    least, most, (low, high) = min(accuracies), max(accuracies), kappa.band
    return low > most**2 / (1 + (1 - most) ** 2) or high < (least - 1) / (least + 1)


def _box(cone: Cone, owner: int) -> Box:
    """The range of prevalence, sensitivity and specificity. A ratio of sums has its extremes on the rays."""
    tables = [table_of(ray, owner) for ray in cone.rays]
    box = []
    for axis in _AXES:
        values = [top / bottom for top, bottom in map(axis.ratio, tables) if bottom] or [0.0, 1.0]
        low, high = (min(max(end, _HAIR), 1 - _HAIR) for end in (min(values), max(values)))
        box.append((low, high))
    return box


def _out_of_reach(given: Given, box: Box) -> bool:
    # Metrics rise or fall steadily with each class's rate, so the corners bound them. With the
    # prevalence some have a peak, which lies within one step's change of the nearest sample.
    (lowest, highest), *rates = box
    steps = 1 if given.metric.ignores_class_mix else 8
    shares = [lowest + (highest - lowest) * step / steps for step in range(steps + 1)]
    bounds = []
    for hit, clear in product(*rates):
        values = [_value(given, (p * hit, p * (1 - hit), (1 - p) * (1 - clear), (1 - p) * clear)) for p in shares]
        slack = max(abs(after - before) for before, after in pairwise(values)) + _MARGIN * (1 + max(values))
        bounds += [min(values) - slack, max(values) + slack]
    low, high = given.band
    # A signed metric has the sign of sensitivity + specificity - 1, whatever the prevalence.
    above_chance = [sum(ends) - 1 for ends in zip(*rates, strict=True)]
    if given.metric.bounds == SIGNED and (above_chance[0] > _MARGIN > 0 > high or above_chance[1] < -_MARGIN < 0 < low):
        return True
    # At the very edge a ratio may have no bound at all.
    return min(bounds) > high or max(bounds) < min(low, 1 / _MARGIN)


def _value(given: Given, cells: Sequence[float]) -> float:
    top, bottom = given.metric.ratio(inputs_for(cells, given.settings))
    value = float(top / bottom) if bottom else 0.0
    return copysign(sqrt(abs(value)), value) if given.metric.rooted else value


def _halves(cone: Cone, unmet: Sequence[Given], boxes: dict[int, Box]) -> list[Cone]:
    sides = [
        (high - low, low, given.owner, axis)
        for given in unmet
        for axis, (low, high) in zip(_AXES, boxes[given.owner], strict=True)
        if axis.ignores_class_mix or not given.metric.ignores_class_mix
    ]
    width, low, owner, axis = max(sides, key=lambda side: side[0])
    if not width:
        return []
    middle = Fraction(low + width / 2).limit_denominator(int(100 / width))
    form = joint_form(level_form(plain_ratio(axis, unmet[0].settings), middle), owner)
    return [cone.where_not_negative(form), cone.where_not_negative([-part for part in form])]
