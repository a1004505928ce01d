"""From a request to each classifier's rows, with every file read once."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NamedTuple

import numpy as np

from engine.base.progress import Progress
from engine.base.refusal import Refusal, quoted
from engine.curves.arrays import Mask, Scores
from engine.problem.entries import Column
from engine.readers.predictions.background import scaled
from engine.readers.predictions.cell_text import label_key
from engine.readers.predictions.questions import NO_WEIGHTS, Ambiguity, weights_choice
from engine.readers.predictions.request import MAX_WEIGHTED_CASES, ClassifierColumns, Request, first_few
from engine.readers.predictions.rows.column_reading import read_columns
from engine.readers.predictions.rows.columns import CaseColumns, Labels, Picked, place
from engine.readers.predictions.rows.matching import TitledColumns, in_one_order, matched_with_truth
from engine.readers.predictions.rows.probabilities import HUGE, marked_classes
from engine.readers.predictions.rows.typed_lists import TypedTables, with_lists_named
from engine.readers.predictions.tables.open_table import OpenTable, table_of_lists
from engine.readers.predictions.tables.opening import check_one_sheet, open_file


@dataclass(frozen=True, eq=False)
class ClassifierRows:
    """What `ClassifierColumns` names, row by row. `unmatched` counts the rows whose id only one file has."""

    actual: Labels
    weights: Scores | None
    predicted: Labels | None
    scores: Scores | None
    confidence: Scores | None
    probabilities: Mapping[str, Scores]
    lower_is_positive: bool
    unmatched: int
    splits: Mapping[str, Labels]

    @property
    def numbers(self) -> list[Scores]:
        columns = (self.weights, self.scores, self.confidence, *self.probabilities.values())
        return [column for column in columns if column is not None]

    def lacking(self, skipped_keys: set[str]) -> Mask:
        lacking = self.actual.among(skipped_keys)
        if self.predicted:
            lacking |= self.predicted.among(skipped_keys)
        for numbers in self.numbers:
            lacking |= np.isnan(numbers)
        return lacking

    def only(self, picked: Picked) -> "ClassifierRows":
        def cut(numbers: Scores | None) -> Scores | None:
            return None if numbers is None else numbers[picked]

        return replace(
            self,
            actual=self.actual.only(picked),
            weights=cut(self.weights),
            predicted=self.predicted.only(picked) if self.predicted else None,
            scores=cut(self.scores),
            confidence=cut(self.confidence),
            probabilities={name: numbers[picked] for name, numbers in self.probabilities.items()},
            splits={kind: labels.only(picked) for kind, labels in self.splits.items()},
        )


class _Origin(NamedTuple):
    file: Path | None
    sheet: str


@dataclass
class _Wanted:
    labels: list[str] = field(default_factory=list)
    numbers: list[str] = field(default_factory=list)


def read_rows(request: Request, progress: Progress) -> tuple[list[ClassifierRows], str | None]:
    """Each classifier's rows; and why they are not the same cases, if their ids show that."""
    lists: TypedTables = {}
    if any(each.file is None for each in request.classifiers):
        request, lists = with_lists_named(request)
    tables = {}
    wanted = _wanted(request)
    for done, (origin, columns) in enumerate(wanted.items()):
        share = scaled(progress, done / len(wanted), (done + 1) / len(wanted))
        ids = [request.id_column] if request.id_column else []
        table = _opened(origin, [*columns.labels, *columns.numbers, *ids], lists, share)
        found = read_columns(table, columns.labels, columns.numbers, request.id_column, share)
        tables[origin] = TitledColumns(table, found)
    own = [_chosen_rows(tables[_Origin(each.file, each.sheet)], each) for each in request.classifiers]
    disagreement = None
    if request.truth_file:
        truth = tables[_Origin(request.truth_file, request.truth_sheet)]
        pairs = matched_with_truth(truth, own, request.id_column)
    else:
        own, disagreement = in_one_order(own, request.id_column)
        pairs = [(each, each.columns, 0) for each in own]
    rows = [_rows(each, request, *pair) for each, pair in zip(request.classifiers, pairs, strict=True)]
    return rows, disagreement


