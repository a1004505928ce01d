import threading
from unittest.mock import patch

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent
from PySide6.QtWidgets import QApplication, QLabel, QWidget

from engine.sources.intake.taking import take_in
from gui.state.worker import Worker
from tests.engine.sources.intake.test_intake import CASES, CHURN, KNN, QUESTION, THREE, TREE


def paste(driver, text):
    """Wherever the cursor is."""
    driver.paste(text, driver.window.focusWidget() or driver.window)


def table(driver, side="first"):
    return [driver.field(f"{side}.{cell}").text() for cell in ("tp", "fn", "fp", "tn")]


@pytest.mark.parametrize("tab", ["Counts", "Scores", "Multiclass", "Lab", "Practice"])
def test_a_printout_is_read_on_any_tab_and_is_one_undo_step(example, tab):
    before = example.editor.problem
    example.tab(tab)
    example.state.requests.focus_input.emit()
    paste(example, KNN)
    assert (table(example), table(example, "second")) == (["20", "5", "95", "380"], [""] * 4)
    assert "Actual classes in rows; Yes is positive" in example.text
    assert "Large claim" not in example.text
    example.press("Ctrl+Z")
    assert example.editor.problem == before
    assert not example.visible(QWidget, "banner")


def test_another_reading_takes_the_same_undo_step(blank):
    before = blank.editor.problem
    paste(blank, TREE)
    blank.click("No is positive")
    assert table(blank) == ["425", "50", "10", "15"]
    blank.press("Ctrl+Z")
    assert blank.editor.problem == before


def test_another_reading_keeps_what_was_typed_since_and_outlasts_a_zoom(blank):
    paste(blank, TREE)
    blank.type("first.name", "Mine")
    blank.press("Ctrl+=")
    blank.wait_for("Predictions in rows")
    blank.click("Actual classes in rows")
    assert (table(blank), blank.field("first.name").text()) == (["15", "50", "10", "425"], "Mine")


def test_a_question_is_asked_in_the_window_and_changes_nothing_until_it_is_answered(example):
    before = example.editor.problem
    paste(example, CHURN.replace("churn", "<b>R&D"))
    assert "Which class is positive?\n" in example.text
    assert "Actual <b>R&D" in example.text
    assert (example.editor.problem, QApplication.activeModalWidget()) == (before, None)
    example.press("Esc")
    assert "Which class is positive?" not in example.text
    paste(example, CHURN)
    example.press("Return")
    assert (table(example), example.field("positive").text()) == (["15", "10", "50", "425"], "churn")


def test_a_pasted_question_marks_the_numbers_that_are_in_the_fields(blank):
    def marks():
        return sum(label.text().count("<u ") for label in blank.visible(QLabel))

    paste(blank, QUESTION.replace("some parts", "500 <b>parts"))
    assert (table(blank), marks()) == (["15", "10", "50", "425"], 4)
    assert "500 &lt;b&gt;parts" in blank.text
    blank.type("first.tp", "16")
    assert marks() == 3


@pytest.mark.parametrize("text", ["15", "1,250", "3 / 4", "Model 2 (F1 = 0.8)", "R&D k<5 [new]"])
def test_a_short_paste_goes_into_its_field(blank, text):
    blank.paste(text, blank.field("second.name"))
    assert blank.field("second.name").text() == text


def test_text_and_files_can_be_dropped_and_a_copied_file_pasted(example, tmp_path):
    def drop(data):
        keys = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
        example.window.dropEvent(QDropEvent(QPointF(9, 9), Qt.DropAction.CopyAction, data, *keys))

    def file(name, text):
        (tmp_path / name).write_text(text)
        data = QMimeData()
        data.setUrls([QUrl.fromLocalFile(tmp_path / name)])
        return data

    text = QMimeData()
    text.setText(THREE)
    drop(text)
    assert example.editor.problem.source.classes == ("ash", "elm", "oak")
    drop(file("cases.csv", CASES))
    example.wait_for('scores in "score"')
    assert example.editor.document.report.figures[0]["auc"] == 0.75
    QApplication.clipboard().setMimeData(file("tree.txt", TREE))
    example.press("Ctrl+V")
    example.wait_for("Predictions in rows")
    assert (example.editor.problem.title, example.editor.document.report.names[0]) == ("", "Classifier A")
    assert table(example) == ["15", "10", "50", "425"]


def test_a_blank_problem_offers_to_paste(blank):
    QApplication.clipboard().setText("A test has TP = 31, FN = 9, TN = 238 and FP = 22.")
    blank.click("Paste")
    assert blank.field("first.tn").text() == "238"
    assert "Or paste" not in blank.text


def test_different_groups_go_with_the_names_that_they_came_with(example):
    for text, test_sets in (
        ("Training accuracy is 99% and test accuracy is 87%.", "different"),
        ("Model\tAccuracy\tRecall\nNet\t0.51\t0.65\nForest\t0.77\t0.90", "same"),
    ):
        example.window.state.open_intake().paste(text, None)
        assert example.editor.problem.settings.test_sets == test_sets
    example.wait_for("Forest leads")


LONG_LIST = "actual\tscore\n" + "1\t0.9\n0\t0.2\n0\t0.7\n" * 200


def begin_a_long_paste(driver):
    driver.field("first.tp").setFocus()
    with patch.object(Worker, "start_and_wait", Worker.start):
        driver.state.open_intake().paste(LONG_LIST)
    assert driver.state.intake.is_reading


def test_what_is_typed_while_a_long_paste_is_read_is_kept(blank):
    begin_a_long_paste(blank)
    blank.editor.enter("title", "Mine")
    blank.type("first.tp", 7)
    blank.qtbot.waitUntil(lambda: blank.editor.problem.tab == "scores", timeout=30_000)
    assert (blank.editor.problem.title, len(blank.editor.problem.source.actual)) == ("Mine", 600)
    blank.tab("Counts")
    assert table(blank)[0] == "7"


def test_a_short_paste_is_read_at_once_and_supersedes_a_long_one(blank):
    begin_a_long_paste(blank)
    QApplication.clipboard().setText(KNN)
    blank.press("Ctrl+V")
    assert table(blank) == ["20", "5", "95", "380"]
    assert not blank.state.intake.is_reading


def test_slow_reading_is_announced_and_can_be_cancelled(blank, monkeypatch):
    release = threading.Event()
    monkeypatch.setattr("gui.state.intake.take_in", lambda *given: release.wait(30) and take_in(*given))
    begin_a_long_paste(blank)
    assert "Reading the pasted text" not in blank.text
    blank.wait_for("Reading the pasted text")
    blank.click("Cancel")
    release.set()
    assert (blank.state.intake.news, blank.editor.problem.tab) == (None, "counts")


def test_a_pasted_name_stays_as_long_as_its_numbers_do(blank):
    def paste(text):
        blank.state.open_intake().paste(text)
        return [each.name for each in blank.editor.problem.classifiers]

    paste("Model A\n[[50 3]\n [5 10]]")
    assert paste("Model B\n[[47 6]\n [3 12]]") == ["Model A", "Model B"]
    assert paste("[[400 60]\n [30 120]]") == ["", ""]
