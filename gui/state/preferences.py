"""What this user likes, whichever problem is open: zoom, appearance, the window's place and recent files."""

from pathlib import Path
from typing import Literal

from PySide6.QtCore import QByteArray, QObject, QSettings, QSize, Qt, Signal
from PySide6.QtGui import QFontDatabase
from PySide6.QtWidgets import QApplication, QWidget

from gui.state.data_folder import data_folder
from gui.widgets.theme import Theme

_ZOOMS = (70, 80, 90, 100, 110, 125, 150, 175, 200, 250)
_NORMAL_ZOOMS, _AMPLE = (100, 125, 150, 175), QSize(2000, 1080)
_MOST_RECENT = 10


class Preferences(QObject):
    restyled = Signal()

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._screen = window.screen
        self._settings = QSettings(str(data_folder() / "settings.ini"), QSettings.Format.IniFormat, self)
        self._started_dark = QApplication.palette().window().color().lightness() < 128
        self._normal_zoom = 100
        self.theme = self._wanted_theme()
        QApplication.styleHints().colorSchemeChanged.connect(self._restyle)

    @property
    def zoom(self) -> int:
        stored = str(self._settings.value("zoom", ""))
        return min(max(int(stored), _ZOOMS[0]), _ZOOMS[-1]) if stored.isdecimal() else self._normal_zoom

    @property
    def appearance(self) -> str:
        return str(self._settings.value("appearance", "system"))

    def prefer(self, name: Literal["zoom", "appearance"], value: int | str) -> None:
        self._settings.setValue(name, value)
        self._restyle()

    def zoom_normally(self) -> None:
        self.prefer("zoom", "")

    def suit_zoom_to(self, window: QSize) -> None:
        """Until the user chooses a zoom, a window far larger than the layout needs has larger type."""
        times = min(window.width() / _AMPLE.width(), window.height() / _AMPLE.height())
        normal, before = max(level for level in _NORMAL_ZOOMS if level <= max(times, 1) * 100), self._normal_zoom
        if normal != before:
            zoom, self._normal_zoom = self.zoom, normal
            if self.zoom != zoom:
                self._restyle()

    def zoom_in(self) -> None:
        if larger := [level for level in _ZOOMS if level > self.zoom]:
            self.prefer("zoom", min(larger))

    def zoom_out(self) -> None:
        if smaller := [level for level in _ZOOMS if level < self.zoom]:
            self.prefer("zoom", max(smaller))

    @property
    def recent_files(self) -> list[Path]:
        return [Path(line) for line in str(self._settings.value("recent", "")).split("\n") if line]

    def remember_file(self, path: Path) -> None:
        paths = list(dict.fromkeys([path, *self.recent_files]))[:_MOST_RECENT]
        self._settings.setValue("recent", "\n".join(map(str, paths)))

    @property
    def geometry(self) -> QByteArray | None:
        stored = self._settings.value("geometry")
        return stored if isinstance(stored, QByteArray) else None

    def remember_geometry(self, geometry: QByteArray) -> None:
        self._settings.setValue("geometry", geometry)
        self._settings.sync()

    def is_first_time(self, occasion: str) -> bool:
        is_first = not self._settings.contains(occasion)
        self._settings.setValue(occasion, True)
        return is_first

    def _restyle(self) -> None:
        self.theme = self._wanted_theme()
        self.restyled.emit()

    def _wanted_theme(self) -> Theme:
        scheme = QApplication.styleHints().colorScheme()
        system_is_dark = self._started_dark if scheme == Qt.ColorScheme.Unknown else scheme == Qt.ColorScheme.Dark
        font = QFontDatabase.systemFont(QFontDatabase.SystemFont.GeneralFont)
        smallest = 11 if self._screen().size().height() >= 1000 else 9.5
        font.setPointSizeF(max(font.pointSizeF(), smallest) * self.zoom / 100)
        return Theme({"light": False, "dark": True}.get(self.appearance, system_is_dark), font)
