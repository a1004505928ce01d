"""Check my work: answer fields, each with its mark and explanation. It fits a narrow space or a wide one."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QFrame, QGridLayout, QPushButton, QScrollArea, QVBoxLayout, QWidget

from engine.marking.marks import Mark
from engine.marking.sheet import Row, rows_of
from engine.problem.asks import Ask
from engine.problem.record import Problem
from engine.report.analysis import Report
from gui.results.answer_controls import AnswerChoice, AnswerField
from gui.results.feedback import Feedback, Said, said_of
from gui.results.quantity_adder import QuantityAdder
from gui.state import disclosure
from gui.state.editor import Editor
from gui.state.marked_answers import MarkedAnswers
from gui.state.typing_pause import TypingPause
from gui.state.view_state import View
from gui.views.mark_sign import mark_sign
from gui.widgets.buttons import button
from gui.widgets.card import CARD_ROLE
from gui.widgets.layouts import STRETCH, column, grid_layout, holding, room_in, row
from gui.widgets.text import Prose, Text
from gui.widgets.theme import Theme, side_ink

# In lines of text: the room that a field takes, alone and with its sign, and the most that a name or a prompt takes.
_FIELD, _ANSWER, _NAME, _PROMPT = 7, 12, 14, 30
# From the edge of an editor to the answers under it.
_INDENT = 5


@dataclass
class _AnswerRow:
    ask: Ask
    control: AnswerField | AnswerChoice
    sign: Text
    # Under its row, where its feedback goes.
    room: QVBoxLayout
    whose: str
    feedback: Feedback | None = None


class _StripedRows(QWidget):
    """The stripes lead the eye from a name to its fields. In the grid, each row is followed by its feedback's room."""

    def __init__(self, theme: Theme, grid: QGridLayout) -> None:
        super().__init__()
        self._colour, self._grid = theme["stripe"], grid
        self.setLayout(grid)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            for line in range(1, self._grid.rowCount(), 4):
                cell = self._grid.cellRect(line, 0)
                painter.fillRect(0, cell.top() - 2, self.width(), cell.height() + 4, self._colour)


