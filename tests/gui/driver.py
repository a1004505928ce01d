"""Works the window as a user does, and reads what it shows."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel, QLineEdit, QMenu, QPushButton, QTabBar, QTableView

from engine.metrics.metric import CELL_IDS


class Driver:
    def __init__(self, window, qtbot):
        self.window, self.qtbot, self.state, self.editor = window, qtbot, window.state, window.state.editor

    def visible(self, kind, name=None):
        found = self.window.findChildren(kind) if name is None else self.window.findChildren(kind, name)
        return [each for each in found if each.isVisible()]

    def field(self, key):
        return self.visible(QLineEdit, key)[0]

    def type(self, key, text):
        field = self.field(key)
        field.setFocus()
        field.selectAll()
        QTest.keyClick(field, Qt.Key.Key_Delete)
        QTest.keyClicks(field, str(text))

    def type_table(self, side, table):
        for cell, count in zip(CELL_IDS, table, strict=True):
            self.type(f"{side}.{cell}", count)

    def press(self, keys):
        QTest.keySequence(self.window.focusWidget() or self.window, QKeySequence(keys))

    def paste(self, text, widget):
        QApplication.clipboard().setText(text)
        widget.setFocus()
        self.press("Ctrl+V")
        self.qtbot.waitUntil(lambda: not (self.state.intake and self.state.intake.is_reading), timeout=30_000)

    def button(self, text):
        return next(each for each in self.visible(QAbstractButton) if text in each.text())

    def menu_button(self, text):
        return next(each for each in self.visible(QPushButton) if each.menu() and text in each.text())

    def click(self, text):
        QTest.mouseClick(self.button(text), Qt.MouseButton.LeftButton)

    def choose(self, menu, *path):
        """`menu` is a menu, or the text of the button or the menu-bar title that opens one. "Edit ▾" is the button."""
        if not isinstance(menu, QMenu):
            titles = {action.text().replace("&", ""): action for action in self.window.menuBar().actions()}
            menus = self.window.menuBar().findChildren(QMenu)
            menu = (
                next(each for each in menus if each.menuAction() is titles[menu])
                if menu in titles
                else self.menu_button(menu.removesuffix(" ▾")).menu()
            )
        menu.aboutToShow.emit()
        action = next(each for each in menu.actions() if path[0] in each.text().replace("&", ""))
        menu.aboutToHide.emit()
        if path[1:]:
            self.choose(next(each for each in menu.findChildren(QMenu) if each.menuAction() is action), *path[1:])
        else:
            action.trigger()

    def tab(self, title):
        for bar in self.visible(QTabBar):
            for index in range(bar.count()):
                if bar.tabText(index) == title:
                    bar.setCurrentIndex(index)
                    return
        raise LookupError(title)

    @property
    def metrics(self):
        return self.visible(QTableView, "metrics")[0]

    def rows(self, view):
        model = view.model()
        return [
            [(model.index(row, column).data() or "").strip() for column in range(model.columnCount())]
            for row in range(model.rowCount())
        ]

    def row(self, name):
        return next(row for row in self.rows(self.metrics) if row[0].startswith(name))

    def select(self, name):
        view = self.metrics
        index = view.model().index(self.rows(view).index(self.row(name)), 1)
        view.scrollTo(index)
        QTest.mouseClick(view.viewport(), Qt.MouseButton.LeftButton, pos=view.visualRect(index).center())

    @property
    def text(self):
        labels = [label.text() or label.accessibleName() for label in self.visible(QLabel)]
        cells = [" ".join(row) for view in self.visible(QTableView) for row in self.rows(view)]
        return "\n".join([*labels, *cells])

    def wait_for(self, words):
        self.qtbot.waitUntil(lambda: words in self.text, timeout=30_000)
