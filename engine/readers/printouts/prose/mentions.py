"""The names of quantities and the numbers in a piece of prose, and where they stand."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal
from functools import cache, lru_cache
from typing import NamedTuple

from engine.metrics.catalogue import ACCURACY, METRICS, SENSITIVITY, SPECIFICITY
from engine.readers.printouts.prose.spelt import SCALES, SPELT, in_digits

# An alias that is also a common word counts only in capitals.
_COMMON_WORDS = ("FOR",)
# As in "the test is 95% specific".
_ADJECTIVES = {"sensitive": SENSITIVITY, "specific": SPECIFICITY, "accurate": ACCURACY}
_START_OF_A_WORD = re.compile(r"(?<!\w)[\w.−-]")
_WORD_BREAK = re.compile(r"[ _-]")
_LATEX_GROUP_MARK = r"\{,\}|\\,"
_GROUPED = rf"\d{{1,3}}(?:(?:[ \u00a0\u2009\u202f]|{_LATEX_GROUP_MARK})\d{{3}})+(?![\d.,]*\d)"
_IN_THOUSANDS_OR_MORE = r"\d{1,3}(?:\.\d{1,6}|,\d\d?)?\s(?i:thousand|million|billion)\b"
_DIGITS = rf"(?:{_IN_THOUSANDS_OR_MORE}|(?:{_GROUPED}|\d+(?:[.,]\d+)*|\.\d+)(?:[eE][+-]?\d+)?|{SPELT})"
_GROUPED_BY_COMMAS = re.compile(r"[1-9]\d{0,2}(?:,\d{3})+")
_NUMBER = re.compile(
    rf"(?<![\w.])(?P<value>(?:(?<![%)])[-−])?{_DIGITS})(?!\d)"
    rf"(?:(?P<percent> ?(?:\\?%|percent\b|per cent\b))|(?: ?/ ?| in | out of | per )(?:every )?(?P<whole>{_DIGITS}))?"
)


class Span(NamedTuple):
    """`text[start:end]`."""

    start: int
    end: int


@dataclass(frozen=True)
class Name:
    id: str
    span: Span


@dataclass(frozen=True)
class Number:
    """`text` is as a field takes it: `92 percent` is `92%`, and `1 in 500` is `1/500`."""

    text: str
    span: Span
    is_spelt: bool = False

    @property
    def is_whole(self) -> bool:
        return not re.search(r"[%/]|^0?[.,]\d|\.\d|,\d\d?$", re.sub(r"(?<=\d)\.(?:0|0{4,})$", "", self.text))


Mention = Name | Number
Pair = tuple[Name, Number]


def mentions_in(text: str) -> list[Mention]:
    """In the order of the text. The 1 of F1 is no number."""
    names = [Name(id_named(found[0]), Span(*found.span())) for found in _word_by_word(_any_name(), text)]
    unnamed = list(text)
    for start, end in (name.span for name in names):
        unnamed[start:end] = "=" * (end - start)
    numbers = [
        Number(_as_typed(found), Span(*found.span()), found["value"][0].isalpha())
        for found in _word_by_word(_NUMBER, "".join(unnamed))
        if _may_be_a_given(found)
    ]
    return sorted([*names, *numbers], key=lambda mention: mention.span)


def _word_by_word(pattern: re.Pattern[str], text: str) -> Iterator[re.Match[str]]:
    """As `finditer`, which with so slow a pattern would hold up every other thread until its next match."""
    end = 0
    for word in _START_OF_A_WORD.finditer(text):
        if word.start() >= end and (found := pattern.match(text, word.start())):
            end = found.end()
            yield found


def _may_be_a_given(number: re.Match[str]) -> bool:
    """Prose is full of "one" and "two", so a word counts only as a rate, or just before a name."""
    is_before_a_name = number.string.startswith(" =", number.end())
    return bool(not number["value"][0].isalpha() or number["percent"] or number["whole"] or is_before_a_name)


def _as_typed(number: re.Match[str]) -> str:
    parts = [_plain(part) for part in (number["value"], number["whole"]) if part]
    if number["whole"]:
        # Nobody means a decimal comma in `1 in 1,000`, though a field would have to ask.
        return "/".join(part.replace(",", "") if _GROUPED_BY_COMMAS.fullmatch(part) else part for part in parts)
    return parts[0] + ("%" if number["percent"] else "")


def _plain(number: str) -> str:
    if re.fullmatch(_IN_THOUSANDS_OR_MORE, number):
        digits, scale = number.split()
        return f"{(Decimal(digits.replace(',', '.')) * SCALES[scale.lower()]).normalize():f}"
    return in_digits(number) if number[0].isalpha() else re.sub(_LATEX_GROUP_MARK, "", number)


@lru_cache(maxsize=256)
def id_named(name: str) -> str:
    """Of the quantity that has this name or alias. Empty if there is none."""
    if not _any_name().fullmatch(name):
        return ""
    return next((id for spelt, id in _ids().items() if re.fullmatch(spelt, name, re.IGNORECASE)))


@cache
def _ids() -> dict[str, str]:
    """By the pattern of each name. Longer names come first."""
    named = {name: metric for metric in METRICS.values() for name in (metric.id, metric.name, *metric.aliases)}
    named |= _ADJECTIVES
    return {_spellings(name, named[name].is_count): named[name].id for name in sorted(named, key=len, reverse=True)}


@cache
def _any_name() -> re.Pattern[str]:
    """With a group for each name, the search would take many times as long."""
    return re.compile(rf"\b(?=[^\W\d])(?:{'|'.join(_ids())})(?![^\W_])", re.IGNORECASE)


def _spellings(name: str, is_count: bool) -> str:
    """Words may be joined by a space, a hyphen or nothing, and a name may be singular or plural."""
    if name in _COMMON_WORDS:
        return f"(?-i:{name})"
    words = [re.escape(word).replace("'", "['’]?").replace("−", "[-−–]") for word in _WORD_BREAK.split(name)]
    spelt = r"[\s_–-]{0,2}".join(words)
    if name.endswith(("ity", "acy")):
        return spelt.removesuffix("y") + "(?:y|ies)"
    has_singular = len(words) > 1 and name.endswith("s")
    return spelt.removesuffix("s") + "s?" if is_count and (has_singular or name.isupper()) else spelt
