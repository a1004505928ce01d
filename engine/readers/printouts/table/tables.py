"""Reads one or two printed tables as matrices of the same classes, and says how."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from engine.base.refusal import Refusal, quoted
from engine.base.words import capitalised, listed
from engine.metrics.layouts import LAYOUTS, layout_with
from engine.problem.entries import MOST_CLASSES
from engine.readers.printouts.choices import Basis, Doubt, TableChoices, TableOffer
from engine.readers.printouts.classes import Class, chosen_positive, positive_doubt, positive_of, positive_offer
from engine.readers.printouts.table.margins import ends_in_sums
from engine.readers.printouts.table.matching import Match
from engine.readers.printouts.table.printed import Matrix, Printed
from engine.readers.printouts.table.turning import (
    Turned,
    layout_called,
    least_settled,
    reordered,
    shared_classes,
    turned,
)
from engine.readers.printouts.titles import names_from


@dataclass(frozen=True)
class PrintedTables:
    """Each matrix has the actual classes in rows. Of two classes, the positive one is first: TP FN / FP TN."""

    matrices: tuple[Matrix, ...]
    # Empty if no table has labels.
    classes: tuple[str, ...]
    # Empty if it is not settled, or there are no labels, or there are more than two classes and none was chosen.
    positive: str
    axes_basis: Basis
    # None for more than two classes.
    positive_basis: Basis | None
    # How it was read, in one line that marks each assumption.
    summary: str
    offers: tuple[TableOffer, ...]
    doubt: Doubt | None
    # The classifiers' names, where the text gives them.
    names: tuple[str, ...] = ()

    @property
    def could_be_cases(self) -> bool:
        """Whether it is a square of single digits that no word speaks of."""
        return self.axes_basis is Basis.ASSUMED and len(self.matrices) == 1 and max(map(max, self.matrices[0])) < 10


def tables_from(found: Sequence[Printed], choices: TableChoices) -> PrintedTables:
    if len(found) > 2:
        raise Refusal(f"There are {len(found)} different tables, and two classifiers can be compared: give one or two.")
    printed = [_without_bare_totals(table, choices.size) for table in found]
    tables = turned(printed, choices)
    classes, orders = shared_classes(tables)
    size = len(orders[0])
    if size > MOST_CLASSES:
        raise Refusal(f"The table has {size} classes, and there can be {MOST_CLASSES} at most.")
    if choices.size not in (None, size):
        raise Refusal(f"The table is {size}×{size}, but this editor takes {choices.size}×{choices.size}.")
    matrices = [reordered(table.matrix, order) for table, order in zip(tables, orders, strict=True)]

    positive_basis = None
    if size == 2:
        place, positive_basis = _positive(tables, classes, matrices, choices)
        order = place, 1 - place
        classes = [classes[each] for each in order] if classes else []
        matrices = [
            matrix if table.is_bare_pair and classes else reordered(matrix, order)
            for table, matrix in zip(tables, matrices, strict=True)
        ]
    names = tuple(each.name for each in classes)
    lead = least_settled(tables)
    return PrintedTables(
        tuple(matrices),
        names,
        _settled_positive(classes, positive_basis, choices),
        lead.basis,
        positive_basis,
        _summary(tables, names, positive_basis, lost_totals=printed != list(found)),
        tuple(_offers(lead, names, choices, lost_totals=printed != list(found))),
        _doubt(lead, names, positive_basis, choices),
        names_from([table.titles for table in found]),
    )


def _without_bare_totals(table: Printed, size: int | None) -> Printed:
    """With no headings, a last row and column that are both sums are totals. An array has none unless it must."""
    counts, side = table.counts, len(table.counts)
    may_have_totals = side - 1 == size or (size is None and not table.in_array and not table.classes)
    lines = [[str(count) for count in line] for line in (*counts, *zip(*counts, strict=True))]
    if side < 3 or not may_have_totals or not counts[-1][-1] or not ends_in_sums(lines):
        return table
    return replace(table, counts=tuple(row[:-1] for row in counts[:-1]), classes=table.classes[:-1])


def _positive(
    tables: Sequence[Turned], classes: Sequence[Class], matrices: Sequence[Matrix], choices: TableChoices
) -> tuple[int, Basis]:
    lead = least_settled(tables)
    if not classes:
        return _positive_of_bare(lead, choices)
    if choices.positive:
        return chosen_positive(choices.positive, classes), Basis.CHOSEN
    for table in tables:
        if table.printed.classes and (marked := table.printed.marked_layout):
            return _place_among(table.printed.classes[0 if marked.positive_first else 1], table, tables), Basis.READ
    named = [label for table in tables for label in table.printed.named_positives]
    labelled = next(matrix for table, matrix in zip(tables, matrices, strict=True) if table.printed.classes)
    place, basis = positive_of(classes, named, [sum(row) for row in labelled])
    if basis is Basis.OPEN and choices.layout and lead.printed.classes:
        printed = lead.printed.classes[0 if layout_called(choices.layout).positive_first else 1]
        return _place_among(printed, lead, tables), Basis.CHOSEN
    if basis is Basis.OPEN and lead.printed.in_array and place == 1:
        # The likely class is also where scikit-learn's layout has the positive one.
        return place, Basis.ASSUMED
    return place, basis


def _place_among(own_class: Class, table: Turned, tables: Sequence[Turned]) -> int:
    _, orders = shared_classes(tables)
    return orders[tables.index(table)].index(table.printed.classes.index(own_class))


def _positive_of_bare(table: Turned, choices: TableChoices) -> tuple[int, Basis]:
    """Its matrix has the positive class first already. An array's classes are 0 and 1, in that order."""
    if not choices.positive:
        unchosen = Basis.READ if table.printed.marked_layout else Basis.ASSUMED
        return 0, Basis.CHOSEN if choices.layout else unchosen
    if table.printed.in_array and choices.positive in ("0", "1"):
        return int(table.positive_first != (choices.positive == "0")), Basis.CHOSEN
    if choices.layout:
        return 0, Basis.CHOSEN
    raise Refusal(f"The table has no labels, so {quoted(choices.positive)} cannot be found in it: give its layout.")


