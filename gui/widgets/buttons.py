"""Buttons, links and tab bars in the window's style."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QSignalBlocker, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QMenu, QPushButton, QTabBar, QWidget

from gui.widgets.theme import Theme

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
_TAB_PADDING = 7
_TABS = """
QTabBar::tab { color: $muted; border-bottom: 2px solid transparent; padding: 5px 7px }
QTabBar::tab:hover { color: $text }
QTabBar::tab:selected { color: $text; border-color: $first }"""


class _MenuButton(QPushButton):
    """Its arrow is drawn. Few fonts have one, and a stand-in font would make the button taller."""

    def __init__(self, theme: Theme, text: str, menu: QMenu, *, link: bool) -> None:
        super().__init__(text)
        self._theme, self._is_link = theme, link
        self._margin = 3 if link else 10
        self.setMenu(menu)
        room = f"QPushButton {{ text-align: left; padding-right: {self._margin + theme.em(0.5)}px }}"
        self.setStyleSheet(theme.style_sheet(_LINK if link else _BUTTON) + room)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        half = self._theme.em(1) / 5
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(self._theme["first" if self._is_link and self.isEnabled() else "muted"])
            painter.translate(min(self.width(), self.sizeHint().width()) - self._margin - half - 1, self.height() // 2)
            painter.drawPolygon([QPointF(-half, -1), QPointF(half, -1), QPointF(0, 1.2 * half - 1)])


def button(theme: Theme, text: str, action: Callable[[], object] | QMenu, *, link: bool = False) -> QPushButton:
    if isinstance(action, QMenu):
        control: QPushButton = _MenuButton(theme, text, action, link=link)
    else:
        control = QPushButton(text)
        control.setStyleSheet(theme.style_sheet(_LINK if link else _BUTTON))
        control.clicked.connect(lambda: action())
    control.setCursor(Qt.CursorShape.PointingHandCursor)
    # Enter then presses it, as Space does.
    control.setAutoDefault(True)
    return control


def tab_width(theme: Theme, title: str) -> int:
    # Qt rounds each tab up.
    return theme.metrics.horizontalAdvance(title) + 2 * _TAB_PADDING + 1


class CornersSign(QWidget):
    """The sign for filling the window, drawn on a button. Few fonts have it, and an icon slows the launch."""

    def __init__(self, theme: Theme, control: QPushButton) -> None:
        super().__init__(control)
        self._theme = theme
        self.setFixedSize(theme.em(1.3), control.sizeHint().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        half, arm, stroke = self._theme.em(0.38), self._theme.em(0.28), self._theme.em(0.11)
        with QPainter(self) as painter:
            painter.translate(self.width() // 2, self.height() // 2)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(self._theme["first"])
            for _ in range(4):
                painter.drawRect(-half, -half, arm, stroke)
                painter.drawRect(-half, -half, stroke, arm)
                painter.rotate(90)


class SwapSign(QWidget):
    """Two opposed arrows, drawn on a button for the same reasons."""

    def __init__(self, theme: Theme, control: QPushButton) -> None:
        super().__init__(control)
        self._theme = theme
        self.setFixedSize(theme.em(1.2), control.sizeHint().height())
        control.setFixedWidth(self.width())

    def paintEvent(self, event: QPaintEvent) -> None:
        half, off, stroke = self._theme.em(0.36), self._theme.em(0.19), self._theme.em(0.07)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.translate(self.width() // 2, self.height() // 2)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(self._theme["first"])
            middle = stroke / 2 - off
            for _ in range(2):
                painter.drawRect(-half, -off, 2 * half - off, stroke)
                tail = half - 1.4 * off
                painter.drawPolygon([QPointF(tail, middle - off), QPointF(half, middle), QPointF(tail, middle + off)])
                painter.rotate(180)


class _TabBar(QTabBar):
    def resizeEvent(self, event: QResizeEvent) -> None:
        """Qt scrolls a narrow bar to its current tab, but not back once the bar has grown."""
        super().resizeEvent(event)
        if (current := self.currentIndex()) > 0 and event.size().width() > event.oldSize().width():
            with QSignalBlocker(self):
                self.setCurrentIndex(0)
                self.setCurrentIndex(current)


def tab_bar(theme: Theme, name: str, titles: list[str]) -> QTabBar:
    bar = _TabBar()
    bar.setAccessibleName(name)
    bar.setDrawBase(False)
    bar.setExpanding(False)
    bar.setStyleSheet(theme.style_sheet(_TABS))
    for title in titles:
        bar.addTab(title)
    return bar
