"""The user's place among some widgets, carried over to the widgets that replace them."""

from PySide6.QtCore import QModelIndex, Qt
from PySide6.QtWidgets import QLineEdit, QTableView, QWidget


class Bookmark:
    """Widgets are told by their object names."""

    def __init__(self, root: QWidget) -> None:
        focus: QWidget | None = root.focusWidget()
        # A cell's own field has no name, but its table has.
        focus = next((table for table in root.findChildren(QTableView) if focus and table.isAncestorOf(focus)), focus)
        self._focus = focus.objectName() if focus else ""
        self._cursor = focus.cursorPosition() if isinstance(focus, QLineEdit) else 0
        index = focus.currentIndex() if isinstance(focus, QTableView) else QModelIndex()
        self._cell = (index.row(), index.column())

    def restore(self, root: QWidget) -> bool:
        """Says whether the place is still there."""
        focus = root.findChild(QWidget, self._focus) if self._focus else None
        if focus is None or focus.focusPolicy() == Qt.FocusPolicy.NoFocus:
            return False
        if isinstance(focus, QTableView):
            focus.setCurrentIndex(focus.model().index(*self._cell))
        focus.setFocus()
        if isinstance(focus, QLineEdit):
            focus.setCursorPosition(self._cursor)
        return True
