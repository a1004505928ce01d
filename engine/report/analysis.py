"""`analyse`, the engine's one entry point, and the report that it returns."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cached_property
from typing import TYPE_CHECKING

from engine.base.progress import Progress, no_progress
from engine.base.words import capitalised
from engine.exact.values import compare, is_real
from engine.metrics.catalogue import METRICS
from engine.metrics.quantity import Quantity
from engine.problem.entries import Address, EntryReader
from engine.problem.options import read_options
from engine.problem.record import Problem
from engine.report.comparison import Comparison
from engine.report.traps import Sprung, traps_in
from engine.report.verdict import Verdict, verdict_of
from engine.sources.dispatch import findings_of, postponed
from engine.sources.figures import Figures
from engine.sources.findings import Findings, Inquiry
from engine.sources.results import Results

if TYPE_CHECKING:
    from engine.marking.marks import Mark


def analyse(problem: Problem, evidence: object = None, progress: Progress = no_progress) -> Report:
    """Without the evidence that a file or the Lab needs, or if `progress` postpones the work, it is pending."""
    inquiry = _inquiry(problem, evidence, progress)
    return Report(inquiry, findings_of(inquiry))


def pending_report(problem: Problem) -> Report:
    """To show while another thread analyses the problem."""
    inquiry = _inquiry(problem, None, no_progress)
    return Report(inquiry, postponed(inquiry))


def _inquiry(problem: Problem, evidence: object, progress: Progress) -> Inquiry:
    entries = EntryReader()
    # The right-and-wrong table is about two classifiers, though nothing else is typed for them.
    problem = problem.padded() if problem.settings.paired else problem
    return Inquiry(problem, read_options(problem, entries), entries, evidence, progress)


_LAB_LABELS = {"size": "cases", "positive_share": "positives", "neighbours": "neighbours (k)"}


class Report(Results):
    """The results with what can be concluded from them. Each conclusion is drawn when it is first asked for."""

    def __init__(self, inquiry: Inquiry, findings: Findings) -> None:
        super().__init__(inquiry, findings)
        self.conflicts = list(self.objections.conflicts)
        if self.shares_its_cases and self.problem.settings.paired and not self.problem.display.chosen_class:
            from engine.decisions.overlap_conflicts import overlap_conflicts

            self.conflicts += overlap_conflicts(self)
        are_two = self.is_pair or (self.has_two_test_sets and len(self.entered) == 2)
        is_comparable = are_two and not self.conflicts and not any(figures.missing for figures in self.figures)
        # Who leads, and by how much, can be said of two groups as well. All else needs the same cases.
        self.side_by_side = Comparison(self) if is_comparable else None
        self.comparison = None if self.has_two_test_sets else self.side_by_side

    @property
    def has_paired_test(self) -> bool:
        """The disagreements alone are enough for McNemar's test."""
        is_typed = bool(self.problem.settings.paired) and self.shares_its_cases and not self.conflicts
        return is_typed or bool(self.comparison and self.options.confidence)

    def label_of(self, address: Address) -> str:
        """In the user's words: "Tree, TP" for `first.tp`."""
        if address.field in ("given", "shared"):
            name = METRICS[address.part].in_sentence
        elif address.field == "costs" and address.part in METRICS:
            name = f"cost of each {METRICS[address.part].in_sentence}"
        elif address.field == "lab":
            name = _LAB_LABELS.get(address.part, address.part)
        elif classes := self.classes_of(address):
            name = classes
        else:
            name = ", ".join(filter(None, (address.field, address.part))).replace("_", " ")
        return capitalised(name) if address.side is None else f"{self.problem.name_of(address.side)}, {name}"

    def classes_of(self, address: Address) -> str:
        """For an entry of a k×k table, the classes that it is about."""
        if self.findings.multiclass is None:
            return ""
        from engine.sources.matrices.addresses import by_its_classes

        return by_its_classes(address, self.findings.multiclass.names)

    @cached_property
    def headlines(self) -> list[Quantity]:
        """The quantities of the first screen, in order."""
        return sorted([each for each in self.quantities.values() if each.headline], key=lambda each: each.headline)

    def listed(self, *, everything: bool) -> list[Quantity]:
        rest = [each for each in self.quantities.values() if not each.headline] if everything else []
        return self.headlines + rest

    def total_fits(self, side: int, id: str) -> bool | None:
        """Whether a classifier's total matches the test set's; None where there is nothing to check."""
        figures = self.figures[side]
        if figures.blank or id not in ("positives", "negatives", "total"):
            return None
        against, shared = self.findings.test_set, self.problem.shared
        # Any two shared entries fix all the class counts; with fewer, a total would be checked against itself.
        if not (id in shared or len(shared) > 1) or not is_real(against[id]):
            against = (
                self.figures[1 - side]
                if len(self.entered) == 2 and not self.has_two_test_sets
                else Figures(self.quantities)
            )
        sign = compare(figures[id], against[id])
        return None if sign is None or (not sign and id == "total") else not sign

    @cached_property
    def verdict(self) -> Verdict:
        return verdict_of(self, self.side_by_side, self.headlines, has_conflicts=bool(self.conflicts))

    @cached_property
    def traps(self) -> Mapping[str, Sprung]:
        return traps_in(self, self.comparison, self._slips_in_rates())

    def _slips_in_rates(self) -> dict[str, str]:
        """A count or a total cost has no denominator to get wrong. This runs on each keystroke, so without a search."""
        if not any(classifier.answers for classifier in self.problem.classifiers):
            return {}
        from engine.marking.marks import mark

        return {
            slip_id: slip.message
            for side, classifier in enumerate(self.problem.classifiers)
            for id, text in classifier.answers.items()
            if text.strip() and id in self.quantities and not self.quantities[id].is_count
            for slip in mark(self, side, id, text, search=False).slips
            for slip_id in (slip.id, *slip.also)
        }

    @cached_property
    def trapped_rows(self) -> set[str]:
        return {id for each in self.traps.values() if each.level == "warning" for id in each.trap.rows}

    @cached_property
    def trapped_cells(self) -> set[str]:
        return {id for each in self.traps.values() if each.level == "warning" for id in each.trap.cells}

    @cached_property
    def marks(self) -> Mapping[int | None, Mapping[str, Mark]]:
        """The user's own answers, marked: by side, with None for those that belong to neither, and then by key."""
        marks: dict[int | None, dict[str, Mark]] = {0: {}, 1: {}, None: {}}
        if not self.problem.answers and not any(each.answers for each in self.problem.classifiers):
            return marks
        from engine.marking.question_parts import part_of
        from engine.marking.sheet import answered

        for ask, text in answered(self.problem):
            marks[ask.address.side][ask.address.part] = part_of(self, ask).mark(text)
        return marks
