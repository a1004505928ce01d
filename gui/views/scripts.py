"""What names in other scripts need in order to be drawn properly."""

from collections.abc import Sequence

from PySide6.QtGui import QFont, QFontMetrics

from engine.present.blocks import Block

_MOST_QUOTED = 8


def missing_letters_note(blocks: Sequence[Block]) -> str:
    """Nothing, unless some letter has no font on this machine."""
    metrics = QFontMetrics(QFont())
    letters = (each for each in dict.fromkeys(repr(blocks)) if each.isalpha() and not each.isascii())
    missing = "".join(each for each in letters if not metrics.inFontUcs4(ord(each)))[:_MOST_QUOTED]
    return missing and f"No font here has {missing}, so boxes are printed. Install one that has, such as a Noto font."
