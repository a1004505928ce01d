"""Tables and grids as lines of a PDF."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QFont, QFontMetricsF, QPainter, QPen

from engine.export.plain_text import one_line
from engine.present.blocks import RuledTable, Table
from gui.views.typeset import TypesetLine
from gui.widgets.theme import Theme

_PADDING = 7
_MOST_ROWS_TOGETHER = 16
_GRID_CELL, _GRID_HEADER, _GRID_ROW = 130, 24, 38
Cells = list[tuple[str, float]]


def gap(height: float) -> TypesetLine:
    return TypesetLine(height, lambda *_: None)


def _scaled(line: TypesetLine, scale: float) -> TypesetLine:
    def paint(painter: QPainter, top: float) -> None:
        painter.save()
        painter.scale(scale, scale)
        line.paint(painter, top / scale)
        painter.restore()

    return TypesetLine(line.height * scale, paint)


class TableSetter:
    def __init__(self, theme: Theme, width: float, plain: QFont, bold: QFont) -> None:
        self._theme, self._width, self._plain, self._bold = theme, width, plain, bold

    def _measured(self, table: Table) -> tuple[list[list[str]], list[float]]:
        rows = [list(map(one_line, row)) for row in (table.header, *table.rows)]
        plain, bold = QFontMetricsF(self._plain), QFontMetricsF(self._bold)
        texts = [
            max(bold.horizontalAdvance(head), *map(plain.horizontalAdvance, rest), 0)
            for head, *rest in zip(*rows, strict=True)
        ]
        return rows, [min(text + 2 * _PADDING + 1, self._width / 2.2) for text in texts]

    def runs(self, table: Table) -> Iterator[list[TypesetLine]]:
        """Runs of rows, each under its own header. A table that is too wide goes on below, with its labels repeated."""
        rows, widths = self._measured(table)
        scale = min(self._width / sum(widths), 1) if sum(widths) < 1.6 * self._width or len(widths) < 8 else 1
        parts = [[0]]
        for column in range(1, len(widths)):
            if sum(widths[each] for each in parts[-1]) + widths[column] > self._width / scale + 1:
                parts.append([0])
            parts[-1].append(column)
        for columns in parts:
            header, *lines = (
                _scaled(
                    TypesetLine(
                        19, partial(self._paint_row, [(row[column], widths[column]) for column in columns], place)
                    ),
                    scale,
                )
                for place, row in enumerate(rows)
            )
            runs = -(-len(lines) // _MOST_ROWS_TOGETHER) or 1
            for run in range(runs):
                yield [header, *lines[len(lines) * run // runs : len(lines) * (run + 1) // runs], gap(10)]

    def grid(self, grid: RuledTable) -> list[TypesetLine]:
        rows, (labels, *others) = self._measured(grid)
        widths = [labels, *(max(width, _GRID_CELL) for width in others)]
        scale, lines = min(self._width / sum(widths), 1), []
        for place, row in enumerate(rows):
            height = _GRID_ROW if place else _GRID_HEADER
            paint = partial(self._paint_grid_row, list(zip(row, widths, strict=True)), place, height)
            lines.append(_scaled(TypesetLine(height, paint), scale))
        return [gap(4), *lines, gap(10)]

    def _paint_row(self, cells: Cells, place: int, painter: QPainter, top: float) -> None:
        whole = sum(width for _, width in cells)
        if place and not place % 2:
            painter.fillRect(QRectF(0, top, whole, 19), self._theme["window"])
        if not place:
            painter.fillRect(QRectF(0, top + 18, whole, 0.7), self._theme["neutral"])
        painter.setFont(self._plain if place else self._bold)
        left = 0.0
        for column, (text, width) in enumerate(cells):
            alignment = Qt.AlignmentFlag.AlignRight if column else Qt.AlignmentFlag.AlignLeft
            self._paint_text(painter, QRectF(left, top, width, 19), text, alignment)
            left += width

    def _paint_grid_row(self, cells: Cells, place: int, height: float, painter: QPainter, top: float) -> None:
        painter.setFont(self._plain if place else self._bold)
        left = 0.0
        for text, width in cells:
            box = QRectF(left, top, width, height)
            painter.setPen(QPen(self._theme["muted"], 0.7))
            painter.drawRect(box)
            painter.setPen(self._theme["text"])
            self._paint_text(painter, box, text, Qt.AlignmentFlag.AlignLeft)
            left += width

    def _paint_text(self, painter: QPainter, cell: QRectF, text: str, alignment: Qt.AlignmentFlag) -> None:
        box = cell.adjusted(_PADDING, 0, -_PADDING, 0)
        fitted = QFontMetricsF(painter.font()).elidedText(text, Qt.TextElideMode.ElideRight, box.width() + 2)
        painter.drawText(box, alignment | Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextDontClip, fitted)
