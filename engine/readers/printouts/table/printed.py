"""Turns the grids found in a text into square tables of counts, or says why one cannot be trusted."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import product

from engine.base.refusal import Refusal, quoted
from engine.exact.parsing import parse_count
from engine.metrics.layouts import LAYOUTS, Layout
from engine.readers.predictions.labels import key_of, keys_of
from engine.readers.printouts.choices import Basis
from engine.readers.printouts.classes import Class, named_positives
from engine.readers.printouts.lines import Line, count_in, is_figure, is_plain_count
from engine.readers.printouts.table.axes import read_axes
from engine.readers.printouts.table.grid import PrintedGrid
from engine.readers.printouts.table.matching import Axis, Match
from engine.readers.printouts.titles import titles_over
from engine.readers.printouts.words import is_margin, role_of
from engine.readers.splitting import words_of

Matrix = tuple[tuple[int, ...], ...]

_SPEAKS_OF_SHARES = re.compile(r"percent|proportion|(?<!un-)normali[sz]ed", re.IGNORECASE)
_CALL_WITH_LABELS = re.compile(r"confusion_matrix\(.*\blabels ?=")
_LISTED_LABELS = re.compile(r"\blabels ?= ?[\[(]([^\[\]()]*)[\])]")
_LINES_ABOVE, _LINES_BELOW = 6, 2


class Shares(Refusal):
    """A table of shares, which gives way to a table of counts in the same text."""


@dataclass(frozen=True)
class Printed:
    """One table, the way round that it is printed, with its columns in the order of its rows."""

    counts: Matrix
    # Empty if it has no labels.
    classes: tuple[Class, ...]
    matched_by: Match
    # Whether the actual classes are in rows, if any word speaks of it.
    axes: tuple[bool, Basis] | None
    named_positives: tuple[str, ...]
    # The layout that the cells give, where they are marked TP, FN, FP and TN.
    marked_layout: Layout | None
    in_array: bool
    axes_differ: bool
    # Its corner and the lines over it. A table that is printed again under another title is the same table.
    titles: tuple[str, ...] = field(default=(), compare=False)

    def labelled(self, labels: Sequence[str]) -> "Printed":
        """An array has no labels of its own, but the text round it may list them."""
        fit = self.in_array and not self.classes and len(keys_of(labels)) == len(labels) == len(self.counts)
        return replace(self, classes=tuple(map(Class, labels))) if fit else self


def printed_from(grid: PrintedGrid, lines: Sequence[Line], floor: int) -> Printed:
    """No line before `floor` speaks of this table."""
    above = [line for line in lines[floor : grid.top] if line.cells][-_LINES_ABOVE:]
    below = [line for line in lines[grid.body.end :] if line.cells][:_LINES_BELOW]
    counts = _counts(grid, above)
    _check_no_row_is_lost(grid, lines)
    _check_totals(grid, counts)
    axes = read_axes(grid, above, below)
    marked = marked_layout(grid)
    if marked:
        disagrees = axes == (not marked.actual_in_rows, Basis.READ)
        axes = marked.actual_in_rows, Basis.OPEN if disagrees else Basis.READ
    places = grid.matching.places
    square = tuple(
        tuple(0 if row is None or column is None else counts[row][column] for _, column in places) for row, _ in places
    )
    named = named_positives("\n".join(line.text for line in lines))
    classes = _classes(grid, actual_in_rows=axes is None or axes[0])
    in_array, titles = grid.body.rows[0].in_array, (" ".join(grid.corner), *titles_over(above))
    table = Printed(square, classes, grid.matching.by, axes, named, marked, in_array, grid.matching.axes_differ, titles)
    return table.labelled(_labels_in_call(above))


def _labels_in_call(above: Sequence[Line]) -> list[str]:
    """`confusion_matrix(…, labels=[1, 0])` puts the classes in that order."""
    code = "\n".join(line.text for line in above)
    listed = _LISTED_LABELS.findall(code) if _CALL_WITH_LABELS.search(code) else []
    return [label.strip(" '\"") for each in listed[-1:] for label in each.split(",")]


def marked_layout(grid: PrintedGrid) -> Layout | None:
    names = [row.cell_names for row in grid.body.rows[:2]]
    if [len(row) for row in names] != [2, 2] or grid.matching.unmatched or grid.width != 2:
        return None
    columns = [column for _, column in grid.matching.places if column is not None]
    cells = tuple(row[column] for row in names for column in columns)
    return next((layout for layout in LAYOUTS.values() if layout.cells == cells), None)


def _counts(grid: PrintedGrid, above: Sequence[Line]) -> list[list[int]]:
    entries = [entry for row in grid.entries for entry in row]
    if not any(is_plain_count(entry) and entry != "0" for entry in entries) and set(entries) != {"0"}:
        counts = [count_in(entry) for entry in entries]
        is_said = any(_SPEAKS_OF_SHARES.search(line.text) for line in above[-3:])
        if None in counts or is_said or set(counts) <= {0, 1}:
            raise Shares(
                "The table holds percentages or other shares, and counts must be whole numbers. "
                "Print it again with counts."
            )
    return [[_count(entry) for entry in row] for row in grid.entries]


def _count(entry: str) -> int:
    try:
        return parse_count(entry)
    except Refusal as refusal:
        raise Refusal(f"The table has {quoted(entry)} where a count should be: {refusal}.") from None


def _check_no_row_is_lost(grid: PrintedGrid, lines: Sequence[Line]) -> None:
    """A class with no row has no cases, so a row that could not be read must not pass for none."""
    matching, body = grid.matching, grid.body
    rowless = [matching.columns.labels[column] for row, column in matching.places if row is None and column is not None]
    following = [line for line in lines[body.end :] if line.lead or _could_be_a_row(line)][:_LINES_BELOW]
    passed_over = [line for line in lines[body.start : body.end] if line not in (*body.rows, body.totals)]
    for line, label in product([*passed_over, *following], rowless):
        if keys_of(words_of(label)) <= keys_of(words_of(line.text)) and _could_be_a_row(line):
            raise Refusal(f"The row for {quoted(label)} does not have {grid.width} whole counts, as the others do.")


def _could_be_a_row(line: Line) -> bool:
    """Not a line of shares, nor a statement such as `'Positive' Class : 1`."""
    if not line.lead:
        return any(map(is_plain_count, line.figures))
    return bool(line.figures) and not is_margin(line.lead[0]) and not named_positives(line.text)


def _check_totals(grid: PrintedGrid, counts: list[list[int]]) -> None:
    if grid.heading.has_total:
        for row, figures in zip(counts, grid.rows.figures, strict=True):
            if sum(row) not in map(count_in, figures[grid.width :]):
                raise Refusal(_wrong_total("row", row))
    if grid.body.totals:
        printed = [count_in(figure) for figure in grid.body.totals.figures]
        for column, total in zip(zip(*counts, strict=True), printed, strict=False):
            if sum(column) != total:
                raise Refusal(_wrong_total("column", column))


def _wrong_total(kind: str, counts: Sequence[int]) -> str:
    terms = " + ".join(map(str, counts)) if len(counts) <= 4 else f"{counts[0]} + {counts[1]} + …"
    return f"A {kind} of the table does not add up to its printed total: {terms} is {sum(counts)}."


def _classes(grid: PrintedGrid, actual_in_rows: bool) -> tuple[Class, ...]:
    matching = grid.matching
    if matching.by is Match.NO_LABELS:
        return ()
    classes = []
    for row, column in matching.places:
        sides = [(matching.rows, row), (matching.columns, column)][:: 1 if actual_in_rows else -1]
        present = [(axis, place) for axis, place in sides if axis.labels and place is not None]
        names = [_name(axis, place, matching.by) for axis, place in present]
        # The actual axis names the class, unless it only numbers it.
        name = next((name for name in names if not is_figure(name)), key_of(names[0]))
        on_axes = tuple(axis.labels[place] for axis, place in present)
        classes.append(Class(name, on_axes, tuple(axis.printed[place] for axis, place in present)))
    return tuple(classes)


def _name(axis: Axis, place: int, matched_by: Match) -> str:
    """`Disease present` says more than `present`, while `Actual Yes` says no more than `Yes`."""
    keeps_its_words = matched_by is Match.MEANING and not role_of(axis.name).is_sure
    return (axis.printed if keeps_its_words else axis.labels)[place].strip("':")
