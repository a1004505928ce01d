"""A last unknown that stands in a quadratic, of which only one root can be a count."""

from math import gcd

from engine.exact.formula import Named, Node, Square, Variable
from engine.exact.maths import Step, number, written
from engine.exact.values import Number, divide, is_rational
from engine.metrics.catalogue import CELLS
from engine.solver.ratios import interpolated, whole_form
from engine.steps.deriving.linear import Linear, signed_sum, without_its_root
from engine.steps.deriving.substitution import Condition, Substitution
from engine.steps.equations import equation
from engine.steps.working import terms

_SAMPLES = range(1009, 1018)


def lone_unknown(now: Substitution, condition: Condition) -> Named | None:
    """The one cell that is left in a condition, if its value is settled."""
    unknown, *others = list(dict.fromkeys(terms(now.in_unknowns(condition.formula)))) or [condition.subject]
    is_lone = not others and unknown in CELLS and condition.subject in now.known
    return unknown if is_lone and is_rational(now.evaluate(unknown)) else None


def factorised(now: Substitution, condition: Condition, unknown: Named) -> list[Step]:
    """Up to the choice of a root. Nothing, if it is no quadratic or the other root cannot be ruled out."""
    coefficients, root = _coefficients(now, condition, unknown), now.evaluate(unknown)
    if not coefficients or not is_rational(root):
        return []
    letter, zero = now.symbol(unknown), written(number(0))
    polynomial = signed_sum(list(zip(coefficients, (Square(letter), letter, None), strict=True)))
    multiplied = Step("Multiply out, and collect the terms:", equation([written(polynomial), zero]))
    if not coefficients[0]:
        return [multiplied]
    other = divide(-coefficients[1], coefficients[0]) - root
    product = equation([written(_factor(root, letter) * _factor(other, letter)), zero])
    reason = _why_not(now, unknown, other)
    if other != root and not reason:
        return []
    choice = [Step(f"The root {written(number(other)).text} {reason}, so:")] if other != root else []
    return [multiplied, Step("Factorise:", product), *choice]


def _coefficients(now: Substitution, condition: Condition, unknown: Named) -> list[int]:
    """Of x², x and 1, in lowest terms."""
    inputs: dict[Node, Node] = {unknown: Variable(0, "")}
    formula = without_its_root(now.in_unknowns(condition.formula).rewritten(inputs.get))
    values = [whole_form(formula.ratio((x,))) for x in _SAMPLES]
    fit = all(bottom for _, bottom in values) and interpolated([(x * x, x, 1) for x in _SAMPLES], values)
    if not fit:
        return []
    level = now.level(condition)
    whole = whole_form([above - level * below for above, below in zip(*fit, strict=True)])
    leading = whole[0] or whole[1]
    return [part // (gcd(*whole) if leading > 0 else -gcd(*whole)) for part in whole] if leading else []


def _factor(root: Number, letter: Node) -> Node:
    return signed_sum([(root.denominator, letter), (-root.numerator, None)])


def _why_not(now: Substitution, unknown: Named, root: Number) -> str:
    def at_root(expression: Linear) -> Number:
        return expression.constant + expression.weights.get(unknown, 0) * root

    expressions = {cell: now.expression(cell) for cell in (unknown, *now.unknowns)}
    counts = {cell: at_root(each) for cell, each in expressions.items() if set(each.weights) == {unknown}}
    if negative := next((cell for cell, count in counts.items() if count < 0), None):
        return f"would make {negative.name} negative"
    broken = next((cell for cell, count in counts.items() if count.denominator > 1), None)
    return f"would make {broken.name} a fraction" if broken else ""
