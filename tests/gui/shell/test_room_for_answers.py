"""Check my work has the window to itself."""

import pytest

from gui.inputs.input_area import InputArea
from gui.inputs.tile_matrix import Tile
from gui.results.feedback import Feedback
from gui.results.side_panel import SidePanel
from tests.gui.shell.geometry import is_whole, place, show_at

SCREENS = [(1024, 600, 116), (1280, 720, 150), (1366, 768, 116), (1920, 1080, 116)]


@pytest.mark.parametrize(("width", "height", "zoom"), SCREENS)
@pytest.mark.parametrize("tab", ["Counts", "Scores"])
def test_a_wrong_answer_and_its_explanation_are_whole_under_their_editor(example, width, height, zoom, tab):
    show_at(example, width, height, zoom)
    example.tab(tab)
    example.click("Check my work")
    example.type("second.answers.precision", {"Counts": "0.8000", "Scores": "2/4"}[tab])
    example.press("Tab")
    field, (feedback,) = example.field("second.answers.precision"), example.visible(Feedback)
    example.qtbot.waitUntil(lambda: is_whole(field) and is_whole(feedback))
    assert not example.visible(SidePanel)
    editor = place(example.visible(InputArea)[0].page.editors[1])
    assert editor.left() < place(field).center().x() < editor.right()


@pytest.mark.parametrize(("width", "height", "zoom"), SCREENS)
def test_the_costs_come_out_when_asked_for_and_go_again(example, width, height, zoom):
    show_at(example, width, height, zoom)
    example.click("Check my work")
    before = place(example.field("first.answers.accuracy"))
    example.click("Costs and more")
    assert example.window.focusWidget() is example.field("costs.fn")
    example.press("Esc")
    assert not example.visible(SidePanel)
    assert example.window.focusWidget() is example.field("first.answers.accuracy")
    example.qtbot.waitUntil(lambda: place(example.field("first.answers.accuracy")) == before)


def test_lit_cells_do_not_give_a_formula_away(example):
    example.select("Precision")
    assert any(any(tile.marks[:2]) for tile in example.visible(Tile))
    example.click("Check my work")
    assert not any(any(tile.marks) for tile in example.visible(Tile))


def test_the_button_stays_under_the_pointer_and_the_chosen_metric_stays_chosen(example):
    show_at(example, 1920, 1080)
    before = place(example.button("Check my work"))
    example.press("Ctrl+K")
    example.qtbot.wait(1)
    assert place(example.button("Check my work")) == before
    example.press("Ctrl+K")
    assert example.state.view.now.selected == ""


def test_the_answer_that_is_being_typed_is_in_sight(example):
    show_at(example, 1280, 720, 174)
    example.click("Check my work")
    example.type("first.answers.kappa", "0.28")
    assert is_whole(example.field("first.answers.kappa"))
    example.choose("Examples", "Rates only")
    example.click("Check my work")
    example.qtbot.waitUntil(lambda: is_whole(example.field("first.answers.accuracy")))
