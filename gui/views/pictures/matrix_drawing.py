"""A shaded confusion matrix laid out for a width."""

from functools import cache, partial
from itertools import product

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from engine.present.blocks import ShadedMatrix
from engine.present.picture_values import Readout, readout_in
from gui.views.pictures.drawing import CENTRE, Drawing, Lettering, Spot
from gui.widgets.text import RIGHT

_GAP = 6
_SMALLEST_TYPE = 7
_KEY = "Shaded by the share of each actual class"
# The luminance at which black and white stand out equally.
_MID_LUMINANCE = 0.179


def _blend(start: QColor, end: QColor, share: float) -> QColor:
    channels = ((start.red(), end.red()), (start.green(), end.green()), (start.blue(), end.blue()))
    red, green, blue = (round(low + (high - low) * share) for low, high in channels)
    return QColor(red, green, blue)


def _ink_on(shade: QColor) -> QColor:
    luminance = 0.2126 * shade.redF() ** 2.2 + 0.7152 * shade.greenF() ** 2.2 + 0.0722 * shade.blueF() ** 2.2
    return QColor(Qt.GlobalColor.black if luminance > _MID_LUMINANCE else Qt.GlobalColor.white)


class MatrixDrawing(Drawing):
    def __init__(self, matrix: ShadedMatrix, lettering: Lettering, room: QSizeF) -> None:
        self._matrix, self._lettering, self._room = matrix, lettering, room
        self._size, line = len(matrix.classes), lettering.line
        shrink = min(1.0, 0.75 * min(room.width(), room.height()) / self._size / line)
        self._names = lettering.scaled(max(shrink, _SMALLEST_TYPE / lettering.font.pixelSize()))
        widest = max(map(self._names.width, matrix.classes))
        self._name_width = min(widest, 0.28 * room.width())
        left = line + 2 * _GAP + self._name_width
        width, height = room.width() - left - _GAP, room.height() - 2 * (line + _GAP) - _GAP
        # Names stand on end where lying down would cut them shorter than they are beside the rows.
        self._are_upright = self._name_width > min(width, height - line) / self._size - 2
        self._name_height = self._name_width if self._are_upright else line
        side = max(min(width, height - self._name_height), min(width, self._size * self._names.line), 1)
        self._cell = side / self._size
        self.area = QRectF(left + (width - side) / 2, line + _GAP + self._name_height + _GAP / 2, side, side)
        self.height = self.area.bottom() + _GAP + line

    @property
    def backdrop(self) -> object:
        return self._matrix, self._room

    def _box(self, row: int, column: int) -> QRectF:
        return QRectF(
            self.area.left() + column * self._cell, self.area.top() + row * self._cell, self._cell, self._cell
        )

    def paint_backdrop(self, painter: QPainter) -> None:
        matrix, theme = self._matrix, self._lettering.theme
        self._paint_headings(painter)
        counts = self._count_lettering()
        seam = min(1.0, self._cell / 30)
        shade_for = cache(partial(_blend, theme["stripe"], theme[matrix.colour]))
        for row, column in product(range(self._size), repeat=2):
            shade = shade_for(matrix.shares[row][column] or 0)
            painter.fillRect(self._box(row, column).adjusted(seam, seam, -seam, -seam), shade)
            if counts:
                self._paint_figures(painter, (row, column), counts, _ink_on(shade))
        painter.setPen(QPen(theme["border"], 1))
        painter.drawRect(self.area)

    def paint_marks(self, painter: QPainter) -> None:
        """Nothing here can be dragged."""

    def _count_lettering(self) -> Lettering | None:
        """As large as fits every cell, unless that is too small to read."""
        longest = max((text for row in self._matrix.counts for text in row), key=len)
        bold = self._lettering.scaled(1, bold=True)
        scale = min(1.5, 0.8 * self._cell / bold.width(longest), max(0.28 * self._cell / bold.line, 1))
        fitted = bold.scaled(min(scale, 0.8 * self._cell / bold.line), bold=True)
        return fitted if fitted.font.pixelSize() >= _SMALLEST_TYPE else None

    def _paint_figures(self, painter: QPainter, spot: Spot, counts: Lettering, ink: QColor) -> None:
        (row, column), small = spot, self._lettering
        box, count = self._box(row, column).adjusted(-9, 0, 9, 0), self._matrix.counts[row][column]
        share = self._matrix.share_text(row, column)
        if share and self._cell > max(counts.line + 1.6 * small.line, small.width(share) + _GAP):
            small.write(painter, box.translated(0, counts.line / 2), share, ink)
            box.translate(0, -small.line / 2)
        counts.write(painter, box, count, ink)

    def _paint_headings(self, painter: QPainter) -> None:
        area, lettering, theme = self.area, self._lettering, self._lettering.theme
        line, ink, names_left = lettering.line, theme["text"], area.left() - _GAP - self._name_width
        for place, name in enumerate(self._matrix.classes):
            box = self._box(place, place)
            self._names.write(painter, QRectF(names_left, box.top(), self._name_width, self._cell), name, ink, RIGHT)
            above = QRectF(box.left(), line + _GAP, self._cell, self._name_height)
            if self._are_upright:
                start = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
                self._names.write_upward(painter, above, name, ink, start)
            else:
                self._names.write(painter, above, name, ink)
        rows, columns = self._matrix.axes
        bold = lettering.scaled(1, bold=True)
        bold.write(painter, QRectF(area.left(), 2, area.width(), line), columns, ink)
        bold.write_upward(painter, QRectF(names_left - _GAP - line, area.top(), line, area.height()), rows, ink)
        key = QRectF(0, self.height - line, self._room.width(), line)
        if lettering.width(_KEY) < area.width():
            key = QRectF(area.left(), key.top(), area.width(), line)
        lettering.write(painter, key, _KEY, theme["muted"], CENTRE)

    @property
    def run_lengths(self) -> list[int]:
        return [self._size] * self._size

    def read(self, spot: Spot) -> tuple[QRectF, Readout]:
        return self._box(*spot), readout_in(self._matrix, *spot)

    def spot_near(self, point: QPointF) -> Spot | None:
        offset = (point - self.area.topLeft()) / self._cell
        is_inside = 0 <= offset.x() < self._size and 0 <= offset.y() < self._size
        return (int(offset.y()), int(offset.x())) if is_inside else None
