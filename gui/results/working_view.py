"""Worked steps: as plain text at once, and typeset when typing pauses."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QSize, QTimer
from PySide6.QtGui import QPainter, QPaintEvent, QShowEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from engine.export.blocks import Working
from engine.steps.math import Step, as_text
from gui.desk import Desk
from gui.widgets.parts import Text, column
from gui.worker import Progress, Worker

if TYPE_CHECKING:
    from gui.typeset import Page


def _typeset(steps: Sequence[Step], colour: str, progress: Progress) -> Page:
    from gui.typeset import typeset

    return typeset(steps, colour, progress)


class _TypesetView(QWidget):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._theme = desk.theme
        self.page: Page | None = None
        policy = QSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)

    def sizeHint(self) -> QSize:
        return QSize(self.width(), self.heightForWidth(self.width()))

    def heightForWidth(self, width: int) -> int:
        return round(sum(line.height for line in self.page.lines(width, self._theme.font)) + 1) if self.page else 0

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setPen(self._theme["muted"])
            top = 0.0
            for line in self.page.lines(self.width(), self._theme.font) if self.page else ():
                if top < event.rect().bottom() and top + line.height > event.rect().top():
                    line.paint(painter, top)
                top += line.height


class WorkingView(QWidget):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self._steps: Sequence[Step] = ()
        self._is_typeset = False
        self._plain = Text(desk.theme, wrap=True)
        self._typeset = _TypesetView(desk)
        self._typeset.hide()
        self._worker = Worker(self)
        self._worker.finished.connect(self._show_typeset)
        desk.settled.connect(self._start)
        self.setLayout(column(self._plain, self._typeset))

    def show_block(self, working: Working) -> None:
        if working.steps == self._steps:
            return
        self._steps = working.steps
        self._worker.cancel()
        self._plain.put("\n".join(as_text(working.steps)))
        if self._is_typeset:
            self._is_typeset = False
            self._typeset.hide()
            self._plain.show()

    def showEvent(self, event: QShowEvent) -> None:
        QTimer.singleShot(100, self, self._start)

    def _start(self) -> None:
        if self.isVisible() and not (self._is_typeset or self._worker.busy or self._desk.typing):
            self._worker.start(partial(_typeset, self._steps, self._desk.theme["text"].name()))

    def _show_typeset(self, page: Page | Exception) -> None:
        if isinstance(page, Exception):
            raise page
        self._is_typeset = True
        self._typeset.page = page
        self._typeset.setAccessibleName(self._plain.text())
        self._typeset.updateGeometry()
        self._plain.hide()
        self._typeset.show()
