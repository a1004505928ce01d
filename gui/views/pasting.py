"""Tells a paste that is meant for one field from one that the window should read."""

from PySide6.QtCore import QEvent
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QLineEdit

from gui.state.editor import Editor
from gui.state.worker import Worker
from gui.widgets.clipboard import pasted_files, pasted_text


def holds_one_entry() -> bool:
    return not pasted_files() and _is_one_entry(pasted_text())


def _is_one_entry(text: str) -> bool:
    from engine.readers.printouts.one_entry import is_one_entry

    return is_one_entry(text)


def paste_into(field: QLineEdit, editor: Editor, cursor: int | None) -> None:
    """One entry goes into the field, and anything more to the window. Telling which may have to load the readers."""
    files, text, worker = pasted_files(), pasted_text(), Worker(field)
    document = editor.document

    def place(is_entry: bool | Exception) -> None:
        worker.deleteLater()
        if isinstance(is_entry, Exception):
            raise is_entry
        if not is_entry:
            editor.paste(files or text, cursor)
        elif editor.document is document:
            # A field writes to whichever problem is in view.
            field.insert(text)

    worker.finished.connect(place)
    worker.start_and_wait(lambda _: not files and _is_one_entry(text))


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
