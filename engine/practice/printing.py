"""One question on paper: as it is set, and as it is answered in the key."""

from collections.abc import Iterator
from itertools import takewhile

from engine.exact.amounts import counted
from engine.exact.maths import Step
from engine.marking.askable_thresholds import PATH as AT_THRESHOLD
from engine.marking.question_parts import Part
from engine.metrics.catalogue import METRICS
from engine.metrics.metric import CELL_IDS
from engine.practice.question import Question
from engine.present.blocks import Block, Gap, Heading, Paragraph, RuledTable, Working
from engine.present.exam_tables import two_by_two
from engine.problem.asks import Ask, label_of
from engine.steps.table_steps import ANOTHER_WAY

_MOST_LINES_TO_WORK_IN = 8
_COLUMN_NAMES = {"sensitivity": "TPR", "false_positive_rate": "FPR"}


def instruction(decimals: int) -> str:
    return f"Give counts as whole numbers, and other answers as exact fractions or to {counted(decimals, 'decimal')}."


def marks_in(question: Question) -> int:
    return sum(ask.marks for ask in question.problem.asks)


def _marks(ask: Ask) -> str:
    return f"[{counted(ask.marks, 'mark')}]" if ask.marks else ""


def _table_of(ask: Ask) -> tuple[str, int] | None:
    """Which table a part's answer would be written into, and whose."""
    if ask.quantity in CELL_IDS:
        return "matrix", ask.side or 0
    return (AT_THRESHOLD, ask.side or 0) if ask.quantity.startswith(f"{AT_THRESHOLD}.") else None


def _grid(question: Question, table: tuple[str, int], labels: dict[str, str]) -> RuledTable:
    """`labels` has each asked quantity's letter."""
    name, side = table
    if name != AT_THRESHOLD:
        return RuledTable(*two_by_two(question.report, side, lambda id: labels.get(id, "")))
    places = [id.removeprefix(f"{name}.").rpartition(".") for id in labels]
    thresholds, ids = (list(dict.fromkeys(place[axis] for place in places)) for axis in (0, 2))
    rows = [[each, *(labels.get(f"{name}.{each}.{id}", "") for id in ids)] for each in thresholds]
    return RuledTable(["Threshold", *(_COLUMN_NAMES.get(id, METRICS[id].name) for id in ids)], rows)


def set_parts(question: Question) -> Iterator[Block]:
    """Parts that fill one table share a grid, which follows the last of them. Each other part has its own room."""
    tables = [None if part.options else _table_of(part.ask) for part in question.parts]
    for place, (part, table) in enumerate(zip(question.parts, tables, strict=True)):
        yield Paragraph(part.prompt, label_of(place), aside=_marks(part.ask))
        fellows = [each for each, other in enumerate(tables) if other == table]
        if part.options:
            yield Paragraph("  /  ".join(part.options), "Circle one:")
        elif table is None or len(fellows) == 1:
            yield Gap(min(2 * max(part.ask.marks, 1), _MOST_LINES_TO_WORK_IN), ["Answer"])
        elif place == fellows[-1]:
            yield _grid(question, table, {question.parts[each].ask.quantity: label_of(each) for each in fellows})
            yield Gap(2)


def _steps(part: Part) -> list[Step]:
    """One way to the answer is enough for a key, but what the answer means stays."""
    if part.ask.key and not part.ask.why:
        return []
    steps = list(takewhile(ANOTHER_WAY.__ne__, part.steps()))
    why = Step(part.ask.why)
    return [*steps, why] if part.ask.quantity and why.words and why not in steps else steps


def worked_answers(question: Question, *, with_marks: bool = False) -> Iterator[Block]:
    shown: list[Step] = []
    for place, part in enumerate(question.parts):
        yield Paragraph(part.prompt, label_of(place), aside=_marks(part.ask) if with_marks else "")
        yield Heading(f"Answer: {part.answer}", 4)
        steps = _steps(part)
        own_line = max((line for line, step in enumerate(steps) if step.pieces), default=0)
        # What an earlier part has worked out or explained is not said again.
        fresh = [
            step
            for line, step in enumerate(steps)
            if step not in shown or (line >= own_line and step.words != part.ask.why) or line == own_line
        ]
        shown += fresh
        if fresh:
            yield Working(fresh)
