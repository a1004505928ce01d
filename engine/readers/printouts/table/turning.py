"""Turns printed tables so that the actual classes are in rows, and gives them one order of classes."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from engine.base.refusal import Refusal, quoted
from engine.base.words import listed
from engine.metrics.layouts import LAYOUTS, Layout
from engine.readers.predictions.labels import evident_positive
from engine.readers.printouts.choices import Basis, TableChoices
from engine.readers.printouts.classes import Class, place_of
from engine.readers.printouts.table.printed import Matrix, Printed

_SCIKIT_LEARN = LAYOUTS["tn fp / fn tp"]


@dataclass(frozen=True)
class Turned:
    printed: Printed
    actual_in_rows: bool
    basis: Basis
    # Where the positive class is printed, if no label says: only for a bare 2×2.
    positive_first: bool = True

    @property
    def matrix(self) -> Matrix:
        counts = self.printed.counts
        matrix = counts if self.actual_in_rows else tuple(zip(*counts, strict=True))
        return matrix if self.positive_first else reordered(matrix, (1, 0))

    @property
    def is_bare_pair(self) -> bool:
        return not self.printed.classes and len(self.printed.counts) == 2


def layout_called(id: str) -> Layout:
    if id not in LAYOUTS:
        raise Refusal(f"The layout is {quoted(id)}, but must be {listed(list(map(quoted, LAYOUTS)), 'or')}.")
    return LAYOUTS[id]


def reordered(matrix: Matrix, order: Sequence[int | None]) -> Matrix:
    """A class at None is not in the matrix, and gets zeros."""
    return tuple(
        tuple(0 if row is None or column is None else matrix[row][column] for column in order) for row in order
    )


def turned(tables: Sequence[Printed], choices: TableChoices) -> list[Turned]:
    """A choice is about the least settled table. Another turns with it only if it is as unsettled."""
    unchosen = [_as_the_text_has_it(table, choices) for table in tables]
    lead = least_settled(unchosen)
    # What the headings say is never overruled by a layout.
    is_open_to_it = lead.is_bare_pair or lead.basis is not Basis.READ
    layout = layout_called(choices.layout) if choices.layout and is_open_to_it else None
    actual_in_rows = layout.actual_in_rows if layout and choices.actual_in_rows is None else choices.actual_in_rows
    if actual_in_rows is None:
        return unchosen

    def chosen(table: Turned) -> Turned:
        turns = actual_in_rows != lead.actual_in_rows
        table = replace(table, actual_in_rows=table.actual_in_rows != turns, basis=Basis.CHOSEN)
        if layout and table.is_bare_pair:
            return replace(table, actual_in_rows=actual_in_rows, positive_first=layout.positive_first)
        return table

    return [chosen(table) if _doubt_about(table) == _doubt_about(lead) else table for table in unchosen]


def least_settled(tables: Sequence[Turned]) -> Turned:
    return max(tables, key=_doubt_about)


def _doubt_about(table: Turned) -> tuple[int, bool]:
    return [Basis.READ, Basis.ASSUMED, Basis.OPEN, Basis.CHOSEN].index(table.basis), table.is_bare_pair


def _as_the_text_has_it(table: Printed, choices: TableChoices) -> Turned:
    if table.classes or len(table.counts) > 2:
        return Turned(table, *(table.axes or (True, Basis.ASSUMED)))
    layout = table.marked_layout or (_SCIKIT_LEARN if table.in_array else layout_called(choices.on_screen))
    actual_in_rows, basis = table.axes or (layout.actual_in_rows, Basis.ASSUMED)
    return Turned(table, actual_in_rows, basis, layout.positive_first)


def shared_classes(tables: Sequence[Turned]) -> tuple[list[Class], list[list[int | None]]]:
    """The classes of all tables, and where each table has them. A table with no labels has them in order."""
    labelled = [table.printed.classes for table in tables if table.printed.classes]
    classes = list(labelled[0]) if labelled else []
    if len(labelled) == 2:
        last_order = _places(classes, labelled[1])
        extra = [place for place in range(len(labelled[1])) if place not in last_order]
        classes += [labelled[1][place] for place in extra]
        last_order += extra
        first_order = [place if place < len(labelled[0]) else None for place in range(len(classes))]
        return classes, [first_order, last_order]
    sizes = [len(table.printed.counts) for table in tables]
    if len(set(sizes)) > 1:
        raise Refusal("The first table is {0}×{0} and the second {1}×{1}: give both their labels.".format(*sizes))
    return classes, [list(range(size)) for size in sizes]


def _places(classes: Sequence[Class], others: Sequence[Class]) -> list[int | None]:
    places = [_place_by_any_label(each, others) for each in classes]
    found = [place for place in places if place is not None]
    if len(found) == len(set(found)) > 1:
        return places
    own, theirs = ([each.name for each in side] for side in (classes, others))
    positives = evident_positive(own), evident_positive(theirs)
    if None not in positives:
        return [0, 1] if positives[0] == positives[1] else [1, 0]
    first, second = (listed([quoted(name) for name in names[:5]]) for names in (own, theirs))
    raise Refusal(f"The two tables have different classes: {first} against {second}. Give both the same labels.")


def _place_by_any_label(wanted: Class, classes: Sequence[Class]) -> int | None:
    places = (place_of(label, classes) for label in (wanted.name, *wanted.on_axes))
    return next((place for place in places if place is not None), None)
