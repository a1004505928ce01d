"""However many columns there are, the page never scrolls sideways, and a table only if it must."""

import pytest
from PySide6.QtWidgets import QAbstractScrollArea, QTableView

from engine.problem import problem_file
from engine.problem.record import Problem
from engine.problem.ways_in import Matrices
from gui.dialogs.columns_dialog import ColumnsDialog
from gui.inputs.tile_matrix import TileMatrix
from gui.results.side_page import SidePage
from gui.state.document import Snapshot
from gui.views.pictures.canvas import PictureCanvas
from resources import resource
from tests.gui.shell.geometry import is_whole, show_at

SCREENS = [(1024, 600, 116), (1280, 720, 150), (1366, 768, 116)]


def sideways(widget):
    areas = widget.findChildren(QAbstractScrollArea)
    return [area for area in areas if area.isVisible() and area.horizontalScrollBar().maximum()]


def start(driver, problem):
    driver.editor.start(Snapshot(problem.padded()), "")
    driver.qtbot.wait(1)


@pytest.mark.parametrize("screen", SCREENS)
def test_the_scores_of_five_models(example, screen):
    show_at(example, *screen)
    start(example, problem_file.load(resource("examples") / "scores-9b-five-models.fourfold"))
    example.click("Table")
    example.qtbot.wait(1)
    assert example.visible(QTableView, "cases")[0].model().columnCount() == 6
    assert not sideways(example.window)


@pytest.mark.parametrize("screen", SCREENS)
def test_two_models_with_groups_and_folds(example, screen):
    show_at(example, *screen)
    example.tab("Scores")
    for kind in ("Group", "Fold"):
        example.choose("Cases ▾", f"{kind} Column")
    example.qtbot.wait(1)
    assert example.visible(QTableView, "cases")[0].model().columnCount() == 5
    assert not sideways(example.window)
    assert list(map(is_whole, example.visible(TileMatrix))) == [True, True]


def test_the_scores_of_twenty_models_are_readable_and_only_their_table_scrolls(example):
    show_at(example, 1366, 768, 116)
    heading = ",".join(["actual", *(f"score_{number}" for number in range(20))])
    cases = [",".join([str(case % 2), *(f"0.{(case * 7 + n) % 89 + 10}" for n in range(20))]) for case in range(8)]
    example.paste("\n".join([heading, *cases]), example.field("first.tp"))
    example.wait_for("Brier")
    example.click("Table")
    example.qtbot.wait(1)
    (table,) = example.visible(QTableView, "cases")
    assert sideways(example.window) == [table]
    assert min(map(table.columnWidth, range(21))) > table.fontMetrics().horizontalAdvance("0.00")


def test_a_long_table_in_a_narrow_side_tab(example):
    show_at(example, 1280, 768, 116)
    names = tuple(f"A class with a long name, {number}" for number in range(30))
    grid = tuple(tuple("9000000" if row == column else "1" for column in range(30)) for row in range(30))
    start(example, Problem(Matrices(classes=names, matrix=(grid, None))))
    example.wait_for("Sensitivity")
    example.qtbot.wait(1)
    assert not sideways(example.visible(SidePage)[0])


def test_the_preview_of_a_wide_file(example, tmp_path):
    features = [f"feature_{number}" for number in range(30)]
    lines = [["actual", "score", *features], *([str(n % 2), f"0.{n}5", *["1.2345678901e-05"] * 30] for n in range(8))]
    (tmp_path / "wide.csv").write_text("\n".join(map(",".join, lines)))
    example.window.files.choose_columns([tmp_path / "wide.csv"])
    example.wait_for("feature_29 1.23456…e-05")
    example.qtbot.wait(1)
    assert not sideways(example.visible(ColumnsDialog)[0])


@pytest.mark.parametrize("screen", SCREENS)
def test_a_chart_is_whole_when_its_tab_fills_the_window(example, screen):
    show_at(example, *screen)
    example.editor.set("", costs={"fn": "10", "fp": "1"}, population_prevalence="1%")
    for keys in ("Alt+5", "Alt+6"):
        example.press(keys)
        if not example.state.is_filled:
            example.press("Ctrl+Shift+F")
        example.qtbot.wait(1)
        assert list(map(is_whole, example.visible(PictureCanvas))) == [True]


def test_the_thresholds_of_a_file_stay_on_one_line_each(example, tmp_path):
    lines = [f"{number % 2},{(number / 61) ** 7 / 3!r}" for number in range(1, 61)]
    (tmp_path / "scores.csv").write_text("\n".join(["actual,score", *lines]))
    show_at(example, 1366, 768, 116)
    example.window.files.open(tmp_path / "scores.csv")
    example.wait_for("Brier")
    example.press("Alt+4")
    example.wait_for("≥ 1.06…e-13 30 0 30 0 1.0000 1.0000 0.5000")
