"""The typed cases, or the typed ROC points."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QContextMenuEvent
from PySide6.QtWidgets import QHeaderView, QMenu

from engine.predictions.cells import MISSING, as_number, folded
from engine.problem import Problem
from engine.refusal import Refusal
from engine.report import Report
from engine.scores import sources
from gui.clipboard import pasted_text
from gui.desk import Desk
from gui.widgets.entry_grid import Cell, EntryGrid


class CaseTable(EntryGrid):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, "Cases")
        self.setObjectName("cases")
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.verticalHeader().setDefaultSectionSize(desk.theme.em(1.25))

    def show_report(self, report: Report) -> None:
        columns = sources.typed_columns(report.problem)
        names = ["Actual", *report.names]
        if sources.has_points(report.problem):
            names = [f"{name}: {rate}" for name in report.names for rate in ("FPR", "sensitivity")]
        classifiers = report.problem.classifiers
        is_number = [True] * 4 if len(columns) == 4 else [False, *(each.predicted is None for each in classifiers)]

        def cell_at(row: int, column: int) -> Cell:
            text = columns[column][row] if row < len(columns[column]) else ""
            is_bad = is_number[column] and folded(text) not in MISSING and as_number(text) is None
            return Cell(text, remark="This is not a number." if is_bad else "")

        # There is always an empty row to type the next case in, and the row in use is never taken away.
        length = max(*map(len, columns), self.currentIndex().row() if self.hasFocus() or self._is_editing else 0)
        self.show_cells(range(1, min(length + 1, sources.MOST_TYPED_CASES) + 1), names, cell_at)

    @property
    def _is_editing(self) -> bool:
        return self.state() == self.State.EditingState

    def edit_cell(self, row: int, column: int, text: str) -> None:
        try:
            self.desk.type_in(sources.with_block(self.desk.problem, row, column, ((text,),)), f"case {row} {column}")
        except Refusal as refusal:
            self.desk.said.emit(str(refusal))

    def paste_whole(self) -> None:
        def replaced(problem: Problem) -> Problem:
            start = Problem(actual=()).shown_like(problem)
            return sources.with_paste(problem if sources.has_points(problem) else start, pasted_text(), 0, 0)

        self._take(replaced)

    def paste_text(self, text: str, row: int, column: int) -> None:
        self._take(partial(sources.with_paste, text=text, row=row, column=column))

    def _take(self, change: Callable[[Problem], Problem]) -> None:
        self.desk.apply("Paste", change)
        self.desk.arriving = self.desk.problem

    def clear_cells(self, places: list[tuple[int, int]]) -> None:
        def cleared(problem: Problem) -> Problem:
            columns = [list(each) for each in sources.typed_columns(problem)]
            for row, column in places:
                columns[column][row] = ""
            return sources.with_columns(problem, columns)

        self.desk.apply("Clear", cleared)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        rows = [index.row() for index in self.selectedIndexes()]
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        menu.addAction("&Paste", self.paste_anything)
        menu.addAction("&Remove Rows", lambda: self.desk.apply("Remove Rows", partial(sources.without_rows, rows=rows)))
        menu.popup(event.globalPos())
