"""Interval Newton: holds a given that is a ratio of quadratics between two planes parallel to its tangent.

The planes are set apart by Bernstein's bound on what the tangent leaves out, so no table that fits is lost.
That bound shrinks with the square of the cone's width, so a few rounds close in on the tables.
"""

from collections.abc import Sequence
from fractions import Fraction
from math import inf, isqrt
from operator import mul
from typing import NamedTuple

from engine.exact.values import Number
from engine.metrics import catalogue as c
from engine.metrics.metric import SCALE, Metric
from engine.solver.cone import Cone, Form, Vector, dot, lowest_terms
from engine.solver.givens import Given
from engine.solver.ranges import limits_of
from engine.solver.ratios import level_form, quadratic_ratio, whole_form

# The tangent's coefficients are about this large.
_GRAIN = 2**30
_SPREAD = Metric("spread", "Spread", "", c.PREDICTED_POSITIVES * c.PREDICTED_NEGATIVES / (c.POSITIVES * c.NEGATIVES))
# Twice each matrix entry of: TP × TN − FN × FP, the product of the class sizes, and that of the predicted totals.
_MCC_PARTS = [
    ((i + j == 3) * (1 if i in (0, 3) else -1), int(i // 2 != j // 2), int(i % 2 != j % 2))
    for i in range(SCALE)
    for j in range(SCALE)
]


class Sandwich(NamedTuple):
    """`bend` is how far the given may stray from its tangent, as a share of how far the tangent varies on the cone."""

    floor: Form
    ceiling: Form
    bend: float


def sandwich(cone: Cone, given: Given) -> Sandwich | None:
    """The forms for `Cone.between`. None if no quadratics are known to hold the given between them."""
    tables = [ray[:SCALE] for ray in cone.rays if any(ray[:SCALE])]
    ends = _mcc_at_its_ends(cone, given) if given.metric is c.MCC else _at_its_ends(given)
    if ends is None or not tables:
        return None
    low, high, least_bend = ends
    at_low = _about_the_tangent(low, tables)
    at_high = at_low if high == low else _about_the_tangent(high, tables)
    return Sandwich(at_low.floor, at_high.ceiling, max(at_low.bend, at_high.bend, least_bend))


class _Ends(NamedTuple):
    """Quadratics, by their matrix entries. On a table that fits, the first is not below 0 and the second not above."""

    low: Form
    high: Form
    bend: float = 0


def _at_its_ends(given: Given) -> _Ends | None:
    if (ratio := quadratic_ratio(given.metric, given.parameters)) is None:
        return None
    top, bottom = ([entry for row in matrix for entry in row] for matrix in ratio)
    low, high = (level_form((top, bottom), given.squared_if_root(end)) for end in given.band)
    return _Ends(low, high)


def _mcc_at_its_ends(cone: Cone, given: Given) -> _Ends | None:
    """MCC is Youden's J over the root of `_SPREAD`, and a root lies above its chord and below its tangent."""
    limits = limits_of(_SPREAD, cone.rays)
    if limits is None or not 0 < limits[0] <= limits[1] < inf:
        return None
    least, most = (Fraction(isqrt(int(end * _GRAIN)) + is_upper, isqrt(_GRAIN)) for is_upper, end in enumerate(limits))
    middle = (least + most) / 2

    def at(level: Number, *, is_chord: bool) -> Form:
        constant, slope = least * most if is_chord else middle * middle, level / (2 * middle)
        return whole_form([j - slope * (constant * rows + columns) for j, rows, columns in _MCC_PARTS])

    low, high = given.band
    return _Ends(at(low, is_chord=low > 0), at(high, is_chord=high < 0), float((most - least) / most))


def _about_the_tangent(entries: Form, tables: Sequence[Vector]) -> Sandwich:
    """For the quadratic with these matrix entries to be 0. Adding a constant to a form's parts adds it per case."""
    largest = max(map(abs, entries)) or 1
    rows = [entries[start : start + SCALE] for start in range(0, len(entries), SCALE)]
    tangent = _tangent([[entry / largest for entry in row] for row in rows], tables)
    # The matrix of the quadratic less tangent × total, in the tangent's units times 2 × largest.
    rest = [
        [2 * _GRAIN * entry - largest * (own + other) for entry, other in zip(row, tangent, strict=True)]
        for row, own in zip(rows, tangent, strict=True)
    ]
    left_out = []
    for place, table in enumerate(tables):
        (of_tp, of_fn, of_fp, of_tn), unit = [dot(row, table) for row in rest], 2 * largest * sum(table)
        for tp, fn, fp, tn in tables[place:]:
            left_out.append((of_tp * tp + of_fn * fn + of_fp * fp + of_tn * tn) // (unit * (tp + fn + fp + tn)))
    least, most = min(left_out), max(left_out) + 1
    levels = [dot(tangent, table) / sum(table) for table in tables]
    floor, ceiling = (lowest_terms([*(part + shift for part in tangent), 0]) for shift in (most, least))
    return Sandwich(floor, ceiling, (most - least) / (max(levels) - min(levels) or 1))


def _tangent(matrix: Sequence[Sequence[float]], tables: Sequence[Vector]) -> list[int]:
    """At the middle table. Floats will do, since the bound on what it leaves out is exact whatever it is."""
    shares = [[cell / sum(table) for cell in table] for table in tables]
    middle = [sum(column) / len(shares) for column in zip(*shares, strict=True)]
    slope = [sum(map(mul, row, middle)) for row in matrix]
    height = sum(map(mul, slope, middle))
    return [round(_GRAIN * (2 * part - height)) for part in slope]
