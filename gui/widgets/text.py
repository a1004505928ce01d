"""Labels, and the escaping that keeps a user's text plain in menus and tooltips."""

from collections.abc import Sequence

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QEnterEvent, QFont, QFontMetrics, QPalette, QResizeEvent
from PySide6.QtWidgets import (
    QLabel,
    QSizePolicy,
)

from gui.widgets.clipboard import copy_text
from gui.widgets.theme import Ink, Theme, recolour

RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
TOP = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop
# What grey italics mean, for a screen reader.
DERIVED = "not typed"
_WRAP = Qt.TextFlag.TextWordWrap
_FIRST_RIGHT_TO_LEFT = "\u0590"
# In characters: what a count has room for, and what fits that room in smaller type.
_SHORT_COUNT, _LONG_COUNT = 7, 10


def tooltip(text: str) -> str:
    """Qt guesses whether a tooltip is HTML; this settles it."""
    from html import escape

    return f"<qt>{escape(text)}</qt>" if text else ""


def without_mnemonic(text: str) -> str:
    return text.replace("&", "&&").replace("\t", " ")


def in_its_direction(text: str) -> str:
    """Qt goes by the first letter, and would turn an English sentence round if an Arabic name began it."""
    if text.isascii() or next(filter(str.isalpha, text), "") < _FIRST_RIGHT_TO_LEFT:
        return text
    letters = [each.isascii() for each in text if each.isalpha()]
    return f"\u200e{text}" if 3 * sum(letters) > len(letters) else text


class Text(QLabel):
    """Always plain text, and untouched unless something changes."""

    def __init__(self, theme: Theme, text: str = "", ink: Ink = "text", *, font: QFont | None = None) -> None:
        super().__init__()
        self._theme, self._text = theme, ""
        self._ink: Ink = "text"
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setForegroundRole(QPalette.ColorRole.WindowText)
        if font:
            self.setFont(font)
        self.put(text, ink)

    def put(self, text: str, ink: Ink | None = None) -> None:
        if text != self._text:
            self._text = text
            self.setText(in_its_direction(text))
        if ink and ink != self._ink:
            self._ink = ink
            recolour(self, self._theme, ink, QPalette.ColorRole.WindowText)


class CountLabel(Text):
    """A right-aligned number of fixed size. A long one is set smaller, so that only a huge one sets off a layout."""

    def __init__(self, theme: Theme, margin: int) -> None:
        self._length, self._margin = _SHORT_COUNT, margin
        super().__init__(theme, ink="muted")
        self.setContentsMargins(0, 0, margin, 0)
        self.setAlignment(RIGHT)
        self._fit()

    def _fit(self) -> None:
        room = _SHORT_COUNT * max(self._length / _LONG_COUNT, 1)
        width = round(self._theme.metrics.horizontalAdvance("0") * room)
        self.setFixedSize(width + 4 + self._margin, self._theme.em(1))

    def put(self, text: str, ink: Ink | None = None) -> None:
        super().put(text, ink)
        if (length := max(len(text), _SHORT_COUNT)) != self._length:
            self._length = length
            self.setFont(self._theme.sized(_SHORT_COUNT / min(length, _LONG_COUNT)))
            self._fit()


class Prose(Text):
    """Wrapped text, as tall as it needs at the width that it has.

    Qt's own height-for-width lays a label's text out dozens of times for each change.
    """

    def __init__(self, theme: Theme, text: str = "", ink: Ink = "text", *, font: QFont | None = None) -> None:
        super().__init__(theme, text, ink, font=font)
        self._metrics = QFontMetrics(font) if font else theme.metrics
        self._measured = ("", 0)
        self._size = QSize(1, 0)
        self.setWordWrap(True)
        self.setAlignment(TOP)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def hasHeightForWidth(self) -> bool:
        return False

    def height_at(self, width: int) -> int:
        if (self._text, width) != self._measured:
            self._measured = (self._text, width)
            self._size.setHeight(self._metrics.boundingRect(0, 0, width, 10**6, _WRAP, self._text).height())
        return self._size.height()

    def sizeHint(self) -> QSize:
        self.height_at(self.width())
        return self._size

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def resizeEvent(self, event: QResizeEvent) -> None:
        if event.size().width() != event.oldSize().width():
            self.updateGeometry()


class SelectableProse(Prose):
    """Selectable text is laid out as a document, at several times the cost. So it is that only once pointed at."""

    _is_selectable = False

    def enterEvent(self, event: QEnterEvent) -> None:
        self._let_select(True)

    def put(self, text: str, ink: Ink | None = None) -> None:
        if self._is_selectable and text != self._text and not self.underMouse():
            self._let_select(False)
        super().put(text, ink)

    def _let_select(self, is_on: bool) -> None:
        self._is_selectable, flag = is_on, Qt.TextInteractionFlag
        self.setTextInteractionFlags(flag.TextSelectableByMouse if is_on else flag.NoTextInteraction)

    def copy(self) -> None:
        """The whole, if nothing is selected."""
        copy_text(self.selectedText().replace("\u2029", "\n").replace("\u2028", "\n") or self._text)


class MarkedProse(SelectableProse):
    """Prose with some stretches marked. They keep their width, so it is as tall as the plain text."""

    def put_marked(self, text: str, spans: Sequence[tuple[int, int]]) -> None:
        self._text = text
        self.setAccessibleName(text if spans else "")
        self.setTextFormat(Qt.TextFormat.RichText if spans else Qt.TextFormat.PlainText)
        self.setText(self._marked_up(spans) if spans else text)

    def _marked_up(self, spans: Sequence[tuple[int, int]]) -> str:
        from html import escape

        style = self._theme.style_sheet("background: $card; color: $first")
        parts, done = [], 0
        for start, end in sorted(set(spans)):
            parts += [escape(self._text[done:start]), f'<u style="{style}">{escape(self._text[start:end])}</u>']
            done = end
        return ("".join(parts) + escape(self._text[done:])).replace("\n", "<br>")
