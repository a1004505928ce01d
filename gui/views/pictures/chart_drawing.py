"""A chart laid out for a width: where its plot and legend go, and which value lies at a point."""

from collections.abc import Iterable
from functools import cached_property
from itertools import pairwise
from math import inf

from PySide6.QtCore import QMarginsF, QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPolygonF

from engine.present.blocks import Chart, Series
from engine.present.picture_values import Readout, places_on, readout_on
from gui.views.pictures.axes import Axes
from gui.views.pictures.drawing import Drawing, Lettering, Spot
from gui.views.pictures.legend import Legend, size_of
from gui.views.pictures.strokes import paint_series

# Where a legend may stand in a square plot, best first, as shares of the spare room across and down.
_LEGEND_PLACES = ((1, 1), (0, 1), (1, 0), (1, 0.5), (0, 0))
_INSET = 9
# In lines of text.
_SMALLEST_PLOT, _NAMED_ROW, _MOST_LEGEND_LINES_INSIDE = 9, 1.9, 6
_LOWEST_STRIP = 6


class ChartDrawing(Drawing):
    def __init__(self, chart: Chart, lettering: Lettering, room: QSizeF) -> None:
        """It keeps to the room's width, and to its height as far as it stays readable."""
        self._chart, self._lettering, self._room = chart, lettering, room
        self._axes = axes = Axes(chart, lettering, room.width())
        self._legend = Legend(chart.series, lettering)
        width = max(room.width() - axes.left - axes.right, 1)
        height = room.height() - axes.top - axes.bottom
        self._boxes = self._legend.in_a_column()
        self._is_legend_inside = chart.is_square and self._fits_inside(min(width, height))
        if not self._is_legend_inside:
            self._boxes = self._legend.in_rows(room.width())
        below = 0 if self._is_legend_inside else size_of(self._boxes).height() + _INSET
        size = self._plot_size(width, height - below)
        # On half pixels, thin lines are sharp.
        self.area = QRectF(QPointF(axes.left + (width - size.width()) // 2 + 0.5, axes.top + 0.5), size)
        self.height = axes.top + size.height() + axes.bottom + below

    def _fits_inside(self, side: float) -> bool:
        size = size_of(self._boxes)
        return len(self._boxes) <= _MOST_LEGEND_LINES_INSIDE and size.width() < 0.8 * side and size.height() < side / 3

    def _plot_size(self, width: float, height: float) -> QSizeF:
        line, rows = self._lettering.line, len(self._chart.y_names)
        height = max(height, (_SMALLEST_PLOT if self._chart.is_square else _LOWEST_STRIP) * line)
        if self._chart.is_square:
            return QSizeF(int(min(width, height)), int(min(width, height)))
        if not rows:
            return QSizeF(int(width), int(min(height, max(0.58 * width, _SMALLEST_PLOT * line))))
        has_regions = any(series.style == "region" for series in self._chart.series)
        wanted = 0.3 * width * rows if has_regions else max(_NAMED_ROW * line * rows, 0.4 * width)
        return QSizeF(int(width), int(max(min(wanted, height), line * rows)))

    def _mapped(self, series: Series, places: Iterable[tuple[float, float]]) -> list[QPointF]:
        chart, area = self._chart, self.area
        (left, right), (low, high) = chart.x_range, chart.y_range
        if series.on_right and chart.right_axis:
            low, high = 0, chart.right_axis.top
        across, upward = area.width() / (right - left), area.height() / (high - low)
        x_start, y_start = area.left(), area.bottom()
        return [QPointF(x_start + (x - left) * across, y_start - (y - low) * upward) for x, y in places]

    def _outline(self, series: Series) -> list[QPointF]:
        return self._mapped(series, zip(series.x, series.y, strict=True))

    @cached_property
    def _can_be_dragged(self) -> bool:
        return any(series.track for series in self._chart.series)

    @property
    def backdrop(self) -> object:
        if not self._can_be_dragged:
            return self._chart, self._room
        still = [(each.name, each.colour) if each.style == "points" else each for each in self._chart.series]
        return self._chart._replace(series=()), still, self._room

    def paint_backdrop(self, painter: QPainter) -> None:
        self._axes.paint(painter, self.area)
        lines = [(each, self._outline(each)) for each in self._chart.series if each.style != "points"]
        painter.save()
        painter.setClipRect(self.area + QMarginsF(2, 2, 2, 2))
        for series, points in sorted(lines, key=lambda line: line[0].colour != "neutral"):
            paint_series(painter, series, points, self._lettering)
        painter.restore()
        size = size_of(self._boxes)
        if self._is_legend_inside:
            box = self._clearest_box(size, lines)
            veil = QColor(self._lettering.theme["card"])
            veil.setAlphaF(0.85)
            painter.fillRect(box + QMarginsF(4, 3, 4, 3), veil)
            corner = box.topLeft()
        else:
            left = min(self.area.center().x() - size.width() / 2, self._room.width() - size.width())
            corner = QPointF(max(left, 0), self.height - size.height() - 2)
        self._legend.paint(painter, self._boxes, corner)

    def _clearest_box(self, size: QSizeF, lines: list[tuple[Series, list[QPointF]]]) -> QRectF:
        """The place for the legend that hides the least."""
        inner = self.area - QMarginsF(_INSET, _INSET, _INSET, _INSET)
        spare = inner.size() - size
        paths = []
        for series, points in lines:
            path = QPainterPath()
            # There and back, so that it encloses nothing.
            path.addPolygon(QPolygonF([*points, *points[::-1]]))
            paths.append((path, 0 if series.colour == "neutral" else 2 if series.style == "line" else 1))
        fixed = [] if self._can_be_dragged else [each for each in self._chart.series if each.style == "points"]
        marks = [point for series in fixed for point in self._outline(series)]

        def hidden(box: QRectF) -> int:
            return sum(weight for path, weight in paths if path.intersects(box)) + 5 * sum(map(box.contains, marks))

        corners = (inner.topLeft() + QPointF(x * spare.width(), y * spare.height()) for x, y in _LEGEND_PLACES)
        return min((QRectF(corner, size) for corner in corners), key=hidden)

    def paint_marks(self, painter: QPainter) -> None:
        for series in self._chart.series:
            if series.style == "points":
                paint_series(painter, series, self._outline(series), self._lettering)

    @property
    def run_lengths(self) -> list[int]:
        return [len(places_on(series)) for series in self._chart.series]

    def read(self, spot: Spot) -> tuple[QRectF, Readout]:
        series = self._chart.series[spot[0]]
        place, readout = readout_on(self._chart, series, spot[1])
        (centre,), reach = self._mapped(series, [place]), QPointF(0.5, 0.5) * self._lettering.line
        return QRectF(centre - reach, centre + reach), readout

    def spot_near(self, point: QPointF) -> Spot | None:
        distances = [self._distance(series, point) for series in self._chart.series]
        if min(distances, default=inf) > 0.7 * self._lettering.line:
            return None
        return self.spot_on(distances.index(min(distances)), point)

    def spot_on(self, run: int, point: QPointF) -> Spot:
        series, x, y = self._chart.series[run], point.x(), point.y()
        squares = [(each.x() - x) ** 2 + (each.y() - y) ** 2 for each in self._mapped(series, places_on(series))]
        return run, squares.index(min(squares))

    def run_to_drag(self, point: QPointF) -> int | None:
        """A mark stands for the curve of its colour."""
        if spot := self.spot_near(point):
            near = self._chart.series[spot[0]]
            for run, series in enumerate(self._chart.series):
                is_meant = series is near or (near.style == "points" and series.colour == near.colour)
                if is_meant and series.track and series.track.entry:
                    return run
        return None

    def _distance(self, series: Series, point: QPointF) -> float:
        outline, line = self._outline(series), self._lettering.line
        if series.style == "region":
            return 0 if QPolygonF(outline).containsPoint(point, Qt.FillRule.OddEvenFill) else inf
        offsets = [complex(each.x() - point.x(), each.y() - point.y()) for each in outline]
        if series.style in ("points", "bars"):
            # A marked point wins over the lines that pass through it.
            return min(map(abs, offsets), default=inf) - (0.5 * line if series.style == "points" else 0)
        nearest = min((_from_origin(*ends) for ends in pairwise(offsets)), default=inf)
        # And a classifier's line wins over a guide that runs along it.
        return nearest + (2 if series.colour == "neutral" else 0)


def _from_origin(start: complex, end: complex) -> float:
    """The distance to the nearest point of a segment."""
    along = (-start / (end - start)).real if end != start else 0
    return abs(start + min(max(along, 0), 1) * (end - start))
