"""Colours, fonts and sizes, light and dark."""

from collections.abc import Mapping
from typing import Literal

from PySide6.QtGui import QColor, QFont, QFontMetrics, QPalette
from PySide6.QtWidgets import QWidget

Ink = Literal[
    "window", "card", "field", "stripe", "border", "text", "muted", "first", "second", "neutral", "right", "wrong",
    "right_tint", "wrong_tint", "warning", "warning_tint", "selected", "tp", "fn", "fp", "tn",
    "third", "fourth", "fifth", "sixth",
]  # fmt: skip

# Blue and orange stay apart for colour-blind eyes. Every text colour has 4.5:1 contrast on a card.
_LIGHT_AND_DARK: Mapping[Ink, tuple[str, str]] = {
    "window": ("#f1f3f7", "#15181d"),
    "card": ("#ffffff", "#20242b"),
    "field": ("#ffffff", "#343b47"),
    "stripe": ("#f7f8fb", "#252a32"),
    "border": ("#d5dae3", "#3a414d"),
    "text": ("#1b2230", "#e7eaf0"),
    "muted": ("#5b6577", "#a3adbd"),
    "first": ("#0067a8", "#62b8f2"),
    "second": ("#b34a00", "#f7a565"),
    "third": ("#14794a", "#62cf98"),
    "fourth": ("#7b3fc4", "#c3a3ff"),
    "fifth": ("#c2257f", "#ff8fc8"),
    "sixth": ("#7a6c00", "#dcd25a"),
    "neutral": ("#737d8f", "#939dad"),
    "right": ("#14794a", "#62cf98"),
    "wrong": ("#bd2430", "#ff8f8f"),
    "right_tint": ("#e4f4ec", "#1f372e"),
    "wrong_tint": ("#fdebea", "#41282b"),
    "warning": ("#a86800", "#e8b13f"),
    "warning_tint": ("#fff3d4", "#3c3320"),
    "selected": ("#e2eefb", "#263a52"),
    # In the area picture the four cells differ in lightness as well as in hue.
    "tp": ("#4a2c85", "#cdb6ff"),
    "fn": ("#b79ce8", "#7653bd"),
    "fp": ("#1b7f79", "#4fc2b9"),
    "tn": ("#d3e4e2", "#31474a"),
}


class Theme:
    def __init__(self, dark: bool, font: QFont) -> None:
        self.dark = dark
        self.colours = {ink: QColor(pair[dark]) for ink, pair in _LIGHT_AND_DARK.items()}
        self.font = font
        self.metrics = QFontMetrics(font)
        self._line = self.metrics.height()
        self.bold = self.sized(1, bold=True)

    def __getitem__(self, ink: Ink) -> QColor:
        return self.colours[ink]

    def em(self, lines: float) -> int:
        """A length in lines of text, so that everything grows with the zoom."""
        return round(lines * self._line)

    def sized(self, scale: float, *, bold: bool = False, italic: bool = False) -> QFont:
        font = QFont(self.font)
        font.setPointSizeF(font.pointSizeF() * scale)
        font.setBold(bold)
        font.setItalic(italic)
        return font

    def palette(self) -> QPalette:
        role = QPalette.ColorRole
        palette = QPalette(self["card"], self["window"])
        inks: dict[Ink, tuple[QPalette.ColorRole, ...]] = {
            "text": (role.WindowText, role.Text, role.ButtonText, role.ToolTipText),
            "field": (role.Base,),
            "card": (role.Button, role.ToolTipBase, role.HighlightedText),
            "stripe": (role.AlternateBase,),
            "muted": (role.PlaceholderText,),
            "first": (role.Highlight, role.Link, role.Accent),
            "border": (role.Mid,),
        }
        for ink, roles in inks.items():
            for each in roles:
                palette.setColor(each, self[ink])
        for each in (role.WindowText, role.Text, role.ButtonText):
            palette.setColor(QPalette.ColorGroup.Disabled, each, self["neutral"])
        return palette

    def scroll_bar_palette(self) -> QPalette:
        """With a card's colour, a dark handle would be darker than its groove, and the two would seem exchanged."""
        palette = self.palette()
        palette.setColor(QPalette.ColorRole.Button, self["neutral"].darker(165) if self.dark else self["card"])
        return palette

    def check_box_palette(self) -> QPalette:
        """Qt's outline is lost on a dark card, so the box itself must stand out."""
        palette = self.palette()
        palette.setColor(QPalette.ColorRole.Base, self["neutral"].darker(150) if self.dark else self["field"])
        return palette

    def style_sheet(self, template: str) -> str:
        """Fills in `$ink` names. Sheets go on single controls: one on the window slows every repaint."""
        for ink in sorted(self.colours, key=len, reverse=True):
            template = template.replace(f"${ink}", self.colours[ink].name())
        return template


def print_theme() -> Theme:
    """What is exported is light and of one size, whatever the window looks like."""
    font = QFont()
    font.setPointSizeF(9.5)
    return Theme(False, font)


def side_ink(side: int) -> Ink:
    return "second" if side else "first"


def recolour(widget: QWidget, theme: Theme, ink: Ink, role: QPalette.ColorRole) -> None:
    palette = widget.palette()
    palette.setColor(role, theme[ink])
    widget.setPalette(palette)
