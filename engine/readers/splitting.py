"""Splits a label or a heading into words."""

import re

_LETTER = r"[^\W\d_]"
# Parts `y_pred`, `knn.pred`, `predClass`, `Pred0` and `Test+` as a reader would.
WORD = re.compile(
    rf"(?:(?<![^\W_])[+-])?\d+(?:\.\d+)?|{_LETTER}[^\W\d_A-Z]+|[A-Z]+(?![a-z])|{_LETTER}|"
    r"(?<!\.)[+-](?![^\W_])|[%∑~¬↓→]"
)


def vocabulary(words: str) -> frozenset[str]:
    return frozenset(words.split())


def words_of(text: str) -> list[str]:
    return [word.casefold() for word in WORD.findall(text)]
