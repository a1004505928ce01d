"""What every input area has in common: the question on top, and room to scroll."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QScrollArea, QWidget

from engine.problem.record import Problem
from engine.report.analysis import Report
from gui.state.editor import Editor
from gui.views.message_line import MessageLine
from gui.widgets.buttons import button
from gui.widgets.card import Card, scrolling
from gui.widgets.layouts import column, holding, row
from gui.widgets.text import MarkedProse, tooltip
from gui.widgets.theme import Theme

if TYPE_CHECKING:
    from engine.readers.printouts.prose.mentions import Span
    from engine.readers.printouts.prose.question import Taken

_PADDING = (10, 4)
_SHARE_IF_SCROLLING = 0.6
_LONGEST_QUESTION = 400
# A number that was missed could be anywhere in it.
_LONGEST_READ_QUESTION = 1200


class InputPage(QWidget):
    """One tab's own controls. `shape` changes whenever the height that it wants does."""

    shape: object = None
    # The least share of the column that it takes, for a page that can use any height.
    share = 0.0
    # Whether its results are mainly a picture, which should then have the larger part of the width.
    is_slim = False
    # The two classifiers' cards, for their values to line up under.
    editors: Sequence[QWidget] = ()
    # The line under the editors, if it has that line to itself.
    message: MessageLine | None = None

    def save_height(self, is_low: bool) -> None:
        """In a low window its messages are shown elsewhere."""
        if self.message:
            self.message.setVisible(not is_low)

    def wanted_width(self) -> int:
        """What it needs to show its controls and both matrices whole."""
        return self.minimumSizeHint().width()

    def show_report(self, report: Report) -> None:
        raise NotImplementedError


class InputArea(QScrollArea):
    def __init__(self, theme: Theme, editor: Editor, page: InputPage) -> None:
        super().__init__()
        self.page = page
        self._question = MarkedProse(theme)
        self._taken: Sequence[Taken] = ()
        self._marked: list[Span] | None = None
        self._text = ""
        self._clear = button(theme, "Clear and type mine", editor.clear)
        self._question_box = scrolling(self._question)
        self._question_box.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._least_question = theme.em(2) + 2
        line = row(self._question_box, self._clear, spacing=12)
        line.setStretch(0, 1)
        self._question.setAlignment(Qt.AlignmentFlag.AlignVCenter)
        self._banner = Card(theme, line, padding=_PADDING)
        self._banner.paint_as("selected")
        self._told: tuple[object, ...] = ()
        self._longest = _LONGEST_QUESTION
        self._layout = column(self._banner, page)
        self._layout.setStretch(1, 1)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setWidgetResizable(True)
        self.setWidget(holding(self._layout))

    @property
    def shape(self) -> object:
        return self._told, self.page.shape

    def show_report(self, report: Report) -> None:
        problem = report.problem
        if (told := (problem.example, problem.title, problem.question, bool(problem.asks))) != self._told:
            self._told = told
            self._text = _heading(problem)
            self._taken, self._marked = _taken_from(self._text, problem), None
            # A question that is to be answered here must be read in full.
            self._longest = (
                len(self._text) if problem.asks else _LONGEST_READ_QUESTION if self._taken else _LONGEST_QUESTION
            )
            self._clear.setVisible(problem.example)
            self._banner.setVisible(bool(problem.example or problem.question.strip()))
        marked = [each.span for each in self._taken if problem.entry(each.address) == each.text]
        if marked != self._marked:
            self._marked = marked
            self._show_question()
        self.page.show_report(report)

    def _show_question(self) -> None:
        text, longest = self._text, self._longest
        self._question.put_marked(text if len(text) <= longest else f"{text[:longest]}…", self._marked or ())
        self._question.setToolTip(tooltip(text) if len(text) > longest else "")

    def fit_height(self, column: int, most: int) -> int:
        """The height to take of a `column`. Short of room, the question scrolls, so that the matrices stay whole."""
        is_too_wide = self._layout.minimumSize().width() > self.width()
        scroll_bar = self.horizontalScrollBar().sizeHint().height() if is_too_wide else 0
        page, banner = self.page.sizeHint().height() + scroll_bar, 0
        if not self._banner.isHidden():
            around = 2 * _PADDING[1] + self._layout.spacing()
            box, whole = self._question_box, self._question.height_at(self._question_box.width())
            box.setFixedHeight(min(whole, max(most - page - around, self._least_question)))
            policy = Qt.ScrollBarPolicy
            box.setVerticalScrollBarPolicy(
                policy.ScrollBarAlwaysOn if whole > box.height() else policy.ScrollBarAlwaysOff
            )
            banner = max(box.height(), self._clear.sizeHint().height() * self._clear.isVisible()) + around
        least = self.page.minimumSizeHint().height() + scroll_bar + banner
        # A page that must scroll anyway leaves the metrics their share.
        wanted = page + banner if page + banner <= most else int(column * _SHARE_IF_SCROLLING)
        return max(wanted, int(column * self.page.share), least)


def _heading(problem: Problem) -> str:
    parts = [part for part in (problem.title.strip(), problem.question.strip()) if part]
    text = ("Example: " if problem.example else "") + ("\n" if "\n" in problem.question.strip() else ". ").join(parts)
    return "\n".join(" ".join(line.split()) for line in text.splitlines())


def _taken_from(text: str, problem: Problem) -> Sequence[Taken]:
    """The givens that the question names. Each is marked for as long as its field holds it."""
    if problem.example or problem.tab != "counts" or not any(map(str.isdigit, problem.question)):
        return ()
    from engine.readers.printouts.prose.question import read_question

    return read_question(text[:_LONGEST_READ_QUESTION]).taken
