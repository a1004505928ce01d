"""What a figure can be: a number, undefined with a reason, or unknown with what it needs."""

from dataclasses import dataclass
from fractions import Fraction
from math import copysign, isqrt, sqrt
from typing import TypeGuard

Number = int | Fraction


@dataclass(frozen=True, slots=True)
class Root:
    """An irrational square root, held exactly. It has the sign of `signed_square`."""

    signed_square: Fraction

    def __float__(self) -> float:
        return copysign(sqrt(abs(self.signed_square)), self.signed_square)


@dataclass(frozen=True, slots=True)
class Undefined:
    reason: str


@dataclass(frozen=True, slots=True)
class Unknown:
    """`needs` completes the sentence "It needs ..."."""

    needs: str


# A float stands only where the mathematics is not exact, as for a p-value.
Real = int | Fraction | Root | float
Value = Real | Undefined | Unknown


def is_real(value: Value) -> TypeGuard[Real]:
    return not isinstance(value, (Undefined, Unknown))


def is_rational(value: Value) -> TypeGuard[Number]:
    return not isinstance(value, (Undefined, Unknown, Root, float))


def divide(numerator: Number, denominator: Number) -> Number:
    """The exact quotient, as an `int` when it is whole."""
    if numerator % denominator:
        return Fraction(numerator, denominator)
    return numerator // denominator


def signed_root(signed_square: Number) -> Number | Root:
    top, bottom = abs(signed_square.numerator), signed_square.denominator
    root_top, root_bottom = isqrt(top), isqrt(bottom)
    if root_top**2 == top and root_bottom**2 == bottom:
        return divide(root_top if signed_square > 0 else -root_top, root_bottom)
    return Root(Fraction(signed_square))


def signed_square(value: Real) -> Fraction:
    return value.signed_square if isinstance(value, Root) else Fraction(value) * abs(Fraction(value))


def compare(first: Value, second: Value) -> int | None:
    """The sign of first minus second, exactly; None unless both are numbers."""
    if not (is_real(first) and is_real(second)):
        return None
    if isinstance(first, Root) or isinstance(second, Root):
        first, second = signed_square(first), signed_square(second)
    (a, b), (c, d) = first.as_integer_ratio(), second.as_integer_ratio()
    difference = a * d - c * b
    return (difference > 0) - (difference < 0)
