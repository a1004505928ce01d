"""A likely working beside the right one, with the difference marked."""

from collections.abc import Sequence
from html import escape

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QLabel, QSizePolicy, QWidget

from engine.base.words import in_sentence
from engine.marking.search.writing import Contrast, Fragment
from gui.widgets.layouts import row
from gui.widgets.theme import Ink, Theme


class ContrastView(QWidget):
    """Side by side where both fit without wrapping, and otherwise one above the other."""

    def __init__(self, theme: Theme, contrast: Contrast) -> None:
        super().__init__()
        of = f" for {in_sentence(contrast.subject)}" if contrast.subject else ""
        self._sides = [
            _side(theme, f"Your likely working{of}", contrast.yours, "wrong"),
            _side(theme, "The right working", contrast.right, "right"),
        ]
        lines = ["".join(fragment.text for fragment in line) for line in (*contrast.yours, *contrast.right)]
        widest = max(map(theme.metrics.horizontalAdvance, (*lines, f"Your likely working{of}")))
        self._wide = 2 * (1.1 * widest + theme.em(2))
        self._layout = row(*self._sides, spacing=4)
        self.setLayout(self._layout)

    def resizeEvent(self, event: QResizeEvent) -> None:
        is_wide, directions = self.width() >= self._wide, QBoxLayout.Direction
        self._layout.setDirection(directions.LeftToRight if is_wide else directions.TopToBottom)
        for side in self._sides:
            side.setMinimumHeight(0)
            side.setFixedHeight(side.heightForWidth(self.width() // 2 - 2 if is_wide else self.width()))


def _side(theme: Theme, title: str, lines: Sequence[Sequence[Fragment]], ink: Ink) -> QLabel:
    def html(fragment: Fragment) -> str:
        text = escape(fragment.text)
        return f'<b style="color: {theme[ink].name()}"><u>{text}</u></b>' if fragment.differs else text

    working = "<br>= ".join("".join(map(html, line)) for line in lines)
    label = QLabel(wordWrap=True, textFormat=Qt.TextFormat.RichText, alignment=Qt.AlignmentFlag.AlignTop)
    label.setText(f'<span style="color: {theme["muted"].name()}">{escape(title)}</span><br>{working}')
    label.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
    plain = " = ".join("".join(fragment.text for fragment in line) for line in lines)
    differences = ", ".join(fragment.text.strip() for fragment in lines[0] if fragment.differs)
    label.setAccessibleName(f"{title}: {plain}" + (f". It differs in: {differences}" if differences else ""))
    return label
