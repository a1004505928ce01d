"""Finds the tables of counts in a text, or says why there is none."""

import re
from collections.abc import Sequence
from contextlib import suppress
from itertools import takewhile

from engine.base.refusal import Refusal, quoted
from engine.exact.parsing import parse_count
from engine.metrics.catalogue import METRICS
from engine.readers.predictions.labels import evident_positive
from engine.readers.printouts.lines import Line, is_figure, is_plain_count, read_line, split_cells
from engine.readers.printouts.table.axes import read_axes
from engine.readers.printouts.table.grid import PrintedGrid
from engine.readers.printouts.table.lookalikes import could_be_cases
from engine.readers.printouts.table.matching import Match
from engine.readers.printouts.table.printed import Printed, Shares, marked_layout, printed_from
from engine.readers.printouts.table.searching import find_grids
from engine.readers.printouts.words import Role, role_of

_BRACKET_ROUND_ARRAYS = re.compile(r"(?:^|\(|= ?)\[$")
_NAME_AND_VALUE = re.compile(r"^([a-z_]+): -?\d", re.MULTILINE)
_MOST_WORDS_IN_A_LINE = 6
_MOST_ROWS = 60
# In characters. A longer line is no row or heading, and to search it for labels would hold up every other thread.
_LONGEST_LINE = 10_000
_MOST_TABLES_WITH_REPEATS = 30
_FRAME_CUT_SHORT = re.compile(r"\d +\.\.\. +\d|\w  \\$")


def find_tables(lines: Sequence[Line], *, expected: bool) -> list[Printed]:
    """Where a table is `expected`, any square of counts is one. Otherwise it must be unlike a list of cases."""
    lines = [line if len(line.text) <= _LONGEST_LINE else read_line("") for line in lines]
    grids = [grid for grid in find_grids(lines) if _is_whole(grid, lines)]
    grids = [grid for grid in grids if expected or not could_be_cases(grid, lines)]
    if any(grid.matching.by is Match.LABEL or grid.body.rows[0].in_array for grid in grids):
        grids = [grid for grid in grids if not _may_be_other_figures(grid)]
    if len(grids) > _MOST_TABLES_WITH_REPEATS:
        raise Refusal(f"The text has {len(grids):,} tables. Give one, or two to compare.")
    _check_nothing_is_cut(grids, lines)
    tables = _tables(grids, lines)
    _check_none_is_passed_over(grids, lines)
    if expected and not tables:
        raise Refusal(why_no_table(lines))
    return list(dict.fromkeys(tables)) if len(tables) > 2 or _are_under_different_metrics(grids, lines) else tables


def _are_under_different_metrics(grids: Sequence[PrintedGrid], lines: Sequence[Line]) -> bool:
    """RapidMiner prints the same table again under each metric. Two models that tie have the same one over them."""
    above = ("\n".join(line.text for line in lines[max(grid.top - 3, 0) : grid.top]) for grid in grids)
    names = {name for text in above for name in _NAME_AND_VALUE.findall(text)[-1:]}
    return len(names) == len(grids) > 1 and not names.isdisjoint(METRICS)


def _may_be_other_figures(grid: PrintedGrid) -> bool:
    """Statistics that are printed with a table may happen to form a square."""
    has_loose_labels = grid.matching.by in (Match.POSITION, Match.MEANING)
    return has_loose_labels and evident_positive(grid.matching.columns.labels) is None and not read_axes(grid, (), ())


def _check_nothing_is_cut(grids: Sequence[PrintedGrid], lines: Sequence[Line]) -> None:
    has_array = any(grid.body.rows[0].in_array for grid in grids)
    if has_array and any(_BRACKET_ROUND_ARRAYS.search(line.text) for line in lines):
        raise Refusal("The array has three dimensions. Give one table, or two one after the other.")
    if any(grid.matching.unmatched for grid in grids) and any(_FRAME_CUT_SHORT.search(line.text) for line in lines):
        raise Refusal("The table was printed with some columns wrapped or left out. Print it whole.")


