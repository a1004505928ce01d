"""Shows a table block, whole in whatever width there is."""

from collections.abc import Sequence

from PySide6.QtGui import QFont, QFontMetrics, QResizeEvent
from PySide6.QtWidgets import QSizePolicy

from engine.present.blocks import Table
from gui.views.copy_table import copy_table
from gui.widgets.read_only_table import ReadOnlyTable
from gui.widgets.theme import Ink, Theme

_MOST_ROWS_IN_VIEW = 24
# As shares of the usual size of type.
_SCALES = (1, 0.93, 0.86, 0.8)
# A long table tries this too, since a fold would put half of each row pages away.
_SMALLEST = 0.72
# In pixels. With less, Qt shortens the text.
_LEAST_PADDING = 9
_LONGEST_UNBROKEN = 12


def _widths_of(table: Table, font: QFont, most: int) -> list[int]:
    measure, widths = QFontMetrics(font).horizontalAdvance, []
    for heading, *texts in zip(table.header, *table.rows, strict=True):
        # Digits are all of one width, so of many rows only the longest few need measuring.
        widest = max(map(measure, [*heading.split("\n"), *sorted(texts, key=len)[-3:]]))
        widths.append(min(widest, most) + _LEAST_PADDING)
    return widths


def _on_two_lines(heading: str) -> str:
    """Broken at the space nearest to its middle."""
    spaces = [place for place, letter in enumerate(heading) if letter == " "]
    if not spaces or len(heading) <= _LONGEST_UNBROKEN:
        return heading
    place = min(spaces, key=lambda space: abs(2 * space - len(heading)))
    return f"{heading[:place]}\n{heading[place + 1 :]}"


def _folded(widths: Sequence[int], across: int) -> list[int]:
    """The widths when `across` columns stand beside the labels, and the rest follow under them."""
    return [widths[0], *(max(widths[1 + place :: across]) for place in range(across))]


class TableView(ReadOnlyTable):
    """As tall as its rows, up to a limit, since it sits in something that scrolls.

    Short of width, it closes up, breaks its headings, takes smaller type, and at last continues underneath.
    """

    def __init__(self, theme: Theme, most_rows: int = _MOST_ROWS_IN_VIEW) -> None:
        super().__init__(theme, "Table")
        self._table, self._most_rows = Table([], []), most_rows
        self._fitted_to = 0
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setToolTip("Copy takes the whole table")

    def show_block(self, table: Table) -> None:
        self._table = table
        self.setAccessibleName(f"Table: {', '.join(table.header)}")
        self._fit()

    def _fit(self) -> None:
        self._fitted_to, is_long = self.width(), len(self._table.rows) > self._most_rows
        room = self.width() - (self.verticalScrollBar().sizeHint().width() if is_long else 0)
        header, font, widths = self._setting_for(room)
        # One heading cannot stay over the several parts of a folded table, so that scrolls with its page.
        is_long = is_long and len(widths) == len(header)
        self._fill(header, len(widths) - 1, font)
        spare = room - sum(widths)
        for place, width in enumerate(widths):
            self.setColumnWidth(place, width + min(max(spare, 0) // len(widths), self.theme.em(3.5)))
        rows = self._most_rows if is_long else self.items.rowCount()
        bar = self.horizontalScrollBar().sizeHint().height() if spare < 0 else 0
        self.setFixedHeight(self.horizontalHeader().height() + rows * self.verticalHeader().defaultSectionSize() + bar)

    def _setting_for(self, room: int) -> tuple[Sequence[str], QFont, list[int]]:
        table, theme = self._table, self.theme
        broken = table._replace(header=list(map(_on_two_lines, table.header)))
        scales = (*_SCALES, _SMALLEST) if len(table.rows) > self._most_rows else _SCALES
        for shown, scale in ((table, 1.0), *((broken, scale) for scale in scales)):
            font = theme.font if scale == 1 else theme.sized(scale)
            widths = _widths_of(shown, font, theme.em(13 * scale))
            if sum(widths) <= room:
                return shown.header, font, widths
        figures, usual = len(widths) - 1, _widths_of(table, theme.font, min(theme.em(13), room * 2 // 5))
        for parts in range(2, figures + 1):
            if sum(folded := _folded(usual, -(-figures // parts))) <= room:
                return table.header, theme.font, folded
        return broken.header, font, widths

    def _fill(self, header: Sequence[str], across: int, font: QFont) -> None:
        lines: list[tuple[list[str], Ink]] = []
        for start in range(1, max(len(header), 2), across or 1):
            for place, row in enumerate((header, *self._table.rows)):
                texts = [row[0], *row[start : start + across], *[""] * across][: across + 1]
                lines.append((texts, "text" if place else "muted"))
        self.reshape(len(lines) - 1, across + 1)
        self.take_font(font)
        self.horizontalHeader().setFixedHeight(self.theme.em(2.4 if "\n" in "".join(header) else 1.5))
        self.show_header([(text, "muted") for text in lines[0][0]])
        for place, (texts, ink) in enumerate(lines[1:]):
            self.show_row(place, [(text, ink, False, None) for text in texts])

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if self._table.header and self.width() != self._fitted_to:
            self._fit()

    def copy(self) -> None:
        copy_table(self._table)
