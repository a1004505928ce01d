"""Plain text and files, to and from the clipboard."""

from pathlib import Path

from PySide6.QtCore import QMimeData
from PySide6.QtGui import QGuiApplication


def copy_text(text: str) -> None:
    QGuiApplication.clipboard().setText(text)


def files_or_text(data: QMimeData) -> list[Path] | str:
    """A link to the web is neither."""
    if data.hasUrls():
        return [Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()]
    return data.text()


def pasted_files() -> list[Path]:
    """Those that were copied in a file manager."""
    data = QGuiApplication.clipboard().mimeData()
    copied = files_or_text(data) if data else ""
    return [] if isinstance(copied, str) else copied


def pasted_text() -> str:
    return QGuiApplication.clipboard().text()
