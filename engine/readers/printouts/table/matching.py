"""Matches the labels of the rows with those of the columns."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from enum import IntEnum
from itertools import product

from engine.readers.predictions.labels import (
    NEGATIONS,
    evident_positive,
    evident_sign,
    key_of,
    keys_of,
    likely_positive,
)
from engine.readers.printouts.words import role_of
from engine.readers.splitting import WORD, words_of

_JOINT_AT_EITHER_END = re.compile(r"^(?:[\s:_.=)\]]|-(?=\s*[^\W\d]))+|(?<![\s:_(\[])[\s:_(\[]+$|(?<=\w) ?- $")
_WHOLLY_BRACKETED = re.compile(r"^[(\[]([^()\[\]]*)[)\]]$")
_NOTE = re.compile(r" \([^()]*\)$")
_MOST_SHARED_WORDS = 4
_PART_OF_A_NAME = NEGATIONS | {"very"}


class Match(IntEnum):
    """How the two axes were matched, from the weakest evidence to the strongest."""

    NO_LABELS = 0
    ONE_AXIS = 1
    POSITION = 2
    MEANING = 3
    LABEL = 4


@dataclass(frozen=True)
class Axis:
    """`Actual: Yes` is printed; `Yes` is its label, and `Actual` the name of the axis."""

    printed: tuple[str, ...]
    labels: tuple[str, ...]
    name: str = ""


@dataclass(frozen=True)
class Matching:
    """`places` has each class's row and column, or None on an axis that lacks it."""

    rows: Axis
    columns: Axis
    places: tuple[tuple[int | None, int | None], ...]
    by: Match

    @property
    def unmatched(self) -> int:
        return sum(None in place for place in self.places)

    @property
    def axes_differ(self) -> bool:
        """Whether each axis has a class that the other lacks, which a misspelt label would also cause."""
        return all(None in axis for axis in zip(*self.places, strict=True))


def match(row_labels: Sequence[str], column_labels: Sequence[str], size: int) -> Matching | None:
    """Either axis may have no labels; it then has `size` classes in the other's order."""
    row_forms, column_forms = list(_forms(row_labels)), list(_forms(column_labels))
    pairs = list(product(row_forms, column_forms))
    pairs += [(_without_words_beside(rows, columns), columns) for rows, columns in pairs]
    # The first of the best has lost the fewest words.
    best = max(pairs, key=lambda pair: _shared_labels(*pair))
    if _shared_labels(*best):
        return _with_synonyms_joined(_by_label(*best))
    rows, columns = row_forms[-1], column_forms[-1]
    in_order = tuple((place, place) for place in range(size))
    if not row_labels or not column_labels:
        by = Match.ONE_AXIS if row_labels or column_labels else Match.NO_LABELS
        return Matching(_named_form(row_forms), _named_form(column_forms), in_order, by)
    if places := _by_meaning(rows.labels, columns.labels):
        return Matching(rows, columns, places, Match.MEANING)
    if len(row_labels) == len(column_labels):
        return Matching(_named_form(row_forms), _named_form(column_forms), in_order, Match.POSITION)
    return None


def _shared_labels(rows: Axis, columns: Axis) -> int:
    return len(keys_of(rows.labels) & keys_of(columns.labels))


def _forms(printed: Sequence[str]) -> Iterator[Axis]:
    """The labels as printed, then with more and more of the words that all of them share taken off."""
    yield Axis(tuple(printed), tuple(label.rstrip(":") for label in printed))
    without_notes = tuple(_NOTE.sub("", label) for label in printed)
    if 0 < len(set(printed) - set(without_notes)) < len(set(without_notes)) == len(printed):
        # Only some labels have a note, as in `Yes (event)`.
        yield Axis(tuple(printed), without_notes)
    words = [list(WORD.finditer(label)) for label in printed]
    spare = min(map(len, words), default=0) - 1
    leading = min(_shared_words(words, range(spare)), _MOST_SHARED_WORDS)
    trailing = min(_shared_words(words, range(-1, leading - spare - 1, -1)), _MOST_SHARED_WORDS)
    for before, after in sorted(product(range(leading + 1), range(trailing + 1)), key=sum)[1:]:
        # `Predicted class` is one name.
        if not 0 < before < leading or words[0][before][0].casefold() not in ("class", "label"):
            yield _trimmed(printed, words, before, after)


