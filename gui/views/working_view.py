"""Worked steps: as plain text at once, and typeset when typing pauses."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from engine.base.progress import Progress
from engine.exact.maths import Step, as_text
from engine.present.blocks import Working
from gui.state.typing_pause import TypingPause
from gui.state.worker import Worker
from gui.views.selectable import BlockProse
from gui.views.typeset_view import TypesetView
from gui.widgets.layouts import column
from gui.widgets.theme import Theme

if TYPE_CHECKING:
    from gui.views.typeset import TypesetSteps


def _typeset(steps: Sequence[Step], progress: Progress) -> TypesetSteps:
    from gui.views.typeset import typeset

    return typeset(steps, progress)


class WorkingView(QWidget):
    def __init__(self, theme: Theme, pause: TypingPause) -> None:
        super().__init__()
        self._pause = pause
        self._steps: Sequence[Step] = ()
        self._is_typeset = False
        self._plain = BlockProse(theme)
        self._typeset = TypesetView(theme)
        self._typeset.hide()
        self._worker = Worker(self)
        self._worker.finished.connect(self._show_typeset)
        pause.settled.connect(self._start)
        layout = column(self._plain, self._typeset, spacing=0)
        layout.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.setLayout(layout)

    def show_block(self, working: Working) -> None:
        if working.steps == self._steps:
            return
        self._steps = working.steps
        self._worker.cancel()
        # Plain text is lower than typeset, and its lines come and go. What follows must not bob about with each key.
        self.setMinimumHeight(self.height() if self._pause.typing and self.isVisible() else 0)
        self._plain.put("\n".join(as_text(working.steps)))
        if self._is_typeset:
            self._is_typeset = False
            self._typeset.hide()
            self._plain.show()

    def copy(self) -> None:
        (self._typeset if self._is_typeset else self._plain).copy()

    def _start(self) -> None:
        if self.isVisible() and not (self._is_typeset or self._worker.busy or self._pause.typing):
            self._worker.start(partial(_typeset, self._steps))

    def _show_typeset(self, steps: TypesetSteps | Exception) -> None:
        if isinstance(steps, Exception):
            raise steps
        self._is_typeset = True
        self.setMinimumHeight(0)
        self._typeset.show_steps(steps, as_text(self._steps), self.width())
        self._plain.hide()
        self._typeset.show()
