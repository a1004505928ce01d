"""The verdict, the traps and other remarks: as many whole cards as there is room for, and a link to the rest."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QFrame, QScrollArea

from engine.base.words import listed
from engine.exact.amounts import counted
from engine.present.traps import trap_message
from engine.problem.record import Problem
from engine.report.analysis import Report
from gui.results.notice_list import NoticeList, is_blank
from gui.state import disclosure
from gui.state.editor import Editor
from gui.state.view_state import View
from gui.widgets.announcing import announce
from gui.widgets.buttons import button
from gui.widgets.clipboard import copy_text
from gui.widgets.layouts import STRETCH, column, holding, row
from gui.widgets.notice_card import Notice, NoticeCard
from gui.widgets.text import Text, without_mnemonic
from gui.widgets.theme import Theme

_SPACING = 5
# In lines of text: enough for the card that a half-typed entry may bring, unless that leaves a hole.
_KEPT_FOR_TYPING, _WIDEST_GAP = 7.5, 1.5


def _subject(problem: Problem) -> object:
    return problem.tab, problem.title, problem.question


class Notices(QScrollArea):
    """It scrolls only once it has been opened, and is still too low."""

    def __init__(self, theme: Theme, editor: Editor, view: View) -> None:
        super().__init__()
        self._theme, self._editor, self._view = theme, editor, view
        self._list = NoticeList(editor, self)
        self._notices: list[Notice] = []
        self._cards: list[NoticeCard] = []
        self._reminders = 0
        self._is_open = False
        self._problem: Problem | None = None
        # Whether it is about another problem than before. An edit never takes room away, as the next may need it.
        self._is_fresh = True
        self._is_blank = False
        # Whether the problem in view came about by typing. Then the height is held, in a pause too.
        self._is_typed = False
        self._selected = view.now.selected
        self._room = 0
        self._most: int | None = None
        self._shown: object = None
        self._announced: tuple[str, str] | None = None
        # With no room for a single card, the first one's title stands in, or its text if it has none.
        self._title = Text(theme)
        self._title.setMinimumWidth(1)
        self._title.setIndent(10)
        self._link = button(theme, "", lambda: view.change(notices_open=not view.now.notices_open), link=True)
        self._link.setMinimumWidth(theme.em(4))
        self._link_height = self._link.sizeHint().height()
        self._column = column(spacing=_SPACING)
        self._order = column(self._column, row(self._title, self._link, STRETCH), spacing=_SPACING)
        self._whole = column(self._order, STRETCH, spacing=0)
        self._whole.setStretch(1, 1)
        self.setWidget(holding(self._whole))
        self.setWidgetResizable(True)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setAccessibleName("Verdict and traps")
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    def take_room(self, height: int, most: int | None) -> None:
        """Without a `most` it keeps to this height. With one it takes what its cards need.

        Only what must not be missed, and what the user has opened, may then go past `height`.
        """
        if (most is None) != (self._most is None):
            # Above the side tabs, the room that is kept for typing goes to the verdict's card, and leaves no hole.
            self._whole.setStretch(0, most is not None)
            self._whole.setStretch(1, most is None)
        is_other_room = (height, most) != (self._room, self._most)
        self._room, self._most, self._is_typed = height, most, self._is_typed and not is_other_room
        self._fit(may_shrink=is_other_room or self._is_fresh)

    def show_report(self, report: Report) -> None:
        traps = report.traps.values() if disclosure.shows_results(report.problem) else ()
        reminders = [each for each in traps if each.level == "reminder"]
        self._notices, self._reminders = self._list.about(report), len(reminders)
        was_open, self._is_open = self._is_open, self._view.now.notices_open
        if self._is_open:
            self._notices += [Notice(f"Reminder: {each.trap.title}", trap_message(report, each)) for each in reminders]
        while len(self._cards) < len(self._notices):
            self._cards.append(NoticeCard(self._theme))
            self._column.addWidget(self._cards[-1], stretch=len(self._cards) == 1)
        for card, notice in zip(self._cards, self._notices, strict=False):
            card.show_notice(notice)
        self._is_blank = is_blank(report)
        problem, old = report.problem, self._problem
        is_new, self._problem = problem is not old, problem
        self._is_fresh = not old or _subject(old) != _subject(problem) or self._is_blank or was_open != self._is_open
        self._is_typed = (self._editor.typing or (self._is_typed and not is_new)) and was_open == self._is_open
        # The click on a metric ends the typing, and replaces what is under the cards anyway.
        if (selected := self._view.now.selected) != self._selected:
            self._selected, self._is_fresh, self._is_typed = selected, True, False
        self._fit(may_shrink=self._is_fresh)
        if not (self._editor.typing or report.pending):
            self._announce(self._notices[0])

    def _announce(self, notice: Notice) -> None:
        old, self._announced = self._announced, (notice.title, notice.text)
        if old and old != self._announced:
            announce(self, ". ".join(filter(None, self._announced)))

    def _fit(self, *, may_shrink: bool) -> None:
        """What is under it must not bob about, so typing has the room that there was before it began.

        A blank problem keeps room for the cards to come.
        """
        if not self._room:
            return
        if self._most is None:
            height = self._room
            count, needed = self._whole_cards(height, 0)
        elif self._is_typed:
            height = self.height()
            count, needed = self._whole_cards(height, 1)
        else:
            # A trap can wait behind the link, but how the entries were read cannot.
            pressing = sum(notice.tone != "warning" for notice in self._notices)
            count, needed = self._whole_cards(self._room, pressing)
            for_typing = min(self._theme.em(_KEPT_FOR_TYPING), needed + self._theme.em(_WIDEST_GAP), self._room)
            least = self._room if self._is_blank else for_typing
            height = min(max(needed, least if may_shrink else self.height()), self._most)
        self._show(count, scrolls=needed > height)
        if height != self.maximumHeight():
            self.setFixedHeight(height)

    def _whole_cards(self, room: int, pressing: int) -> tuple[int, int]:
        """How many cards to show, and the height that they take with the link. The `pressing` ones always are."""
        is_open = self._is_open
        heights = self._heights(len(self._notices) if is_open else pressing, room)
        is_whole = len(heights) == len(self._notices) and not self._reminders and not is_open
        if is_whole and sum(heights) - _SPACING <= room:
            return len(heights), sum(heights) - _SPACING
        while len(heights) > pressing and not is_open and sum(heights) + self._link_height > room:
            heights.pop()
        has_link = is_open or self._reminders or len(heights) < len(self._notices)
        return len(heights), sum(heights) + (self._link_height if has_link else -_SPACING)

    def _heights(self, fewest: int, room: int) -> list[int]:
        """Of the first cards, each with its gap. Measuring is slow, so past `fewest` it stops at one that can't fit."""
        heights: list[int] = []
        left = room - (self._link_height + _SPACING if self._reminders else 0)
        for card in self._cards[: len(self._notices)]:
            if len(heights) >= fewest and sum(heights) + card.least_height > left:
                break
            heights.append(card.height_at(self.width()) + _SPACING)
        return heights

    def _show(self, count: int, *, scrolls: bool) -> None:
        first, label = self._notices[0], self._link_text(count)
        if label and self._editor.typing:
            # Its counts would flicker with each key.
            label = self._link.text() or label
        if not count:
            self._title.put(first.title or first.text, first.tone or ("text" if first.title else "muted"))
        if (shown := (count, label, scrolls, bool(first.title))) == self._shown:
            return
        self._shown = shown
        self._title.setFont(self._theme.bold if first.title else self._theme.font)
        for place, card in enumerate(self._cards):
            card.setVisible(place < count)
        self._title.setVisible(not count)
        self._link.setText(label)
        self._link.setVisible(bool(label))
        # The way to close it must not be scrolled out of sight.
        direction = QBoxLayout.Direction
        self._order.setDirection(direction.BottomToTop if scrolls and self._is_open else direction.TopToBottom)
        policy = Qt.ScrollBarPolicy
        self.setVerticalScrollBarPolicy(policy.ScrollBarAlwaysOn if scrolls and count else policy.ScrollBarAlwaysOff)

    def _link_text(self, count: int) -> str:
        if self._is_open:
            return "Show less"
        rest = self._notices[max(count, 1) :]
        if count and rest and rest[0].tone != "warning" and rest[0].title:
            # Its title at least must not be missed.
            others = len(rest) - 1 + self._reminders
            return f"Show “{without_mnemonic(rest[0].title)}”" + (f" and {others} more" if others else "")
        traps = sum(notice.tone == "warning" for notice in rest)
        more = "more " if any(notice.tone == "warning" for notice in self._notices[:count]) else ""
        kinds = ((len(rest) - traps, "note"), (traps, f"{more}exam trap"), (self._reminders * bool(count), "reminder"))
        has_details = not count and bool(self._notices[0].title)
        parts = ["details"] * has_details + [counted(number, kind) for number, kind in kinds if number]
        return f"Show {listed(parts)}" if parts else ""

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if event.size().width() != event.oldSize().width():
            self._fit(may_shrink=False)

    def copy(self) -> None:
        copy_text("\n\n".join(f"{notice.title}\n{notice.text}" for notice in self._notices))
