"""The table at every threshold."""

from collections.abc import Iterator
from weakref import WeakKeyDictionary

from engine.curves.ranking import Ranking
from engine.exact.evaluation import evaluate
from engine.metrics.catalogue import FALSE_POSITIVE_RATE, PRECISION, SENSITIVITY
from engine.metrics.notation import Notation
from engine.present.blocks import Block, Heading, Paragraph, Table
from engine.report.analysis import Report
from engine.sources.cases.figures import score_text, scored_in

MOST_ROWS = 400
# Once they cannot all be listed, a longer list says no more, and is slow to show.
_SPREAD_ROWS = 100
_RATES = {"TPR": SENSITIVITY, "FPR": FALSE_POSITIVE_RATE, "Precision": PRECISION}
# A table does not depend on the threshold, so dragging one need not rebuild it.
_tables: WeakKeyDictionary[Ranking, tuple[object, Table]] = WeakKeyDictionary()


def blocks(report: Report) -> Iterator[Block]:
    if not scored_in(report):
        yield Paragraph("This appears once there are scores.", tone="quiet")
    for side, name, figures in scored_in(report):
        ranking, shape = figures.ranking, (figures.strict, report.notation)
        if ranking not in _tables or _tables[ranking][0] != shape:
            _tables[ranking] = shape, _table(ranking, *shape)
        yield Heading(name, 4, side)
        if _has_too_many(ranking):
            yield Paragraph("There are too many scores to list, so these are spread among them.", tone="quiet")
        yield _tables[ranking][1]


def _has_too_many(ranking: Ranking) -> bool:
    return len(ranking.thinned(MOST_ROWS).thresholds) < len(ranking.thinned(2 * MOST_ROWS).thresholds)


def _brief(score: float) -> str:
    digits, mark, exponent = score_text(score).partition("e")
    kept = 4 if exponent else 8
    is_long = len(digits) > kept + 1 and "." in digits[: kept - 1]
    return (f"{digits[:kept]}…" if is_long else digits) + mark + exponent


def _table(ranking: Ranking, strict: bool, notation: Notation) -> Table:
    listed = ranking.thinned(_SPREAD_ROWS if _has_too_many(ranking) else MOST_ROWS)
    scores, names = listed.thresholds.tolist(), ranking.band_names
    rows = [
        (f"{ranking.rule(strict)} {names.get(score) or _brief(score)}", ranking.table_at(score, strict))
        for score in scores
    ]
    if strict:
        rows.append(("always", (ranking.positives, 0, ranking.negatives, 0)))
    else:
        rows.insert(0, ("never", (0, ranking.positives, 0, ranking.negatives)))
    return Table(
        ["Positive if", "TP", "FN", "FP", "TN", *_RATES],
        [
            [rule, *map(str, cells), *(notation.show(evaluate(rate, cells), rate) for rate in _RATES.values())]
            for rule, cells in rows
        ],
    )