def _opened(origin: _Origin, wanted: list[str], lists: TypedTables, progress: Progress) -> OpenTable:
    if origin.file is None:
        return table_of_lists(lists[origin.sheet])
    progress(0.0, f"Reading {origin.file.name}")
    table = open_file(origin.file, origin.sheet, wanted, progress)
    check_one_sheet(table)
    return table


def _wanted(request: Request) -> dict[_Origin, _Wanted]:
    wanted: dict[_Origin, _Wanted] = defaultdict(_Wanted)
    for each in request.classifiers:
        own = wanted[_Origin(each.file, each.sheet)]
        truth = wanted[_Origin(request.truth_file, request.truth_sheet)] if request.truth_file else own
        truth.labels += _names(None if each.one_hot else each.actual, *dict(request.splits).values())
        truth.numbers += _names(request.weights, *dict(each.one_hot).values())
        own.labels += _names(each.predicted, *dict(each.rows_where))
        own.numbers += _names(each.scores, each.confidence, *dict(each.probabilities).values())
    return wanted


def _names(*columns: Column | None) -> list[str]:
    if any(isinstance(column, tuple) for column in columns):
        raise Refusal("With a file, the actual classes and the predictions are column names, not lists.")
    return [column for column in columns if isinstance(column, str)]


def _chosen_rows(own: TitledColumns, classifier: ClassifierColumns) -> TitledColumns:
    for name, label in classifier.rows_where:
        labels = own.columns.labels[name]
        chosen = labels.among([label_key(label)])
        if not chosen.any():
            raise Refusal(f"No row has {quoted(label)} in {labels.title}, only {first_few(labels.spellings[1:])}.")
        own = own.only(chosen)
    return own


def _rows(
    classifier: ClassifierColumns, request: Request, truth: TitledColumns, own: CaseColumns, unmatched: int
) -> ClassifierRows:
    def numbers(column: Column | None) -> Scores | None:
        return None if column is None else own.numbers[str(column)]

    if classifier.one_hot:
        marks = {name: truth.columns.numbers[str(column)] for name, column in classifier.one_hot}
        actual = marked_classes(f"the actual classes in {quoted(truth.table.name)}", marks, truth.columns.rows)
    else:
        actual = truth.columns.labels[str(classifier.actual)]
    return ClassifierRows(
        actual,
        None if request.weights is None else _checked_weights(truth, str(request.weights)),
        None if classifier.predicted is None else own.labels[str(classifier.predicted)],
        numbers(classifier.scores),
        numbers(classifier.confidence),
        {name: own.numbers[str(column)] for name, column in classifier.probabilities},
        classifier.lower_is_positive,
        unmatched,
        {kind: truth.columns.labels[str(column)] for kind, column in request.splits},
    )


def _checked_weights(truth: TitledColumns, name: str) -> Scores:
    weights, title = truth.columns.numbers[name], truth.table.title(name)
    wrong = (weights < 0) | (np.floor(weights) < weights)
    if wrong.any():
        row = int(wrong.argmax())
        message = (
            f"{place(title, truth.columns.rows.of(row))}: a weight is a count of cases, "
            f"so it must be a whole number from 0 up, not {weights[row]:.15g}."
        )
        if not truth.table.name:
            raise Refusal(message)
        raise Ambiguity(message, f"--weights {NO_WEIGHTS} to count each row once", [weights_choice(NO_WEIGHTS)])
    if np.nansum(weights.clip(max=HUGE)) > MAX_WEIGHTED_CASES:
        raise Refusal(f"The cases in {title} add up to over {MAX_WEIGHTED_CASES:,}, the most that can be counted.")
    return weights
