"""The line over the page that says how a paste or a file was read, or asks what it leaves open."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLayout, QMenu, QPushButton, QWidget

from engine.problem.record import Problem
from engine.sources.intake.arrival import Arrival, Glimpse, Retake, Unsettled
from gui.state.app_state import AppState
from gui.state.document import Document
from gui.state.intake import Underway
from gui.widgets.announcing import announce
from gui.widgets.buttons import button
from gui.widgets.card import Card
from gui.widgets.layouts import STRETCH, column, grid_layout, holding, row, settle_layouts
from gui.widgets.text import LEFT, RIGHT, Prose, SelectableProse, Text, without_mnemonic
from gui.widgets.theme import Theme

# In characters. Further choices go into a menu.
_ROOM_FOR_LINKS, _ROOM_FOR_ANSWERS = 72, 100
_MOST_ROWS, _MOST_COLUMNS, _WIDEST_CELL = 6, 8, 7


class Banner(Card):
    def __init__(self, theme: Theme, state: AppState) -> None:
        super().__init__(theme, column(), padding=(12, 3))
        self.setObjectName("banner")
        self._state, self._intake = state, state.open_intake()
        self._news: object = None
        self._content: QWidget | None = None
        self._line = Prose(theme)
        self._offers: list[QPushButton] = []
        # The document that the account is about, and what typing has since made of its problem.
        self._document: Document | None = None
        self._typed_over: Problem | None = None
        self.hide()

    @property
    def is_asking(self) -> bool:
        return isinstance(self._news, Unsettled)

    def lie_over(self, page: QRect) -> None:
        self.setGeometry(QRect(page.topLeft(), QSize(page.width(), self.height())))
        # The question wraps, so its height is known only now that it has its width.
        settle_layouts()
        self.resize(page.width(), self.sizeHint().height())
        self.raise_()

    def refresh(self) -> None:
        news = self._intake.news
        if isinstance(news, Arrival) and self._state.view.now.practising:
            news = None
        old, self._news = self._news, news
        if not news and self._is_typed_over(old):
            self._grey_out()
            return
        was_grey, self._typed_over = self._typed_over, None
        if news is old and not was_grey:
            return
        if isinstance(news, Underway):
            if not isinstance(old, Underway):
                self._show(self._one_line("", [button(self.theme, "Cancel", self._intake.dismiss, link=True)]))
            self._line.put(f"Reading {self._intake.title}…" + (f" {news.share:.0%}" if news.share else ""))
        elif isinstance(news, Arrival):
            self._document = self._state.editor.document
            self._offers = links = self._controls(news.offers, _ROOM_FOR_LINKS, link=True)
            lead = [Text(self.theme, "Instead:", "muted")] if links else []
            self._show(self._one_line(news.account, [*lead, *links, self._closer()]))
            announce(self, news.account)
        elif news:
            self._ask(news)
            announce(self, news.question)
        else:
            self._show(None)

    def _is_typed_over(self, old: object) -> bool:
        """Whether only typing has come since the paste. The line then keeps its room, or the page would jump."""
        editor = self._state.editor
        if editor.document is not self._document or self._state.view.now.practising:
            return False
        is_typed = editor.typing and (isinstance(old, Arrival) or self._typed_over is not None)
        return is_typed or editor.problem is self._typed_over

    def _grey_out(self) -> None:
        if not self._typed_over:
            self._line.put(self._line.text(), "muted")
            for offer in self._offers:
                offer.setEnabled(False)
        self._typed_over = self._state.editor.problem

    def _close(self) -> None:
        self._document = None
        self._intake.dismiss()

    def _show(self, layout: QLayout | None) -> None:
        if self._content:
            if self._content.isAncestorOf(self.window().focusWidget() or self):
                self._state.requests.focus_input.emit()
            self._content.hide()
            self._content.deleteLater()
        self._content = holding(layout) if layout else None
        if self._content and (body := self.body.layout()):
            body.addWidget(self._content)
            self._content.show()
        self.paint_as(*(("selected", "first") if self.is_asking else ("card", None)))
        self.setVisible(layout is not None)

    def _one_line(self, text: str, controls: Sequence[QWidget]) -> QLayout:
        self._line = SelectableProse(self.theme, text)
        self._line.setAlignment(LEFT)
        line = row(self._line, *controls)
        line.setStretch(0, 1)
        return line

    def _ask(self, asked: Unsettled) -> None:
        answers = sorted(asked.answers, key=lambda answer: answer != asked.likely)
        buttons = self._controls(answers, _ROOM_FOR_ANSWERS, link=False)
        if asked.likely:
            buttons[0].setText(f"{buttons[0].text()} (likely)")
            buttons[0].setFont(self.theme.bold)
        question = Prose(self.theme, asked.question, font=self.theme.bold)
        cancel = button(self.theme, "Cancel", self._intake.dismiss, link=True)
        layout = column(question, row(self._table(asked.glimpse), STRETCH), row(*buttons, cancel, STRETCH))
        layout.setContentsMargins(0, 4, 0, 4)
        self._show(layout)
        # Enter then takes the likely answer. Where none is, it must not choose one.
        (buttons[0] if asked.likely else cancel).setFocus()

    def _controls(self, offers: Sequence[Retake], room: int, *, link: bool) -> list[QPushButton]:
        controls: list[QPushButton] = []
        menu = QMenu()
        for offer in offers:
            label, choose = without_mnemonic(offer.label), partial(self._intake.choose, offer)
            room -= len(label)
            if room >= 0 or not controls:
                controls.append(button(self.theme, label, choose, link=link))
            else:
                menu.addAction(label, choose)
        if not menu.isEmpty():
            controls.append(button(self.theme, "More", menu, link=link))
            menu.setParent(controls[-1], Qt.WindowType.Popup)
        return controls

    def _closer(self) -> QPushButton:
        closer = button(self.theme, "×", self._close, link=True)
        closer.setAccessibleName("Close this line")
        return closer

    def _table(self, glimpse: Glimpse) -> QLayout:
        theme, grid = self.theme, grid_layout(self.theme.em(1), 1)
        width = len(glimpse.cells[0]) if glimpse.cells else 0
        # Of a wide table, the marked columns must be among those shown.
        by_need = sorted(range(width), key=lambda place: (0, place) not in glimpse.marked)
        for line, cells in enumerate(glimpse.cells[:_MOST_ROWS]):
            for place in sorted(by_need[:_MOST_COLUMNS]):
                is_marked = (line, place) in glimpse.marked
                text = theme.metrics.elidedText(
                    cells[place], Qt.TextElideMode.ElideMiddle, theme.em(_WIDEST_CELL * 8 / min(width, 8))
                )
                cell = Text(
                    theme,
                    text,
                    "first" if is_marked else "text" if line else "muted",
                    font=theme.bold if is_marked else None,
                )
                grid.addWidget(cell, line, place, RIGHT if place else LEFT)
        return grid

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self._close()
        else:
            super().keyPressEvent(event)
