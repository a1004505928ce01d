"""From files or a pasted table, and the user's answers so far, to cases; or else to a question."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from engine.base.progress import Progress, no_progress
from engine.base.refusal import Refusal
from engine.curves.cases import BinaryCases
from engine.curves.multiclass_cases import MulticlassCases
from engine.readers.predictions.account import account_of, other_readings
from engine.readers.predictions.background import scaled
from engine.readers.predictions.evidence.plans import Plan, plan_for_one
from engine.readers.predictions.evidence.split_columns import with_splits, without_named_splits
from engine.readers.predictions.evidence.survey import Survey, survey
from engine.readers.predictions.evidence.two_files import plan_for_two
from engine.readers.predictions.pasted_lists import pasted_table, with_lists
from engine.readers.predictions.questions import Ambiguity, Answers, Choice, TableTop
from engine.readers.predictions.reading import read_cases
from engine.readers.predictions.request import SPLITS, WORKBOOK_SUFFIXES, Request
from engine.readers.predictions.tables.header import Row
from engine.readers.predictions.tables.open_table import OpenTable
from engine.readers.predictions.tables.opening import check_one_sheet, open_file

_SURVEY_SHARE = 0.1
_SAMPLE_ROWS = 50
_NO_ANSWERS = Answers()


@dataclass(frozen=True, eq=False)
class Proposal:
    """`cases` are what `request` gives, so that nobody need read them again.

    `names` has an entry a classifier, which may be empty.
    """

    request: Request
    cases: BinaryCases | MulticlassCases
    names: tuple[str, ...]
    account: str
    other_readings: tuple[Choice, ...]


def propose_files(
    paths: Sequence[Path], answers: Answers = _NO_ANSWERS, progress: Progress = no_progress, *, pairing: bool = True
) -> Proposal:
    """Reads the files whole, so the window calls it on another thread. `pairing` is as for `read_cases`."""
    if not 1 <= len(paths) <= 2:
        raise Refusal("Give one prediction file, or two: one for each classifier, or the truth and the predictions.")
    surveys = []
    for done, path in enumerate(paths):
        share = scaled(progress, _SURVEY_SHARE * done / len(paths), _SURVEY_SHARE * (done + 1) / len(paths))
        sheet = _sheet_of(path, paths, answers)
        table = open_file(path, sheet, (), share)
        wanted = [answers.actual] if answers.actual and len(paths) == 1 else []
        if not table.head.has(wanted):
            table = open_file(path, sheet, wanted, share)
        check_one_sheet(table)
        surveys.append(survey(path, table, share))
    return _proposal(surveys, answers, scaled(progress, _SURVEY_SHARE, 1), pairing, lambda request: request)


def samples_of(paths: Sequence[Path], answers: Answers, progress: Progress) -> list[TableTop]:
    """The top of each file, whether or not it can be read as cases."""
    return [_sample(open_file(path, _sheet_of(path, paths, answers), (), progress)) for path in paths]


def _sheet_of(path: Path, paths: Sequence[Path], answers: Answers) -> str:
    workbook = next((each for each in paths if each.suffix.lower() in WORKBOOK_SUFFIXES), None)
    return answers.sheet if path is workbook else ""


def propose_pasted(header: Row | None, rows: Sequence[Row], answers: Answers = _NO_ANSWERS) -> Proposal:
    """The rows are equally wide. The request holds the lists themselves."""
    table = pasted_table(header, rows)
    return _proposal([survey(None, table, no_progress)], answers, no_progress, True, partial(with_lists, table))


def pasted_columns(header: Row | None, rows: Sequence[Row], answers: Answers) -> tuple[Request, tuple[str, ...]]:
    """The request and the names of `propose_pasted`, whether or not the cells can be read."""
    table = pasted_table(header, rows)
    plan = _plan([survey(None, table, no_progress)], answers)
    return with_lists(table, _request(plan, answers)), tuple(each.name for each in plan.classifiers)


def _plan(surveys: Sequence[Survey], answers: Answers) -> Plan:
    first, *second = (without_named_splits(each, answers) for each in surveys)
    plan = plan_for_two(first, second[0], answers) if second else plan_for_one(first, answers)
    # Only models that stand in one table are ranked.
    is_one_table = len({each.columns.file for each in plan.classifiers}) == 1
    return with_splits(plan if is_one_table else plan.of_the_first_two(), surveys, answers)


def _proposal(
    surveys: Sequence[Survey],
    answers: Answers,
    progress: Progress,
    pairing: bool,
    finished: Callable[[Request], Request],
) -> Proposal:
    try:
        plan = _plan(surveys, answers)
        request = finished(_request(plan, answers))
        cases = read_cases(request, progress, pairing=pairing, wary=True)
        if cases.disagreement and len(plan.classifiers) > 2:
            # Models that saw other cases cannot be ranked, but the first two may still be compared.
            plan = plan.of_the_first_two()
            request = finished(_request(plan, answers))
            cases = read_cases(request, progress, pairing=pairing, wary=True)
    except Ambiguity as question:
        question.samples = [_sample(each.table) for each in surveys]
        raise
    return Proposal(
        request,
        cases,
        tuple(each.name for each in plan.classifiers),
        account_of(plan, cases),
        tuple(other_readings(plan, cases)),
    )


def _sample(table: OpenTable) -> TableTop:
    return TableTop(table.name, table.head.names, table.head.sample[:_SAMPLE_ROWS], table.sheet, table.sheets)


def _request(plan: Plan, answers: Answers) -> Request:
    return Request(
        tuple(each.columns for each in plan.classifiers),
        answers.positive,
        other_labels=answers.other_labels,
        weights=plan.weights,
        truth_file=plan.truth_file.path if plan.truth_file else None,
        truth_sheet=plan.truth_file.table.sheet if plan.truth_file else "",
        id_column=plan.id_column,
        splits=tuple((kind, plan.splits[kind]) for kind in SPLITS if kind in plan.splits),
    )
