"""Narrows a cone by the givens that are not linear on it, with the quickest method that will do.

A closed form serves for a given about two rates, and tangents for a cone on which the givens barely bend.
Bisection is for the rest. Each is exact in what it drops, so no table that fits is ever lost.
"""

from collections.abc import Sequence
from functools import lru_cache
from math import inf
from typing import NamedTuple

from engine.base.progress import Progress
from engine.metrics import catalogue as c
from engine.metrics.metric import SCALE
from engine.solver import two_rates
from engine.solver.bisection import Bisection, within_the_spans_of
from engine.solver.cone import Cone
from engine.solver.givens import Given
from engine.solver.ranges import limits_of
from engine.solver.tangents import sandwich
from engine.solver.witness import finds_a_table

_EQUAL_CLASSES = Cone.of_all_non_negative(SCALE + 1).where_zero((1, 1, -1, -1, 0))
_MOST_ROUNDS = 3
_WORTH_A_CUT = 1 / 8
# Tangents are as good as halving if no given bends by more than this, and of no use if all bend by more than that.
_FLAT, _BENT = 1 / 8, 1


class Narrowed(NamedTuple):
    cone: Cone
    # Whether some table is known to fit. If not, none could be found and none ruled out.
    is_checked: bool


def narrowed(cone: Cone, givens: Sequence[Given], progress: Progress, *, trimmed: bool) -> Narrowed | None:
    """None if it is proved that no table fits. A caller that asks no more than that need not have it `trimmed`."""
    bounded = tuple(given for given in givens if given.can_be_bounded)
    found = _narrowed(cone, bounded, progress, trimmed=trimmed) if bounded else Narrowed(cone, is_checked=True)
    if found is None or len(bounded) == len(givens):
        return found
    return found._replace(is_checked=finds_a_table(found.cone.rays, givens))


def _narrowed(cone: Cone, givens: tuple[Given, ...], progress: Progress, *, trimmed: bool) -> Narrowed | None:
    outer = _by_closed_forms(cone, givens)
    if outer is None:
        return None
    if len(givens) == 1 and (rates := givens[0].two_rates):
        steps = two_rates.steps_along(cone, rates, *givens[0].band) if trimmed else [outer]
        return Narrowed(within_the_spans_of(steps, outer, at_least=_WORTH_A_CUT), is_checked=True)
    outer, bend = _by_tangents_on_one_mix(outer, givens)
    inner = outer
    if outer and bend > _FLAT:
        inner, bend = _by_tangents(outer, givens)
    if outer is None or inner is None:
        return None
    search = Bisection(inner, givens, progress)
    if trimmed and bend > _FLAT and _is_worth_halving(inner, givens, bend):
        search.refine_the_ends()
    if not search.cones:
        return None
    return Narrowed(within_the_spans_of(search.cones, outer) if trimmed else outer, search.has_found_a_table)


def _is_worth_halving(cone: Cone, givens: Sequence[Given], bend: float) -> bool:
    """Little is gained on a link, unless MCC has defied the tangents, or halving may bound the total for a search."""
    if not any(given.link for given in givens) or (bend >= _BENT and any(given.metric is c.MCC for given in givens)):
        return True
    fewest, most = limits_of(c.TOTAL, cone.rays) or (0, 0)
    return fewest > 0 and most == inf


def _by_closed_forms(cone: Cone, givens: Sequence[Given]) -> Cone | None:
    for given in givens:
        if rates := given.two_rates:
            if (smaller := two_rates.trimmed(cone, rates, *given.band)) is None:
                return None
            cone = smaller
    return cone


def _by_tangents_on_one_mix(cone: Cone, givens: Sequence[Given]) -> tuple[Cone | None, float]:
    """Givens that ignore the class mix say the same on every mix, and on any one they are often linear."""
    on_any_mix = tuple(given for given in givens if given.metric.ignores_class_mix)
    if len(on_any_mix) < 2:
        return cone, _BENT
    on_one_mix, bend = _by_tangents(_EQUAL_CLASSES, on_any_mix)
    if on_one_mix is None:
        return None, _BENT
    is_all = len(on_any_mix) == len(givens)
    return within_the_spans_of([on_one_mix], cone, (c.SENSITIVITY, c.SPECIFICITY)), bend if is_all else _BENT


@lru_cache(maxsize=64)
def _by_tangents(box: Cone, givens: tuple[Given, ...]) -> tuple[Cone | None, float]:
    """A smaller cone, or None if no table fits, and the most that a given bends on it."""
    cone = box
    for _ in range(_MOST_ROUNDS):
        # Starting afresh from the last round's spans keeps the rays few.
        cone = box = within_the_spans_of([cone], box)
        bends = []
        # MCC's planes need a cone that the others have already made thin.
        for given in sorted(givens, key=lambda given: given.metric is c.MCC):
            planes = sandwich(cone, given)
            bends.append(planes.bend if planes else _BENT)
            if planes and planes.bend < _BENT:
                cone = cone.between(planes.floor, planes.ceiling)
        if max(bends) <= _FLAT or min(bends) >= _BENT:
            break
        if (smaller := _by_closed_forms(cone, givens)) is None:
            return None, _BENT
        cone = smaller
    return cone, max(bends)
