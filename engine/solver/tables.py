"""One classifier's possible tables: what is the same in all of them, and how far the rest can range."""

from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache, partial
from typing import NamedTuple

from engine.base.words import listed
from engine.exact.evaluation import evaluate, scaled_ratio
from engine.exact.formula import Node
from engine.exact.values import EXACT_RATES, Number, Rounded, Unknown, Value, is_rational
from engine.metrics import catalogue as c
from engine.metrics.metric import DEFAULT_PARAMETERS, SCALE, Metric, Parameters
from engine.solver.as_typed import Fit
from engine.solver.cone import Vector, bits, blend, generic_mix, lowest_terms, split_by_forms
from engine.solver.givens import Given, own_givens
from engine.solver.ranges import range_of
from engine.solver.ratios import level_form, plain_ratio, whole_form
from engine.solver.regions import Region

STANDARD_SIZE = 10_000
_CELL_SHARES = tuple(cell / c.TOTAL for cell in c.CELLS)
_RATES_FIRST = (c.SENSITIVITY, c.SPECIFICITY, c.PREVALENCE, c.TOTAL, *c.CELLS)
# Rounding alone seldom leaves a rate more open than this. Beyond it, the rate is what to ask for.
_WIDEST_FROM_ROUNDING = 0.25
# A table, and the name of what sets it apart.
Variant = tuple[str, Vector]


class Tables(NamedTuple):
    """A typical table that fits, and for each thing still free, a table where only that differs.

    `edges` are the fitting tables with an empty cell, on which a metric may be undefined. Every table
    that fits is a mix of the `corners`. `stated` are values that the givens fix and the tables do not.
    """

    typical: Vector
    variations: Sequence[Variant] = ()
    edges: Sequence[Variant] = ()
    corners: Sequence[Vector] = ()
    stated: Mapping[Metric, Value] = {}

    def evaluate(self, formula: Node, parameters: Parameters = DEFAULT_PARAMETERS) -> Value:
        needs = self._needs(formula, parameters) if self.variations else []
        if not needs:
            return evaluate(formula, self.typical + parameters, self.typical[SCALE])
        wanted = listed([need for need in needs if need != EXACT_RATES]) or EXACT_RATES
        if not isinstance(formula, Metric):
            return Unknown(wanted)
        if formula in self.stated:
            return self.stated[formula]
        return Unknown(wanted, *range_of(formula, self.corners, parameters))

    def settled(self, formula: Metric, parameters: Parameters = DEFAULT_PARAMETERS) -> Value | None:
        """Its value, or None if that is open. This spares the work of finding a range."""
        if self.variations and self._needs(formula, parameters):
            return None if isinstance(stated := self.stated.get(formula), Unknown) else stated
        return evaluate(formula, self.typical + parameters, self.typical[SCALE])

    def _needs(self, formula: Node, parameters: Parameters) -> list[str]:
        """A formula that keeps its value along every free direction from a generic point is constant."""
        top, bottom = scaled_ratio(formula, self.typical + parameters, self.typical[SCALE])
        if not bottom:
            return []
        needs = []
        for name, table in self.variations:
            other_top, other_bottom = scaled_ratio(formula, table + parameters, table[SCALE])
            if top * other_bottom != other_top * bottom:
                needs.append(name)
        return needs or [name for name, table in self.edges if not formula.ratio(table + parameters)[1]][:1]

    def per_standard_size(self) -> "Tables | None":
        """The table for 10,000 cases, when its proportions are known and its size is not."""
        if self.settled(c.TOTAL) is not None:
            return None
        cells = [share * STANDARD_SIZE for share in map(self.evaluate, _CELL_SHARES) if is_rational(share)]
        return tables_of(cells) if len(cells) == len(c.CELLS) else None

    def mapped(self, change: Callable[[Vector], Vector]) -> "Tables":
        """The corners stay corners only if the change is linear."""
        return Tables(
            change(self.typical),
            [(name, change(table)) for name, table in self.variations],
            [(name, change(table)) for name, table in self.edges],
            list(dict.fromkeys(lowest_terms(change(corner)) for corner in self.corners)),
        )


def tables_of(cells: Sequence[Number]) -> Tables:
    return Tables(whole_form((*cells, 1)))


