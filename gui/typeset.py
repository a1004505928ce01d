"""Steps as textbook mathematics, broken into lines for a screen or a PDF page."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache, partial
from threading import Lock
from typing import NamedTuple

import ziamath
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QFont, QFontMetricsF, QPainter
from PySide6.QtSvg import QSvgRenderer

from engine.steps.math import Step

# Qt reads SVG 1.1 only.
ziamath.config.svg2 = False
_SIZE = 100
_ONE_AT_A_TIME = Lock()
_WRAP = Qt.TextFlag.TextWordWrap


class _Piece(NamedTuple):
    """Lengths are in font sizes."""

    svg: bytes
    width: float
    above: float
    below: float


class Line(NamedTuple):
    """`paint` takes the painter and the top of the line."""

    height: float
    paint: Callable[[QPainter, float], None]


@lru_cache(maxsize=2000)
def _piece(latex: str, colour: str) -> _Piece:
    with _ONE_AT_A_TIME:
        # The empty group makes a leading equals sign a relation, with a relation's spacing.
        drawing = ziamath.Latex(f"{{}}{latex}", size=_SIZE, color=colour).svgxml()
    from xml.etree.ElementTree import tostring

    _, top, width, height = (float(part) / _SIZE for part in drawing.attrib["viewBox"].split())
    return _Piece(tostring(drawing), width, -top, height + top)


class Page:
    def __init__(self, steps: list[tuple[str, list[_Piece]]]) -> None:
        self._steps = steps

    def lines(self, width: float, font: QFont) -> Iterator[Line]:
        size = QFontMetricsF(font).height() * 1.02
        for words, pieces in self._steps:
            if words:
                yield text_line(words, width, font)
            run: list[_Piece] = []
            indent = 0.0
            for piece in pieces:
                if run and indent + size * (sum(each.width for each in run) + piece.width) > width:
                    yield _math_line(run, indent, width, size)
                    run, indent = [], size * 1.5
                run.append(piece)
            if run:
                yield _math_line(run, indent, width, size)


def typeset(steps: Sequence[Step], colour: str, progress: Callable[[float, str], None]) -> Page:
    done = []
    for place, step in enumerate(steps):
        progress(place / len(steps), "Typesetting")
        done.append((step.words, [_piece(piece.latex, colour) for piece in step.pieces]))
    return Page(done)


def text_line(text: str, width: float, font: QFont) -> Line:
    metrics = QFontMetricsF(font)
    height = metrics.boundingRect(QRectF(0, 0, width, 1e6), _WRAP, text).height()

    def paint(painter: QPainter, top: float) -> None:
        painter.setFont(font)
        painter.drawText(QRectF(0, top + metrics.height() * 0.15, width, height + 2), _WRAP, text)

    return Line(height + metrics.height() * 0.3, paint)


def _math_line(pieces: list[_Piece], indent: float, width: float, size: float) -> Line:
    # A piece that is wider than the line shrinks to fit.
    size = min(size, max(width - indent, 1) / sum(piece.width for piece in pieces))
    above, below = max(piece.above for piece in pieces), max(piece.below for piece in pieces)
    return Line((above + below + 0.5) * size, partial(_paint_math, pieces, indent, size, above + 0.25))


def _paint_math(pieces: list[_Piece], left: float, size: float, above: float, painter: QPainter, top: float) -> None:
    for piece in pieces:
        box = QRectF(left, top + (above - piece.above) * size, piece.width * size, (piece.above + piece.below) * size)
        QSvgRenderer(piece.svg).render(painter, box)
        left += piece.width * size
