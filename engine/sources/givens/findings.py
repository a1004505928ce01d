"""The Counts way in: typed cells, totals and rates."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial

from engine.base.progress import Progress
from engine.base.recent import Recent
from engine.base.refusal import Refusal
from engine.exact.parsing import parse_count, parse_number
from engine.metrics.catalogue import METRICS, SHARED, TOTAL
from engine.metrics.cell_moves import BOTH_WAYS, OTHER_CLASS, TRANSPOSED
from engine.metrics.links import Link, has_names, named_in
from engine.metrics.metric import CELL_IDS, DEFAULT_PARAMETERS, Metric
from engine.problem import edits
from engine.problem.entries import SIDES, Address, Entries, Rates
from engine.problem.options import Options, RightAndWrong
from engine.problem.record import Problem
from engine.problem.ways_in import Givens
from engine.solver.givens import Given
from engine.solver.readings import Reading, can_hold
from engine.solver.solution import Solution, solve, solve_apart
from engine.sources.figures import Figures, TableFigures
from engine.sources.findings import Baseline, Conflict, Findings, Fix, Inquiry, Objections, majority_rule
from engine.sources.givens.conflicts import conflict_of, different_counts
from engine.sources.givens.right_and_wrong import KEY, PairedFigures, givens_from

_MISREADINGS = (
    (TRANSPOSED, "with its rows and columns exchanged", "Transpose"),
    (OTHER_CLASS, "with the other class as positive", "Swap the classes"),
    (BOTH_WAYS, "transposed, with the other class as positive", "Turn it round"),
)
# An edit of a name, a cost or a slider should not wait for the same givens to be solved again.
_last_solved = Recent[Solution](1)


def find(source: Givens, inquiry: Inquiry) -> Findings:
    problem, options = inquiry.problem, inquiry.options
    shared = _givens(problem.shared, "shared", 0, inquiry)
    own = [_givens(source.given[side], SIDES[side], side, inquiry) for side in range(len(problem.classifiers))]
    # Working round an unreadable entry would show values that the user may be about to change.
    unreadable = {address.side for address in inquiry.entries.errors}
    own = [[] if side in unreadable else givens for side, givens in enumerate(own)]
    solver = solve_apart if problem.settings.test_sets == "different" else solve
    table = options.paired.completed(next((int(given.value) for given in shared if given.metric is TOTAL), None))
    paired = _with_right_and_wrong(table, shared, own, inquiry) if solver is solve else None
    own = paired or own
    solution = _solved(solver, shared, own, source.rates, inquiry.progress)

    figures = []
    for side, reading in enumerate(solution.readings):
        if side in unreadable or reading is None:
            missing = "readable entries" if side in unreadable else "entries that agree"
            figures.append(Figures(options.quantities, missing))
        else:
            figures.append(_figures(reading, side, options, table if paired else None))
            figures[-1].blank = not own[side]
    reading, whose = solution.test_set
    reusable = solution.readings[whose] is reading and whose not in unreadable
    test_set = figures[whose] if reusable else _figures(reading, whose, options)
    has_no_one_test_set = solution.different_cases and test_set.class_sizes is None
    baseline = Baseline(Figures(options.quantities, "one test set")) if has_no_one_test_set else majority_rule(test_set)
    objections = Objections([conflict_of(clash, problem) for clash in solution.clashes], notes=dict(_notes(figures)))
    if solution.different_cases:
        objections = objections._replace(
            different_cases=different_counts(problem, figures, test_set if shared else None),
            fixes=list(_fixes(problem, shared, own, inquiry.progress)),
        )
    return Findings(figures, test_set, baseline, objections)


def _with_right_and_wrong(
    table: RightAndWrong, shared: Sequence[Given], own: Sequence[list[Given]], inquiry: Inquiry
) -> list[list[Given]] | None:
    """None unless the table is whole and fits. Where it does not fit, the report says why in the table's own terms."""
    if None in table or not any(table):
        return None
    both = [[*givens, *givens_from(table, side, givens)] for side, givens in enumerate(own)]
    solution = _solved(solve, shared, both, inquiry.problem.source_as(Givens).rates, inquiry.progress)
    return None if solution.clashes or solution.different_cases else both


def _solved(
    solver: Callable[..., Solution],
    shared: Sequence[Given],
    own: Sequence[Sequence[Given]],
    rates: Rates,
    progress: Progress,
) -> Solution:
    return _last_solved.answer((solver, shared, own, rates), partial(solver, shared, own, rates, progress))


