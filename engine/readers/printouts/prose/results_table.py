"""A table of results as papers print it: one or two models, with metrics across the top or down the side."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice, takewhile
from typing import NamedTuple

from engine.base.refusal import Refusal, quoted
from engine.metrics.catalogue import F1, METRICS, PRECISION, SENSITIVITY
from engine.readers.predictions.labels import evident_positive
from engine.readers.printouts.prose.data_sets import set_named
from engine.readers.printouts.prose.mentions import Name, Number, Pair, Span, id_named, mentions_in

# Units, intervals, citations and emphasis.
_DECORATION = re.compile(
    r"(?<=[\w%*}]) ?(?:\([^()\n]{0,40}\)|\[[^\[\]\n]{0,40}\])|(?:±|\+/-|\$?\\pm\$?) ?[\d.]+%?"
    r"|\\[a-zA-Z]+|\\\\|[*{}$↑↓†‡\"]|(?<=[a-zA-Z1])[ _-](?i:score)\b"
)
_SEPARATORS = ("\t", "|", "&", ";", ",")
_VALUE = re.compile(r"[-−]?(?:\d{1,9}(?:[.,]\d+)?|\.\d+)(?: ?\\?%)?")
_NO_VALUE = re.compile(r"n/?a|nan|none|undefined|[-–—]{1,3}|#[\w/]+[!?]?", re.IGNORECASE)
_SHORT_NAMES = {
    "acc": "accuracy",
    "prec": "precision",
    "rec": "sensitivity",
    "sens": "sensitivity",
    "spec": "specificity",
}
# With only spaces between the headings, any other word could be part of a heading as well as a whole one.
_OTHER_HEADING = re.compile(r"(?:roc[-_]|pr[-_])?au[a-z]{1,3}|m?ap|time|loss", re.IGNORECASE)
_MODELS = re.compile(r"(?:model|method|classifier|algorithm|system|approach|test|assay)s?(?: name)?", re.IGNORECASE)
_KIND_OF_MODEL = re.compile(
    r"\b(?:model|classifier|method|baseline|ours|(?:decision|random) ?(?:tree|forest)|k-?nn|svm|regression|logistic"
    r"|bayes|xgboost|lightgbm|boosting|neural|cnn|mlp|lstm|bert)\b",
    re.IGNORECASE,
)
_GROUPS = re.compile(r"(?:data ?)?set|data|split|group|cohort", re.IGNORECASE)
_NO_MODEL = re.compile(r"[\d. ]*|mean|std|sd|(?:class|fold|epoch) .*|.*\b(?:avg|average)\.?", re.IGNORECASE)
_NO_MODELS = re.compile(r"(?:class|label|fold|epoch|threshold|cut-?off)(?:e?s)?\b", re.IGNORECASE)
# What stands beside an estimate.
_STATISTIC = re.compile(
    r"(?:95 ?% ?)?(?:s\.?[ed]\.?|std.*|standard .*|error|margin.*"
    r"|low.*|upp.*|high|ci\b.*|[lu]c?l|min|max|p(?:.value)?|n)",
    re.IGNORECASE,
)
_OF_ONE_CLASS = {PRECISION.id, SENSITIVITY.id, F1.id}
_LONGEST_LINE, _MOST_METRICS = 400, 40


class _Cell(NamedTuple):
    text: str
    span: Span


class ResultsTable(NamedTuple):
    """`are_groups` where its rows are different cases, such as a training set and a test set."""

    labels: tuple[str, ...]
    rows: tuple[tuple[Pair, ...], ...]
    are_groups: bool


def find_results_table(text: str) -> ResultsTable | None:
    """None for more than two rows, and where the rows could be classes or folds."""
    bare = _DECORATION.sub(lambda found: " " * len(found[0]), text)
    lines = [line for line in re.finditer(r"[^\r\n]+", bare) if re.search(r"[^\W_]", line[0])]
    for place, line in enumerate(lines[:-1]):
        if len(line[0]) > _LONGEST_LINE or not re.search(r"\d", lines[place + 1][0]):
            continue
        separator = next((each for each in _SEPARATORS if each in line[0]), "")
        headings = _cells(line, separator) if separator else _spaced_headings(line)
        if sum(bool(_id_of(cell)) for cell in headings) > 1:
            return _table(text, headings, [_cells(row, separator) for row in lines[place + 1 : place + 4]], separator)
        if turned := _turned(lines[place : place + _MOST_METRICS], separator):
            return _table(text, *turned, separator or "\t")
    return None


def _turned(lines: Sequence[re.Match[str]], separator: str) -> tuple[list[_Cell], list[list[_Cell]]] | None:
    """A table with its metrics down the side, as the headings and rows of one with them across the top."""
    has_header = not _side_row(lines[0], separator)
    found = takewhile(bool, (_side_row(line, separator) for line in lines[has_header:]))
    rows = list(islice(found, 2))
    # A long list of anything else is given up on at once.
    rows += found if any(_id_of(row[0]) for row in rows) else ()
    if sum(bool(_id_of(row[0])) for row in rows) < 2:
        return None
    width = max(map(len, rows)) - 1
    names = (_cells(lines[0], separator) if separator else _spaced_names(lines[0], width)) if has_header else []
    if short := next((row for row in rows if len(row) <= width), None):
        if separator and len(names) >= width and not _STATISTIC.fullmatch(names[-1].text):
            raise Refusal(
                f"The row {quoted(short[0].text)} has {len(short) - 1} of {width} results. "
                "Put n/a where one is missing."
            )
        return None
    headings, *columns = map(list, zip(*rows, strict=True))
    # Names and numbers that only spaces part are read as well as prose.
    if width == 1:
        return (headings, columns) if separator in (",", ";") else None
    if len(names) - width not in (0, 1) or _NO_MODELS.match(names[0].text):
        return None
    names = names[-width:]
    if all(_STATISTIC.fullmatch(name.text) for name in names[1:]):
        return headings, columns[:1]
    if any(_NO_MODEL.fullmatch(name.text) or _NO_MODELS.match(name.text) for name in names):
        return None
    if width > 2:
        raise Refusal(f"The table has {width} columns of results. Copy the metrics with just the two to compare.")
    return headings, [[name, *column] for name, column in zip(names, columns, strict=True)]


def _side_row(line: re.Match[str], separator: str) -> list[_Cell]:
    """A name and then values, or nothing."""
    cells = _cells(line, separator) if len(line[0]) <= _LONGEST_LINE else []
    values = list(takewhile(_is_a_result, cells[:0:-1]))[::-1]
    return [_joined(line, cells[: -len(values)]), *values] if values else []


def _is_a_result(cell: _Cell) -> bool:
    return bool(_VALUE.fullmatch(cell.text) or _NO_VALUE.fullmatch(cell.text))


def _spaced_names(line: re.Match[str], count: int) -> list[_Cell]:
    """Wide gaps part them if there are any. Otherwise a lone letter or number ends a name, as in Model A."""
    for name in (r"\S+(?: \S+)*", r"\S+(?: (?:[A-Z]|\d{1,2})(?!\S))?"):
        found = [_Cell(each[0], Span(*each.span())) for each in re.compile(name).finditer(line.string, *line.span())]
        if len(found) - count in (0, 1):
            return found
    return []


def _joined(line: re.Match[str], cells: Sequence[_Cell]) -> _Cell:
    span = Span(cells[0].span.start, cells[-1].span.end)
    return _Cell(line.string[slice(*span)], span)


def _cells(line: re.Match[str], separator: str) -> list[_Cell]:
    cell = rf"[^\s{separator}](?:[^{separator}]*[^\s{separator}])?" if separator else r"\S+(?: %)?"
    return [_Cell(each[0], Span(*each.span())) for each in re.compile(cell).finditer(line.string, *line.span())]


def _spaced_headings(line: re.Match[str]) -> list[_Cell]:
    """The words of one name stay together."""
    names = [mention.span for mention in mentions_in(line[0]) if isinstance(mention, Name)]
    joined = line[0]
    for start, end in names:
        joined = joined[:start] + "=" * (end - start) + joined[end:]
    spans = [Span(line.start() + word.start(), line.start() + word.end()) for word in re.finditer(r"\S+", joined)]
    cells = [_Cell(line.string[slice(*span)], span) for span in spans]
    return cells if all(_id_of(cell) or _OTHER_HEADING.fullmatch(cell.text) for cell in cells[1:]) else []


def _id_of(heading: _Cell) -> str:
    name = heading.text.rstrip(" .%")
    return _SHORT_NAMES.get(name.lower()) or id_named(name)


def _table(text: str, headings: list[_Cell], lines: Sequence[list[_Cell]], separator: str) -> ResultsTable | None:
    has_corner = not _id_of(headings[0]) and not _OTHER_HEADING.fullmatch(headings[0].text)
    corner, columns = headings[0].text * has_corner, headings[has_corner:]
    width, ids = len(columns), [id for id in map(_id_of, columns) if id]
    rows = list(takewhile(lambda row: sum(bool(_VALUE.fullmatch(cell.text)) for cell in row) > 1, lines))
    if not 1 <= len(rows) <= 2 or len(set(ids)) < len(ids) or any(len(row) < width + has_corner for row in rows):
        return None
    labels = tuple(_label(text, row[:-width]) for row in rows)
    values = [row[-width:] for row in rows]
    # A last word that is a whole number may end the label of a row that is short of a value.
    may_be_shifted = not separator and any(
        row[0].text.isdecimal() and "." in row[1].text and int(row[0].text) < 10 for row in values
    )
    are_sets = all(set_named(label.partition(" ")[0]) and not re.search(r" \w$", label) for label in labels)
    are_groups = bool(are_sets or _GROUPS.fullmatch(corner))
    if may_be_shifted or not (are_groups or _are_models(corner, labels, ids)):
        return None
    pairs = [list(_column(text, heading, cells)) for heading, *cells in zip(columns, *values, strict=True)]
    by_row = tuple(tuple(pair for column in pairs for at, pair in column if at == place) for place in range(len(rows)))
    return ResultsTable(labels, by_row, are_groups and len(rows) == 2) if all(by_row) else None


def _label(text: str, cells: Sequence[_Cell]) -> str:
    """Without a data frame's index, but with what it has in brackets."""
    cells = cells[1:] if len(cells) > 1 and cells[0].text.isdecimal() else cells
    brackets = cells and re.match(r" ?\([^()\n]*\)", text[cells[-1].span.end :][:_LONGEST_LINE])
    return " ".join(" ".join(cell.text for cell in cells).split()) + (brackets[0] if brackets else "")


