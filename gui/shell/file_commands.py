"""Open, save and recent files."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from engine.problem import problem_file
from engine.problem.output_paths import check_not_an_input
from gui.state import on_disk
from gui.state.app_state import AppState
from gui.state.document import Snapshot
from gui.state.preferences import Preferences
from gui.state.worker import Worker
from gui.widgets.file_dialog import ask_path, ask_paths
from gui.widgets.message_box import attempt, message_box

_PROBLEMS = f"Fourfold problems (*{problem_file.SUFFIX})"


class FileCommands:
    def __init__(self, parent: QWidget, state: AppState, preferences: Preferences) -> None:
        self._parent, self._state, self._editor, self._preferences = parent, state, state.editor, preferences
        self._opener = Worker(parent)
        self._opener.finished.connect(self._take_opened)
        self._opening = Path()

    def suggested(self, suffix: str) -> Path:
        snapshot = self._editor.document.snapshot
        if snapshot.path:
            return snapshot.path.with_suffix(suffix)
        name = "".join(letter for letter in snapshot.problem.title if letter.isalnum() or letter in " -_").strip()
        recent = self._preferences.recent_files
        return (recent[0].parent if recent else Path.home()) / f"{name[:60] or 'Untitled'}{suffix}"

    def choose_and_open(self) -> None:
        from engine.readers.predictions.request import FILE_SUFFIXES

        readable = " ".join(f"*{suffix}" for suffix in (problem_file.SUFFIX, *FILE_SUFFIXES, ".md", ".tex", ".html"))
        filters = f"Problems, printouts and prediction files ({readable});;{_PROBLEMS};;All files (*)"
        if paths := ask_paths(self._parent, "Open", self.suggested(".x").parent, filters, several=True):
            self.open(*paths)

    def choose_and_import(self) -> None:
        if paths := self._ask_for_predictions():
            self.open(*paths)

    def import_by_hand(self) -> None:
        if paths := self._ask_for_predictions():
            self.choose_columns(paths)

    def choose_columns(self, new_files: Sequence[Path] = ()) -> None:
        """Without new files, of the problem's own."""
        from gui.dialogs.columns_dialog import ColumnsDialog

        paths = new_files or self._editor.problem.files
        ColumnsDialog(self._preferences.theme, self._editor, paths, self._parent, revising=not new_files).open()

    def _ask_for_predictions(self) -> Sequence[Path]:
        from engine.readers.predictions.request import FILE_SUFFIXES

        filters = f"Prediction files ({' '.join(f'*{suffix}' for suffix in FILE_SUFFIXES)});;All files (*)"
        title = "Import Predictions: one file, or two"
        return ask_paths(self._parent, title, self.suggested(".x").parent, filters, several=True)

    def open(self, path: Path, *others: Path) -> None:
        """A problem file is tied to its tab, so that Save writes it. A file that is still being read gives way."""
        self._opener.cancel()
        if (intake := self._state.intake) and intake.is_reading:
            intake.dismiss()
        if not others and (path.suffix.lower() == problem_file.SUFFIX or _holds_a_problem(path)):
            self._opening = path = path.absolute()
            self._opener.start_and_wait(lambda _: on_disk.opened(path))
        else:
            self._state.open_intake().open([path, *others])

    def _take_opened(self, opened: Snapshot | Exception) -> None:
        attempt(self._parent, f"Cannot open {self._opening.name}", partial(self._start, opened))

    def _start(self, snapshot: Snapshot | Exception) -> None:
        if isinstance(snapshot, Exception):
            raise snapshot
        self._editor.start(snapshot, "Open")
        if snapshot.problem.files:
            self._editor.document.gather_again()
        self._preferences.remember_file(self._opening)

    def recover(self, path: Path) -> None:
        attempt(
            self._parent,
            "Cannot recover",
            lambda: self._editor.start(Snapshot(problem_file.load(path).padded()), "Recover"),
        )

    def save(self) -> None:
        if path := self._editor.document.snapshot.path:
            self.save_to(path)
        else:
            self.save_as()

    def save_as(self) -> None:
        suffix = problem_file.SUFFIX
        if path := ask_path(self._parent, "Save As", self.suggested(suffix), _PROBLEMS, suffix=suffix):
            self.save_to(path)

    def save_to(self, path: Path) -> None:
        save = partial(attempt, self._parent, "Not saved", partial(self._save, path))
        if on_disk.would_replace_a_change(self._editor.document.snapshot, path):
            message_box(
                self._parent,
                "The file has changed",
                f"{path.name} has changed on disk since this tab read it. "
                "If you reload it, Undo brings your own version back.",
                {"Save a copy…": self.save_as, "Reload": partial(self.open, path), "Replace it": save},
            )
        else:
            save()

    def _save(self, path: Path) -> None:
        document = self._editor.document
        problem = document.problem
        check_not_an_input(path, problem.files)
        if problem.files:
            from engine.sources.cases.saved import with_matrices_kept

            problem = with_matrices_kept(document.report)
        problem = problem.changed(example=False)
        document.mark_saved(path, problem, on_disk.write(problem, path))
        self._preferences.remember_file(path)


def _holds_a_problem(path: Path) -> bool:
    from engine.sources.intake.taking import is_problem_file

    return is_problem_file(path)