def checked_against_shared(inquiry: Inquiry, findings: Findings) -> Findings:
    """For the other ways in, whose cases fix the class counts: `shared` entries are only checked."""
    sizes = [size for _, size in findings.test_set.hits_by_class if isinstance(size, int)]
    givens = _givens(inquiry.problem.shared, "shared", 0, inquiry)
    if findings.multiclass:
        givens = [given for given in givens if given.metric.id == "total"]
    table = (sizes[0], 0, 0, sum(sizes[1:]), 1) if sizes else None
    conflicts = [
        Conflict(f"The cases do not fit the stated {given.metric.in_sentence}, {given.text.strip()}.", (given.key,))
        for given in givens
        if table and not given.holds_on(table)
    ]
    if not conflicts:
        return findings
    return findings.objecting(
        conflicts=[*findings.objections.conflicts, *conflicts],
        different_cases=findings.objections.different_cases or conflicts[0].message,
        fixes=[Fix("", "Drop", "the stated counts", lambda typed: replace(typed, shared={}))],
    )


def _givens(entries: Entries, prefix: str, side: int, inquiry: Inquiry) -> list[Given]:
    # Of the parameters, only β can bear on a given.
    parameters = (inquiry.options.parameters[0], *DEFAULT_PARAMETERS[1:])
    givens = []
    for id, text in entries.items():
        key, metric = f"{prefix}.{id}", METRICS[id]
        if has_names(text):
            if link := inquiry.entries.read(key, text, partial(_parse_link, metric, is_shared=prefix == "shared")):
                givens.append(Given(side, link, link.level, None, key, text, parameters))
        elif metric.is_count:
            count = inquiry.entries.read(key, text, parse_count)
            if count is not None:
                givens.append(Given(side, metric, count, None, key, text))
        elif typed := inquiry.entries.read(key, text, partial(parse_number, bounds=metric.bounds)):
            is_bare = typed.places == 0 and typed.value in (0, 1)
            givens.append(Given(side, metric, typed.value, None if is_bare else typed.places, key, text, parameters))
    return givens


def _parse_link(subject: Metric, text: str, *, is_shared: bool) -> Link:
    from engine.metrics.link_text import read_link

    link = read_link(subject, text)
    if is_shared and (own := [each for each in named_in(link.expression) if each not in SHARED]):
        raise Refusal(f"{own[0].in_sentence} belongs to a classifier, not to the test set")
    return link


def _figures(reading: Reading, side: int, options: Options, table: RightAndWrong | None = None) -> TableFigures:
    parts = reading.tables, options.parameters, options.quantities, options.withheld, reading, side
    if table is None or not any(given.key == KEY and given.side == side for given in reading.givens):
        return TableFigures(*parts)
    figures = PairedFigures(*parts)
    figures.table = table
    return figures


def _notes(figures: Sequence[Figures]) -> Iterator[tuple[Address, str]]:
    """On the entries that did not help to fill the table."""
    for side, each in enumerate(figures):
        if not isinstance(each, TableFigures):
            continue
        notes = {}
        for given in each.reading.checked:
            if given.value_on(each.tables.typical) != given.value:
                notes[given] = "it was only checked: other entries settle it, and it agrees after rounding"
        for given in each.reading.waiting:
            enough = "sensitivity, specificity or " if given.metric.ignores_class_mix else ""
            advice = "more of the counts" if given.metric.rooted else f"{enough}the prevalence, or more cells"
            notes[given] = f"it narrows the table, but cannot fill it yet: add {advice}"
        notes |= dict.fromkeys(each.reading.unchecked, "it could not be checked against the other entries")
        yield from ((Address(given.key), note) for given, note in notes.items() if given.key and given.side == side)


def _fixes(problem: Problem, shared: list[Given], own: Sequence[list[Given]], progress: Progress) -> Iterator[Fix]:
    holds = partial(can_hold, rates=problem.source_as(Givens).rates, progress=progress)
    # With nothing shared, either matrix may be the misread one; the later one is the likelier.
    for side, givens in reversed(list(enumerate(own))):
        others = own[1 - side] if len(own) == 2 else []
        if sum(given.metric.id in CELL_IDS for given in givens) < 3 or any(given.link for given in givens):
            continue
        fits_shared = bool(shared) and holds([*shared, *givens])
        if fits_shared and not holds([*shared, *others]):
            continue
        context = [*shared, *others] if fits_shared or not shared else shared
        for moves, how, action in _MISREADINGS:
            moved = [given._replace(metric=METRICS[moves.get(given.metric.id, given.metric.id)]) for given in givens]
            if holds([*context, *moved]):
                name, change = (problem.name_of(side), partial(edits.with_cells_moved, side=side, moves=moves))
                yield Fix(f"{name}'s matrix would fit {how}.", action, name, change)
                break
