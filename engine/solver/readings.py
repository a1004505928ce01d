"""Decides how the decimals are meant. A textbook's 90% is exact, and a paper's 0.8947 is rounded.

The first of these readings that works is taken:

1. Exact. They hold as typed, no count comes out fractional, and every given is used.
2. Whole. Just one table, or one row, of whole counts rounds to them.
3. Expected. They hold as typed, perhaps with fractional cells.
4. Rounded. Each stands for its band.
"""

from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from functools import cached_property, partial
from typing import NamedTuple

from engine.base.progress import Progress
from engine.metrics import catalogue as c
from engine.metrics.metric import CELL_IDS
from engine.problem.entries import Rates
from engine.solver.as_typed import Fit, fit_as_typed
from engine.solver.cone import Vector
from engine.solver.givens import Given, givens_about, in_fixed_order, typed_tables
from engine.solver.regions import Region, rounding_regions
from engine.solver.tables import Tables, tables_as_typed, tables_once_rounded
from engine.solver.whole_cells import lone_cells, short_decimals_of_whole_counts
from engine.solver.whole_tables import WholeSearch, WholeTables

_SIDES = (0, 1)


class Reading(NamedTuple):
    """One classifier's tables, and how they were arrived at."""

    tables: Tables
    # Both classifiers' givens, with the cells that rounding has settled.
    givens: Sequence[Given] = ()
    # Cells that only one whole number fits, and the short decimals that were kept exact to make it so.
    whole_cells: Sequence[Given] = ()
    kept_exact: Sequence[Given] = ()
    # Whether the decimals stand for their bands.
    is_banded: bool = False
    # The whole tables that fit, if they were looked for.
    whole: WholeTables | None = None
    # Lists them where the first screen shows none, and only an export does.
    list_whole: Callable[[], WholeTables | None] | None = None
    # Givens that did not help to fill the table: settled by others, not linear, or beyond checking.
    checked: Sequence[Given] = ()
    waiting: Sequence[Given] = ()
    unchecked: Sequence[Given] = ()
    # What the decimals give when read the other way. `if_exact` leaves out any that cannot be exact.
    if_exact: Tables | None = None
    if_rounded: Tables | None = None
    holds_as_typed: bool = True

    @property
    def whole_to_export(self) -> WholeTables | None:
        return self.list_whole() if self.list_whole else self.whole


# Gives each classifier's reading, which is worked out only if it is asked for.
Readings = Callable[[int], Reading]


def read(givens: Sequence[Given], rates: Rates, progress: Progress) -> Readings | None:
    """None if the givens cannot all hold."""
    typed = typed_tables(givens)
    if typed and all(given.side in typed or given.is_shared for given in givens):
        return _checked_against(typed, givens)
    together = _Reader(givens, rates, progress)
    if together.exact_fit.broken:
        return None
    if not together.has_rates or (sizes := together.whole_class_sizes()) is None:
        return together.readings()
    # With the class sizes fixed, one classifier's decimals say nothing about the other's.
    apart = []
    for side in _SIDES:
        own = [*givens_about(givens, side), *_size_givens(side, *sizes)]
        if (readings := _Reader(own, rates, progress).readings()) is None:
            return None
        reading = readings(side)
        apart.append(reading._replace(givens=[*together.givens, *reading.whole_cells]))
    return apart.__getitem__


def can_hold(givens: Sequence[Given], rates: Rates, progress: Progress) -> bool:
    """Without the work of choosing a reading, where that can be spared."""
    if rates == "exact" or all(given.metric.is_count for given in givens):
        return read(givens, rates, progress) is not None
    return rounding_regions(in_fixed_order(givens), progress, trimmed=False) is not None


def _size_givens(side: int, positives: int, negatives: int) -> list[Given]:
    return [Given(side, c.POSITIVES, positives), Given(side, c.NEGATIVES, negatives)]


def _checked_against(typed: Mapping[int, Vector], givens: Sequence[Given]) -> Readings | None:
    """Typed cells leave nothing to solve."""
    sizes, *other_sizes = {(tp + fn, fp + tn) for tp, fn, fp, tn, _ in typed.values()}
    any_table = next(iter(typed.values()))
    others = [given for given in givens if given.metric.id not in CELL_IDS]
    if other_sizes or not all(given.holds_on(typed.get(given.side, any_table)) for given in others):
        return None

    def reading(side: int) -> Reading:
        if side in typed:
            return Reading(Tables(typed[side]), givens)
        return Reading(tables_as_typed(fit_as_typed(_size_givens(side, *sizes)), side), givens)

    return reading


