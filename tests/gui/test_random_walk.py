"""Seeded random use of the real window. FOURFOLD_STEPS makes the walk longer."""

import gc
import os
from pathlib import Path
from random import Random

import pytest
from PySide6.QtCore import QCoreApplication, QEvent, Qt
from PySide6.QtWidgets import QApplication, QComboBox, QLineEdit, QMessageBox, QSlider, QTabBar

from engine.evidence import gather, need_of
from engine.report import analyse
from engine.values import Unknown
from gui.widgets.entry_grid import EntryGrid
from gui.widgets.field import Field
from resources import examples

TEXTS = (
    "",
    "0",
    "1",
    "3",
    "15",
    "25",
    "475",
    "0.5",
    "0.85",
    "5%",
    "95%",
    "1/3",
    "-2",
    "1e18",
    "5o",
    "1,000",
    "yes",
    "no",
    "<b>&",
)
BLOCKS = (
    "15\t10\n50\t425",
    "[[1 2 3]\n [4 5 6]\n [7 8 9]]",
    "1\t0.9\t0.2\n0\t0.4\t0.4\n1\t0.4\t0.7",
    "a\ta\nb\tc\nc\tc",
    "x\ny",
)
KEYS = (
    "Ctrl+Z",
    "Ctrl+Z",
    "Ctrl+Shift+Z",
    "Ctrl+Shift+L",
    "Ctrl+Shift+P",
    "Ctrl+Shift+D",
    "Ctrl+Shift+M",
    "Ctrl+K",
    "Ctrl+K",
    "Ctrl+N",
    "Tab",
)
SAFE_BUTTONS = (
    "Transpose",
    "Use ",
    "Show",
    "Hide",
    "Hint",
    "Steps",
    "Remove",
    "Edit as",
    "Check",
    "Next",
    "Open in",
    "is positive",
    "All four",
)


class Walker:
    def __init__(self, driver, seed, folder):
        self.driver, self.random, self.folder = driver, Random(seed), folder

    def pick(self, kind):
        return self.random.choice([each for each in self.driver.visible(kind) if each.isEnabled()] or [None])

    def type(self):
        if field := self.pick(QLineEdit):
            field.setFocus()
            field.selectAll()
            self.driver.qtbot.keyClicks(field, "\b" + self.random.choice(TEXTS))

    def type_in_grid(self):
        if grid := self.pick(EntryGrid):
            model = grid.model()
            grid.setFocus()
            grid.setCurrentIndex(
                model.index(self.random.randrange(model.rowCount()), self.random.randrange(model.columnCount()))
            )
            for letter in self.random.choice(TEXTS):
                self.driver.qtbot.keyClick(self.driver.window.focusWidget(), letter)

    def paste(self):
        if target := self.pick(EntryGrid) or self.pick(Field):
            self.driver.paste(self.random.choice(BLOCKS), target)

    def press(self):
        self.driver.press(self.random.choice(KEYS))

    def switch(self):
        bar = self.pick(QTabBar)
        bar.setCurrentIndex(self.random.randrange(bar.count()))

    def use_a_control(self):
        if box := self.pick(QComboBox):
            box.setCurrentIndex(self.random.randrange(box.count()))
            box.activated.emit(box.currentIndex())
        if slider := self.pick(QSlider):
            self.driver.qtbot.keyClick(slider, Qt.Key.Key_PageUp)

    def click(self):
        buttons = [
            each
            for each in self.driver.visible(type(self.driver.button("Export")))
            if any(word in each.text() for word in SAFE_BUTTONS)
        ]
        if buttons:
            self.random.choice(buttons).click()

    def select(self):
        if self.shows_metrics:
            self.driver.select(self.random.choice(self.driver.rows(self.driver.metrics))[0])

    def open_or_save(self):
        files, path = self.driver.window.files, self.folder / f"{self.random.randrange(4)}.fourfold"
        choice = self.random.randrange(3)
        if choice == 0:
            files.save_to(path)
        else:
            files.open(path if choice == 1 else self.random.choice(examples(self.driver.desk.kind)))
        for box in self.driver.visible(QMessageBox):
            box.close()
            self.driver.window.activateWindow()

    @property
    def shows_metrics(self):
        return not (self.driver.desk.practising or self.driver.desk.problem.check_work)

    def step(self):
        actions = [self.type] * 5 + [self.press, self.switch] * 2
        self.random.choice(
            [*actions, self.type_in_grid, self.paste, self.use_a_control, self.click, self.select, self.open_or_save]
        )()
        self.driver.qtbot.wait(80 if self.random.random() < 0.03 else 0)
        QApplication.processEvents()
        QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def check(self):
        driver, problem = self.driver, self.driver.desk.problem.padded()
        if driver.desk.practising:
            return
        assert all(field.text() == problem.entry(field.key) for field in driver.visible(Field))
        if self.shows_metrics:
            need = None if driver.desk.document.report.pending else need_of(problem)
            fresh = analyse(problem, need and gather(need))
            values = [
                [
                    "–"
                    if each.blank or isinstance(each[quantity.id], Unknown)
                    else fresh.show(each[quantity.id], quantity.id)
                    for each in fresh.figures
                ]
                for quantity in fresh.listed(everything=driver.desk.more_metrics)
            ]
            assert [row[1:4:2] for row in driver.rows(driver.metrics)] == values
            assert fresh.findings.refusal or fresh.verdict.title in driver.text


@pytest.mark.parametrize("seed", [int(os.environ.get("FOURFOLD_SEED", 1))])
def test_the_screen_always_matches_a_fresh_analysis(example, tmp_path, seed):
    walker, steps, sizes = Walker(example, seed, tmp_path), int(os.environ.get("FOURFOLD_STEPS", 400)), []
    for step in range(1, steps + 1):
        walker.step()
        walker.check()
        if step % (steps // 4) == 0:
            gc.collect()
            sizes.append((len(QApplication.allWidgets()), len(gc.get_objects())))
            print(f"after {step} actions: {sizes[-1][0]} widgets, {sizes[-1][1]} objects, {_megabytes()} MB")
    assert sizes[-1][0] < 2500


def _megabytes():
    status = Path("/proc/self/statm")
    return int(status.read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") // 2**20 if status.exists() else "?"
