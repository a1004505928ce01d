"""McNemar's test, from the overlap or over every overlap that two matrices allow."""

from collections.abc import Iterator
from math import sqrt
from typing import NamedTuple

from engine.decisions.derived import Derived, derived, known
from engine.findings import Conflict
from engine.formula import Square
from engine.report import Report
from engine.values import Undefined, Unknown, Value

# Past this, SciPy's beta functions fail or drift, and the normal curve is as good as exact.
HUGE_COUNT = 10**11
_KEYS = ("paired.only_first", "paired.only_second")


class Overlaps(NamedTuple):
    """The cases that only the first gets right can run from `fewest` to `most`.

    Those that only the second gets right are always `lead` fewer.
    """

    fewest: int
    most: int
    lead: int


def possible_overlaps(report: Report) -> Overlaps | None:
    fewest = most = lead = 0
    if any(figures.has_fractional_cell for figures in report.figures):
        return None
    for (first, size), (second, _) in zip(*(figures.hits_by_class for figures in report.figures), strict=False):
        if not (isinstance(first, int) and isinstance(second, int) and isinstance(size, int)):
            return None
        fewest, most, lead = fewest + max(0, first - second), most + min(first, size - second), lead + first - second
    return Overlaps(fewest, most, lead)


def overlap(report: Report) -> tuple[int, int] | None:
    """The cases that only the first, and only the second, gets right. Either number gives the other."""
    if report.findings.overlap:
        return report.findings.overlap()
    if report.problem.chosen_class:
        # A typed overlap is about all the classes, not about one against the rest.
        return None
    first, second, possible = report.options.only_first, report.options.only_second, possible_overlaps(report)
    if possible and first is None and second is not None:
        first = second + possible.lead
    elif possible and second is None and first is not None:
        second = first - possible.lead
    return None if first is None or second is None else (first, second)


def overlap_conflicts(report: Report) -> Iterator[Conflict]:
    typed = report.options.only_first, report.options.only_second
    possible, found = possible_overlaps(report), overlap(report)
    if found is None or typed == (None, None):
        return
    first, second = report.names
    if report.findings.overlap:
        if any(number not in (None, real) for number, real in zip(typed, found, strict=True)):
            yield Conflict(f"In the cases, only {first} is right on {found[0]} and only {second} on {found[1]}.", _KEYS)
    elif possible and found[0] - found[1] != possible.lead:
        gap = f"{abs(possible.lead)} {'more' if possible.lead >= 0 else 'fewer'}"
        typed_gap = f"{found[0]} − {found[1]} = {found[0] - found[1]}"
        yield Conflict(f"{first} gets {gap} cases right than {second}, but the overlap gives {typed_gap}.", _KEYS)
    elif possible and not possible.fewest <= found[0] <= possible.most:
        allowed = f"from {possible.fewest} to {possible.most}"
        yield Conflict(f"The matrices let only {first} be right on {allowed} cases, not {found[0]}.", _KEYS)


def at_least(hits: int, trials: int, chance: float) -> float:
    """The binomial chance of `hits` or more."""
    from scipy import special

    if min(hits, trials - hits) > HUGE_COUNT and 0 < chance < 1:
        return float(special.ndtr((trials * chance - hits) / sqrt(trials * chance * (1 - chance))))
    return float(special.betainc(float(hits), trials - hits + 1.0, chance)) if hits else 1.0


def exact_p(only_first: int, only_second: int) -> float:
    if abs(only_first - only_second) <= 1:
        return 1.0
    return min(1.0, 2 * at_least(max(only_first, only_second), only_first + only_second, 0.5))


def chi_squared(only_first: int, only_second: int) -> Derived:
    """With the continuity correction, which never takes the difference past zero."""
    if not only_first + only_second:
        return Derived(Undefined("they never disagree"))
    larger, smaller = known("Larger", max(only_first, only_second)), known("Smaller", min(only_first, only_second))
    difference = larger - smaller - 1 if only_first != only_second else larger - smaller
    return derived("Chi-squared", Square(difference) / (larger + smaller))


def values(report: Report) -> dict[str, Value]:
    if any(key in report.errors for key in _KEYS):
        return {"mcnemar_p": Unknown("a readable overlap")}
    if found := overlap(report):
        return {"mcnemar_p": exact_p(*found), "mcnemar_chi2": chi_squared(*found).value}
    possible = possible_overlaps(report)
    if possible is None:
        return dict.fromkeys(("mcnemar_p_min", "mcnemar_p_max"), Unknown("whole counts, or the overlap"))
    # For a fixed lead, p only grows with the number of disagreements.
    low, high = (exact_p(first, first - possible.lead) for first in possible[:2])
    return {"mcnemar_p_min": low, "mcnemar_p_max": high}
