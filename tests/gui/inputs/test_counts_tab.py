import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPalette
from PySide6.QtWidgets import QApplication, QLabel, QLineEdit, QScrollArea

from engine.metrics.layouts import LAYOUTS
from gui.inputs.input_area import InputArea
from gui.inputs.tile_matrix import Tile
from gui.state.document import fresh_snapshot
from resources import examples
from tests.making import AWKWARD_NAMES, KNN, TREE, problem


def test_the_first_launch_shows_a_marked_example(example):
    assert "Example: Large claims" in example.text
    assert example.row("Balanced accuracy")[1:] == ["0.7474", "71/95", "0.8000", "● 4/5", "0.5000"]
    assert example.row("Accuracy")[0].endswith("trap")
    assert "Exam trap: accuracy under imbalance" in example.text


def test_homework_by_keyboard_alone(blank):
    for count in (25, 475, *TREE, *KNN):
        blank.qtbot.keyClicks(blank.window.focusWidget(), f"{count}\r")
    assert blank.row("Precision")[1:] == ["0.2308", "● 3/13", "0.1739", "4/23", "undefined"]
    assert "misses 5 fewer" in blank.text
    assert "Example" not in blank.text


def test_the_focus_goes_where_typing_starts(example):
    example.field("second.specificity").setFocus()
    example.press("Ctrl+N")
    assert example.window.focusWidget() is example.field("shared.positives")
    example.press("Ctrl+K")
    assert example.window.focusWidget() is example.field("first.answers.accuracy")


def test_derived_values_are_placeholders_and_never_overwrite(blank):
    blank.type("shared.positives", 25)
    blank.type("first.tp", 15)
    assert (blank.field("first.fn").text(), blank.field("first.fn").placeholderText()) == ("", "10")
    blank.type("first.fn", 11)
    blank.wait_for("15 + 11 = 26, but the test set has 25")
    assert blank.field("first.fn").text() == "11"


def test_text_set_by_an_assistive_tool_counts_as_typed(example):
    example.field("first.tp").setText("14")
    assert example.row("Sensitivity")[1] == "0.5833"


def test_rates_alone(blank):
    blank.type("first.sensitivity", "0.70")
    blank.type("first.specificity", "90%")
    assert blank.row("Balanced accuracy")[1] == "0.8000"
    assert blank.row("Accuracy")[2] == "needs prevalence"
    blank.type("shared.prevalence", "1%")
    assert "per 10,000 cases" in blank.text
    assert blank.field("first.tp").placeholderText() == "70"


def test_another_given_and_adopting_a_whole_table(blank):
    blank.type("shared.total", 110)
    blank.type("first.sensitivity", "0.95")
    for name, key, text in (("Accuracy", "accuracy", "0.927"), ("Precision", "precision", "0.969")):
        blank.choose("+ another given", name)
        blank.type(f"first.{key}", text)
    assert "expected counts" in blank.text
    assert "✓" not in blank.text
    blank.wait_for("3 whole-number tables")
    blank.choose("Use a whole table", "TP 94")
    assert [blank.field(f"first.{cell}").text() for cell in ("tp", "fn", "fp", "tn")] == ["94", "5", "3", "8"]


def test_bad_text_stays_with_its_message_and_no_old_results(example):
    example.type("first.fp", "12.5")
    assert example.field("first.fp").text() == "12.5"
    assert "Tree, FP: a count must be a whole number" in example.text
    assert "0.7474" not in example.text


def test_a_transposed_matrix_is_fixed_in_one_click(example):
    example.type_table("second", (20, 95, 5, 380))
    assert "No verdict" in example.text
    example.click("Transpose")
    assert example.field("second.fn").text() == "5"
    assert "The metrics disagree" in example.text


def test_selecting_a_metric_lights_its_cells_and_explains_it(example):
    example.select("Sensitivity")
    tiles = {tile.findChild(QLineEdit).objectName(): tile.marks[:2] for tile in example.visible(Tile)}
    assert (tiles["first.tp"], tiles["first.fn"], tiles["first.fp"]) == ((True, True), (False, True), (False, False))
    assert "recall, TPR, hit rate" in example.text
    assert "15/25" in example.text
    example.press("Ctrl+C")
    assert QApplication.clipboard().text() == "0.6000"


@pytest.mark.parametrize("layout", LAYOUTS.values(), ids=LAYOUTS)
def test_paste_is_read_in_the_layout_on_screen(blank, layout):
    blank.choose("Layout", layout.id.upper())
    blank.paste("1 2\n3 4", blank.field("first.tp"))
    fields = [blank.field(f"first.{cell}") for cell in layout.cells]
    assert [field.text() for field in fields] == ["1", "2", "3", "4"]
    places = [field.mapTo(blank.window, field.pos()) for field in fields]
    assert places == sorted(places, key=lambda place: (place.y(), place.x()))


