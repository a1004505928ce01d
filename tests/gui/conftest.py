import pytest
from PySide6.QtWidgets import QApplication

from engine.base.progress import no_progress
from gui.shell.application import QT_ARGUMENTS
from gui.shell.window import Window
from gui.state import loader, worker
from tests.gui.driver import Driver

# Loaded beforehand, their tabs fill at once, whichever test opens them first.
loader.load((loader.for_curves, loader.for_tests), no_progress)


@pytest.fixture(scope="session")
def qapp_args():
    return QT_ARGUMENTS


@pytest.fixture
def launch(qtbot, tmp_path, monkeypatch):
    """Opens windows that share one private data folder."""
    monkeypatch.setenv("FOURFOLD_DATA", str(tmp_path / "data"))
    # On a busy machine, any solving or reading might otherwise be put off, and a test would read a pending report.
    monkeypatch.setattr(worker, "LONGEST_WAIT_SECONDS", 600)
    palette = QApplication.palette()
    windows = []

    def open_window(file=None):
        window = Window(file)
        windows.append(window)
        window.resize(1366, 720)
        window.show()
        window.activateWindow()
        qtbot.waitUntil(window.isActiveWindow)
        qtbot.wait(1)
        return Driver(window, qtbot)

    yield open_window
    for window in windows:
        window.close()
        window.deleteLater()
    QApplication.clipboard().clear()
    QApplication.setPalette(palette)


@pytest.fixture
def example(launch):
    return launch()


@pytest.fixture
def blank(example):
    example.click("Clear and type mine")
    return example
