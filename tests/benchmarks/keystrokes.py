"""The parts of `features` that time a keystroke, or the marking of an answer."""

import itertools
import random

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLineEdit, QTableView

from engine.exact.rounding import decimal_text
from engine.marking.marks import task_of
from engine.marking.question_parts import part_of
from engine.marking.slips import wrong_results
from engine.problem.asks import Ask
from engine.problem.record import Problem
from engine.problem.ways_in import Givens, Matrices
from engine.report.analysis import analyse
from gui.results.feedback import Feedback
from gui.results.side_tabs import SIDE_TABS
from tests.benchmarks.calculator import CLOSE_CALL, build_with_pycm, read_first_screen, side_by_side
from tests.benchmarks.window_timing import keystroke, painted, processor_time, show


def multiclass_problem(size):
    numbers = random.Random(size)
    first = [[numbers.randrange(8) + 60 * (row == column) for column in range(size)] for row in range(size)]
    matrices = (first, [numbers.sample(row, size) for row in first])
    return matrices, Problem(Matrices(tuple(tuple(tuple(map(str, row)) for row in each) for each in matrices)))


def side_tabs(window, folder):
    problem = CLOSE_CALL.with_entry("first.tn", None).with_entry("first.fp", "1")
    for key, text in (("costs.fn", "9"), ("costs.fp", "1"), ("population_prevalence", "1%"), ("confidence", "95%")):
        problem = problem.with_entry(key, text)
    for title, tab in SIDE_TABS.items():
        if tab.applies(analyse(problem)):
            show(window, problem, title)
            print(f"keystroke, {title} open: {keystroke(window, window.findChild(QLineEdit, 'first.fp'))}")


def marking(window, folder):
    show(window, CLOSE_CALL.with_entry("first.tn", None).with_entry("first.fp", "1"), "Steps")
    window.findChild(QLineEdit, "first.fp").setFocus()
    keys = itertools.cycle([key for digit in "1234" for key in (Qt.Key(ord(digit)), Qt.Key.Key_Backspace)])
    key = processor_time(60, painted(lambda: QTest.keyClick(window.focusWidget(), next(keys))))
    show(window, CLOSE_CALL.changed(check_work=True), "Steps")
    answers = random.Random(1)
    for id in ("sensitivity", "precision", "f1", "kappa"):
        field = next(each for each in window.findChildren(QLineEdit, f"first.answers.{id}") if each.isVisible())
        # Every one is a slip, so that its working is shown too.
        report = analyse(CLOSE_CALL)
        values = [each.value for each in wrong_results(task_of(report, 0, id))]
        slips = [each for each in values if part_of(report, Ask(id, 0)).mark(decimal_text(each, 4)).slips]

        def retype(field=field, slips=slips):
            field.setFocus()
            field.selectAll()
            QTest.keyClicks(field, decimal_text(answers.choice(slips), answers.randrange(4, 13)))

        def check(field=field):
            shown = [each.said for each in window.findChildren(Feedback) if each.isVisible() and each.said.is_open]
            assert [(said.part.ask.address, bool(said.mark.slips)) for said in shown] == [(field.objectName(), True)]

        hand_in = painted(lambda field=field: QTest.keyClick(field, Qt.Key.Key_Tab))
        seconds = processor_time(15, hand_in, painted(retype), check)
        print(f"marking a wrong {id}: {seconds * 1e3:.1f} ms, {seconds / key:.1f} keystrokes")


def multiclass(window, folder):
    for size in (5, 50):
        matrices, problem = multiclass_problem(size)
        peer, ours = side_by_side(9, lambda m=matrices: build_with_pycm(m), lambda p=problem: read_first_screen(p))
        show(window, problem, "Classes")
        grid = window.findChild(QTableView, "first.matrix")
        grid.setCurrentIndex(grid.model().index(0, 0))
        grid.setFocus()
        QTest.keyClick(grid, "6")
        typing = keystroke(window, window.focusWidget())
        print(f"{size}×{size}: analyse {ours * 1e3:.1f} ms, {peer / ours:.1f}× as fast as PyCM; keystroke {typing}")
        costs = tuple(tuple(f"${abs(row - column) * 2.5}" for column in range(size)) for row in range(size))
        show(window, problem.changed(cost_matrix=costs), "Costs")
        grid = window.findChild(QTableView, "cost_matrix")
        grid.setCurrentIndex(grid.model().index(0, 1))
        grid.setFocus()
        QTest.keyClick(grid, "6")
        print(f"  keystroke in its cost matrix {keystroke(window, window.focusWidget())}")


def entries(window, folder):
    """Against a plain keystroke, in processor time. Each key gives a new entry, so nothing is remembered of it."""
    sizes, rare, thousand = {"positives": "5000", "negatives": "90000"}, {"prevalence": "0.001"}, {"total": "1000"}
    same_rate = {"specificity": "sensitivity"}

    def keystroke_in(shared, given, other=None):
        show(window, Problem(Givens((given, other or {})), shared=shared), "Steps")
        field = window.findChild(QLineEdit, f"first.{list(given)[-1]}")
        field.setFocus()
        digits = iter("123456789" * 2)

        def take_back():
            field.setSelection(len(list(given.values())[-1]), 9)

        return processor_time(9, painted(lambda: QTest.keyClick(field, next(digits))), painted(take_back))

    for name, *problem in (
        ("arithmetic", {}, {"fn": "10", "fp": "20", "tn": "130", "tp": "(55+25)*4"}),
        ("FP = 2*FN", sizes, {"fp": "2*FN", "fn": "1"}),
        ("one rate for both classes", sizes, {**same_rate, "fn": "1"}),
        ("the same, from rates alone", rare, {**same_rate, "precision": "0.7"}),
        ("the same, with accuracy and a total", thousand, {**same_rate, "accuracy": "0.8"}),
        ("the same, with balanced accuracy", {}, {**same_rate, "balanced_accuracy": "0.8"}),
        ("the same, with kappa", {"prevalence": "30%"}, {**same_rate, "kappa": "0.6"}),
        ("the same, for both classifiers", rare, {**same_rate, "precision": "0.7"}, {**same_rate, "precision": "0.4"}),
        ("precision = recall", {"prevalence": "1/4"}, {"precision": "recall", "accuracy": "0.8"}),
        ("NPV = PPV", {"total": "200"}, {"negative_predictive_value": "ppv", "sensitivity": "0.8"}),
        ("accuracy = F1", {}, {"accuracy": "f1", "specificity": "0.7"}, {"fp": "2*FN", "precision": "0.65"}),
        ("within FPR = FNR * 2.5", {"total": "500"}, {"precision": "0.8", "false_positive_rate": "fnr*2."}),
        ("within kappa = accuracy - 0.2", {}, {"sensitivity": "9/10", "kappa": "accuracy-0.2"}),
        ("a link in conflict", {"prevalence": "0.02"}, {"negative_predictive_value": "ppv", "precision": "0.6"}),
        ("a link beside MCC", {"prevalence": "0.2"}, {**same_rate, "mcc": "0.5"}),
    ):
        plain, seconds = keystroke_in({}, {"fn": "10", "fp": "20", "tn": "130", "tp": "4"}), keystroke_in(*problem)
        print(f"keystroke, {name}: {seconds * 1e3:.1f} ms, {seconds / plain:.1f}× plain ({plain * 1e3:.1f} ms)")
