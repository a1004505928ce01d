"""A typed entry as a condition on a table."""

from collections import Counter
from collections.abc import Iterable, Sequence
from fractions import Fraction
from functools import lru_cache, partial
from typing import NamedTuple

from engine.exact.evaluation import evaluate
from engine.exact.values import Number, Value, compare, signed_square
from engine.metrics import catalogue as c
from engine.metrics.links import Link
from engine.metrics.metric import CELL_IDS, DEFAULT_PARAMETERS, SCALE, Metric, Parameters
from engine.solver.cone import Form, Vector, generic_mix, lowest_terms
from engine.solver.factors import deciding_factor
from engine.solver.ranges import can_be_bounded
from engine.solver.ratios import SAMPLES_NEEDED, LinearRatio, TwoRates, fitted_ratio, level_form, two_rates

_FIRST_USED = (c.PREVALENCE, c.SENSITIVITY, c.SPECIFICITY, c.FALSE_NEGATIVE_RATE, c.FALSE_POSITIVE_RATE)
_ORDER = {metric: place for place, metric in enumerate(dict.fromkeys((*c.CELLS, *c.TOTALS, *_FIRST_USED, *c.RATES)))}


class Given(NamedTuple):
    """`places` is None for an exact entry. One without a `key` was not typed, but follows from those that were."""

    side: int
    metric: Metric
    value: Number
    places: int | None = None
    key: str = ""
    text: str = ""
    parameters: Parameters = DEFAULT_PARAMETERS

    @property
    def is_shared(self) -> bool:
        return self.key.startswith("shared.")

    @property
    def is_decimal(self) -> bool:
        """Whether it may have been rounded."""
        return self.places is not None

    @property
    def rank(self) -> int:
        """Counts are used first, then exact rates and links, then decimals."""
        return 0 if self.metric.is_count and not self.link else 2 if self.is_decimal else 1

    @property
    def link(self) -> Link | None:
        """If it gives one quantity in terms of others."""
        return self.metric if isinstance(self.metric, Link) else None

    @property
    def two_rates(self) -> TwoRates | None:
        return two_rates(self.metric, self.parameters)

    @property
    def can_be_bounded(self) -> bool:
        return can_be_bounded(self.metric, self.parameters)

    @property
    def band(self) -> tuple[Number, Number]:
        """What it may have been rounded from. Both ends count, since 0.625 is printed as 0.62 or 0.63."""
        return (self.value, self.value) if self.places is None else _band(self.value, self.places)

    def taken_as_exact(self) -> "Given":
        return self._replace(places=None)

    def value_on(self, table: Vector) -> Value:
        return evaluate(self.metric, table + self.parameters, table[SCALE])

    def position_on(self, table: Vector) -> int | None:
        """-1 if the table's value is below the band, 1 if above, 0 if in it, and None if it is undefined."""
        found, (low, high) = self.value_on(table), self.band
        sign = compare(found, low)
        return sign if sign in (None, -1) else int(compare(found, high) == 1)

    def holds_on(self, table: Vector) -> bool:
        return self.position_on(table) == 0 if self.is_decimal else self.value_on(table) == self.value

    def squared_if_root(self, level: Number) -> Number:
        """Ratios and limits are those of a root's signed square."""
        return signed_square(level) if self.metric.rooted else level

    def ratio_among(self, rays: Iterable[Vector]) -> LinearRatio | None:
        """What to cut by, if it is linear on the tables that the rays span."""
        return _ratio_among(self.metric, tuple(sorted({lowest_terms(ray) for ray in rays})), self.parameters)

    def form_at(self, ratio: LinearRatio, level: Number) -> Form:
        return level_form(ratio, self.squared_if_root(level))


@lru_cache(maxsize=128)
def _band(value: Number, places: int) -> tuple[Number, Number]:
    half = Fraction(1, 2 * 10**places)
    return value - half, value + half


@lru_cache(maxsize=128)
def _ratio_among(metric: Metric, rays: tuple[Vector, ...], parameters: Parameters) -> LinearRatio | None:
    samples = [generic_mix(rays, SCALE + 1, variant) for variant in range(SAMPLES_NEEDED)]
    fitted = partial(fitted_ratio, metric, samples, parameters)
    if not isinstance(metric, Link):
        return fitted()
    factor = partial(deciding_factor, metric, samples, rays, parameters)
    # Between two rates, a fit is always one of the factors, and those are far quicker to find.
    return (factor() or fitted()) if two_rates(metric, parameters) else (fitted() or factor())


def in_fixed_order(givens: Sequence[Given]) -> list[Given]:
    """An order that depends neither on what was typed first nor on which classifier stands on the left."""

    def precedence(given: Given) -> tuple[int, int, str, int, Number]:
        return given.rank, _ORDER.get(given.metric, len(_ORDER)), given.metric.id, given.places or 0, given.value

    entries = [sorted(precedence(given) for given in own_givens(givens, side)) for side in (0, 1)]
    return sorted(givens, key=lambda given: (precedence(given), not given.is_shared, entries[given.side]))


def own_givens(givens: Iterable[Given], side: int) -> list[Given]:
    return [given for given in givens if given.side == side and not given.is_shared]


def sides_of(givens: Iterable[Given]) -> list[int]:
    """The classifiers that have givens of their own, in order of appearance."""
    return list(dict.fromkeys(given.side for given in givens if not given.is_shared))


def givens_about(givens: Iterable[Given], side: int) -> list[Given]:
    """A classifier's own givens, and the shared ones as if they were its own."""
    return [given._replace(side=side) for given in givens if given.side == side or given.is_shared]


def typed_tables(givens: Sequence[Given]) -> dict[int, Vector]:
    """The tables of the classifiers whose four cells are all given."""
    cells = {(given.side, given.metric.id): given.value.numerator for given in givens if given.metric.id in CELL_IDS}
    finished = [side for side, count in Counter(side for side, _ in cells).items() if count == len(CELL_IDS)]
    return {side: (*[cells[side, id] for id in CELL_IDS], 1) for side in finished}
