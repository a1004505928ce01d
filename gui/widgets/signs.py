"""Signs that are drawn on a button. Few fonts have them, and an icon slows the launch."""

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QPushButton, QWidget

from gui.widgets.theme import Theme


class _Sign(QWidget):
    def __init__(self, theme: Theme, control: QPushButton, width: float) -> None:
        """`width` is in lines of text."""
        super().__init__(control)
        self._theme = theme
        self.setFixedSize(theme.em(width), control.sizeHint().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.translate(self.width() // 2, self.height() // 2)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(self._theme["first"])
            self._draw_around_the_middle(painter)

    def _draw_around_the_middle(self, painter: QPainter) -> None:
        raise NotImplementedError


class CornersSign(_Sign):
    """For filling the window."""

    def __init__(self, theme: Theme, control: QPushButton) -> None:
        super().__init__(theme, control, 1.3)

    def _draw_around_the_middle(self, painter: QPainter) -> None:
        half, arm, stroke = self._theme.em(0.38), self._theme.em(0.28), self._theme.em(0.11)
        for _ in range(4):
            painter.drawRect(-half, -half, arm, stroke)
            painter.drawRect(-half, -half, stroke, arm)
            painter.rotate(90)


class SwapSign(_Sign):
    """Two opposed arrows."""

    def __init__(self, theme: Theme, control: QPushButton) -> None:
        super().__init__(theme, control, 1.2)
        control.setFixedWidth(self.width())

    def _draw_around_the_middle(self, painter: QPainter) -> None:
        half, off, stroke = self._theme.em(0.36), self._theme.em(0.19), self._theme.em(0.07)
        middle, tail = stroke / 2 - off, half - 1.4 * off
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for _ in range(2):
            painter.drawRect(-half, -off, 2 * half - off, stroke)
            painter.drawPolygon([QPointF(tail, middle - off), QPointF(half, middle), QPointF(tail, middle + off)])
            painter.rotate(180)
