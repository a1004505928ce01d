"""A rating table, risk groups or deciles as a book prints them, with the bands in rows or in columns."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from engine.base.refusal import Refusal, quoted
from engine.exact.parsing import parse_count, parse_number
from engine.problem.entries import MOST_BANDS
from engine.readers.predictions.cell_text import as_number, folded
from engine.readers.predictions.headings import Says, meanings_of, words_of
from engine.readers.predictions.pasted import rows_of
from engine.readers.printouts.band_headings import BandHeading, are_bands, heading_of, names_bands, regrouped
from engine.readers.printouts.markup import plain_lines

FEWEST_BANDS, _MOST_TITLE_LINES = 3, 3
_TOTAL = re.compile(r"(grand |row |column )?(totals?|sum|all|overall)( cases)?:?")
_FIGURE = re.compile(r"[\d.,]*\d%?|[-–—]")
_LONGEST_ROW = 500
_SHARE_AFTER_A_COUNT = re.compile(r"(?<=\d) ?\([\d.,]+ ?%?\)")
Rows = Sequence[Sequence[str]]


class PrintedBands(NamedTuple):
    """The counts are plain. `names` are the headings of the positives, and of the negatives or else of all cases.

    Unless `is_settled`, the headings do not say which class is positive.
    """

    heading: str
    labels: Sequence[str]
    positives: Sequence[int]
    negatives: Sequence[int]
    names: tuple[str, str]
    has_both_classes: bool
    is_settled: bool
    was_cumulative: bool


class _Column(NamedTuple):
    heading: BandHeading
    cells: Sequence[str]

    @property
    def counts(self) -> list[int]:
        try:
            return [0 if cell in ("-", "–", "—") else parse_count(cell) for cell in self.cells]
        except Refusal as refusal:
            raise Refusal(f"In the column {quoted(self.heading.text)}, {refusal}.") from None


def read_bands(text: str) -> PrintedBands | None:
    """None unless the headings show that it is such a table."""
    if text.count("\n") > 2 * MOST_BANDS:
        return None
    return next(filter(None, map(bands_under_headings, _layouts(text))), None)


def rows_in(text: str) -> tuple[Rows, bool]:
    """Down to the last row of figures; and whether only spaces part the cells."""
    if len(text) > _LONGEST_ROW * MOST_BANDS:
        return (), False
    try:
        rows, separator = rows_of("\n".join(plain_lines(_SHARE_AFTER_A_COUNT.sub("", text))))
    except Refusal:
        return (), False
    rows = [row for row in rows if re.search(r"\w", "".join(row)) and not _is_a_total(row)]
    fewest = min(max(map(_figures_in, rows), default=0), 2) or 1
    end = max((place + 1 for place, row in enumerate(rows) if _figures_in(row) >= fewest), default=0)
    return rows[:end], separator == " "


def _is_a_total(row: Sequence[str]) -> bool:
    """Such a row is often short, and says nothing new."""
    return bool(_TOTAL.fullmatch(folded(row[0]))) and _figures_in(row) == len(row) - 1


def _layouts(text: str) -> Iterator[Rows]:
    """The table with its headings in the first row; and turned, for bands that run across."""
    rows, is_spaced = rows_in(text)
    for start in range(min(len(rows) - 2, _MOST_TITLE_LINES + 1)):
        header, *body = rows[start:]
        width = min(map(_figures_in, body)) + 1 if is_spaced else max(map(len, body))
        if is_spaced:
            header = regrouped(header, width)
            body = [[" ".join(row[: 1 - width]), *row[1 - width :]] for row in body]
        header = [*[""] * (len(header) == width - 1), *header]
        if width == 2 and all(len(row) == 2 for row in (header, *body)):
            # Running totals need no labels: each row is a deeper cut of one list.
            if heading_of(header[0]).counts == "cases" and _rises(row[0] for row in body):
                yield [["Band", *header], *([str(place), *row] for place, row in enumerate(body, 1))]
        elif width > 2 and all(len(row) == width for row in (header, *body)) and not _is_a_row_of_counts(header):
            yield [header, *body]
            yield list(zip(header, *body, strict=True))


def _rises(cells: Iterable[str]) -> bool:
    numbers = [as_number(cell.replace(",", "")) or 0 for cell in cells]
    return all(low < high for low, high in pairwise([0, *numbers]))


def _is_a_row_of_counts(header: Sequence[str]) -> bool:
    """Numbers head the columns only as scores: under a telling word, or counting up or down."""
    numbers = [number for cell in header[1:] if (number := as_number(cell.replace(",", ""))) is not None]
    steps = {after - before for before, after in pairwise(numbers)}
    return len(numbers) > 1 and steps not in ({1}, {-1}) and not names_bands(header[0])


def _figures_in(row: Sequence[str]) -> int:
    """How many end the row, after its label."""
    return next((count for count, cell in enumerate(row[:0:-1]) if cell and not _FIGURE.fullmatch(cell)), len(row) - 1)


def bands_under_headings(rows: Rows) -> PrintedBands | None:
    header, body = rows[0], [row for row in rows[1:] if row[0] and not _TOTAL.fullmatch(folded(row[0]))]
    labels = [row[0] for row in body]
    keys, is_banded = set(map(folded, labels)), names_bands(header[0]) or are_bands(labels)
    # A confusion matrix has the same labels on both axes.
    is_matrix = keys & set(map(folded, header[1:])) and not (
        names_bands(header[0]) and sorted(header[1:]) == ["0", "1"]
    )
    if len(keys) < max(len(labels), FEWEST_BANDS) or is_matrix:
        return None
    columns = [_Column(heading_of(text), cells) for text, *cells in zip(header, *body, strict=True)][1:]
    columns = [each for each in columns if all(map(_FIGURE.fullmatch, each.cells))]
    if any(map(_holds_classes, columns)) or Says.ID in meanings_of(words_of(header[0])):
        return None
    # A score is no count, whatever its heading.
    counts = [each for each in columns if _are_whole(each.cells) or each.heading.counts == "rate"]
    if not is_banded:
        counts = [each for each in counts if each.heading.counts not in ("unknown", "rate")]
    positives, other = _count_columns(sorted(counts, key=lambda each: each.heading.is_cumulative))
    # Beside a count of cases, noughts and ones are the classes of a frequency table.
    if not (positives and other) or (other.heading.counts == "cases" and set(positives.cells) <= {"0", "1"}):
        return None
    return _bands(header[0], labels, positives, other)


def _count_columns(columns: Sequence[_Column]) -> tuple[_Column | None, _Column | None]:
    """The positives; and the negatives, or else all cases. Of columns that say the same, the first."""
    found = {each.heading.counts: each for each in reversed(columns)}
    unknown = [each for each in columns if each.heading.counts == "unknown"]
    positives, negatives, cases = found.get("positives"), found.get("negatives"), found.get("cases")
    if positives:
        return positives, negatives or cases or (unknown[0] if len(unknown) == 1 else None)
    if negatives and cases and "control" in folded(negatives.heading.text) and "case" in folded(cases.heading.text):
        return cases, negatives
    if len(unknown) == 2 and not negatives:
        first, second = unknown
        return (second, first) if _digits(first, second) == ("0", "1") else (first, second)
    if len(unknown) == 1:
        return unknown[0], negatives or cases
    return (_from_rates(found["rate"], cases) if cases and "rate" in found else None), cases


def _digits(*columns: _Column) -> tuple[str, ...]:
    """Those of their headings, as in "Class 1" and "D = 0"."""
    return tuple("".join(filter(str.isdecimal, each.heading.text)) for each in columns)


def _holds_classes(column: _Column) -> bool:
    """A list of cases has such a column, and a table of bands has none."""
    says = meanings_of(words_of(column.heading.text))
    is_named_so = column.heading.counts == "unknown" or bool(says & {Says.TRUTH, Says.CLASS, Says.PREDICTION})
    return is_named_so and set(column.cells) <= {"0", "1"}


def _are_whole(cells: Sequence[str]) -> bool:
    return not any(re.search(r"%|[.,](?!\d{3}(?!\d))|^0[.,]", cell) for cell in cells)


def _from_rates(rates: _Column, cases: _Column) -> _Column:
    """Only where each rate leaves just one whole count."""
    is_percent = "%" in rates.heading.text or any((as_number(cell) or 0) > 1 for cell in rates.cells)
    counts = []
    for cell, size in zip(rates.cells, cases.counts, strict=True):
        rate = parse_number(f"{cell.rstrip('%')}%" if is_percent else cell)
        count = round(rate.value * size)
        if count != rate.value * size and size >= 10 ** (rate.places or 0):
            raise Refusal(f"A rate of {cell} among {size:,} cases fits several counts. Give the positives themselves.")
        counts.append(str(count))
    return _Column(rates.heading, counts)


def _bands(heading: str, labels: Sequence[str], hits: _Column, other: _Column) -> PrintedBands:
    is_all = other.heading.counts == "cases"
    is_settled = not hits.heading.counts == other.heading.counts == "unknown" or _digits(hits, other) == ("1", "0")
    says_so = hits.heading.is_cumulative, other.heading.is_cumulative
    # Cases that go up in equal steps from 0 are running totals, whatever their heading says.
    steps = _differences(other.counts)
    looks_so = is_all and 0 < min(steps) >= max(steps) - 1 and min(steps) > 1 and min(_differences(hits.counts)) >= 0
    positives = _differences(hits.counts) if says_so[0] or (looks_so and not says_so[1]) else hits.counts
    others = steps if says_so[1] or looks_so else other.counts
    negatives = [size - count for size, count in zip(others, positives, strict=True)] if is_all else others
    for label, *counts in zip(labels, positives, negatives, strict=True):
        if min(counts) < 0:
            cause = "has more positives than cases" if is_all and counts[0] >= 0 else "makes a cumulative count fall"
            raise Refusal(f"The band {quoted(label)} {cause}.")
    names = hits.heading.text, other.heading.text
    return PrintedBands(heading, labels, positives, negatives, names, not is_all, is_settled, any(says_so) or looks_so)


def _differences(totals: Sequence[int]) -> list[int]:
    return [after - before for before, after in pairwise([0, *totals])]
