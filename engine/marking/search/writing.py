"""Terms written out, and two workings side by side with their difference marked."""

import re
from collections.abc import Iterable, Sequence
from difflib import SequenceMatcher
from functools import reduce
from itertools import groupby, pairwise
from math import isfinite
from operator import itemgetter
from typing import NamedTuple

from engine.base.words import in_sentence
from engine.exact.formula import Constant, Node, Variable
from engine.exact.maths import written
from engine.exact.rounding import short_text
from engine.marking.search.terms import ATOM, PART, SIGNS, SIZE, Term, atom, made
from engine.metrics.quantity import Quantity

_NODES = {sign: node for node, sign in SIGNS.items()}
_TOKENS = re.compile(r"( [+−×/] |[()√²|/])")
_PLACES = 5
_LONGEST_LINE = 150


class Fragment(NamedTuple):
    text: str
    differs: bool = False


class Contrast(NamedTuple):
    """The likely working and the right one, each in names and then in numbers. Neither goes on to its result.

    `subject` is the part of the formula that they work out, unless that is the whole.
    """

    subject: str
    yours: Sequence[Sequence[Fragment]]
    right: Sequence[Sequence[Fragment]]


def in_names(term: Term) -> str:
    return written(_node(term, names=True)).text


def in_numbers(term: Term) -> str:
    return written(_node(term, names=False)).text


def in_short(term: Term) -> str:
    """In numbers, with a fraction of counts added up: 15/65."""
    if term.sign == "/" and all(part.is_whole for part in term.parts):
        term = made("/", *(atom(part.value) for part in term.parts))
    return in_numbers(term)


def called(term: Term) -> str:
    """As a sentence names it: "the specificity", "FN", "1 − Prevalence"."""
    if not term.name:
        return in_names(_closed(term))
    name = term.node.in_sentence if isinstance(term.node, Quantity) else in_sentence(term.name)
    return name if len(name) < 3 or "(" in name else f"the {name}"


def _node(term: Term, *, names: bool) -> Node:
    """Only for writing. Whatever a formula tree has no node for becomes a symbol."""
    if term.sign in (ATOM, PART):
        if names and term.name:
            return Variable(0, term.name)
        if not isfinite(term.value):
            return Variable(0, "undefined")
        return Constant(-1 if term.value < 0 else 1, _digits(term.value))
    parts = [_node(part, names=names) for part in term.parts]
    if term.sign in (SIZE, "√"):
        return Variable(0, ("|{}|" if term.sign == SIZE else "√({})").format(written(parts[0]).text))
    return _NODES[term.sign](*parts) if len(parts) == 1 else reduce(_NODES[term.sign], parts)


def _digits(value: float) -> str:
    return short_text(value, _PLACES if abs(value) >= 0.01 else 2 * _PLACES - 2)


def contrast(subject: str, yours: Term, forms: Iterable[Term]) -> Contrast | None:
    """Against whichever of the right forms is most like it. None where there is no working to show."""
    forms = list(filter(_is_known, forms))
    if not (forms and (yours.parts or yours.name)):
        return None
    yours = _with_totals_closed(yours)
    seen, tokens = {term.name for term in yours.as_written()}, _tokens(in_names(yours))

    def opened(term: Term) -> Term | None:
        if term.sign != PART:
            return None
        return term if term.name in seen else term.parts[0].rewritten(opened)

    rights = [_with_totals_closed(each) for form in forms for each in (form, form.rewritten(opened))]
    right = max(rights, key=lambda each: SequenceMatcher(None, tokens, _tokens(in_names(each))).ratio())
    pairs = dict.fromkeys((write(yours), write(right)) for write in (in_names, in_numbers))
    marked = [_marked(*pair) for pair in pairs if max(map(len, pair)) <= _LONGEST_LINE]
    return Contrast(subject, *zip(*marked, strict=True)) if any(one != other for one, other in marked) else None


def _is_known(form: Term) -> bool:
    """A formula in cells is no working for someone who was given only rates."""
    return all(isfinite(term.value) for term in form.as_written() if term.sign == ATOM)


def _closed(term: Term) -> Term:
    return term.rewritten(lambda part: atom(part.value, part.name) if part.name else None)


def _with_totals_closed(term: Term) -> Term:
    """A total is written as its cells, unless there are so many that the formula would be lost in them."""
    totals = {each for each in term.as_written() if each.name and each.sign == "+"}
    return _closed(term) if len(totals) > 2 else term


def _tokens(text: str) -> list[str]:
    return list(filter(None, _TOKENS.split(text)))


def _marked(yours: str, right: str) -> tuple[list[Fragment], list[Fragment]]:
    one, other = _tokens(yours), _tokens(right)
    blocks = SequenceMatcher(None, one, other, autojunk=False).get_matching_blocks()
    return (
        _fragments(one, {place for block in blocks for place in range(block.a, block.a + block.size)}),
        _fragments(other, {place for block in blocks for place in range(block.b, block.b + block.size)}),
    )


def _fragments(tokens: Sequence[str], shared: set[int]) -> list[Fragment]:
    """Brackets come and go with what they hold, so one is marked only between marked tokens, or if nothing else is."""
    differs = [place not in shared for place in range(len(tokens))]
    inner = [place for place, token in enumerate(tokens) if token not in "()"]
    if any(differs[place] for place in inner):
        for before, after in pairwise([-1, *inner, len(tokens)]):
            is_within = before >= 0 and after < len(tokens) and differs[before] and differs[after]
            differs[before + 1 : after] = [is_within] * (after - before - 1)
    runs = groupby(zip(tokens, differs, strict=True), key=itemgetter(1))
    return [Fragment("".join(token for token, _ in run), is_marked) for is_marked, run in runs]
