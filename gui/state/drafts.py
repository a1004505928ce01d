"""Work in progress on disk, so that neither a quit nor a kill loses it."""

import contextlib
import json
import os
import time
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from PySide6.QtCore import QLockFile

from engine.base.refusal import Refusal
from engine.base.writing import write_atomically
from engine.problem import problem_file
from engine.problem.record import Problem
from engine.problem.ways_in import Tab
from gui.state import practice_draft
from gui.state.document import Snapshot
from gui.state.documents import Documents
from gui.state.on_disk import brought_up_to_date

FORMAT = 2
_MOST_SET_ASIDE = 30


class Draft:
    """One window's tabs. The lock keeps other windows off it, and dies with the process."""

    def __init__(self, folder: Path, *, resume: bool) -> None:
        self._drafts, self._set_aside = folder / "drafts", folder / "unsaved"
        self.snapshots: dict[Tab, Snapshot] = {}
        self.tab: Tab = "counts"
        self.practice: dict[str, Any] = {}
        self.practising = False
        self.news: list[str] = []
        self._written = b""
        self._is_released = False
        self._tabs: dict[Tab, tuple[Snapshot, dict[str, object]]] = {}
        for each in (self._drafts, self._set_aside):
            # A folder that cannot be made is reported when the first draft cannot be written.
            with contextlib.suppress(OSError):
                each.mkdir(parents=True, exist_ok=True)
        self._path = self._drafts / f"{time.time_ns()}-{os.getpid()}.json"
        self._lock = _locked(self._path)
        # Drafts that are merged into this one, and are deleted only once it is on disk.
        self._merged: list[tuple[Path, QLockFile]] = []
        if resume:
            self._recover_orphans()

    def _recover_orphans(self) -> None:
        for path in sorted(self._drafts.glob("*.json"), key=_modified, reverse=True):
            if lock := _locked(path):
                try:
                    self._recover(path, lock)
                    continue
                except FileNotFoundError:
                    pass  # Another window that is starting has just taken it.
                except (Refusal, OSError, ValueError, LookupError, TypeError, AttributeError):
                    self.news.append(f"A draft could not be read. It is kept as {path.stem}.damaged in {self._drafts}.")
                    with contextlib.suppress(OSError):
                        path.rename(path.with_suffix(".damaged"))
                lock.unlock()

    def _recover(self, path: Path, lock: QLockFile) -> None:
        stored = json.loads(path.read_bytes())
        if stored["format"] > FORMAT:
            lock.unlock()
            return
        snapshots = {snapshot.problem.tab: snapshot for snapshot in map(_snapshot, stored["tabs"])}
        practice = dict(stored["practice"])
        if self.snapshots:
            try:
                self._merge(snapshots.values(), practice)
            except Refusal as refusal:
                self.news.append(f"Work from another window stays in its draft for now. {refusal}")
                lock.unlock()
            else:
                self._merged.append((path, lock))
            return
        self.tab = snapshots[stored["current"]].problem.tab
        self.practice, self.practising = practice, bool(stored["practising"])
        for tab, snapshot in snapshots.items():
            self.snapshots[tab], news = brought_up_to_date(snapshot)
            self.news += [news] if news else []
        path.replace(self._path)
        lock.unlock()

    def _merge(self, snapshots: Iterable[Snapshot], practice: practice_draft.Stored) -> None:
        """Takes over from an older draft whatever exists nowhere else."""
        for snapshot in snapshots:
            if snapshot.unsaved:
                self.set_aside(snapshot.problem)
                self.news.append("Work from another window is under File ▸ Unsaved Work.")
        if practice_draft.running_exams(practice):
            self.news.append("An unfinished mock exam is on the Practice tab.")
        self.practice = practice_draft.merged(self.practice, practice)

    def write(self, documents: Documents, practice: practice_draft.Stored, *, practising: bool) -> None:
        if self._is_released:
            return
        for tab, document in documents.by_tab.items():
            # A tab may hold thousands of typed cases, so it is converted only when it has changed.
            if tab not in self._tabs or self._tabs[tab][0] is not document.snapshot:
                self._tabs[tab] = document.snapshot, _stored(document.snapshot)
        tabs = [stored for _, stored in self._tabs.values()]
        rest = {"practice": practice, "practising": practising}
        content = json.dumps({"format": FORMAT, "current": documents.tab, "tabs": tabs, **rest}).encode()
        if content != self._written:
            write_atomically(self._path, content)
            self._written = content
        while self._merged:
            path, lock = self._merged.pop()
            with contextlib.suppress(OSError):
                path.unlink()
            lock.unlock()

    def release(self) -> None:
        """From now on the draft is any other window's to take."""
        self._is_released = True
        if self._lock:
            self._lock.unlock()

    def set_aside(self, problem: Problem) -> None:
        """Keeps unsaved work that is leaving the screen, in place of asking about it."""
        write_atomically(
            self._set_aside / f"{time.time_ns()}{problem_file.SUFFIX}", problem_file.dumps(problem, indent=None)
        )
        for path in self.work_set_aside()[_MOST_SET_ASIDE:]:
            path.unlink(missing_ok=True)

    def work_set_aside(self) -> list[Path]:
        """Newest first."""
        return sorted(self._set_aside.glob(f"*{problem_file.SUFFIX}"), reverse=True)


def _modified(path: Path) -> float:
    try:
        return path.stat().st_mtime
    except OSError:
        # Another window that is starting has just taken it.
        return 0


def _locked(path: Path) -> QLockFile | None:
    if not path.parent.is_dir():
        # On Windows, Qt would warn of an unexpected error.
        return None
    lock = QLockFile(f"{path}.lock")
    # By default Qt would take over any lock that is 30 seconds old.
    lock.setStaleLockTime(0)
    # Qt takes an empty or garbled lock for a live one, but removes a lock only if no process holds it.
    is_ours = lock.tryLock(0) or (lock.removeStaleLockFile() and lock.tryLock(0))
    return lock if is_ours else None


def _stored(snapshot: Snapshot) -> dict[str, object]:
    problem = json.loads(problem_file.dumps(snapshot.problem, indent=None))
    path = snapshot.path and str(snapshot.path)
    return {"problem": problem, "path": path, "unsaved": snapshot.unsaved, "stamp": snapshot.stamp}


def _snapshot(stored: dict[str, object]) -> Snapshot:
    problem = problem_file.loads(json.dumps(stored["problem"], ensure_ascii=False).encode()).padded()
    path = Path(str(stored["path"])) if stored["path"] else None
    return Snapshot(problem, path, None if stored["unsaved"] else problem, str(stored.get("stamp", "")))
