"""A side tab's page: its own controls, above the blocks that the engine gives it."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from PySide6.QtCore import QSize
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QLayout, QLineEdit, QWidget

from engine.present.blocks import Block, Paragraph, Picture
from engine.report.analysis import Report
from gui.state.app_state import AppState
from gui.state.loader import Modules
from gui.views.blocks_view import BlocksView
from gui.widgets.layouts import column
from gui.widgets.theme import Theme

if TYPE_CHECKING:
    from gui.views.pictures.titled import TitledPicture

# In lines of text.
_WIDE = 46


class SidePage(QWidget):
    """As it stands it shows the engine's topic of the same title. A page with controls adds them."""

    # Its blocks wait for these.
    slow_modules: tuple[Modules, ...] = ()

    def __init__(self, theme: Theme, state: AppState, title: str) -> None:
        super().__init__()
        self.editor, self.view, self._topic = state.editor, state.view, title
        self._loader = state.documents.loader
        self._blocks = BlocksView(theme, state.pause, state.say)
        self._column = column(self._blocks, spacing=4)
        self._column.setStretch(0, 1)
        self.setLayout(self._column)
        self._theme, self._say = theme, state.say
        self._shown: list[Block] = []
        self._is_wide = False
        self._beside: TitledPicture | None = None

    @property
    def is_loaded(self) -> bool:
        return self._loader.has(*self.slow_modules)

    @property
    def controls_height(self) -> int:
        return self._column.sizeHint().height() - self._blocks.sizeHint().height()

    def add_controls(self, *controls: QWidget | QLayout) -> None:
        self._column.insertLayout(self._column.count() - 1, column(*controls, spacing=4))

    def focus_first_control(self) -> None:
        fields = [field for field in self.findChildren(QLineEdit) if field.isVisible()]
        (fields[0] if fields else self._blocks).setFocus()

    def show_report(self, report: Report) -> None:
        self.show_controls(report)
        self._shown = list(self.blocks(report)) if self.is_loaded else [Paragraph("One moment…", tone="quiet")]
        self._show_blocks()

    def _show_blocks(self) -> None:
        """In a wide page, a picture that would be below the fold stands whole beside the text."""
        blocks, picture = self._shown, None
        if self._is_wide:
            picture = next((each for each in blocks if isinstance(each, Picture)), None)
            picture = None if blocks and picture is blocks[0] else picture
        self._blocks.show_blocks([each for each in blocks if each is not picture] if picture else blocks)
        if picture or self._beside:
            self._show_beside(picture)

    def _show_beside(self, picture: Picture | None) -> None:
        from gui.views.pictures.titled import TitledPicture

        if not self._beside:
            self._beside = TitledPicture(self._theme, self._say)
            self._beside.setParent(self)
        width, gap = self.width() // 2, self._theme.em(1)
        self._column.setContentsMargins(0, 0, width + gap if picture else 0, 0)
        self._beside.setVisible(picture is not None)
        if picture:
            self._beside.fit(QSize(width, min(self.height(), width)))
            self._beside.show_block(picture)
            self._beside.setGeometry(self.width() - width, 0, width, self._beside.sizeHint().height())

    def resizeEvent(self, event: QResizeEvent) -> None:
        was_wide, self._is_wide = self._is_wide, self.width() >= self._theme.em(_WIDE)
        if was_wide or self._is_wide:
            self._show_blocks()

    def show_controls(self, report: Report) -> None:
        """A page without controls has nothing to do here."""

    def blocks(self, report: Report) -> Iterable[Block]:
        # Steps, the one page of the first screen, needs no topic.
        from engine.present.topics.index import TOPICS

        return TOPICS[self._topic].blocks(report)
