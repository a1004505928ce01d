"""Tells what a text is, and sends it to its reader."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from engine.base.refusal import Refusal
from engine.metrics.catalogue import METRICS, TOTAL
from engine.metrics.metric import CELL_IDS
from engine.readers.printouts.choices import TableChoices
from engine.readers.printouts.columns import Columns, find_lists, find_rows_across
from engine.readers.printouts.lines import Line, is_plain_count, read_line
from engine.readers.printouts.long_lists import (
    HEAD,
    MOST_HEADER_LINES,
    ROWS_LEFT_OUT,
    heads_a_list,
    is_a_long_list,
    is_delimited,
)
from engine.readers.printouts.markup import plain_lines
from engine.readers.printouts.mending import mended
from engine.readers.printouts.named_cells import find_named_cells
from engine.readers.printouts.prose.mentions import id_named
from engine.readers.printouts.prose.question import ProseQuestion, read_question
from engine.readers.printouts.prose.results_table import find_results_table
from engine.readers.printouts.records import find_records
from engine.readers.printouts.reports import Reports, find_reports, names_by_support, reports_from
from engine.readers.printouts.reshaping import reshaped
from engine.readers.printouts.table.finding import check_no_table_is_spoilt, find_tables, why_no_table
from engine.readers.printouts.table.printed import Printed, Shares
from engine.readers.printouts.table.tables import PrintedTables, tables_from
from engine.readers.splitting import words_of

LONGEST_TEXT = 100_000
NOTHING_TO_READ = "holds no table, no list of cases and no number with a quantity's name, such as TP = 15."

Reading = PrintedTables | Reports | ProseQuestion | Columns

_NO_CHOICES = TableChoices()
_MOST_LINES = 3_000
_MANY_EMPTY_LINES = re.compile(r"((?:\n[ \t]*(?=\n)){4})(?:\n[ \t]*(?=\n))+")
_LONGEST_LISTS = 4_000_000
_STARTS_A_LIST = re.compile(r"\s*(?:import .*\s+)*[\w.]{1,40} *(?:=|<-) *(?:[\w.]+\()?(?:\[|c\()")
_MOST_REPEATS_IN_A_QUESTION = 4
_MOST_ROWS_OF_A_SPOILT_TABLE = 3
_MOST_WORDS_IN_A_ROW = 5


def read_text(text: str, choices: TableChoices = _NO_CHOICES) -> Reading | None:
    """None if it is none of these, as for a list of cases. Raises `Refusal` for one that cannot be trusted."""
    if len(text) <= _LONGEST_LISTS and (records := find_records(text)):
        return records
    if len(text) > LONGEST_TEXT:
        if _STARTS_A_LIST.match(text) and len(text) <= _LONGEST_LISTS:
            return find_lists(text)
        if is_delimited(text):
            return None
    if is_a_long_list(text):
        return None
    if len(text) <= LONGEST_TEXT and _has_too_many_lines(text):
        return find_lists(text)
    lines = _lines(text)
    reports = find_reports(lines)
    try:
        tables = find_tables(lines, expected=False)
    except Shares:
        if not reports:
            raise
        tables = []
    if tables and len(tables) >= len(reports):
        return _with_names(tables_from(_labelled(tables, lines), choices), text)
    if reports:
        return reports_from(reports, choices)
    return find_lists(text) or find_rows_across(lines) or _question(text, lines)


def read_texts(texts: Sequence[str], choices: TableChoices = _NO_CHOICES) -> Reading | None:
    """As `read_text`, for one text or for one from each classifier."""
    if len(texts) == 1:
        return read_text(texts[0], choices)
    kinds = {type(read_text(text)) for text in texts}
    if kinds == {PrintedTables}:
        return read_tables(texts, choices)
    if kinds == {Reports}:
        return read_reports(texts, choices)
    if kinds in ({ProseQuestion}, {Columns}):
        return read_text("\n\n".join(texts), choices)
    if kinds & {PrintedTables, Reports, ProseQuestion}:
        raise Refusal("The two are of different kinds. Give two tables, two classification reports or two lists.")
    return None


def check_is_no_broken_table(text: str) -> None:
    """For a text that is none of these. With so few rows it is no list of cases either, so say what spoils it."""
    if len(text) > HEAD or _has_too_many_lines(text):
        return
    lines = _lines(text)
    if ROWS_LEFT_OUT.search(text):
        raise Refusal("The table was printed with rows left out. Print it whole, or save it as a file.")
    if _is_prose(lines):
        raise Refusal(f"The text {NOTHING_TO_READ}")
    if _is_a_table_of_rates(lines):
        raise Refusal(
            "The table holds rates, not counts. If it compares one or two models, name them Model A and Model B. "
            "Or give the rates one by one, as in: sensitivity 80%, specificity 95%."
        )
    rows = [line for line in lines if line.figures]
    has_counts = any(is_plain_count(figure) and len(figure) > 1 for row in rows for figure in row.figures)
    are_short = all(len(row.words) <= _MOST_WORDS_IN_A_ROW for row in rows)
    if len(rows) <= _MOST_ROWS_OF_A_SPOILT_TABLE and has_counts and are_short and not _is_headed_as_a_list(lines, rows):
        raise Refusal(why_no_table(lines))


def _is_prose(lines: Sequence[Line]) -> bool:
    """Cases with a column of free text have sentences too, but every line has as many cells, or there is a header."""
    filled = [line for line in lines if line.cells]
    has_sentences = any(len(line.words) > _MOST_WORDS_IN_A_ROW and line.text.endswith((".", "?")) for line in filled)
    are_rows = any(line.separator == "\t" or len(line.figures) > max(len(line.words) / 2, 1) for line in filled)
    are_parted_alike = len(filled) > 2 and len({len(line.cells) for line in filled}) == 1 and filled[0].separator
    return has_sentences and not are_rows and not are_parted_alike and not any(map(heads_a_list, filled))


def _is_a_table_of_rates(lines: Sequence[Line]) -> bool:
    """`Class` heads a list of cases, but also a few rows of rates."""
    named = {id_named(cell) for line in lines if not line.figures for cell in line.cells}
    named |= {id_named(label) for line in lines for label in line.lead[:1]}
    is_short = sum(bool(line.figures) for line in lines) <= _MOST_ROWS_OF_A_SPOILT_TABLE
    return sum(not METRICS[id].is_count for id in named - {""}) > 1 and (is_short or not any(map(heads_a_list, lines)))


def _is_headed_as_a_list(lines: Sequence[Line], rows: Sequence[Line]) -> bool:
    """The heading of a table names the classes of its rows as well."""
    labels = {word for row in rows for word in words_of("".join(row.lead[:1]))[-1:]}
    return any(heads_a_list(line) and not (len(labels) > 1 and labels <= set(words_of(line.text))) for line in lines)


def is_printout(text: str) -> bool:
    """Whether it is surely more than a block of cells, which a table of cases would take as they are."""
    try:
        reading = read_text(text)
    except Refusal:
        return False
    if isinstance(reading, PrintedTables):
        return bool(reading.classes) or "[" in text
    return len(reading.columns) > 1 if isinstance(reading, Columns) else reading is not None


def read_tables(texts: Sequence[str], choices: TableChoices = _NO_CHOICES) -> PrintedTables:
    """For one or two texts that must hold tables. Raises `Refusal`, with the cause, for anything else."""
    tables = [table for lines in map(_lines, texts) for table in _labelled(find_tables(lines, expected=True), lines)]
    return tables_from(tables, choices)


def _labelled(tables: Sequence[Printed], lines: Sequence[Line]) -> list[Printed]:
    """A report that is printed with an array names its classes."""
    reports = find_reports(lines)
    return [table.labelled(names_by_support(reports, list(map(sum, table.counts)))) for table in tables]


def _with_names(tables: PrintedTables, text: str) -> PrintedTables:
    names = tuple(each.name for each in find_named_cells(plain_lines(text)))
    return (
        replace(tables, names=names) if all(names) and len(set(names)) == len(names) == len(tables.matrices) else tables
    )


def read_reports(texts: Sequence[str], choices: TableChoices = _NO_CHOICES) -> Reports:
    """As `read_tables`, for classification reports."""
    found = [find_reports(_lines(text)) for text in texts]
    if not all(found):
        raise Refusal("The text is not a classification report: it needs precision, recall and support.")
    return reports_from([report for reports in found for report in reports], choices)


def _lines(text: str) -> list[Line]:
    if len(text) > LONGEST_TEXT:
        raise Refusal(
            f"The text is above the limit of {LONGEST_TEXT:,} characters for a printout. Give just the table."
        )
    plain = _MANY_EMPTY_LINES.sub(r"\1", "\n".join(plain_lines(text))).split("\n")
    return [read_line(line) for line in reshaped(mended(plain))]


def _has_too_many_lines(text: str) -> bool:
    """The largest table has fewer, even with one cell a line. In HTML the lines are not the rows."""
    return sum(bool(line.strip()) for line in text.splitlines()) > _MOST_LINES and "</tr>" not in text.lower()


def _question(text: str, lines: Sequence[Line]) -> ProseQuestion | None:
    # A list of cases may have a column of free text, which could hold anything.
    if any(map(heads_a_list, lines[:-1][:MOST_HEADER_LINES])) and not find_results_table(text[:HEAD]):
        return None
    question = read_question(text)
    repeats = Counter(taken.id for taken in question.taken)
    # Any table may have a total.
    says_enough = bool(repeats.keys() - {TOTAL.id})
    if not says_enough or max(repeats.values()) > _MOST_REPEATS_IN_A_QUESTION:
        return None
    if repeats.keys().isdisjoint(CELL_IDS):
        check_no_table_is_spoilt(lines)
    return question
