"""What the user can do about cases that could not be read."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from engine.base.refusal import Refusal
from engine.problem.record import Problem
from engine.readers.predictions.questions import Ambiguity
from engine.readers.predictions.request import MissingFile
from engine.sources.cases.edits import with_answers, with_file_moved
from engine.sources.cases.saved import ChangedFile, without_saved_matrices
from gui.state.editor import Editor
from gui.widgets.file_dialog import ask_path
from gui.widgets.notice_card import NoticeAction

_MOST_CHOICES = 4


def actions_for(refusal: Refusal, editor: Editor, parent: QWidget) -> list[NoticeAction]:
    if isinstance(refusal, Ambiguity):
        return [
            (choice.text, partial(editor.apply, "Answer", partial(with_answers, answers=choice.answers)))
            for choice in refusal.choices[:_MOST_CHOICES]
        ]
    if isinstance(refusal, MissingFile):
        return [("Find the file…", partial(_find, editor, parent, refusal.path))]
    if isinstance(refusal, ChangedFile):
        return [
            ("Use it as it is now", partial(editor.apply, "Use the Changed File", without_saved_matrices)),
            *((f"Find {path.name[:24]}…", partial(_find, editor, parent, path)) for path in editor.problem.files),
        ]
    return []


def _find(editor: Editor, parent: QWidget, old: Path) -> None:
    if new := ask_path(parent, f"Find {old.name}", old.parent, "All files (*)"):
        change: Callable[[Problem], Problem] = partial(with_file_moved, old=old, new=new)
        editor.apply("Find the File", change)
        editor.document.gather_again()
