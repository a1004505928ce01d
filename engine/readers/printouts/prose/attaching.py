"""Decides which number in a piece of prose is the value of which name."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import TypeVar

from engine.metrics.catalogue import METRICS, TOTAL
from engine.metrics.metric import CELL_IDS
from engine.readers.printouts.prose.data_sets import SET_NAME
from engine.readers.printouts.prose.mentions import Mention, Name, Number, Pair
from engine.readers.printouts.prose.ruling_out import is_its_value, pattern, text_before

KindOfMention = TypeVar("KindOfMention", Name, Number)


# What may stand between a name and its number.
_REST_OF_NAME = r"(?:[ _-](?:rate|score|value|coefficient|index|statistic|count))?[)*$}'\"]*(?: ?\([^()]{0,40}\))?"
_SIGN = r"(?: ?(?:[=:≈]|->|→) ?| [-–—] )[*$]* ?(?:[(\[] ?)?"
_OF_WHAT = r"(?: (?:of|for|in|on|among)(?: [\w'’-]+){1,6}?)?"
_IS_SAID_TO_BE = r"(?:is |was )?(?:equal to|(?:known|estimated|found|assumed|reported) (?:to be|at|as))"
_IS = rf" (?:is|are|was|were|equals?|{_IS_SAID_TO_BE}):? "
_ROUGHLY = r"(?:(?:about|approximately|roughly|around|only|just|exactly|both|each) )?"
_LINK = pattern(rf"{_REST_OF_NAME}(?:{_SIGN}|{_OF_WHAT}{_IS}| of | at ){_ROUGHLY}\$?")
_BRACKET_OPENS = pattern(r" ?\(")
# A name may have the mark of a footnote.
_SIDE_BY_SIDE = pattern(r"(?: ?\([*†‡]+\))?[ \t|*†‡]+")
# An interval may follow a value.
_FURTHER_NUMBER = pattern(r"[ \t|]+\d(?![\d.]*%? ?(?:to|[-–]) ?\d)")
# A name that heads a row takes nothing from the row above, whatever its first cell holds.
_OWN_VALUE = pattern(r"[^\w\n,;.]*\d|(?: ?\([^()\n]{0,40}\))?(?:\t|[,;]\S)")
_AGAINST = pattern(r" (?:vs\.?|versus) ")
_FOR_ONE_AND = pattern(r"( (?:for|with) )[\w -]{1,30}?,? and ")
_ON_ONE_SET = pattern(rf" (?:on|in|for) (?:the |its )?(?:{SET_NAME})\b")
_AND_ON_THE_OTHER = pattern(rf"{_ON_ONE_SET.pattern}(?: \w+)?,? (?:and |but |vs\.? |versus )?{_ROUGHLY}")
_RESPECTIVELY = pattern(r"(?:,| and|,? respectively)(?:[^.?]|\.\d){0,120}?(?<=respectively)")
_ECHO = pattern(r"\)? \( ?")
_DESCRIPTION = pattern(r"(?: [a-z'’-]+){1,8} \(")
_ARE = pattern(r" (?:[a-z]+ )?(?:are|were|is|was) (?:an? )?")
_AND = pattern(r"(?: ?\([^()]{0,40}\))?(?: ?, ?(?:and )?| and | ?/ ?)(?:the |its )?")
_SECOND_NAME_IN_BRACKETS = pattern(r" ?\((?:or |i\.e\.,? )?")

_NUMBERED_THING_BEFORE = pattern(r"\b(?:model|classifier|test|question|problem|exercise|table|class|fold|part) $")

_LONGEST_LIST = 8
_FEWEST_DESCRIBED = 3


def attached(text: str, mentions: Sequence[Mention]) -> list[Pair]:
    """In the order of the text. A number that two names claim goes to the first rule that fits it."""
    if not any(isinstance(mention, Name) for mention in mentions):
        return []
    mentions = _without_second_names(text, mentions)
    pairs: list[Pair] = []
    spent: set[Mention] = set()
    for rule in (_counted_totals, _compared, _linked, _side_by_side, _said_to_be, _described):
        for found in list(rule(text, mentions, spent)):
            pairs.append(found)
            spent.update(found)
    return sorted((pair for pair in pairs if is_its_value(text, *pair)), key=lambda pair: pair[1].span)


def _between(text: str, first: Mention, second: Mention) -> str:
    """A line may end anywhere in a sentence."""
    return re.sub(r"[^\S\t]+", " ", text[first.span.end : second.span.start])


def _without_second_names(text: str, mentions: Sequence[Mention]) -> list[Mention]:
    """`sensitivity (recall)` is one name."""
    repeats = {
        second
        for first, second in pairwise(mentions)
        if isinstance(first, Name) and isinstance(second, Name) and first.id == second.id
        if _SECOND_NAME_IN_BRACKETS.fullmatch(_between(text, first, second))
    }
    return [mention for mention in mentions if mention not in repeats]


def _counted_totals(text: str, mentions: Sequence[Mention], spent: set[Mention]) -> Iterator[Pair]:
    """In `a total of 48 true positives`, 48 is not the total."""
    for total, number, name in zip(mentions, mentions[1:], mentions[2:], strict=False):
        if isinstance(total, Name) and total.id == TOTAL.id and isinstance(number, Number) and isinstance(name, Name):
            gaps = _between(text, total, number), _between(text, number, name)
            if gaps == (" of ", " "):
                yield name, number


def _compared(text: str, mentions: Sequence[Mention], spent: set[Mention]) -> Iterator[Pair]:
    """One name for two classifiers: `sensitivities of 80% and 90%`, `80% for CT and 90% for MRI`, `80% vs 90%`."""
    for before, name, first, second in zip([None, *mentions], mentions, mentions[1:], mentions[2:], strict=False):
        if not (isinstance(name, Name) and isinstance(first, Number) and isinstance(second, Number)):
            continue
        link, gap = _between(text, name, first), _between(text, first, second)
        ends_a_list = isinstance(before, Name) and _AND.fullmatch(_between(text, before, name))
        if ends_a_list or not (_LINK.fullmatch(link) or _BRACKET_OPENS.fullmatch(link)):
            continue
        is_plural = text.endswith("ies", 0, name.span.end) or _RESPECTIVELY.match(text, second.span.end)
        are_for_two = (each_for := _FOR_ONE_AND.fullmatch(gap)) and text.startswith(each_for[1], second.span.end)
        are_on_two_sets = _AND_ON_THE_OTHER.fullmatch(gap) and _ON_ONE_SET.match(text, second.span.end)
        if _AGAINST.fullmatch(gap) or are_for_two or are_on_two_sets or (gap == " and " and is_plural):
            yield from ((name, first), (name, second))


def _linked(text: str, mentions: Sequence[Mention], spent: set[Mention]) -> Iterator[Pair]:
    """`TP = 15`, `a sensitivity of 92%`, and `sensitivity and specificity are 90% and 80%`."""
    for place, (name, number) in enumerate(pairwise(mentions)):
        if not isinstance(name, Name) or not isinstance(number, Number) or number in spent:
            continue
        link = _between(text, name, number)
        is_in_brackets = _BRACKET_OPENS.fullmatch(link) and text.startswith(")", number.span.end)
        if not _LINK.fullmatch(link) and not is_in_brackets and not _ECHO.fullmatch(link):
            continue
        names = _listed(text, mentions[max(place + 1 - _LONGEST_LIST, 0) : place + 1][::-1], Name)[::-1]
        numbers = _listed(text, mentions[place + 1 : place + 1 + _LONGEST_LIST], Number)
        # A console echoes `tn, fp, fn, tp` as a tuple.
        if _ECHO.fullmatch(link) and not is_in_brackets and not len(names) == len(numbers) > 2:
            continue
        if names[1:] and place >= len(names) and _follows_its_number(text, mentions[place - len(names)], names[0]):
            names = names[1:]
        if len(names) == 1 or len(names) == len(numbers):
            yield from zip(names, numbers, strict=False)
        elif len(numbers) == 1 and ("both" in link or "each" in link or link == " of "):
            yield from ((each, number) for each in names)
        else:
            spent.update([*names, *numbers])


def _listed(text: str, mentions: Sequence[Mention], kind: type[KindOfMention]) -> list[KindOfMention]:
    """The first mentions, as far as they are of one kind and joined by commas or `and`."""
    listed: list[KindOfMention] = []
    for mention in mentions:
        if not isinstance(mention, kind):
            break
        if listed and not _AND.fullmatch(_between(text, *sorted((listed[-1], mention), key=lambda each: each.span))):
            break
        listed.append(mention)
    return listed


def _follows_its_number(text: str, before: Mention, name: Name) -> bool:
    return isinstance(before, Number) and _between(text, before, name) == " "


def _side_by_side(text: str, mentions: Sequence[Mention], spent: set[Mention]) -> Iterator[Pair]:
    """`48 TP 6 FP` and `TP 48 FP 6`: a chain of neighbours pairs off from its start, if none is left over."""
    chains: list[list[Mention]] = []
    for mention in mentions:
        if mention in spent or (
            isinstance(mention, Number) and _NUMBERED_THING_BEFORE.search(text_before(text, mention))
        ):
            chains.append([])
        elif chains and chains[-1] and _are_neighbours(text, chains[-1][-1], mention):
            chains[-1].append(mention)
        else:
            chains.append([mention])
    for chain in chains:
        # `Total 435 65` is a row of a table.
        if chain and len(chain) % 2 == 0 and not _FURTHER_NUMBER.match(text, chain[-1].span.end):
            names = [mention for mention in chain if isinstance(mention, Name)]
            numbers = [mention for mention in chain if isinstance(mention, Number)]
            # `the prior 2 years` gives no rate.
            pairs = zip(names, numbers, strict=True)
            yield from ((name, number) for name, number in pairs if METRICS[name.id].is_count or not number.is_whole)


def _are_neighbours(text: str, first: Mention, second: Mention) -> bool:
    gap = text[first.span.end : second.span.start]
    if type(first) is type(second):
        return False
    is_wrapped = isinstance(first, Number) and gap.isspace() and not _OWN_VALUE.match(text, second.span.end)
    return bool(_SIDE_BY_SIDE.fullmatch(gap)) or is_wrapped


def _said_to_be(text: str, mentions: Sequence[Mention], spent: set[Mention]) -> Iterator[Pair]:
    """`12 were false negatives`, and `72 (TP)`."""
    for number, name in pairwise(mentions):
        if isinstance(number, Number) and isinstance(name, Name) and spent.isdisjoint((number, name)):
            gap = _between(text, number, name)
            is_in_brackets = _BRACKET_OPENS.fullmatch(gap) and text.startswith(")", name.span.end)
            if is_in_brackets or (METRICS[name.id].is_count and _ARE.fullmatch(gap)):
                yield name, number


def _described(text: str, mentions: Sequence[Mention], spent: set[Mention]) -> Iterator[Pair]:
    """`600 spam caught (TP), 400 ham flagged (FP), …`. One alone may be `Of 200, how many are missed (FN)?`."""
    pairs = [
        (name, number)
        for number, name in pairwise(mentions)
        if isinstance(number, Number) and isinstance(name, Name) and spent.isdisjoint((number, name))
        if name.id in CELL_IDS and _DESCRIPTION.fullmatch(_between(text, number, name))
    ]
    yield from pairs if len(pairs) >= _FEWEST_DESCRIBED else ()