def tables_as_typed(fit: Fit, side: int) -> Tables:
    rates = [given for given in own_givens(fit.used, side) if not given.metric.is_count]
    # What is missing is asked for in the terms that the user has been typing in.
    in_rates = fit.used and (rates or fit.waiting or not any(given.metric.is_count for given in fit.used))
    tables = _spanned_by(tuple(fit.rays_of(side)), tuple(rates), _RATES_FIRST if in_rates else c.CELLS)
    if not fit.waiting:
        return tables
    typed = {given.metric: given.value for given in own_givens(fit.waiting, side)}
    implied = {
        metric: value
        for (whose, metric), value in fit.implied.items()
        if whose == side
        if metric in typed or all(metric.ratio(table + DEFAULT_PARAMETERS)[1] for _, table in tables.edges)
    }
    return tables._replace(stated={**typed, **implied})


def tables_once_rounded(region: Region) -> Tables:
    rates = [given for given in region.givens if not given.metric.is_count]
    # Of two entries for one rate, the later in the fixed order has more places, unless the earlier is exact.
    stated = {given.metric: _as_stated(given) for given in sorted(rates, key=lambda given: not given.is_decimal)}
    linear = [given for given in rates if given not in region.non_linear]
    return tables_within(region.cone.rays, linear)._replace(stated=stated)


def tables_within(corners: Sequence[Vector], rates: Sequence[Given] = ()) -> Tables:
    """For corners that come from the bands of rounded rates."""
    return _spanned_by(tuple(corners), tuple(rates), _RATES_FIRST, is_rounded=True)


def _asked_for_if_rounded(metric: Metric, corners: Sequence[Vector]) -> str:
    least, most = range_of(metric, corners, DEFAULT_PARAMETERS)
    if least is None or most is None:
        return _asked_for(metric)
    spread = (float(most) - float(least)) / (float(most) if metric.is_count else 1)
    return EXACT_RATES if spread <= _WIDEST_FROM_ROUNDING else _asked_for(metric)


def _as_stated(given: Given) -> Value:
    if given.places is None:
        return given.value
    (low, high), (lowest, highest) = given.band, given.metric.bounds
    least, most = low if lowest is None else max(low, lowest), high if highest is None else min(high, highest)
    return Rounded(EXACT_RATES, least, most, typed=given.value, places=given.places)


def _asked_for(metric: Metric) -> str:
    return metric.name if metric in c.CELLS else f"the {metric.in_sentence}"


# A keystroke leaves the other classifier's tables as they were.
@lru_cache(maxsize=64)
def _spanned_by(
    rays: tuple[Vector, ...], rates: tuple[Given, ...], terms: tuple[Metric, ...], *, is_rounded: bool = False
) -> Tables:
    """The free directions are named for the first of the `terms` that are independent."""
    typical = generic_mix(rays, SCALE + 1)
    levels = {term: level for term in terms if is_rational(level := evaluate(term, typical, typical[SCALE]))}
    forms = [level_form(plain_ratio(term, DEFAULT_PARAMETERS), level) for term, level in levels.items()]
    directions, _ = split_by_forms(rays, forms)
    if not directions:
        return Tables(lowest_terms(typical))
    name = partial(_asked_for_if_rounded, corners=rays) if is_rounded else _asked_for
    # Enough of the typical table goes into each variation to keep its cells positive.
    variations = [
        (name(list(levels)[place]), blend(2 * max(map(abs, direction)) + 1, typical, 1, direction))
        for place, direction in directions.items()
    ]
    edges = [(cell, table) for cell, table in _edges(rays, typical) if all(rate.holds_on(table) for rate in rates)]
    return Tables(typical, variations, edges, rays)


def _edges(rays: Sequence[Vector], typical: Vector) -> list[Variant]:
    """Tables with some cell empty. Both classes are taken to have cases, unless the entries say not."""
    filled_in = {ray: bits(ray[:SCALE]) for ray in rays}
    first_cell, second_cell, both_cells = 0b01, 0b10, 0b11
    of_a_row = (first_cell, second_cell, both_cells)
    edges = []
    for allowed in (positives | negatives << 2 for positives in of_a_row for negatives in of_a_row):
        if emptied := bits(typical[:SCALE]) & ~allowed:
            table = generic_mix([ray for ray, filled in filled_in.items() if not filled & ~allowed], SCALE + 1)
            keeps_its_classes = all(any(table[row]) == any(typical[row]) for row in (slice(2), slice(2, 4)))
            if table[SCALE] and keeps_its_classes:
                edges.append((c.CELLS[emptied.bit_length() - 1].name, table))
    return sorted(edges, key=lambda edge: edge[1].count(0))
