"""The non-negative solutions of some linear equations and inequalities, in whole numbers throughout."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import cache, cached_property, lru_cache, reduce
from itertools import combinations
from math import gcd
from operator import mul

Vector = tuple[int, ...]
# A linear form: its value at a vector is their dot product.
Form = tuple[int, ...]

# Unrelated 40-bit weights: two different formulas agree at such a mix about once in 10^12.
_WEIGHTS = tuple(pow(7919, power, 2**40 - 87) for power in range(5, 256))


def dot(form: Sequence[int], vector: Sequence[int]) -> int:
    return sum(map(mul, form, vector))


def negated(form: Form) -> Form:
    return tuple([-part for part in form])


def lowest_terms(vector: Sequence[int]) -> Vector:
    common = gcd(*vector) or 1
    return tuple([part // common for part in vector])


def blend(first_weight: int, first: Vector, second_weight: int, second: Vector) -> Vector:
    return lowest_terms([first_weight * a + second_weight * b for a, b in zip(first, second, strict=True)])


def bits(flags: Iterable[object]) -> int:
    """A set of places as one number: a bit for each flag that is true."""
    return sum([1 << place for place, flag in enumerate(flags) if flag])


def generic_mix(rays: Sequence[Vector], width: int, variant: int = 0) -> Vector:
    """A point strictly inside, where nothing holds by coincidence. Each variant is another."""
    weights = _weights(len(rays), variant)
    return tuple([sum(map(mul, weights, column)) for column in zip(*rays, strict=True)]) or (0,) * width


@cache
def _weights(count: int, variant: int) -> list[int]:
    return [_WEIGHTS[index * (variant + 1) % len(_WEIGHTS)] for index in range(1, count + 1)]


def unit_vectors(width: int) -> list[Vector]:
    return [tuple(int(row == column) for column in range(width)) for row in range(width)]


class Cone:
    """Motzkin's double description: the limits that no point goes below, and the rays that span the points.

    A cut keeps the rays on its good side, and adds one wherever it crosses the face between two neighbours.
    """

    def __init__(self, limits: Sequence[Form], touched: dict[Vector, int]) -> None:
        """`touched` gives, for each ray, the limits that are zero on it."""
        self.limits = limits
        self.rays = list(touched)
        self.width = len(limits[0])
        self._touched = touched
        self._insides: dict[int, Vector] = {}
        self._shadows: dict[tuple[Vector, ...], list[list[Form]]] = {}

    @classmethod
    def of_all_non_negative(cls, width: int) -> Cone:
        units = unit_vectors(width)
        return cls(units, {unit: bits(not part for part in unit) for unit in units})

    def inside(self, variant: int = 0) -> Vector:
        if variant not in self._insides:
            self._insides[variant] = generic_mix(self.rays, self.width, variant)
        return self._insides[variant]

    # From one keystroke to the next, most of the chain of cuts is the same.
    @lru_cache(maxsize=512)  # noqa: B019
    def within(self, *limits: Form) -> Cone:
        return reduce(Cone.where_not_negative, limits, self)

    def between(self, floor: Form, ceiling: Form) -> Cone:
        """Where the first form is not below zero, and the second not above."""
        return self.within(floor, negated(ceiling))

    def where_zero(self, form: Form) -> Cone:
        return self.between(form, form)

    def where_not_negative(self, form: Form) -> Cone:
        """The cone itself, if the cut takes nothing away."""
        heights = {ray: dot(form, ray) for ray in self.rays}
        below = [ray for ray, height in heights.items() if height < 0]
        if not below:
            return self
        new_limit = 1 << len(self.limits)
        touched = {}
        for ray, height in heights.items():
            if height == 0:
                touched[ray] = self._touched[ray] | new_limit
            elif height > 0:
                touched[ray] = self._touched[ray]
                for lower in below:
                    shared = self._touched[ray] & self._touched[lower]
                    if self._is_one_face(shared):
                        touched[blend(-heights[lower], ray, height, lower)] = shared | new_limit
        return Cone([*self.limits, form], touched)

    @cached_property
    def edges(self) -> list[tuple[int, int]]:
        """The places of each two rays that are neighbours."""
        pairs = combinations(enumerate(self._touched.values()), 2)
        return [(i, j) for (i, one), (j, other) in pairs if self._is_one_face(one & other)]

    def _is_one_face(self, shared: int) -> bool:
        """Two rays are neighbours when no third touches all the limits that they share."""
        if shared.bit_count() < self.width - 2:
            return False
        return sum([touched & shared == shared for touched in self._touched.values()]) == 2

    def shadows(self, directions: Sequence[Vector]) -> list[list[Form]]:
        """Its own limits, then those that remain as movement along each direction in turn is set free.

        This is Fourier-Motzkin elimination: a limit that rises along the direction is added to one
        that falls, in the proportion that cancels it.
        """
        if (levels := self._shadows.get(tuple(directions))) is not None:
            return levels
        levels = [self._needed(self.limits)]
        for direction in directions:
            slopes = {form: dot(form, direction) for form in levels[-1]}
            level = [form for form, slope in slopes.items() if slope == 0]
            rising = [form for form, slope in slopes.items() if slope > 0]
            falling = [form for form, slope in slopes.items() if slope < 0]
            level += [blend(-slopes[down], up, slopes[up], down) for up in rising for down in falling]
            levels.append(self._needed(level))
        self._shadows[tuple(directions)] = levels
        return levels

    def _needed(self, limits: Iterable[Form]) -> list[Form]:
        """The equations, and one limit for each largest set of rays that any touches. These imply the rest."""
        all_rays = (1 << len(self.rays)) - 1
        touching = {form: bits(not dot(form, ray) for ray in self.rays) for form in limits if any(form)}
        equations = [form for form, rays in touching.items() if rays == all_rays]
        faces = {rays: form for form, rays in touching.items() if rays != all_rays}
        facets = [form for rays, form in faces.items() if not any(rays & other == rays != other for other in faces)]
        return equations + facets


def split_by_forms(vectors: Sequence[Vector], forms: Sequence[Form]) -> tuple[dict[int, Vector], list[Vector]]:
    """Gauss-Jordan elimination within the span of `vectors`.

    For each form that is independent of those before it, a direction that moves that form alone;
    and the directions that move none of them.
    """
    pivots: dict[int, Vector] = {}
    rest = list(vectors)
    for index, form in enumerate(forms):
        pivot = next((vector for vector in rest if dot(form, vector)), None)
        if pivot is not None:
            rest = [flat for vector in rest if any(flat := _flattened(vector, form, pivot))]
            pivots = {earlier: _flattened(vector, form, pivot) for earlier, vector in pivots.items()}
            pivots[index] = pivot
    return pivots, rest


def _flattened(vector: Vector, form: Form, pivot: Vector) -> Vector:
    height = dot(form, vector)
    return blend(dot(form, pivot), vector, -height, pivot) if height else vector