def _check_none_is_passed_over(grids: Sequence[PrintedGrid], lines: Sequence[Line]) -> None:
    """Whoever gives two tables must not get the results of one."""
    read = {place for grid in grids for place in range(grid.top, grid.body.end)}
    unread = [line for place, line in enumerate(lines) if place not in read and line.cells]
    for grid in grids[:1]:
        rows = [line for line in unread if any(_is_like(line, row) for row in grid.body.rows)]
        heading = lines[grid.top].words
        has_heading = grid.top == grid.body.start or any(sorted(line.words) == sorted(heading) for line in unread)
        if rows and has_heading:
            row = quoted(" ".join(rows[0].words))
            raise Refusal(
                f"The text has another table, with the row {row}, that cannot be read. Mend it or leave it out."
            )


def _is_like(line: Line, row: Line) -> bool:
    has_counts = all(map(is_plain_count, line.figures)) and len(line.figures) == len(row.figures)
    return has_counts and (line.lead, line.tail, line.in_array) == (row.lead, row.tail, row.in_array)


def _tables(grids: Sequence[PrintedGrid], lines: Sequence[Line]) -> list[Printed]:
    floors = [0, *(grid.body.end for grid in grids)]
    tables = []
    for grid, floor in zip(grids, floors, strict=False):
        with suppress(Shares):
            tables.append(printed_from(grid, lines, floor))
    # With only tables of shares, the first one's refusal is the answer.
    return tables or [printed_from(grid, lines, 0) for grid in grids[:1]]


def _is_whole(grid: PrintedGrid, lines: Sequence[Line]) -> bool:
    """With no labels to show where a table ends, a further row of another length means that it is ragged."""
    last_row = grid.body.rows[-1]
    if any(row.cell_names for row in grid.body.rows) and not marked_layout(grid):
        return False
    if grid.matching.by is Match.LABEL or last_row.in_array or grid.body.end == len(lines):
        return True
    after = lines[grid.body.end]
    has_only_figures = not after.lead and not after.tail
    is_parted_alike = bool(after.separator) and len(after.cells) == len(last_row.cells) and not last_row.lead
    return not after.figures or not (has_only_figures or is_parted_alike)


def check_no_table_is_spoilt(lines: Sequence[Line]) -> None:
    """An accuracy under a table that cannot be read must not pass for all that the text gives."""
    short = [line for line in lines if len(line.words) <= _MOST_WORDS_IN_A_LINE and not line.text.endswith((".", "?"))]
    roles = {role_of(word) for line in short for word in line.words}
    rows = [line for line in short if len(line.words) > 2 and any(map(is_plain_count, line.figures))]
    if {Role.ACTUAL, Role.PREDICTED} <= roles and len(rows) > 1 and any(len(row.figures) > 1 for row in rows):
        raise Refusal(why_no_table(rows))


def why_no_table(lines: Sequence[Line]) -> str:
    rows = [line for line in lines if line.figures and len(line.words) > 1][-_MOST_ROWS:]
    for entry in (entry for row in reversed(rows) for entry in _where_counts_should_be(row, rows)):
        try:
            parse_count(entry)
        except Refusal as refusal:
            if not entry:
                return "The table has an empty cell where a count should be. Type 0 if it has no cases."
            return f"The table has {quoted(entry)} where a count should be: {refusal}."
    return "The text is not a square table of counts, nor one whose labels match. Copy the table with its headings."


def _entries(row: Line) -> list[str]:
    return split_cells(row.text.strip(" |"))[0] if row.separator else row.words


def _where_counts_should_be(row: Line, rows: Sequence[Line]) -> list[str]:
    """From its first figure on, and what stands between that and its labels."""
    entries = _entries(row)
    if row.separator and len(rows) > 1 and all(len(_entries(each)) == len(entries) for each in rows):
        # Rows that line up may have several columns of labels, which hold no figure.
        columns = zip(*map(_entries, rows), strict=True)
        labels = len(list(takewhile(lambda column: not any(map(is_figure, column)), columns)))
        return entries[labels:]
    if not row.separator and (row.tail or len(row.lead) < 2):
        return [*row.figures, *row.tail.split()[:1]]
    return entries if is_figure(entries[0]) else entries[1:]
