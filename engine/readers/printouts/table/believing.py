"""Tells a heading from a title, and labels from counts, where the labels alone leave room for doubt."""

from collections.abc import Sequence

from engine.readers.predictions.labels import are_codes, key_of, keys_of, likely_positive
from engine.readers.printouts.lines import Line, is_figure, is_plain_count, split_cells
from engine.readers.printouts.table.bodies import Body, Rows
from engine.readers.printouts.table.grid import PrintedGrid
from engine.readers.printouts.table.matching import Match
from engine.readers.printouts.words import is_total, names_a_column, role_of
from engine.readers.splitting import words_of


def could_be_classes(labels: Sequence[str]) -> bool:
    if not all(labels) or len(keys_of(labels)) != len(labels):
        return False
    are_scores = any(is_figure(label) and "." in key_of(label) for label in labels)
    name_other_things = any(names_a_column(label) or is_total(label) or key_of(label) == "count" for label in labels)
    open_a_list = any(sum(map(label.count, "([")) > sum(map(label.count, ")]")) and "[" in label for label in labels)
    return not are_scores and not name_other_things and not open_a_list


def is_believable(grid: PrintedGrid, line: Line) -> bool:
    if len(grid.matching.places) < 2 or not _has_a_corner_that_fits(grid, line) or _has_a_broken_row(grid):
        return False
    if grid.heading.is_guessed and len(grid.body.rows) == 1 and are_codes(grid.body.rows[0].words):
        # That is a heading, and the line over it a title.
        return False
    if grid.matching.by is not Match.LABEL:
        return _heads_the_counts(line, grid)
    is_sure = not grid.matching.unmatched or _is_set_like_a_heading(line, grid)
    return is_sure and (not grid.rows.are_doubtful or _numbers_are_labels(grid))


def _has_a_broken_row(grid: PrintedGrid) -> bool:
    """Rows may differ in length, where only some labels are numbers, but then the labels must agree."""
    is_ragged = len({len(row.figures) for row in grid.body.rows}) > 1
    labels_differ = grid.matching.axes_differ or grid.matching.by is Match.POSITION
    lacks_a_keyed_row = bool(grid.body.legend) and grid.matching.unmatched > 0
    return (is_ragged and labels_differ) or lacks_a_keyed_row or _is_shifted(grid)


def _is_shifted(grid: PrintedGrid) -> bool:
    """The heading of a column of remarks would push the first class into the corner."""
    last_words = {word for label in grid.rows.labels for word in words_of(label)[-1:]}
    corner_has_a_class = not last_words.isdisjoint(words_of(" ".join(grid.corner))[-1:])
    return all(row.tail and row.lead for row in grid.body.rows) and (corner_has_a_class or grid.matching.axes_differ)


def _has_a_corner_that_fits(grid: PrintedGrid, line: Line) -> bool:
    if not grid.corner:
        # Over one column, `actual No` is a corner and a label, unless the corner is left empty.
        return grid.width > 1 or line.is_indented or not grid.matching.columns.name
    # A class there means that the rows are short of a count, but `True` may name an axis.
    has_a_class = bool(keys_of(grid.corner) & keys_of(grid.matching.rows.labels) - {"true"})
    return not has_a_class and not all(map(is_figure, grid.corner))


def _heads_the_counts(line: Line, grid: PrintedGrid) -> bool:
    """For a line that shares no label with the rows, and so needs other evidence."""
    has_row_labels, columns = bool(grid.rows.labels), grid.matching.columns
    is_square = len(grid.rows.figures) == grid.width
    if grid.rows.are_doubtful or not (has_row_labels or is_square) or not _is_parted_alike(line, grid):
        return False
    if all(map(is_figure, columns.printed)):
        return are_codes(columns.printed) or grid.matching.by is Match.MEANING
    speaks_for_itself = bool(role_of(columns.name)) or likely_positive(columns.labels) is not None
    if speaks_for_itself or not grid.heading.is_guessed:
        return has_row_labels or not grid.corner
    return has_row_labels and _is_set_like_a_heading(line, grid)


def _is_parted_alike(line: Line, grid: PrintedGrid) -> bool:
    return line.separator == grid.body.rows[0].separator or (len(line.cells) == 1 and line.is_indented)


def _is_set_like_a_heading(line: Line, grid: PrintedGrid) -> bool:
    """A title has words and numbers too, but is not parted or lined up as the rows are."""
    first_row = grid.body.rows[0]
    lines_up = len(line.text) == len(first_row.text) or line.is_indented
    names_an_axis = role_of(" ".join([*grid.corner, grid.matching.columns.name])).is_sure
    has_only_labels = len(grid.corner) < 2 and len(grid.body.rows) > 1 and all(map(is_figure, line.words[1:]))
    is_parted = not grid.heading.is_guessed
    return _is_parted_alike(line, grid) and (is_parted or lines_up or names_an_axis or has_only_labels)


def _numbers_are_labels(grid: PrintedGrid) -> bool:
    """Counts can agree by chance with those in the row above, so all of one axis must, with no label beside."""
    rows, columns = keys_of(grid.matching.rows.labels), keys_of(grid.matching.columns.labels)
    has_label_beside = grid.rows.passes_over_labels and not role_of(grid.rows.beside)
    return (rows <= columns or columns <= rows) and not has_label_beside


def resembles_a_heading(line: Line, body: Body, rows: Rows) -> bool:
    """A heading that could not be matched, or a row of a longer list, must not pass for a title."""
    mentioned = set(words_of(line.text))
    mentions_labels = sum(not mentioned.isdisjoint(words_of(label)[-1:]) for label in rows.labels) > 1
    has_counts = sum(map(is_plain_count, line.figures)) > 1
    cells, separator = split_cells(line.text)
    is_parted_alike = separator == body.rows[0].separator and len(cells) >= body.width
    is_title = (len(line.cells) == 1 and not line.is_indented) or line.text.endswith((".", ":", "?", ")"))
    return mentions_labels or has_counts or (is_parted_alike and not is_title)
