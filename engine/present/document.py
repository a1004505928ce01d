"""The whole report as blocks."""

from collections.abc import Collection, Iterator, Sequence

from engine.base.words import capitalised
from engine.exact.values import EXACT_RATES, Undefined, Unknown, is_real
from engine.metrics.layouts import LAYOUTS
from engine.metrics.metric import CELL_IDS
from engine.metrics.quantity import Quantity
from engine.present.blocks import Block, Heading, Paragraph, Table
from engine.present.readings import reading_remarks, whole_tables_summary
from engine.present.tables import matrix_table, metrics_table, quantity_name, steps_blocks
from engine.present.topics.classes import matrices
from engine.present.topics.index import TOPICS
from engine.present.topics.plot import PlotChoice
from engine.present.traps import trap_message
from engine.present.verdict import verdict_in_words
from engine.problem.asks import Ask
from engine.report.analysis import Report
from engine.report.verdict import FromSideTab
from engine.sources.figures import Figures, TableFigures, shown_table

SECTIONS = frozenset(("matrices", "verdict", "traps", "metrics", "more-metrics", "tabs"))


def report_blocks(
    report: Report,
    steps: Sequence[str] = (),
    topics: Sequence[str] = (),
    pictures: Sequence[PlotChoice] = (),
    sections: Collection[str] = SECTIONS,
) -> Iterator[Block]:
    """`steps` are the quantities whose working is wanted, and `topics` are wanted though no entry asks for them.

    Whatever the `sections`, it says how the entries were read and what is wrong with them.
    """
    has_table = not isinstance(report.verdict, FromSideTab)
    yield from _entries(report, with_matrices="matrices" in sections)
    yield from _objections(report)
    if "verdict" in sections:
        verdict = verdict_in_words(report)
        yield from (Heading(verdict.title), Paragraph(verdict.text))
    if "traps" in sections:
        yield from _traps(report)
    if has_table:
        yield from _metrics(report, sections)
    yield from _answers(report)
    for title, topic in TOPICS.items():
        comes_along = topic.shown_with in (*topics, *sections) and topic.is_shown(report)
        if title in topics or comes_along or ("tabs" in sections and topic.is_asked(report)):
            yield Heading(title)
            yield from topic.blocks(report)
    if steps and has_table:
        yield Heading("Worked steps")
        for id in steps:
            yield Heading(quantity_name(report, report.quantities[id]), 3)
            yield from steps_blocks(report, id)
    if pictures:
        yield Heading("Charts" if len(pictures) > 1 else "Chart")
    for picture in pictures:
        yield from picture.blocks()


def _entries(report: Report, *, with_matrices: bool) -> Iterator[Block]:
    problem = report.problem
    yield Heading(problem.title.strip() or "Fourfold report", 1)
    if problem.question.strip():
        yield Paragraph(problem.question.strip())
    if report.objections.refusal:
        yield Paragraph(str(report.objections.refusal), tone="warning")
    if report.findings.multiclass and with_matrices:
        yield from matrices(report)
    if (positive := (report.findings.classes or [problem.positive.strip()])[0]) and report.has("table"):
        yield Paragraph(positive, "Positive class:")
    for title, text, *_ in report.findings.remarks:
        yield Paragraph(text, f"{title}.")
    for remark in reading_remarks(report):
        yield Paragraph(remark.text, f"{remark.title}.")
    for _, name, figures in report.entered:
        if figures.rule:
            yield Paragraph(figures.rule, f"{name}:", "quiet")
        if with_matrices:
            yield from _matrix(report, name, figures)


def _objections(report: Report) -> Iterator[Block]:
    for conflict in report.conflicts:
        yield Paragraph(conflict.message, "Conflict:", "warning")
    for fix in report.objections.fixes:
        yield Paragraph(fix.message)
    for key, note in report.objections.notes.items():
        yield Paragraph(f"{capitalised(note)}.", f"{report.label_of(key)}:", "quiet")


def _traps(report: Report) -> Iterator[Block]:
    for sprung in report.traps.values():
        if sprung.level == "warning":
            yield Paragraph(trap_message(report, sprung), f"Exam trap: {sprung.trap.title}.", "warning")
        else:
            yield Paragraph(trap_message(report, sprung), f"Reminder: {sprung.trap.title}.", "quiet")


def _metrics(report: Report, sections: Collection[str]) -> Iterator[Block]:
    main = report.headlines if "metrics" in sections else []
    rest = [each for each in report.quantities.values() if not each.headline] if "more-metrics" in sections else []
    if main or rest:
        yield Heading("Metrics")
        listed = [*main, *(each for each in rest if not each.is_count)]
        if rows := [each for each in listed if _has_something_to_show(report, each)]:
            yield metrics_table(report, rows)
        yield from _missing_values(report, {*main, *rest})


def _has_something_to_show(report: Report, quantity: Quantity) -> bool:
    values = (figures[quantity.id] for _, _, figures in report.entered)
    return any(not isinstance(value, Unknown) or value.has_range for value in values)


def _matrix(report: Report, name: str, figures: Figures) -> Iterator[Block]:
    shown, label = shown_table(figures)
    if any(is_real(shown[cell]) for cell in CELL_IDS):
        yield matrix_table(shown, LAYOUTS[report.problem.display.layout], f"{name} ({label})" if label else name)
    whole = figures.reading.whole_to_export if isinstance(figures, TableFigures) else None
    if whole and whole.tables and whole.tables != [figures.cells]:
        rows = [[str(place), *map(str, table)] for place, table in enumerate(whole.tables, 1)]
        yield Paragraph(whole_tables_summary(whole), f"{name}:", "quiet")
        yield Table(["Table", *map(str.upper, CELL_IDS)], rows)


def _missing_values(report: Report, shown: Collection[Quantity]) -> Iterator[Block]:
    for _, name, figures in report.entered:
        by_cause: dict[str, list[str]] = {}
        for quantity in (each for each in report.quantities.values() if each in shown):
            value = figures[quantity.id]
            if isinstance(value, Undefined):
                by_cause.setdefault(f"Undefined because {value.reason}", []).append(quantity.in_sentence)
            elif isinstance(value, Unknown) and quantity.headline and value.needs != EXACT_RATES:
                by_cause.setdefault(f"Not settled without {value.needs}", []).append(quantity.in_sentence)
        for cause, names in by_cause.items():
            yield Paragraph(f"{cause}: {', '.join(names)}.", f"{name}.", "quiet")


def _answers(report: Report) -> Iterator[Block]:
    if not any(report.marks.values()):
        return
    from engine.marking.sheet import answered

    yield Heading("Your answers")
    for ask, _ in answered(report.problem):
        mark = report.marks[ask.address.side][ask.address.part]
        sign = "✗ " if mark.correct is False and not mark.has_tick else ""
        yield Paragraph(sign + mark.message, _subject(report, ask), "warning" if sign else "plain")


def _subject(report: Report, ask: Ask) -> str:
    from engine.marking.question_parts import part_of
    from engine.marking.registry import askable

    found = askable(report, ask.quantity)
    if found is None or ask.prompt or ask.side is None or ask.side >= len(report.names):
        return f"{part_of(report, ask).prompt.rstrip(':')}:".replace("?:", "?")
    return f"{report.names[ask.side]}, {found.in_sentence}:"
