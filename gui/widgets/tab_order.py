"""Tab goes through the controls in the order in which they are read.

Qt's own order is that in which they were made, and it goes round in circles on a page that lends its focus to a field.
"""

from collections.abc import Iterator
from functools import cmp_to_key

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget


def focus_neighbour(root: QWidget, *, forwards: bool) -> bool:
    """False if the focus is on none of the root's stops."""
    stops, focus = list(_stops(root)), root.focusWidget()
    if focus not in stops:
        return False
    reason = Qt.FocusReason.TabFocusReason if forwards else Qt.FocusReason.BacktabFocusReason
    stops[(stops.index(focus) + (1 if forwards else -1)) % len(stops)].setFocus(reason)
    return True


def _stops(widget: QWidget) -> Iterator[QWidget]:
    """A widget that knows better lists its controls as its `tab_order`."""
    if widget.focusPolicy() & Qt.FocusPolicy.TabFocus and not widget.focusProxy():
        yield widget
    for part in getattr(widget, "tab_order", None) or _in_reading_order(widget):
        if part.isVisible() and part.isEnabled():
            yield from _stops(part)


def _in_reading_order(widget: QWidget) -> list[QWidget]:
    parts = [each for each in widget.children() if isinstance(each, QWidget) and each.isVisible()]
    return sorted((each for each in parts if not each.isWindow()), key=cmp_to_key(_compare_places))


def _compare_places(one: QWidget, other: QWidget) -> int:
    first, second = one.geometry(), other.geometry()
    are_level = first.top() <= second.bottom() and second.top() <= first.bottom()
    return first.left() - second.left() if are_level else first.top() - second.top()
