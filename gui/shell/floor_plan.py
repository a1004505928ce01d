"""How the window's room is shared out. Lengths are in lines of text, so that a zoom acts as a smaller window does."""

from typing import NamedTuple

from PySide6.QtCore import QSize

from gui.widgets.theme import Theme

# In pixels, between any two panels.
GAP = 8
# The editors and the metrics under them are the main column.
NARROWEST_MAIN, _NARROWEST_SLIM, _WIDEST_MAIN, _NARROWEST_SIDE = 46, 40, 64, 22
_SIDE_SHARE, _SLIM_SIDE_SHARE = 0.36, 0.52
# From this height on, the notices fit under the metrics, and leave the whole side pane to its tabs.
_TALL = 52
# Under this height, with the side pane folded, hints give their lines to the metrics.
_LOW = 36
# Past this, the eye would have too far to travel.
_LARGEST, _WIDEST_ALONE = (120, 70), 80


class FloorPlan(NamedTuple):
    """With the side pane `folded`, the main column stands alone in the middle. Only then is it ever `low`."""

    main_width: int
    folded: bool
    notices_aside: bool
    low: bool = False


def largest_room(theme: Theme, page_width: int) -> QSize:
    widest, tallest = map(theme.em, _LARGEST)
    return QSize(widest + max(page_width - theme.em(_WIDEST_MAIN), 0), tallest)


def floor_plan(theme: Theme, room: QSize, page_width: int, *, has_side_pane: bool, is_slim: bool) -> FloorPlan:
    """`page_width` is what the editors need to be whole."""
    em, width = theme.em, room.width() - GAP
    # Editors that would scroll even then gain too little from the side pane's room.
    needed = max(em(_NARROWEST_SLIM if is_slim else NARROWEST_MAIN), page_width if page_width <= room.width() else 0)
    if not has_side_pane or needed + em(_NARROWEST_SIDE) > width:
        main_width = min(room.width(), max(em(_WIDEST_ALONE), page_width))
        return FloorPlan(main_width, folded=True, notices_aside=False, low=room.height() < em(_LOW))
    if is_slim:
        return FloorPlan(max(needed, int(width * (1 - _SLIM_SIDE_SHARE))), folded=False, notices_aside=False)
    main_width = max(needed, min(int(width * (1 - _SIDE_SHARE)), em(_WIDEST_MAIN)))
    return FloorPlan(main_width, folded=False, notices_aside=room.height() < em(_TALL))
