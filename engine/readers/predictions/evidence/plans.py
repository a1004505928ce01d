"""From the survey of a table to a plan of what to read, or to a question."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from engine.readers.predictions.cell_text import label_key
from engine.readers.predictions.evidence.agreement import shares_classes
from engine.readers.predictions.evidence.candidates import PossibleClassifier, find_candidates
from engine.readers.predictions.evidence.choosing import (
    check_chosen,
    evident_classifiers,
    features_among,
    named_classifiers,
)
from engine.readers.predictions.evidence.id_column import id_within_models
from engine.readers.predictions.evidence.joining import joined
from engine.readers.predictions.evidence.model_column import evident_models, find_model_column
from engine.readers.predictions.evidence.profiles import ColumnProfile
from engine.readers.predictions.evidence.survey import Survey
from engine.readers.predictions.evidence.truth import Truth, find_truth
from engine.readers.predictions.evidence.weight_column import counts_cases, weights_like
from engine.readers.predictions.questions import Answers
from engine.readers.predictions.request import ClassifierColumns


class PlannedClassifier(NamedTuple):
    """`answer` is what `--classifier` calls it."""

    name: str
    answer: str
    columns: ClassifierColumns


@dataclass(frozen=True)
class Plan:
    """There may be more than two `classifiers`. `other_columns` could be classifiers, but are not proposed."""

    classifiers: Sequence[PlannedClassifier]
    other_columns: Sequence[str]
    weights: str | None
    id_column: str = ""
    truth_file: Survey | None = None
    # The columns of the groups and the folds, and those that could hold groups too.
    splits: Mapping[str, str] = field(default_factory=dict)
    other_groups: Sequence[str] = ()
    # Models that cannot be ranked with the classifiers.
    left_out: Sequence[str] = ()

    def of_the_first_two(self) -> "Plan":
        return replace(self, classifiers=self.classifiers[:2], left_out=[each.answer for each in self.classifiers[2:]])


def plan_for_one(survey: Survey, answers: Answers) -> Plan:
    weights = weights_like(survey, answers)
    columns = [each for each in survey.profiles if each is not weights]
    truth = find_truth(survey._replace(profiles=columns), answers)
    return plan_with_truth(survey, [each for each in columns if each not in truth.columns], truth, weights, answers)


def plan_with_truth(
    survey: Survey, columns: Sequence[ColumnProfile], truth: Truth, weights: ColumnProfile | None, answers: Answers
) -> Plan:
    """`columns` are those that have no use yet."""
    no_columns = [name for name in answers.classifiers if not survey.has(name)]
    models = find_model_column(columns, truth, no_columns)
    named_models = [name for name in no_columns if models and label_key(name) in models.labels]
    columns = [each for each in columns if each is not models]
    candidates = joined(find_candidates(columns, truth), truth)
    if named_columns := [name for name in answers.classifiers if name not in named_models]:
        chosen = named_classifiers(survey, named_columns, candidates, truth)
    else:
        chosen = evident_classifiers(columns, candidates, truth)
        if not chosen and answers.actual and len(candidates) == 1:
            chosen = candidates  # Naming one of two columns settles the other.
        check_chosen(survey, chosen, candidates, truth)
    has_features = bool(features_among(columns, [*chosen, *(each for each in candidates if each.evidence)], truth))
    counted = weights.name if weights and counts_cases(weights, answers, has_features=has_features) else None
    classifiers = [planned(survey, each, truth) for each in chosen]
    if models:
        first = classifiers[0]
        may_pool = bool(named_columns)
        if names := named_models or evident_models(models, first.answer, has_features=has_features, may_pool=may_pool):
            split = [_of_one_model(first, models, name) for name in names]
            return Plan(split, (), counted, id_within_models(survey, models))
    return Plan(classifiers, _other_columns(chosen, candidates), counted)


def _of_one_model(classifier: PlannedClassifier, models: ColumnProfile, name: str) -> PlannedClassifier:
    name = models.labels[label_key(name)]
    columns = replace(classifier.columns, rows_where=((models.name, name),))
    return PlannedClassifier(name, name, columns)


def planned(survey: Survey, candidate: PossibleClassifier, truth: Truth) -> PlannedClassifier:
    actual = "" if truth.one_hot else truth.name
    columns = replace(
        candidate.reading, file=survey.path, sheet=survey.table.sheet, actual=actual, one_hot=truth.one_hot
    )
    if candidate.labels and shares_classes(candidate.labels, truth.classes):
        columns = replace(columns, predicted=candidate.labels.name)
    name = candidate.name if candidate.first.is_named else ""
    return PlannedClassifier(name, candidate.column_name, columns)


def _other_columns(chosen: Sequence[PossibleClassifier], candidates: Sequence[PossibleClassifier]) -> list[str]:
    own_labels = [each.labels.name for each in chosen if each.labels and len(chosen) == 1]
    return [*own_labels, *(each.column_name for each in candidates if each.evidence and each not in chosen)]
