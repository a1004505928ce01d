"""Pasted cases or prediction files, put on the Scores tab."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from engine.base.progress import Progress
from engine.problem.record import Problem
from engine.problem.ways_in import Cases
from engine.readers.predictions.questions import Ambiguity, Choice
from engine.sources.cases.importing import Imported, import_files, import_text
from engine.sources.evidence import gather, need_of
from engine.sources.intake.arrival import Arrival, Choices, Glimpse, Retake, Unsettled
from engine.sources.intake.placing import receiver


def of_text(text: str, choices: Choices, problems: Sequence[Problem]) -> Arrival:
    with _asking(choices):
        return _arrival(import_text(text, choices.columns, receiver(problems, Cases())), choices)


def of_files(
    paths: Sequence[Path], choices: Choices, problems: Sequence[Problem], progress: Progress, *, once: bool
) -> Arrival:
    with _asking(choices):
        imported = import_files(paths, choices.columns, receiver(problems, Cases()), progress, once=once)
    need = need_of(imported.problem)
    evidence = gather(need, progress, imported.cases, once=once) if need else None
    return replace(_arrival(imported, choices), evidence=evidence)


def _arrival(imported: Imported, choices: Choices) -> Arrival:
    offers = tuple(_offer(choice, choices) for choice in imported.other_readings)
    return Arrival(imported.problem, imported.account, offers)


def _offer(choice: Choice, choices: Choices) -> Retake:
    return Retake(choice.text, replace(choices, columns=choices.columns.with_choice(choice)))


@contextmanager
def _asking(choices: Choices) -> Iterator[None]:
    try:
        yield
    except Ambiguity as asked:
        answers = [_offer(choice, choices) for choice in asked.choices]
        likely = _offer(asked.likely, choices) if asked.likely else None
        raise Unsettled(asked.for_command_line, str(asked), answers, likely, _glimpse(asked)) from None


def _glimpse(asked: Ambiguity) -> Glimpse:
    """The likely answer's columns are marked, or else the cells that hold its label."""
    if not asked.samples:
        return Glimpse()
    cells = tuple(map(tuple, (asked.samples[0].columns, *asked.samples[0].rows)))
    if not asked.likely:
        return Glimpse(cells)
    likely = asked.likely.answers
    columns = {likely.actual, likely.weights, *likely.classifiers} - {""}
    labels = {likely.positive, *dict(likely.other_labels)} - {""}
    marked = (
        (row, column)
        for row, texts in enumerate(cells)
        for column, (heading, text) in enumerate(zip(cells[0], texts, strict=False))
        if heading in columns or (row and text.strip() in labels)
    )
    return Glimpse(cells, frozenset(marked))
