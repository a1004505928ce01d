"""Plays one scene in a window that has just been launched, and prints the longest pause of each action as JSON.

It loads as little as it can, since what the window must load first is much of what is being measured.
"""

import gc
import json
import os
import sys
import time
from itertools import pairwise
from pathlib import Path

from PySide6.QtCore import QEventLoop, QTimer
from PySide6.QtWidgets import QApplication, QMainWindow

import main

# Longer than any wait between two parts of one piece of work.
_QUIET_SECONDS = 0.3


def longest_pause(action, is_busy):
    """From the action until all is calm: in seconds, and with the processor time that the window's thread took."""
    loop, timer, ticks = QEventLoop(), QTimer(interval=2), [(time.perf_counter(), time.thread_time())]
    last_busy = None

    def act():
        nonlocal last_busy
        try:
            action()
        finally:
            last_busy = time.perf_counter()

    def tick():
        nonlocal last_busy
        ticks.append((now := time.perf_counter(), time.thread_time()))
        if last_busy and is_busy():
            last_busy = now
        if last_busy and now > last_busy + _QUIET_SECONDS:
            loop.quit()

    timer.timeout.connect(tick)
    timer.start()
    QTimer.singleShot(0, act)
    loop.exec()
    timer.stop()
    return max((end - start, used - before) for (start, before), (end, used) in pairwise(ticks))


def play(name, folder):
    from PySide6.QtTest import QTest

    from tests.benchmarks.scenes import SCENES
    from tests.gui.driver import Driver

    def is_busy():
        # The collector is off for just as long as any worker runs.
        return not gc.isenabled()

    sys.excepthook = lambda *fault: (sys.__excepthook__(*fault), os._exit(1))
    window = next(each for each in QApplication.topLevelWidgets() if isinstance(each, QMainWindow))
    window.resize(1366, 720)
    window.activateWindow()
    QTest.qWaitForWindowActive(window)
    longest_pause(lambda: None, is_busy)
    actions = SCENES[name](Driver(window, None), folder)
    print(json.dumps([(*longest_pause(action, is_busy), label) for label, action in actions]), flush=True)
    os._exit(0)


if __name__ == "__main__":
    scene = sys.argv.pop()
    QApplication.exec = lambda _: play(scene, Path(os.environ["FOURFOLD_DATA"]))
    main.main()
