"""The promises about room, checked by geometry."""

from random import Random

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QFontMetrics
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QAbstractScrollArea, QComboBox, QTabBar

from engine.problem import problem_file
from engine.problem.record import Problem
from engine.problem.ways_in import Matrices
from gui.inputs.class_grid import ClassGrid
from gui.inputs.input_area import InputArea
from gui.inputs.tile_matrix import TileMatrix
from gui.results.metric_panel import MetricPanel
from gui.results.metric_table import FIRST, SECOND
from gui.results.notices import Notices
from gui.results.side_page import SidePage
from gui.results.side_panel import SidePanel
from gui.state.document import Snapshot
from gui.views.message_line import MessageLine
from gui.widgets.notice_card import NoticeCard
from resources import resource
from tests.gui.helpers import choose_in
from tests.gui.shell.geometry import is_whole, place, show_at

TABS = ("Counts", "Scores", "Multiclass", "Lab")
# A large screen has larger type, about as a zoom of 116 gives it here.
SCREENS = [
    (1024, 600, 100), (1024, 600, 116), (1280, 720, 150), (1280, 720, 174), (1366, 768, 100), (1366, 768, 116),
    (1920, 1080, 116), (1920, 1080, 200), (3840, 2160, 116), (3840, 2160, 250),
]  # fmt: skip


def check_matrices(driver):
    matrices = driver.visible(TileMatrix) + driver.visible(ClassGrid)
    assert [is_whole(matrix) for matrix in matrices] == [True, True]
    for area in (*driver.visible(InputArea), *driver.visible(ClassGrid)):
        assert (area.horizontalScrollBar().maximum(), area.verticalScrollBar().maximum()) == (0, 0), area


def check_values_are_under_their_editors(driver):
    table = driver.metrics
    assert not table.horizontalScrollBar().maximum()
    for column, editor in zip((FIRST, SECOND), driver.visible(InputArea)[0].page.editors, strict=True):
        end = place(table).left() + table.columnViewportPosition(column) + table.columnWidth(column)
        assert (
            place(editor).left() < end - table.fontMetrics().horizontalAdvance("0.0000") < end < place(editor).right()
        )


def check_nothing_is_cut_off(driver):
    assert all(is_whole(card) for card in driver.visible(NoticeCard))
    assert all(is_whole(each) for each in driver.visible(Notices)[0].findChildren(QAbstractButton) if each.isVisible())
    for bar in driver.visible(QTabBar):
        assert bar.tabRect(bar.count() - 1).right() <= bar.width()


@pytest.mark.parametrize(("width", "height", "zoom"), SCREENS)
def test_every_tab_fits(example, width, height, zoom):
    show_at(example, width, height, zoom)
    for tab in TABS:
        example.tab(tab)
        example.qtbot.wait(1)
        check_matrices(example)
        check_values_are_under_their_editors(example)
        check_nothing_is_cut_off(example)
        assert example.metrics.viewport().height() >= (4 if zoom == 174 else 5) * example.metrics.rowHeight(0)
        assert example.visible(SidePanel) or is_whole(example.button("Steps and charts"))


@pytest.mark.parametrize("zoom", [100, 116])
def test_a_laptop_has_room_for_a_plot_and_for_every_metric(example, zoom):
    show_at(example, 1366, 768, zoom)
    for tab in TABS:
        example.tab(tab)
        example.qtbot.waitUntil(lambda: "leads on" in example.text, timeout=60_000)
        example.qtbot.wait(1)
        page = example.visible(SidePage)[0]
        assert (page.width() >= 440, page.height() >= 415) == (True, True), page.size()
        assert not example.metrics.verticalScrollBar().maximum()


@pytest.mark.parametrize(("width", "height", "zoom"), [(1024, 600, 100), (1280, 720, 150), (1366, 768, 116)])
def test_no_example_scrolls_sideways(example, width, height, zoom):
    show_at(example, width, height, zoom)
    for path in sorted(resource("examples").glob("[cms]*.fourfold")):
        example.editor.start(Snapshot(problem_file.load(path).padded()), "")
        example.qtbot.wait(1)
        for area in (*example.visible(InputArea), *example.visible(ClassGrid)):
            assert (area.horizontalScrollBar().maximum(), area.verticalScrollBar().maximum()) == (0, 0), path.name


def test_a_long_question_gives_way_to_the_matrices(example):
    example.editor.set("", question="A long line of the question.\n" * 12)
    show_at(example, 1280, 720, 150)
    check_matrices(example)


@pytest.mark.parametrize(("size", "columns"), [(3, "Cat"), (6, "1"), (10, "1")])
def test_many_classes_are_whole_and_keep_their_names(example, size, columns):
    names = ("Cat", "Dog", "Bird", *(f"Retriever {letter}" for letter in "ABCDEFG"))[:size]
    grid = tuple(tuple("90" if row == column else "1" for column in range(size)) for row in range(size))
    example.editor.start(Snapshot(Problem(Matrices(classes=names, matrix=(grid, grid))).padded()), "")
    show_at(example, 1366, 768)
    check_matrices(example)
    for matrix in example.visible(ClassGrid):
        header, rows = matrix.horizontalHeader(), matrix.verticalHeader()
        assert matrix.model().headerData(0, header.orientation()) == columns
        last = matrix.model().headerData(size - 1, rows.orientation())
        assert last.startswith(names[-1])
        assert rows.fontMetrics().horizontalAdvance(last) < rows.width()


