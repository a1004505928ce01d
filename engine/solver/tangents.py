"""Interval Newton: holds a given that is a ratio of quadratics between two planes parallel to its tangent.

The planes are set apart by Bernstein's bound on what the tangent leaves out, so no table that fits is lost.
That bound shrinks with the square of the cone's width, so a few rounds close in on the tables.
"""

from collections.abc import Sequence
from operator import mul
from typing import NamedTuple

from engine.metrics.metric import SCALE
from engine.solver.cone import Cone, Form, Vector, dot, lowest_terms
from engine.solver.givens import Given
from engine.solver.ratios import level_form, quadratic_ratio

# The tangent's coefficients are about this large.
_GRAIN = 2**30


class Sandwich(NamedTuple):
    """`bend` is how far the given may stray from its tangent, as a share of how far the tangent varies on the cone."""

    floor: Form
    ceiling: Form
    bend: float


def sandwich(cone: Cone, given: Given) -> Sandwich | None:
    """The forms for `Cone.between`. None if the given is not a ratio of quadratics."""
    ratio, tables = quadratic_ratio(given.metric, given.parameters), [ray[:SCALE] for ray in cone.rays]
    tables = [table for table in tables if any(table)]
    if ratio is None or not tables:
        return None
    top, bottom = ([entry for row in matrix for entry in row] for matrix in ratio)
    low, high = (level_form((top, bottom), given.squared_if_root(end)) for end in given.band)
    at_low = _about_the_tangent(low, tables)
    at_high = at_low if high == low else _about_the_tangent(high, tables)
    return Sandwich(at_low.floor, at_high.ceiling, max(at_low.bend, at_high.bend))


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
        (a, b, c, d), unit = [dot(row, table) for row in rest], 2 * largest * sum(table)
        for tp, fn, fp, tn in tables[place:]:
            left_out.append((a * tp + b * fn + c * fp + d * tn) // (unit * (tp + fn + fp + tn)))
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
