"""Every other feature, small and large, through the window and the command line.

uv run --group benchmark python -m tests.benchmarks.features [NAME...]
"""

import gc
import itertools
import os
import random
import subprocess
import sys
import tempfile
import time
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QSlider, QTableView

from engine.export.formats import FORMATS
from engine.metrics.catalogue import RATES
from engine.practice.kinds import KINDS, question
from engine.practice.sitting import Sitting
from engine.practice.worksheet import Order, worksheet
from engine.problem import problem_file
from engine.problem.record import Problem
from engine.problem.ways_in import Cases, Givens, Lab, RocPoints
from engine.report.analysis import analyse
from gui.shell.application import QT_ARGUMENTS
from gui.shell.menus import export_commands
from gui.shell.menus.worksheet_commands import export_handout
from gui.shell.ways_in import WAYS_IN
from gui.shell.window import Window
from gui.state.document import fresh_snapshot
from gui.state.worker import Worker
from gui.views.pictures.canvas import PictureCanvas
from main import COLLECT_AFTER
from tests.benchmarks.calculator import CLOSE_CALL, side_by_side
from tests.benchmarks.keystrokes import entries, marking, multiclass, multiclass_problem, side_tabs
from tests.benchmarks.predictions import Scenario, write_cases
from tests.benchmarks.window_timing import keystroke, painted, show, wait_until


