"""Which candidates are proposed as classifiers: those that the user named, or else those with evidence."""

from collections import Counter
from collections.abc import Sequence

from engine.base.refusal import Refusal, quoted
from engine.readers.predictions.evidence.agreement import add_up_to_one, is_relabelling, separation
from engine.readers.predictions.evidence.candidates import (
    Evidence,
    PossibleClassifier,
    column_candidate,
    group_candidate,
)
from engine.readers.predictions.evidence.class_columns import classes_in_order
from engine.readers.predictions.evidence.profiles import ColumnProfile
from engine.readers.predictions.evidence.survey import Survey
from engine.readers.predictions.evidence.truth import Truth
from engine.readers.predictions.questions import Ambiguity, classifiers_choice
from engine.readers.predictions.request import first_few

_OPTION = "--classifier COLUMN"
# An AUC of 0.65: a column without a telling heading must at least tell the classes apart.
_CLEAR_SEPARATION = 0.3


def named_classifiers(
    survey: Survey, names: Sequence[str], candidates: Sequence[PossibleClassifier], truth: Truth
) -> list[PossibleClassifier]:
    """Any one column of a classifier's probabilities stands for them all."""
    columns = [survey.columns_called(name) for name in names]
    if same := next((each for (each, *_) in columns if each in truth.columns), None):
        raise Refusal(f"{quoted(same.name)} holds the actual classes, so it cannot be a classifier too.")
    every = [each for some in columns for each in some]
    chosen = list(dict.fromkeys(_candidate_with(each, candidates, truth) for each in every))
    are_scores = all(each.reading.scores for each in chosen)
    if are_scores and len(every) == len(truth.classes) and (len(every) > 2 or len(names) == 1 < len(every)):
        return [group_candidate(dict(zip(classes_in_order(truth), every, strict=True)), truth)]
    return chosen


def _candidate_with(
    column: ColumnProfile, candidates: Sequence[PossibleClassifier], truth: Truth
) -> PossibleClassifier:
    return next((each for each in candidates if column in each.profiles), None) or column_candidate(column, truth)


def evident_classifiers(
    columns: Sequence[ColumnProfile], candidates: Sequence[PossibleClassifier], truth: Truth
) -> list[PossibleClassifier]:
    """Empty when nothing has enough evidence. `columns` are all that have no other use."""
    if not truth.has_two_classes and any(each.evidence and not each.reading.scores for each in candidates):
        candidates = [each for each in candidates if not each.reading.scores]
    possible = [each for each in candidates if each.evidence]
    has_features = bool(features_among(columns, possible, truth))
    if headed := [each for each in possible if each.evidence == Evidence.HEADING]:
        # Beside `tree`, a column `mine` is likely a model too; beside a bare `probability`, it is not.
        may_have_peers = not has_features and all(each.own_words or len(each.name) == 1 for each in headed)
        return [each for each in possible if each in headed or (may_have_peers and _is_peer(each, headed, truth))]
    if has_features:
        return [each for each in possible if each.evidence == Evidence.HINT and each.first.is_probability]
    return possible if len(possible) <= 2 or truth.columns[0].says_truth else []


def features_among(
    columns: Sequence[ColumnProfile], classifiers: Sequence[PossibleClassifier], truth: Truth
) -> list[ColumnProfile]:
    used = {column for each in classifiers for column in (*each.profiles, each.labels)}
    left = [each for each in columns if each not in used and not each.says_prediction and not each.is_inert]
    return [each for each in left if truth.keys is None or not is_relabelling(each.keys, truth.keys)]


def _is_peer(candidate: PossibleClassifier, headed: Sequence[PossibleClassifier], truth: Truth) -> bool:
    like = any(
        (each.is_labels, each.first.is_probability) == (candidate.is_labels, candidate.first.is_probability)
        for each in headed
    )
    if truth.keys is None or not like:
        return like
    if not candidate.first.is_numeric or not truth.has_two_classes:
        sizes, pairs = Counter(truth.keys), Counter(zip(truth.keys, candidate.first.keys, strict=True))
        recalls = [pairs[key, key] / size for key, size in sizes.items() if key in truth.common_classes]
        return bool(sum(recalls) >= 1 + _CLEAR_SEPARATION)
    return abs(separation(truth.keys, candidate.first.numbers)) >= _CLEAR_SEPARATION


def check_chosen(
    survey: Survey, chosen: Sequence[PossibleClassifier], candidates: Sequence[PossibleClassifier], truth: Truth
) -> None:
    """Asks when the evidence gave no classifier, or two that cannot both be one."""
    file = survey.in_words
    if not chosen:
        ranked = sorted(candidates, key=lambda each: (-each.evidence, -_strength(each, truth)))
        if not ranked:
            raise Refusal(f"No column of {file} holds scores or predicted labels. If another file does, give both.")
        raise _question(f"Say which column of {file} holds a classifier's scores or predicted labels", ranked)
    scores = [each for each in chosen if each.reading.scores]
    if len(scores) > 1 and add_up_to_one([each.first for each in scores]):
        if len(scores) == 2:
            raise _question("Two columns add up to 1. Say which holds the positive class's probability", scores[::-1])
        names = first_few([each.column_name for each in scores])
        message = f"The columns {names} add up to 1. Name each of them, in the sorted order of their classes."
        raise Ambiguity(message, _OPTION, [classifiers_choice(*(each.column_name for each in scores))])
    if len(chosen) == 2 and chosen[0].is_labels != chosen[1].is_labels and not any(each.own_words for each in chosen):
        raise _question(
            "The predicted labels do not follow from the scores. Say which to use, or both", chosen, both=True
        )


def _strength(candidate: PossibleClassifier, truth: Truth) -> float:
    """How well it tells two classes apart, from 0 to 1."""
    column = candidate.first
    if truth.keys is None or not truth.has_two_classes:
        return 0
    return abs(separation(truth.keys, column.numbers if column.is_numeric else 1.0 * (column.keys == column.keys[0])))


def _question(message: str, candidates: Sequence[PossibleClassifier], *, both: bool = False) -> Ambiguity:
    names = [each.column_name for each in candidates]
    choices = [*map(classifiers_choice, names), *([classifiers_choice(*names)] if both else [])]
    return Ambiguity(f"{message}: {first_few(names)}.", _OPTION, choices, choices[0])
