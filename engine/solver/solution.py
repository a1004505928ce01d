"""Solves both classifiers together, and settles who keeps what when the entries disagree."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.metric import CELL_IDS
from engine.solver.cone import Vector
from engine.solver.givens import Given, Settings
from engine.solver.narrowing import Fit, fit
from engine.solver.tables import Tables, tables_in


class Agreed:
    """Givens that can all hold."""

    def __init__(self, givens: Sequence[Given], typed: dict[int, Vector], found: Fit | None) -> None:
        self.givens = givens
        self._typed = typed
        self._found = found

    @property
    def waiting(self) -> Sequence[Given]:
        return self._found.waiting if self._found else ()

    @property
    def checked(self) -> Sequence[Given]:
        return self._found.checked if self._found else ()

    def tables(self, owner: int, settings: Settings) -> Tables:
        if owner in self._typed:
            return Tables(self._typed[owner])
        self._found = self._found or fit(self.givens)
        assert self._found is not None
        return tables_in(self._found, owner, settings)


class Solution(NamedTuple):
    # For each classifier the givens that decide its values; None if its own entries conflict.
    bases: list[Agreed | None]
    # Each set of entries that cannot all hold.
    clashes: list[list[Given]]
    # Whether the class counts disagree between the classifiers, or with the shared ones.
    different_cases: bool
    # The givens and the owner from which to read the shared class counts.
    test_set: tuple[Agreed, int]


def typed_tables(givens: Sequence[Given]) -> dict[int, Vector]:
    """The tables of the classifiers whose four cells are all typed."""
    cells: tuple[dict[str, int], ...] = ({}, {})
    for given in givens:
        if given.metric.id in CELL_IDS:
            cells[given.owner][given.metric.id] = given.value.numerator
    return {owner: (own["tp"], own["fn"], own["fp"], own["tn"], 1) for owner, own in enumerate(cells) if len(own) == 4}


def agreed(givens: Sequence[Given]) -> Agreed | None:
    typed = typed_tables(givens)
    others = [given for given in givens if given.metric.id not in CELL_IDS or given.owner not in typed]
    if not typed or not all(given.owner in typed or given.is_shared for given in others):
        # Finished tables go first: they leave the least to search, and change least often.
        found = fit(sorted(givens, key=lambda given: bool(given.rank) or given.owner not in typed))
        return Agreed(givens, typed, found) if found else None
    # Typed cells leave nothing to solve: the other entries are only checked.
    if len({(tp + fn, fp + tn) for tp, fn, fp, tn, _ in typed.values()}) > 1:
        return None
    any_table = next(iter(typed.values()))
    if all(given.holds_on(typed.get(given.owner, any_table)) for given in others):
        return Agreed(givens, typed, None)
    return None


def solve(shared: list[Given], own: Sequence[list[Given]]) -> Solution:
    together = agreed([*shared, *own[0], *(own[1] if len(own) > 1 else ())])
    if together:
        return Solution([together] * len(own), [], False, (together, 0 if own[0] or not own[-1] else 1))

    clashes = _clashes(shared)
    shared = [] if clashes else shared
    bases: list[Agreed | None] = [None] * len(own)
    fitting: dict[int, list[Given]] = {}
    different_cases = False
    for owner, givens in enumerate(own):
        alone = agreed(givens)
        if alone is None:
            clashes += _clashes(givens)
            if not typed_tables(givens):
                continue
            givens = [given for given in givens if given.metric.id in CELL_IDS]
            alone = agreed(givens)
        bases[owner] = agreed([*shared, *givens])
        if bases[owner]:
            fitting[owner] = givens
        else:
            clashes += _clashes([*givens, *shared])
            bases[owner], different_cases = alone, True
    if len(fitting) == 2:
        together = agreed([*shared, *fitting[0], *fitting[1]])
        if together:
            bases = [together, together]
        else:
            fitting, different_cases = {}, True
    source = next((owner for owner, givens in fitting.items() if givens), None)
    test_set = agreed(shared) if source is None else bases[source]
    assert test_set is not None
    return Solution(bases, clashes, different_cases, (test_set, source or 0))


def _clashes(givens: list[Given]) -> list[list[Given]]:
    """Smallest sets of entries that cannot all hold. Each ends with the entry that is not met."""
    for table in typed_tables(givens).values():
        cells = [given for given in givens if given.metric.id in CELL_IDS]
        cells.sort(key=lambda given: CELL_IDS.index(given.metric.id))
        broken = [given for given in givens if not given.holds_on(table)]
        # A wrong row also spoils the total and the prevalence; saying so again would not help.
        rows = [given for given in broken if given.is_shared and len(given.metric.cells) == 2]
        return [[*(cells[index] for index in sorted(given.metric.cells)), given] for given in rows or broken]
    clashes = []
    remaining = givens
    while agreed(remaining) is None:
        clash = remaining
        for given in reversed(remaining):
            smaller = [other for other in clash if other is not given]
            if agreed(smaller) is None:
                clash = smaller
        clash = sorted(clash, key=lambda given: (given.rank, given.is_shared, len(given.metric.cells)))
        clashes.append(clash)
        remaining = [given for given in remaining if given is not clash[-1]]
    return clashes
