"""First minus second, with intervals: on the same cases, or between two groups."""

from collections.abc import Iterator

from engine.base.words import listed
from engine.decisions.uncertainty.difference_intervals import difference_interval, gap_of
from engine.decisions.uncertainty.intervals import level_of
from engine.decisions.working.intervals import difference_steps, span
from engine.exact.rounding import percent_text
from engine.exact.values import Value, ends_of
from engine.present.blocks import Block, Heading, Paragraph, Table, Working
from engine.present.topics.common import BESIDE_THE_HEADLINES, FAIRNESS
from engine.report.analysis import Report

_CLOSE = 0.05


def on_the_same_cases(report: Report, id: str) -> Iterator[Block]:
    for each in ("error_rate" if id == "error_rate" else "accuracy", "auc"):
        if each in report.quantities and (found := difference_interval(report, each)):
            yield Paragraph(
                f"{' minus '.join(report.names)} is {report.show(gap_of(report, each), each)}, with a "
                f"{percent_text(level_of(report))} interval of {span(report, each, found)}.",
                f"Difference in {report.quantities[each].in_sentence}:",
            )


def between_groups(report: Report) -> Iterator[Block]:
    rates = [each for each in report.quantities.values() if each.id in BESIDE_THE_HEADLINES]
    rates = [each for each in (*report.headlines, *rates) if not each.is_count and _is_shown(gap_of(report, each.id))]
    intervals = {each: found for each in rates if (found := difference_interval(report, each.id))}
    start = f"These are independent samples, so no paired test applies. Each gap is {' minus '.join(report.names)}."
    clear = [each.in_sentence for each, found in intervals.items() if found.low > 0 or found.high < 0]
    if clear:
        start += f" The interval leaves out 0 for {listed(clear)}."
    elif intervals:
        start += " Every interval holds 0, so each gap could be luck."
    yield Paragraph(start, "Different groups:")
    header = ["Metric", "Gap", f"{percent_text(level_of(report))} interval"]
    rows = [
        [
            each.name,
            report.show(gap_of(report, each.id), each.id),
            span(report, each.id, intervals[each]) if each in intervals else "none",
        ]
        for each in rates
    ]
    columns = 3 if intervals else 2
    if rows:
        yield Table(header[:columns], [row[:columns] for row in rows])
    if report.has("table") and _is_shown(gap_of(report, "sensitivity")):
        yield Paragraph(FAIRNESS, tone="quiet")


def _is_shown(gap: Value) -> bool:
    """A range is shown if it says which is higher, or that they are close."""
    least, most = ends_of(gap)
    if least is None or most is None:
        return False
    return float(least) * float(most) > 0 or float(most) - float(least) <= _CLOSE


def working(report: Report, id: str) -> Iterator[Block]:
    id = id if report.has_two_test_sets or id == "error_rate" else "accuracy"
    if id in report.quantities and (steps := difference_steps(report, id)):
        yield from (Heading(f"The difference in {report.quantities[id].in_sentence}, step by step", 4), Working(steps))
