"""Rewrites counts that are not laid out as one table under another: in a row, in a list, or side by side."""

import re
from collections.abc import Iterator, Sequence
from itertools import takewhile

from engine.readers.printouts.lines import LONGEST_SIDE, is_figure, is_plain_count, read_line, split_cells
from engine.readers.printouts.named_cells import cells_of, filled_lines, find_named_cells
from engine.readers.printouts.words import Role, role_of
from engine.readers.splitting import vocabulary

_COUNT_WORDS = vocabulary("n count counts freq frequency len")
_SECOND_LABEL = re.compile(r"\W*?(?P<label>\S.*?)(?:[ \t|]+\d[\d,]*){2,}[ \t|]+(?P<again>(?P=label))[ \t|]+\d")
_GAP = re.compile(r" {2,}|^ ")
_LONGEST_LINE = 400
# With its shares, the totals and a heading that wraps.
_LINES_A_ROW = 6
_REPORT_ROWS = [["precision"], ["recall"], ["f1-score"], ["support"]]


def reshaped(lines: list[str]) -> list[str]:
    filled = filled_lines(lines)
    ways = (_from_named_cells, _from_report_on_its_side, _from_pairs, _from_repeated_labels, _from_repeated_headings)
    return next((found for way in ways if (found := way(filled))), lines)


def _from_named_cells(lines: Sequence[str]) -> list[str]:
    return [line for each in find_named_cells(lines) for line in each.as_lines()]


def _from_report_on_its_side(lines: Sequence[str]) -> list[str]:
    """A data frame made of a classification report has a column for each class."""
    for place in (place for place, line in enumerate(lines[1:]) if line.lstrip("| ").startswith("precision")):
        heading, *rows = ([cell for cell in split_cells(line)[0] if cell] for line in lines[place : place + 5])
        if [row[:1] for row in rows] == _REPORT_ROWS and all(len(row) == len(heading) + 1 for row in rows):
            return list(map("\t".join, zip(["", *heading], *rows, strict=True)))
    return []


def _from_pairs(lines: Sequence[str]) -> list[str]:
    """A count for each pair of classes, as `value_counts` and `count` print them. A repeated label may be left out."""
    lines = [line.replace("|", " ") for line in lines]
    for place, line in enumerate(lines[:3]):
        names = line.split()
        has_count_heading = len(names) == 3 and names[2].casefold() in _COUNT_WORDS
        roles = sorted(map(role_of, names[:2]))
        if split_cells(line)[1] or not (len(names) == 2 or has_count_heading) or not roles[0] < Role.NONE < roles[-1]:
            continue
        rows = list(takewhile(lambda row: is_plain_count(row[-1]), map(str.split, lines[place + 1 :])))
        is_nested = bool(rows) and len(rows[0]) == 3 and any(len(row) == 2 for row in rows)
        if has_count_heading or is_nested:
            return _crossed(names, rows)
    return []


def _crossed(names: Sequence[str], rows: Sequence[Sequence[str]]) -> list[str]:
    counts: dict[tuple[str, str], str] = {}
    outer = ""
    for row in rows:
        if not 2 <= len(row) <= 3 + is_plain_count(row[0]):
            return []
        outer = row[-3] if len(row) > 2 else outer
        counts[outer, row[-2]] = row[-1]
    if len(counts) != len(rows) or len(rows) < 2:
        return []
    down, across = (list(dict.fromkeys(axis)) for axis in zip(*counts, strict=True))
    body = ([label, *(counts.get((label, other), "0") for other in across)] for label in down)
    return list(map("\t".join, ([f"{names[0]} \\ {names[1]}", *across], *body)))


def _from_repeated_labels(lines: Sequence[str]) -> list[str]:
    """Two tables side by side, each with its own row labels."""
    found = [each for line in lines if len(line) < _LONGEST_LINE and (each := _SECOND_LABEL.match(line))]
    found = [each for each in found if not is_figure(each["label"]) or _is_set_apart(each)]
    if len({each["label"] for each in found}) < 2:
        return []
    row, start = found[-1].string, found[-1].start("again")
    if "\t" in row or "|" in row:
        separator = "\t" if "\t" in row else "|"
        halves = [_cut_at_cell(line, separator, row.count(separator, 0, start)) for line in lines]
    else:
        halves = [_cut_at_gap(line, start) for line in lines]
    left, right = zip(*halves, strict=True)
    return [*left, "", *right]


def _is_set_apart(found: re.Match[str]) -> bool:
    """A number that comes again is a label only after an empty column."""
    return found.string[: found.start("again")].endswith("\t\t")


def _cut_at_cell(line: str, separator: str, place: int) -> tuple[str, str]:
    cells = line.split(separator)
    return "\t".join(cells[line.startswith("|") : place]).rstrip("\t"), "\t".join(cells[place:])


def _cut_at_gap(line: str, start: int) -> tuple[str, str]:
    """A heading may begin a little to the left of the labels."""
    cut = max((gap.end() for gap in _GAP.finditer(line.ljust(start + 1)[: start + 1])), default=start)
    cut = min(cut, start) if cut > start // 2 else len(line)
    return line[:cut].rstrip(), line[cut:]


def _from_repeated_headings(lines: Sequence[str]) -> list[str]:
    """Two tables side by side that share their row labels."""
    for place, line in enumerate(lines):
        cells = [cell for cell in cells_of(line) if cell] if split_cells(line)[1] else list(read_line(line).cells)
        widths = range(min(len(cells) // 2, LONGEST_SIDE), 1, -1)
        width = next((each for each in widths if cells[-each:] == cells[-2 * each : -each]), 0)
        labels = cells[-width:]
        if not width or len(set(labels)) < width or (is_figure(labels[0]) and not _heads_codes(lines, place)):
            continue
        rows = [
            row
            for row in map(read_line, lines[place + 1 : place + 2 + _LINES_A_ROW * width])
            if len(row.figures) >= 2 * width
        ]
        if 2 <= len(rows) <= width + 1 and all(map(is_plain_count, rows[0].figures[:2])):
            heading = "\t".join([" ".join(cells[: -2 * width]), *labels])
            return list(_halves(lines[:place][-1:], heading, [row.words for row in rows], width))
    return []


def _heads_codes(lines: Sequence[str], place: int) -> bool:
    """`0 1 0 1` could be one more case, unless the rows under it are longer by their labels."""
    heading, *rows = (read_line(line).figures for line in lines[place : place + 3])
    return set(heading) == {"0", "1"} and [row[: -len(heading)] for row in rows] == [(code,) for code in heading[:2]]


def _halves(above: Sequence[str], heading: str, rows: Sequence[Sequence[str]], width: int) -> Iterator[str]:
    for start in (-2 * width, -width):
        yield from (*above, heading)
        yield from ("\t".join([" ".join(row[: -2 * width]), *row[start:][:width]]) for row in rows)
        yield ""
