"""Looks for one table that meets some givens, by the Gauss-Newton method in floats."""

from collections.abc import Sequence
from math import copysign, exp, inf, sqrt
from operator import mul

from engine.metrics.metric import SCALE, inputs_for
from engine.solver.cone import Vector
from engine.solver.givens import Given

# No table in floats hits an exact given, so one this near counts.
_NEAR = 5e-5
_MOST_STEPS = 12
# No step changes a corner's weight by more than e to this power.
_LONGEST_STEP = 2.0
_NUDGE = 1e-6
# How strongly the second start favours the corners with a high accuracy.
_LEAN = 8


def finds_a_table(rays: Sequence[Vector], givens: Sequence[Given]) -> bool:
    """It starts from the middle of the rays' cone, and then from a table that is mostly right."""
    corners = _shares(rays)
    starts = [1.0] * len(corners), [exp(_LEAN * (tp + tn)) for tp, _, _, tn in corners]
    return any(_converges(corners, weights, givens) for weights in starts if corners)


def _converges(corners: Sequence[list[float]], weights: list[float], givens: Sequence[Given]) -> bool:
    """The unknowns are the logarithms of the corners' weights, so every table tried lies among the corners."""
    for _ in range(_MOST_STEPS):
        cells = [_dot(weights, column) for column in zip(*corners, strict=True)]
        gaps = {given: _gap(given, cells) for given in givens}
        if inf in gaps.values():
            return False
        unmet = {given: gap for given, gap in gaps.items() if abs(gap) > _slack(given)}
        if not unmet:
            return True
        slopes = [_slope(given, gap, cells) for given, gap in gaps.items()]
        rows = [
            [weight * _dot(slope, corner) for weight, corner in zip(weights, corners, strict=True)] for slope in slopes
        ]
        # A given that is met already is kept where it is.
        step = _shortest_solution(rows, [-unmet.get(given, 0.0) for given in gaps])
        damping = _LONGEST_STEP / max(_LONGEST_STEP, *map(abs, step))
        weights = [weight * exp(damping * move) for weight, move in zip(weights, step, strict=True)]
    return False


def miss_at_the_middle(rays: Sequence[Vector], givens: Sequence[Given]) -> float:
    """How far the cone's middle table is from meeting the givens."""
    middle = [sum(column) for column in zip(*_shares(rays), strict=True)]
    return sum(max(abs(_gap(each, middle)) - _slack(each), 0) / max(abs(float(each.value)), 1) for each in givens)


def _shares(rays: Sequence[Vector]) -> list[list[float]]:
    return [[cell / size for cell in ray[:SCALE]] for ray in rays if (size := sum(ray[:SCALE]))]


def _gap(given: Given, cells: Sequence[float]) -> float:
    top, bottom = given.metric.ratio(inputs_for(cells, given.parameters))
    if not bottom:
        return inf
    value = copysign(sqrt(abs(top / bottom)), top) if given.metric.rooted else top / bottom
    return float(value) - float(given.value)


def _slack(given: Given) -> float:
    return _NEAR if given.places is None else 0.5 * 0.1**given.places


def _slope(given: Given, gap: float, cells: list[float]) -> list[float]:
    def along(place: int) -> float:
        nudge = _NUDGE * cells[place]
        return (_gap(given, [*cells[:place], cells[place] + nudge, *cells[place + 1 :]]) - gap) / nudge if nudge else 0

    return list(map(along, range(SCALE)))


def _shortest_solution(rows: Sequence[list[float]], targets: Sequence[float]) -> list[float]:
    """By Gram-Schmidt. An equation that those before it already settle is left out."""
    solution, basis = [0.0] * len(rows[0]), list[list[float]]()
    for row, target in zip(rows, targets, strict=True):
        rest = row
        for earlier in basis:
            rest = _plus(rest, -_dot(rest, earlier) / _dot(earlier, earlier), earlier)
        if _dot(rest, rest) > _NUDGE * _dot(row, row):
            basis.append(rest)
            solution = _plus(solution, (target - _dot(row, solution)) / _dot(rest, rest), rest)
    return solution


def _plus(vector: Sequence[float], times: float, other: Sequence[float]) -> list[float]:
    return [part + times * more for part, more in zip(vector, other, strict=True)]


def _dot(one: Sequence[float], other: Sequence[float]) -> float:
    return float(sum(map(mul, one, other)))
