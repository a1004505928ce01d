"""The report as blocks."""

from collections.abc import Iterable, Iterator, Sequence

from engine.counts import has_fractional_cell, whole_tables_for
from engine.decisions.topics import TOPICS
from engine.export.blocks import Block, Colour, Heading, Paragraph, Table, Working
from engine.figures import STANDARD_SIZE, Figures, TableFigures
from engine.layouts import LAYOUTS, Layout
from engine.metric import CELL_IDS
from engine.phrases import capitalised
from engine.quantity import Quantity
from engine.report import Report
from engine.rounding import exact_text, short_text
from engine.values import Undefined, Unknown, Value, is_real

LONGEST_FRACTION = 25
OWNER_COLOURS: tuple[Colour, ...] = ("first", "second", "neutral")


def count_text(value: Value) -> str:
    """A cell or a total of a matrix; nothing while it is not known."""
    return "" if not is_real(value) else str(value) if isinstance(value, int) else short_text(value)


def fraction_text(value: Value) -> str:
    """The exact form, where it adds something and is short enough to be of use."""
    text = "" if isinstance(value, int) else exact_text(value)
    return text if len(text) <= LONGEST_FRACTION else ""


def shown_table(figures: Figures) -> tuple[Figures, str]:
    """The figures to draw a matrix from, and a label if they are not plain counts."""
    if isinstance(figures, TableFigures) and figures.tables.variations and figures.per_standard_size:
        return figures.per_standard_size, f"per {STANDARD_SIZE:,} cases"
    return figures, "expected counts" if has_fractional_cell(figures) else ""


def matrix_table(figures: Figures, layout: Layout, corner: str = "", *, totals: bool = True) -> Table:
    ids = [[*layout.cells[2 * row : 2 * row + 2], layout.total_ids[row]] for row in (0, 1)]
    size = 3 if totals else 2
    rows = [
        [label, *(count_text(figures[id]) or "?" for id in row[:size])]
        for label, row in zip([*layout.labels(rows=True), "Total"], [*ids, layout.total_ids[2:]], strict=True)
    ]
    return Table([corner, *layout.labels(rows=False), "Total"][: size + 1], rows[:size])


def columns_of(report: Report, *, baseline: bool = False) -> list[tuple[str, Figures]]:
    columns = [(name, figures) for _, name, figures in report.entered]
    return [*columns, (report.findings.baseline_name, report.baseline)] if baseline else columns


def values_table(report: Report, columns: Sequence[tuple[str, Figures]], ids: Iterable[str]) -> Table:
    rows = [[report.quantities[id].name, *(report.show(each[id], id) for _, each in columns)] for id in ids]
    return Table(["Metric", *(name for name, _ in columns)], rows)


def metrics_table(report: Report, quantities: Iterable[Quantity]) -> Table:
    header = ["Metric", *(text for _, name, _ in report.entered for text in (name, "exact"))]
    header += [report.findings.baseline_name, *(["Better"] if report.comparison else [])]
    leaders = dict(zip(("first", "second"), report.names, strict=False)) | {"tie": "tie"}
    rows = []
    for quantity in quantities:
        row = [quantity.name]
        for _, _, figures in report.entered:
            row += [report.show(figures[quantity.id], quantity.id), fraction_text(figures[quantity.id])]
        row.append(report.show(report.baseline[quantity.id], quantity.id))
        if report.comparison:
            row.append(leaders.get(report.comparison.better(quantity.id) or "", ""))
        rows.append(row)
    return Table(header, rows)


def steps_blocks(report: Report, id: str) -> Iterator[Block]:
    for owner, name, figures in report.entered:
        yield Heading(name, 4, owner)
        yield Working(figures.steps(id, report.notation))


def report_blocks(report: Report, steps: Sequence[str] = (), topics: Sequence[str] = ()) -> Iterator[Block]:
    """`steps` are the quantities whose working is wanted, and `topics` are wanted though no entry asks for them."""
    problem = report.problem
    yield Heading(problem.title.strip() or "Fourfold report", 1)
    if problem.question.strip():
        yield Paragraph(problem.question.strip())
    if report.findings.refusal:
        yield Paragraph(str(report.findings.refusal), tone="warning")
    if report.findings.multiclass:
        from engine.multiclass.content import matrices

        yield from matrices(report)
    if (positive := (report.findings.classes or [problem.positive.strip()])[0]) and "tp" in report.quantities:
        yield Paragraph(positive, "Positive class:")
    for title, text in report.findings.remarks:
        yield Paragraph(text, f"{title}.")
    for _, name, figures in report.entered:
        if figures.rule:
            yield Paragraph(figures.rule, f"{name}:", "quiet")
        yield from _matrix(report, name, figures)
    for conflict in report.conflicts:
        yield Paragraph(conflict.message, "Conflict:", "warning")
    for fix in report.findings.fixes:
        yield Paragraph(fix.message)
    for key, note in report.findings.notes.items():
        yield Paragraph(f"{capitalised(note)}.", f"{report.label_of(key)}:", "quiet")
    yield Heading(report.verdict.title)
    yield Paragraph(report.verdict.text)
    for trap, level, message in report.traps.values():
        if level == "warning":
            yield Paragraph(message, f"Exam trap: {trap.title}.", "warning")
        else:
            yield Paragraph(message, f"Reminder: {trap.title}.", "quiet")
    yield Heading("Metrics")
    rest = [each for each in report.quantities.values() if not each.headline and not each.is_count]
    yield metrics_table(report, [*report.headlines, *rest])
    yield from _missing_values(report)
    yield from _answers(report)
    for title, topic in TOPICS.items():
        if title in topics or topic.is_asked(report):
            yield Heading(title)
            yield from topic.blocks(report)
    if steps:
        yield Heading("Worked steps")
    for id in steps:
        yield Heading(report.quantities[id].name, 3)
        yield from steps_blocks(report, id)


def _matrix(report: Report, name: str, figures: Figures) -> Iterator[Block]:
    shown, label = shown_table(figures)
    if any(is_real(shown[cell]) for cell in CELL_IDS):
        yield matrix_table(shown, LAYOUTS[report.problem.layout], f"{name} ({label})" if label else name)
    if whole := whole_tables_for(figures):
        yield Paragraph(whole.summary, tone="quiet")
        if whole.tables:
            rows = [[str(place), *map(str, table)] for place, table in enumerate(whole.tables, 1)]
            yield Table(["Table", *map(str.upper, CELL_IDS)], rows)


def _missing_values(report: Report) -> Iterator[Block]:
    for _, name, figures in report.entered:
        by_cause: dict[str, list[str]] = {}
        for id, quantity in report.quantities.items():
            value = figures[id]
            if isinstance(value, Undefined):
                by_cause.setdefault(f"Undefined because {value.reason}", []).append(quantity.in_sentence)
            elif isinstance(value, Unknown) and quantity.headline:
                by_cause.setdefault(f"Unknown without {value.needs}", []).append(quantity.in_sentence)
        for cause, names in by_cause.items():
            yield Paragraph(f"{cause}: {', '.join(names)}.", f"{name}.", "quiet")


def _answers(report: Report) -> Iterator[Block]:
    if any(report.marks):
        yield Heading("Your answers")
    for name, marks in zip(report.names, report.marks, strict=True):
        for id, mark in marks.items():
            subject = report.quantities[id].in_sentence if id in report.quantities else id
            verdict = "Wrong. " if mark.correct is False and mark.slips else ""
            yield Paragraph(verdict + mark.message, f"{name}, {subject}:", "warning" if verdict else "plain")
