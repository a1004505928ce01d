"""The pairs of tables on which the givens are exact, each taken as an equation.

A point has nine coordinates: four cells for each classifier, and the scale that they share.
"""

from collections.abc import Sequence
from typing import NamedTuple

from engine.base.progress import Progress, no_progress
from engine.exact.evaluation import evaluate
from engine.exact.values import Real, is_rational, is_real
from engine.metrics.catalogue import METRICS, SENSITIVITY, SPECIFICITY
from engine.metrics.metric import DEFAULT_PARAMETERS, SCALE, Metric
from engine.solver.cone import Cone, Form, Vector
from engine.solver.givens import Given
from engine.solver.ratios import LinearRatio, plain_ratio

_SAME_POSITIVES, _SAME_NEGATIVES = (1, 1, 0, 0, -1, -1, 0, 0, 0), (0, 0, 1, 1, 0, 0, -1, -1, 0)
_ANY_TABLES = Cone.of_all_non_negative(9).where_zero(_SAME_POSITIVES).where_zero(_SAME_NEGATIVES)
_EQUAL_CLASSES = _ANY_TABLES.where_zero((1, 1, -1, -1, 0, 0, 0, 0, 0))


class Fit(NamedTuple):
    cone: Cone
    used: list[Given]
    # Settled by earlier givens, at a value that rounds to them.
    checked: list[Given]
    # Not linear on the cone, so they cannot cut it.
    waiting: list[Given]
    # Neither exact nor settled within rounding. The cone leaves them out.
    broken: list[Given]
    # Values that waiting givens fix although the cone does not show it, by side and metric.
    implied: dict[tuple[int, Metric], Real]

    def rays_of(self, side: int) -> list[Vector]:
        return list(dict.fromkeys(_table_of(ray, side) for ray in self.cone.rays))


def fit_as_typed(givens: Sequence[Given], progress: Progress = no_progress) -> Fit:
    """The givens are taken in the order in which they come."""
    fit = _narrowed(_ANY_TABLES, givens, progress)
    if fit.broken or not any(given.metric.ignores_class_mix for given in fit.waiting):
        return fit
    # Two likelihood ratios, say, are linear together on any one class mix, and say the same on all.
    on_one_mix = _narrowed(_EQUAL_CLASSES, [given for given in givens if given.metric.ignores_class_mix], progress)
    if on_one_mix.broken:
        return fit._replace(broken=on_one_mix.broken)
    implied = _class_mix_free_values(on_one_mix.cone)
    class_rates = [
        Given(side, metric, value)
        for (side, metric), value in implied.items()
        if metric in (SENSITIVITY, SPECIFICITY) and is_rational(value)
    ]
    return _narrowed(_ANY_TABLES, [*givens, *class_rates], progress)._replace(implied=implied)


def _narrowed(cone: Cone, givens: Sequence[Given], progress: Progress) -> Fit:
    used: list[Given] = []
    checked: list[Given] = []
    broken: list[Given] = []
    waiting = list(givens)
    place = 0
    while place < len(waiting):
        progress(0, "Solving")
        ratio = _ratio_on(cone, waiting[place])
        if ratio is None:
            place += 1
            continue
        given = waiting.pop(place)
        smaller = cone.where_zero(_for_side(given.form_at(ratio, given.value), given.side))
        point = smaller.inside()
        # An equation is also met by emptying a total, which would leave a rate undefined.
        rates = [each for each in (given, *used, *checked) if not each.metric.is_count]
        if point[-1] and all(rate.holds_on(_table_of(point, rate.side)) for rate in rates):
            used.append(given)
            # On a smaller cone, a given that was passed over may have become linear.
            cone, place = smaller, place if smaller is cone else 0
        elif given.is_decimal and _is_settled_within_rounding(given, cone):
            checked.append(given)
        else:
            broken.append(given)
    return Fit(cone, used, checked, waiting, broken, {})


def _table_of(point: Vector, side: int) -> Vector:
    return (*point[4 * side : 4 * side + 4], point[-1])


def _for_side(form: Form, side: int) -> Form:
    cells, padding = form[:SCALE], (0, 0, 0, 0)
    return (*padding, *cells, form[SCALE]) if side else (*cells, *padding, form[SCALE])


def _ratio_on(cone: Cone, given: Given) -> LinearRatio | None:
    if given.metric.is_linear:
        return plain_ratio(given.metric, given.parameters)
    return given.ratio_among([_table_of(ray, given.side) for ray in cone.rays])


def _is_settled_within_rounding(given: Given, cone: Cone) -> bool:
    one, another = (_table_of(cone.inside(variant), given.side) for variant in (0, 1))
    return given.value_on(one) == given.value_on(another) and given.holds_on(one)


def _class_mix_free_values(cone: Cone) -> dict[tuple[int, Metric], Real]:
    points = cone.inside(), cone.inside(1)
    fixed = {}
    for side in (0, 1):
        for metric in METRICS.values():
            if metric.ignores_class_mix:
                one, another = (evaluate(metric, _table_of(point, side) + DEFAULT_PARAMETERS) for point in points)
                if one == another and is_real(one):
                    fixed[side, metric] = one
    return fixed
