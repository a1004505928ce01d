"""A card with a title, a few sentences, and what can be done about them."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QBoxLayout, QMenu, QPushButton

from gui.widgets.buttons import button
from gui.widgets.card import Card
from gui.widgets.layouts import STRETCH, column, row
from gui.widgets.text import SelectableProse, without_mnemonic
from gui.widgets.theme import Ink, Theme

NoticeAction = tuple[str, Callable[[], object]]


class Notice(NamedTuple):
    """`actions` become buttons, and `tables` the entries of one more."""

    title: str
    text: str
    tone: Ink | None = None
    actions: Sequence[NoticeAction] = ()
    tables: Sequence[NoticeAction] = ()


_PADDING, _SPACING = (12, 6), 2
_LONGEST_ROW_OF_LINKS = 52
_FILLS: dict[Ink | None, Ink] = {None: "card", "warning": "warning_tint", "wrong": "wrong_tint", "right": "right_tint"}


class NoticeCard(Card):
    def __init__(self, theme: Theme) -> None:
        super().__init__(theme, padding=_PADDING)
        self._title = SelectableProse(theme, font=theme.bold)
        self._text = SelectableProse(theme)
        self._button_row = row(STRETCH)
        self._buttons: list[QPushButton] = []
        self._labels: tuple[list[str], ...] = ([], [])
        self._actions: Sequence[NoticeAction] = ()
        self._parts = (True, True)
        self.body.setLayout(column(self._title, self._text, self._button_row, STRETCH, spacing=_SPACING))

    def show_notice(self, notice: Notice) -> None:
        self._title.put(notice.title)
        self._text.put(notice.text)
        if (parts := (bool(notice.title), bool(notice.text))) != self._parts:
            self._parts = parts
            self._title.setVisible(parts[0])
            self._text.setVisible(parts[1])
        self.paint_as(_FILLS[notice.tone], notice.tone)
        self._actions = [*notice.actions, *notice.tables]
        labels = tuple([label for label, _ in group] for group in (notice.actions, notice.tables))
        if labels != self._labels:
            self._labels = labels
            self._show_buttons(len(notice.actions))

    @property
    def least_height(self) -> int:
        """No width makes it lower than this."""
        return self.theme.em(sum(self._parts)) + 2 * _PADDING[1]

    def height_at(self, width: int) -> int:
        texts = [prose for prose, is_shown in zip((self._title, self._text), self._parts, strict=True) if is_shown]
        heights = [prose.height_at(width - 2 * _PADDING[0]) for prose in texts]
        if self._buttons:
            heights.append(self._button_row.sizeHint().height())
        return sum(heights) + _SPACING * (len(heights) - 1) + 2 * _PADDING[1]

    def _show_buttons(self, links: int) -> None:
        had_focus = any(old.hasFocus() for old in self._buttons)
        for old in self._buttons:
            old.hide()
            old.deleteLater()
        entries = [(without_mnemonic(label), partial(self._choose, at)) for at, (label, _) in enumerate(self._actions)]
        self._buttons = [button(self.theme, label, action, link=True) for label, action in entries[:links]]
        if entries[links:]:
            menu = QMenu()
            self._buttons.insert(0, button(self.theme, "Use a whole table", menu, link=True))
            menu.setParent(self._buttons[0], Qt.WindowType.Popup)
            for label, action in entries[links:]:
                menu.addAction(label, action)
        is_long = sum(len(each.text()) for each in self._buttons) > _LONGEST_ROW_OF_LINKS
        self._button_row.setDirection(QBoxLayout.Direction.TopToBottom if is_long else QBoxLayout.Direction.LeftToRight)
        for place, new in enumerate(self._buttons):
            new.setMinimumWidth(self.theme.em(2))
            self._button_row.insertWidget(place, new)
            new.show()
        if had_focus and self._buttons:
            self._buttons[0].setFocus()

    def _choose(self, place: int) -> None:
        self._actions[place][1]()
