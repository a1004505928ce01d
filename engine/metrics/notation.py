"""Values and ranges as the user wants them shown."""

from fractions import Fraction
from math import inf
from typing import NamedTuple

from engine.exact.rounding import decimal_text, rounded, rounded_units, with_point
from engine.exact.values import Real, Rounded, Undefined, Unknown, Value, compare
from engine.metrics.quantity import Quantity

_FEWEST_STEPS_IN_A_RANGE = 9.5


class Notation(NamedTuple):
    """How the user wants numbers shown. 74.74% counts as four decimals, like 0.7474."""

    decimals: int = 4
    percent: bool = False

    def show(self, value: Value, quantity: Quantity | None = None) -> str:
        if isinstance(value, Undefined):
            return "undefined"
        if isinstance(value, Rounded):
            return self._in_places(value.typed, value.places, quantity)
        if isinstance(value, Unknown):
            return self._range(value, quantity) if value.has_range else "unknown"
        if quantity is not None and quantity.is_count and isinstance(value, int):
            return str(value)
        return self._in_places(value, self.decimals, quantity)

    def _in_places(self, value: Real, places: int, quantity: Quantity | None) -> str:
        if self.percent and quantity is not None and quantity.is_share:
            places = max(places, 2)
            return with_point(rounded_units(value, places), places - 2) + "%"
        return decimal_text(value, places)

    def _range(self, value: Unknown, quantity: Quantity | None) -> str:
        """With places enough to show its width to two digits, and rounded outwards so that it holds every value."""
        least, most = value.least, value.most
        places = 0 if quantity is not None and quantity.is_count else min(2, self.decimals)
        width = inf if least is None or most is None else float(most) - float(least)
        has_more_digits = any(compare(rounded(end, places), end) for end in (least, most) if end is not None)
        while has_more_digits and places < self.decimals and width * 10**places < _FEWEST_STEPS_IN_A_RANGE:
            places += 1
        low, high = (
            "" if end is None else self._in_places(_rounded_towards(end, places, direction), places, quantity)
            for end, direction in ((least, -1), (most, 1))
        )
        return f"{low} to {high}" if low and high else f"at least {low}" if low else f"at most {high}"


def _rounded_towards(value: Real, places: int, direction: int) -> Fraction:
    nearest = rounded(value, places)
    return nearest + Fraction(direction, 10**places) if compare(value, nearest) == direction else nearest
