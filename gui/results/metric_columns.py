"""The widths of the metric table's columns, which put each classifier's values under its own editor."""

from collections.abc import Sequence
from typing import NamedTuple


class Needs(NamedTuple):
    """The least width of each kind of column."""

    name: int
    value: int
    exact: int
    baseline: int


class ColumnWidths(NamedTuple):
    """`widths` are those of the name, each classifier's value and fraction, and the baseline."""

    widths: tuple[int, ...]
    baseline_leads: bool


def columns_under(middles: Sequence[int], room: int, needs: Needs) -> ColumnWidths:
    """Each value ends as near to the middle of its editor as the other columns allow. Its fraction follows.

    Where a card for the test set stands left of the editors, the baseline goes under that.
    """
    # The room that is kept for a long fraction gives way before the table scrolls.
    needs = needs._replace(exact=max(min(needs.exact, (room - 3 * needs.value - needs.baseline) // 2), needs.value))
    first, second = (middles[0], middles[-1]) if middles else (room * 2 // 5, room * 2 // 3)
    baseline_leads = first > room * 2 // 5
    before, behind = (needs.baseline, 0) if baseline_leads else (0, needs.baseline)
    earliest, step = needs.name + before + needs.value, needs.value + needs.exact
    second = min(max(second, max(first, earliest) + step), room - behind - needs.exact)
    # In too little room the names are shortened, never the numbers.
    first = min(max(first, earliest), second - step)
    name = max(first - needs.value - before, needs.value)
    between, after = second - first - needs.value, room - behind - second
    return ColumnWidths((name, needs.value, between, needs.value, after, needs.baseline), baseline_leads)
