"""A classifier's k×k matrix, with its axes named. It can be typed in unless it follows from cases."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QResizeEvent
from PySide6.QtWidgets import QHeaderView

from engine.present.topics.classes import matrix_table
from engine.problem import matrix_edits
from engine.problem.entries import SIDES
from engine.problem.record import Problem
from engine.problem.ways_in import Matrices
from engine.report.analysis import Report
from engine.sources.matrices.addresses import cell_key
from engine.sources.matrices.figures import MulticlassFigures
from gui.inputs.class_tables import ClassTable, multiclass_of, remark_on
from gui.state.editor import Editor
from gui.views.copy_table import copy_table
from gui.widgets.card import CARD_ROLE
from gui.widgets.entry_model import EntryCell, HeaderText
from gui.widgets.text import RIGHT, Text
from gui.widgets.theme import Ink, Theme, side_ink

# In lines of text. A longer name is shortened if room is short, and whole in its tooltip.
_WIDEST_NAME = 7
_PADDING = 9
_TOTAL = "Total"
_REGIONS: dict[tuple[bool, bool], tuple[str, Ink]] = {
    (True, True): ("TP", "first"),
    (True, False): ("FN", "wrong"),
    (False, True): ("FP", "warning"),
    (False, False): ("TN", "right"),
}


class ClassGrid(ClassTable):
    """`caption` names the columns' axis, and belongs above it."""

    def __init__(self, theme: Theme, editor: Editor, side: int) -> None:
        super().__init__(theme, editor, f"Matrix of the {SIDES[side]} classifier")
        self._side: int = side
        self.caption, self._corner = Text(theme, ink="muted"), Text(theme, ink="muted")
        self.caption.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._corner.setAlignment(RIGHT)
        self._corner.setParent(self)
        self._corner.setIndent(3)
        self._corner.setBackgroundRole(CARD_ROLE)
        self._corner.setAutoFillBackground(True)
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        # Long names often differ only at their ends.
        self.verticalHeader().setTextElideMode(Qt.TextElideMode.ElideMiddle)
        self._names: Sequence[str] = ()
        self._digits, self._actual_in_rows = 0, True
        self._measure()

    def changed(self, problem: Problem, row: int, column: int, text: str) -> Problem:
        return matrix_edits.with_cell(problem, self._side, *problem.display.turned(row, column), text)

    def _shade(self, ink: Ink, strength: float) -> QColor:
        colour = QColor(self.theme[ink])
        colour.setAlphaF(strength)
        return colour

    def show_report(self, report: Report) -> None:
        multiclass, source = multiclass_of(report), report.problem.source
        typed = source.grid_of(self._side) if isinstance(source, Matrices) else None
        grid, size = multiclass.grids[self._side], len(multiclass.names)
        totals, display = [sum(filter(None, counts)) for counts in grid], report.problem.display

        def cell_at(*place: int) -> EntryCell:
            row, column = display.turned(*place)
            if column == size:
                if None in grid[row]:
                    return EntryCell(None)
                fits = totals[row] == multiclass.sizes[row]
                return EntryCell(
                    None, f"{totals[row]}{'' if fits else ' ✗'}", "muted" if fits or self.editor.typing else "wrong"
                )
            count, remark = grid[row][column], remark_on(report, cell_key(self._side, row, column))
            if multiclass.chosen is None:
                fill = self._shade(side_ink(self._side), 0.5 * (count or 0) / (totals[row] or 1))
            else:
                region, ink = _REGIONS[row == multiclass.chosen, column == multiclass.chosen]
                fill = self._shade(ink, 0.1 if region == "TN" else 0.32)
            text = typed[row][column] if typed else None
            return EntryCell(text, "" if count is None else str(count), fill=fill, remark=remark)

        actual, predicted = multiclass.names, (*multiclass.names, _TOTAL)
        rows, columns = (actual, predicted) if display.actual_in_rows else (predicted, actual)
        self.show_cells(rows, columns, cell_at)
        shape = (actual, max(len(str(max(totals, default=0))), 3), display.actual_in_rows)
        if shape != (self._names, self._digits, self._actual_in_rows):
            self._names, self._digits, self._actual_in_rows = shape
            self.rows_wanted = len(rows)
            self._measure()
            self.updateGeometry()
            self._fit()

    @property
    def _axes(self) -> tuple[str, str]:
        """Of the rows, and of the columns."""
        return ("Actual", "Predicted") if self._actual_in_rows else ("Predicted", "Actual")

    def _headings(self, *, numbered: bool) -> tuple[list[HeaderText], list[HeaderText]]:
        """Where the names do not fit over the columns, the classes are numbered, and named only beside the rows."""
        rows, columns = [], []
        for number, name in enumerate(self._names, 1):
            rows.append(HeaderText(f"{name} · {number}" if numbered else name, f"{self._axes[0]} {name}"))
            columns.append(HeaderText(str(number) if numbered else name, f"{self._axes[1]} {name}"))
        (columns if self._actual_in_rows else rows).append(HeaderText(_TOTAL, _TOTAL))
        return rows, columns

    def _widths(self, *, numbered: bool) -> tuple[int, list[int]]:
        """What the rows' headings and each column need."""
        measure, (rows, columns) = self.theme.metrics.horizontalAdvance, self._headings(numbered=numbered)
        counts = ["0" * self._digits] * len(self._names) + ["0" * self._digits + " ✗"]
        return (
            max(map(measure, [self._axes[0], *(row.shown for row in rows)])) + _PADDING,
            [max(measure(count), measure(each.shown)) + _PADDING for count, each in zip(counts, columns, strict=False)],
        )

    def _measure(self) -> None:
        self._named, self._numbered = self._widths(numbered=False), self._widths(numbered=True)
        # Classes such as the digits are no longer than their numbers, which would only confuse.
        self._numbers_help = self._named[1] != self._numbered[1]

    def wanted_width(self) -> int:
        names, columns = self._numbered if self._numbers_help else self._named
        return min(names, self.theme.em(_WIDEST_NAME)) + sum(columns) + 2 * self.frameWidth()

    def _fit(self) -> None:
        bar = self.verticalScrollBar()
        room = self.width() - 2 * self.frameWidth() - (bar.sizeHint().width() if bar.maximum() else 0)
        names, columns = self._named
        if numbered := self._numbers_help and names + sum(columns) > room:
            names, columns = self._numbered
        names = min(names, max(room - sum(columns), self.theme.em(_WIDEST_NAME)))
        self.entries.show_headings(*self._headings(numbered=numbered))
        self.verticalHeader().setFixedWidth(names)
        for place, width in enumerate(_evened(columns, room - names)):
            self.setColumnWidth(place, width)
        self._corner.put(self._axes[0])
        self._corner.setGeometry(self.frameWidth(), self.frameWidth(), names, self.horizontalHeader().height())
        self.caption.put(self._axes[1])
        self.caption.setContentsMargins(names, 0, self.columnWidth(len(self._names)), 0)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if self._names:
            self._fit()

    def copy(self) -> None:
        report = self.editor.document.report
        if isinstance(figures := multiclass_of(report).overall[self._side], MulticlassFigures):
            copy_table(matrix_table(figures, report.names[self._side], report.problem.display))


def _evened(needs: list[int], room: int) -> list[int]:
    """Equal widths if the widest allows it. Else each has what it needs, and its share of what is left."""
    if max(needs) * len(needs) <= room:
        return [room // len(needs)] * len(needs)
    return [need + max(room - sum(needs), 0) // len(needs) for need in needs]
