"""Reads which axis holds the actual classes, from the words round a table."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise, takewhile
from typing import NamedTuple

from engine.readers.predictions.labels import NEGATIONS, evident_positive, keys_of
from engine.readers.printouts.choices import Basis
from engine.readers.printouts.lines import Line, split_cells
from engine.readers.printouts.table.grid import PrintedGrid
from engine.readers.printouts.table.matching import Match
from engine.readers.printouts.words import Role, is_margin, role_of
from engine.readers.splitting import vocabulary, words_of

_ROW_WORDS = vocabulary("row rows vertical vertically down ↓")
_COLUMN_WORDS = vocabulary("col cols column columns across horizontal horizontally →")
_TITLE_WORDS = vocabulary("matrix table vs versus against results set data for on with")
# Hints only where each label has them, as in `D+` and `Model: Yes`. Elsewhere they may be a title.
_HINTS_IN_LABELS = {
    **dict.fromkeys(vocabulary("d expert biopsy pcr culture histology pathology autopsy"), Role.ACTUAL_HINT),
    **dict.fromkeys(vocabulary("t model classifier algorithm result"), Role.PREDICTED_HINT),
}
_RESULTS = vocabulary("positive negative pos neg + - retrieved flagged detected alarm alert")
_LONGEST_AXIS_NAME = 6
_LINES_THAT_MAY_NAME_COLUMNS = 2

_ROWS_THEN_COLUMNS = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        r"table of (\S+) by (\S+)",
        r"(?<!\S)(\S+) \* (\S+) crosstab",
        r"\((\w+) ?[/\\] ?(\w+)\)",
        r"\b(?:table|crosstab|confusionmat)\(([^,]+),([^,]+)",
        # Keywords may come in any order, and TorchMetrics, which takes a task, has the predictions first.
        r"\bconfusion_matrix\((?!\w+ ?=|.*\b(?:task|num_classes) ?=)([^,]+),([^,]+)",
    )
]
# Spark joins the names of the rows and the columns.
_TWO_NAMES_JOINED = re.compile(r"^(label|actual|truth)_(prediction|predicted)$", re.IGNORECASE)
_CORNER_SLASH = re.compile(r"[/\\]")
_MARGIN_OR_PIVOT_CAPTION = re.compile(r"\b(?:row|col|column) (?:labels|totals?|pct)\b|\bcount of \S+", re.IGNORECASE)

# Words in the labels count for more than words round the table, and those for more than a caption.
_IN_LABELS, _ROUND_TABLE, _IN_CAPTION, _IN_MEANING = 3, 2, 1, 0


class Clue(NamedTuple):
    role: Role
    of_rows: bool
    nearness: int

    @property
    def weight(self) -> tuple[bool, int]:
        return self.role.is_sure, self.nearness

    @property
    def puts_actual_in_rows(self) -> bool:
        return (self.role > 0) == self.of_rows


def read_axes(grid: PrintedGrid, above: Sequence[Line], below: Sequence[Line]) -> tuple[bool, Basis] | None:
    """Whether the actual classes are in rows, and how sure that is, if any word speaks of it."""
    every = (*_in_labels(grid), *_in_corner(grid), *_over_heading(grid, above), *_in_captions([*above, *below]))
    clues = [clue for clue in every if clue.role]
    if not clues:
        return None
    heaviest = max(clue.weight for clue in clues)
    deciding = [clue for clue in clues if clue.weight == heaviest]
    verdict = deciding[0].puts_actual_in_rows
    if any(clue.puts_actual_in_rows != verdict for clue in deciding):
        return verdict, Basis.OPEN
    axes_in_favour = {clue.of_rows for clue in clues if clue.puts_actual_in_rows == verdict}
    return verdict, Basis.READ if deciding[0].role.is_sure or len(axes_in_favour) == 2 else Basis.ASSUMED


def _in_labels(grid: PrintedGrid) -> Iterator[Clue]:
    rows, columns = grid.matching.rows, grid.matching.columns
    for axis, other, of_rows in ((rows, columns, True), (columns, rows, False)):
        hints = (_HINTS_IN_LABELS[word] for word in words_of(axis.name) if word in _HINTS_IN_LABELS)
        yield Clue(role_of(axis.name) or next(hints, Role.NONE), of_rows, _IN_LABELS)
        if grid.matching.by is Match.MEANING and _are_results(axis.labels) and _are_conditions(other.labels):
            yield Clue(Role.PREDICTED_HINT, of_rows, _IN_MEANING)
    yield Clue(role_of(grid.rows.beside), True, _IN_LABELS)
    yield Clue(role_of(grid.heading.pointer), False, _IN_LABELS)


def _are_results(labels: Sequence[str]) -> bool:
    return all(set(words_of(label)) - NEGATIONS <= _RESULTS for label in labels)


def _are_conditions(labels: Sequence[str]) -> bool:
    """Against `Sick` and `Healthy`, positive and negative are a test's results. Against 1 and 0 they need not be."""
    return evident_positive(labels) is None or "present" in keys_of(labels)


