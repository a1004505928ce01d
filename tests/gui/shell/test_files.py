import json
import os
import subprocess
import sys
import threading
import time
from fractions import Fraction

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent
from PySide6.QtWidgets import QApplication, QMessageBox

from engine.problem import problem_file
from engine.report.analysis import analyse
from gui.shell.window import Window
from gui.state import document, intake, on_disk, worker
from tests.gui.driver import Driver
from tests.making import problem


def test_save_open_and_recent(example, tmp_path):
    path = tmp_path / "R&D.fourfold"
    example.type("first.tp", "5o")
    assert "•" in example.window.windowTitle()
    example.window.files.save_to(path)
    assert example.window.windowTitle() == "R&D.fourfold – Fourfold"
    example.press("Ctrl+N")
    example.choose("File", "Open Recent", "RD.fourfold")
    assert example.field("first.tp").text() == "5o"


def test_dropping_a_file_opens_it_and_undo_takes_the_old_path_back(example, tmp_path):
    mine, theirs = tmp_path / "mine.fourfold", tmp_path / "theirs.fourfold"
    example.window.files.save_to(mine)
    problem_file.save(problem((1, 2, 3, 4)), theirs)
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(str(theirs))])
    drop = QDropEvent(
        QPointF(), Qt.DropAction.CopyAction, data, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
    )
    example.window.dropEvent(drop)
    assert example.field("first.tn").text() == "4"
    example.press("Ctrl+Z")
    example.press("Ctrl+S")
    assert problem_file.load(theirs) == problem((1, 2, 3, 4))


def test_a_damaged_file_is_left_alone_and_changes_nothing(example, tmp_path):
    path = tmp_path / "new.fourfold"
    path.write_text('{"format": 2}')
    before = example.editor.document.snapshot
    example.window.files.open(path)
    assert "newer version" in example.visible(QMessageBox)[0].text()
    assert (example.editor.document.snapshot, path.read_text()) == (before, '{"format": 2}')


def test_work_comes_back_after_a_quit(launch):
    first = launch()
    first.type("first.tp", "1x")
    first.window.close()
    assert launch().field("first.tp").text() == "1x"


def test_two_windows_keep_their_own_drafts(launch):
    one = launch()
    one.type("first.tp", 111)
    one.window.autosave.write()
    other = launch()
    assert other.field("first.tp").text() == "15"
    other.type("first.tp", 222)
    one.window.close()
    time.sleep(0.02)
    other.window.close()
    later = launch()
    assert later.field("first.tp").text() == "222"
    later.choose("File", "Unsaved Work", "Large claims")
    assert later.field("first.tp").text() == "111"


def test_replaced_work_is_set_aside(example):
    example.type("first.tp", 99)
    example.choose("Examples", "One detector")
    example.choose("File", "Unsaved Work", "Large claims")
    assert example.field("first.tp").text() == "99"


def test_a_damaged_draft_is_kept(launch, tmp_path):
    drafts = tmp_path / "data" / "drafts"
    drafts.mkdir(parents=True)
    (drafts / "1.json").write_text("{")
    assert "could not be read" in launch().text
    assert (drafts / "1.damaged").read_text() == "{"


def test_a_fault_hides_the_results_keeps_the_entries_and_never_blocks_a_launch(launch, qtbot, monkeypatch):
    def faulty(problem, *rest):
        return 1 / 0 if problem.entry("first.tp") == "13" else analyse(problem, *rest)

    first = launch()
    first.type("first.tp", 13)
    first.window.close()
    monkeypatch.setattr(document, "analyse", faulty)
    with qtbot.captureExceptions() as faults:
        second = Driver(Window(), qtbot)
        second.window.show()
        qtbot.wait(100)
        shown, typed = second.text, second.editor.problem.entry("first.tp")
        second.choose("File", "New")
    assert {kind for kind, _, _ in faults} == {ZeroDivisionError}
    assert ("fault of its own" in shown, "Accuracy" in shown, typed) == (True, False, "13")
    assert "Accuracy" in second.text
    second.window.close()


