"""Rows, columns and grids without margins."""

from typing import TypeVar

from PySide6.QtCore import QCoreApplication, QEvent, QMargins, QSize, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QAbstractScrollArea, QBoxLayout, QGridLayout, QHBoxLayout, QLayout, QVBoxLayout, QWidget

STRETCH = None
_LAYOUT_DEPTH = 6
Box = TypeVar("Box", bound=QBoxLayout)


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


def keep_pixels_on_resize(widget: QWidget) -> None:
    """For a widget that only holds others: as it grows or shrinks, those that stay put are not painted again."""
    widget.setAttribute(Qt.WidgetAttribute.WA_StaticContents)


class Slot(QWidget):
    """Gives a widget all of its room and no say in it, so that a change to the widget sets off no layout."""

    def __init__(self, content: QWidget) -> None:
        super().__init__()
        self._content = content
        content.setParent(self)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._content.setFixedSize(event.size())


def settle_layouts() -> None:
    """Each level of layouts would otherwise wait for its own turn of the event loop, and be painted twice.

    Without this, a keystroke that changes the notices takes a seventh longer.
    """
    for _ in range(_LAYOUT_DEPTH):
        QCoreApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)


def room_in(area: QAbstractScrollArea) -> QSize:
    """The size of the viewport. Asking for the viewport itself makes PySide load every widget class."""
    bar = area.verticalScrollBar()
    return area.maximumViewportSize().shrunkBy(QMargins(0, 0, bar.sizeHint().width() if bar.maximum() else 0, 0))
