"""The whole-number tables that round to the typed rates."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from engine.metric import SCALE
from engine.progress import Progress
from engine.solver.cone import Vector, blend, dot, unit_vectors
from engine.solver.curved import may_hold
from engine.solver.givens import Given, joint_form, table_of
from engine.solver.narrowing import Fit, rounding_region

MOST_TABLES = 20
LARGEST_TOTAL = 10_000_000
_MOST_TRIES = 1_100_000
# Checking a whole table against the givens takes as long as this many tries.
_COST_OF_A_TABLE = 5


class WholeTables(NamedTuple):
    """The first tables in sorted order, and a sentence on how complete the list is."""

    tables: list[tuple[int, ...]]
    summary: str
    more: bool = False
    searched: bool = True


class _TooManyTriesError(Exception):
    pass


def whole_tables(givens: Sequence[Given], progress: Progress) -> WholeTables:
    """`givens` are all about one table, that of the first classifier."""
    region = rounding_region(sorted(givens, key=lambda given: given.rank))
    largest = _largest_total(region)
    if largest is None:
        limit = f"No search for whole-number tables was made: the total may be above {LARGEST_TOTAL:,}."
        return WholeTables([], limit, searched=False)
    limits = [(-1, -1, -1, -1, largest), *(unit for unit in unit_vectors(SCALE + 1) if not unit[SCALE])]
    for given in region.used:
        ratio = given.ratio_within(region.cone)
        assert ratio is not None
        low, high = (given.form_at(ratio, edge) for edge in given.band)
        limits += [low, tuple(-part for part in high)]

    found: list[tuple[int, ...]] = []
    try:
        for cells in _Search(limits, progress).completions(()):
            if all(given.holds_on((*cells, 1)) for given in givens):
                if len(found) == MOST_TABLES:
                    more = f"More than {MOST_TABLES} whole-number tables round to these rates. The first ones:"
                    return WholeTables(found, more, more=True)
                found.append(cells)
    except _TooManyTriesError:
        stopped = "The search for whole-number tables stopped at its limit."
        return WholeTables(found, stopped, more=True)
    if not found:
        return WholeTables(found, "No whole-number table rounds to these rates.")
    if len(found) == 1:
        return WholeTables(found, "One whole-number table rounds to these rates:")
    return WholeTables(found, f"{len(found)} whole-number tables round to these rates:")


def _largest_total(region: Fit) -> int | None:
    """A total that no fitting table is above, if there is one within the limit."""
    corners = [table_of(ray, 0) for ray in region.cone.rays]
    if all(sum(corner[:4]) <= LARGEST_TOTAL * corner[SCALE] for corner in corners):
        return LARGEST_TOTAL
    # Only a given that is not linear, such as balanced accuracy, can still bound it.
    for power in range(4, LARGEST_TOTAL.bit_length()) if region.waiting else ():
        beyond = region.cone.where_not_negative(joint_form((1, 1, 1, 1, -(2**power)), 0))
        if not may_hold(beyond, region.waiting):
            return int(2**power)
    return None


class _Search:
    """Walks the whole points of a polytope in sorted order, one cell at a time."""

    def __init__(self, limits: list[Vector], progress: Progress) -> None:
        self._tries, self._progress = 0, progress
        self._limits_on: dict[int, list[tuple[Vector, int, int]]] = {}
        # Fourier-Motzkin elimination gives each cell's range from the cells before it. A limit
        # that mixes more of the original ones than Chernikov's bound is redundant.
        origins = {limit: 1 << index for index, limit in enumerate(limits)}
        for cell in (3, 2, 1, 0):
            self._limits_on[cell] = [(form[:cell], form[cell], form[SCALE]) for form in origins if form[cell]]
            kept = {form: origin for form, origin in origins.items() if not form[cell]}
            for lower in (form for form in origins if form[cell] > 0 and cell):
                for upper in (form for form in origins if form[cell] < 0):
                    origin = origins[lower] | origins[upper]
                    if origin.bit_count() <= 5 - cell:
                        kept.setdefault(blend(-upper[cell], lower, lower[cell], upper), origin)
            origins = kept

    def completions(self, cells: tuple[int, ...]) -> Iterator[tuple[int, ...]]:
        low, high = 0, LARGEST_TOTAL
        for earlier, own, constant in self._limits_on[len(cells)]:
            rest = dot(earlier, cells) + constant
            if own > 0:
                low = max(low, -(rest // own))
            else:
                high = min(high, rest // -own)
            if low > high:
                return
        for count in range(low, high + 1):
            self._tries += _COST_OF_A_TABLE if len(cells) == 3 else 1
            if self._tries > _MOST_TRIES:
                raise _TooManyTriesError
            if not count % 256:
                self._progress(self._tries / _MOST_TRIES, "Searching")
            if len(cells) == 3:
                yield (*cells, count)
            else:
                yield from self.completions((*cells, count))
