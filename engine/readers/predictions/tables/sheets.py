"""Parses a workbook's sheets in the background. It needs no polars to begin, so that can load meanwhile."""

from __future__ import annotations

from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from functools import cache, lru_cache, partial
from pathlib import Path
from typing import TYPE_CHECKING, Literal

import fastexcel

from engine.readers.predictions.background import started

if TYPE_CHECKING:
    import polars as pl

Kind = Literal["string", "float"]


def begin_loading(path: Path, sheet: str) -> None:
    """The named sheet, or the first. Whoever opens a damaged workbook afterwards says what is wrong with it."""
    with suppress(fastexcel.FastExcelError):
        for name in [sheet] if sheet else fastexcel.read_excel(path).sheet_names[:1]:
            loading(path, name, "string")
            loading(path, name, "float")


def loading(path: Path, name: str, kind: Kind) -> Future[tuple[pl.DataFrame, bool]]:
    """The sheet's cells, and whether it is visible."""
    status = path.stat()
    return _loader(path, version=(status.st_mtime_ns, status.st_size))(name, kind)


# A sheet can only be parsed whole, which is slow, and it is needed for the proposal and again after.
@lru_cache(maxsize=2)
def _loader(path: Path, version: tuple[int, int]) -> Callable[[str, Kind], Future[tuple[pl.DataFrame, bool]]]:
    return cache(lambda name, kind: started(partial(_load, path, name, kind)))


def _load(path: Path, name: str, kind: Kind) -> tuple[pl.DataFrame, bool]:
    sheet = fastexcel.read_excel(path).load_sheet(name, header_row=None, skip_rows=0, dtypes=kind)
    frame = sheet.to_polars()
    frame.columns = [str(index) for index in range(frame.width)]
    return frame, sheet.visible == "visible"
