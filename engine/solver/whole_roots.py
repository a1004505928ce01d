"""The whole points of a plane of tables at which a quadratic in the cells is zero."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from math import gcd, isqrt
from typing import NamedTuple

from engine.solver.cone import Form, dot
from engine.solver.givens import Given
from engine.solver.ratios import quadratic_ratio, whole_form
from engine.solver.regions import ONE_MORE_TN, ONE_MORE_TP

# Pairs of TP and TN at which no other polynomial matches a fitted quadratic by coincidence.
_PROBES = ((1009, 211), (307, 10007))


class Conic(NamedTuple):
    """A quadratic in x and y. Each coefficient is named for its term."""

    xx: int
    xy: int
    yy: int
    x: int
    y: int
    constant: int

    def at(self, x: int, y: int) -> int:
        return (self.xx * x + self.xy * y + self.x) * x + (self.yy * y + self.y) * y + self.constant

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


class _Quadratic:
    """A quadratic in the cells, on each plane of tables with the same class sizes. There x is TP and y is TN."""

    def __init__(self, matrix: Sequence[Form]) -> None:
        """The matrix is symmetric."""
        moves = (ONE_MORE_TP, ONE_MORE_TN, (0, 1, 0, 0), (0, 0, 1, 0))
        self._products = [[dot([dot(row, one) for row in matrix], other) for other in moves] for one in moves]

    def on_plane(self, positives: int, negatives: int) -> Conic:
        (xx, xy, xp, xn), (_, yy, yp, yn), (_, _, pp, pn), (_, _, _, nn) = self._products
        constant = (pp * positives + 2 * pn * negatives) * positives + nn * negatives * negatives
        x, y = xp * positives + xn * negatives, yp * positives + yn * negatives
        return Conic(xx, 2 * xy, yy, 2 * x, 2 * y, constant)


# Takes the class sizes. None if the link is no conic on their plane.
Conics = Callable[[int, int], Conic | None]


def conics_of(links: Sequence[Given], *, on_one_plane: bool) -> Conics | None:
    """A fit costs a dozen tries of a table, which is too much for each of many planes."""
    for link in links:
        if ratio := quadratic_ratio(link.metric, link.parameters):
            return _Quadratic(ratio[0]).on_plane
    return partial(_fitted, links[0]) if on_one_plane else None


def _fitted(link: Given, positives: int, negatives: int) -> Conic | None:
    """Once the class sizes are fixed, kappa and balanced accuracy are linear, and a link to either is quadratic.

    Six values of its numerator give the coefficients, by finite differences.
    """
    places = ((0, 0), (1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), *_PROBES)
    tops = [link.metric.ratio((tp, positives - tp, negatives - tn, tn, 1, *link.parameters))[0] for tp, tn in places]
    middle, right, left, up, down, corner, *probed = whole_form(tops)
    twice = Conic(
        xx=right + left - 2 * middle,
        xy=2 * (corner - right - up + middle),
        yy=up + down - 2 * middle,
        x=right - left,
        y=up - down,
        constant=2 * middle,
    )
    is_exact = all(twice.at(*place) == 2 * top for place, top in zip(_PROBES, probed, strict=True))
    return twice if is_exact and not link.metric.rooted else None
