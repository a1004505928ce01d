"""Finding the column that says how many cases each row stands for."""

import re

from engine.base.refusal import quoted
from engine.readers.predictions.cell_text import folded
from engine.readers.predictions.evidence.profiles import ColumnProfile
from engine.readers.predictions.evidence.survey import Survey
from engine.readers.predictions.questions import NO_WEIGHTS, Ambiguity, Answers, weights_choice

_SURELY_WEIGHTS = re.compile(r"(sample|case|row|instance|freq|frequency) ?(weights?|wts?)|freq")
_PERHAPS_WEIGHTS = re.compile(r"weights?|wts?|w|n|frequency|counts?|(n |num |number of )?cases|anzahl")


def weights_like(survey: Survey, answers: Answers) -> ColumnProfile | None:
    """The column that the user named, or else one that is headed as weights are."""
    if answers.weights and (survey.has(answers.weights) or answers.weights != NO_WEIGHTS):
        return survey.columns_called(answers.weights)[0]
    taken = {folded(name) for name in (answers.actual, *answers.classifiers)}
    numeric = [
        each
        for each in survey.profiles
        if ((each.is_numeric and not each.is_sparse) or not each.counts) and folded(each.name) not in taken
    ]
    for pattern in (_SURELY_WEIGHTS, _PERHAPS_WEIGHTS):
        if found := next((each for each in numeric if pattern.fullmatch(" ".join(each.words))), None):
            return found
    return None


def counts_cases(column: ColumnProfile, answers: Answers, *, has_features: bool) -> bool:
    """A bare `weight` or `count` may be a feature as well."""
    if answers.weights:
        return answers.weights != NO_WEIGHTS or folded(column.name) == NO_WEIGHTS
    if _SURELY_WEIGHTS.fullmatch(" ".join(column.words)):
        return True
    if not column.is_numeric or column.known_numbers.min() < 0 or (has_features and not column.is_whole):
        return False
    if has_features:
        choices = [weights_choice(NO_WEIGHTS), weights_choice(column.name)]
        message = f"Say whether {quoted(column.name)} counts the cases of each row, or is a feature."
        raise Ambiguity(message, f"--weights COLUMN or --weights {NO_WEIGHTS}", choices, choices[0])
    return True
