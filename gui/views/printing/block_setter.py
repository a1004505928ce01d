"""Blocks set as lines for paper, in light colours."""

import textwrap
from collections.abc import Iterator, Sequence
from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter

from engine.base.progress import no_progress
from engine.export.plain_text import one_line
from engine.present.blocks import Block, Gap, Heading, Paragraph, Picture, RuledTable, Table, Working
from gui.views.pictures.printing import Print
from gui.views.printing.pdf_tables import TableSetter, gap
from gui.views.typeset import TypesetLine, text_line, typeset
from gui.widgets.theme import print_theme, side_ink

_HEADING_SIZES = {1: 1.7, 2: 1.3, 3: 1.1, 4: 1.0}
_MARGIN = 76
_LONGEST_PARAGRAPH = 1500
# Lines that stay on one page if they can, and whether the next group should join them.
Group = tuple[list[TypesetLine], bool]


class BlockSetter:
    def __init__(self, width: float) -> None:
        self._width, self.theme = width, print_theme()
        self._tables = TableSetter(self.theme, width, self.font(0.92), self.font(0.92, bold=True))

    def font(self, scale: float = 1, *, bold: bool = False) -> QFont:
        font = QFont(self.theme.font)
        font.setPixelSize(round(13 * scale))
        font.setBold(bold)
        # Unhinted text measures the same on screen as on the page.
        font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
        return font

    def groups(self, block: Block) -> Iterator[Group]:
        theme = self.theme
        if isinstance(block, Heading):
            line = text_line(one_line(block.text)[:300], self._width, self.font(_HEADING_SIZES[block.level], bold=True))
            ink = theme["text" if block.side is None else side_ink(block.side)]
            yield [gap(4 if block.level == 4 else 12), _coloured(line, ink), gap(2)], True
        elif isinstance(block, Paragraph):
            yield [*self._paragraph(block), gap(4)], bool(block.aside)
        elif isinstance(block, RuledTable):
            yield self._tables.grid(block), False
        elif isinstance(block, Table):
            yield from ((run, False) for run in self._tables.runs(block))
        elif isinstance(block, Working):
            yield (
                [
                    *typeset(block.steps, no_progress).lines(self._width, self.font()),
                    gap(3),
                ],
                False,
            )
        elif isinstance(block, Gap):
            blanks = [TypesetLine(26, partial(self._paint_blanks, block.blanks))] if block.blanks else []
            yield [gap(18 * block.lines), *blanks], False
        elif isinstance(block, Picture):
            picture = Print(block)
            left = (self._width - picture.size.width()) / 2
            yield (
                [TypesetLine(picture.size.height(), lambda painter, top: picture.paint(painter, QPointF(left, top)))],
                False,
            )

    def _paragraph(self, block: Paragraph) -> list[TypesetLine]:
        text, width = one_line(f"{block.lead} {block.text}"), self._width - (_MARGIN if block.aside else 4)
        parts = textwrap.wrap(text, _LONGEST_PARAGRAPH, break_on_hyphens=False)
        lines = [text_line(part.strip(), width, self.font()) for part in parts]
        if block.tone == "quiet":
            lines = [_coloured(line, self.theme["muted"]) for line in lines]
        elif block.tone == "warning":
            lines = [TypesetLine(line.height, partial(self._paint_marked, line)) for line in lines]
        return [TypesetLine(0, partial(self._paint_aside, block.aside)), *lines] if block.aside else lines

    def _paint_aside(self, text: str, painter: QPainter, top: float) -> None:
        painter.setFont(self.font(0.92))
        painter.setPen(self.theme["muted"])
        painter.drawText(QRectF(0, top + 3, self._width, 18), Qt.AlignmentFlag.AlignRight, text)

    def _paint_blanks(self, labels: Sequence[str], painter: QPainter, top: float) -> None:
        """From the right margin. A lone blank is short, and several share the line."""
        painter.setFont(self.font())
        width = self._width / (len(labels) if len(labels) > 1 else 3)
        for place, label in enumerate(labels):
            left = self._width - width * (len(labels) - place) + (16 if place else 0)
            painter.drawText(QPointF(left, top + 14), label)
            start = left + QFontMetricsF(painter.font()).horizontalAdvance(label) + 6
            end = self._width - width * (len(labels) - place - 1)
            painter.fillRect(QRectF(start, top + 16, end - start, 0.7), self.theme["muted"])

    def _paint_marked(self, line: TypesetLine, painter: QPainter, top: float) -> None:
        painter.fillRect(QRectF(0, top, self._width, line.height), self.theme["warning_tint"])
        painter.save()
        painter.translate(4, 0)
        line.paint(painter, top)
        painter.restore()


def _coloured(line: TypesetLine, colour: QColor) -> TypesetLine:
    def paint(painter: QPainter, top: float) -> None:
        painter.setPen(colour)
        line.paint(painter, top)

    return TypesetLine(line.height, paint)
