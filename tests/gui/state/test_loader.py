import os
import subprocess
import sys
import threading

import pytest
from PySide6.QtCore import QObject

from gui.state.loader import Loader


@pytest.mark.parametrize("fails", [False, True])
def test_modules_are_awaited_once_even_if_they_fail(qtbot, fails):
    threads = []

    def modules():
        threads.append(threading.current_thread())
        if fails:
            raise ImportError

    owner = QObject()
    loader = Loader(owner)
    with qtbot.waitSignal(loader.loaded):
        assert not loader.has(modules)
        assert not loader.has(modules)
        assert loader.has()
    assert loader.has(modules)
    assert len(threads) == 1
    assert threads[0] is not threading.main_thread()


WATCH_THE_WINDOWS_THREAD = """
import sys, threading, time
from PySide6.QtWidgets import QApplication
from gui.shell.window import Window
from gui.state.worker import Worker
from resources import resource

def watch(event, details):
    is_library = event == "import" and details[0] in ("numpy", "scipy", "polars", "sklearn")
    if is_library and threading.current_thread() is threading.main_thread():
        print("The window loads", details[0])

sys.addaudithook(watch)
application, window = QApplication([]), Window()
window.show()
state = window.state
{action}
while any(worker.busy for worker in window.findChildren(Worker)):
    application.processEvents()
    time.sleep(0.005)
print({outcome})
"""
HAS_RESULTS = "not state.editor.document.report.pending and bool(state.editor.document.report.verdict)"


@pytest.mark.parametrize(
    ("action", "outcome"),
    [
        ("window.files.open(resource('examples', 'counts-9d-paired-t.fourfold'))", HAS_RESULTS),
        ("state.documents.switch_to('scores')", HAS_RESULTS),
        (r"state.open_intake().paste('actual,score\n1,.9\n0,.2\n1,.4')", "state.documents.tab == 'scores'"),
        (
            "state.practice_draft.store(kinds=['auc']); state.view.change(practising=True)",
            "state.open_practice().sitting.question.kind == 'auc'",
        ),
    ],
)
def test_no_large_library_loads_on_the_windows_thread(tmp_path, action, outcome):
    script = WATCH_THE_WINDOWS_THREAD.format(action=action, outcome=outcome)
    environment = {**os.environ, "FOURFOLD_DATA": str(tmp_path)}
    assert subprocess.check_output([sys.executable, "-c", script], env=environment, text=True).strip() == "True"
