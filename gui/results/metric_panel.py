"""The metrics, or the answer fields in their place, with the meaning of the one pointed at."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QStackedLayout, QWidget

from engine.base.words import capitalised, listed
from engine.exact.values import EXACT_RATES, Undefined, Unknown
from engine.metrics.catalogue import CELLS
from engine.metrics.metric import Metric
from engine.metrics.quantity import Quantity
from engine.problem.entries import Address
from engine.report.analysis import Report
from gui.results.metric_table import BETTER, MetricTable
from gui.state import disclosure
from gui.state.editor import Editor
from gui.state.typing_pause import TypingPause
from gui.state.view_state import View
from gui.views.entry_field import Field, labelled
from gui.widgets.buttons import button
from gui.widgets.card import CARD_ROLE, Card
from gui.widgets.layouts import STRETCH, Slot, column, holding, row
from gui.widgets.text import SelectableProse, Text, tooltip
from gui.widgets.theme import Ink, Theme

if TYPE_CHECKING:
    from gui.results.answer_sheet import AnswerSheet


_PADDING, _SPACING = (10, 5), 4


class MetricPanel(Card):
    def __init__(self, theme: Theme, editor: Editor, view: View, pause: TypingPause) -> None:
        super().__init__(theme, padding=_PADDING)
        self._editor, self._view, self._pause = editor, view, pause
        self.table = MetricTable(theme, view)
        self._answers: AnswerSheet | None = None
        self._stack = QStackedLayout()
        self.more = button(theme, "", view.toggle_metrics, link=True)
        self._beta = Field(theme, editor, "beta", "Beta, for F-beta", 3)
        self._beta_row = holding(labelled("β", self._beta))
        self._meaning = SelectableProse(theme, ink="muted")
        self._meaning.setObjectName("meaning")
        # Level with the text of the link beside it.
        self._meaning.setContentsMargins(0, 1, 0, 0)
        self._meaning_slot = Slot(self._meaning)
        self._meaning_slot.setFixedHeight(theme.em(2.1))
        self._place_of_more = column(self.more, STRETCH, spacing=0)
        foot = row(self._place_of_more, self._beta_row, self._meaning_slot, spacing=12)
        foot.setStretch(2, 1)
        self._is_brief = self._has_beta = False
        self._cover: Text | None = None
        layout = column(self._stack, foot, spacing=_SPACING)
        layout.setStretch(0, 1)
        self.body.setLayout(layout)
        # Only now that the stack has a parent: before, Qt would show the table as a window of its own.
        self._stack.addWidget(self.table)
        self._mode: tuple[object, ...] = ()

    @property
    def shape(self) -> object:
        """Changes whenever the height that it wants does."""
        return self._mode

    def wanted_height(self, *, roomy: bool) -> int:
        """The answer sheet, and the list of all metrics, can use any height."""
        if self._stack.currentWidget() is not self.table or self._view.now.more_metrics:
            return self.window().height()
        foot = 0 if self._is_brief else self._meaning_slot.height() + _SPACING
        return self.table.wanted_height(roomy=roomy) + foot + 2 * _PADDING[1]

    def lend_foot(self, is_lent: bool) -> None:
        """Without its foot, a meaning is a tooltip, and `more` is for the caller to place."""
        if self._is_brief and not is_lent:
            self._place_of_more.insertWidget(0, self.more)
            self.table.setToolTip("")
        self._is_brief = is_lent
        self._meaning_slot.setVisible(not is_lent or self._has_beta)

    def cover_heading(self, text: str, ink: Ink) -> None:
        """For a remark on the entries, where there is no room for its own line."""
        if text and not self._cover:
            self._cover = Text(self.theme)
            self._cover.setParent(self.body)
            self._cover.setBackgroundRole(CARD_ROLE)
            self._cover.setAutoFillBackground(True)
        if self._cover:
            self._cover.put(text, ink)
            self._cover.setToolTip(tooltip(text))
            self._cover.setFixedSize(self.body.width(), self.theme.em(1.4))
            self._cover.setVisible(bool(text))
            self._cover.raise_()

    def line_up_under(self, editors: Sequence[QWidget]) -> None:
        self.table.line_up_under(editors)
        if self._answers:
            self._answers.line_up_under(editors)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Where even the metrics must scroll, their meaning makes do with one line."""
        ample = min(self.theme.em(12), self.table.wanted_height(roomy=True))
        self._meaning_slot.setFixedHeight(self.theme.em(2.1 if self.height() > ample else 1.1))

    def focus_answers(self) -> None:
        if self._answers:
            self._answers.focus_first_empty()

    def show_report(self, report: Report) -> None:
        checking, more = not disclosure.shows_results(report.problem), self._view.now.more_metrics
        if checking and self._answers is None:
            from gui.results.answer_sheet import AnswerSheet

            self._answers = AnswerSheet(self.theme, self._editor, self._view, self._pause)
            self._stack.addWidget(self._answers)
        shown = self._answers if checking and self._answers else self.table
        shown.show_report(report)
        has_beta = (more and "f_beta" in report.quantities) or "beta" in report.errors
        is_asked = checking and bool(report.problem.asks)
        if (mode := (shown, more, has_beta, is_asked)) != self._mode:
            self._mode = mode
            self._stack.setCurrentWidget(shown)
            self.more.setText("Fewer metrics" if more else "More metrics")
            self.more.setVisible(not is_asked)
            self._has_beta = has_beta
            self._beta_row.setVisible(has_beta)
        if has_beta:
            self._beta.show_report(report, "2")
        self.show_meaning(report)

    def show_meaning(self, report: Report) -> None:
        quantity = report.quantities.get(self._view.lit)
        if "beta" in report.errors:
            self._meaning.put(f"✗ β: {report.errors[Address('beta')].cause}.", "wrong")
        elif not disclosure.shows_results(report.problem):
            self._meaning.put("")
        elif quantity is None:
            legend = f"{BETTER} is better, = a tie. " if len(report.entered) == 2 else ""
            self._meaning.put(f"{legend}Point at a metric for its meaning; click it for the steps.", "muted")
        else:
            self._meaning.put(_meaning(report, quantity), "text")
            if self._is_brief:
                self.table.setToolTip(tooltip(self._meaning.text()))


def _meaning(report: Report, quantity: Quantity) -> str:
    text = f"{quantity.name}: {quantity.meaning}"
    if quantity.aliases:
        text += f" Also called {listed(quantity.aliases, 'or')}."
    for _, _, figures in report.entered:
        value = figures[quantity.id]
        if isinstance(value, Unknown) and value.needs != EXACT_RATES:
            return f"{text} It needs {value.needs}."
        if isinstance(value, Undefined):
            return f"{text} {capitalised(value.reason)}."
    if isinstance(quantity, Metric) and not quantity.is_count and quantity.roles[0] != quantity.roles[1]:
        above, below = (", ".join(CELLS[cell].name for cell in sorted(cells)) for cells in quantity.roles)
        text += f" Cells: {above} (solid) over {below}."
    return text
