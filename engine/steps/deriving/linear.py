"""Linear expressions in named unknowns, and formulas brought to one such expression over another."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from math import lcm
from random import Random
from typing import NamedTuple

from engine.exact.formula import Constant, Difference, Named, Node, Product, Quotient, Square, SquareRoot, Sum, Variable
from engine.exact.maths import number
from engine.exact.values import Number, divide
from engine.solver.ratios import interpolated, whole_form
from engine.steps.working import terms

_SPARE_SAMPLES = 3
# A weight, and what it multiplies unless it stands alone.
Term = tuple[Number, Node | None]


class Linear(NamedTuple):
    """No weight is 0."""

    weights: Mapping[Named, Number] = {}
    constant: Number = 0

    def plus(self, other: Linear, factor: Number = 1) -> Linear:
        weights = dict(self.weights)
        for unknown, weight in other.weights.items():
            weights[unknown] = weights.get(unknown, 0) + (weight if factor == 1 else factor * weight)
        return Linear({key: each for key, each in weights.items() if each}, self.constant + factor * other.constant)

    def times(self, factor: Number) -> Linear:
        return Linear().plus(self, factor)

    def without(self, unknown: Named) -> Linear:
        return Linear({key: each for key, each in self.weights.items() if key is not unknown}, self.constant)

    def as_multiple_of(self, other: Linear) -> Number | None:
        """The factor, if there is one. `other` is not 0."""
        first = next(iter(other.weights), None)
        pair = (self.weights.get(first, 0), other.weights[first]) if first else (self.constant, other.constant)
        factor = divide(*pair)
        return factor if self == other.times(factor) else None

    def as_formula(self, symbol: Callable[[Named], Node]) -> Node:
        parts: list[Term] = [(weight, symbol(unknown)) for unknown, weight in self.weights.items()]
        parts.append((self.constant, None))
        denominator, *others = {weight.denominator for weight, _ in parts if weight} or {1}
        if others or suits_a_decimal(Fraction(1, denominator)) or sum(bool(weight) for weight, _ in parts) < 2:
            return signed_sum(parts)
        return signed_sum([(weight * denominator, node) for weight, node in parts]) / denominator

    def without_fractions(self) -> Linear:
        """For an expression that is 0. Decimals stay."""
        parts = [*self.weights.values(), self.constant]
        common = lcm(*(part.denominator for part in parts))
        return self.times(common) if 10**6 % common else self


ONE = Linear({}, 1)


def suits_a_decimal(value: Number) -> bool:
    """Whether it is easier to work with as a decimal than as a fraction."""
    return 10**4 % value.denominator == 0


def signed_sum(parts: Sequence[Term]) -> Node:
    """As one would write it, starting with something positive: 25 − x, 3x − 5."""
    parts = [part for part in parts if part[0]] or [(0, None)]
    first = next((part for part in parts if part[0] > 0), parts[0])
    formula = multiple(*first)
    for weight, node in (part for part in parts if part is not first):
        formula = formula + multiple(weight, node) if weight > 0 else formula - multiple(-weight, node)
    return formula


def multiple(weight: Number, node: Node | None) -> Node:
    factor = number(divide(weight, 1))
    if node is None:
        return factor
    if weight == 1:
        return node
    if suits_a_decimal(weight) or (factor.text and isinstance(node, Named)) or not isinstance(node, (Named, Variable)):
        return factor * node
    return multiple(weight.numerator, node) / weight.denominator


class LinearQuotient(NamedTuple):
    top: Linear
    bottom: Linear = ONE

    @property
    def is_undefined(self) -> bool:
        return self.bottom == Linear()

    @property
    def is_settled(self) -> bool:
        """Whether it is the same whatever the unknowns are."""
        return self.is_undefined or self.top.as_multiple_of(self.bottom) is not None

    def as_formula(self, symbol: Callable[[Named], Node]) -> Node:
        top = self.top.as_formula(symbol)
        return top if self.bottom == ONE else top / self.bottom.as_formula(symbol)


# The expression for a name or a setting, if it has a linear one.
Lookup = Callable[[Named | Variable], Linear | None]


def as_quotient(formula: Node, lookup: Lookup) -> LinearQuotient | None:
    """If it is one as it stands."""
    if isinstance(formula, Quotient):
        top, bottom = (as_linear(part, lookup) for part in formula.children)
        return None if top is None or bottom is None else LinearQuotient(top, bottom)
    whole = as_linear(formula, lookup)
    return None if whole is None else LinearQuotient(whole)


def as_linear(node: Node, lookup: Lookup) -> Linear | None:
    if isinstance(node, Constant):
        return Linear({}, node.value)
    if isinstance(node, (Named, Variable)):
        return lookup(node)
    if isinstance(node, Square):
        return as_linear(node.children[0] * node.children[0], lookup)
    if not isinstance(node, (Sum, Difference, Product, Quotient)):
        return None
    left, right = (as_linear(part, lookup) for part in node.children)
    if left is None or right is None:
        return None
    if isinstance(node, (Sum, Difference)):
        return left.plus(right, 1 if isinstance(node, Sum) else -1)
    if isinstance(node, Quotient):
        return None if right.weights or not right.constant else left.times(divide(1, right.constant))
    if not left.weights:
        return right.times(left.constant)
    return None if right.weights else left.times(right.constant)


def without_its_root(formula: Node) -> Node:
    """Its square, if it has a root. Unlike a signed square, this is one formula even where a count is negative."""

    def square(node: Node) -> Node:
        if not node.rooted:
            return Square(node)
        if isinstance(node, (Product, Quotient)):
            return type(node)(square(node.left), square(node.right))
        return node.children[0] if isinstance(node, SquareRoot) else square(node.children[0])

    return square(formula) if formula.rooted else formula


def fitted_quotient(formula: Node) -> LinearQuotient | None:
    """By rational interpolation, which finds what is left once common factors have cancelled.

    Every name in the formula is an unknown. For a root, this is its square.
    """
    unknowns = list(dict.fromkeys(terms(formula)))
    inputs: dict[Node, Node] = {unknown: Variable(index, "") for index, unknown in enumerate(unknowns)}
    ratio, random = without_its_root(formula.rewritten(inputs.get)).ratio, Random(0)
    count = 2 * (len(unknowns) + 1) + _SPARE_SAMPLES
    samples = [(*random.sample(range(1009, 9973), len(unknowns)), 1) for _ in range(count)]
    values = [whole_form(ratio(sample)) for sample in samples]
    if not all(bottom for _, bottom in values):
        return None if any(bottom for _, bottom in values) else LinearQuotient(ONE, Linear())
    if len(levels := {Fraction(*value) for value in values}) == 1:
        return LinearQuotient(Linear({}, levels.pop()))
    fit = interpolated(samples, values)
    if fit is None:
        return None
    return LinearQuotient(
        *(Linear({key: each for key, each in zip(unknowns, form, strict=False) if each}, form[-1]) for form in fit)
    )
