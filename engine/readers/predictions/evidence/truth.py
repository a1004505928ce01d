"""Finding the column of actual classes. A prediction, an index or a feature is never taken for it."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import IntEnum

import numpy as np

from engine.base.refusal import Refusal, quoted
from engine.readers.predictions.cell_text import label_key
from engine.readers.predictions.evidence.agreement import is_confidence, is_relabelling, separation, shares_classes
from engine.readers.predictions.evidence.profiles import ColumnProfile, Keys, mostly
from engine.readers.predictions.evidence.survey import Survey
from engine.readers.predictions.evident_pairs import evident_pair
from engine.readers.predictions.headings import PREDICTING, Says
from engine.readers.predictions.questions import Ambiguity, Answers, actual_choice
from engine.readers.predictions.request import ColumnsByClass, first_few

# With fewer rows, a label that occurs once may well be a class, and a perfect split may well be chance.
_FEW_ROWS = 8
_MANY_ROWS = 30
# From 0, for chance, to 1.
_CLEAR_FIT = 0.3
_PREDICTORS = PREDICTING | {Says.MODEL}


@dataclass(frozen=True, eq=False)
class Truth:
    """`classes` holds spellings by key. `keys` has the sample's classes, and is None beside another file's rows.

    `codes` says which class each number stands for, where another column numbers the classes.
    """

    columns: Sequence[ColumnProfile]
    classes: dict[str, str]
    keys: Keys | None
    common_classes: frozenset[str]
    one_hot: ColumnsByClass = ()
    codes: dict[str, str] = field(default_factory=dict)

    @property
    def name(self) -> str:
        return self.columns[0].name

    @property
    def has_two_classes(self) -> bool:
        return len(self.common_classes) <= 2


class _Sign(IntEnum):
    """Why a column may be the truth, from the weakest reason."""

    NONE = 0
    ONLY_LABELS = 1
    CLASS_WORD = 2
    NAMED_BY_A_PREDICTION = 3
    TRUTH_WORD = 4


def find_truth(survey: Survey, answers: Answers, elsewhere: Sequence[ColumnProfile] = ()) -> Truth:
    """`elsewhere` are the columns of another file, which holds the predictions."""
    if not survey.profiles:
        raise Refusal(f"No column of {survey.in_words} holds classes.")
    if not survey.profiles[0].cells:
        raise Refusal(f"There are no cases: {survey.in_words} has only a header.")
    named = survey.columns_called(answers.actual) if answers.actual else []
    marks = _one_hot_columns(survey.profiles)
    if marks and (not named or named[0] in marks):
        return _from_marks(marks)
    if len(named) > 1:
        raise Refusal(f"{quoted(answers.actual)} holds vectors that do not mark one class in each row.")
    column = named[0] if named else _evident_column(survey, answers, elsewhere)
    settled = {label_key(label) for label, role in answers.other_labels if role != "class"}
    classes = {key: label for key, label in column.labels.items() if key not in settled}
    twins = (each for each in survey.profiles if each is not column and each.is_whole and each.says_just_class)
    twin = next((each for each in twins if is_relabelling(each.keys, column.keys)), None)
    pairs = zip(twin.keys, column.keys, strict=True) if twin else ()
    codes = {code: key for code, key in pairs if code and key in classes}
    return Truth([column], classes, column.keys, _common(classes, column.counts), codes=codes)


def _common(classes: dict[str, str], counts: Counter[str]) -> frozenset[str]:
    """The classes without what may be a stray."""
    repeated = frozenset(key for key in classes if counts[key] > 1)
    return repeated if counts.total() >= _FEW_ROWS and len(repeated) >= 2 else frozenset(classes)


def _evident_column(survey: Survey, answers: Answers, elsewhere: Sequence[ColumnProfile]) -> ColumnProfile:
    taken = [each for name in answers.classifiers if survey.has(name) for each in survey.columns_called(name)]
    possible = [each for each in survey.profiles if _may_be_truth(each) and each not in taken]
    signs = {each: _sign(each, possible, survey.profiles, elsewhere, taken) for each in possible}
    ranked = sorted(
        possible, key=lambda each: (-signs[each], len(each.labels) != 2, not _is_foretold(each, survey.profiles))
    )
    best = [each for each in possible if signs[each] == signs[ranked[0]] > _Sign.NONE]
    if best and all(each is best[0] or is_relabelling(each.keys, best[0].keys) for each in best):
        predicted = [each for each in (*survey.profiles, *elsewhere) if each.says_prediction and each.labels]
        return max(
            best,
            key=lambda each: (
                label_key(answers.positive) in each.labels,
                any(shares_classes(other, each.labels) for other in predicted),
            ),
        )
    if ranked and survey.path is None and not survey.table.head.has_header:
        return possible[0]  # A bare paste has the order of the table on screen.
    raise _which_column(survey, ranked)


def _is_foretold(column: ColumnProfile, beside: Sequence[ColumnProfile]) -> bool:
    """Whether the predictions fit it. That settles nothing, since they follow features too, but makes it likely."""
    predictions = [each for each in beside if each.says_prediction]
    by_labels = (float(np.mean(each.keys == column.keys)) * 2 - 1 for each in predictions if each.labels)
    by_scores = (abs(separation(column.keys, each.numbers)) for each in predictions if each.is_numeric)
    return any(fit > _CLEAR_FIT for fit in (*by_labels, *by_scores))


def _which_column(survey: Survey, ranked: Sequence[ColumnProfile]) -> Ambiguity:
    others = [each for each in survey.profiles if each not in ranked and not each.is_index]
    names = [each.name for each in [*ranked, *others] or survey.profiles]
    choices = [actual_choice(name) for name in names]
    message = f"Say which column of {survey.in_words} holds the actual classes: {first_few(names)}."
    if headed := next((each for each in survey.profiles if each.says_truth and not each.labels), None):
        holds = "measurements or too many labels" if headed.counts else "nothing"
        message += f" The column {quoted(headed.name)} holds {holds}."
    elif not ranked:
        message += " None looks like it; if they are in another file, give both files."
    return Ambiguity(message, "--actual COLUMN", choices, choices[0] if ranked else None)


def _may_be_truth(column: ColumnProfile) -> bool:
    if not column.labels or column.is_index or column.vector or column.says_prediction or Says.SCORE in column.says:
        return False
    if column.says_truth or Says.CLASS in column.says:
        return True
    return not column.is_inert and not column.is_distinct and not column.says & {Says.MODEL, Says.RATING}


def _sign(
    column: ColumnProfile,
    possible: Sequence[ColumnProfile],
    beside: Sequence[ColumnProfile],
    elsewhere: Sequence[ColumnProfile],
    taken: Sequence[ColumnProfile],
) -> _Sign:
    if column.is_sparse:
        return _Sign.NONE
    if column.says_truth and (not column.own_words or "real" not in column.words):
        return _Sign.TRUTH_WORD
    predictions = [each for each in (*beside, *elsewhere) if each.says & _PREDICTORS or each in taken]
    labelled = [each for each in predictions if each.labels and not each.is_distinct]
    sharing = [each for each in possible if any(shares_classes(other, each.labels) for other in labelled)]
    is_outdone = bool(sharing) and not any(each is column or is_relabelling(each.keys, column.keys) for each in sharing)
    if is_outdone or (not elsewhere and _is_predicted_by_its_scores(column, possible, beside)):
        return _Sign.NONE
    is_named = any(set(column.words) <= set(each.words) for each in (*predictions, *elsewhere))
    if column.own_words and is_named:
        return _Sign.NAMED_BY_A_PREDICTION
    if column.says_just_class or (Says.CLASS in column.says and "correct" in column.words):
        return _Sign.CLASS_WORD
    if sharing == [column] and not column.is_numeric and not evident_pair(column.labels):
        return _Sign.ONLY_LABELS
    features = [each for each in beside if each is not column and each not in taken and _may_be_feature(each)]
    return _Sign.NONE if features or column.says_feature else _Sign.ONLY_LABELS


def _may_be_feature(column: ColumnProfile) -> bool:
    is_scores = (column.is_probability and not column.labels) or (column.is_numeric and not column.is_named)
    is_classifier = column.says_prediction or column.says & {Says.SCORE, Says.RATING, Says.MODEL}
    return not (is_classifier or column.is_inert or (is_scores and not column.is_whole))


def _is_predicted_by_its_scores(
    column: ColumnProfile, possible: Sequence[ColumnProfile], beside: Sequence[ColumnProfile]
) -> bool:
    """Some tools call their prediction just `label`, and write its confidence or probability beside it."""
    if any(each.says_prediction and each.labels for each in beside) or len(column.labels) != 2:
        return False
    has_rival = any(
        each is not column and shares_classes(each, column.labels) and not is_relabelling(each.keys, column.keys)
        for each in possible
    )
    is_called_label = "label" in column.words
    for scores in (each for each in beside if each.is_probability and not each.labels):
        if is_confidence(scores) and is_called_label and (has_rival or len(column.cells) >= _FEW_ROWS):
            return True
        if abs(separation(column.keys, scores.numbers)) == 1 and (has_rival or _is_cut_at_one_half(column, scores)):
            return True
    return False


def _is_cut_at_one_half(column: ColumnProfile, scores: ColumnProfile) -> bool:
    """No real model comes this close to 0.5 from both sides and still gets every case right."""
    is_near = np.abs(scores.known_numbers - 0.5) < 0.1
    return len(column.cells) >= _MANY_ROWS and is_near.sum() > 2 and is_relabelling(column.keys, scores.numbers > 0.5)


def _one_hot_columns(profiles: Sequence[ColumnProfile]) -> list[ColumnProfile]:
    headed = [each for each in profiles if each.says_truth or (Says.CLASS in each.says and not each.says_prediction)]
    marks = [each for each in headed if each.labels and each.is_probability]
    marks = [each for each in marks if each.words[0] == marks[0].words[0]]
    return marks if len(marks) > 1 and mostly(np.sum([each.numbers for each in marks], axis=0) == 1) else []


def _from_marks(marks: Sequence[ColumnProfile]) -> Truth:
    shared = set.intersection(*(set(each.words) for each in marks))
    names = [" ".join(word for word in each.words if word not in shared) or each.name for each in marks]
    classes = {label_key(name): name for name in names}
    keys = np.array(list(map(label_key, names)), dtype=np.object_)[np.argmax([each.numbers for each in marks], axis=0)]
    one_hot = tuple(zip(names, (each.name for each in marks), strict=True))
    return Truth(marks, classes, keys, frozenset(classes), one_hot)
