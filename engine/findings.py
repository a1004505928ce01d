"""What one way in (counts, scores, a k×k matrix, the Lab) hands to the report."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from engine.figures import Figures, TableFigures
from engine.problem import Problem
from engine.solver.cone import Vector


class Conflict(NamedTuple):
    """Entries that cannot all hold, by key."""

    message: str
    keys: tuple[str, ...]


class Fix(NamedTuple):
    """One click that would make the totals fit."""

    message: str
    action: str
    name: str
    change: Callable[[Problem], Problem]


class Findings(NamedTuple):
    figures: Sequence[Figures]
    # Where the shared class counts are read.
    test_set: Figures
    baseline: Figures
    baseline_name: str
    conflicts: Sequence[Conflict] = ()
    # Why the two cannot have seen the same cases.
    different_cases: str = ""
    # A remark on an entry that is readable but not used as typed, by key.
    notes: Mapping[str, str] = {}
    fixes: Sequence[Fix] = ()
    # Whether both classifiers are known to have seen the very same cases.
    case_by_case: bool = False


def majority_rule(test_set: Figures) -> tuple[Figures, str]:
    """The rule that always names the commoner class, and negative on a tie."""
    sizes = test_set.class_sizes
    if sizes is None and test_set["total"] == 0:
        sizes = (0, 0)
    if sizes is None or not isinstance(test_set, TableFigures):
        return Figures(test_set.quantities, test_set.missing or "the prevalence"), "Majority rule"
    if sizes[0] > sizes[1]:
        return test_set.with_tables(test_set.tables.mapped(_all_positive)), "Always positive"
    return test_set.with_tables(test_set.tables.mapped(_all_negative)), "Always negative"


def _all_positive(table: Vector) -> Vector:
    tp, fn, fp, tn, scale = table
    return tp + fn, 0, fp + tn, 0, scale


def _all_negative(table: Vector) -> Vector:
    tp, fn, fp, tn, scale = table
    return 0, tp + fn, 0, fp + tn, scale
