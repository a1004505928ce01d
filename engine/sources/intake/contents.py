"""Tells a printout or a question from a list of cases, in files."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from engine.base.progress import Progress
from engine.base.refusal import Refusal
from engine.problem.record import Problem
from engine.readers.predictions.request import JSON_LINES_SUFFIXES, PARQUET_SUFFIXES, WORKBOOK_SUFFIXES
from engine.sources.intake.arrival import Arrival, Choices

_NEVER_PRINTOUTS = (".gz", *JSON_LINES_SUFFIXES, *PARQUET_SUFFIXES)


def of_files(
    paths: Sequence[Path], choices: Choices, problems: Sequence[Problem], progress: Progress, *, once: bool
) -> Arrival:
    if len(paths) > 2:
        raise Refusal("Give one file, or two: one for each classifier, or the truth and the predictions.")
    texts = [text for path in paths if (text := _short_text(path, choices.columns.sheet))]
    try:
        if len(texts) == len(paths) and (choices.band_headings or not all(map(_needs_no_reader_of_printouts, texts))):
            from engine.sources.intake.texts import of_short_files

            if arrival := of_short_files(paths, texts, choices, problems):
                return arrival
        # NumPy is loaded only for cases.
        from engine.sources.intake import cases

        return cases.of_files(paths, choices, problems, progress, once=once)
    except Refusal:
        if len(texts) == len(paths) == 1:
            from engine.sources.intake.texts import ask_if_bare_bands

            ask_if_bare_bands(texts[0], choices)
        raise


def _needs_no_reader_of_printouts(text: str) -> bool:
    """Loading them all takes longer than reading a few hundred cases."""
    from engine.readers.printouts.bands import read_bands
    from engine.readers.printouts.long_lists import is_plainly_cases

    with suppress(Refusal):
        return is_plainly_cases(text) and read_bands(text) is None
    return False


def _short_text(path: Path, sheet: str) -> str:
    """Empty for a file that cannot be a printout. If it cannot be read, the reader of cases says why."""
    from engine.readers.predictions.tables.text import opening_text

    with suppress(OSError, Refusal):
        if path.is_file() and path.suffix.lower() in WORKBOOK_SUFFIXES:
            return _workbook_text(path, sheet)
        if path.is_file() and path.suffix.lower() not in _NEVER_PRINTOUTS:
            text, is_whole = opening_text(path)
            return text if is_whole else ""
    return ""


def _workbook_text(path: Path, sheet: str) -> str:
    """Sheets of tables are read together. Where the longest sheet has cases, the others only sum them up."""
    from engine.readers.predictions.tables.sheets import begin_loading

    begin_loading(path, sheet)
    from engine.readers.predictions.tables.workbook import short_sheet_texts

    texts = short_sheet_texts(path, sheet)
    if len(texts) < 2:
        return "".join(texts)
    from engine.readers.printouts.recognising import is_printout

    longest = max(texts, key=lambda text: text.count("\n"))
    return "\n\n".join(filter(is_printout, texts)) if is_printout(longest) else ""
