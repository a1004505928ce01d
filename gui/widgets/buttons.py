"""Buttons, links and tab bars in the window's style."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QSignalBlocker, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QMenu, QPushButton, QTabBar

from gui.widgets.rounded import paint_box
from gui.widgets.text import LEFT
from gui.widgets.theme import Ink, Theme

# Across and down, from the outer edge to the text.
_PADDING, _LINK_PADDING = (11, 5), (4, 2)
_MNEMONIC = Qt.TextFlag.TextShowMnemonic
_TAB_PADDING = 7
_TABS = """
QTabBar::tab { color: $muted; border-bottom: 2px solid transparent; padding: 5px 7px }
QTabBar::tab:hover { color: $text }
QTabBar::tab:selected { color: $text; border-color: $first }"""


class _Button(QPushButton):
    """It paints itself: a style sheet on each button slows the launch, and few fonts have the arrow for a menu."""

    def __init__(self, theme: Theme, text: str, *, link: bool, has_menu: bool) -> None:
        super().__init__(text)
        self._theme, self._is_link = theme, link
        self._across, self._down = _LINK_PADDING if link else _PADDING
        self._arrow_room = theme.em(0.7) if has_menu else 0

    def sizeHint(self) -> QSize:
        text = self.fontMetrics().size(_MNEMONIC, self.text() or " ")
        return text + QSize(2 * self._across + self._arrow_room, 2 * self._down)

    def _inks(self) -> tuple[Ink | None, Ink | None, Ink]:
        """Of the outline, the fill and the text."""
        if not self.isEnabled():
            return (None, None, "neutral") if self._is_link else ("border", "card", "neutral")
        if self._is_link:
            is_lit = self.hasFocus() or self.underMouse()
            return "first" if self.hasFocus() else None, "selected" if is_lit else None, "first"
        if self.isChecked() or self.isDown():
            return "first", "selected", "text"
        return "first" if self.hasFocus() or self.underMouse() else "border", "card", "text"

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, (outline, fill, ink) = self._theme, self._inks()
        with QPainter(self) as painter:
            if fill:
                paint_box(
                    painter,
                    self.rect(),
                    4.5 if self._is_link else 6.5,
                    theme[fill],
                    theme[outline] if outline else None,
                )
            room = self.rect().adjusted(self._across, 0, -self._across - self._arrow_room, 0)
            painter.setPen(theme[ink])
            alignment = LEFT if self._is_link or self._arrow_room else Qt.AlignmentFlag.AlignCenter
            painter.drawText(room, alignment | _MNEMONIC, self.text())
            if self._arrow_room:
                self._draw_arrow(painter, "first" if ink == "first" else "muted")

    def _draw_arrow(self, painter: QPainter, ink: Ink) -> None:
        half = self._theme.em(1) / 5
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(self._theme[ink])
        painter.translate(min(self.width(), self.sizeHint().width()) - self._across - half, self.height() // 2)
        painter.drawPolygon([QPointF(-half, -1), QPointF(half, -1), QPointF(0, 1.2 * half - 1)])


def button(theme: Theme, text: str, action: Callable[[], object] | QMenu | None, *, link: bool = False) -> QPushButton:
    control = _Button(theme, text, link=link, has_menu=isinstance(action, QMenu))
    if isinstance(action, QMenu):
        control.setMenu(action)
    elif action:
        control.clicked.connect(lambda: action())
    control.setCursor(Qt.CursorShape.PointingHandCursor)
    # Enter then presses it, as Space does.
    control.setAutoDefault(True)
    return control


def tab_width(theme: Theme, title: str) -> int:
    # Qt rounds each tab up.
    return theme.metrics.horizontalAdvance(title) + 2 * _TAB_PADDING + 1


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
