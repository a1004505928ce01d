"""Pasted cases, and where they go in a problem."""

from collections.abc import Sequence
from dataclasses import dataclass

from engine.base.refusal import Refusal
from engine.problem.entries import MOST_TYPED_CASES, Grid
from engine.problem.record import Problem
from engine.problem.ways_in import Bands, Cases
from engine.sources.cases.edits import TOO_LONG


@dataclass(frozen=True)
class Paste:
    header: Sequence[str] | None
    rows: Grid

    def replaces_cases(self, problem: Problem, row: int, column: int) -> bool:
        is_table = len(self.rows) > 1 and len(self.rows[0]) > 1
        return is_table and (row, column) == (0, 0) and isinstance(problem.source, Cases)


def read_paste(text: str) -> Paste:
    from engine.readers.predictions.pasted import split_pasted

    if text.count("\n") > 2 * MOST_TYPED_CASES or len(text) > 200 * MOST_TYPED_CASES:
        raise Refusal(TOO_LONG)
    header, rows = split_pasted(text)
    if not rows:
        raise Refusal("The clipboard holds no table.")
    return Paste(header, rows)


def block_in(text: str, problem: Problem, row: int, column: int) -> Grid | None:
    """The cells to put at this place. None for a whole table at the top left, or a printout anywhere.

    Those are for `take_in`, as is a text that cannot be read, since it says why.
    """
    from engine.readers.printouts.bands import read_bands
    from engine.readers.printouts.recognising import is_printout

    try:
        paste = read_paste(text)
        if isinstance(problem.source, Bands) and paste.header is None and len(paste.rows[0]) <= 3:
            is_whole = read_bands(text) is not None
        else:
            is_whole = paste.replaces_cases(problem, row, column) or is_printout(text) or bool(read_bands(text))
    except Refusal:
        return None
    return None if is_whole else paste.rows
