"""A picture among other blocks: under its title, with its menu."""

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QSizePolicy, QWidget

from engine.present.blocks import Picture
from gui.state.requests import Say
from gui.views.pictures.canvas import PictureCanvas
from gui.widgets.buttons import button
from gui.widgets.layouts import column, row
from gui.widgets.text import Text
from gui.widgets.theme import Theme


class TitledPicture(QWidget):
    def __init__(self, theme: Theme, say: Say) -> None:
        super().__init__()
        self._canvas, self._title_height = PictureCanvas(theme, say), theme.em(1.5)
        self._title = Text(theme, font=theme.bold)
        self._title.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        top = row(self._title, button(theme, "Copy", self._canvas.menu, link=True))
        top.setStretch(0, 1)
        self.setLayout(column(top, self._canvas, spacing=0))

    def show_block(self, picture: Picture) -> None:
        self._title.put(picture.title)
        self._canvas.show_block(picture)

    def fit(self, room: QSize) -> None:
        self._canvas.fit(room - QSize(0, self._title_height))
