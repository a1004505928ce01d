"""The Counts tab: the shared class counts, and an editor for each classifier."""

from functools import partial
from itertools import pairwise

from engine.metrics.catalogue import SHARED
from engine.problem import edits
from engine.report.analysis import Report
from gui.inputs.classifier_card import ClassifierCard
from gui.inputs.input_area import InputPage
from gui.state.app_state import AppState
from gui.state.disclosure import derived_text
from gui.views.entry_field import Field, labelled
from gui.views.message_line import MessageLine
from gui.widgets.buttons import button
from gui.widgets.card import Card
from gui.widgets.layouts import STRETCH, column, row
from gui.widgets.signs import SwapSign
from gui.widgets.theme import Theme

_HINT = "Type what the question gives, in any mix. Grey italics follow from it. Enter moves to the next count."


class CountsPage(InputPage):
    def __init__(self, theme: Theme, state: AppState) -> None:
        super().__init__()
        editor, view = state.editor, state.view
        self._names = [Field(theme, editor, key, f"Name of the {key} class", 6) for key in ("positive", "negative")]
        self._shared = [
            Field(
                theme, editor, f"shared.{metric.id}", f"{metric.name} in the test set", 3.6 if metric.is_count else 4.6
            )
            for metric in SHARED
        ]
        self._swap = button(
            theme, "", partial(editor.apply, "Swap the Positive Class", edits.with_positive_swapped), link=True
        )
        SwapSign(theme, self._swap)
        self._swap.setAccessibleName("Swap the positive class")
        self._swap.setToolTip("Call the other class positive")
        counts = [labelled(metric.id.capitalize(), field) for metric, field in zip(SHARED, self._shared, strict=True)]
        classes = row(labelled("Class +", self._names[0]), self._swap, labelled("−", self._names[1]), spacing=2)
        self._cards = [ClassifierCard(theme, editor, view, side) for side in (0, 1)]
        self.editors = self._cards
        self.message = self._message = MessageLine(theme, ("shared.", "first.", "second."), _HINT)
        self._message.setContentsMargins(10, 0, 0, 0)
        cards = row(*self._cards, spacing=8)
        cards.setStretch(0, 1)
        cards.setStretch(1, 1)
        test_set = Card(theme, row(classes, STRETCH, *counts, spacing=8))
        self.setLayout(column(test_set, cards, self._message, STRETCH, spacing=5))
        self.setFocusProxy(self._shared[0])
        for field in (*self._shared[:2], *(field for card in self._cards for field in card.cells)):
            field.returnPressed.connect(self._go_to_next_count)

    def _go_to_next_count(self) -> None:
        order = [*self._shared[:2], *(field for card in self._cards for field in card.cells)]
        following = next(after for field, after in pairwise([*order, order[0]]) if field is self.sender())
        following.setFocus()
        following.selectAll()

    def show_report(self, report: Report) -> None:
        for field in self._names:
            field.show_text(getattr(report.problem, field.key), field.key)
        for metric, field in zip(SHARED, self._shared, strict=True):
            field.show_report(report, derived_text(report, report.findings.test_set[metric.id], metric))
        for card in self._cards:
            card.show_report(report)
        self._message.show_report(report)
        self.shape = [card.shape for card in self._cards]
