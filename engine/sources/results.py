"""A problem with its findings: all that marking and decisions work from."""

from collections.abc import Sequence
from copy import copy
from functools import cached_property
from typing import NamedTuple

from engine.exact.rounding import rounded
from engine.exact.values import Number, Value, is_rational, is_real
from engine.metrics.notation import Notation
from engine.metrics.quantity import Basis
from engine.problem.entries import SIDES, EntryReader
from engine.problem.lists import parse_folds, parse_results
from engine.sources.figures import Figures
from engine.sources.findings import Findings, Inquiry

# For a fold's value that has no exact form.
_FOLD_PLACES = 15


class Entered(NamedTuple):
    side: int
    name: str
    figures: Figures


def _as_numbers(values: list[Value]) -> tuple[Number, ...]:
    numbers = tuple(each if is_rational(each) else rounded(each, _FOLD_PLACES) for each in values if is_real(each))
    return numbers if len(numbers) == len(values) else ()


def _are_percentages(folds: Sequence[Number], others: Sequence[Number]) -> bool:
    """Whether they are a hundred times the others, near enough, as 81 is beside 0.79."""
    is_larger = 30 * sum(others) * len(folds) < sum(folds) * len(others) < 300 * sum(others) * len(folds)
    return is_larger and max(others) <= 1 < min(folds) and max(folds) <= 100


class Results:
    def __init__(self, inquiry: Inquiry, findings: Findings) -> None:
        self.problem, self.options, self.errors = inquiry.problem, inquiry.options, inquiry.entries.errors
        self.findings, self.objections, self.pending = findings, findings.objections, findings.pending
        self.figures = findings.figures
        self.baseline, self.baseline_name = findings.baseline
        first, last = findings.figures[0].quantities, findings.figures[-1].quantities
        self.quantities = first if first is last else {**first, **last}
        self.notation = Notation(self.problem.display.decimals, self.problem.display.percent)
        self.names = [self.problem.name_of(side) for side in range(len(self.figures))]
        # The classifiers that have any entry.
        self.entered = [
            Entered(side, self.names[side], each) for side, each in enumerate(self.figures) if not each.blank
        ]
        positive, negative = findings.classes or (self.problem.positive.strip(), self.problem.negative.strip())
        self.positives = f"“{positive}” cases" if positive else "positives"
        self.negatives = f"“{negative}” cases" if negative else "negatives"
        self.has_two_test_sets = self.problem.settings.test_sets == "different"
        # These are read after the findings, since a slip in them spoils no table.
        self.run = inquiry.entries.read("results", self.problem.settings.results, parse_results) or ()
        self._typed_folds = self._read_folds(inquiry.entries)
        self._inquiry = inquiry

    @property
    def has_a_fold_column(self) -> bool:
        """Folds that are typed come first."""
        return bool(self.findings.breakdown.folds) and not any(each.folds for each in self.problem.classifiers)

    @cached_property
    def by_fold(self) -> list[dict[str, Value]]:
        """For each classifier, the fold metric in each fold of the fold column."""
        folds, id = self.findings.breakdown.folds, self.problem.settings.fold_metric
        return [{name: fold().figures[side][id] for name, fold in folds.items()} for side in range(len(self.figures))]

    @cached_property
    def folds(self) -> list[tuple[Number, ...]]:
        """Each side's values. A fold column gives none where the metric lacks a value in some fold."""
        if not self.has_a_fold_column:
            return self._typed_folds
        return [*(_as_numbers(list(own.values())) for own in self.by_fold), ()][:2]

    @cached_property
    def groups(self) -> dict[str, "Results"]:
        return {name: Results(self._inquiry, group()) for name, group in self.findings.breakdown.groups.items()}

    def at_level(self, confidence: Number) -> "Results":
        """With intervals at another level of confidence."""
        other = copy(self)
        other.options = self.options._replace(confidence=confidence)
        return other

    def _read_folds(self, entries: EntryReader) -> list[tuple[Number, ...]]:
        texts = [classifier.folds for classifier in self.problem.padded().classifiers]
        first, second = (
            entries.read(f"{side}.folds", text, parse_folds) or () for side, text in zip(SIDES, texts, strict=True)
        )
        if first and second and len(first) != len(second) and not self.has_two_test_sets:
            cause = f"there are {len(second)}, but {self.names[0]} has {len(first)}"
            entries.refuse("second.folds", texts[1], cause)
        elif first and second and (_are_percentages(first, second) or _are_percentages(second, first)):
            side = int(_are_percentages(second, first))
            cause = f"these look like percentages, but {self.names[1 - side]}'s are shares: add % to each"
            entries.refuse(f"{SIDES[side]}.folds", texts[side], cause)
            return [(), second] if side == 0 else [first, ()]
        return [first, second]

    @property
    def shares_its_cases(self) -> bool:
        """Whether the two classifiers can have been tried on the same cases."""
        return not (self.has_two_test_sets or self.objections.different_cases)

    @property
    def is_pair(self) -> bool:
        """Whether two classifiers saw the same cases."""
        return len(self.entered) == 2 and self.shares_its_cases

    @property
    def shows_all_classes(self) -> bool:
        """Whether the figures are those of k×k matrices, with no class chosen against the rest."""
        return self.findings.multiclass is not None and not self.has("table")

    def has(self, basis: Basis) -> bool:
        """Whether its metrics include those that are computed from this."""
        return any(quantity.basis == basis for quantity in self.quantities.values())

    def show(self, value: Value, id: str) -> str:
        return self.notation.show(value, self.quantities.get(id))
