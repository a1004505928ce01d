"""Two files are two classifiers, or the truth and its predictions."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from engine.base.refusal import Refusal, quoted
from engine.readers.predictions.evidence.candidates import Evidence, find_candidates
from engine.readers.predictions.evidence.choosing import features_among, named_classifiers
from engine.readers.predictions.evidence.id_column import check_order_fits, shared_id
from engine.readers.predictions.evidence.joining import joined
from engine.readers.predictions.evidence.plans import Plan, plan_for_one, plan_with_truth, planned
from engine.readers.predictions.evidence.survey import Survey
from engine.readers.predictions.evidence.truth import find_truth
from engine.readers.predictions.evidence.weight_column import counts_cases, weights_like
from engine.readers.predictions.headings import PREDICTING, Says, meanings_of, words_of
from engine.readers.predictions.questions import Ambiguity, Answers, actual_choice
from engine.readers.predictions.request import first_few

_TRUTH_FILE_WORDS = frozenset({"test", "solution", "answers", "key"})
_PREDICTION_FILE_WORDS = frozenset({"submission", "results", "out"})


def plan_for_two(first: Survey, second: Survey, answers: Answers) -> Plan:
    """Each file holds a classifier with its truth; or else one holds the truth for the other."""
    surveys = (first, second)
    id_column = shared_id(first, second)
    plans = _own_plans(surveys, answers)
    if not plans:
        if not id_column:
            check_order_fits(first, second)
        without_ids = [_without(id_column, each) for each in surveys]
        return replace(_plan_with_truth_file(without_ids, answers), id_column=id_column)
    names = [_file_stem(each) for each in surveys]
    if names[0] == names[1]:
        names = [f"{name} {place}" for place, name in enumerate(names, 1)]
    classifiers = [plan.classifiers[0]._replace(name=name) for plan, name in zip(plans, names, strict=True)]
    return Plan(classifiers, (), plans[0].weights or plans[1].weights, id_column)


def _without(id_column: str, survey: Survey) -> Survey:
    ids = survey.columns_called(id_column) if id_column else []
    return survey._replace(profiles=[each for each in survey.profiles if each not in ids] or survey.profiles)


def _own_plans(surveys: Sequence[Survey], answers: Answers) -> list[Plan]:
    """Empty unless each file holds both the truth and a classifier."""
    if any(sum(not column.is_index for column in each.profiles) < 2 for each in surveys):
        return []
    try:
        return [plan_for_one(each, _answers_for(each, side, answers)) for side, each in enumerate(surveys)]
    except Refusal:
        # In files of one layout, what is open about one is open about both.
        first, second = ({column.name for column in each.profiles if not column.is_inert} for each in surveys)
        if first == second and len(first) > 1 and not any(_is_called(each, answers.actual) for each in surveys):
            raise
        return []


def _answers_for(survey: Survey, side: int, answers: Answers) -> Answers:
    names = tuple(name for name in answers.classifiers if survey.has(name))
    return replace(answers, classifiers=names[side : side + 1] if len(names) == 2 else names)


def _plan_with_truth_file(surveys: Sequence[Survey], answers: Answers) -> Plan:
    holder = _truth_holder(surveys, answers)
    other = surveys[1] if holder is surveys[0] else surveys[0]
    beside_truth = tuple(name for name in answers.classifiers if holder.has(name) and not other.has(name))
    about_truth = replace(
        answers, actual=answers.actual if holder.has(answers.actual) else "", classifiers=beside_truth
    )
    weights = weights_like(holder, about_truth)
    columns = [each for each in holder.profiles if each is not weights]
    truth = find_truth(holder._replace(profiles=columns), about_truth, other.profiles)
    columns = [each for each in columns if each not in truth.columns]
    candidates = joined(find_candidates(columns, truth), truth)
    if answers.classifiers:
        own = named_classifiers(holder, beside_truth, candidates, truth)
    else:
        own = [each for each in candidates if each.evidence == Evidence.HEADING][:1]

    about_other = replace(answers, classifiers=tuple(name for name in answers.classifiers if name not in beside_truth))
    plan = plan_with_truth(other, other.profiles, replace(truth, keys=None), None, about_other)
    others = plan.classifiers if len(plan.classifiers) > 1 else [plan.classifiers[0]._replace(name=_file_stem(other))]
    classifiers = [*(planned(holder, each, truth) for each in own), *others]
    has_features = bool(features_among(columns, own, truth))
    counted = weights.name if weights and counts_cases(weights, answers, has_features=has_features) else None
    return Plan(classifiers, plan.other_columns, counted, truth_file=holder)


def _truth_holder(surveys: Sequence[Survey], answers: Answers) -> Survey:
    for is_meant in (_is_called, Survey.has):
        meant = [each for each in surveys if answers.actual and is_meant(each, answers.actual)]
        if len(meant) == 1:
            return meant[0]
    if answers.actual and not any(each.has(answers.actual) for each in surveys):
        raise Refusal(f"Neither file has a column {quoted(answers.actual)}, or is called so.")
    likely, unlikely = sorted(surveys, key=_signs_of_truth, reverse=True)
    if _signs_of_truth(likely) - _signs_of_truth(unlikely) >= 2:
        return likely
    are_namesakes = likely.table.name == unlikely.table.name
    names = [str(each.path) if are_namesakes else each.table.name for each in (likely, unlikely)]
    choices = [actual_choice(name) for name in names]
    raise Ambiguity(
        f"Say which file holds the actual classes: {first_few(names)}.", "--actual FILE", choices, choices[0]
    )


def _is_called(survey: Survey, name: str) -> bool:
    return name == survey.table.name or Path(name) == survey.path


def _signs_of_truth(survey: Survey) -> int:
    """Positive for signs that the file holds the truth, and negative for signs of predictions."""
    words = words_of(_file_stem(survey))
    name_says = meanings_of(words)
    columns = [each for each in survey.profiles if not each.is_index]
    signs = 0
    if name_says & {*PREDICTING, Says.SCORE, Says.MODEL} or _PREDICTION_FILE_WORDS & set(words):
        signs -= 2
    elif name_says & {Says.TRUTH, Says.CLASS} or _TRUTH_FILE_WORDS & set(words):
        signs += 2
    if any(each.says_truth for each in columns):
        signs += 3
    if any(each.says_prediction for each in columns) or not any(each.labels for each in columns):
        signs -= 3
    elif all(Says.MODEL in each.says or Says.SCORE in each.says for each in columns):
        signs -= 2
    return signs


def _file_stem(survey: Survey) -> str:
    return Path(survey.table.name.removesuffix(".gz")).stem
