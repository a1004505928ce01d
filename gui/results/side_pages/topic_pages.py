"""The side tabs that help to choose: each is a few controls over one of the engine's topics."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Iterable
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox, QSlider

from engine.exact.values import is_real
from engine.present.blocks import Block, Paragraph
from engine.report.analysis import Report
from gui.results.side_page import SidePage
from gui.state import disclosure
from gui.state.app_state import AppState
from gui.views.entry_field import Field, labelled
from gui.views.message_line import MessageLine
from gui.widgets.buttons import button
from gui.widgets.layouts import STRETCH, column, holding, row
from gui.widgets.theme import Theme

if TYPE_CHECKING:
    from gui.results.side_pages.cost_grid import CostGrid


class TopicPage(SidePage):
    fields: tuple[Field, ...] = ()
    message: MessageLine | None = None
    # One of its quantities, as Check my work knows it.
    example = ""

    def show_controls(self, report: Report) -> None:
        for field in self.fields:
            field.show_report(report, self.default_for(field, report))
        if self.message:
            self.message.show_report(report)

    def default_for(self, field: Field, report: Report) -> str:
        return ""

    def blocks(self, report: Report) -> Iterable[Block]:
        """While checking, its entries can still be typed, since the quantities asked for rest on them."""
        if disclosure.shows_results(report.problem):
            return super().blocks(report)
        such_as = f", such as “{self.example}”," if self.example else ""
        advice = f"To check one, type its name{such_as} under your last answer."
        return [Paragraph(f"The results are hidden. {advice}", tone="quiet")]


class CostsPage(TopicPage):
    example = "cost per case"

    def __init__(self, theme: Theme, state: AppState, title: str) -> None:
        super().__init__(theme, state, title)
        editor = self.editor
        labels = {"fn": "A miss", "fp": "A false alarm", "tp": "A true positive", "tn": "A true negative"}
        self.fields = tuple(
            Field(theme, editor, f"costs.{cell}", f"Cost of {label.lower()}", 4) for cell, label in labels.items()
        )
        miss, alarm, hit, clear = map(labelled, labels.values(), self.fields)
        self._more = button(theme, "All four cells", self._open_out, link=True)
        self._right_decisions = holding(row(hit, clear, STRETCH, spacing=10))
        self._errors = holding(row(miss, alarm, STRETCH, self._more, spacing=10))
        self.message = MessageLine(theme, ("cost",), wraps=True)
        self._theme, self._grid_room = theme, column()
        self._grid: CostGrid | None = None
        self.add_controls(self._grid_room, self._errors, self._right_decisions, self.message)

    def _open_out(self) -> None:
        self.view.change(all_cost_cells=True)
        self.fields[2].setFocus()

    def default_for(self, field: Field, report: Report) -> str:
        return "0" if report.problem.settings.costs else ""

    def show_controls(self, report: Report) -> None:
        has_k_classes = report.has("matrix") and report.findings.multiclass is not None
        assert self.message is not None
        rows = "Actual classes" if report.problem.display.actual_in_rows else "Predictions"
        hint = f"{rows} are in rows." if has_k_classes else "The cost of each case."
        self.message.resting = f"{hint} A gain is negative."
        super().show_controls(report)
        self._show_grid(report if has_k_classes else None)
        if "tp" in report.problem.settings.costs or "tn" in report.problem.settings.costs:
            # Emptying those fields must not take them away.
            self.view.remember(all_cost_cells=True)
        self._errors.setVisible(not has_k_classes)
        self._right_decisions.setVisible(self.view.now.all_cost_cells and not has_k_classes)
        self._more.setVisible(not self.view.now.all_cost_cells)

    def _show_grid(self, report: Report | None) -> None:
        if report and not self._grid:
            from gui.results.side_pages.cost_grid import CostGrid

            self._grid = CostGrid(self._theme, self.editor)
            self._grid_room.addWidget(self._grid)
        if self._grid:
            self._grid.setVisible(report is not None)
            if report:
                self._grid.show_report(report)

    def focus_first_control(self) -> None:
        if self._grid and self._grid.isVisible():
            self._grid.setFocus()
        else:
            super().focus_first_control()


_METHODS = {"": "No resampling", "over": "Over-sample", "under": "Under-sample", "hybrid": "Hybrid"}


class ClassMixPage(TopicPage):
    example = "precision at the new prevalence"
    # In percent, with finer steps where a class is rare.
    _STOPS = (0.01, 0.02, 0.05, 0.1, 0.2, 0.5, *range(1, 100), 99.5, 99.8, 99.9)

    def __init__(self, theme: Theme, state: AppState, title: str) -> None:
        super().__init__(theme, state, title)
        editor = self.editor
        prevalence, share = self.fields = (
            Field(theme, editor, "population_prevalence", "Prevalence in the population"),
            Field(theme, editor, "resample.positive_share", "Target share of positives"),
        )
        self._slider = QSlider(Qt.Orientation.Horizontal)
        self._slider.setPalette(theme.scroll_bar_palette())
        self._slider.setMaximum(len(self._STOPS) - 1)
        self._slider.setAccessibleName("Prevalence in the population")
        self._slider.valueChanged.connect(self._slid)
        self._slider.sliderReleased.connect(editor.finish_entry)
        self._method = QComboBox()
        self._method.setObjectName("resample.method")
        self._method.setAccessibleName("Resampling of a training set with these class counts")
        self._method.addItems(list(_METHODS.values()))
        self._method.activated.connect(self._choose_method)
        self._target = holding(row(labelled("to a positive share of", share)))
        resting = "Re-weight to the real mix, or resample a training set."
        self.message = MessageLine(theme, ("population_prevalence", "resample."), resting, wraps=True)
        mix = row(labelled("Prevalence", prevalence), self._slider, spacing=10)
        self.add_controls(mix, row(self._method, self._target, STRETCH), self.message)

    def _slid(self, position: int) -> None:
        self.editor.enter("population_prevalence", f"{self._STOPS[position]}%")

    def show_controls(self, report: Report) -> None:
        super().show_controls(report)
        own = report.findings.test_set["prevalence"] if disclosure.shows_results(report.problem) else 0
        share = report.options.population_prevalence or own
        self._slider.blockSignals(True)
        self._slider.setValue(bisect_left(self._STOPS, round(100 * float(share), 9)) if is_real(share) else 0)
        self._slider.blockSignals(False)
        self._show_resampling(report)

    def default_for(self, field: Field, report: Report) -> str:
        return "50%" if field is self.fields[1] else ""

    def _choose_method(self, index: int) -> None:
        method = list(_METHODS)[index]
        entries = {**self.editor.problem.settings.resample, "method": method}
        self.editor.set("Resampling", resample=entries if method else {})

    def _show_resampling(self, report: Report) -> None:
        is_on = bool(report.problem.settings.resample)
        self._method.setCurrentIndex(list(_METHODS).index((report.options.resampling or "over") if is_on else ""))
        self._target.setVisible(is_on or self.fields[1].hasFocus())
