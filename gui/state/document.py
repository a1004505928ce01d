"""One tab's Problem, with its report, its file and its undo history."""

from __future__ import annotations

import time
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QUndoCommand, QUndoStack

from engine.base.progress import Postponed, Progress
from engine.base.refusal import Refusal
from engine.problem.record import Problem
from engine.report.analysis import Report, analyse, pending_report
from gui.state import worker
from gui.state.loader import Loader, slow_modules
from gui.state.worker import Worker

if TYPE_CHECKING:
    from engine.sources.evidence import Evidence, Need

_MOST_UNDO_STEPS = 500


class Snapshot(NamedTuple):
    """`saved` is the problem as it was opened or last saved, if it ever was.

    `stamp` identifies what the file held then. It is empty once the file may hold something else.
    """

    problem: Problem
    path: Path | None = None
    saved: Problem | None = None
    stamp: str = ""

    @property
    def unsaved(self) -> bool:
        return self.problem != self.saved


class Document(QObject):
    changed = Signal()
    progressed = Signal(float, str)

    def __init__(self, snapshot: Snapshot, loader: Loader, parent: QObject) -> None:
        super().__init__(parent)
        self.snapshot = snapshot
        self.history = QUndoStack(self)
        self.history.setUndoLimit(_MOST_UNDO_STEPS)
        # A title or names that came from a file or its headings, and so give way to the next one's.
        self.pasted_names: set[str] = set()
        # Keystrokes in one visit to a field are undone together.
        self._open_edit: _Edit | None = None
        self._report: Report | None = None
        self._need: Need | None = None
        self._evidence: Evidence | None = None
        self._is_gathered = False
        self._worker = Worker(self)
        self._worker.finished.connect(self._take_evidence)
        self._worker.progressed.connect(self.progressed)
        self._solver = Worker(self)
        self._solver.finished.connect(self._take_report)
        self._loader = loader

    @property
    def problem(self) -> Problem:
        return self.snapshot.problem

    @property
    def report(self) -> Report:
        if self._report is None:
            problem = self.problem.padded()
            is_loaded = self._loader.has(*slow_modules(problem))
            self._report = self._analysed(problem) if is_loaded else pending_report(problem)
        return self._report

    def _analysed(self, problem: Problem) -> Report:
        """Solving that would keep the window waiting starts again on another thread."""
        if problem.tab in ("scores", "lab"):
            self._gather()
        report = analyse(problem, self._evidence if self._is_gathered else None, _impatience())
        if report.pending and not self._need:
            self._solver.start_once_painted(partial(_worked_out, problem))
        return report

    def forget_a_pending_report(self) -> None:
        """It may have been waiting for modules that have now loaded."""
        if self._report and self._report.pending and not self._solver.busy:
            self._report = None

    def _take_report(self, report: Report | Exception) -> None:
        if isinstance(report, Exception):
            raise report
        self._report = report
        self.changed.emit()

    def _gather(self) -> None:
        """Starts the slow work that the problem needs, unless it is done or under way."""
        from engine.sources.evidence import gather, need_of

        need = need_of(self.problem)
        if need == self._need:
            return
        is_same_source = need and self._need and need.source == self._need.source
        earlier = self._evidence if is_same_source and not isinstance(self._evidence, Refusal) else None
        self._need, self._evidence, self._is_gathered = need, earlier, False
        self._worker.cancel()
        if need and earlier and not (need.with_tests or need.constraint):
            self._is_gathered = True
        elif need:
            self._worker.start_once_painted(partial(gather, need, earlier=earlier))

    def _take_evidence(self, evidence: Evidence | Exception) -> None:
        if isinstance(evidence, Exception) and not isinstance(evidence, Refusal):
            self._take_evidence(Refusal(f"The work stopped on an unexpected fault: {evidence!r}"))
            raise evidence
        self._evidence, self._is_gathered = evidence, True
        self._take(self.snapshot)

    def adopt(self, evidence: Evidence, problem: Problem) -> None:
        """For a problem that is about to come, and whose files have just been read."""
        from engine.sources.evidence import need_of

        self._worker.cancel()
        self._need, self._evidence, self._is_gathered = need_of(problem), evidence, True

    def cancel_work(self) -> None:
        self._worker.cancel()
        self._take_evidence(Refusal("Reading was cancelled."))

    def gather_again(self) -> None:
        self._need = None
        self._take(self.snapshot)

    def edit(self, problem: Problem, label: str, *, key: str = "") -> None:
        """Edits with the same `key` join up until `finish_entry`."""
        if problem == self.problem:
            return
        edit = self._open_edit
        if key and edit and edit.key == key:
            edit.after = problem
            self._take(self.snapshot._replace(problem=problem))
            return
        edit = _Edit(self, problem, label, key)
        self.history.push(edit)
        self._open_edit = edit

    def finish_entry(self) -> None:
        self._open_edit = None

    def replace_with(self, snapshot: Snapshot, label: str) -> None:
        self.history.push(_Replacement(self, snapshot, label))

    def mark_saved(self, path: Path, problem: Problem, stamp: str) -> None:
        self.edit(problem, "Save")
        self.finish_entry()
        self._take(Snapshot(problem, path, problem, stamp))

    def restore(self, snapshot: Snapshot) -> None:
        self._open_edit = None
        self._take(snapshot)

    def _take(self, snapshot: Snapshot) -> None:
        self.snapshot, self._report = snapshot, None
        self._solver.cancel()
        self.changed.emit()


def _worked_out(problem: Problem, progress: Progress) -> Report:
    """A report is lazy, and after slow solving its ranges are slow too."""
    report = analyse(problem, None, progress)
    for figures in (*report.figures, report.baseline):
        for id in report.quantities:
            progress(1, "Solving")
            _ = figures[id]
    return report


def _impatience() -> Progress:
    deadline = time.monotonic() + worker.LONGEST_WAIT_SECONDS

    def progress(share: float, doing: str) -> None:
        if time.monotonic() > deadline:
            raise Postponed

    return progress


class _Edit(QUndoCommand):
    def __init__(self, document: Document, after: Problem, label: str, key: str) -> None:
        super().__init__(label)
        self._document, self._before, self.after, self.key = document, document.problem, after, key

    def redo(self) -> None:
        self._document.restore(self._document.snapshot._replace(problem=self.after))

    def undo(self) -> None:
        self._document.restore(self._document.snapshot._replace(problem=self._before))


class _Replacement(QUndoCommand):
    """Takes the file along, so that Save after Undo never writes one problem over another's file."""

    def __init__(self, document: Document, other: Snapshot, label: str) -> None:
        super().__init__(label)
        self._document, self._other = document, other

    def redo(self) -> None:
        other, self._other = self._other, self._document.snapshot
        self._document.restore(other)

    def undo(self) -> None:
        self.redo()


def fresh_snapshot(problem: Problem, like: Problem | None = None) -> Snapshot:
    """A problem with no file and nothing to save, shown the way that `like` is."""
    problem = problem.shown_like(like or problem)
    return Snapshot(problem.padded(), None, problem.padded())
