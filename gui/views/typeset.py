"""Steps as textbook mathematics, broken into lines for a screen or a PDF page."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache, lru_cache, partial
from importlib.resources import files
from threading import Lock, local
from typing import NamedTuple
from xml.etree.ElementTree import Element

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QFont, QFontDatabase, QFontMetricsF, QGlyphRun, QPainter, QRawFont

from engine.base.progress import Progress
from engine.exact.maths import Step
from gui.widgets.text import in_its_direction

# ziamath places glyphs at this size. In its SVG, a glyph's own box is given at 12 points.
_SIZE, _SYMBOL_SIZE = 100, 12
_ONE_AT_A_TIME = Lock()
_WRAP = Qt.TextFlag.TextWordWrap
# A QRawFont may be used only on the thread that made it.
_per_thread = local()


class _Piece(NamedTuple):
    """Lengths are in font sizes, from the left end of the baseline."""

    # For each size of type: the glyphs' numbers in the font, and their places.
    glyphs: dict[float, list[tuple[int, float, float]]]
    rules: list[tuple[float, ...]]
    width: float
    above: float
    below: float


class TypesetLine(NamedTuple):
    """`paint` takes the painter and the top of the line."""

    height: float
    paint: Callable[[QPainter, float], None]


@lru_cache(maxsize=2000)
def _piece(latex: str) -> _Piece:
    """Takes only the places from ziamath's drawing. Its outlines would make a PDF many times as large."""
    import ziamath

    with _ONE_AT_A_TIME:
        # The empty group makes a leading equals sign a relation, with a relation's spacing.
        drawing = ziamath.Latex(f"{{}}{latex}", size=_SIZE).svgxml()
    left, top, width, height = (float(part) / _SIZE for part in drawing.attrib["viewBox"].split())
    boxes = {
        f"#{each.attrib['id']}": list(map(float, each.attrib["viewBox"].split())) for each in drawing.iter("symbol")
    }

    def box_of(element: Element) -> tuple[float, ...]:
        x, y, across, down = (float(element.attrib[name]) / _SIZE for name in ("x", "y", "width", "height"))
        return x - left, y, across, down

    glyphs: dict[float, list[tuple[int, float, float]]] = {}
    for use in drawing.iter("use"):
        (x, y, _, down), (box_x, box_y, _, box_height) = box_of(use), boxes[use.attrib["href"]]
        scale, index = down / box_height, int(use.attrib["href"].rpartition("_")[2])
        glyphs.setdefault(round(scale * _SYMBOL_SIZE, 2), []).append((index, x - box_x * scale, y - box_y * scale))
    return _Piece(glyphs, list(map(box_of, drawing.iter("rect"))), width, -top, height + top)


def _font_file() -> str:
    return str(files("ziamath.fonts").joinpath("STIXTwoMath-Regular.ttf"))


@cache
def _registered_family() -> str:
    return "".join(QFontDatabase.applicationFontFamilies(QFontDatabase.addApplicationFont(_font_file()))[:1])


def _font(size: float) -> QRawFont:
    if not hasattr(_per_thread, "font"):
        own = QRawFont(_font_file(), size, QFont.HintingPreference.PreferNoHinting)
        wanted = QFont(_registered_family())
        wanted.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
        # Only a registered font is embedded in a PDF. But the system may have another version, with other numbers.
        found = QRawFont.fromFont(wanted)
        _per_thread.font = found if found.fontTable("head") == own.fontTable("head") else own
    font = QRawFont(_per_thread.font)
    font.setPixelSize(size)
    return font


class TypesetSteps:
    def __init__(self, steps: list[tuple[str, list[_Piece]]]) -> None:
        self._steps = steps

    def lines(self, width: float, font: QFont) -> Iterator[TypesetLine]:
        return (line for passage in self.passages(width, font) for line in passage)

    def passages(self, width: float, font: QFont) -> Iterator[list[TypesetLine]]:
        """The lines of each sentence and each equation."""
        for words, pieces in self._steps:
            if words:
                yield [text_line(words, width, font)]
            if pieces:
                yield list(_equation(pieces, width, QFontMetricsF(font).height() * 1.02))


def _equation(pieces: list[_Piece], width: float, size: float) -> Iterator[TypesetLine]:
    run: list[_Piece] = []
    indent = 0.0
    for piece in pieces:
        if run and indent + size * (sum(each.width for each in run) + piece.width) > width:
            yield _math_line(run, indent, width, size)
            run, indent = [], size * 1.5
        run.append(piece)
    yield _math_line(run, indent, width, size)


def typeset(steps: Sequence[Step], progress: Progress) -> TypesetSteps:
    done = []
    for place, step in enumerate(steps):
        progress(place / len(steps), "Typesetting")
        done.append((step.words, [_piece(piece.latex) for piece in step.pieces]))
    return TypesetSteps(done)


def text_line(text: str, width: float, font: QFont) -> TypesetLine:
    metrics, text = QFontMetricsF(font), in_its_direction(text)
    height = metrics.boundingRect(QRectF(0, 0, width, 1e6), _WRAP, text).height()

    def paint(painter: QPainter, top: float) -> None:
        painter.setFont(font)
        painter.drawText(QRectF(0, top + metrics.height() * 0.15, width, height + 2), _WRAP, text)

    return TypesetLine(height + metrics.height() * 0.3, paint)


def _math_line(pieces: list[_Piece], indent: float, width: float, size: float) -> TypesetLine:
    # A piece that is wider than the line shrinks to fit.
    size = min(size, max(width - indent, 1) / sum(piece.width for piece in pieces))
    above, below = max(piece.above for piece in pieces), max(piece.below for piece in pieces)
    return TypesetLine((above + below + 0.5) * size, partial(_paint_math, pieces, indent, size, above + 0.25))


def _paint_math(pieces: list[_Piece], left: float, size: float, above: float, painter: QPainter, top: float) -> None:
    baseline = top + above * size
    for piece in pieces:
        for scale, glyphs in piece.glyphs.items():
            run = QGlyphRun()
            run.setRawFont(_font(size * scale))
            run.setGlyphIndexes([index for index, _, _ in glyphs])
            run.setPositions([QPointF(x * size, y * size) for _, x, y in glyphs])
            painter.drawGlyphRun(QPointF(left, baseline), run)
        for x, y, width, height in piece.rules:
            painter.fillRect(
                QRectF(left + x * size, baseline + y * size, width * size, height * size), painter.pen().color()
            )
        left += piece.width * size
