"""A model that is ranked with the two classifiers, but is neither of them just now."""

from collections.abc import Mapping
from typing import Any

from engine.base.records import Record
from engine.base.refusal import Refusal
from engine.problem import file_shapes as shapes
from engine.problem.entries import MOST_MODELS, Column, Entries
from engine.problem.stored import keys_of, stored


class Model(Record):
    """Each field is a classifier's of the same name, so that a model can change places with one."""

    name: str = stored(shapes.text, "")
    answers: Entries = stored(shapes.answers, {})
    folds: str = stored(shapes.one_line_list, "")
    rows_where: Entries = stored(shapes.by_name(shapes.text), {})
    scores: Column | None = stored(shapes.column, None)
    predicted: Column | None = stored(shapes.column, None)
    probabilities: Mapping[str, Column] = stored(shapes.by_name(shapes.column), {})
    predicted_confidence: Column | None = stored(shapes.column, None)
    lower_is_positive: bool = stored(shapes.flag, False)
    threshold: str = stored(shapes.text, "")


def models_from(value: Any, where: str) -> tuple[Model, ...]:
    if not isinstance(value, list) or len(value) > MOST_MODELS - 2:
        raise Refusal(f"{where} must be a list of {MOST_MODELS - 2} models at most.")
    keys = {key.name: key.shape for key in keys_of(Model)}
    return tuple(Model(**shapes.record(item, f"{where}.{place}", keys)) for place, item in enumerate(value))
