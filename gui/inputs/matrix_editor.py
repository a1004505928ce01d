"""One classifier's 2×2 table, with its name, its totals and its other givens."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QMenu, QSizePolicy, QWidget

from engine import edits
from engine.catalogue import CELLS, METRICS
from engine.export.content import count_text, matrix_table, shown_table
from engine.figures import Figures
from engine.layouts import LAYOUTS
from engine.metric import CELL_IDS, Metric
from engine.problem import SIDES, Problem
from engine.report import Report
from gui.clipboard import copy_table, pasted_text
from gui.desk import Desk
from gui.inputs.givens import Givens
from gui.inputs.name_field import NameField
from gui.theme import Ink, Theme
from gui.widgets.field import Field
from gui.widgets.parts import RIGHT, STRETCH, Card, Text, button, column, grid_layout, row


class Tile(QWidget):
    """A cell. A solid outline marks a numerator, a dashed one a denominator, and a corner a trap."""

    def __init__(self, theme: Theme, cell: Metric, content: QWidget) -> None:
        super().__init__()
        self._theme = theme
        self._fill: Ink = "right_tint" if cell.better == "higher" else "wrong_tint"
        self.marks = (False, False, False)
        layout = row(Text(theme, cell.name, "muted", font=theme.bold), content)
        layout.setContentsMargins(8, 4, 6, 4)
        layout.setStretch(1, 1)
        self.setLayout(layout)
        self.setToolTip(f"{cell.aliases[0].capitalize()}. {cell.meaning}")

    def mark(self, above: bool, below: bool, trapped: bool) -> None:
        if (above, below, trapped) != self.marks:
            self.marks = (above, below, trapped)
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        above, below, trapped = self.marks
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            style = Qt.PenStyle.SolidLine if above else Qt.PenStyle.DashLine if below else Qt.PenStyle.NoPen
            painter.setPen(QPen(self._theme["first"], 2, style))
            painter.setBrush(self._theme["selected" if above else self._fill])
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(1, 1, -1, -1), 6, 6)
            if trapped:
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(self._theme["warning"])
                painter.drawEllipse(QRectF(4, 4, 6, 6))


def mark_tiles(tiles: dict[str, Tile], report: Report, lit: str) -> None:
    metric = report.quantities.get(lit)
    above, below = metric.roles if isinstance(metric, Metric) else ((), ())
    trapped = () if report.problem.check_work else report.trapped_cells
    for index, id in enumerate(CELL_IDS):
        tiles[id].mark(index in above, index in below, id in trapped)


class MatrixEditor(Card):
    def __init__(self, desk: Desk, owner: int) -> None:
        super().__init__(desk.theme)
        self._desk, self._owner = desk, owner
        theme = desk.theme
        self._name = NameField(desk, owner)
        self._tag = Text(theme, ink="warning")
        self._fields = {
            cell.id: Field(
                desk, f"{SIDES[owner]}.{cell.id}", f"{SIDES[owner]} classifier, {cell.aliases[0]}", large=True
            )
            for cell in CELLS
        }
        for field in self._fields.values():
            field.paste_block = self._paste_block
        self._tiles = {cell.id: Tile(theme, cell, self._fields[cell.id]) for cell in CELLS}
        self._layout = LAYOUTS[desk.problem.layout]
        self._headings = [Text(theme, ink="muted") for _ in range(4)]
        self._totals = [Text(theme, ink="muted") for _ in range(5)]
        self._total_ids: list[str] = []
        self._givens = Givens(desk, owner)

        self._grid = grid = grid_layout(4, 2)
        for place in (0, 1):
            grid.addWidget(self._headings[place], 1 + place, 0)
            grid.addWidget(self._headings[2 + place], 0, 1 + place, Qt.AlignmentFlag.AlignCenter)
            grid.addWidget(self._totals[place], 1 + place, 3)
            grid.addWidget(self._totals[2 + place], 3, 1 + place)
            grid.setColumnStretch(1 + place, 5)
        grid.addWidget(self._totals[4], 3, 3)
        grid.addWidget(Text(theme, "Total", "muted"), 0, 3, RIGHT)
        grid.addWidget(Text(theme, "Total", "muted"), 3, 0)
        grid.setColumnStretch(3, 3)
        for place, total in enumerate(self._totals):
            total.setAlignment(RIGHT)
            total.setIndent(11 if place in (2, 3) else 0)
            total.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        grid.setColumnMinimumWidth(3, theme.em(4))

        menu = QMenu(self)
        menu.addAction("&Paste a 2×2 Block", lambda: self._paste(pasted_text()))
        menu.addAction("&Copy the Table", self._copy)
        menu.addAction("&Transpose", self._transpose)
        menu.addAction("C&lear", lambda: desk.apply("Clear", lambda problem: problem.with_classifier(owner, given={})))
        self._more = button(theme, "Table ▾", menu, link=True)
        self._more.setAccessibleName(f"Commands for the {SIDES[owner]} table")
        top = row(self._name, self._tag, self._more)
        top.setStretch(0, 1)
        self.body.setLayout(column(top, grid, self._givens, STRETCH, spacing=2))

    @property
    def cells(self) -> list[Field]:
        """In reading order."""
        return [self._fields[id] for id in self._layout.cells]

    @property
    def shape(self) -> object:
        return self._layout, self._givens.ids

    @property
    def tab_order(self) -> list[QWidget]:
        return [self._name, *self.cells, *self._givens.tab_order, self._more]

    def _arrange(self) -> None:
        layout = self._layout
        for place, id in enumerate(layout.cells):
            self._grid.removeWidget(self._tiles[id])
            self._grid.addWidget(self._tiles[id], 1 + place // 2, 1 + place % 2)
        headings = [*layout.headings(rows=True), *layout.headings(rows=False)]
        for label, (axis, positive) in zip(self._headings, headings, strict=True):
            label.put(f"{axis} {'+' if positive else '−'}")
        self._total_ids = [*layout.total_ids(rows=True), *layout.total_ids(rows=False), "total"]

    def show_report(self, report: Report) -> None:
        problem = report.problem
        if problem.layout != self._layout.id or not self._total_ids:
            self._layout = LAYOUTS[problem.layout]
            self._arrange()
        figures, tag = shown_table(report.figures[self._owner])
        hidden = problem.check_work
        self._name.show_report(report)
        self._tag.put("" if hidden else tag)
        for id, field in self._fields.items():
            field.show_report(report, "" if hidden else count_text(figures[id]))
        for label, id in zip(self._totals, self._total_ids, strict=True):
            label.put(*self._total(report, figures, id))
        mark_tiles(self._tiles, report, self._desk.lit)
        self._givens.show_report(report)

    def _total(self, report: Report, figures: Figures, id: str) -> tuple[str, Ink]:
        text = count_text(figures[id])
        fits = report.total_fits(self._owner, id)
        if fits is False:
            return f"{text} ✗", "muted" if self._desk.typing else "wrong"
        given = report.problem.classifiers[self._owner].given
        if report.problem.check_work and not all(given.get(CELL_IDS[cell]) for cell in METRICS[id].cells):
            return "", "muted"
        return (f"{text} ✓", "right") if fits else (text, "muted")

    def _paste_block(self, text: str) -> bool:
        from engine.paste import looks_like_a_block

        is_block = looks_like_a_block(text)
        if is_block:
            self._paste(text)
        return is_block

    def _paste(self, text: str) -> None:
        from engine.paste import read_block

        def pasted(problem: Problem) -> Problem:
            counts = [count for line in read_block(text, 2).counts for count in line]
            self._desk.said.emit(f"Pasted as {self._layout.id.upper()}. If the source differs, undo and change Layout.")
            return edits.with_cells(problem, self._owner, dict(zip(self._layout.cells, counts, strict=True)))

        self._desk.apply("Paste", pasted)

    def _copy(self) -> None:
        report = self._desk.document.report
        copy_table(matrix_table(shown_table(report.figures[self._owner])[0], self._layout, report.names[self._owner]))

    def _transpose(self) -> None:
        self._desk.apply("Transpose", lambda problem: edits.with_cells_moved(problem, self._owner, edits.TRANSPOSED))
