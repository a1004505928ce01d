"""The main window: it joins the state to the workspace, the menus and the desktop."""

from __future__ import annotations

import sys
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QSize, Qt, QTimer
from PySide6.QtWidgets import QApplication, QMainWindow, QToolTip

from gui.shell.ways_in import WAYS_IN
from gui.shell.workspace import Workspace
from gui.state.app_state import AppState
from gui.state.autosave import Autosave
from gui.state.data_folder import data_folder
from gui.state.document import Snapshot
from gui.state.drafts import Draft
from gui.state.job import running_jobs
from gui.state.preferences import Preferences
from gui.state.worker import Worker
from gui.widgets.bookmark import Bookmark
from gui.widgets.clipboard import files_or_text
from gui.widgets.message_box import message_box
from gui.widgets.toast import Toast
from resources import resource

if TYPE_CHECKING:
    from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDragMoveEvent, QDropEvent, QPaintEvent, QResizeEvent

    from gui.shell.file_commands import FileCommands
    from gui.shell.menus.command import Scope
    from gui.shell.menus.menu_bar import Menus

# Time for the desktop to answer a resize.
_RESIZING_MS = 5


class Window(QMainWindow):
    def __init__(self, file: Path | None = None) -> None:
        super().__init__()
        self.preferences = Preferences(self)
        self.state = state = AppState(WAYS_IN, Draft(data_folder(), resume=file is None), self)
        self.autosave = Autosave(state, self.preferences)
        self._must_quit = False
        self._title = ""
        self._tab = (state.documents.tab, state.view.now.practising)
        self._take_theme()
        self._bar = {title: self.menuBar().addMenu(title) for title in ("&File", "&Edit", "&View", "&Go", "&Help")}
        self._menus: Menus | None = None
        self._toast = Toast(self)

        self.setAcceptDrops(True)
        self.resize(self._comfortable_size())
        if geometry := self.preferences.geometry:
            self.restoreGeometry(geometry)
            self.preferences.suit_zoom_to(self.size())
            if self.preferences.theme is not self._theme:
                self._take_theme()
        state.requests.said.connect(self.say)
        state.requests.pasted.connect(self._take_in)
        state.requests.refused.connect(self._refuse)
        self._build()
        state.changed.connect(self._refresh)
        self.preferences.restyled.connect(self._restyle)
        if state.practice_draft.has_running_exam:
            state.open_practice()
        if file:
            QTimer.singleShot(0, self, lambda: self.files.open(file))
        elif state.draft.news:
            self.say(" ".join(dict.fromkeys(state.draft.news)))

    @cached_property
    def files(self) -> FileCommands:
        from gui.shell.file_commands import FileCommands

        return FileCommands(self, self.state, self.preferences)

    @cached_property
    def scope(self) -> Scope:
        from gui.shell.menus.command import Scope

        return Scope(self.state, self.preferences, self.files, self)

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._menus:
            QTimer.singleShot(0, self, self._add_commands)

    def _add_commands(self) -> None:
        """The first paint shows none of this, so it does not wait for it."""
        from PySide6.QtGui import QIcon

        from gui.shell.menus.menu_bar import Menus

        if self._menus:
            return
        self._menus = Menus(self._bar, self.scope)
        self._menus.serve(self._workspace.tools)
        self.state.requests.choose_import.connect(self.files.choose_and_import)
        self.state.requests.import_by_hand.connect(self.files.import_by_hand)
        self.state.requests.choose_columns.connect(self.files.choose_columns)
        # Qt's own icons will do. Searching the system's would hold up the first dialog for longer than a launch.
        QIcon.setThemeSearchPaths([":/icons"])
        self.setWindowIcon(QIcon(str(resource("icon.png"))))

    def _take_theme(self) -> None:
        self._theme = self.preferences.theme
        palette = self._theme.palette()
        QApplication.setFont(self._theme.font)
        QApplication.setPalette(palette)
        QApplication.setPalette(self._theme.scroll_bar_palette(), "QScrollBar")  # type: ignore[arg-type]
        QApplication.setPalette(self._theme.check_box_palette(), "QCheckBox")  # type: ignore[arg-type]
        QToolTip.setPalette(palette)
        # Left in the queue, the news of this would reach each widget that is about to be made, and restyle it again.
        QApplication.sendPostedEvents(self)

    def _comfortable_size(self) -> QSize:
        room, em = self.screen().availableSize(), self._theme.em
        return QSize(min(room.width(), em(94)), min(room.height() - 30, em(50)))

    def _restyle(self) -> None:
        """The widgets hold no state of their own, so new colours or sizes simply mean new widgets."""
        bookmark, old_line = Bookmark(self._workspace), self._theme.em(1)
        if focus := self._workspace.focusWidget():
            # It is about to lose the focus, but the user has not left it.
            focus.blockSignals(True)
        # It would be painted empty, then with the new widgets, and once more at its new size.
        self.setUpdatesEnabled(False)
        # Or else it would be laid out again for the new font and size, only to be thrown away.
        self._workspace.hide()
        self._take_theme()
        if self._theme.em(1) > old_line and not (self.isMaximized() or self.isFullScreen()):
            self.resize(self.size().expandedTo(self._comfortable_size()))
            room, frame = self.screen().availableGeometry(), self.frameGeometry()
            if not room.contains(frame):
                self.move(room.center() - frame.center() + frame.topLeft())
        self._build(bookmark)
        QTimer.singleShot(0, self, self._paint_once_laid_out)

    def _paint_once_laid_out(self) -> None:
        QApplication.sendPostedEvents()
        QTimer.singleShot(_RESIZING_MS, self, lambda: self.setUpdatesEnabled(True))

    def _build(self, bookmark: Bookmark | None = None) -> None:
        self._workspace = Workspace(self._theme, self.state)
        if self._menus:
            self._menus.serve(self._workspace.tools)
        self.setCentralWidget(self._workspace)
        self._toast.raise_()
        try:
            self._refresh()
            if not (bookmark and bookmark.restore(self._workspace)):
                self._workspace.take_focus()
        except Exception as error:
            # A draft that sets off a fault must not keep the window from opening ever again.
            sys.excepthook(type(error), error, error.__traceback__)
            self.show_fault(error)
        self.state.pause.settle_soon()

    def _refresh(self) -> None:
        self._workspace.refresh()
        documents, practising = self.state.documents, self.state.view.now.practising
        if (in_view := (documents.tab, practising)) != self._tab:
            self._tab = in_view
            self._toast.hide()
        title = "Practice" if practising else _title_of(documents.current.snapshot)
        if title != self._title:
            self._title = title
            self.setWindowTitle(f"{title} – Fourfold".replace("[*]", "[*][*]"))

    def say(self, text: str) -> None:
        self._toast.say(text, self._theme)

    def _refuse(self, title: str, cause: str) -> None:
        message_box(self, title, cause)

    def show_fault(self, error: BaseException) -> None:
        self.autosave.write()
        self._workspace.calculator.withhold_results()
        self.say(f"Fourfold has hit a fault of its own ({error!r}). Your entries are kept; Undo may help.")

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        _take_as_copy(event)

    def dragMoveEvent(self, event: QDragMoveEvent) -> None:
        _take_as_copy(event)

    def dropEvent(self, event: QDropEvent) -> None:
        if dropped := _take_as_copy(event):
            self._take_in(dropped)

    def _take_in(self, given: str | list[Path], cursor: int | None = None) -> None:
        if isinstance(given, str):
            self.state.open_intake().paste(given, cursor)
        else:
            self.files.open(*given)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._toast.place()
        self.preferences.suit_zoom_to(self.size())

    def _quit_anyway(self) -> None:
        self._must_quit = True
        self.close()

    def closeEvent(self, event: QCloseEvent) -> None:
        jobs = running_jobs(self)
        losses = list(dict.fromkeys(job.loss for job in jobs))
        if loss := self.autosave.loss_on_quitting():
            losses.append(loss)
        if losses and not self._must_quit:
            event.ignore()
            message_box(self, "Quit Fourfold?", "\n\n".join(losses), {"Quit anyway": self._quit_anyway})
            return
        self.autosave.stop()
        self.preferences.remember_geometry(self.saveGeometry())
        for job in jobs:
            job.end()
        for worker in self.findChildren(Worker):
            worker.cancel()


def _title_of(snapshot: Snapshot) -> str:
    name = snapshot.path.name if snapshot.path else snapshot.problem.title.strip() or "Untitled"
    differs_on_disk = snapshot.path and not snapshot.stamp
    return name + (" •" if snapshot.unsaved else "") + (" (differs on disk)" if differs_on_disk else "")


def _take_as_copy(event: QDropEvent) -> list[Path] | str:
    """The files or the text that is dragged. To accept it as a Move would tell its owner to delete it."""
    dragged = files_or_text(event.mimeData())
    if not dragged or event.source() or not event.possibleActions() & Qt.DropAction.CopyAction:
        event.ignore()
        return []
    event.setDropAction(Qt.DropAction.CopyAction)
    event.accept()
    return dragged
