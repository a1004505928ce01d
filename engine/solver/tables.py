"""One classifier's possible tables, and what is the same in all of them."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from engine import catalogue
from engine.evaluation import evaluate, scaled_ratio
from engine.formula import Node
from engine.metric import SCALE, Metric
from engine.phrases import listed
from engine.solver.cone import Vector, blend, generic_mix, split_by_forms, support
from engine.solver.givens import Settings, level_form, plain_ratio, table_of
from engine.solver.narrowing import Fit
from engine.values import Real, Unknown, Value, is_rational

_RATES_FIRST = (catalogue.SENSITIVITY, catalogue.SPECIFICITY, catalogue.PREVALENCE, catalogue.TOTAL)


class Tables(NamedTuple):
    """A typical table that fits, and for each thing still free, a table where only that differs.

    `edges` are the fitting tables with an empty cell, on which a metric may be undefined.
    """

    typical: Vector
    variations: Sequence[tuple[str, Vector]] = ()
    edges: Sequence[tuple[str, Vector]] = ()
    stated: Mapping[str, Real] = {}

    def evaluate(self, formula: Node, settings: Settings) -> Value:
        inputs = self.typical + settings
        if not self.variations:
            return evaluate(formula, inputs, self.typical[SCALE])
        top, bottom = scaled_ratio(formula, inputs, self.typical[SCALE])
        if not bottom:
            return evaluate(formula, inputs)
        needs = []
        for name, table in self.variations:
            other_top, other_bottom = scaled_ratio(formula, table + settings, table[SCALE])
            if top * other_bottom != other_top * bottom:
                needs.append(name)
        needs = needs or [name for name, table in self.edges if not formula.ratio(table + settings)[1]][:1]
        if not needs:
            return evaluate(formula, inputs, self.typical[SCALE])
        if isinstance(formula, Metric) and formula.id in self.stated:
            return self.stated[formula.id]
        return Unknown(listed(needs))

    def mapped(self, change: Callable[[Vector], Vector], stated: Mapping[str, Real] | None = None) -> "Tables":
        return Tables(
            change(self.typical),
            [(name, change(table)) for name, table in self.variations],
            [(name, change(table)) for name, table in self.edges],
            stated or {},
        )


def tables_in(found: Fit, owner: int, settings: Settings) -> Tables:
    rays = list(dict.fromkeys(table_of(ray, owner) for ray in found.cone.rays))
    typical = generic_mix(rays, SCALE + 1)
    rates = [given for given in found.used if given.rank and given.owner == owner and not given.is_shared]
    # What is missing is asked for in the terms that the user has been typing in.
    in_rates = rates or found.waiting or not any(given.metric.is_count for given in found.used)
    candidates, forms = [], []
    for metric in (*(_RATES_FIRST if in_rates and found.used else ()), *catalogue.CELLS):
        if is_rational(level := evaluate(metric, typical, typical[SCALE])):
            candidates.append(metric)
            forms.append(level_form(plain_ratio(metric, settings), level))
    directions, _ = split_by_forms(rays, forms)
    variations = [
        (_asked_for(candidates[index]), blend(2 * max(map(abs, direction)) + 1, typical, 1, direction))
        for index, direction in directions.items()
    ]
    if not variations:
        return Tables(blend(1, typical, 0, typical))
    edges = [(name, table) for name, table in _edges(rays, typical) if all(given.holds_on(table) for given in rates)]
    typed = {given.metric.id for given in (*found.waiting, *found.checked) if given.owner == owner}
    stated = {
        id: value
        for (whose, id), value in found.stated.items()
        if whose == owner
        if id in typed or all(catalogue.METRICS[id].ratio(table + settings)[1] for _, table in edges)
    }
    return Tables(typical, variations, edges, stated)


def _asked_for(metric: Metric) -> str:
    return metric.name if metric in catalogue.CELLS else f"the {metric.in_sentence}"


def _edges(rays: Sequence[Vector], typical: Vector) -> list[tuple[str, Vector]]:
    """Tables with some cell empty. Both classes are taken to have cases, unless the entries say not."""
    supports = [(support(ray[:4]), ray) for ray in rays]
    filled = support(typical[:4])
    edges = []
    for allowed in (row | other_row << 2 for row in (1, 2, 3) for other_row in (1, 2, 3)):
        emptied = filled & ~allowed
        if emptied:
            table = generic_mix([ray for used, ray in supports if not used & ~allowed], SCALE + 1)
            if table[SCALE] and all(any(table[row]) == any(typical[row]) for row in (slice(2), slice(2, 4))):
                edges.append((catalogue.CELLS[emptied.bit_length() - 1].name, table))
    return sorted(edges, key=lambda edge: edge[1].count(0))
