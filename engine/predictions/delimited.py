"""CSV and TSV files, read a block at a time so that memory stays low and Cancel is prompt."""

import csv
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import islice
from pathlib import Path
from typing import TextIO

import polars as pl

from engine.predictions.layout import HEAD_ROWS, Layout, find_layout, find_separator, split_lines
from engine.predictions.request import MAX_ROWS
from engine.predictions.sheet import Block, check_row_count, empty_file
from engine.refusal import Refusal, quoted

BLOCK_CHARACTERS = 1 << 22
_HEAD_CHARACTERS = 1 << 20
_LINES_IN_A_CELL = 200
_LAST_LINE = "\0"


@dataclass(frozen=True)
class Delimited:
    """`lines_before` differs from the layout's `start` when a heading has a line break in it."""

    path: Path
    layout: Layout
    separator: str
    lines_before: int
    name: str = ""
    siblings: tuple[str, ...] = ()

    def blocks(self, labels: Sequence[int], scores: Sequence[int]) -> Iterator[Block]:
        size, done = max(self.path.stat().st_size, 1), 0
        row = self.layout.start + 1
        numeric = set(scores) - set(labels)
        marks = {self.layout.decimal_comma(column) for column in numeric}
        with _opened(self.path) as file:
            for _ in range(self.lines_before):
                file.readline()
            while text := _next_lines(file):
                wanted = self._parse(text, row, sorted({*labels, *scores}), numeric, marks)
                if not done and wanted.height * size / len(text) > MAX_ROWS:
                    self._count_rows()
                done += len(text)
                whole = partial(self._parse, text, row, range(len(self.layout.names)), set(), set())
                yield Block(wanted, whole, min(done / size, 1.0))
                row += wanted.height

    def _count_rows(self) -> None:
        """Counting lines refuses an oversized file several times sooner than parsing it would."""
        lines = -self.lines_before
        with _opened(self.path) as file:
            while text := file.read(BLOCK_CHARACTERS):
                lines += text.count("\n")
                check_row_count(self.path, lines)

    def _parse(
        self, text: str, first_row: int, columns: Sequence[int], numeric: set[int], marks: set[bool]
    ) -> pl.DataFrame:
        """Polars takes plain rows. The csv module takes the rest, and can name the row at fault."""
        has_quotes = '"' in text
        if self.separator == " " or (has_quotes and (' "' in text or '" ' in text)):
            return self._parse_loosely(text, first_row, columns)
        decimal_comma = True in marks
        # Beside decimal commas a point may group thousands, which only the reading of text notices.
        typed = len(marks) == 1 and not (decimal_comma and ("." in text or self.separator == ","))
        frame = self._parse_plainly(text, columns, numeric, decimal_comma) if typed else None
        if frame is None:
            frame = self._parse_plainly(text, columns, set(), False)
        if frame is None or (has_quotes and frame.height != text.count("\n")):
            return self._parse_loosely(text, first_row, columns)
        return frame

    def _parse_plainly(
        self, text: str, columns: Sequence[int], numeric: set[int], decimal_comma: bool
    ) -> pl.DataFrame | None:
        # One spare column catches a row with too many cells, which polars would cut short in silence.
        spare = len(self.layout.names)
        schema = {str(index): pl.Float64 if index in numeric else pl.String for index in range(spare + 1)}
        scan = pl.scan_csv(
            f"{self.separator.join(schema)}\n{text}".encode(),
            separator=self.separator,
            schema=schema,
            decimal_comma=decimal_comma,
            truncate_ragged_lines=True,
        )
        try:
            frame = scan.select(str(index) for index in (*columns, spare)).collect()
        except pl.exceptions.PolarsError:
            return None
        extra = frame.drop_in_place(str(spare))
        is_ragged = extra.null_count() < len(extra) and (extra.str.strip_chars() != "").any()
        return None if is_ragged else frame

    def _parse_loosely(self, text: str, first_row: int, columns: Sequence[int]) -> pl.DataFrame:
        lines = [f"{line}\n" for line in text.split("\n")[:-1]]
        *rows, last = split_lines([*lines, _LAST_LINE], self.separator, first_row)
        name = quoted(self.path.name)
        if last != [_LAST_LINE]:
            raise Refusal(f"Row {first_row + len(rows)} of {name} has a quotation mark that is never closed.")
        width = len(self.layout.names)
        for number, row in enumerate(rows, first_row):
            if len(row) > width and (extra := "".join(row[width:]).strip()):
                raise Refusal(
                    f"Row {number} of {name} has {len(row)} cells, but the table has {width} columns: "
                    f"{quoted(extra)} is left over. Put quotation marks around a cell with a separator in it."
                )
        cells = {str(index): [row[index] if index < len(row) else None for row in rows] for index in columns}
        return pl.DataFrame(cells, schema=dict.fromkeys(cells, pl.String))


def open_delimited(path: Path, wanted: Sequence[str]) -> Delimited:
    with _opened(path) as file:
        *lines, last = file.read(_HEAD_CHARACTERS).split("\n", HEAD_ROWS)
        is_whole = len(lines) < HEAD_ROWS and not file.read(1)
    if any("\0" in line for line in lines or [last]):
        raise Refusal(f"{quoted(path.name)} is not UTF-8 text (it may be UTF-16). Save it as CSV UTF-8.")
    if not lines and not is_whole:
        raise Refusal(f"The first row of {quoted(path.name)} is over {_HEAD_CHARACTERS:,} characters long.")
    lines = [f"{line}\n" for line in ([*lines, last] if is_whole else lines)]
    separator = find_separator(lines)
    layout = find_layout(split_lines(lines, separator), wanted)
    if layout is None:
        raise empty_file(path)
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True)
    list(islice(reader, layout.start))
    return Delimited(path, layout, separator, reader.line_num)


def _opened(path: Path) -> TextIO:
    # A byte that is not UTF-8 becomes U+FFFD, and is refused only if it is in a cell that matters.
    return path.open(encoding="utf-8-sig", errors="replace")


def _next_lines(file: TextIO) -> str:
    """A block that ends with a line break, outside quotation marks if it can."""
    text = file.read(BLOCK_CHARACTERS) + file.readline(_HEAD_CHARACTERS)
    if '"' in text and text.count('"') % 2:
        rest = []
        for line in islice(iter(partial(file.readline, _HEAD_CHARACTERS), ""), _LINES_IN_A_CELL):
            rest.append(line)
            if line.count('"') % 2:
                break
        text += "".join(rest)
    return text if text.endswith("\n") or not text else f"{text}\n"