def _settled_positive(classes: Sequence[Class], basis: Basis | None, choices: TableChoices) -> str:
    if not classes or basis is Basis.OPEN:
        return ""
    if basis is None:
        return classes[chosen_positive(choices.positive, classes)].name if choices.positive else ""
    return classes[0].name


def _summary(tables: Sequence[Turned], names: Sequence[str], positive_basis: Basis | None, lost_totals: bool) -> str:
    parts = list(dict.fromkeys(_how_turned(table, is_named=positive_basis is Basis.CHOSEN) for table in tables))
    if len(parts) == 2:
        parts = [f"first table: {parts[0]}", f"second table: {parts[1]}"]
    if names and positive_basis and names[0].casefold() != "positive":
        parts.append(_marked(f"{names[0]} is positive", positive_basis))
    has_unlabelled = bool(names) and any(not table.printed.classes and not table.is_bare_pair for table in tables)
    if has_unlabelled or any(table.printed.matched_by is Match.POSITION for table in tables):
        parts.append("classes matched by position")
    if any(table.printed.axes_differ for table in tables):
        parts.append(f"the axes' labels differ, which makes {len(names)} classes")
    if lost_totals:
        parts.append("last row and column taken as totals")
    return capitalised("; ".join(parts))


def _how_turned(table: Turned, is_named: bool) -> str:
    if not table.is_bare_pair or (is_named and table.basis is not Basis.CHOSEN):
        return _marked(_axes_label(table.actual_in_rows), table.basis)
    if table.basis is Basis.READ and table.printed.marked_layout:
        return "cells taken by their names"
    layout = layout_with(table.actual_in_rows, table.positive_first)
    is_assumed = table.basis is Basis.READ
    return _marked(f"layout {layout.id.upper()}", Basis.ASSUMED if is_assumed else table.basis)


def _axes_label(actual_in_rows: bool) -> str:
    return "actual classes in rows" if actual_in_rows else "predictions in rows"


def _marked(statement: str, basis: Basis) -> str:
    return statement + {Basis.ASSUMED: " (assumed)", Basis.OPEN: " (to confirm)"}.get(basis, "")


def _axes_offer(actual_in_rows: bool, choices: TableChoices) -> TableOffer:
    return TableOffer(capitalised(_axes_label(actual_in_rows)), replace(choices, actual_in_rows=actual_in_rows))


def _offers(lead: Turned, names: Sequence[str], choices: TableChoices, lost_totals: bool) -> Iterator[TableOffer]:
    if lead.is_bare_pair and lead.printed.marked_layout:
        return
    if lead.is_bare_pair:
        for layout in LAYOUTS.values():
            if layout is not layout_with(lead.actual_in_rows, lead.positive_first):
                yield TableOffer(f"Layout {layout.id.upper()}", replace(choices, layout=layout.id, actual_in_rows=None))
    else:
        yield _axes_offer(not lead.actual_in_rows, choices)
    if len(names) == 2:
        yield positive_offer(names[1], choices)
    if lost_totals and choices.size is None:
        side = len(lead.printed.counts) + 1
        yield TableOffer(f"{side} classes, with no totals", replace(choices, size=side))


def _doubt(lead: Turned, names: Sequence[str], positive_basis: Basis | None, choices: TableChoices) -> Doubt | None:
    if lead.basis is Basis.OPEN:
        layouts = listed([quoted(id) for id in LAYOUTS], "or")
        return Doubt(
            "Which classes are in the rows?",
            (_axes_offer(lead.actual_in_rows, choices), _axes_offer(not lead.actual_in_rows, choices)),
            f"The headings disagree on which axis is actual: give --layout {layouts}.",
        )
    return positive_doubt(names, choices) if positive_basis is Basis.OPEN else None
