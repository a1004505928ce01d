"""Tells a printout or a question from a list of cases, in a pasted text or the texts of short files."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from engine.base.refusal import Refusal, quoted
from engine.problem.record import Problem
from engine.readers.predictions.questions import Answers
from engine.readers.printouts.bands import PrintedBands, read_bands
from engine.readers.printouts.bare_bands import read_bare_bands
from engine.readers.printouts.columns import Columns
from engine.readers.printouts.recognising import (
    NOTHING_TO_READ,
    Reading,
    check_is_no_broken_table,
    read_text,
    read_texts,
)
from engine.readers.printouts.table.tables import PrintedTables
from engine.sources.intake import bands, printed
from engine.sources.intake.arrival import Arrival, Choices, Retake


def of_text(text: str, choices: Choices, problems: Sequence[Problem]) -> Arrival:
    try:
        return _of_text(text, choices, problems)
    except Refusal:
        ask_if_bare_bands(text, choices)
        raise


def ask_if_bare_bands(text: str, choices: Choices) -> None:
    """Counts that no reader could make anything of may be bands, which is a better thing to ask about."""
    if _names_no_column(choices) and not choices.band_headings and (bare := read_bare_bands(text)):
        raise bands.unheaded(bare, choices) from None


def _of_text(text: str, choices: Choices, problems: Sequence[Problem]) -> Arrival:
    if arrival := _as_bands([text], choices, problems):
        return arrival
    reading = _reading([text], choices)
    if reading is None and not choices.as_cases:
        check_is_no_broken_table(text)
        if len(text.strip().splitlines()) < 2:
            raise Refusal(f"The text {NOTHING_TO_READ}")
        ask_if_bare_bands(text, choices)
    return _placed(reading, [text], choices, problems)


def of_short_files(
    paths: Sequence[Path], texts: Sequence[str], choices: Choices, problems: Sequence[Problem]
) -> Arrival | None:
    """None if they are for the reader of cases."""
    if arrival := _as_bands(texts, choices, problems):
        return arrival
    if reading := _reading(texts, choices):
        return _named(_placed(reading, texts, choices, problems), paths)
    for path, text in () if choices.as_cases else zip(paths, texts, strict=True):
        check_is_no_broken_table(text)
        if len(text.strip().splitlines()) < 2:
            raise Refusal(f"{quoted(path.name)} {NOTHING_TO_READ}")
    return None


def _names_no_column(choices: Choices) -> bool:
    """Whoever names a column has a list of cases, whatever it looks like."""
    return not choices.as_cases and replace(choices.columns, positive="", sheet="") == Answers()


def _as_bands(texts: Sequence[str], choices: Choices, problems: Sequence[Problem]) -> Arrival | None:
    tables = [table for text in texts if _names_no_column(choices) and (table := _bands_in(text, choices))]
    return bands.placed(tables, choices, problems) if len(tables) == len(texts) else None


def _bands_in(text: str, choices: Choices) -> PrintedBands | None:
    if choices.band_headings and (bare := read_bare_bands(text)):
        return bare.under(choices.band_headings)
    return read_bands(text)


def _reading(texts: Sequence[str], choices: Choices) -> Reading | None:
    if _names_no_column(choices):
        return read_texts(texts, choices.table)
    with suppress(Refusal):
        return reading if isinstance(reading := read_text("\n".join(texts)), Columns) else None
    return None


def _placed(reading: Reading | None, texts: Sequence[str], choices: Choices, problems: Sequence[Problem]) -> Arrival:
    if reading is not None and not isinstance(reading, Columns):
        arrival = printed.placed(reading, texts, choices, problems)
        if isinstance(reading, PrintedTables) and reading.could_be_cases:
            return replace(
                arrival, offers=(*arrival.offers, Retake("A list of cases", replace(choices, as_cases=True)))
            )
        return arrival
    from engine.sources.intake import cases

    return cases.of_text(reading.as_table() if reading else texts[0], choices, problems)


def _named(arrival: Arrival, paths: Sequence[Path]) -> Arrival:
    """Two printouts name their classifiers, where the user has not."""
    problem, names = arrival.problem, dict.fromkeys(path.stem for path in paths)
    if len(names) == 2 and problem.tab != "scores":
        for side, name in enumerate(names):
            problem = problem.changed_for(side, name=problem.classifiers[side].name or name)
    return replace(arrival, problem=problem)
