"""Tells a paste that is meant for one field from one that the window should read."""

from PySide6.QtCore import QEvent
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QLineEdit

from gui.state.editor import Editor
from gui.widgets.clipboard import pasted_files, pasted_text


def holds_one_entry() -> bool:
    from engine.readers.printouts.one_entry import is_one_entry

    return not pasted_files() and is_one_entry(pasted_text())


def paste_whole(editor: Editor, cursor: int | None = None) -> None:
    """`cursor` is the side whose editor it is pasted into."""
    editor.paste(pasted_files() or pasted_text(), cursor)


class OneEntryLine(QLineEdit):
    """For a line that is bound to no problem. It leaves a larger paste to the window's Paste command."""

    def event(self, event: QEvent) -> bool:
        is_offered = (
            isinstance(event, QKeyEvent)
            and event.type() == QEvent.Type.ShortcutOverride
            and event.matches(QKeySequence.StandardKey.Paste)
        )
        return False if is_offered and not holds_one_entry() else super().event(event)