def _in_corner(grid: PrintedGrid) -> Iterator[Clue]:
    corner = _MARGIN_OR_PIVOT_CAPTION.sub("", " ".join(grid.corner)).strip()
    row_names = [line.cells[0] for line in grid.between if not is_margin(line.cells[0])]
    halves = _CORNER_SLASH.split(_TWO_NAMES_JOINED.sub(r"\1/\2", corner))
    if directed := list(_directed(corner)):
        yield from directed
    elif len(halves) == 2:
        yield from _rows_then_columns(halves[0], halves[1], _ROUND_TABLE)
    elif both := _two_names(corner):
        # Beside a data frame's index, the name of the rows stands second, over their labels.
        first, second = reversed(both) if grid.rows.beside[:1].isdigit() else both
        yield from _rows_then_columns(first, second, _ROUND_TABLE)
    elif not _is_title(corner):
        # pandas names the columns in the corner, and the rows on the line under it.
        yield Clue(role_of(corner), not row_names and not corner.endswith(":"), _ROUND_TABLE)
    for name in row_names:
        yield Clue(role_of(name), True, _ROUND_TABLE)


def _over_heading(grid: PrintedGrid, above: Sequence[Line]) -> Iterator[Clue]:
    """The nearest line that names an axis names the columns, or the rows and then the columns."""
    if grid.body.rows[0].in_array:
        return
    lines = [line for line in above if not _is_key_to_cells(line)]
    for line in reversed(lines[-_LINES_THAT_MAY_NAME_COLUMNS:]):
        cells = [_MARGIN_OR_PIVOT_CAPTION.sub("", cell) for cell in line.cells if not is_margin(cell)]
        names = [cell for cell in cells if not _is_title(cell)]
        text = " ".join(names)
        may_be_a_title = not line.is_indented and len(line.cells) == 1
        is_a_caption = any(_directed(text)) or any(pattern.search(line.text) for pattern in _ROWS_THEN_COLUMNS)
        if line.figures or is_a_caption or (may_be_a_title and line.text.endswith(":")):
            return
        if not role_of(text) or (may_be_a_title and not role_of(text).is_sure):
            continue
        if both := _two_names(text):
            yield from _rows_then_columns(*both, _ROUND_TABLE)
        elif len(set(names)) == 2 and _starts_left_of_counts(line, grid):
            yield from _rows_then_columns(names[0], names[-1], _ROUND_TABLE)
        else:
            yield Clue(role_of(text), False, _ROUND_TABLE)
        return


def _starts_left_of_counts(line: Line, grid: PrintedGrid) -> bool:
    row, first_count = grid.body.rows[0], grid.entries[0][0]
    if line.separator:
        empty_cells = len(list(takewhile(lambda cell: not cell, split_cells(line.text)[0])))
        return empty_cells < len(split_cells(row.text)[0]) - len(grid.rows.figures[0])
    return line.text.find(line.cells[0]) < max(row.text.find(f" {first_count}"), 1)


def _in_captions(lines: Sequence[Line]) -> Iterator[Clue]:
    for line in lines:
        yield from _directed(_MARGIN_OR_PIVOT_CAPTION.sub(lambda found: found[0].split()[0], line.text))
        for pattern in _ROWS_THEN_COLUMNS:
            if found := pattern.search(line.text):
                rows, columns = (found[2], found[1]) if line.text.endswith(").T") else (found[1], found[2])
                yield from _rows_then_columns(rows, columns, _IN_CAPTION)


def _directed(text: str) -> Iterator[Clue]:
    """`Rows: actual; columns: predicted`, or `actual in rows, predicted in columns`."""
    words = [word for word in words_of(text) if word in _ROW_WORDS | _COLUMN_WORDS or role_of(word).is_sure]
    if not words or "total" in words_of(text):
        return
    role_comes_first = bool(role_of(words[0]))
    for first, second in pairwise(words):
        role, direction = (first, second) if role_comes_first else (second, first)
        if role_of(role) and not role_of(direction):
            yield Clue(role_of(role), direction in _ROW_WORDS, _ROUND_TABLE)


def _rows_then_columns(rows: str, columns: str, nearness: int) -> Iterator[Clue]:
    yield Clue(role_of(rows), True, nearness)
    yield Clue(role_of(columns), False, nearness)


def _two_names(text: str) -> tuple[str, str] | None:
    """`Observed  Predicted`. One name may hold both words, as `predicted_target` and `Predicted target` do."""
    names = list({role_of(word): word for word in text.split() if role_of(word).is_sure}.values())
    if len(names) != 2 or _is_title(text) or names[1].casefold().startswith("target"):
        return None
    return names[0], names[1]


def _is_title(text: str) -> bool:
    words = text.casefold().split()
    if words[1:] == ["data"] and role_of(words[0]).is_sure and words[0] not in ("original", "real"):
        # Remote sensing has `Reference data` against `Classified data`.
        return False
    return len(words) > _LONGEST_AXIS_NAME or not _TITLE_WORDS.isdisjoint(words)


def _is_key_to_cells(line: Line) -> bool:
    """SAS lists what each cell holds between the names of the axes and the heading."""
    return line.cells == ("Frequency",) or all(map(is_margin, line.cells))
