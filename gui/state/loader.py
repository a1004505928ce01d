"""Loads modules off the window's thread. NumPy or SciPy would freeze it for as long as a launch takes."""

from collections.abc import Callable, Iterable
from functools import partial

from PySide6.QtCore import QObject, Signal

from engine.base.progress import Progress
from engine.problem.record import Problem
from gui.state.worker import Worker

# A function that only imports.
Modules = Callable[[], None]
# Those that have been run in this process, for any window.
_loaded: set[Modules] = set()


def for_curves() -> None:
    import engine.present.topics.curves
    import engine.readers.predictions.reading
    import engine.sources.cases.read_cases
    import engine.sources.evidence  # noqa: F401


def for_tests() -> None:
    import engine.decisions.uncertainty.binomial
    import engine.present.topics.uncertainty  # noqa: F401


def slow_modules(problem: Problem) -> list[Modules]:
    """Those that its metrics, verdict and marks may need, whichever side tab is open."""
    settings = problem.settings
    has_folds = any(classifier.folds for classifier in problem.classifiers)
    has_tests = has_folds or settings.paired or (settings.confidence and settings.interval == "exact")
    needs = ((for_curves, problem.tab in ("scores", "lab")), (for_tests, has_tests))
    return [modules for modules, is_needed in needs if is_needed]


def load(wanted: Iterable[Modules], progress: Progress) -> None:
    for modules in wanted:
        modules()
        _loaded.add(modules)


class Loader(QObject):
    """Only for modules that use no Qt, since PySide makes a class's wrapper on whichever thread first names it."""

    loaded = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._awaited: list[Modules] = []
        self._worker = Worker(self)
        self._worker.finished.connect(self._finish)

    def has(self, *wanted: Modules) -> bool:
        """If not, they are on their way, and `loaded` says when to ask again."""
        if new := [each for each in wanted if each not in _loaded and each not in self._awaited]:
            self._awaited += new
            self._worker.start_once_painted(partial(load, tuple(self._awaited)))
        return not any(each in self._awaited for each in wanted)

    def _finish(self) -> None:
        """A module that failed to load fails again where it is used, and the fault is reported there."""
        _loaded.update(self._awaited)
        self._awaited = []
        self.loaded.emit()
