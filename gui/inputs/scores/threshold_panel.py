"""One classifier on the Scores tab: its threshold, typed, dragged or found, and its matrix."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMenu, QSlider

from engine.base.refusal import Refusal
from engine.metrics.metric import Metric
from engine.problem.entries import SIDES
from engine.problem.ways_in import Scored
from engine.report.analysis import Report
from engine.sources.cases.edits import with_column_read_as, with_lower_positive
from engine.sources.cases.figures import ScoreFigures, band_text
from gui.inputs.name_field import NameField
from gui.inputs.tile_matrix import ResultMatrix
from gui.state.editor import Editor
from gui.state.view_state import View
from gui.state.worker import Worker
from gui.views.entry_field import Field
from gui.widgets.buttons import button
from gui.widgets.card import Card
from gui.widgets.layouts import STRETCH, column, holding, row
from gui.widgets.text import Text
from gui.widgets.theme import Theme

if TYPE_CHECKING:
    from engine.sources.cases.thresholds import Stops

_SIGNS = {">=": "≥≤", ">": "><"}


class ThresholdPanel(Card):
    def __init__(self, theme: Theme, editor: Editor, view: View, side: int) -> None:
        super().__init__(theme)
        self._editor, self._side = editor, side
        which = SIDES[side]
        self._name = NameField(theme, editor, side)
        self._kinds = QMenu(self)
        self._kinds.aboutToShow.connect(self._list_kinds)
        self._kind = button(theme, "", self._kinds, link=True)
        self._rule = Text(theme, ink="muted")
        self._threshold = Field(theme, editor, f"{which}.threshold", f"Threshold of the {which} classifier", 5)
        self._goals = QMenu(self)
        self._goals.aboutToShow.connect(self._list_goals)
        self._best = button(theme, "Best", self._goals, link=True)
        self._slider = QSlider(Qt.Orientation.Horizontal)
        self._slider.setPalette(theme.scroll_bar_palette())
        self._slider.setAccessibleName(f"Threshold of the {which} classifier")
        self._slider.valueChanged.connect(self._slid)
        self._slider.sliderReleased.connect(editor.finish_entry)
        self._stops: Stops | None = None
        self._searched: object = None
        self._search = Worker(self)
        self._search.finished.connect(self._take_best)
        self._matrix = ResultMatrix(theme, view, side)
        self.setFocusProxy(self._threshold)
        top = row(self._name, self._kind)
        top.setStretch(0, 1)
        controls = row(self._rule, self._threshold, STRETCH, self._best, spacing=4)
        self._controls = holding(column(controls, self._slider, spacing=3))
        # The tiles take up the height that the cases beside them need.
        self._matrix.setMaximumHeight(theme.em(7))
        for line in (1, 2):
            self._matrix.grid.setRowStretch(line, 1)
        layout = column(top, self._controls, self._matrix, STRETCH, spacing=3)
        layout.setStretch(2, 1)
        self.body.setLayout(layout)

    def show_report(self, report: Report) -> None:
        figures, source = report.figures[self._side], report.problem.source_as(Scored)
        is_scored = source.is_scored(self._side)
        # A threshold found for another problem must not land on this one.
        if report.problem is not self._searched:
            self._search.cancel()
        self._name.show_report(report)
        self._kind.setText("Scores" if is_scored else "Labels")
        self._rule.put(f"Positive if {_SIGNS[source.threshold_rule][source.lower_is_positive[self._side]]}")
        by_own_labels = isinstance(figures, ScoreFigures) and figures.by_own_labels
        default = band_text(figures.ranking, figures.threshold) if isinstance(figures, ScoreFigures) else "0.5"
        self._threshold.show_report(report, "its labels" if by_own_labels else default)
        self._controls.setVisible(is_scored)
        self.setFocusProxy(self._threshold if is_scored else self._name)
        self._matrix.show_report(report)
        self._slider.setEnabled(isinstance(figures, ScoreFigures))
        self._best.setEnabled(isinstance(figures, ScoreFigures))
        if isinstance(figures, ScoreFigures):
            from engine.sources.cases.thresholds import stops_for

            self._stops = stops = stops_for(figures.ranking)
            self._slider.blockSignals(True)
            self._slider.setMaximum(stops.last - stops.first)
            self._slider.setValue(stops.nearest(figures.threshold))
            self._slider.blockSignals(False)
        elif figures.blank:
            self._stops = None
            self._slider.setValue(0)

    def _list_kinds(self) -> None:
        side, source, apply = self._side, self._editor.problem.source_as(Scored), self._editor.apply
        self._kinds.clear()
        for label, scored in (("&Scores", True), ("Predicted &Labels", False)):
            change = partial(with_column_read_as, side=side, scored=scored)
            kind = self._kinds.addAction(label, partial(apply, "Change the Column", change))
            kind.setEnabled(source.can_be_either(side))
        self._kinds.addSeparator()
        turn = partial(with_lower_positive, side=side, is_on=not source.lower_is_positive[side])
        lower = self._kinds.addAction("Lo&wer Means Positive", lambda: apply("Lower Means Positive", turn))
        lower.setCheckable(True)
        lower.setChecked(source.lower_is_positive[side])
        lower.setEnabled(source.is_scored(side))

    def _slid(self, stop: int) -> None:
        if self._stops:
            self._editor.enter(self._threshold.key, self._stops.text(stop))

    def _list_goals(self) -> None:
        from engine.sources.cases.thresholds import GOALS

        self._goals.clear()
        report = self._editor.document.report
        for goal in GOALS:
            is_ready = not goal.is_count or report.options.has_costs
            label = f"By {goal.in_sentence}{'' if is_ready else ' (type the costs first)'}"
            self._goals.addAction(label, partial(self._find_best, goal)).setEnabled(is_ready)

    def _find_best(self, goal: Metric) -> None:
        from engine.sources.cases.thresholds import best_threshold

        report = self._editor.document.report
        if isinstance(figures := report.figures[self._side], ScoreFigures):
            self._searched = report.problem
            self._search.start(lambda _: best_threshold(figures, goal))

    def _take_best(self, found: str | Exception) -> None:
        if isinstance(found, Refusal):
            self._editor.say(str(found))
        elif isinstance(found, Exception):
            raise found
        else:
            self._editor.apply("Best Threshold", lambda problem: problem.with_entry(self._threshold.key, found))
