"""The overall conclusion, as a record. `present.verdict` puts it into words."""

from collections.abc import Sequence
from typing import Literal

from engine.base.records import Record
from engine.exact.values import Number, Unknown, Value, compare_ranges, ends_of
from engine.metrics.quantity import Quantity
from engine.report.comparison import Comparison, Outcome
from engine.sources.results import Results


class Withheld(Record):
    reason: Literal["pending", "empty", "different_cases", "conflict"]


class Incomplete(Record):
    """`side` is None when both need the same."""

    side: int | None
    needs: str


class Alone(Record):
    """`against_majority` is the sign of its accuracy less the majority rule's."""

    side: int
    against_majority: int | None


class ErrorGap(Record):
    """How one side's errors differ from the other's. It is the side that misses fewer, or else raises fewer alarms."""

    side: int
    fewer_misses: Number
    more_alarms: Number


class FewerErrors(Record):
    """With more than two classes, errors have no kinds."""

    side: int
    errors: int


class Standing(Record):
    """The headline metrics by outcome. It `is_partial` while one that is still open could go either way."""

    leads: tuple[list[Quantity], list[Quantity]]
    ties: list[Quantity]
    still_open: list[Quantity]
    is_partial: bool
    errors: ErrorGap | FewerErrors | None

    @property
    def leaders(self) -> list[int]:
        return [side for side, quantities in enumerate(self.leads) if quantities]


class Gap(Record):
    """`size` is a range where rounded rates leave it open, though not which side is `higher`."""

    quantity: Quantity
    higher: int
    size: Value


class Groups(Record):
    """Two test sets, with the headline metrics on which they differ: the widest gap first."""

    gaps: list[Gap]
    has_ties: bool


class FromSideTab(Record):
    """No table is entered, but a side tab has all that it needs."""

    topic: Literal["chain", "folds", "overlap"]


Verdict = Withheld | Incomplete | Alone | Standing | Groups | FromSideTab


def verdict_of(
    results: Results, comparison: Comparison | None, headlines: Sequence[Quantity], *, has_conflicts: bool
) -> Verdict:
    if results.pending:
        return Withheld("pending")
    if not results.entered and not has_conflicts:
        return _without_tables(results)
    if results.objections.different_cases:
        return Withheld("different_cases")
    if has_conflicts:
        return Withheld("conflict")
    for side, _, figures in results.entered:
        if figures.missing:
            is_shared = all(each.missing == figures.missing for each in results.figures)
            return Incomplete(None if is_shared else side, figures.missing)
    if comparison is None:
        side, _, figures = results.entered[0]
        return Alone(side, compare_ranges(figures["accuracy"], results.baseline["accuracy"]))
    quantities = [each for each in headlines if not each.is_complement]
    return _groups(comparison, quantities) if results.has_two_test_sets else _standing(results, comparison, quantities)


def _without_tables(results: Results) -> Withheld | FromSideTab:
    if results.run:
        return FromSideTab("chain")
    if any(results.folds):
        return FromSideTab("folds")
    has_overlap = None not in results.options.paired[1:3] and results.shares_its_cases
    return FromSideTab("overlap") if has_overlap else Withheld("empty")


def _groups(comparison: Comparison, quantities: Sequence[Quantity]) -> Groups:
    from engine.decisions.differences import difference

    gaps, has_ties = [], False
    for quantity in (each for each in quantities if each.is_share):
        values = comparison.first[quantity.id], comparison.second[quantity.id]
        if sign := compare_ranges(*values):
            higher = int(sign < 0)
            gaps.append(Gap(quantity, higher, difference(values[higher], values[1 - higher])))
        has_ties = has_ties or sign == 0
    return Groups(sorted(gaps, key=lambda gap: -float(ends_of(gap.size)[0] or 0)), has_ties)


def _standing(results: Results, comparison: Comparison, quantities: Sequence[Quantity]) -> Standing:
    by_outcome: dict[Outcome | None, list[Quantity]] = {"first": [], "second": [], "tie": [], None: []}
    for quantity in quantities:
        by_outcome[comparison.better(quantity.id)].append(quantity)
    still_open = [
        quantity
        for quantity in by_outcome[None]
        if any(isinstance(figures[quantity.id], Unknown) for figures in results.figures)
    ]
    # Once both class rates are compared, no metric that is still open can point the other way.
    is_partial = bool(still_open) and None in comparison.class_leads
    errors = _fewer_errors(results) if results.has("matrix") else _error_gap(results)
    return Standing((by_outcome["first"], by_outcome["second"]), by_outcome["tie"], still_open, is_partial, errors)


def _error_gap(results: Results) -> ErrorGap | None:
    errors = [(cells[1], cells[2]) for figures in results.figures if (cells := figures.cells)]
    if len(errors) < 2:
        return None
    side = errors.index(min(errors))
    (misses, alarms), (other_misses, other_alarms) = errors[side], errors[1 - side]
    return ErrorGap(side, other_misses - misses, alarms - other_alarms)


def _fewer_errors(results: Results) -> FewerErrors | None:
    hits = [sum(hit for hit, _ in figures.hits_by_class if isinstance(hit, int)) for figures in results.figures]
    return FewerErrors(hits.index(max(hits)), max(hits) - min(hits)) if hits[0] != hits[1] else None
