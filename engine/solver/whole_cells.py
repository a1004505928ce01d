"""The cells that rounded rates settle, because only one whole number fits each."""

from collections.abc import Iterator, Mapping, Sequence
from math import ceil, floor, inf

from engine.exact.formula import Quotient
from engine.exact.values import Unknown, is_rational
from engine.metrics import catalogue as c
from engine.metrics.metric import Metric
from engine.solver.givens import Given, own_givens
from engine.solver.ranges import limits_of
from engine.solver.regions import Region
from engine.solver.tables import Tables
from engine.solver.whole_tables import WholeTables

# A decimal with this many places was probably rounded, and a shorter one beside it probably was not.
_LONG_DECIMAL = 3
_ROWS = ((c.POSITIVES, c.NEGATIVES, c.TP), (c.NEGATIVES, c.POSITIVES, c.TN))


def lone_cells(found: Mapping[int, WholeTables], regions: Sequence[Region], counted: Sequence[Tables]) -> list[Given]:
    """Those of a lone whole table or else of a lone row. `counted` is what the exact givens settle."""

    def still_open(cells: Iterator[Given]) -> list[Given]:
        return [cell for cell in cells if isinstance(counted[cell.side].evaluate(cell.metric), Unknown)]

    tables = {side: whole.lone for side, whole in found.items() if whole.lone}
    of_tables = (Given(side, *cell) for side, table in tables.items() for cell in zip(c.CELLS, table, strict=True))
    candidates = [side for side, whole in found.items() if whole.tables or whole.extent != "all"]
    of_rows = (cell for side in candidates for cell in _with_a_lone_row(side, regions[side], counted[side]))
    return still_open(of_tables) or still_open(of_rows)


def _with_a_lone_row(side: int, region: Region, counted: Tables) -> Iterator[Given]:
    """A row can be read by itself if the other row has no count of cases, or no decimal."""
    decimals = [given for given in own_givens(region.givens, side) if given.is_decimal]
    lone = {cell: count for cell in c.CELLS if (count := _lone_whole_number(cell, region)) is not None}
    for size, other_size, cell in _ROWS:
        is_open = is_rational(counted.evaluate(size)) and isinstance(counted.evaluate(cell), Unknown)
        is_apart = not any(given.metric.cells & other_size.cells for given in decimals)
        if is_open and cell in lone and (is_apart or isinstance(counted.evaluate(other_size), Unknown)):
            yield from (Given(side, *each) for each in lone.items())
            return


def _lone_whole_number(cell: Metric, region: Region) -> int | None:
    least, most = limits_of(cell, region.cone.rays) or (0, inf)
    return ceil(least) if most != inf and ceil(least) == floor(most) else None


def short_decimals_of_whole_counts(givens: Sequence[Given], counted: Sequence[Tables]) -> list[Given]:
    """Such as 0.6 of 25, which is likely to be exact where it stands beside 0.8947."""
    places = {given: given.places for given in givens if given.places is not None}
    if max(places.values(), default=0) < _LONG_DECIMAL:
        return []
    return [given for given in places if places[given] < _LONG_DECIMAL and _gives_a_whole_count(given, counted)]


def _gives_a_whole_count(given: Given, counted: Sequence[Tables]) -> bool:
    formula = given.metric.formula
    if not (isinstance(formula, Quotient) and formula.right in c.TOTALS):
        return False
    total = counted[given.side].evaluate(formula.right)
    return is_rational(total) and (given.value * total).denominator == 1
