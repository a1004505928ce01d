"""The View menu."""

from collections.abc import Iterator

from PySide6.QtGui import QKeySequence

from engine.exact.amounts import counted
from engine.metrics.layouts import LAYOUTS, layout_with
from engine.problem.entries import MOST_DECIMALS
from gui.shell.menus.command import Command, MenuEntries, Scope, Submenu, shows_results
from gui.shell.menus.edit_menu import SWAP_CLASSES, SWAP_CLASSIFIERS
from gui.state import disclosure

_KEY = QKeySequence.StandardKey


def _setting(text: str, name: str, value: object, label: str) -> Command:
    return Command(
        text,
        lambda scope: scope.editor.set(label, **{name: value}),
        checked=lambda scope: getattr(scope.editor.problem.display, name) == value,
    )


def _layouts(scope: Scope) -> Iterator[Command | None]:
    if scope.editor.document.report.findings.multiclass:
        now = LAYOUTS[scope.editor.problem.display.layout]
        for text, actual_in_rows in (("&Actual Classes in Rows", True), ("&Predictions in Rows", False)):
            yield _setting(text, "layout", layout_with(actual_in_rows, now.positive_first).id, "Change Layout")
        yield from (None, SWAP_CLASSIFIERS._replace(keys=()))
        return
    for layout in LAYOUTS.values():
        yield _setting(f"{layout.id.upper()}  ({layout.used_by})", "layout", layout.id, "Change Layout")
    yield from (None, SWAP_CLASSES._replace(keys=()), SWAP_CLASSIFIERS._replace(keys=()))


def _numbers(_: Scope) -> Iterator[Command | None]:
    yield from (_PERCENT._replace(keys=()), None)
    for places in range(MOST_DECIMALS + 1):
        yield _setting(counted(places, "decimal"), "decimals", places, "Change Decimals")


def _appearance(name: str, text: str) -> Command:
    return Command(
        text,
        lambda scope: scope.preferences.prefer("appearance", name),
        checked=lambda scope: scope.preferences.appearance == name,
        anywhere=True,
    )


def _appearances(_: Scope) -> Iterator[Command | None]:
    yield from map(_appearance, ("system", "light", "dark"), ("Follow the &System", "&Light", "&Dark"))


def _toggle_checking(scope: Scope) -> None:
    scope.editor.apply("Check My Work", disclosure.toggled)
    scope.state.requests.focus_input.emit()


_PERCENT = Command(
    "&Percentages",
    lambda scope: scope.editor.set("Percentages", percent=not scope.editor.problem.display.percent),
    ("Ctrl+Shift+D",),
    checked=lambda scope: scope.editor.problem.display.percent,
)
CHECK_WORK = Command("&Check My Work", _toggle_checking, ("Ctrl+K",), checked=lambda scope: not shows_results(scope))
LAYOUT = Submenu("&Layout", _layouts)
NUMBERS = Submenu("&Numbers", _numbers)
VIEW_MENU: MenuEntries = (
    LAYOUT,
    NUMBERS,
    _PERCENT,
    Command(
        "&All Metrics",
        lambda scope: scope.view.toggle_metrics(),
        ("Ctrl+Shift+M",),
        checked=lambda scope: scope.view.now.more_metrics,
    ),
    CHECK_WORK,
    Command(
        "Side Tab &Fills the Window",
        lambda scope: scope.state.toggle_filled(),
        ("Ctrl+Shift+F",),
        checked=lambda scope: scope.state.is_filled,
    ),
    None,
    Command("Zoom &In", lambda scope: scope.preferences.zoom_in(), (_KEY.ZoomIn, "Ctrl+="), anywhere=True),
    Command("Zoom &Out", lambda scope: scope.preferences.zoom_out(), (_KEY.ZoomOut,), anywhere=True),
    Command("Normal &Size", lambda scope: scope.preferences.zoom_normally(), ("Ctrl+0",), anywhere=True),
    Submenu("Appea&rance", _appearances),
)
