"""Loads modules off the window's thread. NumPy or SciPy would freeze it for as long as a launch takes."""

import sys
from collections.abc import Iterable
from functools import partial
from importlib import import_module

from PySide6.QtCore import QObject, Signal

from engine.base.progress import Progress
from engine.problem.record import Problem
from gui.state.worker import Worker

CURVES = (
    "engine.readers.predictions.reading",
    "engine.sources.cases.read_cases",
    "engine.sources.evidence",
    "engine.present.topics.curves",
)
TESTS = ("engine.decisions.uncertainty.binomial", "engine.present.topics.uncertainty")


def slow_modules(problem: Problem) -> tuple[str, ...]:
    """Those that its metrics, verdict and marks may need, whichever side tab is open."""
    settings = problem.settings
    has_folds = any(classifier.folds for classifier in problem.classifiers)
    has_tests = has_folds or settings.paired or (settings.confidence and settings.interval == "exact")
    return (*(CURVES if problem.tab in ("scores", "lab") else ()), *(TESTS if has_tests else ()))


def _load(modules: Iterable[str], progress: Progress) -> None:
    for module in modules:
        import_module(module)


class Loader(QObject):
    """Only for modules that use no Qt, since PySide makes a class's wrapper on whichever thread first names it."""

    loaded = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._awaited: list[str] = []
        self._tried: set[str] = set()
        self._worker = Worker(self)
        self._worker.finished.connect(self._finish)

    def has(self, *modules: str) -> bool:
        """If not, they are on their way, and `loaded` says when to ask again."""
        if new := [
            each for each in modules if not (each in sys.modules or each in self._tried or each in self._awaited)
        ]:
            self._awaited += new
            self._worker.start_once_painted(partial(_load, tuple(self._awaited)))
        return not any(each in self._awaited for each in modules)

    def _finish(self) -> None:
        """A module that failed to load fails again where it is used, and the fault is reported there."""
        self._tried.update(self._awaited)
        self._awaited = []
        self.loaded.emit()
