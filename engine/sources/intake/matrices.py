"""A k×k table, put on the Multiclass tab."""

from engine.problem.entries import Grid
from engine.problem.record import Problem
from engine.problem.ways_in import Matrices
from engine.readers.predictions.labels import are_codes, key_of, keys_of
from engine.readers.printouts.choices import Basis
from engine.readers.printouts.lines import is_figure
from engine.readers.printouts.table.printed import Matrix
from engine.readers.printouts.table.tables import PrintedTables
from engine.readers.printouts.table.turning import reordered
from engine.sources.intake import placing
from engine.sources.intake.arrival import Arrival, Choices, Glimpse, Retake, Unsettled
from engine.sources.intake.asking import check_settled, offers_of


def with_tables(problem: Problem, tables: PrintedTables, choices: Choices) -> Arrival:
    source, filled = problem.source_as(Matrices), filled_sides(problem)
    aligned = _in_order_of(source, tables) if len(tables.matrices) == 1 else None
    is_same_test_set = aligned is not None and _is_rival(source, aligned)
    place = placing.place_for(choices.place, filled, is_same_test_set=is_same_test_set)
    place = place if len(tables.matrices) == 1 else "alone"
    choices = choices.at(place)
    if tables.axes_basis is Basis.OPEN:
        check_settled(tables, choices)
    is_beside = placing.is_beside_another(place, filled)
    if is_beside and aligned is None:
        raise _other_classes(problem, tables, choices)

    problem = placing.with_names(problem, tables.names, place)
    account = tables.summary + placing.place_clause(problem, place, filled)
    if aligned and place != "alone" and (is_beside or (not filled[place] and any(source.class_counts))):
        after = problem.changed_for(place, matrix=_grid(aligned))
        if not any(source.classes):
            after = after.changed(classes=tables.classes)
        elif not keys_of(tables.classes) & keys_of(source.class_names):
            account += "; classes matched by position"
    else:
        after = _on_their_own(problem, tables, side=int(place == 1))
    if tables.positive and len(tables.classes) > 2:
        after = after.changed(positive=tables.positive, chosen_class=tables.positive)
    offers = offers_of(tables.offers, choices)
    if aligned:
        offers += placing.other_places(problem, choices, place, filled)
    return Arrival(after, account, tuple(offers), beside=placing.side_beside(place, filled))


def filled_sides(problem: Problem) -> list[bool]:
    return [any(map(any, matrix or ())) for matrix in problem.source_as(Matrices).matrix]


def _grid(matrix: Matrix) -> Grid:
    return tuple(tuple(map(str, row)) for row in matrix)


def _in_order_of(source: Matrices, tables: PrintedTables) -> Matrix | None:
    """By name, or by position where either has no names of its own. None if they have other classes."""
    matrix, labels = tables.matrices[0], list(map(key_of, tables.classes))
    if not any(source.matrix):
        return None
    names = list(map(key_of, source.class_names))
    if labels and set(labels) <= set(names):
        return reordered(matrix, [labels.index(name) if name in labels else None for name in names])
    lacks_names = not labels or are_codes(labels) or not any(source.classes)
    return matrix if lacks_names and len(matrix) == source.size else None


def _is_rival(source: Matrices, matrix: Matrix) -> bool:
    """Whether it is another classifier's table of the same cases."""
    old = [
        grid for grid in source.matrix if grid and all(text.isdecimal() and len(text) < 20 for text in sum(grid, ()))
    ]
    sizes = list(map(sum, matrix))
    return any([sum(map(int, row)) for row in grid] == sizes and grid != _grid(matrix) for grid in old)


def _on_their_own(problem: Problem, tables: PrintedTables, side: int) -> Problem:
    """The same classes keep their order, which a cost matrix rests on."""
    old, matrices = problem.source_as(Matrices), tables.matrices
    labels, costs = list(map(key_of, tables.classes)), problem.settings.cost_matrix
    if len(old.classes) != len(matrices[0]) or (labels and set(labels) != keys_of(old.classes)):
        # Most programs print classes in alphabetical order, which a weighted kappa must not rest on.
        is_alphabetical = bool(labels) and labels == sorted(labels) and not all(map(is_figure, labels))
        old, costs = Matrices(classes=tables.classes, ordered=not is_alphabetical), ()
    elif labels:
        matrices = tuple(reordered(each, [labels.index(key_of(name)) for name in old.classes]) for each in matrices)
    problem = placing.emptied(problem, Matrices(classes=old.classes, ordered=old.ordered)).changed(cost_matrix=costs)
    for each, matrix in enumerate(matrices, side):
        problem = problem.changed_for(each, matrix=_grid(matrix))
    return problem


def _other_classes(problem: Problem, tables: PrintedTables, choices: Choices) -> Unsettled:
    size, other = len(tables.matrices[0]), problem.name_of(int(choices.place == 0))
    question = f"This {size}×{size} table has other classes than {other}, so the two cannot be compared."
    alone = Retake("Use it on its own", choices.at("alone"))
    return Unsettled(question, question, [alone], alone, Glimpse())
