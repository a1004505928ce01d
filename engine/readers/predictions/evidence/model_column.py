"""Finding the column that says which model each row of a long file is from."""

import re
from collections.abc import Sequence

import numpy as np

from engine.base.refusal import quoted
from engine.readers.predictions.cell_text import label_key
from engine.readers.predictions.evidence.agreement import shares_classes
from engine.readers.predictions.evidence.id_column import is_named_id
from engine.readers.predictions.evidence.profiles import ColumnProfile
from engine.readers.predictions.evidence.truth import Truth
from engine.readers.predictions.headings import Says, meanings_of, words_of
from engine.readers.predictions.questions import Ambiguity, classifiers_choice
from engine.readers.predictions.request import first_few
from engine.readers.predictions.tables.header import HEAD_ROWS

_MODEL_HEADING = re.compile(r"(model|classifier|clf|algorithm|algo|method|learner|estimator|system|wflow)( (name|id))?")
# Two short lists of classes can be equal by chance.
_FEWEST_REPEATED_ROWS = 6
_EVEN_ENOUGH = 0.7
_STRAY_RARER_BY = 3


def find_model_column(columns: Sequence[ColumnProfile], truth: Truth, names: Sequence[str]) -> ColumnProfile | None:
    """A column that may say which model each row is from, in a file that lists one model after another.

    `names` are the classifiers that the user asked for, and that are no columns.
    """
    named = set(map(label_key, names))
    several = [each for each in columns if len(each.labels) > 1 and not each.is_distinct and not each.vector]
    several = [each for each in several if not each.says_prediction and not each.says_truth]
    headed = (each for each in several if _is_headed_model(each) and not _is_prediction(each, columns, truth))
    others = [each for each in several if not each.is_index and not shares_classes(each, truth.classes)]
    by_labels = (each for each in others if named & each.labels.keys() or _has_model_names(each))
    repeating = (each for each in others if Says.REMARK not in each.says and _repeats_the_cases(each, columns, truth))
    return next(headed, None) or next(by_labels, None) or next(repeating, None)


def evident_models(column: ColumnProfile, pooled: str, *, has_features: bool, may_pool: bool) -> list[str]:
    """The models that it names. If that is in doubt, none where the user has asked for `pooled`, a column itself."""
    models = list(column.labels.values())
    is_headed, has_equal_counts = _is_headed_model(column), len(set(column.counts.values())) == 1
    if (is_headed and not has_features) or (_has_model_names(column) and (is_headed or has_equal_counts)):
        _check_no_stray(column)
        return models
    if may_pool:
        return []
    together = classifiers_choice(pooled)._replace(text="Count all rows as one classifier's")
    choices = [classifiers_choice(*models[:2]), together]
    message = (
        f"The column {quoted(column.name)} may name models: {first_few(models)}. "
        f"Name two of them to compare, or {quoted(pooled)} to count all rows as one classifier's."
    )
    raise Ambiguity(message, "--classifier NAME", choices, choices[has_features])


def _check_no_stray(column: ColumnProfile) -> None:
    """A misspelt name must not become a classifier with a few rows."""
    (_, most), *_, (rarest, fewest) = column.counts.most_common()
    if fewest * _STRAY_RARER_BY < most:
        common = [name for key, name in column.labels.items() if column.counts[key] * _STRAY_RARER_BY >= most]
        choices = [classifiers_choice(*common[:2]), classifiers_choice(common[0], column.labels[rarest])]
        message = (
            f"Few rows have {quoted(column.labels[rarest])} in the column {quoted(column.name)}. "
            f"Correct it if it is misspelt, or name the models to use: {first_few(list(column.labels.values()))}."
        )
        raise Ambiguity(message, "--classifier NAME", choices, choices[0])


def _is_headed_model(column: ColumnProfile) -> bool:
    return bool(_MODEL_HEADING.fullmatch(" ".join(column.words)))


def _is_prediction(column: ColumnProfile, columns: Sequence[ColumnProfile], truth: Truth) -> bool:
    """A column called `model` may just as well hold that model's labels or ratings."""
    if shares_classes(column, truth.classes):
        return not _repeats_the_cases(column, columns, truth)
    return column.is_numeric and not any(each.says_prediction or Says.SCORE in each.says for each in columns)


def _has_model_names(column: ColumnProfile) -> bool:
    known = sum(Says.MODEL in meanings_of(words_of(label)) for label in column.labels.values())
    return 2 * known >= len(column.labels)


def _is_even(column: ColumnProfile) -> bool:
    """Whether its labels are about equally common, as far as a sample can tell."""
    return min(column.counts.values()) >= _EVEN_ENOUGH * max(column.counts.values())


def _repeats_the_cases(column: ColumnProfile, columns: Sequence[ColumnProfile], truth: Truth) -> bool:
    """Whether each of its labels goes with the same ids, or the same list of actual classes."""
    if not _is_even(column) or min(column.counts.values()) < _FEWEST_REPEATED_ROWS:
        return False
    if len(column.cells) > HEAD_ROWS and not column.is_numeric and not column.says_feature:
        # The rows are only a sample, which can show no more than that the labels come one after another.
        return int(np.count_nonzero(column.keys[1:] != column.keys[:-1])) < len(column.labels)
    blocks = [column.keys == key for key in column.labels]
    for ids in filter(is_named_id, columns):
        if len({frozenset(ids.keys[rows]) for rows in blocks}) == 1 and len(ids.counts) == blocks[0].sum():
            return True
    return truth.keys is not None and len({tuple(truth.keys[rows]) for rows in blocks}) == 1
