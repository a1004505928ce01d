"""The Go menu: an entry for each way in, for Practice, and for each side tab."""

import sys

from gui.results.side_tabs import SIDE_TABS, SideTab
from gui.shell.menus.command import Command, MenuEntries, Scope
from gui.shell.ways_in import WAYS_IN, WayIn

# On a Mac, Option with a digit types a character, such as # or [. There Qt reads Ctrl as Cmd.
_SIDE_TAB_KEYS = "Ctrl+Alt" if sys.platform == "darwin" else "Alt"


def _to_way_in(number: int, way: WayIn) -> Command:
    def go(scope: Scope) -> None:
        scope.state.documents.switch_to(way.tab)
        scope.state.requests.focus_input.emit()

    return Command(way.title, go, (f"Ctrl+{number}",), anywhere=True)


def _practise(scope: Scope) -> None:
    scope.view.change(practising=True)
    scope.state.requests.focus_input.emit()


def _to_side_tab(number: int, tab: SideTab) -> Command:
    def go(scope: Scope) -> None:
        scope.view.open_side_tab(scope.state.documents.tab, tab.title)
        scope.state.requests.focus_side_tab.emit()

    def is_enabled(scope: Scope) -> bool:
        return tab.is_offered(scope.editor.document.report)

    return Command(tab.title, go, (f"{_SIDE_TAB_KEYS}+{number}",) if number < 10 else (), enabled=is_enabled)


GO_MENU: MenuEntries = (
    *(_to_way_in(number, way) for number, way in enumerate(WAYS_IN.values(), 1)),
    Command("Practice", _practise, (f"Ctrl+{len(WAYS_IN) + 1}",), anywhere=True),
    None,
    *(_to_side_tab(number, tab) for number, tab in enumerate(SIDE_TABS.values(), 1)),
)
