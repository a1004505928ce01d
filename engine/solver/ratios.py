"""A metric's formula as one form in the cells over another, which is what a cone can be cut by.

A table is five whole numbers: the cells, and the factor by which they are scaled, so that expected
counts need no fractions.
"""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import lru_cache
from itertools import combinations, combinations_with_replacement
from math import lcm
from random import Random

from engine.exact.formula import Node
from engine.exact.values import Number
from engine.metrics.metric import Metric, Parameters, inputs_for
from engine.solver.cone import Form, Vector, dot, lowest_terms, split_by_forms, unit_vectors

# Above and below the line. Each has a part for every cell, then one for the scale.
LinearRatio = tuple[Sequence[Number], Sequence[Number]]
# Above and below the line, each as a symmetric 4×4 matrix.
QuadraticRatio = tuple[Sequence[Form], Sequence[Form]]
# Two linear ratios in whole numbers, which add up to a formula.
TwoRates = tuple[tuple[Form, Form], tuple[Form, Form]]

_UNITS = unit_vectors(4)
_CELL_PAIRS = list(combinations_with_replacement(range(4), 2))
_UNDEFINED: LinearRatio = (0, 0, 0, 0, 1), (0, 0, 0, 0, 0)
# Two more than the coefficients of a linear ratio, so that a fit is no coincidence.
SAMPLES_NEEDED = 10


def whole_form(form: Sequence[Number]) -> Vector:
    common = lcm(*[part.denominator for part in form])
    return tuple([part.numerator * (common // part.denominator) for part in form])


def level_form(ratio: LinearRatio, level: Number) -> Form:
    """Zero where the ratio is at `level`, and positive where it is above."""
    top, bottom = level.as_integer_ratio()
    return whole_form([above * bottom - below * top for above, below in zip(*ratio, strict=True)])


@lru_cache(maxsize=64)
def plain_ratio(metric: Metric, parameters: Parameters) -> LinearRatio:
    """The coefficients of a metric that `is_linear`."""
    above, below = zip(*[metric.ratio(inputs_for(unit, parameters)) for unit in _UNITS], strict=True)
    return (*above, 0), (0, 0, 0, 0, 1) if metric.is_count else (*below, 0)


def fitted_ratio(metric: Metric, samples: Sequence[Vector], parameters: Parameters) -> LinearRatio | None:
    """The metric (its signed square, for a root) as a linear ratio, if it is one where the samples come from.

    Balanced accuracy is linear once the prevalence is known, kappa once three cells are, and so on.
    """
    if _bends(metric, samples[0], samples[1], parameters):
        return None
    values = [whole_form(metric.ratio(table + parameters)) for table in samples]
    top, bottom = values[0]
    if not all(below for _, below in values):
        return _UNDEFINED
    if all(above * bottom == top * below for above, below in values):
        return (*[Fraction(top, bottom)] * 4, 0), (1, 1, 1, 1, 0)
    fit = interpolated([table[:4] for table in samples], values)
    return fit and ((*fit[0], 0), (*fit[1], 0))


def _bends(metric: Metric, start: Vector, step: Vector, parameters: Parameters) -> bool:
    """A linear ratio keeps the cross-ratio of four tables on a line, which is 4/3 when they are evenly spaced."""
    line = [tuple([part + count * more for part, more in zip(start, step, strict=True)]) for count in range(4)]
    values: list[tuple[Number, Number]] = [metric.ratio(table + parameters) for table in line]

    def gap(one: int, other: int) -> Number:
        (top, bottom), (other_top, other_bottom) = values[one], values[other]
        return top * other_bottom - other_top * bottom

    return 3 * gap(0, 2) * gap(1, 3) != 4 * gap(1, 2) * gap(0, 3)


@lru_cache(maxsize=64)
def two_rates(formula: Node, parameters: Parameters) -> TwoRates | None:
    """If the formula comes to `a × one rate + b × another + c`, however it was written."""
    random = Random(0)
    probes = [inputs_for(random.choices(range(1, 999), k=4), parameters) for _ in range(6)]
    for one, other in combinations(dict.fromkeys(_linear_rates_in(formula)), 2):
        ratios = [[part.ratio(probe) for part in (one, other, formula)] for probe in probes]
        if not all(bottom for row in ratios for _, bottom in row):
            return None
        rows = [whole_form([*(Fraction(*ratio) for ratio in row), 1]) for row in ratios]
        for a, b, own, c in split_by_forms(unit_vectors(4), rows)[1]:
            if a and b and own:
                return _scaled(one, a, c, -own, parameters), _scaled(other, b, 0, -own, parameters)
    return None


def _linear_rates_in(formula: Node) -> Iterator[Metric]:
    if not (isinstance(formula, Metric) and formula.is_linear):
        for child in formula.children:
            yield from _linear_rates_in(child)
    elif not formula.is_count:
        yield formula


def _scaled(rate: Metric, times: int, plus: int, over: int, parameters: Parameters) -> tuple[Form, Form]:
    top, bottom = plain_ratio(rate, parameters)
    new_top = [Fraction(times * above + plus * below, over) for above, below in zip(top, bottom, strict=True)]
    both = whole_form([*new_top, *bottom])
    return both[: len(top)], both[len(top) :]


@lru_cache(maxsize=64)
def quadratic_ratio(formula: Node, parameters: Parameters) -> QuadraticRatio | None:
    """The formula (its signed square, for a root) as a ratio of products of two cells, if it is one."""
    if rates := two_rates(formula, parameters):
        (top, bottom), (other_top, other_bottom) = rates
        return _products((top, other_bottom), (other_top, bottom)), _products((bottom, other_bottom))
    random = Random(0)
    tables = [random.choices(range(1, 16), k=4) for _ in range(2 * len(_CELL_PAIRS) + 4)]
    products = [tuple(table[one] * table[other] for one, other in _CELL_PAIRS) for table in tables]
    fit = interpolated(products, [whole_form(formula.ratio(inputs_for(table, parameters))) for table in tables])
    return fit and (_symmetric(fit[0]), _symmetric(fit[1]))


def interpolated(terms: Sequence[Vector], values: Sequence[Vector]) -> tuple[Form, Form] | None:
    """Rational interpolation: the weights of the terms, above and below the line, that give every value.

    Multiplied out, `above · terms / below · terms = top / bottom` is linear in the weights.
    """
    size = len(terms[0])
    equations = [
        (*[term * bottom for term in sample], *[-term * top for term in sample])
        for sample, (top, bottom) in zip(terms, map(lowest_terms, values), strict=True)
    ]
    for solution in split_by_forms(unit_vectors(2 * size), equations)[1]:
        if denominator := dot(solution[size:], terms[0]):
            weights = tuple(part if denominator > 0 else -part for part in solution)
            return weights[:size], weights[size:]
    return None


def _products(*pairs: tuple[Form, Form]) -> list[Form]:
    """Twice the sum of the pairs' products."""
    return [tuple(sum(a[i] * b[j] + a[j] * b[i] for a, b in pairs) for j in range(4)) for i in range(4)]


def _symmetric(weights: Form) -> list[Form]:
    matrix = [[0] * 4 for _ in range(4)]
    for (one, other), weight in zip(_CELL_PAIRS, weights, strict=True):
        matrix[one][other] += weight
        matrix[other][one] += weight
    return list(map(tuple, matrix))
