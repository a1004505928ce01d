"""Slow work off the window's thread. Only the newest request counts."""

from __future__ import annotations

import gc
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, ClassVar

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from engine.progress import Progress

if TYPE_CHECKING:
    from concurrent.futures import ThreadPoolExecutor


class _SupersededError(Exception):
    pass


class Worker(QObject):
    """A task takes a progress callback, which ends the task once it is no longer wanted.

    `finished` gives the task's result, or the exception that it raised.
    """

    finished = Signal(object)
    progressed = Signal(float, str)
    _returned = Signal(object, object)
    _running: ClassVar[int] = 0

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._pool: ThreadPoolExecutor | None = None
        self._wanted: object | None = None
        self._sweeper = QTimer(self, interval=100)
        self._sweeper.timeout.connect(self._sweep)
        self._returned.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    @property
    def busy(self) -> bool:
        return self._wanted is not None

    def start(self, task: Callable[[Progress], object]) -> None:
        from concurrent.futures import ThreadPoolExecutor

        self._pool = self._pool or ThreadPoolExecutor(1)
        self._wanted = ticket = object()
        self._pool.submit(self._run, task, ticket)
        self._sweeper.start()

    def _sweep(self) -> None:
        """Does the collector's work on the window's thread, a little at a time, while it is switched off."""
        if not gc.isenabled():
            gc.collect(1)
        elif not self.busy:
            self._sweeper.stop()

    def cancel(self) -> None:
        self._wanted = None

    def _run(self, task: Callable[[Progress], object], ticket: object) -> None:
        def progress(share: float, doing: str) -> None:
            if self._wanted is not ticket:
                raise _SupersededError
            self.progressed.emit(share, doing)

        # A collection on this thread could destroy Qt objects that belong to the window's.
        Worker._running += 1
        gc.disable()
        try:
            progress(0, "")
            result: Any = task(progress)
        except Exception as error:
            result = error
        Worker._running -= 1
        if not Worker._running:
            gc.enable()
        if self._wanted is ticket:
            self._returned.emit(ticket, result)

    def _deliver(self, ticket: object, result: object) -> None:
        if self._wanted is ticket:
            self._wanted = None
            self.finished.emit(result)
