"""The same figures for each group of a group column."""

from collections.abc import Iterator, Sequence
from math import comb

from engine.decisions.groups import GroupGap, gap_between_groups, interval_of_gap
from engine.exact.rounding import percent_text
from engine.exact.values import is_rational
from engine.metrics.metric import CELL_IDS
from engine.metrics.quantity import Quantity
from engine.present.blocks import Block, Heading, Paragraph, Table
from engine.present.topics.common import BESIDE_THE_HEADLINES, FAIRNESS
from engine.report.analysis import Report


def blocks(report: Report) -> Iterator[Block]:
    rates = [*report.headlines, *(report.quantities[id] for id in BESIDE_THE_HEADLINES if id in report.quantities)]
    for side, name, _ in report.entered:
        gaps = {each: gap_between_groups(report, side, each.id) for each in rates if not each.is_count}
        yield Heading(name, 4, side)
        yield from _widest(report, side, gaps)
        yield _table(report, side, gaps)
    fairness = f" {FAIRNESS}" if report.has("table") else ""
    pairs = comb(len(report.groups), 2) if report.options.confidence else 0
    widened = f" Its interval is widened to hold for all {pairs} pairs of groups at once." if pairs > 1 else ""
    yield Paragraph(f"A gap is the highest group's value minus the lowest's.{widened}{fairness}", tone="quiet")


def _widest(report: Report, side: int, gaps: dict[Quantity, GroupGap | None]) -> Iterator[Block]:
    """Among the rates that judge a classifier. A complement would only repeat another's gap."""
    judging = [
        (each, gap) for each, gap in gaps.items() if gap and each.is_share and each.better and not each.is_complement
    ]
    if not judging:
        return
    quantity, gap = max(judging, key=lambda pair: float(pair[1].size))
    high, low = (
        f"{report.show(report.groups[name].figures[side][quantity.id], quantity.id)} for “{name}”" for name in gap[1:]
    )
    widest = f"The widest gap is in {quantity.in_sentence}: {high}, against {low}."
    yield Paragraph(widest if gap.size else "Its main rates are the same in every group.")


def _table(report: Report, side: int, gaps: dict[Quantity, GroupGap | None]) -> Table:
    columns, level = [group.figures[side] for group in report.groups.values()], report.options.confidence
    sizes = (sum(size for _, size in each.hits_by_class if is_rational(size)) for each in columns)
    rows: list[Sequence[str]] = [["Cases", *map(str, sizes), "", ""]]
    rows += [
        [id.upper(), *(report.show(each[id], id) for each in columns), "", ""] for id in CELL_IDS if report.has("table")
    ]
    for quantity, gap in gaps.items():
        id = quantity.id
        interval = interval_of_gap(report, side, id, gap) if gap else None
        span = " to ".join(report.show(end, id) for end in interval[:2]) if interval else ""
        rows.append(
            [
                quantity.name,
                *(report.show(each[id], id) for each in columns),
                report.show(gap.size, id) if gap else "",
                span,
            ]
        )
    header = ["Metric", *report.groups, "Gap"]
    header += [f"{percent_text(level)} interval"] if level and any(row[-1] for row in rows) else []
    return Table(header, [row[: len(header)] for row in rows])
