"""Reading a table's wanted columns, and dropping the rows that are no cases."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

import numpy as np

from engine.base.progress import Progress
from engine.curves.arrays import Mask
from engine.readers.predictions.background import Result, awaited, started
from engine.readers.predictions.request import check_row_count
from engine.readers.predictions.rows.columns import CaseColumns, RowNumbers
from engine.readers.predictions.rows.gatherers import Gatherer, IdGatherer, LabelGatherer, NumberGatherer
from engine.readers.predictions.tables.open_table import NotPlain, OpenTable, RowBatch
from engine.readers.predictions.tables.opening import refusing_unreadable


def read_columns(
    table: OpenTable, labels: Sequence[str], numbers: Sequence[str], id_column: str, progress: Progress
) -> CaseColumns:
    """The columns without the rows that are wholly empty, or that repeat the header."""
    return restarting(partial(_columns, table, labels, numbers, id_column, progress))


def restarting(read: Callable[[], Result]) -> Result:
    """For whatever goes through a table's batches."""
    try:
        return read()
    except NotPlain:
        pass  # Outside the handler, the rows of the first try are let go.
    return read()


def _columns(
    table: OpenTable, labels: Sequence[str], numbers: Sequence[str], id_column: str, progress: Progress
) -> CaseColumns:
    label_columns = {name: LabelGatherer(table, name) for name in labels}
    number_columns = {name: NumberGatherer(table, name) for name in numbers}
    id_columns = [IdGatherer(table, id_column)] if id_column else []
    texts: list[Gatherer] = [*label_columns.values(), *id_columns]
    columns = [*texts, *number_columns.values()]
    wanted = sorted({each.address.column for each in columns})
    as_text = {each.address.column for each in columns if each in texts or each.address.item is not None}
    numeric = sorted(set(wanted) - as_text)
    height = 0
    for batch in read_ahead(table, wanted, numeric, progress):
        check_row_count(table.name, height + batch.height)
        for column in columns:
            column.add(column.part_of(batch), height)
            progress(batch.share_done, _step_of(table))
        height += batch.height
    found = CaseColumns(
        {name: column.finished for name, column in label_columns.items()},
        {name: column.finished for name, column in number_columns.items()},
        id_columns[0].finished if id_columns else None,
        RowNumbers(table.head.start + 1),
    )
    dropped = _empty_rows(table, columns, height, progress) | _repeated_headers(columns, height)
    for column in number_columns.values():
        column.check_headings_are_in(dropped)
    return found.only(~dropped) if dropped.any() else found


def _empty_rows(table: OpenTable, columns: Sequence[Gatherer], height: int, progress: Progress) -> Mask:
    """A row that has only unwanted cells is not empty: it is a case that must be counted as left out."""
    empty = _in_all((each.blank() for each in columns), height)
    others = sorted(set(range(len(table.head.names))) - {each.address.column for each in columns})
    if others and empty.any():
        start = 0
        for batch in read_ahead(table, others, [], lambda share, step: progress(1.0, step)):
            blank = _in_all((batch.columns[index].blank() for index in others), batch.height)
            empty[start : start + batch.height] &= blank
            start += batch.height
    return empty


def _repeated_headers(columns: Sequence[Gatherer], height: int) -> Mask:
    # One column alone proves nothing: a column called `spam` may well hold the label `spam`.
    if len({each.heading for each in columns}) < 2:
        return np.zeros(height, dtype=np.bool_)
    return _in_all((each.like_heading() for each in columns), height)


def _in_all(masks: Iterator[Mask], height: int) -> Mask:
    found = np.ones(height, dtype=np.bool_)
    for mask in masks:
        found &= mask
        if not found.any():
            break
    return found


def read_ahead(
    table: OpenTable, wanted: Sequence[int], numeric: Sequence[int], progress: Progress
) -> Iterator[RowBatch]:
    """Parses the next batch on another thread while the caller takes this one apart."""
    step = _step_of(table)
    fetch = partial(_next_batch, table.name, table.batches(wanted, numeric))
    job, share = started(fetch), 0.0
    while batch := awaited(job, progress, share, step):
        job, share = started(fetch), max(share, batch.share_done)
        yield batch
        progress(share, step)


def _step_of(table: OpenTable) -> str:
    return f"Reading {table.name or 'the cases'}"


def _next_batch(file_name: str, batches: Iterator[RowBatch]) -> RowBatch | None:
    with refusing_unreadable(file_name):
        return next(batches, None)
