"""ROC, precision-recall, gains and lift curves. They are drawn thinned; no figure is computed from them."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from math import ceil, floor, log10
from operator import itemgetter
from typing import NamedTuple
from weakref import WeakKeyDictionary

import numpy

from engine.curves.ranking import Ranking
from engine.exact.evaluation import evaluate_arrays
from engine.exact.values import is_real
from engine.metrics import catalogue
from engine.metrics.metric import Metric
from engine.present.blocks import Chart, RightAxis, Series, Track
from engine.present.tables import SIDE_COLOURS
from engine.present.topics.common import CHANCE
from engine.problem.entries import SIDES
from engine.report.analysis import Report
from engine.sources.cases.figures import ScoreFigures, score_text
from engine.sources.points.area import Point
from engine.sources.points.figures import PointFigures

_POINTS = 400
# More marks than this would hide their line.
_MOST_MARKED = 100
Polyline = tuple[list[float], list[float]]


class _Curve(NamedTuple):
    """`area` is the id of the figure that sums it up, and its name in the legend."""

    x: Metric
    y: Metric
    area: tuple[str, str] | None = None


_ROC = _Curve(catalogue.FALSE_POSITIVE_RATE, catalogue.SENSITIVITY, ("auc", "AUC"))
_PRECISION_RECALL = _Curve(catalogue.SENSITIVITY, catalogue.PRECISION, ("average_precision", "AP"))
_GAINS = _Curve(catalogue.PREDICTED_POSITIVE_RATE, catalogue.SENSITIVITY)
_LIFT = _Curve(catalogue.PREDICTED_POSITIVE_RATE, catalogue.LIFT)
# A curve does not depend on the threshold, so dragging one need not trace it again.
_traced: WeakKeyDictionary[Ranking, dict[tuple[_Curve, bool, str], tuple[Polyline, Track]]] = WeakKeyDictionary()


def has_scores(report: Report) -> bool:
    """Typed ROC points give no other curve."""
    return any(isinstance(figures, ScoreFigures) and is_real(figures["auc"]) for _, _, figures in report.entered)


def roc_chart(report: Report, title: str) -> Chart:
    return _square(title, _ROC, [*_lines(report, _ROC), *_marks(report, _ROC), CHANCE])


def precision_recall_chart(report: Report, title: str) -> Chart:
    lines = list(_lines(report, _PRECISION_RECALL))
    chance = CHANCE._replace(y=[lines[-1].y[-1]] * 2)
    return _square(title, _PRECISION_RECALL, [*lines, *_marks(report, _PRECISION_RECALL), chance])


def gains_chart(report: Report, title: str) -> Chart:
    """Lift is the gain over the share of cases flagged, so the two have one axis across."""
    lifts = [
        line._replace(name=catalogue.LIFT.name, hint=line.name, style="dotted", on_right=True)
        for line in _lines(report, _LIFT)
    ]
    chart = _square(title, _GAINS, [*_lines(report, _GAINS), *lifts, *_marks(report, _GAINS), CHANCE])
    highest = max(max(line.y) for line in lifts)
    return chart._replace(right_axis=RightAxis(catalogue.LIFT.name, _in_five_round_steps(highest)))


def _in_five_round_steps(highest: float) -> float:
    """A top for the second scale whose ticks fall on the grid of the first."""
    power = 10.0 ** floor(log10(highest / 5))
    return 5 * power * next(size for size in (1, 2, 5, 10) if size >= ceil(highest / 5 / power - 1e-9))


def _square(title: str, curve: _Curve, series: Sequence[Series]) -> Chart:
    return Chart(title, curve.x.name, curve.y.name, series, is_square=True)


def _lines(report: Report, curve: _Curve) -> Iterator[Series]:
    for side, name, figures in report.entered:
        if not is_real(figures["auc"]):
            continue
        note = f"{curve.area[1]} {report.show(figures[curve.area[0]], curve.area[0])}" if curve.area else ""
        if isinstance(figures, PointFigures) and curve is _ROC:
            yield (line := Series(name, *_typed_line(figures.curve), SIDE_COLOURS[side], note=note))
            if len(figures.curve) <= _MOST_MARKED:
                yield line._replace(name="", hint=name, style="points")
        elif isinstance(figures, ScoreFigures):
            has_field = report.problem.tab == "scores" and not report.findings.multiclass
            key = curve, figures.strict, f"{SIDES[side]}.threshold" if has_field else ""
            traced = _traced.setdefault(figures.ranking, {})
            if key not in traced:
                traced[key] = _trace(figures.ranking, *key)
            yield Series(name, *traced[key][0], SIDE_COLOURS[side], note=note, track=traced[key][1])


def _marks(report: Report, curve: _Curve) -> Iterator[Series]:
    for side, name, figures in report.entered:
        if is_real(figures["balanced_accuracy"]):
            x, y = figures[curve.x.id], figures[curve.y.id]
            # An undefined point stays as an empty series, so that the legend holds still during a drag.
            point = ([float(x)], [float(y)]) if is_real(x) and is_real(y) else ([], [])
            if isinstance(figures, ScoreFigures) and not figures.by_own_labels:
                hint = f"{name} at {score_text(figures.threshold)}"
                yield Series("At its threshold", *point, SIDE_COLOURS[side], "points", hint)
            else:
                label = "By its own labels" if isinstance(figures, ScoreFigures) else name
                yield Series(label, *point, SIDE_COLOURS[side], "points", name)


def _typed_line(curve: Sequence[Point]) -> Polyline:
    """A long curve keeps only the lowest and the highest point of each narrow strip."""
    drawn = [(point.x.numerator / point.x.denominator, point.y.numerator / point.y.denominator) for point in curve]
    if len(drawn) > _POINTS:
        strips = (list(strip) for _, strip in groupby(drawn, lambda point: int(point[0] * _POINTS / 2)))
        drawn = sorted({end(strip, key=itemgetter(1)) for strip in strips for end in (min, max)} | {drawn[-1]})
    return [x for x, _ in drawn], [y for _, y in drawn]


def _trace(ranking: Ranking, curve: _Curve, strict: bool, entry: str) -> tuple[Polyline, Track]:
    scores, *counts = ranking.thinned(_POINTS)
    tp, fp = (numpy.concatenate([[0.0], column]) for column in counts)
    cells = (tp, ranking.positives - tp, fp, ranking.negatives - fp)
    x, y = evaluate_arrays(curve.x, cells), evaluate_arrays(curve.y, cells)
    # Point i calls the first i scores positive, so its threshold lies between edges i and i + 1.
    never = -numpy.inf if ranking.lower_is_positive else numpy.inf
    edges = numpy.concatenate([[never], scores, [-never]])
    rows = numpy.flatnonzero(~numpy.isnan(y) & (edges[:-1] != edges[1:]))
    # It shares the arrays. The ranking itself would never leave a cache whose value refers to it.
    twin = replace(ranking)

    def stop(index: int) -> tuple[str, tuple[float, float]]:
        accepted, rejected = edges[rows[index] : rows[index] + 2].tolist()
        threshold = twin.threshold_between(accepted, rejected, strict)
        table = tuple(numpy.array([float(count)]) for count in twin.table_at(threshold, strict))
        across, upward = (float(evaluate_arrays(metric, table)[0]) for metric in (curve.x, curve.y))
        return score_text(threshold), (across, upward)

    track = Track(entry, list(zip(x[rows].tolist(), y[rows].tolist(), strict=True)), stop)
    if curve is _PRECISION_RECALL:
        # Drawn as the steps that average precision sums: a straight line between points would flatter it.
        x, y = x.repeat(2)[1:-1], y[1:].repeat(2)
    defined = ~numpy.isnan(y)
    return (x[defined].tolist(), y[defined].tolist()), track