def drag_on_the_curve(window):
    canvas = next(each for each in window.findChildren(PictureCanvas) if each.isVisible())
    count = canvas.drawing.run_lengths[0]
    points = [canvas.drawing.read((0, place))[0].center().toPoint() for place in range(count // 3, count, 4)]
    QTest.mousePress(canvas, Qt.MouseButton.LeftButton, pos=points[0])
    places = itertools.cycle(points)
    (seconds,) = side_by_side(60, painted(lambda: QTest.mouseMove(canvas, next(places))))
    QTest.mouseRelease(canvas, Qt.MouseButton.LeftButton, pos=points[0])
    return seconds


def scores(window, folder):
    for rows in (1_000, 1_000_000, 10_000_000):
        write_cases(Scenario(rows), path := folder / f"{rows}.csv")
        problem = Problem(Cases("actual", file=str(path), scores=("first", "second")))
        window.state.view.open_side_tab("scores", "Plot")
        window.state.editor.start(fresh_snapshot(problem), "")
        seconds, pause = wait_until(lambda: not window.state.editor.document.report.pending)
        slider = next(each for each in window.findChildren(QSlider) if each.isVisible())
        stops = itertools.cycle(range(slider.maximum() // 4, slider.maximum(), 3))
        (drag,) = side_by_side(60, painted(lambda slider=slider, stops=stops: slider.setValue(next(stops))))
        print(f"{rows:,} rows: import {seconds:.2f} s, longest pause {pause * 1e3:.0f} ms; drag {drag * 1e3:.1f} ms")
        print(f"  drag on the ROC curve {drag_on_the_curve(window) * 1e3:.1f} ms")
    numbers = random.Random(1)
    for rows in (20, 20_000):
        columns = [tuple(f"{numbers.random():.3f}" for _ in range(rows)) for _ in range(2)]
        actual = tuple(numbers.choice("01") for _ in range(rows))
        show(window, Problem(Cases(actual, scores=tuple(columns))), "Plot")
        grid = window.findChild(QTableView, "cases")
        grid.setFocus()
        grid.setCurrentIndex(grid.model().index(0, 1))
        QTest.keyClick(grid, "0")
        print(f"{rows:,} typed cases: keystroke {keystroke(window, window.focusWidget())}")


def pastes(window, folder):
    """From Ctrl+V until the results are painted. The first of each kind also loads its readers."""
    numbers = random.Random(1)
    rows = [f"{numbers.randrange(2)}\t{numbers.random():.4f}" for _ in range(20_000)]
    for name, text in (
        ("a 2×2 printout", "          Reference\nPrediction  No Yes\n       No  425  10\n       Yes  50  15"),
        ("a question", "A test has a sensitivity of 92% and a specificity of 85%, where the prevalence is 1 in 50."),
        ("a 50×50 array", str(multiclass_problem(50)[0][0])),
        ("500 cases", "\n".join(["actual\tscore", *rows[:500]])),
        ("20,000 cases", "\n".join(["actual\tscore", *rows])),
        ("unreadable prose", "The sensitivity of 3 tests in 12 wards was not 5% of 40.\n" * 1_700),
        ("unreadable, on one line", "TP 1 of 2, " * 9_000),
    ):
        QApplication.clipboard().setText(text)
        times, pauses = zip(*(paste(window) for _ in range(3)), strict=True)
        assert name.startswith("unreadable") or window.state.intake.news.account
        print(
            f"paste, {name}: {min(times) * 1e3:.0f} ms; the first time {times[0] * 1e3:.0f} ms; "
            f"longest pause {max(pauses) * 1e3:.0f} ms"
        )


def paste(window):
    show(window, Problem(), "Steps")
    state, is_pressed = window.state, []
    state.open_intake()

    def press():
        QTest.keyClick(window.focusWidget(), Qt.Key.Key_V, Qt.KeyboardModifier.ControlModifier)
        is_pressed.append(True)

    def is_shown():
        is_reading = any(each.busy for each in window.focusWidget().findChildren(Worker)) or state.intake.is_reading
        return is_pressed and not is_reading and not state.editor.document.report.pending

    QTimer.singleShot(0, press)
    seconds, pause = wait_until(is_shown)
    painting, last_pause = wait_until(lambda: True)
    return seconds + painting, max(pause, last_pause)


def lab(window, folder):
    show(window, Problem(Lab({"resampling": "over"})), "Plot")
    for size in (600, 10_000):
        window.state.editor.start(
            fresh_snapshot(Problem(Lab({"size": str(size), "seed": "2", "resampling": "over"}))), ""
        )
        seconds, pause = wait_until(lambda: not window.state.editor.document.report.pending)
        print(f"Lab, {size:,} cases: {seconds:.2f} s, longest pause {pause * 1e3:.0f} ms")


def from_rates(total, ids):
    """Two tables of this total, each given only by these rates to three decimals."""
    positives = total // 5
    negatives = total - positives
    classifiers = []
    for sensitivity, specificity in ((0.8131, 0.9127), (0.7213, 0.9419)):
        tp, tn = round(sensitivity * positives), round(specificity * negatives)
        cells = {"tp": tp, "fn": positives - tp, "fp": negatives - tn, "tn": tn}
        figures = analyse(Problem(Givens(({id: str(count) for id, count in cells.items()}, {})))).figures[0]
        classifiers.append({id: f"{float(figures[id]):.3f}" for id in ids})
    return Problem(Givens((*classifiers, {})[:2]), shared={"total": str(total)})


def hard_entries(window, folder):
    """The longest pause from each problem's arrival until it has settled, and in a keystroke after that."""
    editor, four = window.state.editor, ("accuracy", "kappa", "sensitivity", "specificity")
    twelve = (*four, *[rate.id for rate in RATES if rate.id not in four][:8])
    points = tuple((f"{place / 2001:.6f}", f"{(place / 2001) ** 0.3:.6f}") for place in range(1, 2001))

    def measure(name, action, is_done=lambda: not editor.document.report.pending):
        QTimer.singleShot(0, action)
        settled = time.perf_counter() + 1.5
        _, pause = wait_until(lambda: time.perf_counter() > settled and is_done())
        print(f"{name}: longest pause {pause * 1e3:.0f} ms")

    for name, problem, side_tab in (
        ("four rates for both, total 5005", from_rates(5005, four), "Steps"),
        ("twelve rounded rates", from_rates(5005, twelve), "Steps"),
        ("2,000 ROC points", Problem(RocPoints((points, ()))), "Plot"),
    ):
        show(window, WAYS_IN[problem.tab].first_problem(), side_tab)
        measure(name, partial(editor.start, fresh_snapshot(problem), ""))
        measure("  and a keystroke there", partial(editor.enter, "first.name", "A"))
    show(window, from_rates(1_000_000, four), "Steps")
    path = folder / "million.pdf"
    export = partial(export_commands.export_report, window.scope, FORMATS["pdf"], path)
    measure("export as PDF, four rates for both, total 1,000,000", export, path.exists)


def worksheets(window, folder):
    for count in (25, 100, 400):
        path = folder / f"sheet-{count}.pdf"
        export_handout(window.scope, FORMATS["pdf"], path, partial(worksheet, Order(count, count)))
        seconds, pause = wait_until(path.exists)
        print(f"{count} questions as PDF: {seconds:.1f} s, longest pause {pause * 1e3:.0f} ms")


def practice_questions(window, folder):
    for with_options in (False, True):
        slowest = 0
        for kind in KINDS:
            start = time.process_time()
            sitting = Sitting([question(kind, 1)])
            for part in range(len(sitting.question.parts) * with_options):
                sitting.options(part)
            slowest = max(slowest, time.process_time() - start)
        print(f"slowest practice question, {'multiple choice' if with_options else 'typed'}: {slowest * 1e3:.0f} ms")


def commands(window, folder):
    for name, problem in (("2×2", CLOSE_CALL), ("50×50", multiclass_problem(50)[1])):
        problem_file.save(problem, folder / "a.fourfold")
        for format in ("json", "text", "pdf"):
            command = [sys.executable, "main.py", "report", folder / "a.fourfold", "--format", format]
            (seconds,) = side_by_side(
                3, lambda command=command: subprocess.run(command, check=True, capture_output=True)
            )
            print(f"fourfold report, {name}, {format}: {seconds:.2f} s")


if __name__ == "__main__":
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["FOURFOLD_DATA"] = scratch
        gc.set_threshold(COLLECT_AFTER)
        application, main_window = QApplication(QT_ARGUMENTS), Window()
        main_window.resize(1366, 720)
        main_window.show()
        # Without a window manager nothing else activates it, and leaving a field would then hand nothing in.
        main_window.activateWindow()
        assert QTest.qWaitForWindowActive(main_window)
        typing = (side_tabs, entries, marking, multiclass, hard_entries)
        for benchmark in (*typing, scores, pastes, lab, worksheets, practice_questions, commands):
            if benchmark.__name__ in sys.argv or len(sys.argv) == 1:
                benchmark(main_window, Path(scratch))
        main_window.close()
