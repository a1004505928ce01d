"""The Multiclass tab: the classes with their shared counts, and a k×k editor for each classifier."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QMenu

from engine.problem import matrix_edits
from engine.problem.entries import SIDES
from engine.problem.ways_in import Matrices
from engine.report.analysis import Report
from engine.sources.findings import Multiclass
from gui.inputs.class_chooser import ClassChooser
from gui.inputs.class_grid import ClassGrid
from gui.inputs.class_tables import ClassList, multiclass_of
from gui.inputs.input_area import InputPage
from gui.inputs.name_field import NameField
from gui.state.app_state import AppState
from gui.views.message_line import MessageLine
from gui.views.pasting import paste_whole
from gui.widgets.buttons import button
from gui.widgets.card import CARD_MARGINS, Card
from gui.widgets.layouts import STRETCH, column, row
from gui.widgets.text import Text
from gui.widgets.theme import Theme

# In lines of text.
_LIST_WIDTH, _SPARE_WIDTH = 10.5, 11
# With more classes than this, an empty matrix leaves its room to the other.
_FEW_CLASSES = 5
_HINTS = {
    True: "A cell's shade is its share of the row.",
    False: "A cell's shade is its share of the column.",
}
_REGION_HINTS = {
    True: "TP is its own cell, FN the rest of its row, FP of its column, TN all else.",
    False: "TP is its own cell, FN the rest of its column, FP of its row, TN all else.",
}


class MulticlassPage(InputPage):
    def __init__(self, theme: Theme, state: AppState) -> None:
        super().__init__()
        editor = state.editor
        self._editor = editor
        self._classes = ClassList(theme, editor)
        self._matrices = [ClassGrid(theme, editor, side) for side in (0, 1)]
        self._names = [NameField(theme, editor, side) for side in (0, 1)]
        self._chosen = ClassChooser(editor)
        self._message = MessageLine(theme, ("first.", "second.", "class", "positive"))

        menu = QMenu(self)
        menu.addAction("&Add a Class", partial(self._reorder, lambda order, _: [*order, len(order)]))
        menu.addAction(
            "&Remove the Selected Class", partial(self._reorder, lambda order, at: order[:at] + order[at + 1 :])
        )
        menu.addAction("Move It &Up", partial(self._reorder, lambda order, at: _exchanged(order, at, at - 1)))
        menu.addAction("Move It &Down", partial(self._reorder, lambda order, at: _exchanged(order, at, at + 1)))
        menu.addAction("Re&name It", lambda: self._classes.edit(self._classes.entries.index(self._selected, 0)))
        title = Text(theme, "Classes", font=theme.sized(1.15, bold=True))
        title.setFixedHeight(self._names[0].sizeHint().height())
        top = row(title, STRETCH, button(theme, "Edit", menu, link=True))
        self.editors = [self._card(theme, side) for side in (0, 1)]
        # The blank line keeps its rows level with the matrices', which have a caption there.
        self._list = Card(theme, column(top, Text(theme, " "), self._classes, spacing=1))
        self._list.setFixedWidth(theme.em(_LIST_WIDTH))
        self._cards = cards = row(self._list, *self.editors, spacing=8)
        self._widths = [0, 0]
        foot = row(Text(theme, "Metrics for", "muted"), self._chosen, self._message, spacing=8)
        foot.setStretch(2, 1)
        foot.setContentsMargins(10, 0, 0, 0)
        self.setLayout(column(cards, foot, spacing=5))
        self.setFocusProxy(self._matrices[0])
        grids = [self._classes, *self._matrices]
        for grid, following in zip(grids, (*self._matrices, self._chosen), strict=True):
            grid.filled.connect(following.setFocus)
            for other in grids:
                if other is not grid:
                    grid.verticalScrollBar().valueChanged.connect(other.verticalScrollBar().setValue)

    def _card(self, theme: Theme, side: int) -> Card:
        editor, matrix, menu = self._editor, self._matrices[side], QMenu(self)
        menu.addAction("&Paste a Table", lambda: paste_whole(editor, side))
        menu.addAction("&Copy the Table", matrix.copy)
        for label, change in (
            ("&Transpose", matrix_edits.transposed),
            ("Put &0 in Empty Cells", matrix_edits.with_zeros),
            ("C&lear", matrix_edits.cleared),
        ):
            menu.addAction(label, partial(editor.apply, label.replace("&", ""), partial(change, side=side)))
        top = row(self._names[side], button(theme, "Table", menu, link=True))
        top.setStretch(0, 1)
        matrix.setObjectName(f"{SIDES[side]}.matrix")
        return Card(theme, column(top, matrix.caption, matrix, spacing=1))

    @property
    def _selected(self) -> int:
        return max(self._classes.currentIndex().row(), 0)

    def _reorder(self, change: Callable[[list[int], int], list[int]]) -> None:
        selected = self._selected
        order = change(list(range(self._editor.problem.source_as(Matrices).size)), selected)
        self._editor.apply("Change the Classes", partial(matrix_edits.with_order, order=order))
        if selected in order:
            self._classes.setCurrentIndex(self._classes.entries.index(order.index(selected), 0))

    def show_report(self, report: Report) -> None:
        multiclass = multiclass_of(report)
        self._classes.show_report(report)
        for matrix, name in zip(self._matrices, self._names, strict=True):
            matrix.show_report(report)
            name.show_report(report)
        hints = _HINTS if multiclass.chosen is None else _REGION_HINTS
        self._message.resting = hints[report.problem.display.actual_in_rows]
        self._message.show_report(report)
        self._chosen.show_report(report)
        if not self._editor.typing:
            self._share_width(multiclass)

    def _share_width(self, multiclass: Multiclass) -> None:
        theme, size = self._list.theme, len(multiclass.names)
        blanks = [figures.blank for figures in multiclass.overall]
        self._widths = [
            theme.em(_SPARE_WIDTH) if size > _FEW_CLASSES and blank and not all(blanks) else grid.wanted_width()
            for grid, blank in zip(self._matrices, blanks, strict=True)
        ]
        if (shape := (self._widths, self._matrices[0].rows_wanted)) != self.shape:
            self.shape = shape
            self._stretch_cards()
            self._classes.rows_wanted = size
            self._level_rows()

    def _stretch_cards(self) -> None:
        """Evenly while both fit so, or a longer count in one matrix would move the other."""
        is_ample = self.wanted_width() + max(self._widths) - min(self._widths) <= self.width()
        for place, width in enumerate(self._widths, 1):
            self._cards.setStretch(place, 1 if is_ample else width + CARD_MARGINS)

    def wanted_width(self) -> int:
        return self._list.width() + sum(width + CARD_MARGINS + self._cards.spacing() for width in self._widths)

    def _level_rows(self) -> None:
        """With equal bars under all three, their rows stay in line as they scroll."""
        policy, scrolls = Qt.ScrollBarPolicy, self.wanted_width() > self.width()
        for grid in (self._classes, *self._matrices):
            grid.setHorizontalScrollBarPolicy(policy.ScrollBarAlwaysOn if scrolls else policy.ScrollBarAsNeeded)
            grid.updateGeometry()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._stretch_cards()
        self._level_rows()


def _exchanged(order: list[int], one: int, other: int) -> list[int]:
    if 0 <= other < len(order):
        order[one], order[other] = order[other], order[one]
    return order
