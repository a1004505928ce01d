"""Spreadsheet workbooks, through fastexcel."""

from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

import fastexcel
import polars as pl

from engine.base.progress import Progress
from engine.base.refusal import Refusal, quoted
from engine.readers.predictions.background import awaited
from engine.readers.predictions.request import first_few
from engine.readers.predictions.tables.bulk import frame_batch
from engine.readers.predictions.tables.header import HEAD_ROWS, TableHead, find_head
from engine.readers.predictions.tables.open_table import BATCH_ROWS, OpenTable, RowBatch, empty_file
from engine.readers.predictions.tables.sheets import begin_loading, loading

_SHORT_BYTES = 200_000
# Two tables of the most classes, with their headings and totals.
_MOST_ROWS_OF_A_PRINTOUT = 120


class _Worksheet(NamedTuple):
    name: str
    head: TableHead
    texts: pl.DataFrame
    is_visible: bool

    def batches(self, floats: pl.DataFrame, wanted: Sequence[int], numeric: Sequence[int]) -> Iterator[RowBatch]:
        """`floats` is the sheet read again, since fastexcel's text keeps only nine decimals."""
        for start in range(self.head.start, self.texts.height, BATCH_ROWS):
            texts = self.texts.slice(start, BATCH_ROWS).select(map(str, wanted))
            numbers = floats.slice(start, BATCH_ROWS)
            frame = texts.with_columns(_in_full(texts[name], numbers[name]) for name in map(str, numeric))
            yield frame_batch(frame, (start + frame.height) / self.texts.height)


def _in_full(texts: pl.Series, numbers: pl.Series) -> pl.Series:
    # A date has a number too, but it is a score that the spreadsheet mangled, and stays text to be refused.
    is_number = texts.cast(pl.Float64, strict=False).is_not_null() & numbers.is_not_null()
    if (is_number | texts.is_null()).all():
        return numbers
    return numbers.cast(pl.String).zip_with(is_number, texts)


def open_workbook(path: Path, sheet: str, wanted: Sequence[str], progress: Progress) -> OpenTable:
    """The named sheet; else one with the wanted columns; else the one that looks most like cases."""
    try:
        names = tuple(fastexcel.read_excel(path).sheet_names)
        if sheet and sheet not in names:
            raise Refusal(f"{quoted(path.name)} has no sheet {quoted(sheet)}, only {first_few(names)}.")
        begin_loading(path, sheet)
        opened = [_open_sheet(path, name, wanted, progress) for name in ([sheet] if sheet else names)]
        sheets = [each for each in opened if each]
        if not sheets:
            raise empty_file(path.name)
        chosen = max(sheets, key=partial(_promise, wanted))
        floats, _ = awaited(loading(path, chosen.name, "float"), progress, 0, "Opening the workbook")
    except fastexcel.FastExcelError:
        raise Refusal(
            f"{quoted(path.name)} cannot be read as a workbook. "
            "It may be damaged, have a password, or be another kind of file."
        ) from None
    columns = wanted or chosen.head.names
    alike = tuple(each.name for each in sheets if each.is_visible == chosen.is_visible and each.head.has(columns))
    name = chosen.name if len(names) > 1 else ""
    return OpenTable(path.name, chosen.head, partial(chosen.batches, floats), chosen.texts.height, name, names, alike)


def short_sheet_texts(path: Path, sheet: str) -> list[str]:
    """The named sheet or each visible one, as it would be copied. None at all of a long or a damaged workbook."""
    if path.stat().st_size > _SHORT_BYTES:
        return []
    try:
        names = [sheet] if sheet else fastexcel.read_excel(path).sheet_names
        sheets = [loading(path, name, "string").result() for name in names]
    except fastexcel.FastExcelError:
        return []
    frames = [frame.fill_null("") for frame, is_visible in sheets if frame.height and (is_visible or sheet)]
    if any(frame.height > _MOST_ROWS_OF_A_PRINTOUT for frame in frames):
        return []
    return ["\n".join("\t".join(" ".join(cell.split()) for cell in row) for row in frame.rows()) for frame in frames]


def _promise(wanted: Sequence[str], sheet: _Worksheet) -> tuple[bool, bool, bool, int]:
    """Notes and summaries have fewer rows than the cases do."""
    return sheet.head.has(wanted), sheet.is_visible, len(sheet.head.names) > 1, len(sheet.head.sample)


def _open_sheet(path: Path, name: str, wanted: Sequence[str], progress: Progress) -> _Worksheet | None:
    texts, is_visible = awaited(loading(path, name, "string"), progress, 0, "Opening the workbook")
    head = find_head(texts.head(HEAD_ROWS).fill_null("").rows(), wanted)
    return _Worksheet(name, head, texts, is_visible) if head else None
