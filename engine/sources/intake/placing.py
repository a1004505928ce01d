"""Which problem new numbers go into, and where in it. Its title, question, costs and names always stay."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from engine.problem.record import Problem
from engine.problem.ways_in import Source
from engine.sources.intake.arrival import Choices, Place, Retake


def receiver(problems: Sequence[Problem], blank: Source) -> Problem:
    """The work on the tab that `blank` belongs to. If there is none, the words of the problem in view, the first."""
    own = (each for each in problems if each.tab == blank.TAB and (each is problems[0] or _holds_work(each)))
    problem = next(own, problems[0]).padded().changed(example=False)
    return problem if type(problem.source) is type(blank) else emptied(problem, blank)


def _holds_work(problem: Problem) -> bool:
    return problem.padded().shown_like(Problem()) != Problem(type(problem.source)())


def emptied(problem: Problem, blank: Source) -> Problem:
    """Without its numbers, or anything that was said of those very cases."""
    unnamed = replace(problem, source=blank, shared={}, positive="", negative="")
    return unnamed.changed(paired={}, chosen_class="", chosen_group="", cost_matrix=())


def place_for(chosen: Place | None, filled: Sequence[bool], *, is_same_test_set: bool) -> Place:
    """Unless it is put somewhere, another table of the same test set is the second classifier."""
    if chosen is not None:
        return chosen
    if not any(filled):
        return 0
    return list(filled).index(False) if is_same_test_set and not all(filled) else "alone"


def is_beside_another(place: Place, filled: Sequence[bool]) -> bool:
    return place != "alone" and filled[1 - place]


def side_beside(place: Place, filled: Sequence[bool]) -> int | None:
    return 1 - place if place != "alone" and is_beside_another(place, filled) else None


def with_names(problem: Problem, names: Sequence[str], place: Place) -> Problem:
    """A classifier keeps the name that it has."""
    for side, name in enumerate(names, 0 if place == "alone" else place):
        problem = problem.changed_for(side, name=problem.classifiers[side].name or name)
    return problem


def place_clause(problem: Problem, place: Place, filled: Sequence[bool]) -> str:
    return f"; entered as {problem.name_of(place)}" if place != "alone" and (place or filled[1]) else ""


def other_places(problem: Problem, choices: Choices, place: Place, filled: Sequence[bool]) -> Iterator[Retake]:
    if is_beside_another(place, filled):
        yield Retake("On its own", choices.at("alone"))
    for side in (1, 0):
        if side != place and filled[1 - side]:
            yield Retake(f"Compare with {problem.name_of(1 - side)}", choices.at(side))
