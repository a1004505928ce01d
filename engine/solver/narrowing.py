"""Narrows all possible pairs of tables down to those that fit the givens."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.catalogue import METRICS, SENSITIVITY, SPECIFICITY
from engine.evaluation import evaluate
from engine.solver.cone import Cone, unit_vectors
from engine.solver.curved import may_hold
from engine.solver.givens import WIDTH, Given, Settings, joint_form, table_of
from engine.values import Real, is_rational, is_real

ANY_TABLES = Cone(unit_vectors(WIDTH), WIDTH).where_zero((1, 1, 0, 0, -1, -1)).where_zero((0, 0, 1, 1, 0, 0, -1, -1))
_EQUAL_CLASSES = ANY_TABLES.where_zero((1, 1, -1, -1))


class Fit(NamedTuple):
    cone: Cone
    used: list[Given]
    # Not met as typed, because earlier entries had settled the matter.
    checked: list[Given]
    # Not linear yet.
    waiting: list[Given]
    # Values that unused entries fix although the tables do not show it, by owner and id.
    stated: dict[tuple[int, str], Real]


def fit(givens: Sequence[Given]) -> Fit | None:
    """What the givens leave possible, or None if they cannot all hold."""
    ordered = sorted(givens, key=lambda given: given.rank)
    found = _narrowed(ANY_TABLES, ordered, as_typed=True)
    if any(given.metric.ignores_class_mix for given in found.waiting):
        # Two likelihood ratios, say, are linear together on any one class mix, and say the same on all.
        class_rates = [given for given in ordered if given.metric.ignores_class_mix]
        on_equal_classes = _narrowed(_EQUAL_CLASSES, class_rates, as_typed=True)
        if not _agrees(_EQUAL_CLASSES, class_rates, on_equal_classes):
            return None
        stated = _fixed_class_rates(on_equal_classes.cone, ordered[0].settings)
        implied = [
            Given("", "", owner, METRICS[id], value, None, ordered[0].settings)
            for (owner, id), value in stated.items()
            if METRICS[id] in (SENSITIVITY, SPECIFICITY) and is_rational(value)
        ]
        found = _narrowed(ANY_TABLES, [*ordered, *implied], as_typed=True)
        found.stated.update(stated)
    if not _agrees(ANY_TABLES, ordered, found):
        return None
    unused = [given for given in (*found.waiting, *found.checked) if given.key]
    found.stated.update({(given.owner, given.metric.id): given.value for given in unused})
    return found


def rounding_region(givens: Sequence[Given], start: Cone = ANY_TABLES) -> Fit:
    """The tables that round to the givens, as far as those are linear."""
    return _narrowed(start, givens, as_typed=False)


def _narrowed(cone: Cone, givens: Sequence[Given], *, as_typed: bool) -> Fit:
    used: list[Given] = []
    checked: list[Given] = []
    waiting = list(givens)
    position = 0
    while position < len(waiting):
        given = waiting[position]
        ratio = given.ratio_within(cone)
        if ratio is None:
            position += 1
            continue
        del waiting[position]
        if as_typed or given.places is None:
            smaller = cone.where_zero(joint_form(given.form_at(ratio, given.value), given.owner))
        else:
            low, high = (joint_form(given.form_at(ratio, edge), given.owner) for edge in given.band)
            smaller = cone.where_not_negative(low).where_not_negative([-part for part in high])
        point = smaller.inside()
        # An equation is also met by emptying a total, which would leave a rate undefined.
        if point[8] and all(entry.holds_at(point) for entry in (given, *used) if entry.rank):
            if smaller.rays != cone.rays:
                cone, position = smaller, 0
            used.append(given)
        else:
            checked.append(given)
    return Fit(cone, used, checked, waiting, {})


def _agrees(start: Cone, givens: Sequence[Given], found: Fit) -> bool:
    point = found.cone.inside()
    are_checks_met = all(given.holds_at(point) for given in found.checked if given.key)
    if are_checks_met and not found.waiting:
        return True
    if not are_checks_met and all(given.places is None for given in givens):
        return False
    region = rounding_region(givens, start)
    return not region.checked and may_hold(region.cone, region.waiting)


def _fixed_class_rates(cone: Cone, settings: Settings) -> dict[tuple[int, str], Real]:
    points = cone.inside(), cone.inside(1)
    fixed = {}
    for owner in (0, 1):
        for metric in METRICS.values():
            if metric.ignores_class_mix:
                first, second = (evaluate(metric, table_of(point, owner) + settings) for point in points)
                if first == second and is_real(first):
                    fixed[owner, metric.id] = first
    return fixed
