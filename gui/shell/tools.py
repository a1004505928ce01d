"""The controls beside the tabs. Each repeats an entry of the menu bar, and `Menus` gives it its commands."""

from typing import NamedTuple

from PySide6.QtWidgets import QMenu, QPushButton


class Tools(NamedTuple):
    examples: QMenu
    layouts: QMenu
    numbers: QMenu
    exports: QMenu
    check_work: QPushButton
