"""The typed cases, bands or ROC points."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QContextMenuEvent, QResizeEvent
from PySide6.QtWidgets import QHeaderView, QMenu

from engine.base.refusal import Refusal
from engine.problem.entries import MOST_TYPED_CASES, Grid
from engine.problem.record import Problem
from engine.problem.ways_in import BAND_COUNTS, Bands, Cases, RocPoints
from engine.readers.predictions.cell_text import MISSING, as_number, folded
from engine.report.analysis import Report
from engine.sources.cases import edits
from engine.sources.cases.pasting import block_in
from gui.state.editor import Editor
from gui.state.worker import Worker
from gui.views.entry_table import EntryTable
from gui.views.pasting import paste_whole
from gui.widgets.clipboard import pasted_files
from gui.widgets.entry_model import EntryCell
from gui.widgets.layouts import room_in
from gui.widgets.theme import Theme

# In lines of text: a column of scores, and one with a short heading.
_SCORE, _SHORT_HEADING = 2.7, 3.8
# The least that a column must show.
_SHORT_SCORE = "0.00"
_BRIEF = {"Positives": "Pos.", "Negatives": "Neg.", "Classifier A": "A", "Classifier B": "B"}


def brief_heading(heading: str) -> str:
    """The columns are too narrow for these in full."""
    if heading.startswith("Cumulative "):
        return f"Cum. {brief_heading(heading.split()[1].capitalize()).lower()}"
    return _BRIEF.get(heading, heading)


def _has_second_table(problem: Problem) -> bool:
    return any(map(any, problem.source_as(Bands).bands[1])) or bool(problem.padded().classifiers[1].name.strip())


class CaseTable(EntryTable):
    def __init__(self, theme: Theme, editor: Editor) -> None:
        super().__init__(theme, editor, "Cases")
        self.setObjectName("cases")
        self._headings: list[str] = []
        # The text that is being read, with its row and column.
        self._paste = ("", 0, 0)
        self._reader = Worker(self)
        self._reader.finished.connect(self._place)
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        # Names such as "Model 12" differ only at their ends.
        self.horizontalHeader().setTextElideMode(Qt.TextElideMode.ElideMiddle)
        self.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.verticalHeader().setDefaultSectionSize(theme.em(1.25))

    def show_report(self, report: Report) -> None:
        columns = edits.typed_columns(report.problem)
        if isinstance(report.problem.source, RocPoints):
            names = [f"{brief_heading(name)}: {rate}" for name in report.names for rate in ("FPR", "sensitivity")]
            is_number = [True] * len(columns)
        elif isinstance(source := report.problem.source, Bands):
            counts = BAND_COUNTS[source.band_counts]
            # A band may be a name, and the message line says what is wrong with a count.
            tables = report.names if _has_second_table(report.problem) else ["Band"]
            names = [text for name in tables for text in (name, *counts)]
            is_number = [False] * len(names)
        else:
            lists = edits.typed_lists(report.problem)
            names, is_number = [each.heading for each in lists], [each.holds_numbers for each in lists]

        def cell_at(row: int, column: int) -> EntryCell:
            text = columns[column][row] if row < len(columns[column]) else ""
            is_bad = is_number[column] and folded(text) not in MISSING and as_number(text) is None
            return EntryCell(text, remark="This is not a number." if is_bad else "")

        # There is always an empty row to type the next case in, and the row in use is never taken away.
        length = max(*map(len, columns), self.currentIndex().row() if self.hasFocus() or self._is_editing else 0)
        names = list(map(brief_heading, names))
        self.show_cells(range(1, min(length + 1, MOST_TYPED_CASES) + 1), names, cell_at)
        if names != self._headings:
            self._headings = names
            self._fit()

    def _needs(self) -> list[int]:
        em, measure = self.theme.em, self.theme.metrics.horizontalAdvance
        # A band's name is often longer than its heading.
        return [em(5) if each == "Band" else min(max(measure(each) + 8, em(_SCORE)), em(8)) for each in self._headings]

    def wanted_width(self) -> int:
        """With room for a short heading over each column, beside the rows' numbers and a scroll bar."""
        return sum(min(need, self.theme.em(_SHORT_HEADING)) for need in self._needs()) + self.theme.em(3.6)

    def _fit(self) -> None:
        """Long headings give way first. It scrolls only when there are too many columns to read a score in each."""
        needs, room = self._needs(), room_in(self).width()
        least = self.theme.metrics.horizontalAdvance(_SHORT_SCORE) + 8
        if least * len(needs) > room:
            # As it scrolls anyway, nothing need be shortened.
            room = sum(needs)
        spare, wanted = room - least * len(needs), max(sum(need - least for need in needs), 1)
        extra = max(spare - wanted, 0) // max(len(needs), 1)
        for place, need in enumerate(needs):
            self.setColumnWidth(place, least + (need - least) * min(spare, wanted) // wanted + extra)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def takes_entry(self, row: int, column: int) -> bool:
        """Enter passes over a second classifier until it has a name or an entry."""
        problem = self.editor.problem
        if not isinstance(source := problem.source, Cases) or column == 0:
            return True
        has_second = 1 in source.sides_in_use or bool(problem.padded().classifiers[1].name.strip())
        return has_second or edits.typed_lists(problem)[column].side != 1

    @property
    def _is_editing(self) -> bool:
        return self.state() == self.State.EditingState

    def edit_cell(self, row: int, column: int, text: str) -> None:
        try:
            self.editor.type_in(edits.with_block(self.editor.problem, row, column, ((text,),)), f"case {row} {column}")
        except Refusal as refusal:
            self.editor.say(str(refusal))

    def paste_text(self, text: str, row: int, column: int) -> None:
        if pasted_files():
            paste_whole(self.editor)
        else:
            problem, self._paste = self.editor.problem, (text, row, column)
            self._reader.start_and_wait(lambda _: block_in(text, problem, row, column))

    def _place(self, block: Grid | Exception | None) -> None:
        text, row, column = self._paste
        if isinstance(block, Exception):
            raise block
        if block is None:
            self.editor.paste(text, None)
        elif self.isVisible():
            self.editor.apply("Paste", lambda problem: edits.with_block(problem, row, column, block))

    def clear_cells(self, places: list[tuple[int, int]]) -> None:
        def cleared(problem: Problem) -> Problem:
            columns = [list(each) for each in edits.typed_columns(problem)]
            for row, column in places:
                columns[column][row] = ""
            return edits.with_columns(problem, columns)

        self.editor.apply("Clear", cleared)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        rows = [index.row() for index in self.selectedIndexes()]
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        menu.addAction("&Paste", self.paste_anything)
        menu.addAction("&Remove Rows", lambda: self.editor.apply("Remove Rows", partial(edits.without_rows, rows=rows)))
        menu.popup(event.globalPos())
