"""Links that hold on a small whole table, held against every table of that size. FOURFOLD_SEEDS runs more."""

from fractions import Fraction
from math import isnan
from random import Random

import pytest

from engine.export.json_report import as_data
from tests.engine.solver.test_rounded_rates_by_brute_force import (
    HAIR,
    RATES,
    SEEDS,
    ends,
    fits,
    oracle,
    printed,
    tables_of,
)
from tests.making import report

LINKED = [id for id in RATES if id not in ("mcc", "g_mean", "prevalence")]
COMMON = [
    "accuracy",
    "sensitivity",
    "specificity",
    "precision",
    "negative_predictive_value",
    "f1",
    "false_positive_rate",
]


def drawn(seed):
    """A table, its givens, and a test of the link among them."""
    random = Random(seed)
    table = tuple(random.randint(1, 7) for _ in range(4))
    subject, other = random.sample(LINKED if seed % 4 == 0 else COMMON, 2)
    times = random.choice((1, 1, 2, -1, Fraction(1, 2)))
    plus = Fraction(oracle(table)[subject] - times * oracle(table)[other]).limit_denominator(10**6)
    rates = random.sample([id for id in RATES if id != subject], random.randint(0, 2))
    given = printed(table, rates, random.choice((1, 2)))

    def holds(each):
        return abs(oracle(each)[subject] - times * oracle(each)[other] - plus) < HAIR

    return table, given, {subject: f"({times})*{other}+({plus})"}, holds


def found_for(given, **keys):
    found = report(given, rates="rounded", **keys)
    if any("every table" in error.cause for error in found.errors.values()):
        pytest.skip("the two rates always go together")
    assert not [*found.errors, *found.conflicts]
    return found


@pytest.mark.parametrize("seed", SEEDS)
def test_every_table_that_fits_lies_in_every_range(seed):
    table, given, link, holds = drawn(seed)
    values = as_data(found_for(given | link))["classifiers"][0]["values"]
    fitting = [each for total in (sum(table), 12) for each in tables_of(total) if all(each) and holds(each)]
    assert table in fitting
    for each in (each for each in fitting if fits(each, given)):
        for id in RATES:
            least, most = ends(values[id])
            assert isnan(oracle(each)[id]) or least - HAIR <= oracle(each)[id] <= most + HAIR, (id, each)


@pytest.mark.parametrize("seed", SEEDS)
def test_the_whole_tables_on_a_link_are_all_found(seed):
    table, given, link, holds = drawn(seed)
    fitting = {each for each in tables_of(sum(table)) if holds(each) and fits(each, given)}
    figures = found_for(given | link, shared={"total": sum(table)}).figures[0]
    whole = figures.reading.whole_to_export
    if whole is None:
        assert figures.cells in (table, None)
    elif whole.extent == "all":
        # A link is not taken to say that both its rates are 0.
        assert {each for each in fitting if all(each)} <= set(whole.tables) <= fitting
    else:
        assert set(whole.tables) <= fitting


@pytest.mark.parametrize("other", ["kappa", "balanced_accuracy"])
@pytest.mark.parametrize("subject", COMMON)
@pytest.mark.parametrize(("positives", "negatives"), [(6, 18), (12, 9), (20, 30)])
def test_with_both_class_sizes_a_link_to_kappa_or_balanced_accuracy_loses_no_table(
    subject, other, positives, negatives
):
    every = [(tp, positives - tp, fp, negatives - fp) for tp in range(positives + 1) for fp in range(negatives + 1)]
    fitting = {each for each in every if abs(oracle(each)[subject] - oracle(each)[other] - 0.1) < HAIR}
    shared = {"positives": positives, "negatives": negatives}
    found = report({subject: f"{other}+1/10"}, rates="rounded", shared=shared)
    whole = None if found.conflicts else found.figures[0].reading.whole_to_export
    if whole:
        assert whole.extent in ("all", "some")
        assert set(whole.tables) <= fitting
        assert whole.extent == "some" or {each for each in fitting if all(each)} <= set(whole.tables)
    else:
        assert not fitting or found.figures[0].tables.variations or fitting == {found.figures[0].cells}


@pytest.mark.parametrize(
    "given",
    [
        {"specificity": "sensitivity", "sensitivity": "0.9", "false_positive_rate": "0.5"},
        {"specificity": "sensitivity", "sensitivity": "0.90", "accuracy": "0.70"},
        {"specificity": "sensitivity", "balanced_accuracy": "0.90", "positive_likelihood_ratio": "2.0"},
        {"false_positive_rate": "2*FNR", "sensitivity": "0.3"},
        {"accuracy": "sensitivity+0.2", "specificity": "0.50", "false_negative_rate": "0.40"},
    ],
)
def test_a_link_that_no_table_meets_is_refused(given):
    assert report(given).conflicts
