"""Takes in what is pasted, dropped or opened, and remembers how it was read or what is being asked."""

from collections.abc import Sequence
from dataclasses import fields, replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QObject, QTimer, Signal

from engine.base.refusal import Refusal
from engine.base.words import listed
from engine.problem.record import Problem
from engine.sources.intake.arrival import Arrival, Choices, Retake, Unsettled
from engine.sources.intake.taking import Given, take_in
from gui.state.borrowed import names_in, own_entries
from gui.state.document import Document, Snapshot
from gui.state.documents import Documents
from gui.state.editor import Editor
from gui.state.requests import Requests
from gui.state.worker import Worker

# Reading that ends sooner is not announced, so that no line flashes by.
_UNANNOUNCED_MS = 250


class Underway(NamedTuple):
    """Files or a text are being read. The readers of a text tell no share."""

    share: float = 0


class _Taken(NamedTuple):
    """`before` has the open problems as it found them, so that another reading starts from the same."""

    arrival: Arrival
    document: Document
    before: Sequence[Problem]


class Intake(QObject):
    changed = Signal()

    def __init__(self, documents: Documents, editor: Editor, requests: Requests, parent: QObject) -> None:
        super().__init__(parent)
        self._documents, self._editor, self._requests = documents, editor, requests
        self._given: Given = ""
        self._choices = Choices()
        self._before: Sequence[Problem] = ()
        self._taken: _Taken | None = None
        self._open: Underway | Unsettled | None = None
        self._quiet = QTimer(self, singleShot=True, interval=_UNANNOUNCED_MS)
        self._quiet.timeout.connect(self.changed)
        self._worker = Worker(self)
        self._worker.progressed.connect(self._show_progress)
        self._worker.finished.connect(self._take_result)

    @property
    def news(self) -> Underway | Unsettled | Arrival | None:
        """An account holds only while the numbers that it speaks of are in view."""
        if self._open or not self._taken:
            return self._open
        arrival, document = self._taken.arrival, self._taken.document
        holds = document is self._documents.current and _numbers(document.problem) == _numbers(arrival.problem)
        return arrival if holds and arrival.account and document.problem.question == arrival.problem.question else None

    @property
    def is_reading(self) -> bool:
        return self._worker.busy

    @property
    def title(self) -> str:
        return "the pasted text" if isinstance(self._given, str) else listed([path.name for path in self._given])

    def paste(self, text: str, cursor: int | None = None) -> None:
        self._begin(text, Choices(cursor=cursor))

    def open(self, paths: Sequence[Path]) -> None:
        self._begin([path.absolute() for path in paths], Choices())

    def choose(self, offer: Retake) -> None:
        self._read(offer.choices)

    def dismiss(self) -> None:
        self._worker.cancel()
        self._open = self._taken = None
        self.changed.emit()

    def _begin(self, given: Given, choices: Choices) -> None:
        self._given, self._taken = given, None
        self._read(choices)

    def _open_problems(self) -> list[Problem]:
        current = self._documents.current
        others = [each for each in self._documents.by_tab.values() if each is not current]
        return [own_entries(document) for document in (current, *others)]

    def _read(self, choices: Choices) -> None:
        self._choices = choices
        self._before = self._taken.before if self._taken else self._open_problems()
        task = partial(take_in, self._given, choices, self._before)
        (self._worker.start_and_wait if isinstance(self._given, str) else self._worker.start)(task)
        if self._worker.busy:
            self._quiet.start()
            self._show_progress(0)

    def _show_progress(self, share: float, _: str = "") -> None:
        self._open = Underway(share)
        if not self._quiet.isActive():
            self.changed.emit()

    def _take_result(self, result: Arrival | Exception) -> None:
        """A paste is built on the open problems, so it is read again if they were edited meanwhile."""
        is_new_paste = isinstance(self._given, str) and isinstance(result, Arrival) and not self._taken
        if is_new_paste and (now := self._open_problems()) != self._before:
            cursor = self._choices.cursor if now[0].tab == self._before[0].tab else None
            self._read(replace(self._choices, cursor=cursor))
        else:
            self._conclude(result)

    def _conclude(self, result: Arrival | Exception) -> None:
        self._quiet.stop()
        self._open = result if isinstance(result, Unsettled) else None
        if isinstance(result, Arrival):
            self._enter(result)
        self.changed.emit()
        if isinstance(result, Arrival | Unsettled):
            return
        if not isinstance(result, Refusal):
            raise result
        if isinstance(self._given, str):
            self._editor.say(str(result))
        else:
            self._requests.refused.emit(f"Cannot open {self.title}", str(result))

    def _enter(self, arrival: Arrival) -> None:
        problem = arrival.problem.padded()
        if self._taken:
            problem = self._in_place_of(self._taken, problem)
        is_paste, old = isinstance(self._given, str), self._documents.by_tab.get(problem.tab)
        if old and arrival.beside is not None:
            # A name that came with an earlier paste stays as long as its numbers do.
            problem = problem.changed_for(arrival.beside, name=old.problem.classifiers[arrival.beside].name)
        # A paste edits the tab's file, while Save must not write another file's numbers over it.
        is_edit = is_paste and arrival.account
        snapshot = old.snapshot._replace(problem=problem) if old and is_edit else Snapshot(problem)
        self._editor.start(snapshot, "Paste" if is_paste else "Open", arrival.evidence)
        document = self._documents.current
        if arrival.account:
            document.pasted_names = names_in(problem).difference(*map(names_in, self._before))
        self._taken = _Taken(arrival, document, self._before)

    def _in_place_of(self, taken: _Taken, problem: Problem) -> Problem:
        """Another reading takes the first one's undo step, or else keeps what has been typed since."""
        now, then = taken.document.problem, taken.arrival.problem.padded()
        if now == then:
            taken.document.history.undo()
            return problem
        typed = [field.name for field in fields(now) if getattr(now, field.name) != getattr(then, field.name)]
        return replace(problem, **{name: getattr(now, name) for name in typed})


def _numbers(problem: Problem) -> tuple[object, ...]:
    return problem.source, problem.shared, problem.positive