def _are_models(corner: str, labels: Sequence[str], ids: Sequence[str]) -> bool:
    if corner:
        return bool(_MODELS.fullmatch(corner))
    if len(labels) == 1:
        return not labels[0] or labels[0] == "0" or not _NO_MODEL.fullmatch(labels[0])
    if any(map(_KIND_OF_MODEL.search, labels)):
        return True
    could_be_classes = set(ids) <= _OF_ONE_CLASS or evident_positive(labels) is not None
    return not could_be_classes and not any(map(_NO_MODEL.fullmatch, labels))


def _column(text: str, heading: _Cell, cells: Sequence[_Cell]) -> Iterator[tuple[int, Pair]]:
    """Each value with its row. Papers put the % sign in the heading, or leave it out."""
    if not (id := _id_of(heading)):
        return
    values = {row: cell for row, cell in enumerate(cells) if _VALUE.fullmatch(cell.text)}
    digits = {row: cell.text.rstrip(" \\%").replace("−", "-") for row, cell in values.items()}
    says_percent = re.search(r"%(?! ?CI)", heading.text) or re.match(r"[\s*}]*[(\[]\\?%", text[heading.span.end :][:20])
    is_above_one = any(float(each.replace(",", ".")) > 1 for each in digits.values())
    in_percent = says_percent or (is_above_one and METRICS[id].bounds[1] == 1)
    for row, cell in values.items():
        sign = "%" if in_percent or cell.text.endswith("%") else ""
        yield row, (Name(id, heading.span), Number(digits[row] + sign, cell.span))
