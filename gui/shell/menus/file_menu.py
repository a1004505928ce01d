"""The File menu."""

import contextlib
import time
from collections.abc import Iterator
from pathlib import Path

from PySide6.QtGui import QKeySequence

from engine.base.refusal import Refusal
from engine.problem import problem_file
from engine.problem.record import Problem
from gui.shell.menus.command import Command, MenuEntries, Scope, Submenu
from gui.shell.ways_in import WAYS_IN
from gui.widgets.text import without_mnemonic

_KEY = QKeySequence.StandardKey


def _examples(scope: Scope) -> Iterator[Command | None]:
    from gui.shell.menus.examples_menu import example_commands

    return example_commands(scope)


def _opener(path: Path) -> Command:
    return Command(without_mnemonic(str(path)), lambda scope: scope.files.open(path), anywhere=True)


def _recoverer(path: Path, problem: Problem) -> Command:
    when = time.strftime("%d %b %H:%M", time.localtime(path.stat().st_mtime))
    name = problem.title or f"{WAYS_IN[problem.tab].title}: {problem.name_of(0)}"
    return Command(f"{when}   {without_mnemonic(name[:60])}", lambda scope: scope.files.recover(path), anywhere=True)


def _unsaved(scope: Scope) -> Iterator[Command | None]:
    for path in scope.state.draft.work_set_aside():
        with contextlib.suppress(Refusal):
            yield _recoverer(path, problem_file.load(path))


def _exports(_: Scope) -> Iterator[Command | None]:
    # The writers and the practice questions stay out of the launch.
    from gui.shell.menus.export_commands import export_commands

    yield from export_commands()
    yield None
    yield Command("This &Question and Its Key…", _question_sheet, enabled=lambda scope: bool(scope.editor.problem.asks))
    yield Command("&Worksheet and Answer Key…", _worksheet, anywhere=True)


def _question_sheet(scope: Scope) -> None:
    from gui.shell.menus.worksheet_commands import choose_question_sheet

    choose_question_sheet(scope)


def _worksheet(scope: Scope) -> None:
    from gui.shell.menus.worksheet_commands import choose_worksheet

    choose_worksheet(scope)


EXAMPLES = Submenu("E&xamples", _examples)
EXPORT = Submenu("&Export", _exports)
FILE_MENU: MenuEntries = (
    Command("&New", lambda scope: scope.editor.clear(), (_KEY.New,)),
    Command("&Open…", lambda scope: scope.files.choose_and_open(), (_KEY.Open,), anywhere=True),
    Command("&Import Predictions…", lambda scope: scope.files.choose_and_import(), ("Ctrl+I",), anywhere=True),
    Submenu("Open &Recent", lambda scope: map(_opener, scope.preferences.recent_files)),
    Submenu("&Unsaved Work", _unsaved),
    EXAMPLES,
    None,
    Command("&Save", lambda scope: scope.files.save(), (_KEY.Save,)),
    Command("Save &As…", lambda scope: scope.files.save_as(), ("Ctrl+Shift+S",)),
    EXPORT,
    None,
    Command("&Quit", lambda scope: scope.parent.close(), ("Ctrl+Q", _KEY.Close), anywhere=True),
)
