"""Shows the engine's blocks, reusing its widgets from one report to the next."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QContextMenuEvent, QResizeEvent
from PySide6.QtWidgets import QFrame, QMenu, QScrollArea, QWidget

from engine.present.blocks import Block, Chart, Heading, Paragraph, Picture, ShadedMatrix, Table, Working
from gui.state.requests import Say
from gui.state.typing_pause import TypingPause
from gui.views.copy_blocks import copy_as_picture, copy_as_text
from gui.views.selectable import BlockProse
from gui.views.working_view import WorkingView
from gui.widgets.card import CARD_ROLE
from gui.widgets.layouts import STRETCH, column, holding, keep_pixels_on_resize
from gui.widgets.text import TOP
from gui.widgets.theme import Ink, Theme, side_ink

_TONES: dict[str, Ink] = {"plain": "text", "quiet": "muted", "warning": "wrong"}


class _HeadingView(BlockProse):
    def __init__(self, theme: Theme) -> None:
        super().__init__(theme, font=theme.bold)
        self.setAlignment(TOP | Qt.AlignmentFlag.AlignAbsolute)

    def show_block(self, heading: Heading) -> None:
        self.put(heading.text, "text" if heading.side is None else side_ink(heading.side))


class _ParagraphView(BlockProse):
    def show_block(self, paragraph: Paragraph) -> None:
        self.put(f"{paragraph.lead} {paragraph.text}".strip(), _TONES[paragraph.tone])


_SHOWN = (Heading, Paragraph, Table, Working, Chart, ShadedMatrix)
_RIGHT_MARGIN = 6


def _kind(block: Block) -> type:
    """One view shows pictures of either kind."""
    return Chart if isinstance(block, Picture) else type(block)


class BlocksColumn(QWidget):
    def __init__(self, theme: Theme, pause: TypingPause, say: Say) -> None:
        super().__init__()
        self._theme, self._pause, self._say = theme, pause, say
        self._blocks: Sequence[Block] = ()
        self._views: list[Any] = []
        self._spare: dict[type, list[QWidget]] = {block_type: [] for block_type in _SHOWN}
        self._room = QSize(theme.em(24), theme.em(24))
        self._column = column(spacing=theme.em(0.35))
        self.setLayout(self._column)
        keep_pixels_on_resize(self)

    def show_blocks(self, blocks: Sequence[Block]) -> None:
        blocks = [block for block in blocks if type(block) in _SHOWN]
        old: Sequence[Block | None] = self._blocks
        if list(map(_kind, blocks)) != list(map(_kind, self._blocks)):
            self._rearrange(blocks)
            old = [None] * len(blocks)
            self._blocks = blocks
            self.fit_pictures(self._room)
        self._blocks = blocks
        for view, block, before in zip(self._views, blocks, old, strict=True):
            if block != before:
                view.show_block(block)

    def show_first_picture_in(self, view: QWidget) -> None:
        view.setParent(self)
        self._spare[Chart].append(view)

    def fit_pictures(self, room: QSize) -> None:
        """`room` is what can be seen at once. If it is ample, a picture leaves some for what follows."""
        self._room, em = room, self._theme.em
        caption = min(max(room.height() - em(20), 0), em(2.6)) if len(self._blocks) > 1 else 0
        for view, block in zip(self._views, self._blocks, strict=True):
            if isinstance(block, Picture):
                view.fit(room - QSize(0, caption))

    def copy(self) -> None:
        copy_as_text(self._blocks)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        for place, (view, block) in enumerate(zip(self._views, self._blocks, strict=True)):
            if view.geometry().contains(event.pos()) and not isinstance(block, Picture):
                menu.addAction("&Copy", view.copy)
                if isinstance(block, Table | Working):
                    heading = [each for each in self._blocks[:place][-1:] if isinstance(each, Heading)]
                    menu.addAction("Copy as a &Picture", partial(copy_as_picture, [*heading, block], self._say))
        menu.addAction("Copy &All as Text", self.copy)
        menu.popup(event.globalPos())

    def _rearrange(self, blocks: Sequence[Block]) -> None:
        for view, block in reversed(list(zip(self._views, self._blocks, strict=True))):
            self._column.removeWidget(view)
            self._spare[_kind(block)].append(view)
        self._views = [self._view_for(_kind(block)) for block in blocks]
        for view in self._views:
            self._column.addWidget(view)
            view.show()
        for unused in self._spare.values():
            for view in unused:
                view.hide()

    def _view_for(self, block_type: type) -> QWidget:
        if spare := self._spare[block_type]:
            return spare.pop()
        if block_type is Chart:
            from gui.views.pictures.titled import TitledPicture

            return TitledPicture(self._theme, self._say)
        if block_type is Working:
            return WorkingView(self._theme, self._pause)
        if block_type is Table:
            from gui.views.table_view import TableView

            return TableView(self._theme)
        return _HeadingView(self._theme) if block_type is Heading else _ParagraphView(self._theme)


class BlocksView(QScrollArea):
    def __init__(self, theme: Theme, pause: TypingPause, say: Say) -> None:
        super().__init__()
        self._blocks = blocks = BlocksColumn(theme, pause, say)
        self.show_blocks, self.show_first_picture_in = blocks.show_blocks, blocks.show_first_picture_in
        self.copy = blocks.copy
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setWidgetResizable(True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setBackgroundRole(CARD_ROLE)
        self.setAccessibleName("Details")
        layout = column(blocks, STRETCH, spacing=0)
        layout.setContentsMargins(0, 0, _RIGHT_MARGIN, 0)
        content = holding(layout)
        keep_pixels_on_resize(content)
        self.setWidget(content)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        bar = self.verticalScrollBar().sizeHint().width()
        self._blocks.fit_pictures(self.size() - QSize(bar + _RIGHT_MARGIN, 0))
