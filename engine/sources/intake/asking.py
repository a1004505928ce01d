"""A printout's other readings and open points, as offers and questions."""

from collections.abc import Sequence
from dataclasses import replace

from engine.readers.printouts.choices import TableOffer
from engine.readers.printouts.reports import Reports
from engine.readers.printouts.table.tables import PrintedTables
from engine.sources.intake.arrival import Choices, Glimpse, Retake, Unsettled


def offers_of(offers: Sequence[TableOffer], choices: Choices) -> list[Retake]:
    return [Retake(offer.label, replace(choices, table=offer.choices)) for offer in offers]


def check_settled(reading: PrintedTables | Reports, choices: Choices) -> None:
    if doubt := reading.doubt:
        answers = offers_of(doubt.answers, choices)
        glimpse = _of_table(reading) if isinstance(reading, PrintedTables) else _of_report(reading)
        raise Unsettled(doubt.for_command_line, doubt.question, answers, answers[0], glimpse)


def _of_table(tables: PrintedTables) -> Glimpse:
    matrix = tables.matrices[0]
    names = tables.classes or tuple("+−" if len(matrix) == 2 else map(str, range(1, len(matrix) + 1)))
    rows = [(f"Actual {name}", *map(str, row)) for name, row in zip(names, matrix, strict=True)]
    return _with_first_row_marked(("", *(f"Predicted {name}" for name in names)), rows)


def _of_report(reports: Reports) -> Glimpse:
    rows = [
        (name, reports.givens[0].get(recall, ""), reports.shared[size])
        for name, recall, size in zip(
            reports.classes, ("sensitivity", "specificity"), ("positives", "negatives"), strict=True
        )
    ]
    return _with_first_row_marked(("", "recall", "support"), rows)


def _with_first_row_marked(headings: tuple[str, ...], rows: Sequence[tuple[str, ...]]) -> Glimpse:
    return Glimpse((headings, *rows), frozenset((1, column) for column in range(len(headings))))
