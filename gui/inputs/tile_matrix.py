"""Four cells under their headings, in the layout that the user has chosen."""

from collections.abc import Mapping

from PySide6.QtCore import QMargins, QRect, QRectF, Qt
from PySide6.QtGui import QFontMetrics, QPainter, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from engine.metrics.catalogue import CELLS
from engine.metrics.layouts import LAYOUTS
from engine.metrics.metric import CELL_IDS, Metric
from engine.present.tables import count_text
from engine.problem.entries import SIDES
from engine.report.analysis import Report
from gui.state import disclosure
from gui.state.view_state import View
from gui.widgets.layouts import grid_layout, row
from gui.widgets.text import RIGHT, Text
from gui.widgets.theme import Ink, Theme

_TRAP_DOT = QRect(2, 2, 6, 6)
_MARGINS = QMargins(8, 4, 6, 4)


class Tile(QWidget):
    """A cell. A solid outline marks a numerator, a dashed one a denominator, and a dot a trap."""

    def __init__(self, theme: Theme, cell: Metric, content: QWidget) -> None:
        super().__init__()
        self._theme = theme
        self._fill: Ink = "right_tint" if cell.better == "higher" else "wrong_tint"
        self.marks = (False, False, False)
        layout = row(Text(theme, cell.name, "muted", font=theme.bold), content, spacing=4)
        layout.setContentsMargins(_MARGINS)
        layout.setStretch(1, 1)
        self.setLayout(layout)
        self.setToolTip(f"{cell.aliases[0].capitalize()}. {cell.meaning}")

    def mark(self, above: bool, below: bool, trapped: bool) -> None:
        if (above, below, trapped) != self.marks:
            self.update(_TRAP_DOT if (above, below) == self.marks[:2] else self.rect())
            self.marks = (above, below, trapped)

    def paintEvent(self, event: QPaintEvent) -> None:
        above, below, trapped = self.marks
        fill = self._theme["selected" if above else self._fill]
        with QPainter(self) as painter:
            if self.rect().marginsRemoved(_MARGINS).contains(event.rect()):
                # Only the content has changed, and it lies clear of the outline, which is slow to draw.
                painter.fillRect(event.rect(), fill)
                return
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            style = Qt.PenStyle.SolidLine if above else Qt.PenStyle.DashLine if below else Qt.PenStyle.NoPen
            painter.setPen(QPen(self._theme["first"], 2, style))
            painter.setBrush(fill)
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(1, 1, -1, -1), 6, 6)
            if trapped:
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(self._theme["warning"])
                painter.drawEllipse(_TRAP_DOT)


class TileMatrix(QWidget):
    """`grid` has the headings in row 0 and column 0, and leaves row 3 and column 3 free for totals."""

    def __init__(self, theme: Theme, view: View, contents: Mapping[str, QWidget]) -> None:
        super().__init__()
        self._view = view
        self._trapped: set[str] = set()
        self.order = next(iter(LAYOUTS.values()))
        self._tiles = {cell.id: Tile(theme, cell, contents[cell.id]) for cell in CELLS}
        self._headings = [Text(theme, ink="muted") for _ in range(4)]
        self.grid = grid_layout(4, 2)
        for place in (0, 1):
            self.grid.addWidget(self._headings[place], 1 + place, 0)
            self.grid.addWidget(self._headings[2 + place], 0, 1 + place, Qt.AlignmentFlag.AlignCenter)
            self.grid.setColumnStretch(1 + place, 5)
        self.setLayout(self.grid)
        self._arrange()

    def _arrange(self) -> None:
        for place, id in enumerate(self.order.cells):
            self.grid.removeWidget(self._tiles[id])
            self.grid.addWidget(self._tiles[id], 1 + place // 2, 1 + place % 2)
        for label, text in zip(
            self._headings, [*self.order.labels(rows=True), *self.order.labels(rows=False)], strict=True
        ):
            label.put(text)

    def show_report(self, report: Report, *, is_typing: bool = False) -> None:
        if LAYOUTS[report.problem.display.layout] is not self.order:
            self.order = LAYOUTS[report.problem.display.layout]
            self._arrange()
        metric = report.quantities.get(disclosure.lit(report, self._view.lit))
        above, below = metric.roles if isinstance(metric, Metric) else ((), ())
        # Half-typed numbers would make the dots blink.
        if not is_typing:
            self._trapped = disclosure.trapped_cells(report)
        for index, id in enumerate(CELL_IDS):
            self._tiles[id].mark(index in above, index in below, id in self._trapped)


class _Count(Text):
    """Set smaller, or else elided, where it is too long: with its first digits cut off it would read as another."""

    _SCALES = (1, 0.85, 0.72, 0.62)

    def __init__(self, theme: Theme) -> None:
        super().__init__(theme, font=theme.bold)
        self._whole = ""

    def show_count(self, text: str) -> None:
        if text != self._whole:
            self._whole = text
            self._fit()

    def _fit(self) -> None:
        for scale in self._SCALES:
            font = self._theme.bold if scale == 1 else self._theme.sized(scale, bold=True)
            shown = QFontMetrics(font).elidedText(self._whole, Qt.TextElideMode.ElideRight, self.width())
            if shown == self._whole:
                break
        self.setFont(font)
        self.put(shown)
        self.setToolTip("" if shown == self._whole else self._whole)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()


class ResultMatrix(TileMatrix):
    """A matrix that follows from scores or a model, and so cannot be typed in."""

    def __init__(self, theme: Theme, view: View, side: int) -> None:
        self._counts = {id: _Count(theme) for id in CELL_IDS}
        for cell, count in zip(CELLS, self._counts.values(), strict=True):
            count.setAccessibleDescription(f"{SIDES[side]} classifier, {cell.aliases[0]}")
            count.setAlignment(RIGHT)
            count.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        super().__init__(theme, view, self._counts)
        self._side = side

    def show_report(self, report: Report, *, is_typing: bool = False) -> None:
        super().show_report(report, is_typing=is_typing)
        hidden = not disclosure.shows_matrices(report.problem)
        for id, count in self._counts.items():
            count.show_count("?" if hidden else count_text(report.figures[self._side][id]) or "–")
