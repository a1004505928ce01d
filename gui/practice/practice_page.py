"""Endless questions, a mock exam, and progress."""

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QComboBox, QWidget

from engine.practice import results as result_store
from engine.practice.printing import instruction, worked_answers
from engine.practice.review import drill_after, review
from engine.practice.sitting import Sitting
from engine.present.blocks import Heading, Paragraph
from gui.practice import forms
from gui.practice.answer_form import AnswerForm
from gui.state.app_state import AppState
from gui.state.document import fresh_snapshot
from gui.views.blocks_view import BlocksColumn, BlocksView
from gui.widgets.buttons import button
from gui.widgets.card import Card, scrolling
from gui.widgets.form_dialog import form_dialog
from gui.widgets.layouts import STRETCH, column, holding, row
from gui.widgets.text import Prose, Text
from gui.widgets.theme import Theme

# In lines of text.
_WIDEST_QUESTION, _WIDEST_PAGE, _USUAL_HEIGHT, _LARGE_WINDOW = 56, 84, 32, 46
_UPWARDS, _DOWNWARDS = QBoxLayout.Direction.BottomToTop, QBoxLayout.Direction.TopToBottom


class PracticePage(QWidget):
    def __init__(self, theme: Theme, state: AppState) -> None:
        super().__init__()
        self._theme, self._editor, self._pause = theme, state.editor, state.pause
        self._practice = practice = state.open_practice()
        self._topics = button(theme, "", lambda: forms.choose_topics(self, practice))
        self._topics.setObjectName("practice.topics")
        self._mode = QComboBox()
        self._mode.setObjectName("practice.mode")
        self._mode.setAccessibleName("Way of answering")
        self._mode.addItems(["Typed answers", "Multiple choice"])
        self._mode.setCurrentIndex(int(practice.multiple_choice))
        self._mode.activated.connect(lambda index: practice.choose_mode(bool(index)))
        self._clock = Text(theme, font=theme.bold)
        self._exam = button(theme, "", self._start_or_end_exam)
        self._check = button(theme, "Check", self._hand_in)
        self._help = button(theme, "", self._give_help)
        self._open = button(theme, "Open in the calculator", self._open_in_calculator, link=True)
        self._back = button(theme, "Back", lambda: practice.go(-1))
        self._next = button(theme, "", lambda: practice.go(1))
        self._question, self._beside = (
            BlocksColumn(theme, state.pause, state.say),
            BlocksView(theme, state.pause, state.say),
        )
        self._results = BlocksView(theme, state.pause, state.say)
        self._form: AnswerForm | None = None
        self._sheet = column(self._question, STRETCH, spacing=10)
        self._sheet.setContentsMargins(0, 0, 8, 0)

        buttons = row(self._check, self._help, self._open, STRETCH, self._back, self._next)
        self._paper = scrolling(holding(self._sheet))
        self._paper.viewport().installEventFilter(self)
        left = Card(theme, column(self._paper, buttons), padding=(16, 12))
        self._results_title = Text(theme, font=theme.bold)
        self._reset = button(theme, "Reset…", self._confirm_reset, link=True)
        self._drill = button(theme, "Practise these slips", practice.practise_slips)
        heading = row(self._results_title, STRETCH, self._drill, self._reset)
        self._results_card = Card(theme, column(heading, self._results), padding=(14, 10))
        self._worked_card = Card(theme, column(self._beside), padding=(14, 10))
        self._right_column = column(self._worked_card, self._results_card, spacing=8)
        self._right = holding(self._right_column)
        left.setMaximumWidth(theme.em(_WIDEST_QUESTION))
        self._body = body = row(left, self._right, spacing=8)
        body.setStretch(1, 4)
        top = Card(theme, row(self._topics, self._mode, STRETCH, self._clock, self._exam, spacing=10))
        self._cards = holding(column(top, body, spacing=8))
        self._cards.hide()
        self._cards.setParent(self)
        practice.turned.connect(self._show_question)
        practice.ticked.connect(self._show_clock)
        practice.progressed.connect(self._show_progress)
        if self.sitting.questions:
            self._show_question()

    @property
    def sitting(self) -> Sitting:
        return self._practice.sitting

    def _place_cards(self) -> None:
        """In a large window they keep together, so that the buttons stay near the answers. Long text gets it all."""
        em, sitting = self._theme.em, self.sitting
        needed = self._sheet.sizeHint().height() + self._cards.height() - self._paper.height()
        is_long = (sitting.is_exam and not sitting.is_running) or not self._worked_card.isHidden()
        takes_all = is_long or self.height() < em(_LARGE_WINDOW)
        height = self.height() if takes_all else min(max(needed, em(_USUAL_HEIGHT)), self.height())
        width = min(self.width(), em(_WIDEST_QUESTION if sitting.is_running else _WIDEST_PAGE))
        self._cards.setGeometry((self.width() - width) // 2, 0, width, height)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._place_cards()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest:
            self._place_cards()
        return False

    def _show_question(self) -> None:
        sitting = self.sitting
        asked = sitting.question
        heading = (
            f"Question {sitting.place + 1} of {len(sitting.questions)}" if sitting.is_exam else asked.problem.title
        )
        notes = [] if self._practice.multiple_choice else [instruction(asked.problem.display.decimals)]
        if sitting.is_running and not sitting.place:
            notes.append("No marks and no help until you hand in, or the time is up.")
        if self._practice.drill and not sitting.is_exam:
            slips = "; ".join(result_store.slip_titles()[slip] for slip in self._practice.drill)
            notes.append(f"Watch for: {slips}.")
        self._question.show_blocks(
            [Heading(heading), *asked.opening, *(Paragraph(each, tone="quiet") for each in notes)]
        )
        if self._form:
            self._form.hide()
            self._form.deleteLater()
        self._form = AnswerForm(self._theme, sitting, multiple_choice=self._practice.multiple_choice)
        # Building the form may have drawn options, which must be the same after a relaunch.
        self._practice.store()
        self._form.answered.connect(self._practice.store)
        self._form.answered.connect(self._show_sitting)
        self._form.finished.connect(self._answers_entered)
        self._sheet.insertWidget(1, self._form)
        self._form.show()
        self.setFocusProxy(self._form)
        self._show_sitting()
        self._show_clock()
        self._show_results()
        self._cards.show()
        if self.isVisible():
            (self._form if self._form.controls[0].isEnabled() else self._next).setFocus()

    def _answers_entered(self) -> None:
        if self.sitting.is_exam:
            self._practice.go(1)
        else:
            self._hand_in()

    def _show_sitting(self) -> None:
        sitting = self.sitting
        if self._form:
            self._form.show_marks()
        syllabus = self._practice.syllabus
        self._topics.setText(
            f"{'Your slips' if self._practice.drill else syllabus.summary}, {syllabus.decimals} decimals…"
        )
        self._topics.setEnabled(not sitting.is_exam)
        self._exam.setText("Hand in" if sitting.is_running else "Back to practice" if sitting.is_exam else "Mock exam…")
        self._help.setText("Steps" if sitting.help else "Hint")
        self._help.setEnabled(sitting.help < 2)
        self._next.setText("Next" if sitting.is_exam else "Next question")
        self._next.setEnabled(not sitting.is_exam or sitting.place + 1 < len(sitting.questions))
        self._back.setEnabled(sitting.place > 0)
        for control, is_shown in (
            (self._check, not sitting.is_exam),
            (self._help, not sitting.is_exam),
            (self._back, sitting.is_exam),
            (self._open, not sitting.is_running),
        ):
            control.setVisible(is_shown)
        self._show_cards()
        self._pause.settle_soon()

    def _show_cards(self) -> None:
        """A running exam has the page to itself. In its review, the score comes first."""
        sitting = self.sitting
        is_worked = not sitting.is_running and (sitting.is_exam or sitting.help == 2)
        self._right.setVisible(not sitting.is_running)
        self._worked_card.setVisible(is_worked)
        self._body.setStretch(0, 5 if is_worked else 7)
        self._beside.show_blocks([Heading("Worked answer"), *worked_answers(sitting.question)] if is_worked else [])
        self._right_column.setDirection(_UPWARDS if sitting.is_exam else _DOWNWARDS)
        self._right_column.setStretch(0, 1 if sitting.is_exam else 2)
        self._right_column.setStretch(1, 1)
        self._place_cards()

    def _show_clock(self) -> None:
        minutes, seconds = divmod(self.sitting.seconds_left or 0, 60)
        self._clock.put(
            f"{minutes}:{seconds:02} left" if self.sitting.is_running else "", "text" if minutes else "wrong"
        )

    def _show_progress(self, share: float, doing: str) -> None:
        if doing:
            self._clock.put(f"{doing}…", "muted")

    def _show_results(self) -> None:
        sitting = self.sitting
        is_review = sitting.is_exam and not sitting.is_running
        self._results_title.put("Review" if is_review else "Progress")
        self._reset.setVisible(not sitting.is_exam)
        self._drill.setVisible(is_review and bool(drill_after(sitting)))
        blocks = review(sitting) if is_review else result_store.blocks(self._practice.results())
        self._results.show_blocks(list(blocks))

    def _hand_in(self) -> None:
        self._practice.hand_in()
        if self.sitting.is_exam:
            return
        self._show_sitting()
        self._show_results()
        if all(mark and mark.correct for mark in self.sitting.marks_of(0)):
            self._next.setFocus()

    def _give_help(self) -> None:
        self._practice.give_help()
        self._show_sitting()

    def _open_in_calculator(self) -> None:
        # The calculator keeps the layout that the user types in, whichever the question was printed in.
        problem = self.sitting.question.problem.changed(asks=())
        self._editor.start(fresh_snapshot(problem, self._editor.problem), "Open the Question")

    def _start_or_end_exam(self) -> None:
        if self.sitting.is_running and (loose_ends := self.sitting.loose_ends()):
            warning = Prose(self._theme, f"{' '.join(loose_ends)} Hand in all the same?")
            form_dialog(self, "Hand in", {"": warning}, self._hand_in)
        elif self.sitting.is_running:
            self._hand_in()
        elif self.sitting.is_exam:
            self._practice.new_question()
        else:
            forms.set_exam(self, self._practice)

    def _confirm_reset(self) -> None:
        warning = Prose(self._theme, "Erase all practice results on this machine? This cannot be undone.")
        form_dialog(self, "Reset progress", {"": warning}, self._erase)

    def _erase(self) -> None:
        self._practice.erase_results()
        self._show_results()
