"""Nothing jumps while the user types, or in a pause."""

import pytest
from PySide6.QtWidgets import QLineEdit, QTableView

from gui.inputs.input_area import InputArea
from gui.inputs.tile_matrix import Tile
from gui.results.metric_panel import MetricPanel
from gui.results.side_panel import SidePanel
from gui.shell.floor_plan import GAP
from gui.views.typeset_view import TypesetView
from gui.views.working_view import WorkingView
from gui.widgets.notice_card import NoticeCard
from gui.widgets.text import CountLabel
from tests.gui.shell.geometry import is_whole, place, show_at


@pytest.mark.parametrize(("width", "height"), [(1024, 600), (1366, 768), (1920, 1080)])
def test_nothing_moves_between_keys(example, width, height):
    def places():
        return [place(each) for kind in (QLineEdit, MetricPanel, SidePanel) for each in example.visible(kind)]

    show_at(example, width, height)
    before = places()
    for text in ("", "1", "1x", "150", "15"):
        example.type("first.tp", text)
        example.qtbot.wait(1)
        assert places() == before


def test_the_link_to_more_notices_counts_them_only_in_a_pause(example):
    before = example.button("Show ").text()
    example.type("first.tp", "1")
    assert example.button("Show ").text() == before
    example.qtbot.waitUntil(lambda: example.button("Show ").text() != before)


def test_short_workings_leave_no_gap_once_typeset(example):
    example.type("first.tp", "x")
    example.type("second.tp", "x")
    example.qtbot.waitUntil(lambda: len(example.visible(TypesetView)) == 2, timeout=30_000)
    example.qtbot.waitUntil(
        lambda: all(each.height() == each.sizeHint().height() for each in example.visible(WorkingView))
    )


def test_the_second_working_stays_put_between_keys(example):
    example.qtbot.waitUntil(lambda: len(example.visible(TypesetView)) == 2, timeout=30_000)
    example.qtbot.wait(1)
    before = place(example.visible(WorkingView)[1])
    for text in ("1", "14", "15"):
        example.type("first.tp", text)
        example.qtbot.wait(1)
        assert place(example.visible(WorkingView)[1]).top() == before.top()


def test_the_side_tab_does_not_bob_up_in_a_pause(example):
    before = place(example.visible(SidePanel)[0])
    example.type("first.tp", "")
    example.type("first.fn", "")
    example.qtbot.waitUntil(lambda: not example.editor.typing)
    assert place(example.visible(SidePanel)[0]) == before
    example.choose("Examples", "Rates only")
    assert place(example.visible(SidePanel)[0]).height() > before.height()


@pytest.mark.parametrize("zoom", [100, 116])
def test_the_side_tab_stays_put_while_a_problem_is_typed_from_nothing(example, zoom):
    show_at(example, 1366, 768, zoom)
    example.press("Ctrl+N")
    before = place(example.visible(SidePanel)[0])
    for side, table in (("first", (15, 10, 50, 425)), ("second", (20, 5, 95, 380))):
        example.type_table(side, table)
        example.qtbot.waitUntil(lambda: not example.editor.typing)
        assert place(example.visible(SidePanel)[0]) == before
    assert "The metrics disagree" in example.text
    assert "exam trap" in example.button("Show ").text()


def test_the_room_kept_for_typing_is_no_hole_and_is_given_back_at_a_click_on_a_metric(blank):
    show_at(blank, 1366, 768)
    blank.type_table("first", (20, 30, 30, 20))
    (verdict,), (side,) = blank.visible(NoticeCard), blank.visible(SidePanel)
    assert place(side).top() - place(verdict).bottom() == GAP + 1
    before = side.height()
    blank.select("Precision")
    blank.qtbot.wait(1)
    assert side.height() > before


@pytest.mark.parametrize("screen", [(1366, 768, 116), (1280, 720, 150)])
def test_counts_in_millions_move_no_cell(blank, screen):
    show_at(blank, *screen)
    before = list(map(place, blank.visible(Tile)))
    for side in ("first", "second"):
        blank.type_table(side, (2000000, 3000000, 3000000, 9000000))
        blank.qtbot.wait(1)
        assert list(map(place, blank.visible(Tile))) == before
    assert "12000000 ✓" in blank.text
    for total in blank.visible(CountLabel):
        assert total.fontMetrics().horizontalAdvance(total.text()) <= total.contentsRect().width()


def test_a_pastes_question_lies_over_a_low_page(example):
    show_at(example, 1280, 720, 150)
    before = place(example.metrics)
    example.paste("a,b,c\n1,0,1\n0,0,1\n1,1,0\n0,1,0\n1,1,1\n0,0,0", example.field("first.tp"))
    example.qtbot.wait(1)
    assert place(example.metrics) == before
    for tab in ("Counts", "Scores"):
        example.tab(tab)
        likely = example.button("(likely)")
        assert is_whole(likely)
        assert example.window.childAt(place(likely).center()) is likely


def test_typing_over_a_paste_moves_nothing_and_ends_its_offers(blank):
    blank.paste("40\t10\n5\t45", blank.field("first.tp"))
    blank.qtbot.wait(1)
    before, offer = place(blank.field("first.tp")), blank.button("Layout TN FP")
    blank.type("first.tp", 41)
    blank.qtbot.waitUntil(lambda: not blank.editor.typing)
    assert (place(blank.field("first.tp")), offer.isEnabled()) == (before, False)
    blank.click("×")
    assert "assumed" not in blank.text


def test_a_trap_that_typing_springs_waits_behind_the_link(example):
    show_at(example, 1366, 768)
    example.press("Ctrl+N")
    example.type_table("first", (20, 30, 30, 20))
    example.editor.set("", title="Even classes")
    before = place(example.visible(SidePanel)[0])
    example.type("first.tn", 4000)
    example.qtbot.waitUntil(lambda: not example.editor.typing)
    assert place(example.visible(SidePanel)[0]).top() - before.top() < 2 * example.button("exam trap").height()
    assert "accuracy under imbalance" not in example.text
    example.click("exam trap")
    assert "accuracy under imbalance" in example.text


def test_a_note_without_room_is_named_and_moves_nothing(blank):
    show_at(blank, 1366, 768, 116)
    before = place(blank.visible(SidePanel)[0])
    entries = {"shared.positives": 37, "shared.negatives": 163, "first.sensitivity": 0.81, "first.specificity": 0.9}
    for key, text in {**entries, "second.sensitivity": 0.7, "second.specificity": 0.95}.items():
        blank.type(key, text)
    blank.qtbot.waitUntil(lambda: not blank.editor.typing)
    assert place(blank.visible(SidePanel)[0]) == before
    assert all(map(is_whole, blank.visible(NoticeCard)))
    blank.click("has expected counts")
    assert "Classifier B has expected counts" in blank.text


@pytest.mark.parametrize(("width", "height"), [(1366, 768), (1920, 1080)])
@pytest.mark.parametrize(("tab", "table", "text"), [("Scores", "cases", "x"), ("Multiclass", "first.matrix", "1320")])
def test_an_entry_in_a_table_moves_no_card(example, width, height, tab, table, text):
    def places():
        cards = (
            *example.visible(MetricPanel),
            *example.visible(SidePanel),
            *example.visible(InputArea)[0].page.editors,
        )
        return list(map(place, cards))

    show_at(example, width, height)
    example.tab(tab)
    example.qtbot.wait(1)
    before = places()
    example.visible(QTableView, table)[0].edit_cell(0, 1, text)
    example.qtbot.waitUntil(lambda: not example.editor.typing)
    assert places() == before
