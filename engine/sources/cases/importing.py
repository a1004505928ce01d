"""From prediction files or a pasted table, and the user's answers so far, to a problem; or else to a question."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from engine.base.progress import Progress, no_progress
from engine.base.refusal import Refusal
from engine.curves.cases import BinaryCases
from engine.curves.multiclass_cases import MulticlassCases
from engine.problem.edits import with_classifiers_swapped
from engine.problem.record import Problem
from engine.problem.ways_in import Cases
from engine.readers.predictions.cell_text import folded, label_key
from engine.readers.predictions.headings import words_of
from engine.readers.predictions.proposal import Proposal, pasted_columns, propose_files, propose_pasted
from engine.readers.predictions.questions import NO_SPLIT, NO_WEIGHTS, Answers, Choice, PositiveNeeded
from engine.readers.predictions.request import Request
from engine.sources.cases.edits import typed_columns, with_columns
from engine.sources.cases.pasting import Paste, read_paste
from engine.sources.cases.request import places_as_read, request_for, source_for, typed_cases

_NO_ANSWERS = Answers()
_BLANK = Problem(Cases())


class Imported(NamedTuple):
    """`account` is one line on how it was read. For another reading, import again with `answers.with_choice`.

    Give `cases` to `gather` as `earlier`, so that no file is read twice.
    """

    problem: Problem
    account: str
    other_readings: tuple[Choice, ...]
    cases: BinaryCases | MulticlassCases | None


def import_files(
    paths: Sequence[Path],
    answers: Answers = _NO_ANSWERS,
    into: Problem = _BLANK,
    progress: Progress = no_progress,
    *,
    once: bool = False,
) -> Imported:
    """Reads one or two files whole. Raises an `Ambiguity` where they leave something open.

    The cases replace those of `into`, whose other entries stay. `once` is as for `gather`.
    """
    before = answers_in_use(into).classifiers[:2]
    if len(before) == 2 and (answers.classifiers[:1] == before[1:] or answers.classifiers[1:] == before[:1]):
        into = with_classifiers_swapped(into)  # A column that changes places takes its name and threshold along.
    into = _without_old_file(into, paths)
    pairing = not once or bool(into.settings.confidence.strip())
    propose = partial(propose_files, [path.absolute() for path in paths], progress=progress, pairing=pairing)
    proposal = _keeping_positive(propose, answers, into)
    problem = _problem(proposal, answers, into)
    problem = problem.changed(title=problem.title or _title(problem.files))
    # The cases are in the table's order, which is not the problem's if the classifiers have changed places.
    cases = None if _sides(proposal.names, answers, into)[0] else proposal.cases
    if cases and (source := problem.source_as(Cases)).other_models:
        cases = None if any(source.lower_is_positive) else cases.of_classifiers(tuple(places_as_read(source)))
    return Imported(problem, proposal.account, proposal.other_readings, cases)


def import_text(text: str, answers: Answers = _NO_ANSWERS, into: Problem = _BLANK) -> Imported:
    """Like `import_files`, for a pasted table or lists, which become the problem's typed cases."""
    paste, into = read_paste(text), _without_old_file(into, [])
    try:
        proposal = _keeping_positive(partial(propose_pasted, paste.header, paste.rows), answers, into)
    except Refusal as refusal:
        return Imported(_unread(paste, answers, into, refusal), "The pasted cases are in the table.", (), None)
    problem = _problem(proposal, answers, into)
    return Imported(_evened(problem), proposal.account, proposal.other_readings, None)


def _unread(paste: Paste, answers: Answers, into: Problem, refusal: Refusal) -> Problem:
    """Once the columns are clear, the cases go in all the same, if the problem itself will say what is amiss."""
    try:
        request, names = pasted_columns(paste.header, paste.rows, answers)
    except Refusal:
        raise refusal from None
    keys = set(map(label_key, request.classifiers[0].actual))
    kept = into.positive if label_key(into.positive) in keys else ""
    problem = _evened(
        _with_source(into, request, names, answers).changed(positive=answers.positive or kept, negative="")
    )
    if not ((typed := request_for(problem)) and isinstance(typed_cases(typed), Refusal)):
        raise refusal
    return problem


def _evened(problem: Problem) -> Problem:
    return with_columns(problem, typed_columns(problem))


