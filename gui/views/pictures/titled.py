"""A picture among other blocks: under its title, with its menu."""

from PySide6.QtCore import QSize
from PySide6.QtGui import QMoveEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from engine.present.blocks import Picture
from gui.state.requests import Say
from gui.views.pictures.canvas import PictureCanvas
from gui.widgets.buttons import button
from gui.widgets.layouts import column, row
from gui.widgets.text import Text
from gui.widgets.theme import Theme

# In lines of text.
_LEAST_HEIGHT = 11


class TitledPicture(QWidget):
    def __init__(self, theme: Theme, say: Say) -> None:
        super().__init__()
        self._canvas, self._title_height = PictureCanvas(theme, say), theme.em(1.5)
        self._least_height = theme.em(_LEAST_HEIGHT)
        self._room: QSize | None = None
        self._title = Text(theme, font=theme.bold)
        self._title.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        top = row(self._title, button(theme, "Copy", self._canvas.menu, link=True))
        top.setStretch(0, 1)
        self.setLayout(column(top, self._canvas, spacing=0))

    def show_block(self, picture: Picture) -> None:
        self._title.put(picture.title)
        self._canvas.show_block(picture)

    def fit(self, room: QSize) -> None:
        """If enough of the room is left under the blocks before it, it ends there, with its axis in view."""
        self._room, left = room, room.height() - self.y()
        height = left if left >= self._least_height else room.height()
        self._canvas.fit(QSize(room.width(), height - self._title_height))

    def moveEvent(self, event: QMoveEvent) -> None:
        if self._room:
            self.fit(self._room)
