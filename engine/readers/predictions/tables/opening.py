"""Opening a prediction file of any kind."""

import zlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from engine.base.progress import Progress
from engine.base.refusal import Refusal, quoted
from engine.readers.predictions.questions import Ambiguity, sheet_choice
from engine.readers.predictions.request import (
    JSON_LINES_SUFFIXES,
    PARQUET_SUFFIXES,
    WORKBOOK_SUFFIXES,
    MissingFile,
    first_few,
)
from engine.readers.predictions.tables.open_table import OpenTable


def open_file(path: Path, sheet: str, wanted: Sequence[str], progress: Progress) -> OpenTable:
    """Each kind of file has a library of its own, which is imported only when it is needed."""
    name = path.name.lower()
    with refusing_unreadable(path.name):
        if not path.exists():
            raise MissingFile(path)
        if not path.is_file():
            raise Refusal(f"{quoted(path.name)} is a folder or a device, not a file.")
        if name.endswith(PARQUET_SUFFIXES):
            from engine.readers.predictions.tables.parquet import open_parquet

            return open_parquet(path)
        if name.removesuffix(".gz").endswith((*JSON_LINES_SUFFIXES, ".json")):
            from engine.readers.predictions.tables.json_lines import open_json_lines

            return open_json_lines(path)
        if not name.endswith(WORKBOOK_SUFFIXES):
            from engine.readers.predictions.tables.delimited import open_delimited

            return open_delimited(path, wanted)
    from engine.readers.predictions.tables.workbook import open_workbook

    return open_workbook(path, sheet, wanted, progress)


def check_one_sheet(table: OpenTable) -> None:
    if len(table.like_sheets) > 1:
        sheets = first_few(table.like_sheets)
        message = f"Several sheets of {quoted(table.name)} have these columns: {sheets}. Say which to read."
        raise Ambiguity(message, "--sheet NAME", [sheet_choice(name) for name in table.like_sheets])


@contextmanager
def refusing_unreadable(file_name: str) -> Iterator[None]:
    try:
        yield
    except (OSError, EOFError, zlib.error) as error:
        cause = getattr(error, "strerror", None) or "it may be damaged"
        raise Refusal(f"{quoted(file_name)} cannot be read: {cause}.") from None
