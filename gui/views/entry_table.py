"""An editable table of entries. Like a field, it reports every keystroke and never alters the text."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence, QPalette
from PySide6.QtWidgets import (
    QAbstractItemDelegate,
    QLineEdit,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
    QWidget,
)

from gui.state.editor import Editor
from gui.views.entry_field import took_editing_key
from gui.views.pasting import holds_one_entry
from gui.widgets.clipboard import pasted_text
from gui.widgets.entry_model import EntryCell, EntryModel, Index
from gui.widgets.text import LEFT, RIGHT
from gui.widgets.theme import Theme, recolour

_KEY = QKeySequence.StandardKey
_STYLE = """
QHeaderView { background: $card }
QHeaderView::section, QTableCornerButton::section { background: $card; color: $muted; border: none; padding: 0 3px }"""


class _CellField(QLineEdit):
    """Leaves undo, and pasted tables, to its table."""

    def __init__(self, table: "EntryTable", parent: QWidget) -> None:
        super().__init__(parent)
        self.setFrame(False)
        self._table = table
        self.setAcceptDrops(False)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        is_table = event.matches(_KEY.Paste) and not holds_one_entry()
        if is_table or event.matches(_KEY.Undo) or event.matches(_KEY.Redo):
            self._table.closeEditor(self, QAbstractItemDelegate.EndEditHint.NoHint)
            self._table.keyPressEvent(event)
        else:
            super().keyPressEvent(event)


class _Delegate(QStyledItemDelegate):
    def __init__(self, table: "EntryTable") -> None:
        super().__init__(table)
        self._table = table

    def createEditor(self, parent: QWidget, option: QStyleOptionViewItem, index: Index) -> QWidget:
        field = _CellField(self._table, parent)
        field.setAccessibleName(self._table.accessibleName())
        field.setAlignment(LEFT if self._table.entries.cell(index).left else RIGHT)
        field.textEdited.connect(self._commit)
        return field

    def _commit(self) -> None:
        self.commitData.emit(self.sender())

    def setEditorData(self, field: QWidget, index: Index) -> None:
        if isinstance(field, QLineEdit) and field.text() != (text := index.data(Qt.ItemDataRole.EditRole) or ""):
            field.setText(text)


class EntryTable(QTableView):
    # Enter was pressed on the last cell.
    filled = Signal()
    rows_wanted = 4

    def __init__(self, theme: Theme, editor: Editor, name: str) -> None:
        super().__init__()
        self.theme, self.editor = theme, editor
        self.entries = EntryModel(theme, self)
        self.entries.edited.connect(self.edit_cell)
        self.setModel(self.entries)
        self.setItemDelegate(_Delegate(self))
        self.setAccessibleName(name)
        self.setWordWrap(False)
        recolour(self, theme, "card", QPalette.ColorRole.Base)
        # The style takes the grid's lines from this, darkened. From a dark window's colour they could not be seen.
        recolour(self, theme, "border" if theme.dark else "window", QPalette.ColorRole.Window)
        self.setTabKeyNavigation(False)
        self.setSelectionMode(QTableView.SelectionMode.ContiguousSelection)
        self.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.setMinimumSize(theme.em(6), theme.em(6))
        for header in (self.horizontalHeader(), self.verticalHeader()):
            header.setStyleSheet(theme.style_sheet(_STYLE))
            header.setTextElideMode(Qt.TextElideMode.ElideRight)
            header.setHighlightSections(False)
            header.setMinimumSectionSize(1)
        self.setCornerButtonEnabled(False)
        self.verticalHeader().setDefaultSectionSize(theme.em(1.5))

    def show_cells(
        self, rows: Sequence[str] | range, columns: Sequence[str], cell_at: Callable[[int, int], EntryCell]
    ) -> None:
        model = self.entries
        before, model.cells, model.cell_at = model.cells, {}, cell_at
        is_same_shape = (len(rows), len(columns)) == (model.rowCount(), model.columnCount())
        model.resize(rows, columns)
        # Only what has been painted can be out of date.
        if not is_same_shape or len(before) > 600:
            model.dataChanged.emit(model.index(0, 0), model.index(len(rows) - 1, len(columns) - 1))
            return
        for place, cell in before.items():
            model.cells[place] = cell_at(*place)
            if model.cells[place] != cell:
                model.dataChanged.emit(model.index(*place), model.index(*place))

    def sizeHint(self) -> QSize:
        theme = self.theme
        return QSize(theme.em(8), theme.em(1.5) * (self.rows_wanted + 1) + 4)

    def edit_cell(self, row: int, column: int, text: str) -> None:
        raise NotImplementedError

    def paste_text(self, text: str, row: int, column: int) -> None:
        raise NotImplementedError

    def clear_cells(self, places: list[tuple[int, int]]) -> None:
        raise NotImplementedError

    def takes_entry(self, row: int, column: int) -> bool:
        """Whether Enter stops at this cell."""
        return self.entries.cell_at(row, column).text is not None

    def paste_anything(self) -> None:
        self.paste_text(pasted_text(), max(self.currentIndex().row(), 0), max(self.currentIndex().column(), 0))

    def closeEditor(self, field: QWidget, hint: QAbstractItemDelegate.EndEditHint) -> None:
        super().closeEditor(field, hint)
        self.editor.finish_entry()
        if hint == QAbstractItemDelegate.EndEditHint.SubmitModelCache:
            self._go_to_next_entry()

    def _go_to_next_entry(self) -> None:
        model, index = self.entries, self.currentIndex()
        for step in range(1, model.columnCount() + 1):
            following = model.index(
                *divmod(index.row() * model.columnCount() + index.column() + step, model.columnCount())
            )
            if following.isValid() and self.takes_entry(following.row(), following.column()):
                self.setCurrentIndex(following)
                return
        self.setCurrentIndex(model.index(0, 0))
        self.filled.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace):
            editable = [index for index in self.selectedIndexes() if self.entries.cell(index).text]
            self.clear_cells([(index.row(), index.column()) for index in editable])
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and self.state() != QTableView.State.EditingState:
            self._go_to_next_entry()
        elif not took_editing_key(event, self.editor, self.paste_anything):
            super().keyPressEvent(event)
