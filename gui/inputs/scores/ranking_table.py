"""All the models, best first. Clicking two puts them side by side."""

from functools import partial

from PySide6.QtCore import QModelIndex, Qt
from PySide6.QtGui import QKeyEvent, QResizeEvent

from engine.decisions.ranking import ModelRanking
from engine.present.blocks import Table
from engine.report.analysis import Report
from engine.sources.cases.edits import with_model_shown
from gui.state.editor import Editor
from gui.views.copy_table import copy_table
from gui.widgets.layouts import room_in
from gui.widgets.read_only_table import ReadOnlyTable
from gui.widgets.theme import Theme, side_ink

# The shapes that the two classifiers have in charts.
_MARKS = ("● ", "■ ")
_CHOOSING_KEYS = (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space)


class RankingTable(ReadOnlyTable):
    def __init__(self, theme: Theme, editor: Editor) -> None:
        super().__init__(theme, "Ranking of the models")
        self._editor = editor
        self._places: list[int] = []
        self.setObjectName("ranking")
        self.setToolTip("Click two models to put them side by side. Copy takes the table with more metrics.")
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.verticalHeader().setDefaultSectionSize(theme.em(1.25))
        self.clicked.connect(self._choose)

    def show_ranking(self, report: Report, ranking: ModelRanking) -> None:
        self._places = [each.place for each in ranking.models]
        self.reshape(len(ranking.models), 2)
        self.show_header([("Model", "muted"), (ranking.by.name, "muted")])
        for row, (rank, place, name, figures) in enumerate(ranking.models):
            is_shown = place < 2
            ink, mark = (side_ink(place), _MARKS[place]) if is_shown else ("text", "")
            value = report.notation.show(figures[ranking.by.id], ranking.by)
            self.show_row(row, [(text, ink, is_shown, None) for text in (f"{rank}. {mark}{name}", value)])
        self._fit()

    def _fit(self) -> None:
        heading = self.items.headerData(1, Qt.Orientation.Horizontal) or ""
        width = max(self.theme.em(4), self.theme.metrics.horizontalAdvance(heading) + self.theme.em(0.6))
        self.setColumnWidth(0, room_in(self).width() - width)
        self.setColumnWidth(1, width)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def _choose(self, index: QModelIndex) -> None:
        if index.isValid():
            self._editor.apply("Show a Model", partial(with_model_shown, place=self._places[index.row()]))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _CHOOSING_KEYS:
            self._choose(self.currentIndex())
        else:
            super().keyPressEvent(event)

    def copy(self) -> None:
        from engine.present.topics.ranking import blocks

        copy_table(next(block for block in blocks(self._editor.document.report) if isinstance(block, Table)))
