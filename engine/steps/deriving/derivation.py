"""How a value follows from the givens, as a tutor would write it.

The solver has already found every value. This only looks for a readable way to reach one.
"""

from collections.abc import Sequence

from engine.exact.formula import sum_of
from engine.exact.maths import Step, word
from engine.exact.values import Unknown, is_rational
from engine.metrics import catalogue as c
from engine.metrics.metric import COST_OF, Metric, Parameters
from engine.metrics.notation import Notation
from engine.solver.as_typed import fit_as_typed
from engine.solver.givens import Given, givens_about, own_givens
from engine.solver.readings import Reading
from engine.solver.tables import Tables, tables_as_typed
from engine.steps.deriving.facts import Fact, length_of, stated, steps_to
from engine.steps.deriving.systems import in_both_tables, others
from engine.steps.deriving.tutor import Tutor
from engine.steps.deriving.whole_counts import find_whole_cells
from engine.steps.equations import concluded
from engine.steps.working import line

NO_ALGEBRA = "No short algebra leads there, but every table that fits the givens has:"


def derive(goal: Metric, reading: Reading, side: int, parameters: Parameters, notation: Notation) -> list[Step]:
    tutor = _from_givens(reading.tables, reading.givens, side, parameters, notation)
    if tutor.knows(goal):
        return [_result(tutor, goal, "This is given." if reading.givens else "")]
    if reading.whole_cells and not tutor.work_towards(goal):
        _inherit_class_counts(tutor, reading.givens, side)
        rates = [given for given in givens_about(reading.givens, side) if given.key and not given.metric.is_count]
        find_whole_cells(
            tutor, [given.metric for given in reading.whole_cells], [each for each in rates if not each.link]
        )
    tutor = _reaching(goal, tutor, reading.givens, side)
    steps = steps_to(tutor.facts, goal)
    ends_on_goal = steps[-1].pieces and steps[-1].pieces[0] == word(goal.name)
    return steps if ends_on_goal else [*steps, _result(tutor, goal, "So:")]


def needs_algebra(goal: Metric, reading: Reading, side: int, parameters: Parameters, notation: Notation) -> bool:
    """Whether no chain of single equations leads to the goal. The search for a neat working then takes far longer."""
    tutor = _from_givens(reading.tables, reading.givens, side, parameters, notation)
    return not (tutor.work_towards(goal) or tutor.follow_links(goal))


def _from_givens(
    tables: Tables, givens: Sequence[Given], side: int, parameters: Parameters, notation: Notation
) -> Tutor:
    tutor = Tutor(tables, parameters, notation)
    tutor.take(given for given in givens_about(givens, side) if given.key)
    if not givens:
        basics = (*c.CELLS, c.SENSITIVITY, c.SPECIFICITY, c.PREVALENCE)
        tutor.facts |= {metric: Fact() for metric in basics if not isinstance(tutor.value(metric), Unknown)}
    return tutor


def _result(tutor: Tutor, quantity: Metric, words: str) -> Step:
    return Step(words, concluded([word(quantity.name)], tutor.value(quantity), tutor.notation, quantity))


def _reaching(goal: Metric, tutor: Tutor, givens: Sequence[Given], side: int) -> Tutor:
    """The plainest means are tried first."""
    has_cells = not goal.is_count and all(is_rational(tutor.value(c.CELLS[cell])) for cell in goal.cells)
    if tutor.work_towards(goal, by_definition=has_cells) or _cost_without_free_cells(tutor, goal):
        return tutor
    _inherit_class_counts(tutor, givens, side)
    if tutor.work_towards(goal, by_definition=has_cells) or tutor.follow_links(goal) or tutor.solve_class_rates(goal):
        return tutor
    sized = None if goal.is_count else tutor.at_standard_size()
    if sized and sized.work_towards(goal):
        return sized
    if finished := [each for each in (sized, tutor) if each and each.solve_cells(goal)]:
        return min(finished, key=lambda each: length_of(each.facts, goal))
    theirs = {given.metric: given.value for given in own_givens(givens, 1 - side) if given.key}
    system = in_both_tables(tutor.cell_system(), theirs)
    tutor.facts |= {others(metric): Fact() for metric in theirs if metric not in c.SHARED}
    if not (theirs and tutor.solve(goal, system)):
        tutor.facts[goal] = stated(_result(tutor, goal, NO_ALGEBRA))
    return tutor


def _cost_without_free_cells(tutor: Tutor, goal: Metric) -> bool:
    """A cell that costs nothing need not be known."""
    if goal not in (c.TOTAL_COST, c.COST_PER_CASE):
        return False
    paid = [cell for cell in c.CELLS if tutor.value(COST_OF[cell.id])]
    if not all(map(tutor.work_towards, paid)):
        return False
    formula = sum_of([cell * COST_OF[cell.id] for cell in paid] or [0])
    tutor.facts[c.TOTAL_COST] = stated(line(c.TOTAL_COST, formula, tutor.value, tutor.notation), rests_on=paid)
    return tutor.work_towards(goal)


def _inherit_class_counts(tutor: Tutor, givens: Sequence[Given], side: int) -> None:
    """Those that the other classifier's givens settle alone. Its own steps show how."""
    other = 1 - side
    if not own_givens(givens, other):
        return
    theirs = [given for given in givens if given.side == other or given.is_shared]
    tables = tables_as_typed(fit_as_typed(sorted(theirs, key=lambda given: given.rank)), other)
    for metric in c.SHARED:
        is_inherited = is_rational(tutor.value(metric)) and tables.evaluate(metric) == tutor.value(metric)
        if is_inherited and not tutor.work_towards(metric):
            tutor.facts[metric] = stated(_result(tutor, metric, "From the other classifier, on the same cases:"))
