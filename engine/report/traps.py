"""The mistakes that these very numbers invite, as records. `present.traps` puts them into words."""

from collections.abc import Callable, Mapping
from fractions import Fraction
from typing import Literal

from engine.base.records import Record
from engine.exact.rounding import rounded_units
from engine.exact.values import Number, Real, compare, is_rational, is_real
from engine.metrics.catalogue import BALANCED_ACCURACY, PRECISION, SENSITIVITY
from engine.report.comparison import Comparison
from engine.sources.results import Results

Level = Literal["warning", "reminder"]
# A class is rare if it has less than this much of an equal share: under 40%, with two classes.
_RARE = Fraction(4, 5)


class DifferentCases(Record):
    cause: str


class Imbalance(Record):
    """`outdone` are the sides that the majority rule matches. Else accuracy may `favour` the less balanced side."""

    class_sizes: tuple[int, ...]
    outdone: list[int]
    favoured: int | None


class WrongDenominator(Record):
    """Dividing by the other total gives the quantity `wrong` in place of `right`."""

    side: int
    right: str
    wrong: str
    picks_the_other: bool


class EarlyRounding(Record):
    """Balanced accuracy from the rounded class rates, and from the exact ones."""

    side: int
    rates: list[Real]
    early: Fraction
    exact: Number


class NotADecision(Record):
    """`cheaper` is the side that costs less though its balanced accuracy is lower."""

    is_tied: bool = False
    cheaper: int | None = None


class FallenInto(Record):
    """One of the user's own answers has the trap's slip."""

    slip_message: str


Facts = DifferentCases | Imbalance | WrongDenominator | EarlyRounding | NotADecision | FallenInto
Finding = tuple[Level, Facts] | None


class Trap(Record):
    """`rows` and `cells` are what it highlights. An answer with the slip `slip` has fallen into it."""

    id: str
    title: str
    check: Callable[[Results, Comparison | None], Finding]
    rows: tuple[str, ...] = ()
    cells: tuple[str, ...] = ()
    slip: str = ""
    # Whether it catches only those who work the numbers out by hand.
    by_hand: bool = False


class Sprung(Record):
    trap: Trap
    level: Level
    facts: Facts


def _different_cases(results: Results, comparison: Comparison | None) -> Finding:
    cause = results.objections.different_cases
    return ("warning", DifferentCases(cause)) if cause else None


def _accuracy_under_imbalance(results: Results, comparison: Comparison | None) -> Finding:
    groups = [(results.findings.test_set, results.entered)]
    if not results.shares_its_cases:
        # Each classifier is then held against its own class mix.
        groups = [(each.figures, [each]) for each in results.entered]
    found: Finding = None
    for test_set, entered in groups:
        sizes = test_set.class_sizes
        if not sizes or min(sizes) * len(sizes) * _RARE.denominator >= sum(sizes) * _RARE.numerator:
            continue
        floor = Fraction(max(sizes), sum(sizes))
        if outdone := [side for side, _, figures in entered if compare(figures["accuracy"], floor) in (0, -1)]:
            return "warning", Imbalance(sizes, outdone, None)
        if comparison and comparison.opposed("accuracy", BALANCED_ACCURACY.id):
            return "warning", Imbalance(sizes, [], comparison.leader("accuracy"))
        found = "reminder", Imbalance(sizes, [], None)
    return found


def _wrong_denominator(results: Results, comparison: Comparison | None) -> Finding:
    right, wrong = (SENSITIVITY.id, PRECISION.id) if results.has("table") else ("macro_sensitivity", "macro_precision")
    for side, _, figures in results.entered:
        if compare(figures[right], figures[wrong]):
            picks_the_other = bool(comparison and comparison.opposed(right, wrong))
            return "warning" if picks_the_other else "reminder", WrongDenominator(side, right, wrong, picks_the_other)
    return None


def _early_rounding(results: Results, comparison: Comparison | None) -> Finding:
    places = results.notation.decimals
    found: Finding = None
    for side, _, figures in results.entered:
        exact = figures[BALANCED_ACCURACY.id]
        rates = [rate for rate in figures.class_rates if is_real(rate)]
        if not is_rational(exact) or len(rates) < len(figures.class_rates):
            continue
        early = Fraction(sum([rounded_units(rate, places) for rate in rates]), len(rates) * 10**places)
        if rounded_units(early, places) != rounded_units(exact, places):
            return "warning", EarlyRounding(side, rates, early, exact)
        if found is None and compare(early, exact):
            found = "reminder", EarlyRounding(side, rates, early, exact)
    return found


def _not_a_decision_rule(results: Results, comparison: Comparison | None) -> Finding:
    if comparison is None:
        return None
    if comparison.better(BALANCED_ACCURACY.id) == "tie" and any(comparison.class_leads):
        return "warning", NotADecision(is_tied=True)
    if "cost_per_case" in results.quantities and comparison.opposed("cost_per_case", BALANCED_ACCURACY.id):
        return "warning", NotADecision(cheaper=comparison.leader("cost_per_case"))
    return ("reminder", NotADecision()) if {1, -1} <= set(comparison.class_leads) else None


TRAPS = (
    Trap("different_cases", "different test sets", _different_cases),
    Trap(
        "accuracy_under_imbalance",
        "accuracy under imbalance",
        _accuracy_under_imbalance,
        rows=("accuracy",),
        slip="accuracy_for_balanced",
    ),
    Trap(
        "wrong_denominator",
        "the wrong denominator",
        _wrong_denominator,
        rows=("sensitivity", "macro_sensitivity"),
        cells=("tp", "fn"),
        slip="wrong_denominator",
        by_hand=True,
    ),
    Trap(
        "early_rounding",
        "rounding too early",
        _early_rounding,
        ("balanced_accuracy",),
        slip="early_rounding",
        by_hand=True,
    ),
    Trap(
        "not_a_decision_rule", "a metric is not a decision", _not_a_decision_rule, ("balanced_accuracy",), ("fn", "fp")
    ),
)


def traps_in(results: Results, comparison: Comparison | None, slips: Mapping[str, str]) -> dict[str, Sprung]:
    """`slips` are those in the user's answers, with their messages."""
    sprung, is_computed = {}, bool(results.problem.files) or results.problem.tab == "lab"
    for trap in TRAPS:
        if trap.slip in slips:
            sprung[trap.id] = Sprung(trap, "warning", FallenInto(slips[trap.slip]))
        elif found := trap.check(results, comparison):
            level, facts = found
            sprung[trap.id] = Sprung(trap, "reminder" if trap.by_hand and is_computed else level, facts)
    return sprung
