"""The Counts way in: typed cells, totals and rates."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from engine import edits
from engine.catalogue import METRICS
from engine.figures import Figures, TableFigures
from engine.findings import Conflict, Findings, Fix, majority_rule
from engine.metric import CELL_IDS
from engine.options import Options
from engine.parsing import parse_count, parse_number
from engine.problem import SIDES, Entries, Problem
from engine.solver.givens import Given
from engine.solver.solution import Agreed, agreed, solve, typed_tables

_MISREADINGS = (
    (edits.TRANSPOSED, "with its rows and columns exchanged", "Transpose"),
    (edits.OTHER_CLASS, "with the other class as positive", "Swap the classes"),
    (edits.BOTH_WAYS, "transposed, with the other class as positive", "Turn it round"),
)


def find(problem: Problem, options: Options) -> Findings:
    shared = _givens(problem.shared, "shared", 0, options)
    own = [_givens(each.given, SIDES[owner], owner, options) for owner, each in enumerate(problem.classifiers)]
    # Working round an unreadable entry would show values that its owner may be about to change.
    unreadable = {SIDES.index(side) for key in options.errors if (side := key.partition(".")[0]) in SIDES}
    own = [[] if owner in unreadable else givens for owner, givens in enumerate(own)]
    solution = solve(shared, own)

    figures = []
    for owner, basis in enumerate(solution.bases):
        if owner in unreadable or basis is None:
            missing = "readable entries" if owner in unreadable else "entries that agree"
            figures.append(Figures(options.quantities, missing))
        else:
            figures.append(_figures(basis, owner, options))
            figures[-1].blank = not own[owner]
    basis, source = solution.test_set
    reusable = solution.bases[source] is basis and source not in unreadable
    test_set = figures[source] if reusable else _figures(basis, source, options)
    if solution.different_cases and test_set.class_sizes is None:
        baseline = Figures(options.quantities, "one test set"), "Majority rule"
    else:
        baseline = majority_rule(test_set)

    findings = Findings(figures, test_set, *baseline)
    if solution.clashes or solution.different_cases:
        from engine.conflicts import conflict_of, different_counts

        findings = findings._replace(conflicts=[conflict_of(clash, problem) for clash in solution.clashes] or ())
    if solution.different_cases:
        findings = findings._replace(
            different_cases=different_counts(problem, figures, test_set if shared else None),
            fixes=list(_fixes(problem, shared, own)),
        )
    notes = dict(_notes(solution.bases, figures))
    return findings._replace(notes=notes) if notes else findings


def checked_against_shared(problem: Problem, options: Options, findings: Findings) -> Findings:
    """For the other ways in, whose cases fix the class counts: `shared` entries are only checked."""
    sizes = [size for _, size in findings.test_set.hits_by_class if isinstance(size, int)]
    givens = _givens(problem.shared, "shared", 0, options)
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
    return findings._replace(
        conflicts=[*findings.conflicts, *conflicts],
        different_cases=findings.different_cases or conflicts[0].message,
        fixes=[Fix("", "Drop", "the stated counts", lambda typed: replace(typed, shared={}))],
    )


def _givens(entries: Entries, prefix: str, owner: int, options: Options) -> list[Given]:
    givens = []
    for id, text in entries.items():
        key, metric = f"{prefix}.{id}", METRICS[id]
        if metric.is_count:
            count = options.read(key, text, parse_count)
            if count is not None:
                givens.append(Given(key, text, owner, metric, count, None, options.settings))
        elif typed := options.read(key, text, partial(parse_number, bounds=metric.bounds)):
            is_bare = typed.places == 0 and typed.value in (0, 1)
            places = None if is_bare else typed.places
            givens.append(Given(key, text, owner, metric, typed.value, places, options.settings))
    return givens


def _figures(basis: Agreed, owner: int, options: Options) -> TableFigures:
    tables = basis.tables(owner, options.settings)
    return TableFigures(tables, options.settings, options.quantities, basis.givens, owner, options.withheld)


def _notes(bases: Sequence[Agreed | None], figures: Sequence[Figures]) -> Iterator[tuple[str, str]]:
    for basis in dict.fromkeys(basis for basis in bases if basis):
        for given in basis.waiting:
            enough = "sensitivity, specificity or " if given.metric.ignores_class_mix else ""
            advice = "more of the cells" if given.metric.rooted else f"{enough}the prevalence, or more cells"
            yield given.key, f"it cannot be used to fill the table yet: add {advice}"
        for given in basis.checked:
            own = figures[given.owner]
            if given.key and isinstance(own, TableFigures) and given.value_on(own.tables.typical) != given.value:
                if own[given.metric.id] == given.value:
                    yield given.key, "it fits the others only as a rounded figure, so it is not used: add a count"
                else:
                    yield given.key, "it was only checked: earlier entries settle it, and it agrees after rounding"


def _fixes(problem: Problem, shared: list[Given], own: Sequence[list[Given]]) -> Iterator[Fix]:
    # With nothing shared, either matrix may be the misread one; the later one is the likelier.
    for owner, givens in reversed(list(enumerate(own))):
        others = own[1 - owner] if len(own) == 2 else []
        if not typed_tables(givens) and sum(given.metric.id in CELL_IDS for given in givens) < 3:
            continue
        fits_shared = bool(shared) and agreed([*shared, *givens]) is not None
        if fits_shared and agreed([*shared, *others]) is None:
            continue
        context = [*shared, *others] if fits_shared or not shared else shared
        for moves, how, action in _MISREADINGS:
            moved = [given._replace(metric=METRICS[moves.get(given.metric.id, given.metric.id)]) for given in givens]
            if agreed([*context, *moved]):
                name, change = (problem.name_of(owner), partial(edits.with_cells_moved, owner=owner, moves=moves))
                yield Fix(f"{name}'s matrix would fit {how}.", action, name, change)
                break
