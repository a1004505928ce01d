"""Cases that run across the page: rows of a table on its side, Python lists and R vectors."""

import csv
import re
from collections.abc import Sequence
from dataclasses import dataclass

from engine.base.refusal import Refusal, quoted
from engine.readers.printouts.lines import Line, is_figure, split_cells
from engine.readers.printouts.markup import entries_of
from engine.readers.printouts.words import names_a_column, names_a_score, role_of
from engine.readers.splitting import words_of

_NAME_AND_SIGN = r"""["']?(?P<name>[^\W\d][\w.$ ]{0,40}?)["']?[ \t]*(?:=|<-|:)\s*"""
_CALLS_ROUND_A_LIST = r"(?:[\w.]{1,30}\(\s*){0,3}"
_LIST_OR_VECTOR = r"(?:\[(?P<list>[^\[\];]*)\]|c\((?P<vector>[^()]*)\))"
# Only for speed: it spares a try at every word of a long text.
_SIGN_IS_NEAR = r"(?=[^=<:]{0,80}+[=<:])"
_NAMED_LIST = re.compile(rf"(?<![\w.$]){_SIGN_IS_NEAR}{_NAME_AND_SIGN}{_CALLS_ROUND_A_LIST}{_LIST_OR_VECTOR}")
_LIST_ON_ITS_OWN = re.compile(
    rf"^(?P<name>)[ \t]*{_CALLS_ROUND_A_LIST}{_LIST_OR_VECTOR}(?:\).*|,.*\)|,)?$", re.MULTILINE
)
_PRINTED_BY_R = re.compile(r"^ *\[1\] .*(?:\n *\[\d+\] .*)*", re.MULTILINE)
_R_PLACE = re.compile(r"\[\d+\]")
_PROMPT = re.compile(r"^In ?\[\d+\]:|\bprint\(")
_NAME_IN_CODE = re.compile(r"[^\W\d][\w.$ ]*")
_CELL_OUTPUT = re.compile(r"Out ?\[\d+\]:\s*")
_LIST_IS_WORKED_ON = re.compile(r"[ \t)]*[*+/]")
_NAME_AND_COLON = re.compile(r"(?P<name>[^:\t|,;]+):\s*(?P<entries>.+)")
_R_INTEGER_MARK = re.compile(r"(?<=\d)L\b")
_R_RANGE = re.compile(r"\d+:\d+")
# Arguments that list the classes, not the cases.
_SETTINGS = ("levels", "labels", "target_names", "columns", "index", "classes")
FEWEST_CASES = 3
_MOST_COLUMNS = 12
_LONGEST_COMMAND = 80
_MOST_UNNAMED_LISTS = 3


@dataclass(frozen=True)
class Column:
    """`name` is empty if the text gives none."""

    name: str
    entries: tuple[str, ...]


@dataclass(frozen=True)
class Columns:
    """Equally long, with one entry a case."""

    columns: tuple[Column, ...]

    def as_table(self) -> str:
        """With one case a line, as a spreadsheet would copy it."""
        names = [column.name for column in self.columns]
        rows = zip(*(column.entries for column in self.columns), strict=True)
        return "\n".join(map("\t".join, [names, *rows] if any(names) else rows))


def find_lists(text: str) -> Columns | None:
    text = _PRINTED_BY_R.sub(lambda vector: f"[{_R_PLACE.sub('', vector[0])}]", _CELL_OUTPUT.sub("", text))
    found = list(_NAMED_LIST.finditer(text)) or list(_LIST_ON_ITS_OWN.finditer(text))
    found = [each for each in found if not _is_a_setting(each)]
    if len(found) > _MOST_COLUMNS:
        return None
    columns = [Column(each["name"].strip() or _name_above(each), _entries(each)) for each in found]
    if not _are_cases(columns, stand_alone=len(text.strip().splitlines()) == 1):
        return None
    for each, column in zip(found, columns, strict=True):
        if "..." in column.entries:
            raise Refusal(f"{_title(column)} was printed with entries left out. Print it whole.")
        if _LIST_IS_WORKED_ON.match(text, each.end()) or any(map(_R_RANGE.fullmatch, column.entries)):
            raise Refusal(f"{_title(column)} is worked out by code. Print it, and give its entries.")
    return equally_long(columns)


