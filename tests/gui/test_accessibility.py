"""What a screen reader is told, and what can be copied."""

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QAccessible
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel, QTableView, QWidget

from gui.results.metric_table import FIRST, FIRST_EXACT, SECOND, SECOND_EXACT
from gui.results.notices import Notices

ROLE = Qt.ItemDataRole


@pytest.fixture
def heard(monkeypatch):
    messages = []
    monkeypatch.setattr(QAccessible, "updateAccessibility", lambda event: messages.append(event.message()))
    return messages


def description(widget):
    return QAccessible.queryAccessibleInterface(widget).text(QAccessible.Text.Description)


def test_a_derived_cell_says_its_value_unless_work_is_checked(example):
    example.type("first.fn", "")
    example.type("first.fp", "2*25")
    assert description(example.field("first.fn")) == "10, not typed."
    assert description(example.field("first.fp")) == "Equals 50."
    example.press("Ctrl+K")
    assert description(example.field("first.fn")) == description(example.field("first.fp")) == ""


def test_totals_say_what_they_are_totals_of(example):
    total = next(label for label in example.visible(QLabel) if label.text() == "115")
    assert description(total) == "second classifier, predicted positives"


def test_a_grid_says_which_of_its_cells_were_not_typed(example):
    example.tab("Multiclass")
    model = example.visible(QTableView, "first.matrix")[0].model()
    model.setData(model.index(0, 1), "")
    cells = [model.index(0, column) for column in (0, 1)]
    assert [(cell.data(), cell.data(ROLE.AccessibleDescriptionRole)) for cell in cells] == [
        ("132", None),
        ("8", "not typed"),
    ]


def test_fractions_have_headers_and_the_leader_is_said(example):
    def accuracies():
        return [model.index(0, column).data(ROLE.AccessibleDescriptionRole) for column in (FIRST, SECOND)]

    model = example.metrics.model()
    headers = [
        model.headerData(at, Qt.Orientation.Horizontal, ROLE.AccessibleTextRole) for at in (FIRST_EXACT, SECOND_EXACT)
    ]
    assert headers == ["Tree, as a fraction", "k-NN, as a fraction"]
    assert accuracies() == ["the better of the two", ""]
    example.type_table("second", (20, 5, 5, 470))
    assert accuracies() == ["", "the better of the two"]


def test_a_verdict_is_announced_once_typing_pauses(example, heard):
    example.type_table("second", (20, 5, 5, 470))
    assert not heard
    example.qtbot.waitUntil(lambda: bool(heard))
    assert [message.partition(".")[0] for message in heard] == ["k-NN is ahead on this test set"]


def test_errors_passing_messages_and_readings_are_announced(example, heard):
    example.type("first.tp", "-")
    assert "TP" in heard[-1]
    example.press("Ctrl+Shift+C")
    assert heard[-1].startswith("The table is copied")
    example.editor.paste("\tPredicted yes\tPredicted no\nActual yes\t5\t1\nActual no\t2\t9", None)
    assert example.state.intake.news.account in heard


def test_a_cards_text_is_selected_with_the_mouse_and_copied(example):
    label = next(label for label in example.visible(QLabel) if label.text().startswith("Tree leads"))
    QTest.mouseMove(example.window.windowHandle(), label.mapTo(example.window, QPoint(8, 6)))
    example.qtbot.waitUntil(label.underMouse)
    QTest.mouseDClick(label, Qt.MouseButton.LeftButton, pos=QPoint(8, 6))
    example.press("Ctrl+C")
    assert QApplication.clipboard().text() == "Tree"


def test_all_cards_are_copied_from_the_keyboard(example):
    example.visible(Notices)[0].setFocus()
    example.press("Ctrl+C")
    assert QApplication.clipboard().text().startswith("The metrics disagree\nTree leads on")
    assert "Exam trap: the wrong denominator" in QApplication.clipboard().text()


def tab_round(driver, key):
    stops = []
    while (focus := driver.window.focusWidget()) not in stops:
        stops.append(focus)
        QTest.keyClick(focus, key)
    return stops


@pytest.mark.parametrize("keys", [["Ctrl+1"], ["Ctrl+2"], ["Ctrl+3"], ["Ctrl+4"], ["Ctrl+5"], ["Ctrl+K", "Alt+5"]])
def test_tab_reaches_every_control_and_each_has_a_name(example, keys):
    for each in keys:
        example.press(each)
    example.qtbot.waitUntil(lambda: not example.editor.document.report.pending, timeout=60_000)
    example.wait_for("(a)" if keys == ["Ctrl+5"] else "Accuracy")
    example.qtbot.wait(1)
    stops = tab_round(example, Qt.Key.Key_Tab)
    controls = [each for each in example.visible(QWidget) if each.focusPolicy() & Qt.FocusPolicy.TabFocus]
    assert set(stops) == {each for each in controls if each.isEnabled() and not each.focusProxy()}
    assert all(QAccessible.queryAccessibleInterface(each).text(QAccessible.Text.Name) for each in stops)
    assert tab_round(example, Qt.Key.Key_Backtab) == [stops[0], *reversed(stops[1:])]


def test_tab_goes_from_the_editors_to_the_results_and_leaves_the_steps_alone(example):
    stops = tab_round(example, Qt.Key.Key_Tab)
    landmarks = [example.field("first.tp"), example.field("second.tn"), example.metrics, example.visible(Notices)[0]]
    assert [each for each in stops if each in landmarks] == landmarks
    assert example.state.view.now.selected_in(example.editor.document.report) == "balanced_accuracy"
    example.metrics.setFocus()
    example.press("Down")
    assert example.state.view.now.selected == "sensitivity"
