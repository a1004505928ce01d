"""One classifier's 2×2 table, with its name, its totals and its other givens."""

from PySide6.QtWidgets import QMenu, QWidget

from engine.metrics.catalogue import CELLS, METRICS
from engine.metrics.cell_moves import TRANSPOSED
from engine.present.tables import count_text, matrix_table
from engine.problem import edits
from engine.problem.entries import SIDES
from engine.report.analysis import Report
from engine.sources.figures import Figures, shown_table
from gui.inputs.name_field import NameField
from gui.inputs.rate_fields import RateFields
from gui.inputs.tile_matrix import TileMatrix
from gui.state import disclosure
from gui.state.editor import Editor
from gui.state.view_state import View
from gui.views.copy_table import copy_table
from gui.views.entry_field import Field
from gui.views.pasting import paste_whole
from gui.widgets.buttons import button
from gui.widgets.card import Card
from gui.widgets.layouts import STRETCH, column, row
from gui.widgets.text import RIGHT, CountLabel, Text
from gui.widgets.theme import Ink, Theme

# The rows' totals, the columns' totals, and the grand total.
_TOTAL_PLACES = ((1, 3), (2, 3), (3, 1), (3, 2), (3, 3))
# In pixels: the margin that lines a column's total up with its digits.
_UNDER_A_CELL = 11


class ClassifierCard(Card):
    def __init__(self, theme: Theme, editor: Editor, view: View, side: int) -> None:
        super().__init__(theme)
        self._editor, self._side = editor, side
        which = SIDES[side]
        self._name = NameField(theme, editor, side)
        self._tag = Text(theme, ink="warning")
        self._fields = {
            cell.id: Field(theme, editor, f"{which}.{cell.id}", f"{which} classifier, {cell.aliases[0]}", large=True)
            for cell in CELLS
        }
        self._matrix = TileMatrix(theme, view, self._fields)
        self._givens = RateFields(theme, editor, side)

        self._described: object = None

        grid = self._matrix.grid
        self._totals = [CountLabel(theme, 0 if place == 3 else _UNDER_A_CELL) for _, place in _TOTAL_PLACES]
        for total, (line, place) in zip(self._totals, _TOTAL_PLACES, strict=True):
            grid.addWidget(total, line, place, RIGHT)
        grid.addWidget(Text(theme, "Total", "muted"), 0, 3, RIGHT)
        grid.addWidget(Text(theme, "Total", "muted"), 3, 0)
        grid.setColumnStretch(3, 2)

        menu = QMenu(self)
        menu.addAction("&Paste a Table", lambda: paste_whole(editor, side))
        menu.addAction("&Copy the Table", self._copy)
        menu.addAction("&Transpose", self._transpose)
        menu.addAction("C&lear", lambda: editor.apply("Clear", lambda problem: problem.changed_for(side, given={})))
        self._more = button(theme, "Table", menu, link=True)
        self._more.setAccessibleName(f"Commands for the {which} table")
        top = row(self._name, self._tag, self._givens.adder, self._more)
        top.setStretch(0, 1)
        self.body.setLayout(column(top, self._matrix, self._givens, STRETCH, spacing=2))

    @property
    def cells(self) -> list[Field]:
        """In reading order."""
        return [self._fields[id] for id in self._matrix.order.cells]

    @property
    def shape(self) -> object:
        return self._matrix.order, self._givens.ids

    @property
    def tab_order(self) -> list[QWidget]:
        return [self._name, *self.cells, *self._givens.tab_order, self._more]

    def show_report(self, report: Report) -> None:
        figures, tag = shown_table(report.figures[self._side])
        hidden = not disclosure.shows_results(report.problem)
        self._matrix.show_report(report, is_typing=self._editor.typing)
        self._name.show_report(report)
        tag = "" if hidden else tag
        self._tag.put(tag)
        # With a tag, the name would otherwise have no room.
        self._givens.adder.setText("+ given" if tag else "+ another given")
        for id, field in self._fields.items():
            field.show_report(report, "" if hidden else count_text(figures[id]))
        for label, id in zip(self._totals, self._matrix.order.total_ids, strict=True):
            label.put(*self._total(report, figures, id))
        self._givens.show_report(report)
        if self._matrix.order is not self._described:
            self._described = self._matrix.order
            # A name would stand in for the number.
            for label, id in zip(self._totals, self._matrix.order.total_ids, strict=True):
                label.setAccessibleDescription(f"{SIDES[self._side]} classifier, {METRICS[id].in_sentence}")

    def _total(self, report: Report, figures: Figures, id: str) -> tuple[str, Ink]:
        text = count_text(figures[id])
        fits = report.total_fits(self._side, id)
        if fits is False:
            return f"{text} ✗", "muted" if self._editor.typing else "wrong"
        if not disclosure.shows_total(report.problem, self._side, id):
            return "", "muted"
        return (f"{text} ✓", "right") if fits else (text, "muted")

    def _copy(self) -> None:
        report = self._editor.document.report
        figures = shown_table(report.figures[self._side])[0]
        copy_table(matrix_table(figures, self._matrix.order, report.names[self._side]))

    def _transpose(self) -> None:
        self._editor.apply("Transpose", lambda problem: edits.with_cells_moved(problem, self._side, TRANSPOSED))
