"""Every classifier that a table may hold, each with the evidence for it."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum

from engine.curves.arrays import Scores
from engine.readers.predictions.evidence.agreement import (
    is_relabelling,
    shares_classes,
)
from engine.readers.predictions.evidence.class_columns import ClassColumns, class_column_groups
from engine.readers.predictions.evidence.profiles import ColumnProfile
from engine.readers.predictions.evidence.truth import Truth
from engine.readers.predictions.evident_pairs import evident_pair
from engine.readers.predictions.headings import Says, meaning_of, words_of
from engine.readers.predictions.request import ClassifierColumns

_MEDICAL_TESTS = (("test",), ("test", "result"), ("screening",), ("screening", "test"))


class Evidence(IntEnum):
    NONE = 0
    # It holds probabilities or the classes, under a heading that says nothing.
    SHAPE = 1
    # A heading such as `fraud_score`, which a feature could have too.
    HINT = 2
    HEADING = 3


@dataclass(frozen=True, eq=False)
class PossibleClassifier:
    """`reading` has only the classifier's own columns. `labels` is a further column with its predicted labels."""

    profiles: tuple[ColumnProfile, ...]
    reading: ClassifierColumns
    evidence: Evidence
    own_words: frozenset[str]
    labels: ColumnProfile | None = None

    @property
    def first(self) -> ColumnProfile:
        return self.profiles[0]

    @property
    def column_name(self) -> str:
        """What `--classifier` calls it."""
        return self.first.vector if len(self.profiles) > 1 and self.first.vector else self.first.name

    @property
    def name(self) -> str:
        if self.labels and self.own_words and self.labels.words == tuple(self.own_words):
            return self.labels.name
        if len(self.profiles) == 1 or self.first.vector:
            return self.column_name
        return " ".join(word for word in self.first.words if word in self.own_words)

    @property
    def is_labels(self) -> bool:
        return self.reading.scores is None and self.reading.confidence is None and not self.reading.probabilities

    @property
    def ranking_numbers(self) -> Scores:
        """Numbers that rank the sample as it does, for the later of two classes."""
        return self.profiles[-1].numbers - (self.first.numbers if len(self.profiles) > 1 else 0)


def find_candidates(columns: Sequence[ColumnProfile], truth: Truth) -> list[PossibleClassifier]:
    columns = [each for each in columns if not each.is_index and not (each.says_truth and each.labels)]
    numeric = [each for each in columns if each.is_numeric and not _holds_labels(each, truth)]
    groups = class_column_groups(numeric, truth)
    grouped = [each for group in groups for each in group.values()]
    scored = [group_candidate(group, truth) for group in groups]
    scored += [column_candidate(each, truth) for each in numeric if each not in grouped]
    labelled = [column_candidate(each, truth) for each in columns if _holds_labels(each, truth)]
    return [*scored, *labelled]


def column_candidate(column: ColumnProfile, truth: Truth) -> PossibleClassifier:
    own_words = _own_words([column], truth)
    if _holds_labels(column, truth) or not column.is_numeric:
        reading, evidence = ClassifierColumns(None, predicted=column.name), _for_labels(column, truth)
    else:
        reading, evidence = ClassifierColumns(None, scores=column.name), _for_scores(column, own_words, truth)
    # Such as `correct` or `true_class_prob`, which were worked out from the truth.
    is_derived = column.says & {Says.REMARK, Says.TRUTH}
    return PossibleClassifier(
        (column,), reading, Evidence.NONE if is_derived or column.is_sparse else evidence, own_words
    )


def group_candidate(group: ClassColumns, truth: Truth) -> PossibleClassifier:
    reading = ClassifierColumns(None, probabilities=tuple((name, each.name) for name, each in group.items()))
    columns = tuple(group.values())
    class_words = {word for name in group for word in words_of(name)} if len(group) == 1 else set()
    return PossibleClassifier(columns, reading, Evidence.HEADING, _own_words(columns, truth) - class_words)


def _own_words(columns: Sequence[ColumnProfile], truth: Truth) -> frozenset[str]:
    return frozenset.intersection(*(each.own_words for each in columns)) - set(truth.columns[0].words)


def _holds_labels(column: ColumnProfile, truth: Truth) -> bool:
    if not column.labels or column.vector:
        return False
    says_scores = column.says & {Says.PROBABILITY, Says.LOGIT, Says.SCORE, Says.RATING}
    if column.is_numeric and says_scores:
        return False
    is_few = len(column.labels) <= max(len(truth.classes), 2)
    return shares_classes(column, truth.classes) or (
        Says.PREDICTION in column.says and (is_few or not column.is_numeric)
    )


def _for_labels(column: ColumnProfile, truth: Truth) -> Evidence:
    if Says.PREDICTION in column.says:
        return Evidence.HEADING if column.labels else Evidence.NONE
    if not shares_classes(column, truth.classes) or column.says_feature:
        return Evidence.NONE
    if Says.MODEL in column.says or column.words in _MEDICAL_TESTS:
        return Evidence.HEADING
    if truth.keys is not None and column.says_just_class and is_relabelling(column.keys, truth.keys):
        return Evidence.NONE
    # No feature shares such words as cat and dog, while many are 0 or 1.
    has_own_classes = not column.is_numeric and not evident_pair(truth.common_classes)
    if has_own_classes or column.says_just_class or column.words == truth.columns[0].words:
        return Evidence.HEADING
    is_beside_predictions = truth.columns[0].says_truth or truth.keys is None or not column.is_named
    return Evidence.SHAPE if is_beside_predictions else Evidence.NONE


def _for_scores(column: ColumnProfile, own_words: frozenset[str], truth: Truth) -> Evidence:
    is_plain = all(len(word) == 1 or word.isdecimal() or meaning_of(word) for word in own_words)
    if column.says_prediction and (is_plain or column.is_probability):
        return Evidence.HEADING
    if column.says & {Says.SCORE, Says.MODEL} and is_plain:
        return Evidence.HEADING
    if column.is_probability and (Says.MODEL in column.says or column.name == truth.name):
        return Evidence.HEADING
    if column.says_prediction or column.says & {Says.SCORE, Says.RATING}:
        return Evidence.HINT
    if column.says_feature or column.is_inert:
        return Evidence.NONE
    is_shaped = (column.is_probability and not column.is_whole) or not column.is_named
    return Evidence.SHAPE if is_shaped or (truth.keys is None and column.says_just_class) else Evidence.NONE
