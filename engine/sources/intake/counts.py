"""A 2×2 table, a classification report or a question, put on the Counts tab."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from engine.exact.amounts import counted
from engine.metrics.metric import CELL_IDS
from engine.problem.edits import with_positive_swapped
from engine.problem.entries import Entries
from engine.problem.record import Problem
from engine.problem.ways_in import Givens
from engine.readers.predictions.labels import evident_positive, key_of, keys_of
from engine.readers.printouts.choices import TableChoices
from engine.readers.printouts.prose.question import ProseQuestion
from engine.readers.printouts.reports import Reports
from engine.readers.printouts.table.tables import PrintedTables
from engine.sources.intake import placing
from engine.sources.intake.arrival import Arrival, Choices, Place
from engine.sources.intake.asking import check_settled, offers_of

Reader = Callable[[TableChoices], PrintedTables | Reports]
# `TP = 15, FN = 10` has fewer, and so is a list of givens, not a question.
_WORDS_A_GIVEN_IN_PROSE = 4


def with_printout(problem: Problem, reading: PrintedTables | Reports, read_again: Reader, choices: Choices) -> Arrival:
    filled = _filled(problem)
    place = _place(problem, *_entries(reading), choices)
    is_beside = placing.is_beside_another(place, filled)
    knows_positive = keys_of([problem.positive, problem.negative]) == keys_of(reading.classes)
    if knows_positive and not choices.table.positive and (is_beside or not reading.positive):
        reading = read_again(replace(choices.table, positive=problem.positive))
    choices = choices.at(place)
    check_settled(reading, choices)

    shared, givens = _entries(reading)
    keeps_names = is_beside or (not any(filled) and evident_positive(reading.classes) is not None)
    after = _with_classes(_cleared(problem, place), reading.classes, keeps_names=keeps_names)
    after = _with_entries(after, shared, givens, place)
    if isinstance(reading, Reports):
        after = after.changed(rates="rounded")
    after = placing.with_names(after, reading.names, place)
    offers = offers_of(reading.offers, choices)
    if len(givens) == 1:
        offers += placing.other_places(problem, choices, place, filled)
    account = reading.summary + placing.place_clause(after, place, filled)
    return Arrival(after, account, tuple(offers), beside=placing.side_beside(place, filled))


def with_question(problem: Problem, question: ProseQuestion, text: str, choices: Choices) -> Arrival:
    """A whole question replaces every given, while a bare list of givens is placed as a table is."""
    filled, givens = _filled(problem), question.givens
    is_prose = sum(word.isalpha() for word in text.split()) >= _WORDS_A_GIVEN_IN_PROSE * len(question.taken)
    is_whole = is_prose and choices.place != 1
    place = "alone" if is_whole else _place(problem, question.shared, givens, choices)
    is_beside = placing.is_beside_another(place, filled)
    after = _with_entries(_cleared(problem, place), question.shared, givens, place)
    if (is_prose and not is_beside) or not problem.question.strip():
        after = after.changed(question=text.strip())
    after = _with_subjects(after, question, place)
    account = f"{counted(len(question.taken), 'number')} taken from the text"
    if question.has_two_test_sets:
        account += ", as two different groups of cases"
    if question.left:
        account += f"; {len(question.left)} left, with no quantity's name attached"
    others = placing.other_places(problem, choices, place, filled) if len(givens) == 1 else ()
    offers = [offer for offer in others if not is_prose or offer.choices.place != 0]
    account += placing.place_clause(after, place, filled)
    return Arrival(after, account, tuple(offers), beside=placing.side_beside(place, filled))


def _with_subjects(problem: Problem, question: ProseQuestion, place: Place) -> Problem:
    """The names of data sets go with their numbers, while a classifier keeps the name that it has."""
    if question.has_two_test_sets:
        problem = problem.changed_for(0, name="").changed_for(1, name="").changed(test_sets="different")
    return placing.with_names(problem, question.names, place)


def _entries(reading: PrintedTables | Reports) -> tuple[Entries, Sequence[Entries]]:
    """Those that the classifiers share, and each one's own."""
    if isinstance(reading, Reports):
        return reading.shared, reading.givens
    return {}, [dict(zip(CELL_IDS, map(str, sum(matrix, ())), strict=True)) for matrix in reading.matrices]


def _filled(problem: Problem) -> list[bool]:
    return [any(map(str.strip, given.values())) for given in problem.source_as(Givens).given]


def _place(problem: Problem, shared: Entries, givens: Sequence[Entries], choices: Choices) -> Place:
    filled, old = _filled(problem), problem.source_as(Givens).given
    if len(givens) == 2:
        return "alone"
    sizes = _class_sizes({**shared, **givens[0]})
    is_same_test_set = (
        givens[0] not in old
        and bool(sizes)
        and any(_class_sizes({**problem.shared, **given}) == sizes for given in old)
    )
    return placing.place_for(choices.place, filled, is_same_test_set=is_same_test_set)


def _class_sizes(entries: Entries) -> list[int]:
    """Smaller first, since the positive class may still be open. Empty unless plain counts give both."""
    for classes in ((("tp", "fn"), ("fp", "tn")), (("positives",), ("negatives",))):
        texts = [[entries.get(id, "") for id in ids] for ids in classes]
        if all(text.isdecimal() and len(text) < 20 for each in texts for text in each):
            return sorted(sum(map(int, each)) for each in texts)
    return []


def _cleared(problem: Problem, place: Place) -> Problem:
    """Class counts stay to check the new table, unless they belong to no table but the one that it replaces."""
    filled = _filled(problem)
    if place != "alone" and (filled[1 - place] or not filled[place]):
        cleared = problem.changed_for(place, given={})
        return cleared.changed(paired={}) if filled[place] else cleared
    return placing.emptied(problem, Givens()).changed(positive=problem.positive, negative=problem.negative)


def _with_classes(problem: Problem, classes: Sequence[str], *, keeps_names: bool) -> Problem:
    """What stays of the problem turns round with the positive class, so that each cost keeps its meaning."""
    if not classes:
        return problem
    if list(map(key_of, classes)) == [key_of(problem.negative), key_of(problem.positive)]:
        return with_positive_swapped(problem)
    if keeps_names and (problem.positive or problem.negative):
        return problem
    return problem.changed(positive=classes[0], negative=classes[1])


def _with_entries(problem: Problem, shared: Entries, givens: Sequence[Entries], place: Place) -> Problem:
    """A count that disagrees with the test set stays the classifier's own, so that the conflict shows."""
    disputed = {id: text for id, text in shared.items() if (problem.shared.get(id) or text) != text}
    for side, given in enumerate(givens, 0 if place == "alone" else place):
        problem = problem.changed_for(side, given={**given, **disputed})
    return problem.changed(shared={**problem.shared, **{id: shared[id] for id in shared if id not in disputed}})
