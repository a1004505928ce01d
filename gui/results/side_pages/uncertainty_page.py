"""The Uncertainty tab: the level and method, and what the tests need beyond the two tables."""

from collections.abc import Iterable, Sequence

from PySide6.QtWidgets import QCheckBox, QComboBox, QWidget

from engine.decisions.overlap import right_and_wrong
from engine.metrics.quantity import Quantity
from engine.present.blocks import Block
from engine.present.tables import count_text
from engine.present.topics.common import worked_quantity
from engine.present.topics.index import TOPICS
from engine.problem.entries import SIDES
from engine.problem.record import Problem
from engine.report.analysis import Report
from gui.results.side_pages.topic_pages import TopicPage
from gui.state.app_state import AppState
from gui.state.disclosure import shows_results
from gui.state.loader import for_tests
from gui.views.entry_drop_down import EntryDropDown
from gui.views.entry_field import Field, labelled
from gui.views.list_field import ListField
from gui.views.message_line import MessageLine
from gui.widgets.buttons import button
from gui.widgets.layouts import STRETCH, grid_layout, holding, row
from gui.widgets.text import RIGHT, Text
from gui.widgets.theme import Theme

_METHODS = {"wilson": "Wilson", "exact": "Exact", "normal": "Normal"}
_TEST_SETS = {"same": "Same cases", "different": "Different groups"}
_CELLS = {
    "both": "both classifiers get",
    "only_first": "only the first classifier gets",
    "only_second": "only the second classifier gets",
    "neither": "neither classifier gets",
}
_LONGEST_NAME = 12