def _name_above(found: re.Match[str]) -> str:
    """The command that printed a list, or its title, names it."""
    line = found.string[: found.start()].rstrip().rpartition("\n")[2].strip()
    if len(line) > _LONGEST_COMMAND or _LIST_ON_ITS_OWN.match(line):
        return ""
    names = [name.strip() for name in _NAME_IN_CODE.findall(_PROMPT.sub("", line))]
    telling = (name for name in names if role_of(name).is_sure or names_a_score(name))
    return next(telling, names[0] if len(names) == 1 else "")


def _are_cases(columns: Sequence[Column], stand_alone: bool) -> bool:
    if all(len(column.entries) < FEWEST_CASES for column in columns):
        return False
    if len(columns) == 1:
        return stand_alone or _is_a_column_name(columns[0].name)
    # A file with a vector in each row repeats its name, or has none.
    names = [column.name for column in columns if column.name]
    return len(set(names)) == len(names) and (bool(names) or len(columns) <= _MOST_UNNAMED_LISTS)


def _is_a_column_name(name: str) -> bool:
    """`Actual outcome` is one, but `Actual Yes` labels a row of counts."""
    words = words_of(name)
    return words not in ([], ["true"]) and all(names_a_column(word) or role_of(word) for word in words)


def _is_a_setting(found: re.Match[str]) -> bool:
    entries = _entries(found)
    return found["name"].strip() in _SETTINGS and len(set(entries)) == len(entries)


def _entries(found: re.Match[str]) -> tuple[str, ...]:
    one_line = " ".join((found["list"] or found["vector"] or "").split())
    quote = next((mark for mark in one_line if mark in "'\""), None)
    if quote is None:
        return tuple(entries_of(_R_INTEGER_MARK.sub("", one_line)))
    # NumPy prints no commas.
    delimiter = "," if "," in one_line else " "
    entries = next(csv.reader([one_line], delimiter=delimiter, quotechar=quote, skipinitialspace=True))
    return tuple(entry.strip() for entry in entries if entry)


def find_rows_across(lines: Sequence[Line]) -> Columns | None:
    """Each line is a name and its entries, and no line is a heading over the others."""
    rows = [row for row in map(_row, filter(_is_no_sentence, lines)) if len(row.entries) >= FEWEST_CASES]
    names = {row.name for row in rows}
    if not 2 <= len(rows) == len(names) <= _MOST_COLUMNS or not all(names) or any(map(is_figure, names)):
        return None
    has_classes = any(map(_has_repeats, rows))
    is_wider_than_long = all(len(row.entries) >= len(rows) for row in rows)
    if has_classes and is_wider_than_long and any(map(_is_a_column_name, names)) and not _is_a_heading(rows[0]):
        return equally_long(rows)
    return None


def _is_no_sentence(line: Line) -> bool:
    return bool(line.cells) and not line.text.endswith((".", "?", ":"))


def _has_repeats(column: Column) -> bool:
    return len(set(column.entries)) < len(column.entries)


def _is_a_heading(row: Column) -> bool:
    are_names = not _has_repeats(row) and not any(map(is_figure, row.entries))
    is_an_id = row.name.casefold() == "id"
    return any(map(names_a_column, row.entries)) or (are_names and _is_a_column_name(row.name) and not is_an_id)


def _row(line: Line) -> Column:
    if named := _NAME_AND_COLON.fullmatch(line.text):
        cells, separator = split_cells(named["entries"])
        return Column(named["name"].strip(), tuple(cells if separator else named["entries"].split()))
    if line.separator:
        name, *entries = split_cells(line.text.strip().strip("|"))[0]
        return Column(name, tuple(entries))
    if len(line.figures) >= FEWEST_CASES and not line.tail:
        return Column(" ".join(line.lead), line.figures)
    if len(line.cells) > FEWEST_CASES:
        return Column(line.cells[0], line.cells[1:])
    # `True class + - +`
    length = 2 if names_a_column(" ".join(line.words[1:2])) and role_of(line.words[0]) else 1
    return Column(" ".join(line.words[:length]), tuple(line.words[length:]))


def equally_long(columns: Sequence[Column]) -> Columns:
    first = columns[0]
    for other in columns:
        if len(other.entries) != len(first.entries):
            raise Refusal(
                f"{_title(first)} has {len(first.entries):,} entries, but "
                f"{quoted(other.name) if other.name else 'another'} has {len(other.entries):,}."
            )
    return Columns(tuple(columns))


def _title(column: Column) -> str:
    return quoted(column.name) if column.name else "A list"
