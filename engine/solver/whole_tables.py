"""The whole-number tables that round to the typed rates."""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cached_property
from itertools import islice
from typing import TYPE_CHECKING, Literal, NamedTuple

from engine.base.progress import Progress, no_progress
from engine.metrics.catalogue import NEGATIVES, POSITIVES, TOTAL
from engine.metrics.metric import SCALE
from engine.solver.cone import Form, Vector, dot
from engine.solver.givens import Given, sides_of
from engine.solver.ranges import limits_of
from engine.solver.regions import ONE_MORE_TN, ONE_MORE_TP, Region

if TYPE_CHECKING:
    from engine.solver.whole_roots import Conic, Conics

MOST_TABLES = 20
LARGEST_TOTAL = 10_000_000
_MOST_TRIES = 100_000
# Whole tables are so scarce on a non-linear link that the search seldom ends early. A try there covers many roots.
_MOST_TRIES_ON_A_LINK, _ROOTS_IN_A_TRY = 6_000, 16
# Past these first tries, it gives up as soon as it is on course for this many times its limit.
_FIRST_TRIES, _HOPELESS = 200, 1.5
_NO_CASES, _ONE_MORE_POSITIVE, _ONE_MORE_NEGATIVE = (0, 0, 0, 0, 1), (0, 1, 0, 0, 0), (0, 0, 1, 0, 0)
# A table is reached by settling the class sizes, then TP, then TN.
_MOVES: tuple[Vector, ...] = (_ONE_MORE_POSITIVE, _ONE_MORE_NEGATIVE, ONE_MORE_TP, ONE_MORE_TN)
# For each move, how many times it can be made from a table.
_Reaches = Mapping[Vector, Callable[[Vector], range]]


class WholeTables(NamedTuple):
    """`extent` says whether these are all, or some of more, or what a search found before its limit, or no search."""

    tables: list[Vector]
    extent: Literal["all", "some", "stopped", "unbounded"]

    @property
    def lone(self) -> Vector | None:
        return self.tables[0] if self.extent == "all" and len(self.tables) == 1 else None


class _TooManyTriesError(Exception):
    pass


class WholeSearch:
    """The whole tables of the classifiers that have givens, searched for only as far as they are asked for."""

    def __init__(self, regions: Sequence[Region] | None, givens: Sequence[Given], progress: Progress) -> None:
        self._regions = {side: regions[side] for side in sides_of(givens)} if regions else {}
        self._progress = progress

    @cached_property
    def first_two(self) -> dict[int, WholeTables]:
        """Enough to tell whether a table is the only one."""
        return _whole_tables(self._regions, self._progress, enough=2) if self._regions else {}

    @cached_property
    def _all(self) -> dict[int, WholeTables]:
        was_cut_short = any(whole.extent == "some" for whole in self.first_two.values())
        return _whole_tables(self._regions, self._progress, MOST_TABLES + 1) if was_cut_short else self.first_two

    def listed(self, side: int) -> WholeTables | None:
        return self._all.get(side)

    def listed_later(self, side: int) -> WholeTables | None:
        """Once the analysis is over, and with it the chance to postpone or cancel it."""
        self._progress = no_progress
        return self.listed(side)


def _whole_tables(regions: Mapping[int, Region], progress: Progress, enough: int) -> dict[int, WholeTables]:
    """By side, until each has `enough`. A table counts only if the other region has one with its class sizes."""
    any_region = next(iter(regions.values()))
    sizes = limits_of(TOTAL, any_region.cone.rays)
    if sizes is None or sizes[1] > LARGEST_TOTAL:
        return dict.fromkeys(regions, WholeTables([], "unbounded"))
    found: dict[int, list[Vector]] = {side: [] for side in regions}
    is_finished = True
    try:
        for tables in _Walk(regions, progress).by_class_sizes():
            for side, own in tables.items():
                found[side] += own
            if min(map(len, found.values())) >= enough:
                break
    except _TooManyTriesError:
        is_finished = False
    return {
        side: WholeTables(
            sorted(tables[:MOST_TABLES]), "some" if len(tables) >= enough else "all" if is_finished else "stopped"
        )
        for side, tables in found.items()
    }