class UncertaintyPage(TopicPage):
    slow_modules = (for_tests,)

    def __init__(self, theme: Theme, state: AppState, title: str) -> None:
        super().__init__(theme, state, title)
        editor = self.editor
        self._switch = QCheckBox("Intervals and tests")
        self._switch.clicked.connect(self._switched)
        level = Field(theme, editor, "confidence", "Confidence level", 3.5)
        self._method = EntryDropDown(editor, "interval", "Interval method", _METHODS)
        self._test_sets = EntryDropDown(editor, "test_sets", "Test sets", _TEST_SETS)
        self._worked = self._choice_of_quantity("interval_for", "The interval to work step by step")
        self._open_folds = button(theme, "Folds", self._open_out, link=True)
        self._fold_metric = self._choice_of_quantity("fold_metric", "The metric to take from each fold")
        choices = row(self._test_sets, self._worked, STRETCH, self._open_folds)
        choices.setStretch(1, 1)
        self._choices = holding(choices)
        cells = [Field(theme, editor, f"paired.{cell}", f"Cases that {who} right", 4) for cell, who in _CELLS.items()]
        self._folds = [ListField(theme, editor, f"{side}.folds", f"Folds of the {side} classifier") for side in SIDES]
        self.fields = (level, *cells, *self._folds)
        self._labels = [Text(theme, ink="muted") for _ in self.fields[1:]]
        self._table, self._fold_rows = (
            _laid_out(self._labels[:4], cells, 2),
            _laid_out(self._labels[4:], self._folds, 1),
        )
        self.message = MessageLine(theme, ("confidence", "paired.", "first.folds", "second.folds"), wraps=True)
        top = row(self._switch, STRETCH, labelled("Level", level), self._method)
        self.add_controls(top, self._choices, self._fold_metric, self._table, self._fold_rows, self.message)
        self._fold_metric.hide()

    def blocks(self, report: Report) -> Iterable[Block]:
        has_groups = report.findings.breakdown.groups and shows_results(report.problem)
        return [*(TOPICS["Groups"].blocks(report) if has_groups else ()), *super().blocks(report)]

    def _choice_of_quantity(self, key: str, name: str) -> QComboBox:
        choice = QComboBox()
        choice.setObjectName(key)
        choice.setAccessibleName(name)
        choice.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        choice.setMinimumContentsLength(6)
        choice.activated.connect(lambda: self.editor.set("Choose a Metric", **{key: choice.currentData()}))
        return choice

    def _switched(self, on: bool) -> None:
        self.editor.set("Uncertainty", confidence="95%" if on else "")

    def _open_out(self) -> None:
        self.view.change(fold_fields=not self.view.now.fold_fields)
        (self._folds[0] if self.view.now.fold_fields else self._open_folds).setFocus()

    def default_for(self, field: Field, report: Report) -> str:
        if field.key.field != "paired" or not (report.has_paired_test and report.problem.settings.paired):
            return ""
        count = getattr(right_and_wrong(report), field.key.part)
        return "" if count is None or not shows_results(report.problem) else count_text(count)

    def show_controls(self, report: Report) -> None:
        super().show_controls(report)
        problem = report.problem
        self._switch.setChecked(bool(problem.settings.confidence))
        self._method.show_report(report)
        self._test_sets.show_report(report)
        if self.is_loaded:
            self._show_quantities(report)
        for label, text in zip(self._labels, _label_texts(problem), strict=True):
            label.put(text)
        self._show_what_applies(report)
        if self.message:
            self.message.setVisible(bool(self.message.text()))

    def _show_quantities(self, report: Report) -> None:
        from engine.decisions.uncertainty.intervals import has_an_interval

        worked = [each for each in report.listed(everything=True) if has_an_interval(each)]
        _offer(self._worked, "Steps: {}", worked, worked_quantity(report))
        self._fold_metric.setVisible(report.has_a_fold_column)
        if report.has_a_fold_column:
            judging = [each for each in report.listed(everything=True) if each.better]
            _offer(self._fold_metric, "Over the folds: {}", judging, report.problem.settings.fold_metric)

    def _show_what_applies(self, report: Report) -> None:
        """What is typed, or being typed, is never taken away."""
        settings = report.problem.settings
        has_folds = any(classifier.folds for classifier in report.problem.classifiers)
        if has_folds:
            # The folds now keep their fields open, and the next problem should not inherit them.
            self.view.remember(fold_fields=False)
        shows_folds = has_folds or self.view.now.fold_fields or any(field.hasFocus() for field in self._folds)
        is_on = bool(settings.confidence or settings.paired or report.has_two_test_sets or shows_folds)
        is_in_use = settings.paired or any(field.hasFocus() for field in self.fields[1:5])
        can_be_typed = is_on and len(report.entered) != 1 and not (shows_folds or report.findings.case_data.overlap)
        self._choices.setVisible(is_on)
        self._worked.setVisible(bool(settings.confidence and report.entered) and self.is_loaded)
        self._open_folds.setVisible(not has_folds)
        self._fold_rows.setVisible(shows_folds)
        self._table.setVisible(bool(is_in_use or (can_be_typed and not report.has_two_test_sets)))


def _offer(choice: QComboBox, label: str, quantities: Sequence[Quantity], chosen: str) -> None:
    if [each.id for each in quantities] != [choice.itemData(place) for place in range(choice.count())]:
        choice.clear()
        for each in quantities:
            choice.addItem(label.format(each.in_sentence), each.id)
    choice.setCurrentIndex(choice.findData(chosen))


def _label_texts(problem: Problem) -> list[str]:
    first, second = (problem.name_of(side)[:_LONGEST_NAME] for side in (0, 1))
    return ["Both right", f"Only {first}", f"Only {second}", "Neither", f"{first}'s folds", f"{second}'s folds"]


def _laid_out(labels: list[Text], fields: Sequence[Field], across: int) -> QWidget:
    grid = grid_layout(6, 3)
    for place, (label, field) in enumerate(zip(labels, fields, strict=True)):
        line, column = divmod(place, across)
        label.setBuddy(field)
        grid.addWidget(label, line, 2 * column, RIGHT)
        grid.addWidget(field, line, 2 * column + 1)
    return holding(grid)
