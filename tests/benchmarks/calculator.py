"""Launch time and memory, analysis and keystroke times, as ratios to a bare window and to PyCM in the same run.

uv run --group benchmark python -m tests.benchmarks.calculator
"""

import itertools
import os
import statistics
import subprocess
import sys
import tempfile
import time

import pycm

from engine.present.tables import fraction_text
from engine.present.traps import trap_message
from engine.present.verdict import verdict_in_words
from engine.problem.record import Problem
from engine.problem.ways_in import Givens
from engine.report.analysis import analyse

TABLES = ((12, 4, 18, 166), (14, 2, 37, 147))
CLOSE_CALL = Problem(
    Givens(tuple(dict(zip(("tp", "fn", "fp", "tn"), map(str, cells), strict=True)) for cells in TABLES)),
    shared={"positives": "16", "negatives": "184"},
)

# Both programs leave as soon as their window has been painted once.
_LEAVE_WHEN_PAINTED = """
import os
def run():
    from PySide6.QtWidgets import QApplication, QMainWindow
    window = next(each for each in QApplication.topLevelWidgets() if isinstance(each, QMainWindow))
    while not window.windowHandle().isExposed():
        QApplication.processEvents()
    window.repaint()
    os._exit(0)
"""
BARE = f"""{_LEAVE_WHEN_PAINTED}
from PySide6.QtWidgets import QApplication, QMainWindow
app = QApplication([]); window = QMainWindow(); window.resize(1366, 720); window.show(); run()
"""
# Qt is not touched until `main` has reached it, so that everything loads in the order of a real launch.
_FOURFOLD = f"""{_LEAVE_WHEN_PAINTED}
import main
def open_window(file, real=main._open_window):
    main._load_qt()
    from PySide6.QtWidgets import QApplication
    QApplication.exec = lambda self: run()
    real(file)
main._open_window = open_window
main.main()
"""


def side_by_side(rounds, *tasks):
    """Median seconds of each task, taken in turns so that all meet the same load."""
    times = [[] for _ in tasks]
    for _ in range(rounds):
        for task, own in zip(tasks, times, strict=True):
            start = time.perf_counter()
            task()
            own.append(time.perf_counter() - start)
    return [statistics.median(own) for own in times]


def build_with_pycm(matrices=tuple(((tp, fn), (fp, tn)) for tp, fn, fp, tn in TABLES)):
    for matrix in matrices:
        pycm.ConfusionMatrix(matrix={actual: dict(enumerate(row)) for actual, row in enumerate(matrix)})


def read_first_screen(problem=CLOSE_CALL):
    report = analyse(problem)
    shown = [verdict_in_words(report), *(trap_message(report, sprung) for sprung in report.traps.values())]
    for quantity in report.headlines:
        shown.append(report.comparison.better(quantity.id))
        shown.append(report.notation.show(report.baseline[quantity.id], quantity))
        for figures in report.figures:
            value = figures[quantity.id]
            shown += report.notation.show(value, quantity), fraction_text(value)
    return shown


def launch():
    bare, ours = side_by_side(
        31, *(lambda code=code: subprocess.run([sys.executable, "-c", code], check=True) for code in (BARE, _FOURFOLD))
    )
    print(f"launch: {ours * 1e3:.0f} ms, {ours / bare:.2f}× a bare window ({bare * 1e3:.0f} ms)")


def memory():
    def peak_megabytes(code):
        # A child's own ru_maxrss starts from this process's, so the kernel's figure for the program is read.
        reporting = code.replace("os._exit(0)", "print(open('/proc/self/status').read(), flush=True); os._exit(0)")
        status = subprocess.check_output([sys.executable, "-c", reporting], text=True)
        return int(status.partition("VmHWM:")[2].split()[0]) / 1024

    if sys.platform == "linux":
        bare, ours = (statistics.median(peak_megabytes(code) for _ in range(3)) for code in (BARE, _FOURFOLD))
        print(f"peak memory at launch: {ours:.0f} MB, {ours / bare:.2f}× a bare window ({bare:.0f} MB)")


def analysis():
    def repeated(task):
        return lambda: [task() for _ in range(10)]

    peer, ours = side_by_side(100, repeated(build_with_pycm), repeated(read_first_screen))
    print(f"analyse: {ours * 1e5:.0f} µs, {peer / ours:.1f}× as fast as PyCM ({peer * 100:.2f} ms)")


def keystrokes():
    from PySide6.QtCore import Qt
    from PySide6.QtTest import QTest
    from PySide6.QtWidgets import QApplication, QLineEdit

    from gui.shell.application import QT_ARGUMENTS
    from gui.shell.window import Window
    from gui.state.document import Snapshot

    application = QApplication(QT_ARGUMENTS)
    window = Window()
    window.resize(1366, 720)
    window.show()
    QTest.qWaitForWindowActive(window)
    open_cell = CLOSE_CALL.with_entry("first.fn", None)
    for label, problem, key in (
        ("totals go off and on", CLOSE_CALL, "first.tp"),
        ("a cell is derived", open_cell, "first.tp"),
        ("one classifier", Problem(Givens((CLOSE_CALL.source.given[0], {}))), "first.tn"),
    ):
        window.state.editor.start(Snapshot(problem.padded()), "")
        field = window.findChild(QLineEdit, key)
        field.setFocus()
        QTest.qWait(1500)
        field.end(False)
        digits = itertools.cycle(field.text()[-1] if problem is CLOSE_CALL else "0123456")

        def press_twice(field=field, digits=digits):
            for each in (Qt.Key.Key_Backspace, Qt.Key(ord(next(digits)))):
                QTest.keyClick(field, each)
                # Once for the layouts, and once more for the repaint that they ask for.
                application.processEvents()
                application.processEvents()

        peer, ours = side_by_side(500, lambda: (build_with_pycm(), build_with_pycm()), press_twice)
        print(f"keystroke, Steps open, {label}: {ours * 500:.2f} ms, {ours / peer:.2f}× PyCM ({peer * 500:.2f} ms)")
    window.close()


if __name__ == "__main__":
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    with tempfile.TemporaryDirectory() as folder:
        os.environ["FOURFOLD_DATA"] = folder
        for benchmark in (launch, memory, analysis, keystrokes):
            if benchmark.__name__ in sys.argv or len(sys.argv) == 1:
                benchmark()
