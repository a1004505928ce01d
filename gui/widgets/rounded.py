"""The rounded box of cards and buttons."""

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QColor, QPainter


def paint_box(painter: QPainter, box: QRect, radius: float, fill: QColor, outline: QColor | None = None) -> None:
    """The outline is one box under another, since a pen takes four times as long."""
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(outline or fill)
    painter.drawRoundedRect(box, radius, radius)
    if outline:
        painter.setBrush(fill)
        painter.drawRoundedRect(QRectF(box).adjusted(1, 1, -1, -1), radius - 1, radius - 1)
