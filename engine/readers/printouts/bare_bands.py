"""Counts that may be a table of bands, but have no headings to say what they count."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.readers.printouts.bands import FEWEST_BANDS, PrintedBands, bands_under_headings, rows_in

_CLASSES = (("Positives", "Negatives"), ("Negatives", "Positives"))
_CASES = (("Cases", "Positives"), ("Positives", "Cases"))
# With more rows it is far likelier to be a list of cases.
_MOST_BANDS = 30


class BareBands(NamedTuple):
    """Each row is a label and two counts."""

    rows: Sequence[tuple[str, str, str]]

    @property
    def possible_headings(self) -> list[tuple[str, str]]:
        """The likeliest first. A count of cases is never below that of its positives, and deciles are equally large."""
        first, second = ([_count(row[place]) for row in self.rows] for place in (1, 2))
        possible = list(_CLASSES)
        for headings, cases, hits in zip(_CASES, (first, second), (second, first), strict=True):
            if all(map(int.__ge__, cases, hits)):
                possible.insert(0 if max(cases) - min(cases) <= 1 else len(possible), headings)
        return possible

    def under(self, headings: tuple[str, str]) -> PrintedBands | None:
        return bands_under_headings([("Band", *headings), *self.rows])


def read_bare_bands(text: str) -> BareBands | None:
    """Two columns or two rows of counts, with labels or without."""
    if text.count("\n") > 2 * _MOST_BANDS:
        return None
    rows, is_spaced = rows_in(text)
    runs_across = len(rows) == 2 or (len(rows) == 3 and len(rows[0]) > 3 and _is_a_count(rows[1][0]))
    if runs_across and len(set(map(len, rows))) == 1:
        rows = list(zip(*rows, strict=True))
    if not FEWEST_BANDS <= len(rows) <= _MOST_BANDS or not all(len(row) > 1 for row in rows):
        return None
    labels = [" ".join(row[:-2]) or str(place) for place, row in enumerate(rows, 1)]
    counts = [cell for row in rows for cell in row[-2:]]
    has_one_label = all(len(row) <= 3 or (is_spaced and not _is_a_count(row[-3])) for row in rows)
    if not has_one_label or len(set(labels)) < len(rows) or not all(map(_is_a_count, counts)):
        return None
    # A column of classes has only small numbers, or else those of the column of predictions.
    first, second = (set(map(_count, column)) for column in (counts[::2], counts[1::2]))
    if min(max(first), max(second)) < len(rows) or (len(first | second) < len(rows) and first & second):
        return None
    return BareBands([(label, row[-2], row[-1]) for label, row in zip(labels, rows, strict=True)])


def _is_a_count(cell: str) -> bool:
    return len(cell) < 19 and cell.replace(",", "").isdecimal()


def _count(cell: str) -> int:
    return int(cell.replace(",", ""))
