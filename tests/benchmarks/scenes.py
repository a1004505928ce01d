"""What a user may do first after a launch. A scene yields its actions one by one, each with a name."""

import json
import random
from functools import partial

from PySide6.QtCore import Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QComboBox, QDialog, QLineEdit, QListWidget, QTableView

from engine.problem import problem_file
from gui.results.side_tabs import SIDE_TABS
from gui.shell.ways_in import WAYS_IN
from resources import examples


def cases(count, models=2):
    numbers = random.Random(count)
    rows = ([str(numbers.randrange(2)), *(f"{numbers.random():.4f}" for _ in range(models))] for _ in range(count))
    return "\n".join(map("\t".join, rows))


def headed_cases(count, models=2):
    return "\t".join(["actual", *(f"model{number}" for number in range(models))]) + "\n" + cases(count, models)


def matrix(size):
    numbers = random.Random(size)
    return str([[numbers.randrange(8) + 60 * (row == column) for column in range(size)] for row in range(size)])


PASTES = {
    "a 2×2 printout": lambda: "          Reference\nPrediction  No Yes\n       No  425  10\n       Yes  50  15",
    "a question": lambda: "A test has a sensitivity of 92% and a specificity of 85%, where the prevalence is 1 in 50.",
    "a 50×50 array": lambda: matrix(50),
    "20 cases": partial(headed_cases, 20),
    "500 cases": partial(headed_cases, 500),
    "20,000 cases": partial(headed_cases, 20_000),
    "20,000 cases of 10 models": partial(headed_cases, 20_000, 10),
    "unreadable prose": lambda: "The sensitivity of 3 tests in 12 wards was not 5% of 40.\n" * 1_700,
    "99,000 unreadable characters on one line": lambda: "TP 1 of 2, " * 9_000,
    "99,000 digits": lambda: "7" * 99_000,
    "99,000 characters of short words": lambda: "a " * 49_500,
    "a line of 99,000 characters over a table": lambda: f"TP = 5{'=' * 99_000}\n1 2\n3 4",
}


def _paste(user, text):
    QApplication.clipboard().setText(text)
    return partial(user.press, "Ctrl+V")


def _dialog(user):
    return user.visible(QDialog)[-1]


def _side_tabs(user):
    for title, tab in SIDE_TABS.items():
        if tab.is_offered(user.editor.document.report):
            yield title, partial(user.state.view.open_side_tab, user.editor.problem.tab, title)
            for choice in user.visible(QComboBox, "picture"):
                for place in range(1, choice.count()):
                    yield choice.itemText(place), partial(_pick, choice, place)


def _pick(choice, place):
    choice.setCurrentIndex(place)
    choice.activated.emit(place)


def way_in(user, folder, title):
    yield "opening", partial(user.tab, title)
    yield "zooming in", partial(user.choose, "View", "Zoom In")
    yield "going dark", partial(user.choose, "View", "Appearance", "Dark")
    yield "all metrics", partial(user.choose, "View", "All Metrics")
    yield "Check my work", partial(user.click, "Check my work")


def side_tab(user, folder, title):
    yield "opening", partial(user.choose, "Go", title)
    if title == "Uncertainty":
        yield "switching it on", partial(user.click, "Intervals and tests")


def example(user, folder, file):
    problem = problem_file.loads(file.read_bytes())
    if problem.tab != "counts":
        yield "its tab", partial(user.tab, WAYS_IN[problem.tab].title)
    yield "opening", partial(user.choose, "Examples", problem.title)
    yield from _side_tabs(user)
    yield "Check my work", partial(user.click, "Check my work")


def problem_opened(user, folder, file):
    yield "opening", partial(user.window.files.open, file)


def large_problem_opened(user, folder):
    actual, *models = zip(*(row.split("\t") for row in cases(20_000, 10).splitlines()), strict=True)
    scored = [{"scores": scores} for scores in models]
    keys = {"format": 1, "actual": actual, "classifiers": scored[:2], "other_models": scored[2:]}
    (folder / "large.fourfold").write_text(json.dumps(keys))
    yield "opening", partial(user.window.files.open, folder / "large.fourfold")
    assert len(user.editor.problem.source.other_models) == 8


def checking(user, folder):
    yield "switching on", partial(user.click, "Check my work")
    yield "typing a wrong answer", partial(QTest.keyClicks, user.window.focusWidget(), "0.31")
    yield "handing it in", partial(QTest.keyClick, user.window.focusWidget(), Qt.Key.Key_Tab)


def pasting(user, folder, text):
    yield "pasting", _paste(user, text())
    yield "undoing", user.editor.undo
    yield "redoing", user.editor.redo
    yield "zooming in", partial(user.choose, "View", "Zoom In")
    yield from _side_tabs(user)


def pasting_into_a_grid(user, folder, tab, grid, text):
    yield "its tab", partial(user.tab, tab)
    view = user.visible(QTableView, grid)[0]
    view.setFocus()
    view.setCurrentIndex(view.model().index(1, 0))
    yield "pasting", _paste(user, text())


