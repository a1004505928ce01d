"""A document for each way in that has been opened, and which of them is in view."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Protocol

from PySide6.QtCore import QObject, Signal

from engine.problem.record import Problem
from engine.problem.ways_in import Tab
from gui.state.document import Document, Snapshot, fresh_snapshot
from gui.state.loader import Loader

if TYPE_CHECKING:
    from engine.sources.evidence import Evidence


class Beginnings(Protocol):
    """What a way in shows when it is cleared, and when it is first opened."""

    @property
    def side_tab(self) -> str: ...

    @property
    def blank(self) -> Problem: ...

    def first_problem(self) -> Problem: ...


class Documents(QObject):
    changed = Signal()
    # A way in has been asked for, even if it was in view already.
    switched = Signal()
    started = Signal()
    # Unsaved work is about to leave the screen.
    displaced = Signal(object)
    progressed = Signal(float, str)

    def __init__(
        self, beginnings: Mapping[Tab, Beginnings], snapshots: Mapping[Tab, Snapshot], tab: Tab, parent: QObject
    ) -> None:
        super().__init__(parent)
        self._beginnings = beginnings
        self.loader = Loader(self)
        self.loader.loaded.connect(self._catch_up)
        self.by_tab: dict[Tab, Document] = {}
        for snapshot in snapshots.values():
            self._add(snapshot)
        self.switch_to(tab)

    @property
    def blank(self) -> Problem:
        return self._beginnings[self.tab].blank

    @property
    def any_unsaved(self) -> bool:
        return any(document.snapshot.unsaved for document in self.by_tab.values())

    def _add(self, snapshot: Snapshot) -> None:
        self.by_tab[snapshot.problem.tab] = document = Document(snapshot, self.loader, self)
        document.changed.connect(self.changed)
        document.progressed.connect(self.progressed)

    def _catch_up(self) -> None:
        for document in self.by_tab.values():
            document.forget_a_pending_report()
        self.changed.emit()

    def switch_to(self, tab: Tab) -> None:
        self._turn_to(tab)
        self.changed.emit()

    def _turn_to(self, tab: Tab) -> None:
        if tab not in self.by_tab:
            self._add(fresh_snapshot(self._beginnings[tab].first_problem()))
        self.tab: Tab = tab
        self.current: Document = self.by_tab[tab]
        self.switched.emit()

    def start(self, snapshot: Snapshot, label: str, evidence: Evidence | None = None) -> None:
        self._turn_to(snapshot.problem.tab)
        if self.current.snapshot.unsaved and self.current.problem != snapshot.problem:
            self.displaced.emit(self.current.problem)
        if evidence is not None:
            self.current.adopt(evidence, snapshot.problem)
        self.current.replace_with(snapshot, label)
        self.started.emit()
