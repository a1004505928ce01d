"""Builds Qt's menus from the declared commands."""

from collections.abc import Iterable, Mapping
from functools import partial

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu

from gui.shell.menus.command import Command, Scope, Submenu
from gui.shell.menus.edit_menu import EDIT_MENU
from gui.shell.menus.file_menu import EXAMPLES, EXPORT, FILE_MENU
from gui.shell.menus.go_menu import GO_MENU
from gui.shell.menus.help_menu import HELP_MENU
from gui.shell.menus.view_menu import CHECK_WORK, LAYOUT, NUMBERS, VIEW_MENU
from gui.shell.tools import Tools

_MENUS = {"&File": FILE_MENU, "&Edit": EDIT_MENU, "&View": VIEW_MENU, "&Go": GO_MENU, "&Help": HELP_MENU}
Bound = list[tuple[QAction, Command]]


class Menus:
    def __init__(self, bar: Mapping[str, QMenu], scope: Scope) -> None:
        """`bar` has an empty menu for each title."""
        self._scope = scope
        for title, menu in bar.items():
            bound = self._add_all(menu, _MENUS[title])
            menu.aboutToShow.connect(partial(self._show_states, bound))
            # States are not tracked while a menu is closed, so its shortcuts must stay alive.
            menu.aboutToHide.connect(partial(self._enable_all, bound))

    def serve(self, tools: Tools) -> None:
        self._fill_on_opening(tools.examples, EXAMPLES)
        self._fill_on_opening(tools.layouts, LAYOUT)
        self._fill_on_opening(tools.numbers, NUMBERS)
        self._fill_on_opening(tools.exports, EXPORT)
        tools.check_work.clicked.connect(lambda: self._run(CHECK_WORK))

    def _fill_on_opening(self, menu: QMenu, submenu: Submenu) -> None:
        menu.setTitle(submenu.text)
        # macOS may never open a menu that is empty, and then it would never be filled.
        menu.addAction("…")
        menu.aboutToShow.connect(partial(self._fill, menu, submenu))

    def _run(self, command: Command) -> None:
        if command.is_enabled(self._scope):
            command.run(self._scope)

    def _fill(self, menu: QMenu, submenu: Submenu) -> None:
        menu.clear()
        self._show_states(self._add_all(menu, submenu.entries(self._scope)))
        if menu.isEmpty():
            menu.addAction("Nothing here").setEnabled(False)

    def _add_all(self, menu: QMenu, entries: Iterable[Command | Submenu | None]) -> Bound:
        bound = []
        for entry in entries:
            if isinstance(entry, Command):
                bound.append((self._add(menu, entry), entry))
            elif isinstance(entry, Submenu):
                self._fill_on_opening(inner := QMenu(menu), entry)
                menu.addMenu(inner)
            else:
                menu.addSeparator()
        return bound

    def _add(self, menu: QMenu, command: Command) -> QAction:
        action = QAction(command.text, menu, checkable=command.checked is not None)
        sequences = [
            sequence
            for key in command.keys
            for sequence in ([QKeySequence(key)] if isinstance(key, str) else QKeySequence.keyBindings(key))
        ]
        # A key bound twice is ambiguous to Qt, and then does nothing.
        action.setShortcuts(list({sequence.toString(): sequence for sequence in sequences}.values()))
        action.triggered.connect(lambda: self._run(command))
        menu.addAction(action)
        return action

    def _show_states(self, bound: Bound) -> None:
        for action, command in bound:
            action.setChecked(bool(command.checked and command.checked(self._scope)))
            action.setEnabled(command.is_enabled(self._scope))

    def _enable_all(self, bound: Bound) -> None:
        for action, _ in bound:
            action.setEnabled(True)