@pytest.mark.parametrize(("width", "height", "zoom"), [(1024, 600, 100), (1280, 720, 150), (1366, 768, 116)])
def test_fields_show_all_that_is_typed(example, width, height, zoom):
    show_at(example, width, height, zoom)
    entries = {
        "first.sensitivity": "9040/10000", "first.specificity": "55/(55+25)", "second.sensitivity": "1055/(1055+25)",
        "shared.prevalence": "9040/10000", "shared.total": "1,000,000", "first.tn": "1,000,000", "first.fp": "500-425",
    }  # fmt: skip
    for key, text in entries.items():
        example.type(key, text)
    example.qtbot.wait(1)
    for key, text in entries.items():
        field = example.field(key)
        assert QFontMetrics(field.font()).horizontalAdvance(text) <= field.width() - field.textMargins().left() - 6, key
    check_matrices(example)


@pytest.mark.parametrize("way_in", ["button", "metric", "key"])
def test_a_folded_side_pane_is_one_step_away_and_up_to_date(example, way_in):
    show_at(example, 1280, 720, 150)
    example.type_table("first", (20, 5, 50, 425))
    assert not example.visible(SidePanel)
    {
        "button": lambda: example.click("Steps and charts"),
        "metric": lambda: example.select("Balanced accuracy"),
        "key": lambda: example.press("Alt+1"),
    }[way_in]()
    assert example.visible(SidePanel)[0].width() > 1200
    assert "15 / (15 + 10)" not in example.text
    assert "20 / (20 + 5)" in example.text
    example.press("Esc")
    check_matrices(example)


def test_a_side_tab_fills_even_the_largest_window(example):
    show_at(example, 3840, 2160)
    example.press("Ctrl+Shift+F")
    example.qtbot.wait(1)
    panel = example.visible(SidePanel)[0]
    assert (panel.width() > 3800, panel.height() > 2000) == (True, True)


def test_a_side_tab_fills_the_window_through_a_zoom_and_gives_it_back(example):
    before = place(example.visible(SidePanel)[0])
    control = example.visible(QAbstractButton, "fill_window")[0]
    middle = control.mapTo(example.window, control.rect().center())
    QTest.mouseClick(example.window.windowHandle(), Qt.MouseButton.LeftButton, pos=middle)
    show_at(example, 1366, 720, 110)
    assert example.visible(SidePanel)[0].width() > 1300
    assert not example.visible(InputArea)
    show_at(example, 1366, 720)
    example.click("Back to the tables")
    assert place(example.visible(SidePanel)[0]) == before


@pytest.mark.parametrize(("width", "height", "zoom"), [(1280, 720, 150), (1366, 600, 100)])
def test_notices_without_room_are_one_click_away(example, width, height, zoom):
    show_at(example, width, height, zoom)
    assert "The metrics disagree" in example.text
    assert "Exam trap: the wrong denominator" not in example.text
    example.click("exam trap")
    assert "Exam trap: the wrong denominator" in example.text
    check_matrices(example)
    assert not any(area.horizontalScrollBar().maximum() for area in example.visible(QAbstractScrollArea))


def test_no_button_needs_a_stand_in_font(example):
    for tab in TABS:
        example.tab(tab)
        for control in example.visible(QAbstractButton):
            assert control.text().encode("cp1252", "ignore").decode("cp1252") == control.text()


def test_a_trap_mark_is_never_cut_off(example):
    example.type("first.name", "Classifier A")
    table = example.metrics
    for width in (1920, 1366, 1280):
        example.window.resize(width, 768)
        example.qtbot.wait(20)
        name = example.row("Sensitivity")[0]
        assert name.endswith("trap")
        assert table.fontMetrics().horizontalAdvance(name) + 6 <= table.columnWidth(0)


def test_multiple_choice_never_scrolls_sideways(example, monkeypatch):
    monkeypatch.setattr("gui.state.practice.Random", lambda: Random(1))
    show_at(example, 1024, 600, 116)
    example.tab("Practice")
    choose_in(example.visible(QComboBox, "practice.mode")[0], "Multiple choice")
    for _ in range(40):
        example.click("Next question")
        example.qtbot.wait(1)
        wide = [area for area in example.visible(QAbstractScrollArea) if area.horizontalScrollBar().maximum()]
        assert not wide, example.text


def test_the_banner_may_return_with_a_tab_that_has_not_been_drawn_since_a_zoom(example):
    example.editor.paste("actual,predicted\ncat,cat\ndog,fox\nfox,fox\ndog,dog\ncat,dog", None)
    example.wait_for("Macro")
    example.tab("Counts")
    example.press("Ctrl+=")
    example.qtbot.wait(20)
    example.tab("Scores")
    assert example.row("Accuracy")[1] == "0.6000"


def test_a_low_window_shows_an_error_and_every_metric_without_moving_anything(example):
    show_at(example, 1280, 720, 150)
    before = place(example.metrics)
    example.type("first.tp", "1x")
    assert "✗ Tree" in example.text
    assert place(example.metrics) == before
    example.type("first.tp", "15")
    assert "✗" not in example.text
    example.click("More metrics")
    assert example.row("MCC")
    assert is_whole(example.button("Fewer metrics"))
    show_at(example, 1366, 768)
    assert place(example.visible(MetricPanel)[0]).contains(place(example.button("Fewer metrics")))


def test_the_cause_of_an_error_is_never_cut_off(example):
    show_at(example, 1280, 768, 116)
    example.tab("Multiclass")
    example.visible(ClassGrid)[1].edit_cell(0, 2, "-4")
    line = next(each for each in example.visible(MessageLine) if each.text().endswith("cannot be negative."))
    assert line.fontMetrics().horizontalAdvance(line.text()) <= line.width()
