"""Labels, buttons, cards and layouts in the window's style."""

from collections.abc import Callable
from typing import TypeVar

from PySide6.QtCore import QCoreApplication, QEvent, QRectF, QSize, Qt
from PySide6.QtGui import QFont, QFontMetrics, QPainter, QPaintEvent, QPalette, QResizeEvent
from PySide6.QtWidgets import (
    QBoxLayout,
    QFrame,
    QGridLayout,
    QHBoxLayout,
    QLabel,
    QLayout,
    QMenu,
    QPushButton,
    QScrollArea,
    QSizePolicy,
    QTabBar,
    QVBoxLayout,
    QWidget,
)

from gui.theme import Ink, Theme

RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
TOP = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop
STRETCH = None
CARD_ROLE = QPalette.ColorRole.Button
_WRAP = Qt.TextFlag.TextWordWrap
_LAYOUT_DEPTH = 6
_SHORT_TALLY = 7
Box = TypeVar("Box", bound=QBoxLayout)

_BUTTON = """
QPushButton { background: $card; color: $text; border: 1px solid $border; border-radius: 6px; padding: 4px 10px }
QPushButton:hover, QPushButton:focus { border-color: $first; outline: none }
QPushButton:checked, QPushButton:pressed { background: $selected; border-color: $first }
QPushButton:disabled { color: $neutral }
QPushButton::menu-indicator { width: 0 }"""
_LINK = """
QPushButton { color: $first; border: 1px solid transparent; border-radius: 4px; padding: 1px 3px; text-align: left }
QPushButton:hover { background: $selected }
QPushButton:focus { border-color: $first; outline: none }
QPushButton:disabled { color: $neutral }
QPushButton::menu-indicator { width: 0 }"""
_TABS = """
QTabBar::tab { color: $muted; border-bottom: 2px solid transparent; padding: 5px 8px; margin-right: 2px }
QTabBar::tab:hover { color: $text }
QTabBar::tab:selected { color: $text; border-color: $first }"""


def tooltip(text: str) -> str:
    """Qt guesses whether a tooltip is HTML; this settles it."""
    from html import escape

    return f"<qt>{escape(text)}</qt>" if text else ""


def without_mnemonic(text: str) -> str:
    return text.replace("&", "&&").replace("\t", " ")


def recolour(widget: QWidget, theme: Theme, ink: Ink, role: QPalette.ColorRole) -> None:
    palette = widget.palette()
    palette.setColor(role, theme[ink])
    widget.setPalette(palette)


class Text(QLabel):
    """Always plain text, and untouched unless something changes."""

    def __init__(self, theme: Theme, text: str = "", ink: Ink = "text", *, font: QFont | None = None) -> None:
        super().__init__()
        self._theme, self._text = theme, ""
        self._ink: Ink = "text"
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setForegroundRole(QPalette.ColorRole.WindowText)
        if font:
            self.setFont(font)
        self.put(text, ink)

    def put(self, text: str, ink: Ink | None = None) -> None:
        if text != self._text:
            self._text = text
            self.setText(text)
        if ink and ink != self._ink:
            self._ink = ink
            recolour(self, self._theme, ink, QPalette.ColorRole.WindowText)


class Tally(Text):
    """A right-aligned number of fixed size. Changing it sets off no layout, unless it outgrows its room."""

    def __init__(self, theme: Theme) -> None:
        self._room = _SHORT_TALLY
        super().__init__(theme, ink="muted")
        self.setAlignment(RIGHT)
        self._fit()

    def _fit(self) -> None:
        self.setFixedSize(self._theme.metrics.horizontalAdvance("0") * self._room + 4, self._theme.em(1))

    def put(self, text: str, ink: Ink | None = None) -> None:
        super().put(text, ink)
        if (room := max(len(text), _SHORT_TALLY)) != self._room:
            self._room = room
            self._fit()