def _shared_words(words: list[list[re.Match[str]]], places: range) -> int:
    differing = (count for count, place in enumerate(places) if len({each[place][0].casefold() for each in words}) > 1)
    return next(differing, len(places))


def _trimmed(printed: Sequence[str], words: list[list[re.Match[str]]], before: int, after: int) -> Axis:
    labels = []
    for label, own in zip(printed, words, strict=True):
        kept = label[own[before - 1].end() if before else 0 : own[-after].start() if after else None]
        labels.append(_WHOLLY_BRACKETED.sub(r"\1", _JOINT_AT_EITHER_END.sub("", kept)))
    taken = [*words[0][:before], *words[0][len(words[0]) - after :]]
    return Axis(tuple(printed), tuple(labels), " ".join(word[0] for word in taken))


def _named_form(forms: list[Axis]) -> Axis:
    """With no other axis to compare, only words that name an axis are taken off."""
    return next((form for form in forms if role_of(form.name)), forms[0])


def _without_words_beside(rows: Axis, columns: Axis) -> Axis:
    """A name that runs down beside the rows gets into their labels: `Predicted No` over `status Yes`."""
    unclaimed = keys_of(columns.labels) - keys_of(rows.labels)
    labels, beside = [], []
    for label in rows.labels:
        words = label.split()
        cuts = range(0 if key_of(label) in keys_of(columns.labels) else len(words))
        cut = next((cut for cut in cuts if key_of(" ".join(words[cut:])) in unclaimed), 0)
        if cut and _PART_OF_A_NAME.intersection(words_of(words[cut - 1])):
            cut = 0
        labels.append(" ".join(words[cut:]))
        beside += words[:cut]
    if len(keys_of(labels)) < len(labels):
        return rows
    return Axis(rows.printed, tuple(labels), " ".join([rows.name, *beside]).strip())


def _by_label(rows: Axis, columns: Axis) -> Matching:
    row_of, column_of = ({key_of(label): place for place, label in enumerate(axis.labels)} for axis in (rows, columns))
    order = column_of if row_of.keys() < column_of.keys() else row_of | column_of
    return Matching(rows, columns, tuple((row_of.get(key), column_of.get(key)) for key in order), Match.LABEL)


def _with_synonyms_joined(matching: Matching) -> Matching:
    """`Spam` and `Ham` against `Spam` and `Not spam` are two classes, not three."""
    rows, columns = matching.rows.labels, matching.columns.labels
    places = _by_meaning(rows, columns) if len(rows) == len(columns) == 2 and matching.axes_differ else ()
    return replace(matching, places=places, by=Match.MEANING) if set(places) & set(matching.places) else matching


def _by_meaning(rows: Sequence[str], columns: Sequence[str]) -> tuple[tuple[int, int | None], ...]:
    positive_row, positive_column = likely_positive(rows), likely_positive(columns)
    if positive_row is not None and positive_column is not None:
        return ((0, 0), (1, 1)) if positive_row == positive_column else ((0, 1), (1, 0))
    if len(columns) == 1 and evident_sign(columns[0]) and evident_positive(rows) is not None:
        return tuple((place, 0 if evident_sign(rows[place]) == evident_sign(columns[0]) else None) for place in (0, 1))
    partners = [[place for place, column in enumerate(columns) if _abbreviates(row, column)] for row in rows]
    if sorted(partners) == [[place] for place in range(len(columns))]:
        return tuple((row, column) for row, (column,) in enumerate(partners))
    return ()


def _abbreviates(one: str, other: str) -> bool:
    shorter, longer = sorted((key_of(one).rstrip("."), key_of(other).rstrip(".")), key=len)
    return shorter.isalpha() and longer.startswith(shorter)
