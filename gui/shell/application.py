"""Starts Qt and the window."""

import os
import sys
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QEvent, QtMsgType, Signal, qInstallMessageHandler
from PySide6.QtWidgets import QApplication

from gui.shell.window import Window

# Chosen this way, the style needs no Python wrapper, which is slow to make.
QT_ARGUMENTS = ["fourfold", "-style", "Fusion"]


class MacApplication(QApplication):
    """Finder hands over a file as an event, not as an argument."""

    file_arrived = Signal(object)

    def __init__(self, arguments: list[str]) -> None:
        super().__init__(arguments)
        # macOS also sends each file on the command line, `main.py` included, once.
        self._on_command_line = {os.path.realpath(word) for word in sys.orig_argv[1:]}

    def event(self, event: QEvent) -> bool:
        if event.type() != QEvent.Type.FileOpen:
            return super().event(event)
        path = os.path.realpath(event.file())  # type: ignore[attr-defined]
        if path in self._on_command_line:
            self._on_command_line.remove(path)
        else:
            self.file_arrived.emit(Path(path))
        return True


def _started() -> QApplication:
    """If Qt cannot reach a screen it aborts, unless the process has left by then."""
    said: list[str] = []

    def hear(kind: QtMsgType, _: object, text: str) -> None:
        said.append(text)
        if kind == QtMsgType.QtFatalMsg:
            from gui.shell.system_libraries import why_qt_failed

            print(f"fourfold: {why_qt_failed(' '.join(said))}", file=sys.stderr, flush=True)
            os._exit(2)

    qInstallMessageHandler(hear if sys.platform == "linux" else None)
    application = (MacApplication if sys.platform == "darwin" else QApplication)(QT_ARGUMENTS)
    qInstallMessageHandler(None)
    return application


def launch(file: Path | None) -> int:
    application = _started()
    application.setApplicationName("Fourfold")
    application.setDesktopFileName("fourfold")
    window = Window(file)
    if isinstance(application, MacApplication):
        application.file_arrived.connect(lambda path: window.files.open(path))

    def show_fault(kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
        # Qt only prints an exception in a slot, which would leave old results beside new input.
        sys.__excepthook__(kind, error, trace)
        if isinstance(error, KeyboardInterrupt):
            window.close()
        else:
            window.show_fault(error)

    sys.excepthook = show_fault
    window.show()
    return application.exec()
