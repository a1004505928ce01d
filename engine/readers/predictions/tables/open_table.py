"""What every kind of file, and typed lists, are turned into: a head, and batches of rows."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import zip_longest
from typing import NamedTuple, Protocol

import numpy as np

from engine.base.refusal import Refusal, quoted
from engine.curves.arrays import Codes, Counts, Mask, Scores
from engine.exact.numerals import is_plain
from engine.problem.entries import MOST_MODELS
from engine.readers.predictions.tables.header import Row, TableHead

BATCH_ROWS = 125_000


class ColumnPart(Protocol):
    """One column of a batch of rows."""

    def texts(self) -> Sequence[str]: ...

    def texts_at(self, rows: Sequence[int]) -> Sequence[str]: ...

    def blank(self) -> Mask: ...

    def distinct(self) -> Sequence[str]:
        """Each text once, in order of appearance."""

    def codes(self, spellings: Sequence[str]) -> Codes | None:
        """Each cell's place among the spellings, or None if some cell is not among them."""

    def plain_numbers(self, decimal_comma: bool) -> tuple[Scores, Counts, Sequence[str]]:
        """What can be read in bulk, with NaN elsewhere; and the places and texts of the cells that are left."""


class TextPart(NamedTuple):
    cells: Sequence[str]

    def texts(self) -> Sequence[str]:
        return self.cells

    def texts_at(self, rows: Sequence[int]) -> Sequence[str]:
        return [self.cells[row] for row in rows]

    def blank(self) -> Mask:
        return np.array([not cell.strip() for cell in self.cells], dtype=np.bool_)

    def distinct(self) -> Sequence[str]:
        return list(dict.fromkeys(self.cells))

    def codes(self, spellings: Sequence[str]) -> Codes | None:
        places = {spelling: code for code, spelling in enumerate(spellings)}
        if not places.keys() >= set(self.cells):
            return None
        return np.array([places[cell] for cell in self.cells], dtype=np.uint16)

    def plain_numbers(self, decimal_comma: bool) -> tuple[Scores, Counts, Sequence[str]]:
        return np.full(len(self.cells), np.nan), np.arange(len(self.cells)), self.cells


class _TypedPart(TextPart):
    def plain_numbers(self, decimal_comma: bool) -> tuple[Scores, Counts, Sequence[str]]:
        return super().plain_numbers(decimal_comma) if decimal_comma else _plain_numbers(tuple(self.cells))


@lru_cache(maxsize=MOST_MODELS + 1)
def _plain_numbers(cells: tuple[str, ...]) -> tuple[Scores, Counts, Sequence[str]]:
    """A keystroke changes one column, so the others need not be read again."""
    numbers = np.array([float(cell) if is_plain(cell) else np.nan for cell in cells])
    left = np.flatnonzero(np.isnan(numbers))
    return numbers, left, [cells[row] for row in left]


class RowBatch(NamedTuple):
    """Consecutive rows, empty ones included, with columns by their index."""

    columns: Mapping[int, ColumnPart]
    height: int
    share_done: float


class NotPlain(Exception):
    """The batches so far are not to be trusted. Asked for again, they will come from Python's own reader.

    Polars may pass over a stretch that it cannot parse, and say so only after the rows that follow it.
    """


Batches = Callable[[Sequence[int], Sequence[int]], Iterator[RowBatch]]
"""Is given the columns that are wanted, and those of them that are only read as numbers."""


@dataclass(frozen=True, eq=False)
class OpenTable:
    """`name` is the file's, and empty for lists. `like_sheets` have the same columns, this one among them."""

    name: str
    head: TableHead
    batches: Batches
    likely_rows: float
    sheet: str = ""
    sheets: tuple[str, ...] = ()
    like_sheets: tuple[str, ...] = ()

    def title(self, column: str) -> str:
        """How a message names the column."""
        return f"column {quoted(column)} in {quoted(self.name)}" if self.name else column


def text_batch(rows: Sequence[Row], wanted: Sequence[int], share_done: float) -> RowBatch:
    columns = list(zip_longest(*rows, fillvalue=""))
    parts = {index: TextPart(columns[index] if index < len(columns) else [""] * len(rows)) for index in wanted}
    return RowBatch(parts, len(rows), share_done)


def table_of_lists(lists: Mapping[str, Sequence[str]], headings: Sequence[str] = ()) -> OpenTable:
    """The lists are equally long, and their keys are how messages name them."""
    columns = list(lists.values())
    head = TableHead(tuple(lists), tuple(headings), 0, tuple(zip(*columns, strict=True)))
    batch = RowBatch(dict(enumerate(map(_TypedPart, columns))), len(head.sample), 1.0)
    return OpenTable("", head, lambda wanted, numeric: iter([batch]), batch.height)


def empty_file(name: str) -> Refusal:
    return Refusal(f"{quoted(name)} is empty.")
