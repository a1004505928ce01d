"""The rounded panel that everything sits on."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPalette
from PySide6.QtWidgets import QFrame, QLayout, QScrollArea, QVBoxLayout, QWidget

from gui.widgets.rounded import paint_box
from gui.widgets.theme import Ink, Theme, recolour

CARD_ROLE = QPalette.ColorRole.Button
_PADDING, _RADIUS = (10, 6), 7.5
# How much wider than its contents a card is.
CARD_MARGINS = 2 * _PADDING[0]


class Card(QWidget):
    """A rounded panel. Its body is opaque, so a change inside never repaints the outline."""

    def __init__(self, theme: Theme, layout: QLayout | None = None, padding: tuple[int, int] = _PADDING) -> None:
        super().__init__()
        self.theme = theme
        self._fill: Ink = "card"
        self._stripe: Ink | None = None
        self.body = QWidget()
        self.body.setBackgroundRole(CARD_ROLE)
        self.body.setAutoFillBackground(True)
        frame = QVBoxLayout(self)
        frame.setContentsMargins(padding[0], padding[1], padding[0], padding[1])
        frame.addWidget(self.body)
        if layout is not None:
            self.body.setLayout(layout)

    def paint_as(self, fill: Ink, stripe: Ink | None = None) -> None:
        if (fill, stripe) != (self._fill, self._stripe):
            self._fill, self._stripe = fill, stripe
            recolour(self.body, self.theme, fill, CARD_ROLE)
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            outline = self.theme["border"] if self._fill == "card" else None
            paint_box(painter, self.rect(), _RADIUS, self.theme[self._fill], outline)
            if self._stripe:
                painter.setClipRect(0, 0, 4, self.height())
                paint_box(painter, self.rect(), _RADIUS, self.theme[self._stripe])


def scrolling(content: QWidget) -> QScrollArea:
    area = QScrollArea()
    area.setFrameShape(QFrame.Shape.NoFrame)
    area.setWidgetResizable(True)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setBackgroundRole(CARD_ROLE)
    area.setWidget(content)
    return area