def test_a_bad_paste_changes_nothing(example):
    example.paste("15\t10\t3\n4\t5\t6", example.field("first.tp"))
    assert "not a square" in example.text
    assert example.field("first.tp").text() == "15"


def test_undo_and_redo_cover_typing_swaps_and_clearing(example):
    start = example.editor.problem
    example.type("first.tp", 123)
    example.press("Ctrl+Shift+L")
    example.press("Ctrl+Shift+P")
    assert example.field("second.tn").text() == "123"
    example.press("Ctrl+N")
    for _ in range(4):
        example.press("Ctrl+Z")
    assert (example.editor.problem, example.field("first.tp").text()) == (start, "15")
    example.press("Ctrl+Shift+Z")
    assert example.field("first.tp").text() == "123"


def test_decimals_percent_and_more_metrics(example):
    example.choose("decimals", "Percentages")
    example.choose("decimals", "3 decimals")
    example.click("More metrics")
    assert (example.row("Balanced accuracy")[1], example.row("MCC")[1]) == ("74.7%", "0.321")


def test_every_example_opens_cleanly(example):
    assert len(examples("counts")) >= 8
    example.choose("Examples", "Rates only")
    assert example.row("False-negative rate")[1] == "0.3000"


@pytest.mark.parametrize("name", AWKWARD_NAMES)
def test_names_stay_text(example, name):
    example.type("first.name", name)
    labels = [label for label in example.visible(QLabel) if name in label.text()]
    assert labels
    assert all(label.textFormat() == Qt.TextFormat.PlainText for label in labels)
    example.press("Ctrl+Shift+C")
    assert "\t=1+1" not in QApplication.clipboard().text()
    assert "<b>" not in QApplication.clipboard().mimeData().html()


def test_every_field_has_an_accessible_name(example):
    assert all(field.accessibleName() for field in example.visible(QLineEdit))


def test_the_first_screen_fits_a_laptop_and_does_not_jump(example):
    example.qtbot.wait(20)
    area = example.visible(InputArea)[0]
    assert not any(
        bar.maximum()
        for each in (area, example.metrics)
        for bar in (each.verticalScrollBar(), each.horizontalScrollBar())
    )
    before = [each.geometry() for each in (*example.visible(QScrollArea), example.metrics)]
    example.type("first.tp", "1x")
    example.qtbot.wait(20)
    assert [each.geometry() for each in (*example.visible(QScrollArea), example.metrics)] == before


def test_dark_follows_the_system_and_zoom_keeps_the_work(launch):
    QApplication.setPalette(QPalette(QColor("#303030"), QColor("#202020")))
    dark = launch()
    assert dark.window.grab().toImage().pixelColor(3, 300).lightness() < 60
    dark.type("first.tp", 14)
    height = dark.field("first.tp").height()
    dark.press("Ctrl+=")
    dark.press("Ctrl+=")
    dark.qtbot.waitUntil(lambda: len(dark.visible(QLineEdit, "first.tp")) == 1)
    assert (dark.field("first.tp").text(), dark.field("first.tp").height() > height) == ("14", True)


def test_a_cell_in_terms_of_another_shows_its_count_unless_work_is_checked(example):
    example.press("Ctrl+N")
    example.type_table("first", ("4*10", 10, "2*FN", 130))
    assert example.row("Precision")[2] == "2/3"
    assert "20 =" in example.text
    example.press("Ctrl+K")
    assert "20 =" not in example.text


def test_the_algebra_for_a_link_waits_for_a_pause_but_the_values_do_not(example):
    given = {"precision": "recall", "accuracy": "0.8"}
    example.editor.start(fresh_snapshot(problem(given, shared={"prevalence": "1/4"})), "")
    example.select("Sensitivity")
    example.type("first.accuracy", "0.9")
    assert example.row("Sensitivity")[2] == "4/5"
    assert "follows when you pause" in example.text
    example.wait_for("Name one unknown")


def test_arithmetic_is_pasted_into_its_own_field(example):
    for text in ("55 / (55 + 25)", "2 * FN", "4 x 20", "1,000 - 25"):
        example.type("first.fp", "")
        example.paste(text, example.field("first.fp"))
        assert example.editor.problem.entry("first.fp") == text


def test_trap_dots_wait_for_a_pause(example):
    def dotted():
        return [tile.findChild(QLineEdit).objectName() for tile in example.visible(Tile) if tile.marks[2]]

    before = dotted()
    assert "first.tp" in before
    example.type("first.tp", "x")
    assert dotted() == before
    example.qtbot.waitUntil(lambda: "first.tp" not in dotted())
