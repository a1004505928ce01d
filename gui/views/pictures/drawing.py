"""What a chart and a shaded matrix have in common once they are laid out."""

from abc import ABC, abstractmethod

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter

from engine.present.picture_values import Readout
from gui.widgets.text import in_its_direction
from gui.widgets.theme import Theme

CENTRE = Qt.AlignmentFlag.AlignCenter
# A run of values, such as a series or a row of cells, and a place in it.
Spot = tuple[int, int]


class Lettering:
    """Its size is in pixels, so that it measures the same on every device."""

    def __init__(self, theme: Theme, pixels: int, *, bold: bool = False, for_print: bool = False) -> None:
        self.theme, self._for_print = theme, for_print
        self.font = QFont(theme.font)
        self.font.setPixelSize(max(pixels, 1))
        self.font.setBold(bold)
        if for_print:
            self.font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
        self._metrics = QFontMetricsF(self.font)
        self.line = round(1.25 * pixels)

    def scaled(self, scale: float, *, bold: bool = False) -> "Lettering":
        return Lettering(self.theme, round(self.font.pixelSize() * scale), bold=bold, for_print=self._for_print)

    def width(self, text: str) -> float:
        return self._metrics.horizontalAdvance(text)

    def fitted(self, text: str, width: float) -> str:
        """Names often differ only at their ends, so the middle is what goes."""
        return self._metrics.elidedText(" ".join(text.split()), Qt.TextElideMode.ElideMiddle, width + 1)

    def write(
        self, painter: QPainter, box: QRectF, text: str, colour: QColor, alignment: Qt.AlignmentFlag = CENTRE
    ) -> None:
        painter.setFont(self.font)
        painter.setPen(colour)
        painter.drawText(box, alignment | Qt.TextFlag.TextDontClip, in_its_direction(self.fitted(text, box.width())))

    def write_upward(
        self, painter: QPainter, box: QRectF, text: str, colour: QColor, alignment: Qt.AlignmentFlag = CENTRE
    ) -> None:
        painter.save()
        painter.translate(box.bottomLeft())
        painter.rotate(-90)
        self.write(painter, QRectF(0, 0, box.height(), box.width()), text, colour, alignment)
        painter.restore()


class Drawing(ABC):
    """`area` is the plot inside its axes, and `height` that of the whole."""

    area: QRectF
    height: float

    @property
    @abstractmethod
    def backdrop(self) -> object:
        """While this stays equal, so does what `paint_backdrop` paints."""

    @abstractmethod
    def paint_backdrop(self, painter: QPainter) -> None: ...

    @abstractmethod
    def paint_marks(self, painter: QPainter) -> None:
        """What moves during a drag."""

    @property
    @abstractmethod
    def run_lengths(self) -> list[int]: ...

    @abstractmethod
    def read(self, spot: Spot) -> tuple[QRectF, Readout]:
        """With what to outline meanwhile."""

    @abstractmethod
    def spot_near(self, point: QPointF) -> Spot | None: ...
