"""What to ask the readers for, to get a problem's cases."""

from functools import lru_cache, partial
from pathlib import Path

from engine.base.progress import Progress, no_progress
from engine.base.recent import Recent
from engine.base.refusal import Refusal
from engine.problem.models import Model
from engine.problem.record import Problem
from engine.problem.ways_in import Cases
from engine.readers.predictions.request import SPLITS, ClassifierColumns, Request

_NAMING_FIELDS = ("scores", "predicted", "probabilities", "rows_where")
_path = lru_cache(maxsize=4)(Path)
# A new threshold or name need not wait for the same cases to be read again.
_last_read = Recent[object](2)


def request_for(problem: Problem) -> Request | None:
    source = problem.source_as(Cases)
    if not source.sides_in_use:
        return None
    return Request(
        tuple(_columns_of(source, place) for place in places_as_read(source)),
        problem.positive.strip(),
        problem.negative.strip(),
        source.classes,
        tuple(source.other_labels.items()),
        source.weights if any(source.weights or ()) else None,
        Path(source.actual_file) if source.actual_file else None,
        source.actual_sheet,
        source.id_column,
        tuple((kind, column) for kind in SPLITS if any(column := getattr(source, kind) or ())),
    )


def places_as_read(source: Cases) -> list[int]:
    """A file's models are read in an order of their own, so that showing another two need not read it again."""
    places = source.places_in_use
    if source.other_models and source.files:
        places.sort(key=lambda place: repr([source.held(field, place) for field in _NAMING_FIELDS]))
    return places


def indexes_shown(source: Cases) -> tuple[int, ...]:
    """Where the classifiers of the two sides are, among those that are read."""
    return tuple(map(places_as_read(source).index, source.sides_in_use))


def _columns_of(source: Cases, place: int) -> ClassifierColumns:
    held = partial(source.held, place=place)
    file, sheet = (held("own_file"), held("own_sheet")) if held("own_file") else (source.file, source.sheet)
    return ClassifierColumns(
        _path(file) if file else None,
        held("own_actual") or source.actual,
        held("scores"),
        held("predicted"),
        sheet,
        held("lower_is_positive"),
        tuple(held("probabilities").items()),
        held("predicted_confidence"),
        tuple(source.one_hot.items()),
        tuple(held("rows_where").items()),
    )


def source_for(request: Request) -> Cases:
    """The reverse of `request_for`."""
    first, last = request.classifiers[0], request.classifiers[-1]
    is_one_table = (first.file, first.sheet) == (last.file, last.sheet)
    source = Cases(
        first.actual,
        file=str(first.file or "") if is_one_table else "",
        sheet=first.sheet if is_one_table else "",
        one_hot=dict(first.one_hot),
        weights=request.weights,
        actual_file=str(request.truth_file or ""),
        actual_sheet=request.truth_sheet,
        id_column=request.id_column,
        other_labels=dict(request.other_labels),
        group=dict(request.splits).get("group"),
        fold=dict(request.splits).get("fold"),
        other_models=(Model(),) * len(request.classifiers[2:]),
    )
    problem = Problem(source)
    for side, each in enumerate(request.classifiers[:2]):
        problem = problem.changed_for(
            side,
            own_file="" if is_one_table else str(each.file),
            own_sheet="" if is_one_table else each.sheet,
            own_actual="" if each.actual == first.actual else each.actual,
        )
    for place, each in enumerate(request.classifiers):
        problem = problem.changed_for(
            place,
            rows_where=dict(each.rows_where),
            scores=each.scores,
            predicted=each.predicted,
            probabilities=dict(each.probabilities),
            predicted_confidence=each.confidence,
        )
    return problem.source_as(Cases)


def typed_cases(request: Request, progress: Progress = no_progress) -> object:
    """The cases, or their refusal. Typed ones are few as a rule, so they are read at once."""
    return _last_read.answer(request, partial(_read, request, progress))


def _read(request: Request, progress: Progress) -> object:
    from engine.readers.predictions.reading import read_cases

    try:
        return read_cases(request, progress)
    except Refusal as refusal:
        return refusal.with_traceback(None)
