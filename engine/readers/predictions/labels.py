"""What class labels mean: when two are the same, and which of a pair is positive."""

import re
from collections.abc import Sequence

from engine.readers.predictions.cell_text import label_key
from engine.readers.predictions.evident_pairs import EVIDENT_PAIRS
from engine.readers.splitting import vocabulary, words_of

_CLASS_OR_NOTE = re.compile(r"^class[ _=:]*| \(.*\)$|(?<=[a-z]):[01]$", re.IGNORECASE)
# Headings are shortened in ways that the labels of cases are not.
_SHORT_PAIRS = (
    ("1", "-1"),
    ("t", "f"),
    ("y", "n"),
    ("p", "n"),
    ("+ve", "-ve"),
    ("positives", "negatives"),
    ("d", "~d"),
)
_EVIDENT_PAIRS = (*EVIDENT_PAIRS, *_SHORT_PAIRS)
NEGATIONS = vocabulary("no not non without never ~ ¬")
_SOUNDS_NEGATIVE = NEGATIONS | vocabulary(
    "- negative neg absent false none healthy well norm normal benign control controls ham legit legitimate ok stay"
)
_NON_SOMETHING = re.compile(r"non.{3,}")
_SOUNDS_POSITIVE = vocabulary(
    "+ positive pos present true yes sick ill diseased abnormal malignant case cases spam fraud churn default"
)


def key_of(label: str) -> str:
    """The label's key, without the quotes, colon or underscores that a heading may have."""
    return label_key(label.replace("_", " ").strip("': "))


def keys_of(labels: Sequence[str]) -> set[str]:
    return set(map(key_of, labels))


def are_codes(labels: Sequence[str]) -> bool:
    """Whether they number the classes: from 0, from 1, or as -1 and 1."""
    size = len(labels)
    numberings = (range(size), range(1, size + 1), (-1, 1))
    return any(keys_of(labels) == set(map(str, numbering)) for numbering in numberings)


def evident_sign(label: str) -> int:
    """1 for a label such as `Yes`, -1 for one such as `No`, and otherwise 0."""
    positives, negatives = zip(*_EVIDENT_PAIRS, strict=True)
    return (key_of(label) in positives) - (key_of(label) in negatives)


def evident_positive(labels: Sequence[str]) -> int | None:
    """The place of the positive one of two labels that leave no doubt."""
    if len(labels) != 2:
        return None
    # `Positive (1)` and `Class 1` are as evident as `1`.
    keys = tuple(key_of(_CLASS_OR_NOTE.sub("", label)) for label in labels)
    (first_start, _, first_end), (second_start, _, second_end) = (key.rpartition(" ") for key in keys)
    if first_start == second_start and len(first_end) > 1 and all(" " in label for label in labels):
        # `Disease present` and `Disease absent`
        keys = first_end, second_end
    if keys in _EVIDENT_PAIRS:
        return 0
    return 1 if (keys[1], keys[0]) in _EVIDENT_PAIRS else None


def likely_positive(labels: Sequence[str]) -> int | None:
    """As `evident_positive`, but `spam` beside `not spam` or `sick` beside `healthy` is enough."""
    evident = evident_positive(labels)
    if evident is not None or len(labels) != 2:
        return evident
    first, second = (set(words_of(label)) for label in labels)
    lead = _sound(first - second) - _sound(second - first)
    if lead == 0:
        return None
    return 0 if lead > 0 else 1


def _sound(words: set[str]) -> int:
    is_negative = words & _SOUNDS_NEGATIVE or any(map(_NON_SOMETHING.fullmatch, words))
    return -1 if is_negative else int(bool(words & _SOUNDS_POSITIVE))
