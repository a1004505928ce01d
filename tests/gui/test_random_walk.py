"""Seeded random use of the real window. FOURFOLD_STEPS makes the walk longer, and FOURFOLD_SEED another."""

import gc
import os
import sys
from pathlib import Path

import pytest
from PySide6.QtWidgets import QAbstractButton, QTableView, QWidget

from engine.exact.values import Unknown
from engine.present.verdict import verdict_in_words
from engine.report.analysis import analyse
from engine.sources.evidence import gather, need_of
from gui.views.entry_field import Field
from tests.gui.walker import Walker


def check(walker):
    driver, problem = walker.driver, walker.driver.editor.problem.padded()
    if driver.state.view.now.practising:
        return
    fields = driver.visible(Field)
    assert [(each.key, each.text()) for each in fields] == [(each.key, problem.entry(each.key)) for each in fields]
    if driver.state.is_filled:
        driver.visible(QAbstractButton, "fill_window")[0].click()
    if walker.shows_metrics:
        if not driver.visible(QTableView, "metrics"):
            # In a low window the opened cards take the metrics' place.
            driver.click("Show less")
        if problem.tab == "counts":
            driver.qtbot.waitUntil(lambda: not driver.editor.document.report.pending, timeout=30_000)
        need = None if driver.editor.document.report.pending else need_of(problem)
        fresh = analyse(problem, need and gather(need))
        values = [
            [
                "–"
                if each.blank or (isinstance(value := each[quantity.id], Unknown) and not value.has_range)
                else fresh.show(each[quantity.id], quantity.id)
                for each in fresh.figures
            ]
            for quantity in fresh.listed(everything=driver.state.view.now.more_metrics)
        ]
        assert [row[1:4:2] for row in driver.rows(driver.metrics)] == values
        assert fresh.objections.refusal or verdict_in_words(fresh).title in driver.text


@pytest.mark.parametrize("seed", [int(os.environ.get("FOURFOLD_SEED", 1))])
def test_the_screen_always_matches_a_fresh_analysis(launch, tmp_path, seed):
    walker, steps, sizes = Walker(launch, seed, tmp_path), int(os.environ.get("FOURFOLD_STEPS", 400)), []
    for step in range(1, steps + 1):
        walker.step()
        check(walker)
        if step % (steps // 4) == 0:
            gc.collect()
            sizes.append((len(walker.driver.window.findChildren(QWidget)), len(gc.get_objects())))
            print(f"after {step} actions: {sizes[-1][0]} widgets, {sizes[-1][1]} objects, {_megabytes()} MB")
    assert sizes[-1][0] < 2500


def _megabytes():
    status = Path("/proc/self/statm")
    return int(status.read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") // 2**20 if sys.platform == "linux" else "?"
