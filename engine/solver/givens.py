"""A typed entry as a condition on the two tables.

A point has nine whole coordinates: four cells for each classifier, and the factor by which all
of them are scaled, so that expected counts need no fractions.
"""

from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache
from math import lcm
from typing import NamedTuple

from engine.evaluation import evaluate
from engine.metric import SCALE, Metric
from engine.rounding import rounded
from engine.solver.cone import Cone, Vector, dot, split_by_forms, unit_vectors
from engine.values import Number, Value, is_real, signed_square

WIDTH = 9
_UNITS = unit_vectors(4)
Settings = tuple[Number, ...]
# A metric as one linear form over another. Each has a part for every cell, then one for the scale.
LinearRatio = tuple[Sequence[Number], Sequence[Number]]


def table_of(point: Vector, owner: int) -> Vector:
    """One classifier's cells and the scale."""
    return (*point[4 * owner : 4 * owner + 4], point[8])


def whole_form(form: Sequence[Number]) -> Vector:
    common = lcm(*[part.denominator for part in form])
    return tuple([part.numerator * (common // part.denominator) for part in form])


def joint_form(form: Sequence[int], owner: int) -> Vector:
    cells, padding = form[:4], (0, 0, 0, 0)
    return (*padding, *cells, form[SCALE]) if owner else (*cells, *padding, form[SCALE])


def level_form(ratio: LinearRatio, level: Number) -> Vector:
    """Zero where the ratio is at `level`, and positive where it is above."""
    top, bottom = level.as_integer_ratio()
    return whole_form([above * bottom - below * top for above, below in zip(*ratio, strict=True)])


@lru_cache(maxsize=64)
def plain_ratio(metric: Metric, settings: Settings) -> LinearRatio:
    """The coefficients of a metric that `is_linear`."""
    above, below = zip(*[metric.ratio((*unit, 1, *settings)) for unit in _UNITS], strict=True)
    return (*above, 0), (0, 0, 0, 0, 1) if metric.is_count else (*below, 0)


class Given(NamedTuple):
    """`places` is None for an exact entry. A shared entry is read on the first classifier's table."""

    key: str
    text: str
    owner: int
    metric: Metric
    value: Number
    places: int | None
    settings: Settings

    @property
    def is_shared(self) -> bool:
        return self.key.startswith("shared.")

    @property
    def rank(self) -> int:
        """Counts are used first, then exact rates, then rates that may be rounded."""
        return 0 if self.metric.is_count else 1 if self.places is None else 2

    @property
    def band(self) -> tuple[Number, Number]:
        """The lowest and highest value that the entry may have been rounded from."""
        half = 0 if self.places is None else Fraction(1, 2 * 10**self.places)
        return self.value - half, self.value + half

    def value_on(self, table: Vector) -> Value:
        return evaluate(self.metric, table + self.settings, table[SCALE])

    def holds_on(self, table: Vector) -> bool:
        found = self.value_on(table)
        if self.places is None or not is_real(found):
            return found == self.value
        return rounded(found, self.places) == self.value

    def holds_at(self, point: Vector) -> bool:
        return self.holds_on(table_of(point, self.owner))

    def ratio_within(self, cone: Cone) -> LinearRatio | None:
        """The metric (its signed square, for a root) as a linear ratio, if it is one on this cone."""
        if self.metric.is_linear:
            return plain_ratio(self.metric, self.settings)
        return self._fitted_ratio(cone)

    def form_at(self, ratio: LinearRatio, level: Number) -> Vector:
        return level_form(ratio, signed_square(level) if self.metric.rooted else level)

    def _fitted_ratio(self, cone: Cone) -> LinearRatio | None:
        # Balanced accuracy is linear once the prevalence is known, kappa once three cells are, and
        # so on. Solving for the eight coefficients at generic points finds every such case.
        tables = [table_of(cone.inside(variant), self.owner) for variant in range(10)]
        ratios = [whole_form(self.metric.ratio(table + self.settings)) for table in tables]
        top, bottom = ratios[0]
        if not all(below for _, below in ratios):
            return (0, 0, 0, 0, 1), (0, 0, 0, 0, 0)
        if all(above * bottom == top * below for above, below in ratios):
            return (*[Fraction(top, bottom)] * 4, 0), (1, 1, 1, 1, 0)
        equations = [
            (*[cell * below for cell in table[:4]], *[-cell * above for cell in table[:4]])
            for table, (above, below) in zip(tables, ratios, strict=True)
        ]
        for solution in split_by_forms(unit_vectors(8), equations)[1]:
            if height := dot(solution[4:], tables[0]):
                signed = [part if height > 0 else -part for part in solution]
                return (*signed[:4], 0), (*signed[4:], 0)
        return None
