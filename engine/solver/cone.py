"""All the non-negative solutions of some linear equations, held as the rays that span them."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from math import gcd
from operator import mul

Vector = tuple[int, ...]

# Unrelated 40-bit weights: two different formulas agree at such a mix about once in 10^12.
_WEIGHTS = tuple(pow(7919, power, 2**40 - 87) for power in range(5, 256))


def dot(form: Sequence[int], vector: Sequence[int]) -> int:
    return sum(map(mul, form, vector))


def blend(first_weight: int, first: Vector, second_weight: int, second: Vector) -> Vector:
    mixed = [first_weight * a + second_weight * b for a, b in zip(first, second, strict=True)]
    common = gcd(*mixed) or 1
    return tuple([part // common for part in mixed])


def support(vector: Iterable[int]) -> int:
    """One bit for each coordinate that is not zero."""
    return sum([1 << index for index, part in enumerate(vector) if part])


def generic_mix(rays: Sequence[Vector], width: int, variant: int = 0) -> Vector:
    """A point strictly inside, where nothing holds by coincidence. Each variant is another."""
    weights = [_WEIGHTS[index * (variant + 1) % len(_WEIGHTS)] for index in range(1, len(rays) + 1)]
    return tuple([dot(weights, column) for column in zip(*rays, strict=True)]) or (0,) * width


class Cone:
    def __init__(self, rays: Sequence[Vector], width: int) -> None:
        self.rays = rays
        self.width = width

    def inside(self, variant: int = 0) -> Vector:
        return generic_mix(self.rays, self.width, variant)

    # From one keystroke to the next, most of the chain of cuts is the same.
    @lru_cache(maxsize=256)  # noqa: B019
    def where_zero(self, form: Vector) -> "Cone":
        heights = [(dot(form, ray), ray) for ray in self.rays]
        rays = [ray for height, ray in heights if not height]
        below = [(height, ray) for height, ray in heights if height < 0]
        rays += [blend(-low, upper, high, lower) for high, upper in heights if high > 0 for low, lower in below]
        # A ray is an edge exactly when no other uses only some of its coordinates.
        by_support = {support(ray): ray for ray in rays}
        edges = [
            ray for used, ray in by_support.items() if not any(other & used == other != used for other in by_support)
        ]
        return Cone(edges, self.width)

    def where_not_negative(self, form: Sequence[int]) -> "Cone":
        """The inequality becomes an equation with one more coordinate, its slack."""
        slack = (0,) * self.width + (1,)
        wider = Cone([*((*ray, 0) for ray in self.rays), slack], self.width + 1)
        return wider.where_zero((*form, *(0,) * (self.width - len(form)), -1))


def split_by_forms(vectors: Sequence[Vector], forms: Sequence[Vector]) -> tuple[dict[int, Vector], list[Vector]]:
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


def _flattened(vector: Vector, form: Vector, pivot: Vector) -> Vector:
    height = dot(form, vector)
    return blend(dot(form, pivot), vector, -height, pivot) if height else vector


def unit_vectors(width: int) -> list[Vector]:
    return [tuple(int(row == column) for column in range(width)) for row in range(width)]