class AnswerSheet(QScrollArea):
    def __init__(self, theme: Theme, editor: Editor, view: View, pause: TypingPause) -> None:
        super().__init__()
        self._theme, self._editor, self._view, self._pause = theme, editor, view, pause
        self._marked = MarkedAnswers()
        self._answers: list[_AnswerRow] = []
        self._shape: object = None
        self._editors: Sequence[QWidget] = ()
        self._columns, self._widest_label, self._is_narrow = 1, _NAME, False
        self._score = Text(theme, ink="muted")
        self._adder = QuantityAdder(theme, editor, self._focus)
        self._grid = grid_layout(8, 0)
        self._rows = holding(self._grid)
        self._page = column(self._rows, self._adder, STRETCH, spacing=4)
        self._page.setContentsMargins(2, 0, 2, 0)
        self.setWidget(holding(self._page))
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setWidgetResizable(True)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setBackgroundRole(CARD_ROLE)

    def show_report(self, report: Report) -> None:
        view = self._view.now
        self._marked.follow(report, typing=self._editor.typing)
        rows = rows_of(report, report.listed(everything=view.more_metrics))
        # Fields are not replaced under the user's fingers.
        typed_in = [each.control for each in self._answers if each.ask.address == view.open_answer]
        if typed_in and typed_in[0].hasFocus():
            # In a low window, the last answer's explanation may have pushed it out of sight.
            self.ensureWidgetVisible(typed_in[0], 0, self._theme.em(0.5))
        elif (shape := (rows, report.names)) != self._shape:
            self._shape = shape
            self._build(rows, report)
        marks = {
            each.ask: self._marked.mark(each.ask) if disclosure.is_marked(each.ask.address, view) else None
            for each in self._answers
        }
        for answer in self._answers:
            mark = marks[answer.ask]
            answer.control.show_answer(report.problem.entry(answer.ask.address), mark)
            sign, ink = mark_sign(mark)
            answer.sign.put(sign[:1] if self._is_narrow else sign, ink)
            self._show_feedback(answer, mark and said_of(self._marked.part(answer.ask), mark, answer.whose, view))
        self._score.put(_score(report.problem, marks))

    def focus_first_empty(self) -> None:
        if self._answers:
            self.verticalScrollBar().setValue(0)
            self._focus(next((each for each in self._answers if not each.control.text()), self._answers[0]).ask)

    def _focus(self, ask: Ask) -> None:
        for answer in self._answers:
            if answer.ask.address == ask.address:
                answer.control.setFocus()
                self._scroll_to(answer.control, answer.control)

    def _scroll_to(self, top: QWidget, bottom: QWidget) -> None:
        """Once the layout has given them their places. The next row shows too, but `top` matters most."""

        def scroll() -> None:
            bar, end = self.verticalScrollBar(), bottom.geometry().bottom() + self._theme.em(1.7)
            bar.setValue(min(max(bar.value(), end - self.viewport().height()), top.y() - 2))

        QTimer.singleShot(20, bottom, scroll)

    def _show_feedback(self, answer: _AnswerRow, said: Said | None) -> None:
        old = answer.feedback
        if said == (old and old.said):
            return
        answer.feedback = new = said and Feedback(self._theme, self._view, self._pause, said)
        if new:
            answer.room.addWidget(new)
            new.show()
            if new.said.is_open:
                self._scroll_to(answer.control, new)
        if old:
            if any(link.hasFocus() for link in old.links):
                (new.links[0] if new and new.links else answer.control).setFocus()
            old.hide()
            old.deleteLater()

    @property
    def tab_order(self) -> list[QWidget]:
        """Down one classifier's column, then the other's, as homework is done. Links come last: they are further up."""
        in_columns = [place for place, each in enumerate(self._answers) if each.whose]
        end = in_columns[-1] + 1 if in_columns else 0
        answers = [*sorted(self._answers[:end], key=lambda each: each.ask.side or 0), *self._answers[end:]]
        links = [link for each in answers if each.feedback for link in each.feedback.links]
        ordered = [*(each.control for each in answers), self._adder.field, *links]
        return [*ordered, *(each for each in self._rows.findChildren(QPushButton) if each not in links)]

    def _build(self, rows: Sequence[Row], report: Report) -> None:
        theme, old, is_asked = self._theme, self._rows, bool(report.problem.asks)
        self._grid, self._answers = grid_layout(8, 0), []
        self._columns = 1 if is_asked else max(len(report.entered), 1)
        self._widest_label = _PROMPT if is_asked else _NAME
        self._grid.addWidget(self._score, 0, 0)
        for place, (side, name, _) in enumerate(() if is_asked else report.entered):
            self._grid.addWidget(Prose(theme, name[:30], side_ink(side), font=theme.bold), 0, 1 + 2 * place, 1, 2)
        for place, each in enumerate(rows):
            self._add_row(each, 1 + 2 * place, report)
        for place in range(self._columns):
            self._grid.setColumnStretch(2 + 2 * place, 1)
        self._rows = _StripedRows(theme, self._grid)
        self._page.replaceWidget(old, self._rows)
        old.hide()
        old.deleteLater()
        self._rows.show()
        self._fit()

    def _add_row(self, line: Row, top: int, report: Report) -> None:
        theme, room = self._theme, column(spacing=2)
        room.setContentsMargins(0, 2, 0, 2)
        label = row(Prose(theme, line.label), spacing=0)
        label.setStretch(0, 1)
        if line.added:
            remove = button(theme, "Remove", partial(self._adder.remove, line), link=True)
            remove.setAccessibleName(f"Remove {line.label}")
            label.addWidget(remove)
        self._grid.addLayout(label, top, 0, Qt.AlignmentFlag.AlignVCenter)
        self._grid.addLayout(room, top + 1, 0, 1, 1 + 2 * self._columns)
        for ask in line.asks:
            whose = report.names[ask.side] if self._columns == 2 and ask.side is not None else ""
            name = f"Your answer: {line.label}" + (f", {whose}" if whose else "")
            parts = (theme, self._editor, self._view, ask, name)
            options = self._marked.part(ask).options if ask.options or ask.better else ()
            control = AnswerChoice(*parts, options) if options else AnswerField(*parts, keeps_place=line.added)
            answer, left = _AnswerRow(ask, control, Text(theme), room, whose), 1 + 2 * bool(whose and ask.side)
            self._grid.addWidget(control, top, left)
            self._grid.addWidget(answer.sign, top, left + 1)
            self._answers.append(answer)

    def line_up_under(self, editors: Sequence[QWidget]) -> None:
        self._editors = editors
        self._fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def _fit(self) -> None:
        em, width = self._theme.em, room_in(self).width()
        answers = em(_ANSWER * self._columns)
        label = min(em(self._widest_label), max(width - answers, width // (1 + self._columns)))
        is_narrow = width - label < answers - 1
        if self._columns == len(self._editors) == 2 and not is_narrow:
            first, second = (each.x() + em(_INDENT) for each in self._editors)
            label = min(max(label, first), width - answers)
            apart = min(max(second - label, em(_ANSWER)), width - label - em(_ANSWER))
            self._grid.setColumnStretch(2, apart - em(_FIELD))
            self._grid.setColumnStretch(4, width - label - apart - em(_FIELD))
        self._grid.setColumnMinimumWidth(0, label)
        for answer in self._answers:
            answer.sign.setMinimumWidth(em(1 if is_narrow else 5))
        if is_narrow != self._is_narrow:
            self._is_narrow = is_narrow
            self._pause.redraw_soon()


def _score(problem: Problem, marks: dict[Ask, Mark | None]) -> str:
    marked = {ask: mark for ask, mark in marks.items() if mark and mark.correct is not None}
    if not marked:
        return "Your answers"
    if problem.asks:
        won = sum(ask.marks for ask in problem.asks if ask in marked and marked[ask].correct)
        score = f"{won} of {sum(ask.marks for ask in problem.asks)} marks"
    else:
        score = f"{sum(bool(mark.correct) for mark in marked.values())} of {len(marked)} right"
    nearly = sum(mark.has_tick and not mark.correct for mark in marked.values())
    return f"{score}, {nearly} nearly" if nearly else score
