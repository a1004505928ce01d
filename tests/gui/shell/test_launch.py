import subprocess
import sys

from PySide6.QtCore import QEvent, QObject

from gui.shell.window import Window


def test_the_launch_loads_no_heavy_library(launch):
    code = """
import sys
from PySide6.QtWidgets import QApplication
from gui.shell.window import Window
application, heavy = QApplication([]), {"numpy", "scipy", "polars", "sklearn", "ziamath"}
Window().grab()
print(sorted(heavy & sys.modules.keys()))
"""
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "[]"


def test_qt_loads_without_a_hook_on_imports_and_still_explains_a_wrong_argument():
    code = """
import builtins
from gui.shell.qt_loading import load_qt
before = builtins.__import__
load_qt()
from PySide6.QtGui import QColor
print(builtins.__import__ is before)
try:
    QColor().setRed("red")
except TypeError as error:
    print(error)
"""
    said = subprocess.check_output([sys.executable, "-c", code], text=True)
    assert said.startswith("True")
    assert "setRed" in said


def test_no_part_of_the_window_flashes_up_as_a_window_of_its_own(launch, qapp):
    shown = []

    class Watcher(QObject):
        def eventFilter(self, watched, event):
            if event.type() == QEvent.Type.Show and watched.isWidgetType() and watched.isWindow():
                shown.append(type(watched))
            return False

    qapp.installEventFilter(watcher := Watcher())
    driver = launch()
    for title in ("Costs", "Uncertainty", "Scores", "Multiclass", "Practice"):
        driver.tab(title)
    driver.press("Ctrl+=")
    qapp.removeEventFilter(watcher)
    assert shown == [Window]
