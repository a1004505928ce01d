"""The whole points of a plane of tables at which a quadratic in the cells is zero."""

from collections.abc import Iterator, Sequence
from math import gcd, isqrt
from typing import NamedTuple

from engine.solver.cone import Form, dot
from engine.solver.regions import ONE_MORE_TN, ONE_MORE_TP


class Conic(NamedTuple):
    """A quadratic in x and y. Each coefficient is named for its term."""

    xx: int
    xy: int
    yy: int
    x: int
    y: int
    constant: int

    def candidates(self, xs: range) -> range:
        """The x at which y may be whole. On a straight line these come at even steps, by Bézout's identity."""
        if self.xx or self.xy or self.yy or not self.y:
            return xs
        common = gcd(self.x, self.y)
        if self.constant % common:
            return range(0)
        step = abs(self.y) // common
        first = -self.constant // common * pow(self.x // common, -1, step)
        return xs[(first - xs.start) % step :: step]

    def roots(self, xs: range) -> Iterator[tuple[int, int | None]]:
        """Each x with a whole y that goes with it. None stands for every y."""
        xx, xy, a, along_x, along_y, constant = self
        for x in xs:
            b, c = xy * x + along_y, (xx * x + along_x) * x + constant
            if not a:
                if not (c % b if b else c):
                    yield x, -c // b if b else None
            elif (square := b * b - 4 * a * c) >= 0 and (root := isqrt(square)) * root == square:
                yield from ((x, top // (2 * a)) for top in sorted({-b - root, -b + root}) if not top % (2 * a))


class Conics:
    """A quadratic in the cells, on each plane of tables with the same class sizes. There x is TP and y is TN."""

    def __init__(self, matrix: Sequence[Form]) -> None:
        """The matrix is symmetric."""
        moves = (ONE_MORE_TP, ONE_MORE_TN, (0, 1, 0, 0), (0, 0, 1, 0))
        self._products = [[dot([dot(row, one) for row in matrix], other) for other in moves] for one in moves]

    def at(self, positives: int, negatives: int) -> Conic:
        (xx, xy, xp, xn), (_, yy, yp, yn), (_, _, pp, pn), (_, _, _, nn) = self._products
        constant = (pp * positives + 2 * pn * negatives) * positives + nn * negatives * negatives
        x, y = xp * positives + xn * negatives, yp * positives + yn * negatives
        return Conic(xx, 2 * xy, yy, 2 * x, 2 * y, constant)
