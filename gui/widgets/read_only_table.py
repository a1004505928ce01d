"""A read-only table that touches only the cells that change."""

from collections.abc import Mapping, Sequence

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtGui import QBrush, QFont, QKeyEvent, QKeySequence, QPalette, QStandardItem, QStandardItemModel
from PySide6.QtWidgets import QFrame, QHeaderView, QTableView

from gui.widgets.text import LEFT, RIGHT
from gui.widgets.theme import Ink, Theme, recolour

# Text, its ink, whether it is bold, and the background.
CellLook = tuple[str, Ink, bool, Ink | None]
BLANK: CellLook = ("", "text", False, None)
_FONT_ROLE = Qt.ItemDataRole.FontRole
_HEADER = """
QHeaderView { background: $card }
QHeaderView::section { background: $card; border: none; border-bottom: 1px solid $border; padding: 0 3px }"""


class ReadOnlyTable(QTableView):
    def __init__(self, theme: Theme, name: str) -> None:
        super().__init__()
        self.theme, self._font = theme, theme.font
        self.items = QStandardItemModel(self)
        self._cells: list[list[QStandardItem]] = []
        self._looks: list[list[CellLook]] = []
        self._header: list[tuple[str, Ink]] = []
        self._left_aligned: Sequence[int] = ()
        self.setModel(self.items)
        self.setAccessibleName(name)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setShowGrid(False)
        recolour(self, theme, "card", QPalette.ColorRole.Base)
        self.setWordWrap(False)
        self.setAlternatingRowColors(True)
        self.setTabKeyNavigation(False)
        self.setEditTriggers(QTableView.EditTrigger.NoEditTriggers)
        self.setSelectionMode(QTableView.SelectionMode.NoSelection)
        self.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.verticalHeader().hide()
        self.verticalHeader().setMinimumSectionSize(1)
        self.verticalHeader().setDefaultSectionSize(theme.em(1.4))
        header = self.horizontalHeader()
        header.setStyleSheet(theme.style_sheet(_HEADER))
        header.setFont(theme.font)
        header.setFixedHeight(theme.em(1.5))
        header.setMinimumSectionSize(1)
        header.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        header.setSectionsClickable(False)
        header.setTextElideMode(Qt.TextElideMode.ElideRight)

    def reshape(self, rows: int, columns: int, left_aligned: Sequence[int] = (0,)) -> None:
        if (rows, columns) == (self.items.rowCount(), self.items.columnCount()):
            return
        self._left_aligned, self._header = left_aligned, []
        self.items.setRowCount(0)
        self.items.setColumnCount(columns)
        self._cells = [[QStandardItem() for _ in range(columns)] for _ in range(rows)]
        self._looks = [[BLANK] * columns for _ in range(rows)]
        for cells in self._cells:
            for column, cell in enumerate(cells):
                cell.setTextAlignment(LEFT if column in left_aligned else RIGHT)
            self.items.appendRow(cells)

    def take_font(self, font: QFont) -> None:
        if font != self._font:
            self._font, self._header = font, []
            self.setFont(font)

    def show_header(self, header: list[tuple[str, Ink]], spoken: Mapping[int, str] | None = None) -> None:
        """`spoken` names the columns that have no heading, for a screen reader."""
        if header != self._header:
            self._header = header
            for column, (text, ink) in enumerate(header):
                item = QStandardItem(text)
                item.setTextAlignment(LEFT if column in self._left_aligned else RIGHT)
                item.setForeground(self.theme[ink])
                item.setFont(self._font if ink == "muted" else self.theme.bold)
                if spoken and column in spoken:
                    item.setAccessibleText(spoken[column])
                self.items.setHorizontalHeaderItem(column, item)

    def show_row(self, row: int, looks: list[CellLook]) -> None:
        old_looks = self._looks[row]
        if looks == old_looks:
            return
        self._looks[row] = looks
        for cell, new, old in zip(self._cells[row], looks, old_looks, strict=True):
            if new != old:
                text, ink, bold, background = new
                if text != old[0]:
                    cell.setText(text)
                if ink != old[1]:
                    cell.setForeground(self.theme[ink])
                if bold != old[2]:
                    # A cell with no font of its own is quicker to paint.
                    cell.setData(self.theme.bold if bold else None, _FONT_ROLE)
                if background != old[3]:
                    cell.setBackground(self.theme[background] if background else QBrush())

    def describe(self, descriptions: Mapping[tuple[int, int], str]) -> None:
        """By row and column, for a screen reader. Nothing needs painting, so the view is not told."""
        with QSignalBlocker(self.items):
            for (row, column), description in descriptions.items():
                self._cells[row][column].setAccessibleDescription(description)

    def copy(self) -> None:
        """What the Copy key takes differs from table to table."""
        raise NotImplementedError

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Copy):
            self.copy()
        else:
            super().keyPressEvent(event)
