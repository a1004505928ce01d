"""Ways to time what the window does."""

import itertools
import statistics
import time

from PySide6.QtCore import QEventLoop, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from gui.state.document import fresh_snapshot
from tests.benchmarks.calculator import side_by_side


def painted(action):
    def act():
        action()
        QApplication.processEvents()
        QApplication.processEvents()

    return act


def show(window, problem, side_tab):
    window.state.view.open_side_tab(problem.tab, side_tab)
    window.state.editor.start(fresh_snapshot(problem), "")
    wait_until(lambda: not window.state.editor.document.report.pending)
    settled = time.perf_counter() + 0.8
    wait_until(lambda: time.perf_counter() > settled)


def wait_until(is_done):
    """Runs the real event loop, and gives the seconds taken and the longest that the window went unanswered."""
    start, ticks, timer = time.perf_counter(), [time.perf_counter()], QTimer(interval=2)
    loop = QEventLoop()
    timer.timeout.connect(lambda: (ticks.append(time.perf_counter()), is_done() and loop.quit()))
    timer.start()
    loop.exec()
    timer.stop()
    return time.perf_counter() - start, max(after - before for before, after in itertools.pairwise(ticks))


def keystroke(window, widget):
    widget.setFocus()
    keys = itertools.cycle([key for digit in "1234" for key in (Qt.Key(ord(digit)), Qt.Key.Key_Backspace)])
    (seconds,) = side_by_side(40, painted(lambda: QTest.keyClick(window.focusWidget(), next(keys))))
    return f"{seconds * 1e3:.1f} ms"


def processor_time(runs, action, before=lambda: None, after=lambda: None):
    """On the window's own thread, so that typesetting in the background does not count."""
    times = []
    for _ in range(runs):
        before()
        start = time.thread_time()
        action()
        times.append(time.thread_time() - start)
        after()
    return statistics.median(times)
