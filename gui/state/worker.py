"""Slow work off the window's thread. Only the newest request counts."""

from __future__ import annotations

import gc
import sys
from collections.abc import Callable
from functools import cache, partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt, QTimer, Signal
from shiboken6 import isValid

from engine.base.progress import Progress

if TYPE_CHECKING:
    from concurrent.futures import Future, ThreadPoolExecutor

Task = Callable[[Progress], object]

# How long the window's thread waits for any work, before it carries on and lets a worker finish.
LONGEST_WAIT_SECONDS = 0.025
_PAINTING_MS = 20
# Drawing takes the interpreter lock back from a task dozens of times, and by default waits 5 ms for it each time.
_TURN_SECONDS = 0.0005


class _UnwantedError(Exception):
    pass


class _Courier(QObject):
    """Carries calls to the window's thread. It is never deleted, so a task's thread can always emit on it.

    While any task runs it also stands in for the garbage collector. That is for safety, not speed: Python collects on
    whichever thread allocates, and Qt may crash if an object of the window's thread is destroyed on another.
    """

    posted = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        sys.setswitchinterval(_TURN_SECONDS)
        self.tasks = 0
        self._sweeper = QTimer(self, interval=100)
        self._sweeper.timeout.connect(self._sweep)
        self.posted.connect(self._call, Qt.ConnectionType.QueuedConnection)

    def _call(self, call: Callable[[], object]) -> None:
        call()

    def _sweep(self) -> None:
        gc.collect(1)

    def task_began(self) -> None:
        self.tasks += 1
        gc.disable()
        if not self._sweeper.isActive():
            self._sweeper.start()

    def task_ended(self) -> None:
        self.tasks -= 1
        if not self.tasks:
            self._sweeper.stop()
            gc.enable()


@cache
def _courier() -> _Courier:
    return _Courier()


class Worker(QObject):
    """A task takes a progress callback, which ends the task once it is superseded, cancelled or without an owner.

    `finished` gives the task's result, or the exception that it raised. Both signals come on the window's thread.
    """

    finished = Signal(object)
    progressed = Signal(float, str)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._courier = _courier()
        self._pool: ThreadPoolExecutor | None = None
        self._wanted: object | None = None

    @property
    def busy(self) -> bool:
        return self._wanted is not None

    def start(self, task: Task) -> None:
        self._submit(task, self._new_ticket())

    def start_once_painted(self, task: Task) -> None:
        """For a window that has much to draw first. At the same time, the two would take turns and both be slow."""
        QTimer.singleShot(_PAINTING_MS, self, partial(self._submit, task, self._new_ticket()))

    def start_and_wait(self, task: Task) -> None:
        """Waits only a moment. A quick task has then finished, with no need to show that it is under way."""
        ticket = self._new_ticket()
        try:
            result = self._submit(task, ticket).result(LONGEST_WAIT_SECONDS)
        except TimeoutError:
            return
        self._finish(ticket, result)

    def cancel(self) -> None:
        self._wanted = None

    def _new_ticket(self) -> object:
        self._wanted = object()
        return self._wanted

    def _submit(self, task: Task, ticket: object) -> Future[object]:
        from concurrent.futures import ThreadPoolExecutor

        self._pool = self._pool or ThreadPoolExecutor(1)
        self._courier.task_began()
        return self._pool.submit(self._run, task, ticket)

    def _wants(self, ticket: object) -> bool:
        return self._wanted is ticket and isValid(self)

    def _run(self, task: Task, ticket: object) -> object:
        """On the task's thread. Qt may delete this worker at any moment, so only its Python side is touched."""

        told: tuple[int, str] | None = None

        def progress(share: float, doing: str) -> None:
            nonlocal told
            if not self._wants(ticket):
                raise _UnwantedError
            # The solver calls thousands of times, and a message for each would keep the window from its other work.
            if (news := (round(100 * share), doing)) != told:
                told = news
                self._courier.posted.emit(partial(self._report, ticket, share, doing))

        try:
            progress(0, "")
            result = task(progress)
        except Exception as error:
            result = error
        self._courier.posted.emit(partial(self._deliver, ticket, result))
        return result

    def _report(self, ticket: object, share: float, doing: str) -> None:
        if self._wants(ticket):
            self.progressed.emit(share, doing)

    def _deliver(self, ticket: object, result: object) -> None:
        self._courier.task_ended()
        self._finish(ticket, result)

    def _finish(self, ticket: object, result: object) -> None:
        if self._wants(ticket):
            self._wanted = None
            self.finished.emit(result)
