"""scikit-learn's `classification_report`, whose supports and rates fix a two-class table."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from engine.base.refusal import Refusal, quoted
from engine.metrics.catalogue import (
    ACCURACY,
    BALANCED_ACCURACY,
    F1,
    NEGATIVE_PREDICTIVE_VALUE,
    NEGATIVES,
    POSITIVES,
    PRECISION,
    SENSITIVITY,
    SPECIFICITY,
)
from engine.readers.predictions.labels import key_of, keys_of
from engine.readers.printouts.choices import Basis, Doubt, TableChoices, TableOffer
from engine.readers.printouts.classes import Class, chosen_positive, positive_doubt, positive_of, positive_offer
from engine.readers.printouts.lines import Line, count_in
from engine.readers.printouts.titles import names_from, titles_over

_COLUMNS = {
    "precision": "precision",
    "pre": "precision",
    "recall": "recall",
    "rec": "recall",
    "f1-score": "f1",
    "f1": "f1",
    "support": "support",
    "sup": "support",
}
_AVERAGES = ("accuracy", "macro avg", "weighted avg", "micro avg", "samples avg", "avg / total")

_FLOAT_IN_FULL = re.compile(r"0\.\d{14,}")

Row = Mapping[str, str]


@dataclass(frozen=True)
class PrintedReport:
    """The printed figures by column, for each class by its label and for each average."""

    classes: Mapping[str, Row]
    averages: Mapping[str, Row]
    titles: tuple[str, ...]


@dataclass(frozen=True)
class Reports:
    """Entries are text by metric id. Every rate is rounded, so the table is the whole one that rounds to them."""

    shared: Mapping[str, str]
    givens: tuple[Mapping[str, str], ...]
    # The positive class is first.
    classes: tuple[str, ...]
    # Empty if it is not settled.
    positive: str
    positive_basis: Basis
    summary: str
    offers: tuple[TableOffer, ...]
    doubt: Doubt | None
    # The classifiers' names, where the text gives them.
    names: tuple[str, ...]


def find_reports(lines: Sequence[Line]) -> list[PrintedReport]:
    filled = [line for line in lines if line.cells]
    reports = [
        _report(columns, filled[place + 1 :], titles_over(filled[:place]))
        for place, line in enumerate(filled)
        if (columns := _columns(line))
    ]
    return [report for report in reports if report.classes]


def _columns(line: Line) -> list[str]:
    """The headings from precision on, or none if this is not a report's first line."""
    words = [_COLUMNS.get(word.casefold(), word) for word in line.words]
    is_heading = {"precision", "recall"} <= set(words) and words[-1] == "support"
    return words[words.index("precision") :] if is_heading else []


def _report(columns: Sequence[str], lines: Sequence[Line], titles: tuple[str, ...]) -> PrintedReport:
    classes: dict[str, Row] = {}
    averages: dict[str, Row] = {}
    for line in lines:
        label = " ".join([*line.lead, *line.figures[: -len(columns)]])
        if label.casefold() == "accuracy" and line.figures:
            averages["accuracy"] = {"accuracy": _trimmed(line.figures[0])}
        elif not label or len(line.figures) < len(columns) or label in classes:
            break
        else:
            row = dict(zip(columns, map(_trimmed, line.figures[-len(columns) :]), strict=True))
            (averages if label.casefold() in _AVERAGES else classes)[label] = row
    return PrintedReport(classes, averages, titles)


def _trimmed(figure: str) -> str:
    """The last digits of a float in full are not those of the rate, and would fit no table."""
    return f"{float(figure):.10f}" if _FLOAT_IN_FULL.fullmatch(figure) else figure


def names_by_support(reports: Sequence[PrintedReport], sizes: Sequence[int]) -> list[str]:
    """The classes of a report that has these class sizes, and so belongs to the same table."""
    fitting = (each for each in reports if [count_in(row["support"]) for row in each.classes.values()] == list(sizes))
    return next((list(each.classes) for each in fitting), [])


def reports_from(found: Sequence[PrintedReport], choices: TableChoices) -> Reports:
    _check_comparable(found)
    names = list(found[0].classes)
    classes = [Class(name) for name in names]
    supports = _supports(found[0])
    if choices.positive:
        place, basis = chosen_positive(choices.positive, classes), Basis.CHOSEN
    else:
        place, basis = positive_of(classes, (), [supports[key_of(name)] for name in names])
    positive, negative = names[place], names[1 - place]
    is_open = basis is Basis.OPEN
    return Reports(
        {POSITIVES.id: str(supports[key_of(positive)]), NEGATIVES.id: str(supports[key_of(negative)])},
        tuple(dict(_givens(report, positive, negative)) for report in found),
        (positive, negative),
        "" if is_open else positive,
        basis,
        f"Rounded rates of a classification report; {positive} is positive{' (to confirm)' if is_open else ''}",
        (positive_offer(negative, choices),),
        positive_doubt((positive, negative), choices) if is_open else None,
        names_from([report.titles for report in found]),
    )


def _check_comparable(reports: Sequence[PrintedReport]) -> None:
    if len(reports) > 2:
        raise Refusal(f"There are {len(reports)} reports, and two classifiers can be compared: give one or two.")
    for report in reports:
        if len(keys_of(list(report.classes))) != 2:
            raise Refusal(
                f"A classification report fixes the table only for two classes, and this has {len(report.classes)}. "
                "Give the confusion matrix."
            )
        if "samples avg" in report.averages or (
            {"micro avg", "macro avg"} <= report.averages.keys() and _is_partial(report)
        ):
            raise Refusal("The report is on some labels only, or on several labels a case. Give the confusion matrix.")
    if _supports(reports[0]) != _supports(reports[-1]):
        raise Refusal("The two reports have different classes or supports, so they are not of one test set.")


def _is_partial(report: PrintedReport) -> bool:
    """Over all classes, pooled precision and pooled recall are both the accuracy."""
    pooled = report.averages["micro avg"]
    return pooled["precision"] != pooled["recall"]


def _supports(report: PrintedReport) -> dict[str, int]:
    supports = {}
    for label, row in report.classes.items():
        # A data frame prints the support with the rates' decimals.
        whole, _, decimals = row["support"].partition(".")
        count = None if decimals.strip("0") else count_in(whole)
        if count is None:
            raise Refusal(f"The support of {quoted(label)} is {quoted(row['support'])}, but must be a whole number.")
        supports[key_of(label)] = count
    return supports


def _givens(report: PrintedReport, positive: str, negative: str) -> Iterator[tuple[str, str]]:
    rows = {key_of(label): row for label, row in report.classes.items()}
    for label, recall, precision in (
        (positive, SENSITIVITY, PRECISION),
        (negative, SPECIFICITY, NEGATIVE_PREDICTIVE_VALUE),
    ):
        row = rows[key_of(label)]
        # A rate of no cases is undefined, but is printed as 0, as 1 or as nan.
        if _is_above_zero(row["support"]):
            yield recall.id, row["recall"]
        if _is_above_zero(row["precision"]) and _is_above_zero(row["recall"]):
            yield precision.id, row["precision"]
    if _is_above_zero(rows[key_of(positive)].get("f1", "")):
        yield F1.id, rows[key_of(positive)]["f1"]
    if "accuracy" in report.averages:
        yield ACCURACY.id, report.averages["accuracy"]["accuracy"]
    if "macro avg" in report.averages and all(_is_above_zero(row["support"]) for row in rows.values()):
        yield BALANCED_ACCURACY.id, report.averages["macro avg"]["recall"]


def _is_above_zero(figure: str) -> bool:
    return any(digit in figure for digit in "123456789")