def answers_in_use(problem: Problem) -> Answers:
    """The answers that read the problem's files as it does now."""
    if not problem.files:
        return _NO_ANSWERS
    source = problem.source_as(Cases)
    names = (
        (
            *source.held("rows_where", place).values(),
            *source.held("probabilities", place).values(),
            source.held("predicted_confidence", place),
            source.column_of(place),
        )
        for place in source.places_in_use
    )
    return Answers(
        problem.positive,
        str(source.actual or ""),
        tuple(str(next(filter(None, each))) for each in names),
        str(source.weights or NO_WEIGHTS),
        tuple(source.other_labels.items()),
        source.actual_sheet or source.sheet or source.own_sheet[0] or source.own_sheet[1],
        str(source.group or NO_SPLIT),
        str(source.fold or NO_SPLIT),
    )


def _title(files: Sequence[Path]) -> str:
    return " and ".join(dict.fromkeys(Path(file.name.removesuffix(".gz")).stem for file in files))


def _without_old_file(problem: Problem, new_files: Sequence[Path]) -> Problem:
    """A title or a name that came from the old file must not label new cases, nor its thresholds cut them."""
    if not isinstance(old := problem.source, Cases):
        return problem
    if {path.absolute() for path in new_files} != set(old.files):
        problem = problem.changed(threshold=("", ""), title="" if problem.title == _title(old.files) else problem.title)
    for side in old.sides_in_use if old.files else ():
        columns = (
            old.column_of(side),
            old.predicted_confidence[side],
            *old.probabilities[side].values(),
            *old.rows_where[side].values(),
        )
        words = set(words_of(" ".join(map(str, (*columns, _title(old.files), side + 1)))))
        if words.issuperset(words_of(problem.padded().classifiers[side].name)):
            problem = problem.changed_for(side, name="")
    return problem


def _keeping_positive(propose: Callable[[Answers], Proposal], answers: Answers, into: Problem) -> Proposal:
    """The class that was positive stays so, if it is one of the two new classes."""
    if into.positive.strip() and not answers.positive:
        try:
            proposal = propose(replace(answers, positive=into.positive))
        except PositiveNeeded:
            return propose(answers)
        if isinstance(cases := proposal.cases, BinaryCases) and cases.classifiers[0].actual.any():
            return proposal
    return propose(answers)


def _problem(proposal: Proposal, answers: Answers, into: Problem) -> Problem:
    problem = _with_source(into, proposal.request, proposal.names, answers)
    return _with_classes(problem, proposal, into.source.classes if isinstance(into.source, Cases) else ())


def _with_source(into: Problem, request: Request, names: Sequence[str], answers: Answers) -> Problem:
    old = into.source if isinstance(into.source, Cases) else Cases()
    sides, new = _sides(names, answers, into), source_for(request)
    new = replace(new.swapped() if sides[0] else new, threshold=old.threshold, threshold_rule=old.threshold_rule)
    problem = replace(into.padded(), source=new, example=False)
    for side, name in zip(sides, names, strict=False):
        problem = problem.changed_for(side, name=problem.classifiers[side].name or name)
        if (new.files, new.column_of(side)) == (old.files, old.column_of(side)):
            problem = problem.changed_for(side, lower_is_positive=old.lower_is_positive[side])
    for place, name in enumerate(names[2:], 2):
        problem = problem.changed_for(place, name=name)
    return problem


def _with_classes(problem: Problem, proposal: Proposal, order: tuple[str, ...]) -> Problem:
    """Lets go of what was said about classes that the new cases lack."""
    cases, positive = proposal.cases, proposal.request.positive
    if isinstance(cases, BinaryCases):
        negative = problem.negative if label_key(problem.negative) == label_key(cases.negative) else ""
        return problem.changed(positive=positive, negative=negative, chosen_class="")
    names = {label_key(name): name for name in cases.classes}
    chosen = names.get(label_key(positive or problem.display.chosen_class), "")
    # A file's cases have been read in the order of their labels already.
    keeps_order = not problem.files and names.keys() == set(map(label_key, order))
    return problem.changed(positive="", negative="", chosen_class=chosen, classes=order if keeps_order else ())


def _sides(headings: Sequence[str], answers: Answers, into: Problem) -> tuple[int, int]:
    """Whose each column is: in order, unless a heading is the other classifier's name."""
    first, second = (folded(each.name) for each in into.padded().classifiers)
    is_crossed = any(name and folded(name) == other for name, other in zip(headings, (second, first), strict=False))
    return (1, 0) if is_crossed and first != second and not answers.classifiers else (0, 1)