class Prose(Text):
    """Wrapped text, as tall as it needs at the width that it has.

    Qt's own height-for-width lays a label's text out dozens of times for each change.
    """

    def __init__(self, theme: Theme, text: str = "", ink: Ink = "text", *, font: QFont | None = None) -> None:
        super().__init__(theme, text, ink, font=font)
        self._metrics = QFontMetrics(font) if font else theme.metrics
        self._measured = ("", 0)
        self._size = QSize(1, 0)
        self.setWordWrap(True)
        self.setAlignment(TOP)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def hasHeightForWidth(self) -> bool:
        return False

    def sizeHint(self) -> QSize:
        text, width = self._text, self.width()
        if (text, width) != self._measured:
            self._measured = (text, width)
            self._size.setHeight(self._metrics.boundingRect(0, 0, width, 10**6, _WRAP, text).height())
        return self._size

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self.width() != self._measured[1]:
            self.updateGeometry()


def settle_layouts() -> None:
    """Each level of layouts would otherwise wait for its own turn of the event loop, and be painted twice."""
    for _ in range(_LAYOUT_DEPTH):
        QCoreApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)


def button(theme: Theme, text: str, action: Callable[[], object] | QMenu, *, link: bool = False) -> QPushButton:
    control = QPushButton(text)
    control.setStyleSheet(theme.style_sheet(_LINK if link else _BUTTON))
    control.setCursor(Qt.CursorShape.PointingHandCursor)
    # Enter then presses it, as Space does.
    control.setAutoDefault(True)
    if isinstance(action, QMenu):
        control.setMenu(action)
    else:
        control.clicked.connect(lambda: action())
    return control


def tab_bar(theme: Theme, name: str, titles: list[str]) -> QTabBar:
    bar = QTabBar()
    bar.setAccessibleName(name)
    bar.setDrawBase(False)
    bar.setExpanding(False)
    bar.setStyleSheet(theme.style_sheet(_TABS))
    for title in titles:
        bar.addTab(title)
    return bar


def _filled(layout: Box, parts: tuple[QWidget | QLayout | None, ...], spacing: int) -> Box:
    layout.setContentsMargins(0, 0, 0, 0)
    layout.setSpacing(spacing)
    for part in parts:
        if part is STRETCH:
            layout.addStretch()
        elif isinstance(part, QWidget):
            layout.addWidget(part)
        else:
            layout.addLayout(part)
    return layout


def row(*parts: QWidget | QLayout | None, spacing: int = 6) -> QHBoxLayout:
    return _filled(QHBoxLayout(), parts, spacing)


def column(*parts: QWidget | QLayout | None, spacing: int = 6) -> QVBoxLayout:
    return _filled(QVBoxLayout(), parts, spacing)


def grid_layout(across: int, down: int) -> QGridLayout:
    layout = QGridLayout()
    layout.setContentsMargins(0, 0, 0, 0)
    layout.setHorizontalSpacing(across)
    layout.setVerticalSpacing(down)
    return layout


def holding(layout: QLayout) -> QWidget:
    widget = QWidget()
    widget.setLayout(layout)
    return widget


def scrolling(
    content: QWidget,
) -> QScrollArea:
    area = QScrollArea()
    area.setFrameShape(QFrame.Shape.NoFrame)
    area.setWidgetResizable(True)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setBackgroundRole(CARD_ROLE)
    area.setWidget(content)
    return area


class Card(QWidget):
    """A rounded panel. Its body is opaque, so a change inside never repaints the outline."""

    def __init__(self, theme: Theme, layout: QLayout | None = None, padding: tuple[int, int] = (10, 6)) -> None:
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
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            outline = QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5)
            painter.setPen(self.theme["border" if self._fill == "card" else self._fill])
            painter.setBrush(self.theme[self._fill])
            painter.drawRoundedRect(outline, 7, 7)
            if self._stripe:
                painter.setClipRect(0, 0, 4, self.height())
                painter.setPen(self.theme[self._stripe])
                painter.setBrush(self.theme[self._stripe])
                painter.drawRoundedRect(outline, 7, 7)