def importing(user, folder, rows):
    path = folder / "cases.tsv"
    path.write_text("actual\tfirst\tsecond\n" + "\n".join([cases(1000)] * (rows // 1000)))
    yield "opening", partial(user.window.files.open, path)
    yield "the columns", user.window.files.choose_columns
    yield "closing them", _dialog(user).reject
    yield from _side_tabs(user)
    yield "intervals", partial(user.editor.set, "", confidence="95%")
    yield "saving", partial(user.window.files.save_to, folder / "cases.fourfold")


def practising(user, folder, kind):
    user.state.practice_draft.store(kinds=[kind])
    yield "opening", partial(user.tab, "Practice")
    for field in user.visible(QLineEdit):
        QTest.keyClicks(field, "0.31")
    yield "checking", partial(user.click, "Check")
    yield "a hint", partial(user.click, "Hint")
    yield "the steps", partial(user.click, "Steps")
    yield "multiple choice", partial(_pick, user.visible(QComboBox, "practice.mode")[0], 1)
    yield "the next question", partial(user.click, "Next question")


def exam(user, folder):
    yield "Practice", partial(user.tab, "Practice")
    yield "the form", partial(user.click, "Mock exam")
    _dialog(user).findChild(QLineEdit).setText("50")
    yield "starting 50 questions", partial(user.click, "OK")
    for _ in range(12):
        for field in user.visible(QLineEdit):
            QTest.keyClicks(field, "0.31")
        yield "the next question", partial(user.click, "Next")
    yield "asking to hand in", partial(user.click, "Hand in")
    yield "handing in", partial(user.click, "OK")
    yield "practising the slips", user.state.open_practice().practise_slips


def manual(user, folder):
    yield "opening", partial(user.choose, "Help", "Manual")
    contents = _dialog(user).findChild(QListWidget)
    for row in range(contents.count()):
        if contents.item(row).flags():
            yield contents.item(row).text().strip(), partial(contents.setCurrentRow, row)


def dialog(user, folder, path):
    # A file dialog does not return until it is closed.
    QTimer.singleShot(200, lambda: _dialog(user).reject())
    yield "opening", partial(user.choose, *path)


def _answer_with(user, path):
    """Stands in for the user at the file dialog."""
    from gui.shell.menus import export_commands

    export_commands.ask_path = lambda *_, **__: path


def export(user, folder, format):
    yield "the form", partial(user.choose, "Export", f"Report as {format}")
    _answer_with(user, folder / "report")
    yield "writing", partial(user.click, "OK")


def worksheet(user, folder, count):
    yield "the form", partial(user.choose, "Export", "Worksheet")
    _answer_with(user, folder / "sheet.pdf")
    _dialog(user).findChildren(QLineEdit)[1].setText(str(count))
    yield "writing", partial(user.click, "OK")


def copying(user, folder):
    yield "the metrics", partial(user.choose, "Edit", "Copy the Metrics")
    yield "the steps as a picture", partial(user.choose, "Copy", "Picture")
    yield "the steps as LaTeX", partial(user.choose, "Copy", "LaTeX")
    yield "Plot", partial(user.choose, "Go", "Plot")
    yield "a chart", partial(user.choose, "Copy", "Copy")


_DIALOGS = (("File", "Open…"), ("File", "Save As"), ("Edit", "Title and Question"), ("Help", "About"))
_KINDS = ("rates", "spot", "kappa", "backwards", "chain", "thresholds", "auc", "averages", "interval", "mcnemar")
# Opened with no tab before them.
_FILES = ("counts-9d-paired-t", "scores-9-groups", "multiclass-3-costs-of-triage", "lab-1-copies")
_EXAMPLES = {file.stem: file for tab in WAYS_IN for file in examples(tab)}
SCENES = {
    **{f"tab {way.title}": partial(way_in, title=way.title) for way in WAYS_IN.values()},
    **{
        f"side tab {title}": partial(side_tab, title=title)
        for title in ("Plot", "Costs", "Class mix", "Uncertainty", "Chains")
    },
    **{f"example {name}": partial(example, file=file) for name, file in _EXAMPLES.items()},
    **{f"file {name}": partial(problem_opened, file=file) for name, file in _EXAMPLES.items() if name in _FILES},
    "file of 20,000 typed cases of 10 models": large_problem_opened,
    "checking": checking,
    **{f"paste {name}": partial(pasting, text=text) for name, text in PASTES.items()},
    "grid of cases": partial(pasting_into_a_grid, tab="Scores", grid="cases", text=partial(cases, 19_000)),
    "grid of classes": partial(pasting_into_a_grid, tab="Multiclass", grid="first.matrix", text=partial(matrix, 50)),
    **{f"import {rows:,} rows": partial(importing, rows=rows) for rows in (1_000, 1_000_000)},
    **{f"practice {kind}": partial(practising, kind=kind) for kind in _KINDS},
    "exam": exam,
    "manual": manual,
    **{f"dialog {path[1]}": partial(dialog, path=path) for path in _DIALOGS},
    **{f"export {format}": partial(export, format=format) for format in ("PDF", "Markdown", "LaTeX", "CSV")},
    **{f"worksheet of {count}": partial(worksheet, count=count) for count in (25, 400)},
    "copying": copying,
}