class _Reader:
    """Reads some givens as one. Each piece of work is done only if a reading comes to need it."""

    def __init__(self, givens: Sequence[Given], rates: Rates, progress: Progress) -> None:
        self.givens, self._rates, self._progress = in_fixed_order(givens), rates, progress
        self.has_rates = any(given.rank for given in givens)
        self._decimals = [given for given in self.givens if given.is_decimal]
        self.exact_fit = fit_as_typed([given for given in self.givens if not given.is_decimal], progress)

    def whole_class_sizes(self) -> tuple[int, int] | None:
        positives, negatives = map(self._counted[0].settled, (c.POSITIVES, c.NEGATIVES))
        return (positives, negatives) if isinstance(positives, int) and isinstance(negatives, int) else None

    def readings(self) -> Readings | None:
        if not self._leaves_a_choice():
            return None if self._fit.broken else self._as_typed
        if self._regions is None:
            return None
        may_be_exact = self._holds_as_typed and (self._rates != "rounded" or not self._decimals)
        if may_be_exact and not self._fit.waiting and not any(map(_has_a_fractional_count, self._typed_tables)):
            return self._as_typed
        if self._rates != "exact":
            # A prevalence tells of an imagined population, whose counts need not be whole.
            is_imagined = may_be_exact and any(given.metric is c.PREVALENCE for given in self.givens)
            if not is_imagined and (whole := self._with_whole_cells(self._regions)):
                return whole
        if may_be_exact:
            return self._as_typed
        return None if self._rates == "exact" else self._banded

    def _leaves_a_choice(self) -> bool:
        """Not if the exact givens settle every decimal."""
        values = (self._counted[given.side].settled(given.metric, given.parameters) for given in self._decimals)
        return bool(self.exact_fit.waiting) or None in values

    @cached_property
    def _counted(self) -> list[Tables]:
        """What the counts and the exact rates say by themselves."""
        return [tables_as_typed(self.exact_fit, side) for side in _SIDES]

    @cached_property
    def _fit(self) -> Fit:
        return fit_as_typed(self.givens, self._progress) if self._decimals else self.exact_fit

    @cached_property
    def _typed_tables(self) -> list[Tables]:
        return [tables_as_typed(self._fit, side) for side in _SIDES] if self._decimals else self._counted

    @cached_property
    def _regions(self) -> list[Region] | None:
        return rounding_regions(self.givens, self._progress)

    @cached_property
    def _typed_regions(self) -> list[Region] | None:
        """Where the givens that the fit used are exact, and those that it could not use are met once rounded."""
        if not any(given.is_decimal for given in self._fit.used):
            return self._regions
        return rounding_regions([*map(Given.taken_as_exact, self._fit.used), *self._fit.waiting], self._progress)

    @cached_property
    def _holds_as_typed(self) -> bool:
        if self._fit.broken or not self._fit.waiting:
            return not self._fit.broken
        if self._typed_regions is None:
            return False
        # Where it cannot be decided, the bands are the safer reading.
        is_checked = all(region.is_checked for region in self._typed_regions)
        return is_checked or self._rates == "exact" or self._typed_regions is self._regions

    @cached_property
    def _search(self) -> WholeSearch:
        return WholeSearch(self._regions if self.has_rates else None, self.givens, self._progress)

    def _as_typed(self, side: int) -> Reading:
        fit, tables = self._fit, self._typed_tables[side]
        reading = Reading(tables, self.givens, checked=fit.checked, waiting=fit.waiting)
        if fit.waiting and self._typed_regions:
            region = self._typed_regions[side]
            reading = reading._replace(tables=tables._replace(corners=region.cone.rays), unchecked=_unchecked(region))
        if self._decimals and self._leaves_a_choice() and self._regions and self._regions[side].is_narrowed:
            reading = reading._replace(if_rounded=tables_once_rounded(self._regions[side]))
        if _has_a_fractional_count(tables):
            return reading._replace(whole=self._search.listed(side))
        if not tables.variations:
            return reading
        lone = self._search.first_two.get(side)
        reading = reading._replace(whole=lone if lone and lone.lone else None)
        return reading._replace(list_whole=partial(self._search.listed_later, side)) if fit.waiting else reading

    def _with_whole_cells(self, regions: Sequence[Region]) -> Readings | None:
        kept_exact: list[Given] = []
        cells = lone_cells(self._search.first_two, regions, self._counted)
        if not cells and (kept_exact := short_decimals_of_whole_counts(self.givens, self._counted)):
            firmer = [given.taken_as_exact() if given in kept_exact else given for given in self.givens]
            if narrower := rounding_regions(firmer, self._progress):
                cells = lone_cells(
                    WholeSearch(narrower, self.givens, self._progress).first_two, narrower, self._counted
                )
        # Once some decimals have proved to be rounded, those beside them are no more likely to be exact.
        rates = self._rates if self._holds_as_typed else "rounded"
        rest = read([*self.givens, *cells], rates, self._progress) if cells else None
        if rest is None:
            return None

        def reading(side: int) -> Reading:
            own_cells = [cell for cell in cells if cell.side == side]
            if not own_cells:
                return rest(side)
            return self._beside_as_typed(rest(side), side)._replace(
                whole_cells=own_cells, kept_exact=[given for given in kept_exact if given.side == side], checked=()
            )

        return reading

    def _banded(self, side: int) -> Reading:
        assert self._regions is not None
        region = self._regions[side]
        reading = Reading(tables_once_rounded(region), self.givens, is_banded=True, unchecked=_unchecked(region))
        return self._beside_as_typed(reading, side)

    def _beside_as_typed(self, reading: Reading, side: int) -> Reading:
        # By hand, one works from a classifier's own rates before turning to the other's.
        own_first = sorted(
            self.givens, key=lambda given: given.is_decimal and given.side != side and not given.is_shared
        )
        fit = self._fit if self._holds_as_typed else fit_as_typed(own_first, self._progress)
        return reading._replace(
            whole=self._search.listed(side), if_exact=tables_as_typed(fit, side), holds_as_typed=self._holds_as_typed
        )


def _has_a_fractional_count(tables: Tables) -> bool:
    return any(isinstance(tables.settled(count), Fraction) for count in (*c.CELLS, *c.TOTALS))


def _unchecked(region: Region) -> list[Given]:
    return [] if region.is_checked else region.non_linear
