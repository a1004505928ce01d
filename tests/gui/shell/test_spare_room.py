"""Room that a screen does not need goes to its pictures and its type, and not into empty cards."""

import pytest

from engine.marking.sheet import named
from gui.results.metric_panel import MetricPanel
from gui.results.side_page import SidePage
from gui.results.side_pages.index import PAGES
from gui.results.side_panel import SidePanel
from gui.views.pictures.canvas import PictureCanvas
from tests.gui.shell.geometry import is_whole, place, show_at


def test_a_very_large_window_has_larger_type_until_a_zoom_is_chosen(example):
    def line_at(width, height):
        example.window.resize(width, height)
        example.qtbot.wait(1)
        return example.field("first.tp").fontMetrics().height()

    usual = line_at(1920, 1080)
    assert line_at(3840, 2160) > 1.5 * usual
    example.press("Ctrl+-")
    assert line_at(1920, 1080) > 1.3 * usual
    example.press("Ctrl+0")
    assert line_at(1920, 1080) == usual


@pytest.mark.parametrize("zoom", [100, 116])
def test_the_chart_of_costs_is_whole_on_a_laptop(example, zoom):
    show_at(example, 1366, 768, zoom)
    example.editor.set("", costs={"fn": "10", "fp": "1"})
    example.tab("Costs")
    example.qtbot.wait(1)
    assert list(map(is_whole, example.visible(PictureCanvas))) == [True]


def test_roc_points_leave_the_room_to_their_curve(example):
    show_at(example, 1366, 768)
    example.tab("Scores")
    before = example.visible(SidePanel)[0].width()
    example.choose("Cases ▾", "ROC Points")
    example.qtbot.wait(1)
    assert example.visible(SidePanel)[0].width() > 1.15 * before
    assert example.visible(MetricPanel)[0].height() < 200
    show_at(example, 1024, 600)
    assert example.visible(SidePanel)
    assert not example.metrics.horizontalScrollBar().maximum()


@pytest.mark.parametrize("title", ["Costs", "Class mix", "Chains"])
def test_while_checking_a_side_tab_is_as_low_as_its_entries_and_names_a_real_quantity(example, title):
    example.editor.set("", costs={"fn": "10"}, population_prevalence="1%")
    example.press("Alt+8")
    example.qtbot.keyClicks(example.visible(SidePage)[0].fields[-1], "A+")
    example.press("Ctrl+K")
    example.tab(title)
    example.qtbot.wait(1)
    (panel,) = example.visible(SidePanel)
    assert panel.height() < example.window.height() / 2
    assert not example.visible(SidePage)[0]._blocks.verticalScrollBar().maximum()
    assert named(example.editor.document.report, PAGES[title].example)
    example.press("Ctrl+K")
    example.qtbot.wait(1)
    assert place(panel).bottom() == place(example.visible(MetricPanel)[0]).bottom()


def test_the_buttons_of_practice_stay_near_the_answers(example):
    show_at(example, 2400, 1300)
    example.tab("Practice")
    example.qtbot.waitUntil(lambda: "(a)" in example.text, timeout=30_000)
    example.qtbot.wait(1)
    assert is_whole(example.button("Next question"))
    assert place(example.button("Next question")).bottom() < 1000