SAVE_FOREVER = """
import itertools, sys
from pathlib import Path
from PySide6.QtWidgets import QApplication
from gui.shell.window import Window
application = QApplication([])
window = Window()
for count in itertools.count():
    window.state.editor.enter("first.tp", f"{count}x")
    window.autosave.write()
    window.files.save_to(Path(sys.argv[1]))
    print(count, flush=True)
"""


def test_kills_during_save_and_autosave_lose_nothing(launch, tmp_path):
    path = tmp_path / "a.fourfold"
    for delay in range(int(os.environ.get("FOURFOLD_KILLS", 3))):
        with subprocess.Popen([sys.executable, "-c", SAVE_FOREVER, path], stdout=subprocess.PIPE) as child:
            confirmed = [child.stdout.readline()]
            time.sleep(0.0037 * delay)
            child.kill()
            last = int([*confirmed, *child.stdout.read().split()][-1])
        assert problem_file.load(path).entry("first.tp") in (f"{last}x", f"{last + 1}x")
        recovered = launch()
        assert recovered.field("first.tp").text() in (f"{last}x", f"{last + 1}x")
        recovered.window.close()


def test_a_problem_that_is_slow_to_open_and_to_read_arrives_whole(example, tmp_path, monkeypatch):
    monkeypatch.setattr(worker, "LONGEST_WAIT_SECONDS", 0)
    keys = {"format": 1, "actual": [1, 0, 1, 0, 0], "classifiers": [{"scores": [0.91, 0.82, 0.73, 0.24, 0.15]}]}
    (path := tmp_path / "slow.fourfold").write_text(json.dumps(keys))
    example.window.files.open(path)
    example.qtbot.waitUntil(lambda: example.editor.document.snapshot.path == path)
    example.qtbot.waitUntil(lambda: not example.editor.document.report.pending)
    assert example.editor.document.report.figures[0]["auc"] == Fraction(5, 6)
    assert example.window.preferences.recent_files[0] == path


@pytest.mark.parametrize("slow", ["problem", "printout"])
def test_a_slow_file_does_not_replace_one_that_was_opened_after_it(example, tmp_path, monkeypatch, slow):
    files = {"problem": tmp_path / "a.fourfold", "printout": tmp_path / "b.txt"}
    files["problem"].write_text(json.dumps({"format": 1, "classifiers": [{"given": {"tp": "11"}}]}))
    files["printout"].write_text("TP = 22, FN = 1, FP = 2, TN = 3")
    module, name = (on_disk, "opened") if slow == "problem" else (intake, "take_in")
    read, may_end = getattr(module, name), threading.Event()
    monkeypatch.setattr(module, name, lambda *given: may_end.wait(10) and read(*given))
    monkeypatch.setattr(worker, "LONGEST_WAIT_SECONDS", 0)
    example.window.files.open(files.pop(slow))
    example.window.files.open(*files.values())
    later = "22" if slow == "problem" else "11"
    example.qtbot.waitUntil(lambda: example.editor.problem.entry("first.tp") == later)
    may_end.set()
    example.qtbot.waitUntil(lambda: not any(each.busy for each in example.window.findChildren(worker.Worker)))
    assert example.editor.problem.entry("first.tp") == later


def test_a_slow_paste_does_not_land_in_another_problem(example, monkeypatch):
    monkeypatch.setattr(worker.Worker, "start_and_wait", worker.Worker.start)
    field = example.field("first.name")
    QApplication.clipboard().setText("Random forest")
    field.paste_anything()
    example.state.documents.switch_to("multiclass")
    before = example.editor.problem
    example.qtbot.waitUntil(lambda: not any(each.busy for each in field.findChildren(worker.Worker)))
    assert example.editor.problem == before
