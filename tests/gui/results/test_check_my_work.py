from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QApplication, QComboBox, QDialog, QLabel, QLineEdit, QPlainTextEdit

from engine.problem import problem_file
from gui.results.answer_controls import AnswerChoice, AnswerField
from gui.results.feedback import Feedback
from tests.gui.helpers import choose_in


def test_results_are_hidden_everywhere(example):
    example.click("Check my work")
    shown = example.text + " ".join(field.placeholderText() for field in example.visible(QLineEdit))
    for giveaway in ("0.7474", "0.6000", "leads on", "Exam trap", "15/25"):
        assert giveaway not in shown
    QApplication.clipboard().setText("")
    example.press("Ctrl+Shift+C")
    assert QApplication.clipboard().text() == ""


def test_an_answer_is_marked_on_leaving_the_field(example):
    example.click("Check my work")
    example.type("first.answers.sensitivity", "0.2308")
    assert "wrong" not in example.text
    example.press("Tab")
    assert "0.2308 is 15/65: you divided by the predicted positives." in example.text
    example.type("first.answers.sensitivity", "60%")
    example.press("Tab")
    assert "✓ right" in example.text


def test_no_slip_fits_then_a_hint_then_the_steps(example):
    example.click("Check my work")
    example.type("second.answers.accuracy", "0.4321")
    example.press("Tab")
    assert "no usual slip" in example.text
    example.click("Hint")
    assert "Hint: The share of all cases" in example.text
    example.click("Show the steps")
    assert "400/500" in example.text
    assert "440/500" not in example.text


def answer(driver, key, text):
    driver.type(key, text)
    driver.press("Tab")


def add(driver, name):
    driver.field("add_quantity").setText(name)
    driver.field("add_quantity").returnPressed.emit()
    driver.qtbot.wait(1)


def test_the_explanation_and_both_workings_are_at_the_answer(example):
    example.click("Check my work")
    answer(example, "first.answers.specificity", "0.9659")
    (feedback,) = example.visible(Feedback)
    tops = [each.mapTo(example.window, QPoint()).y() for each in (example.field("first.answers.specificity"), feedback)]
    assert 0 < tops[1] - tops[0] < 40
    assert [label.accessibleName() for label in feedback.findChildren(QLabel) if label.accessibleName()] == [
        "Your likely working: TN / (TN + TP) = 425 / (425 + 15). It differs in: TP",
        "The right working: TN / (TN + FP) = 425 / (425 + 50). It differs in: FP",
    ]
    assert example.window.focusWidget() is example.field("first.answers.false_negative_rate")


def test_too_few_decimals_get_a_tick(example):
    example.click("Check my work")
    answer(example, "first.answers.specificity", "0.89")
    assert "✓ to 2 places" in example.text
    assert "✗" not in example.text
    assert "894" not in example.text


def test_a_mark_follows_a_change_to_the_problem(example):
    example.click("Check my work")
    answer(example, "first.answers.precision", "15/65")
    example.type("first.fp", "15")
    assert "✓ right" not in example.text
    example.wait_for("✗ wrong")


def test_a_side_tabs_quantity_is_added_by_name_without_giving_it_away(example):
    example.click("Check my work")
    add(example, "optimal threshold")
    assert "can be added once its costs" in example.text
    example.click("Costs and more")
    example.type("costs.fn", "7")
    example.type("costs.fp", "1")
    add(example, "optimal threshold")
    assert "0.125" not in example.text
    assert example.window.focusWidget() is example.field("answers.costs.threshold")
    answer(example, "answers.costs.threshold", "0.125")
    assert "✓ right" in example.text
    example.click("Remove")
    assert example.editor.problem.answers == {}


def test_a_question_written_in_the_window_opens_with_just_its_parts(example, launch, tmp_path):
    example.choose("Edit", "Title and Question")
    (dialog,) = example.visible(QDialog)
    dialog.findChild(QPlainTextEdit).setPlainText("Two models.\nAnswer <b>both</b> parts.")
    example.click("Ask for a q")
    dialog.focusWidget().setText("recall")
    example.click("Ask for a &choice")
    dialog.focusWidget().setText("Which is dearer?")
    dialog.findChildren(QPlainTextEdit)[-1].setPlainText("A miss\nA false alarm")
    example.click("OK")
    assert "Part (b): choose the right option" in example.text
    choose_in(dialog.findChildren(QComboBox)[-1], "A miss")
    example.click("OK")
    problem_file.save(example.editor.problem, tmp_path / "set.fourfold")

    student = launch(tmp_path / "set.fourfold")
    assert "Two models.\nAnswer <b>both</b> parts." in student.text
    assert [each.objectName() for each in student.visible(AnswerField)] == ["first.answers.sensitivity"]
    answer(student, "first.answers.sensitivity", "0.6")
    choose_in(student.visible(AnswerChoice)[0], "A false alarm")
    assert "1 of 2 marks" in student.text
    assert "Not that one." in student.text


def test_tab_from_a_shared_last_row_goes_on_down_and_leaves_its_mark_in_sight(example):
    example.click("Check my work")
    answer(example, "first.answers.accuracy", "0.12")
    example.click("Costs and more")
    example.type("costs.fn", "7")
    example.type("costs.fp", "1")
    add(example, "optimal threshold")
    answer(example, "answers.costs.threshold", "0.125")
    assert example.window.focusWidget() is example.field("add_quantity")
    assert not example.field("answers.costs.threshold").visibleRegion().isEmpty()
