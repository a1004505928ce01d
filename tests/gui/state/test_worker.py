import gc
import subprocess
import sys
import threading
import weakref

from PySide6.QtCore import QObject
from shiboken6 import delete

from gui.state.worker import Worker


def test_only_the_newest_request_is_answered(qtbot):
    owner, release, results = QObject(), threading.Event(), []
    worker = Worker(owner)
    worker.finished.connect(results.append)
    worker.start(lambda _: release.wait(10) and "old")
    worker.start(lambda _: "new")
    release.set()
    qtbot.waitUntil(lambda: not worker.busy)
    assert results == ["new"]


def test_deleting_the_owner_ends_the_task_quietly_and_restores_the_collector(qtbot):
    owner, started, release, endings = QObject(), threading.Event(), threading.Event(), []

    def task(progress):
        started.set()
        release.wait(10)
        try:
            progress(0.5, "")
        except Exception as error:
            endings.append(error)
            raise

    Worker(owner).start(task)
    started.wait(10)
    delete(owner)
    release.set()
    qtbot.waitUntil(lambda: bool(endings) and gc.isenabled(), timeout=30_000)
    # Qt raises this when the task's thread reaches for the deleted worker.
    assert not isinstance(endings[0], RuntimeError)


DELETE_WHILE_REPORTING = """
import sys, time
from PySide6.QtCore import QCoreApplication, QObject
from shiboken6 import delete
from gui.state.worker import Worker

def report_for_ever(progress):
    while True:
        progress(0.5, "")

application = QCoreApplication([])
sys.setswitchinterval(0.00001)
for turn in range(400):
    owner = QObject()
    Worker(owner).start(report_for_ever)
    time.sleep(turn % 7 / 10_000)
    delete(owner)
    application.processEvents()
"""


def test_owners_deleted_while_their_tasks_report_never_crash():
    ended = subprocess.run([sys.executable, "-c", DELETE_WHILE_REPORTING], capture_output=True, timeout=120)
    assert (ended.returncode, ended.stderr) == (0, b"")


def test_garbage_of_the_windows_thread_is_never_destroyed_on_a_tasks_thread(qtbot):
    owner, release, threads = QObject(), threading.Event(), []
    worker = Worker(owner)
    worker.start(lambda _: release.wait(10) and [[] for _ in range(50_000)])
    garbage = QObject()
    garbage.cycle = garbage
    weakref.finalize(garbage, lambda: threads.append(threading.current_thread()))
    del garbage
    release.set()
    qtbot.waitUntil(lambda: not worker.busy)
    gc.collect()
    assert threads == [threading.main_thread()]


def test_a_quick_task_has_finished_when_the_wait_ends_and_is_delivered_once(qtbot, monkeypatch):
    monkeypatch.setattr("gui.state.worker.LONGEST_WAIT_SECONDS", 30)
    owner, results = QObject(), []
    worker = Worker(owner)
    worker.finished.connect(results.append)
    worker.start_and_wait(lambda _: "quick")
    assert (results, worker.busy) == (["quick"], False)
    qtbot.waitUntil(gc.isenabled)
    assert results == ["quick"]


def test_a_slow_task_outlasts_the_wait(qtbot):
    owner, release, results = QObject(), threading.Event(), []
    worker = Worker(owner)
    worker.finished.connect(results.append)
    worker.start_and_wait(lambda _: release.wait(30) and "slow")
    assert (results, worker.busy) == ([], True)
    release.set()
    qtbot.waitUntil(lambda: results == ["slow"])