class _Walk:
    """Walks the whole points of a polytope, one move at a time. Its shadows say how far each move can go."""

    def __init__(self, regions: Mapping[int, Region], progress: Progress) -> None:
        self._regions, self._progress, self._tries = regions, progress, 0
        self._reaches = {side: _reaches(region) for side, region in regions.items()}
        self._conics = {side: _conics_of(region) for side, region in regions.items()}
        self._has_a_link = any(given.link for region in regions.values() for given in region.non_linear)
        self._most_tries = _MOST_TRIES

    def by_class_sizes(self) -> Iterator[dict[int, list[Vector]]]:
        reach = next(iter(self._reaches.values()))
        sizes = len(reach[_ONE_MORE_POSITIVE](_NO_CASES))
        for begun, with_positives in enumerate(self._walk(_NO_CASES, _ONE_MORE_POSITIVE, reach), 1):
            if self._has_a_link:
                its_share = _HOPELESS * _MOST_TRIES_ON_A_LINK * begun / sizes
                self._most_tries = min(_MOST_TRIES_ON_A_LINK, _FIRST_TRIES + int(its_share))
            for all_wrong in self._walk(with_positives, _ONE_MORE_NEGATIVE, reach):
                tables = {}
                for side in self._regions:
                    tables[side] = list(islice(self._tables(side, all_wrong), MOST_TABLES + 1))
                    if not tables[side]:
                        break
                else:
                    yield tables

    def _tables(self, side: int, all_wrong: Vector) -> Iterator[Vector]:
        region, reach, conics = self._regions[side], self._reaches[side], self._conics[side]
        conic = conics and conics(*all_wrong[1:3])
        rows = self._on_conic(all_wrong, conic, reach) if conic else self._by_halving(all_wrong, region, reach)
        for with_tp, counts in rows:
            for count in counts:
                self._count_a_try()
                table = _moved(with_tp, ONE_MORE_TN, count)
                if all(given.holds_on(table) for given in region.givens):
                    yield table[:SCALE]

    def _by_halving(self, all_wrong: Vector, region: Region, reach: _Reaches) -> Iterator[tuple[Vector, range]]:
        """Each table that has its TP, with the TNs that may fit."""
        for with_tp in self._walk(all_wrong, ONE_MORE_TP, reach):
            counts = reach[ONE_MORE_TN](with_tp)
            for given in region.non_linear:
                if not given.link or given.link.is_monotone_in_tn:
                    counts = self._within_band(counts, with_tp, given)
            yield with_tp, counts

    def _on_conic(self, all_wrong: Vector, conic: Conic, reach: _Reaches) -> Iterator[tuple[Vector, range]]:
        """The same, where a link gives TN by the quadratic formula."""
        tps = conic.candidates(reach[ONE_MORE_TP](all_wrong))
        for start in range(0, len(tps), _ROOTS_IN_A_TRY):
            self._count_a_try()
            for tp, tn in conic.roots(tps[start : start + _ROOTS_IN_A_TRY]):
                with_tp = _moved(all_wrong, ONE_MORE_TP, tp)
                counts = reach[ONE_MORE_TN](with_tp)
                if tn is None or tn in counts:
                    yield with_tp, counts if tn is None else range(tn, tn + 1)

    def _walk(self, start: Vector, move: Vector, reach: _Reaches) -> Iterator[Vector]:
        """From the middle outwards, since whole points are scarce in a polytope's corners."""
        counts = reach[move](start)
        for turn in range(len(counts)):
            self._count_a_try()
            offset = -(turn + 1) // 2 if turn % 2 else turn // 2
            yield _moved(start, move, counts[len(counts) // 2 + offset])

    def _within_band(self, counts: range, start: Vector, given: Given) -> range:
        """Binary search: with all else fixed, a metric only rises or only falls with TN."""

        def position(count: int) -> int | None:
            self._count_a_try()
            return given.position_on(_moved(start, ONE_MORE_TN, count))

        # It can be undefined at an end, where a cell is empty, or else everywhere.
        if counts and position(counts[0]) is None:
            counts = counts[1:]
        if counts and position(counts[-1]) is None:
            counts = counts[:-1]
        if not counts:
            return counts
        first, last = position(counts[0]), position(counts[-1])
        if first is None or last is None or first == last:
            return counts if first == 0 else range(0)
        direction = 1 if first < last else -1

        def rising(count: int) -> int:
            return direction * (position(count) or 0)

        return counts[bisect_left(counts, 0, key=rising) : bisect_right(counts, 0, key=rising)]

    def _count_a_try(self) -> None:
        self._tries += 1
        if self._tries > self._most_tries:
            raise _TooManyTriesError
        if not self._tries % 64:
            self._progress(self._tries / self._most_tries, "Searching")


def _conics_of(region: Region) -> Conics | None:
    links = [given for given in region.non_linear if given.link]
    if not links:
        return None
    from engine.solver.whole_roots import conics_of

    spans = (limits_of(size, region.cone.rays) or (0, 0) for size in (POSITIVES, NEGATIVES))
    return conics_of(links, on_one_plane=all(least == most for least, most in spans))


def _moved(start: Vector, move: Vector, count: int) -> Vector:
    (tp, fn, fp, tn, scale), (a, b, c, d, _) = start, move
    return tp + count * a, fn + count * b, fp + count * c, tn + count * d, scale


class _Reach:
    """How many times a move can be made from a table without going below a limit."""

    def __init__(self, move: Vector, limits: Sequence[Form]) -> None:
        self._limits = [(*limit, slope) for limit in limits if (slope := dot(limit, move))]

    def __call__(self, start: Vector) -> range:
        (tp, fn, fp, tn, scale), fewest, most = start, 0, LARGEST_TOTAL
        for a, b, c, d, e, slope in self._limits:
            height = a * tp + b * fn + c * fp + d * tn + e * scale
            if slope > 0:
                fewest = max(fewest, -(height // slope))
            else:
                most = min(most, height // -slope)
        return range(fewest, most + 1)


def _reaches(region: Region) -> _Reaches:
    shadows = region.cone.shadows(_MOVES[:0:-1])
    return {move: _Reach(move, limits) for move, limits in zip(_MOVES[::-1], shadows, strict=True)}
