"""The cells of an editable table. It reports each edit, and holds no text of its own."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, QPersistentModelIndex, Qt, Signal
from PySide6.QtGui import QColor

from gui.widgets.text import DERIVED, LEFT, RIGHT, tooltip
from gui.widgets.theme import Ink, Theme

Index = QModelIndex | QPersistentModelIndex
_ROLE = Qt.ItemDataRole
# Qt asks for these several times for each cell that it paints, and Python is slow to combine flags.
_READ_ONLY = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable
_EDITABLE = _READ_ONLY | Qt.ItemFlag.ItemIsEditable


class EntryCell(NamedTuple):
    """`shown` stands in for empty `text`, as a placeholder does. Without `text` the cell cannot be edited."""

    text: str | None
    shown: str = ""
    ink: Ink = "text"
    fill: QColor | None = None
    remark: str = ""
    left: bool = False


class HeaderText(NamedTuple):
    """What stands over a column or beside a row, and the same in full for a tooltip or a screen reader."""

    shown: str
    whole: str


class EntryModel(QAbstractTableModel):
    """Asks only for the cells in view, so a 50×50 matrix costs no more than a small one."""

    # A row, a column and its new text.
    edited = Signal(int, int, str)

    def __init__(self, theme: Theme, parent: QObject) -> None:
        super().__init__(parent)
        self._theme = theme
        self._italic = self._theme.sized(1, italic=True)
        self.row_names: Sequence[str] | range = ()
        self.column_names: Sequence[str] = ()
        self._headings: tuple[Sequence[HeaderText], Sequence[HeaderText]] = ((), ())
        self.cells: dict[tuple[int, int], EntryCell] = {}
        self.cell_at: Callable[[int, int], EntryCell] = lambda row, column: EntryCell(None)

    def rowCount(self, parent: Index | None = None) -> int:
        return len(self.row_names)

    def columnCount(self, parent: Index | None = None) -> int:
        return len(self.column_names)

    def cell(self, index: Index) -> EntryCell:
        place = (index.row(), index.column())
        if place not in self.cells:
            self.cells[place] = self.cell_at(*place)
        return self.cells[place]

    def data(self, index: Index, role: int = _ROLE.DisplayRole) -> Any:
        cell = self.cell(index)
        if role == _ROLE.DisplayRole:
            return cell.text or cell.shown
        if role == _ROLE.FontRole:
            return self._italic if cell.text == "" and cell.shown else None
        if role == _ROLE.TextAlignmentRole:
            return LEFT if cell.left else RIGHT
        if role == _ROLE.ForegroundRole:
            return self._theme["muted" if cell.text == "" else cell.ink]
        if role == _ROLE.BackgroundRole:
            return self._theme["wrong_tint"] if cell.remark else cell.fill
        if role == _ROLE.EditRole:
            return cell.text
        if role == _ROLE.AccessibleDescriptionRole:
            return cell.remark or (DERIVED if cell.text == "" and cell.shown else None)
        return tooltip(cell.remark) if role == _ROLE.ToolTipRole else None

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _ROLE.DisplayRole) -> Any:
        is_column = orientation == Qt.Orientation.Horizontal
        names, headings = self.column_names if is_column else self.row_names, self._headings[is_column]
        if role not in (_ROLE.DisplayRole, _ROLE.ToolTipRole, _ROLE.AccessibleTextRole) or section >= len(names):
            return RIGHT if role == _ROLE.TextAlignmentRole else None
        shown, whole = headings[section] if section < len(headings) else (str(names[section]),) * 2
        return shown if role == _ROLE.DisplayRole else tooltip(whole) if role == _ROLE.ToolTipRole else whole

    def show_headings(self, rows: Sequence[HeaderText], columns: Sequence[HeaderText]) -> None:
        """In place of the plain names."""
        if (rows, columns) != self._headings:
            self._headings = (rows, columns)
            self._tell_of_headings()

    def _tell_of_headings(self) -> None:
        self.headerDataChanged.emit(Qt.Orientation.Horizontal, 0, len(self.column_names) - 1)
        self.headerDataChanged.emit(Qt.Orientation.Vertical, 0, len(self.row_names) - 1)

    def flags(self, index: Index) -> Qt.ItemFlag:
        return _READ_ONLY if not index.isValid() or self.cell(index).text is None else _EDITABLE

    def setData(self, index: Index, value: Any, role: int = _ROLE.EditRole) -> bool:
        if value != self.cell(index).text:
            self.edited.emit(index.row(), index.column(), value)
        return True

    def resize(self, rows: Sequence[str] | range, columns: Sequence[str]) -> None:
        old, root = len(self.row_names), QModelIndex()
        if len(columns) != len(self.column_names):
            self.beginResetModel()
            self.row_names, self.column_names = rows, columns
            self.endResetModel()
        elif len(rows) > old:
            # Rows come and go one by one, so that the cell being typed in keeps its editor.
            self.beginInsertRows(root, old, len(rows) - 1)
            self.row_names = rows
            self.endInsertRows()
        elif len(rows) < old:
            self.beginRemoveRows(root, len(rows), old - 1)
            self.row_names = rows
            self.endRemoveRows()
        if (rows, columns) != (self.row_names, self.column_names):
            self.row_names, self.column_names = rows, columns
            self._tell_of_headings()
