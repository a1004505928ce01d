"""Blocks as an A4 PDF, in light colours, with mathematics and charts as vectors."""

import sys
from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import inf

from PySide6.QtCore import QBuffer, QMarginsF, QRectF, Qt
from PySide6.QtGui import QPageLayout, QPageSize, QPainter, QPdfWriter

from engine.base.progress import Progress, no_progress
from engine.export.plain_text import one_line
from engine.present.blocks import Block, Break, Heading, Paragraph, Picture, Table
from gui.views.printing.block_setter import BlockSetter
from gui.views.printing.headless import start_qt
from gui.views.printing.pdf_tables import gap
from gui.views.scripts import missing_letters_note
from gui.views.typeset import TypesetLine


def to_pdf(blocks: Sequence[Block]) -> bytes:
    """For the command line."""
    start_qt()
    if note := missing_letters_note(blocks):
        print(f"fourfold: {note}", file=sys.stderr)
    return PdfJob(blocks).run(no_progress)


class PdfJob:
    """Runs on any thread."""

    def __init__(self, blocks: Sequence[Block]) -> None:
        self._blocks = blocks

    def run(self, progress: Progress) -> bytes:
        buffer = QBuffer()
        buffer.open(QBuffer.OpenModeFlag.WriteOnly)
        writer = QPdfWriter(buffer)
        writer.setResolution(96)
        writer.setCreator("Fourfold")
        writer.setTitle(next((one_line(block.text) for block in self._blocks if isinstance(block, Heading)), ""))
        writer.setPageSize(QPageSize(QPageSize.PageSizeId.A4))
        writer.setPageMargins(QMarginsF(18, 16, 18, 12), QPageLayout.Unit.Millimeter)
        self._width, room = writer.width(), writer.height() - 28
        self._setter = BlockSetter(self._width)
        with QPainter(writer) as painter:
            top, page = 0.0, 1
            self._number(painter, page, room)
            for needed, line in self._lines(room, progress):
                if top and top + needed > room:
                    writer.newPage()
                    top, page = 0.0, 1 if needed == inf else page + 1
                    self._number(painter, page, room)
                painter.setPen(self._setter.theme["text"])
                line.paint(painter, top)
                top += line.height
        return bytes(buffer.data().data())

    def _lines(self, room: float, progress: Progress) -> Iterator[tuple[float, TypesetLine]]:
        """Each with the room that must be left on the page for it to go there."""
        breaks = [place for place, block in enumerate(self._blocks) if isinstance(block, Break)]
        for start, end in pairwise([0, *breaks, len(self._blocks)]):
            groups = list(self._kept_together(range(start, end), progress))
            whole = sum(line.height for lines in groups for line in lines)
            if start in breaks:
                yield inf if self._blocks[start] == Break(new_sheet=True) else whole * (whole <= room), gap(0)
            for lines in groups:
                together = sum(line.height for line in lines)
                # A picture cannot be split, so however tall it is, it keeps its heading and its caption.
                stays_whole = together - max((line.height for line in lines), default=0) < room / 2
                for place, line in enumerate(lines):
                    yield together if place == 0 and stays_whole else line.height, line

    def _number(self, painter: QPainter, page: int, room: float) -> None:
        painter.setFont(self._setter.font(0.85))
        painter.setPen(self._setter.theme["muted"])
        painter.drawText(QRectF(0, room + 10, self._width, 18), Qt.AlignmentFlag.AlignCenter, str(page))

    def _kept_together(self, places: range, progress: Progress) -> Iterator[list[TypesetLine]]:
        waiting: list[TypesetLine] = []
        for place in places:
            progress(place / len(self._blocks), "Setting the pages")
            block = self._blocks[place]
            following = self._blocks[place + 1] if place + 1 < len(self._blocks) else None
            for lines, joins_next in self._setter.groups(block):
                waiting += lines
                if not (joins_next or _belong_together(block, following)):
                    yield waiting
                    waiting = []
        yield waiting


def _belong_together(block: Block, following: Block | None) -> bool:
    """A table goes with the sentence that introduces it, and a picture with its caption."""
    if isinstance(block, Picture):
        return isinstance(following, Paragraph) and following.tone == "quiet"
    return isinstance(block, Paragraph) and isinstance(following, Table)
