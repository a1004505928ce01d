"""Values, matrices and metric tables as text, for the window and for exports alike."""

from collections.abc import Iterable, Iterator, Sequence

from engine.exact.maths import Step, number, written
from engine.exact.rounding import exact_text, short_text
from engine.exact.values import Value, is_real
from engine.metrics.catalogue import F_BETA
from engine.metrics.layouts import Layout
from engine.metrics.quantity import Quantity
from engine.present.blocks import Block, Colour, Heading, Table, Working
from engine.report.analysis import Report
from engine.sources.figures import Figures

# As long as 2911/3780. A longer one tells nobody anything, and the steps have it.
LONGEST_FRACTION = 9
SIDE_COLOURS: tuple[Colour, ...] = ("first", "second", "neutral")


def count_text(value: Value) -> str:
    """A cell or a total of a matrix; nothing while it is open, as a range would not fit."""
    return "" if not is_real(value) else str(value) if isinstance(value, int) else short_text(value)


def fraction_text(value: Value) -> str:
    """The exact form, where it adds something and is short enough to be of use."""
    text = "" if isinstance(value, int) else exact_text(value)
    return text if len(text) <= LONGEST_FRACTION else ""


def quantity_name(report: Report, quantity: Quantity) -> str:
    """Away from the field where β is typed, F-beta means nothing without it."""
    if quantity is F_BETA and not report.errors:
        return f"{quantity.name} (β = {written(number(report.options.parameters[0])).text})"
    return quantity.name


def quantity_in_view(report: Report, wanted: str) -> str:
    """The id of the quantity whose steps are shown, given the one that was last chosen, if any."""
    wanted = wanted or "balanced_accuracy"
    return wanted if wanted in report.quantities else report.headlines[0].id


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
    return [*columns, (report.baseline_name, report.baseline)] if baseline and not report.has_two_test_sets else columns


def values_table(report: Report, columns: Sequence[tuple[str, Figures]], ids: Iterable[str]) -> Table:
    rows = [[report.quantities[id].name, *(report.show(each[id], id) for _, each in columns)] for id in ids]
    return Table(["Metric", *(name for name, _ in columns)], rows)


def metrics_table(report: Report, quantities: Sequence[Quantity]) -> Table:
    header = ["Metric", *(text for _, name, _ in report.entered for text in (name, "exact"))]
    baselines = columns_of(report, baseline=True)[len(report.entered) :]
    baselines = [(name, each) for name, each in baselines if any(is_real(each[one.id]) for one in quantities)]
    header += [*(name for name, _ in baselines), *(["Better"] if report.side_by_side else [])]
    leaders = dict(zip(("first", "second"), report.names, strict=False)) | {"tie": "tie"}
    rows = []
    for quantity in quantities:
        row = [quantity_name(report, quantity)]
        for _, _, figures in report.entered:
            row += [report.show(figures[quantity.id], quantity.id), fraction_text(figures[quantity.id])]
        row += [report.show(figures[quantity.id], quantity.id) for _, figures in baselines]
        if report.side_by_side:
            row.append(leaders.get(report.side_by_side.better(quantity.id) or "", ""))
        rows.append(row)
    return Table(header, rows)


def steps_blocks(report: Report, id: str, *, is_typing: bool = False) -> Iterator[Block]:
    for side, name, figures in report.entered:
        yield Heading(name, 4, side)
        if is_typing and figures.has_slow_steps(id, report.notation):
            yield Working([Step("The algebra follows when you pause.")])
        else:
            yield Working(figures.steps(id, report.notation))
