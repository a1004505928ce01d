"""What a text calls its classifiers."""

import re
from collections.abc import Sequence
from itertools import zip_longest

from engine.base.words import capitalised
from engine.metrics.catalogue import METRICS
from engine.readers.printouts.lines import Line
from engine.readers.printouts.words import role_of
from engine.readers.splitting import words_of

SUBJECT = re.compile(r"\b(?i:test|model|classifier|system|method|algorithm) ([A-Z]?\d|[A-Z])\b")
_WHAT_FOLLOWS = re.compile(
    r"\b(?:confusion matrix|classification report|results?)\b(?: (?:for|of)(?: the)?\b)?|^(?:model|classifier):",
    re.IGNORECASE,
)
_DECORATION = " \t#*=_-–—:|"
# Words and a setting or two, such as `k-NN (k=5)`, but no code and no sentence.
_NAME = re.compile(r"[^\W_][\w +&'’./-]*(?<![./])(?: \([\w =,.]+\))?")
_LONGEST_TITLE, _MOST_WORDS = 100, 5
_LINES_THAT_MAY_BE_A_TITLE = 3


def name_in(title: str) -> str:
    """`Forest` in `## Confusion matrix for Forest:`. Empty where it holds no name."""
    if len(title) > _LONGEST_TITLE:
        return ""
    name = " ".join(_WHAT_FOLLOWS.sub("", title.strip(_DECORATION)).strip(_DECORATION).split())
    is_a_name = _NAME.fullmatch(name) and len(name.split()) <= _MOST_WORDS and any(map(str.isalpha, name))
    if not is_a_name or role_of(name).is_sure or METRICS.keys() & words_of(name):
        return ""
    return capitalised(name) if SUBJECT.fullmatch(name) else name


def titles_over(lines: Sequence[Line]) -> tuple[str, ...]:
    """Of the lines before a table or a report, those that may name it, the nearest first."""
    return tuple(line.text for line in reversed(lines) if line.cells)[:_LINES_THAT_MAY_BE_A_TITLE]


def names_from(titles: Sequence[Sequence[str]]) -> tuple[str, ...]:
    """Given the possible titles of each classifier's numbers. Two are named where their titles differ.

    One alone has nothing to differ from, so only a name such as `Model A` will do.
    """
    for alike in zip_longest(*titles, fillvalue=""):
        names = tuple(map(name_in, alike))
        if all(names) and (len(set(names)) == 2 if len(names) > 1 else SUBJECT.fullmatch(names[0])):
            return names
    return ()
