"""What a figure can be: a number, undefined with a reason, or unknown with what it needs."""

from fractions import Fraction
from math import copysign, isqrt, sqrt
from typing import TypeGuard

from engine.base.records import Record

Number = int | Fraction
# The least and the most that something may be. None is no limit.
Bounds = tuple[int | None, int | None]
SHARE: Bounds = (0, 1)
SIGNED: Bounds = (-1, 1)
NON_NEGATIVE: Bounds = (0, None)
ANY: Bounds = (None, None)


class Root(Record):
    """An irrational square root, held exactly. It has the sign of `signed_square`."""

    signed_square: Fraction

    def __float__(self) -> float:
        return copysign(sqrt(abs(self.signed_square)), self.signed_square)


class Undefined(Record):
    """It has no value, as 0/0 has none."""

    reason: str


class Unknown(Record):
    """`needs` completes the sentence "It needs ...". It lies from `least` to `most`, where those are known."""

    needs: str
    least: "Real | None" = None
    most: "Real | None" = None

    @property
    def has_range(self) -> bool:
        return self.least is not None or self.most is not None


class Rounded(Unknown, kw_only=True):
    """A decimal that stands for all that rounds to it. It is shown as typed, but nothing is computed from it."""

    typed: Number
    places: int


# What a value needs when only the rounding of the givens leaves it open.
EXACT_RATES = "exact rates"
# A float stands only where the mathematics is not exact, as for a p-value.
Real = int | Fraction | Root | float
Value = Real | Undefined | Unknown


def is_real(value: Value) -> TypeGuard[Real]:
    return not isinstance(value, (Undefined, Unknown))


def is_rational(value: Value) -> TypeGuard[Number]:
    return not isinstance(value, (Undefined, Unknown, Root, float))


def is_wide_open(value: Value) -> TypeGuard[Unknown]:
    """Unknown, without so much as a range to show."""
    return isinstance(value, Unknown) and not value.has_range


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


def ends_of(value: Value) -> tuple[Real | None, Real | None]:
    """The least and the most that it can be, as far as those are known."""
    if isinstance(value, Unknown):
        return value.least, value.most
    return (None, None) if isinstance(value, Undefined) else (value, value)


def rational_ends(value: Value, widest: tuple[Number, Number]) -> tuple[Number, Number]:
    """`widest` stands in for an end that is not known."""
    least, most = ends_of(value)
    return (
        least if least is not None and is_rational(least) else widest[0],
        most if most is not None and is_rational(most) else widest[1],
    )


def compare_ranges(first: Value, second: Value) -> int | None:
    """Like `compare`, but open values have a sign too if it is the same wherever in their ranges they lie."""
    if is_real(first) and is_real(second):
        return compare(first, second)
    if isinstance(first, Rounded) and isinstance(second, Rounded) and first.places == second.places:
        # The bands of 0.90 and 0.91 touch, but no one rule rounds a number to both.
        return compare(first.typed, second.typed) or None
    for sign, upper, lower in ((1, first, second), (-1, second, first)):
        least, most = ends_of(upper)[0], ends_of(lower)[1]
        if least is not None and most is not None and compare(least, most) == 1:
            return sign
    return None
