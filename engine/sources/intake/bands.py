"""A printed table of bands, put on the Scores tab."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from engine.base.refusal import Refusal, quoted
from engine.problem.record import Problem
from engine.problem.ways_in import Bands
from engine.readers.predictions.cell_text import as_number, folded
from engine.readers.printouts.band_headings import names_an_order, names_bands
from engine.readers.printouts.bands import PrintedBands
from engine.readers.printouts.bare_bands import BareBands
from engine.sources.bands.rows import scores_of
from engine.sources.intake import placing
from engine.sources.intake.arrival import Arrival, Choices, Glimpse, Retake, Unsettled


def placed(tables: Sequence[PrintedBands], choices: Choices, problems: Sequence[Problem]) -> Arrival:
    """Two tables are the two classifiers."""
    if len(tables) == 2:
        first = placed(tables[:1], choices.at("alone"), problems)
        return replace(placed(tables[1:], choices.at(1), [first.problem]), offers=())
    table, problem = _with_positive(tables[0], choices), placing.receiver(problems, Bands())
    old = problem.source_as(Bands)
    filled = [old.band_counts == "classes" and any(map(any, bands)) for bands in old.bands]
    totals = sum(table.positives), sum(table.negatives)
    is_same = any(is_filled and _totals(old, side) == totals for side, is_filled in enumerate(filled))
    place = placing.place_for(choices.place, filled, is_same_test_set=is_same)
    if not placing.is_beside_another(place, filled):
        problem = placing.emptied(problem, Bands(threshold_rule=old.threshold_rule))
    is_turned = _is_best_first(table)
    rows = tuple(zip(_labels(table), map(str, table.positives), map(str, table.negatives), strict=True))
    problem = problem.changed_for(0 if place == "alone" else place, bands=rows, lower_is_positive=is_turned)
    if table.has_both_classes and not table.was_cumulative and not folded(table.names[0]).startswith("pos"):
        problem = problem.changed(positive=table.names[0], negative=table.names[1])
    account = "; ".join(_clauses(table, is_turned)) + placing.place_clause(problem, place, filled) + "."
    offers = [_as_positive(table.names[1], choices)] if table.has_both_classes else []
    offers += [*placing.other_places(problem, choices, place, filled)]
    return Arrival(problem, account, (*offers, Retake("A list of cases", replace(choices, as_cases=True))))


def unheaded(bare: BareBands, choices: Choices) -> Unsettled:
    """The question to ask of counts that nothing else could read."""
    question = "This is not a square table. If it is grouped scores without their headings, say what each band counts."
    answers = [
        Retake(f"{first}, then {second.lower()}", replace(choices, band_headings=(first, second)))
        for first, second in bare.possible_headings
    ]
    advice = f"Add a first line such as: Band {' '.join(bare.possible_headings[0])}. For cases, use --actual COLUMN."
    as_cases = Retake("A list of cases", replace(choices, as_cases=True))
    glimpse = Glimpse((("Band", "First count", "Second count"), *bare.rows))
    # Nothing in the counts of two classes says which is the positive one.
    likely = answers[0] if "Cases" in bare.possible_headings[0] else None
    return Unsettled(f"{question} {advice}", question, [*answers, as_cases], likely, glimpse)


def _totals(source: Bands, side: int) -> tuple[float, ...]:
    return tuple(sum(as_number(band[place]) or 0 for band in source.bands[side]) for place in (1, 2))


def _as_positive(name: str, choices: Choices) -> Retake:
    return Retake(f"{quoted(name)} is positive", replace(choices, table=replace(choices.table, positive=name)))


def _with_positive(table: PrintedBands, choices: Choices) -> PrintedBands:
    wanted, (first, second) = folded(choices.table.positive), table.names
    if wanted == folded(second) and table.has_both_classes:
        return table._replace(positives=table.negatives, negatives=table.positives, names=(second, first))
    if wanted and wanted != folded(first):
        raise Refusal(f"The table has no class {quoted(choices.table.positive)}. It counts {quoted(first)}.")
    if not (wanted or table.is_settled):
        question = f"Say which class is positive: {quoted(first)} or {quoted(second)}."
        answers = [_as_positive(name, choices) for name in table.names]
        raise Unsettled(f"{question} Use --positive LABEL.", question, answers, answers[0], Glimpse())
    return table


def _labels(table: PrintedBands) -> Sequence[str]:
    """10%, 20% and so on are how deep into the list a band goes, and must not be taken for probabilities."""
    is_depth = all(label.endswith("%") for label in table.labels) and as_number(table.labels[-1]) == 1
    return [f"to {label}" for label in table.labels] if is_depth else table.labels


def _is_best_first(table: PrintedBands) -> bool:
    """Names and deciles run either way, so the counts say which. A score is never turned round unasked."""
    labels = _labels(table)
    is_order = names_an_order(table.heading) or (table.was_cumulative and not names_bands(table.heading))
    if None not in map(as_number, labels) and not is_order:
        return False
    bands = sorted(zip(scores_of(labels), table.positives, table.negatives, strict=True))
    lead, below, above = 0, 0, sum(table.negatives)
    for _, positives, negatives in bands:
        above -= negatives
        lead += positives * (below - above)
        below += negatives
    return lead < 0


def _clauses(table: PrintedBands, is_turned: bool) -> Iterator[str]:
    positives, others = map(quoted, table.names)
    yield f"{len(table.labels)} bands"
    yield f"positives in {positives}, and {'negatives' if table.has_both_classes else 'all cases'} in {others}"
    if table.was_cumulative:
        yield "the counts were cumulative"
    ends = sorted(zip(scores_of(_labels(table)), table.labels, strict=True))
    yield f"{quoted(ends[0 if is_turned else -1][1])} is the most positive"
