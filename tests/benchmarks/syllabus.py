"""A keystroke in chains, tests, groups and grouped scores against a plain one, at the usual size and at ten times that.

uv run --group benchmark python -m tests.benchmarks.syllabus
"""

import itertools
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLineEdit

from engine.problem import problem_file
from gui.shell.application import QT_ARGUMENTS
from gui.shell.window import Window
from tests.benchmarks.window_timing import painted, show
from tests.making import KNN, TREE, from_json, problem

PLAIN = (
    problem({"tp": 15, "fn": 10, "fp": 5}, {"tp": 20, "fp": 95}, shared={"positives": 25, "negatives": 475}),
    "Steps",
    "first.fp",
)


def parts(scale):
    """Each problem, with its side tab and the field to type in."""
    draw, groups = random.Random(1), [tuple(scale * cell for cell in table) for table in (TREE, (30, 10, 20, 40))]
    table = {"both": 196 * scale, "only_first": 19 * scale, "only_second": scale, "neither": 28 * scale}
    folds = [{"folds": [round(draw.uniform(0.7, 0.9), 3) for _ in range(10 * scale)]} for _ in range(2)]
    level = {"confidence": "95%"}
    yield (
        "chain",
        problem(TREE, KNN, results="A+ B- 1.5 " * scale, population_prevalence="0.1"),
        "Chains",
        "population_prevalence",
    )
    yield (
        "right-and-wrong table",
        from_json(paired=table, classifiers=[{}, {}], **level),
        "Uncertainty",
        "paired.only_second",
    )
    yield "normal interval", problem(groups[0], interval="normal", **level), "Uncertainty", "first.fp"
    yield "folds", from_json(classifiers=folds, **level), "Uncertainty", "first.folds"
    yield "different groups", problem(*groups, test_sets="different", **level), "Uncertainty", "first.fp"


def scored_parts(scale):
    draw, size = random.Random(2), 20 * scale
    actual = [row % 2 for row in range(size)]
    first, second, *others = (
        {
            "name": f"M{place}",
            "scores": [round(draw.uniform(0.01, 0.7) + 0.2 * label, 2) for label in actual],
            "threshold": "0.5",
        }
        for place in range(5 if scale == 1 else 20)
    )
    cases = {"actual": actual, "classifiers": [first, second]}
    bands = [[score, draw.randint(1, 9 * score), draw.randint(1, 40)] for score in range(1, 5 * scale + 1)]
    yield "calibration", from_json(**cases), "Thresholds", "first.threshold"
    yield "bands", from_json(classifiers=[{"bands": bands, "threshold": "3.0"}]), "Thresholds", "first.threshold"
    yield "constraint", from_json(**cases, at_least="0.8"), "Thresholds", "at_least"
    yield (
        "group column",
        from_json(**cases, group=[row // 2 % 2 for row in range(size)]),
        "Uncertainty",
        "first.threshold",
    )
    yield (
        "fold column",
        from_json(**cases, fold=[row // 2 % 10 for row in range(size)]),
        "Uncertainty",
        "first.threshold",
    )
    yield "ranking", from_json(**cases, other_models=others), "Steps", "first.threshold"


def keystroke(window, asked, side_tab, key):
    """In processor time, which a busy machine disturbs less."""
    show(window, asked, side_tab)
    field = next(each for each in window.findChildren(QLineEdit, key) if each.isVisible())
    field.setFocus()
    field.end(False)
    times = []
    for press in itertools.islice(
        itertools.cycle([key for digit in "1234" for key in (Qt.Key(ord(digit)), Qt.Key.Key_Backspace)]), 40
    ):
        start = time.thread_time()
        painted(lambda press=press: QTest.keyClick(field, press))()
        times.append(time.thread_time() - start)
    return statistics.median(times)


def command(asked, path):
    problem_file.save(asked, path)
    start = time.perf_counter()
    subprocess.run([sys.executable, "main.py", "report", path, "--format", "json"], check=True, capture_output=True)
    return time.perf_counter() - start


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["FOURFOLD_DATA"] = scratch
        application, window = QApplication(QT_ARGUMENTS), Window()
        window.resize(1366, 720)
        window.show()
        QTest.qWaitForWindowActive(window)
        for scale in (1, 10):
            for name, *part in (*parts(scale), *scored_parts(scale)):
                plain, seconds = keystroke(window, *PLAIN), keystroke(window, *part)
                report = command(part[0], Path(scratch) / "a.fourfold")
                typing = f"keystroke {seconds * 1e3:.1f} ms, {seconds / plain:.1f}× plain"
                print(f"{name}, {scale}× size: {typing}; report {report:.2f} s")
        window.close()
