"""Two classifiers on different cases, on purpose."""

from fractions import Fraction as F

import numpy
import pytest
from hypothesis import given
from scipy import stats

from engine.report.analysis import analyse
from engine.sources.two_test_sets import as_different_groups
from tests.engine.shown import exported, json_report, text_of, topic
from tests.making import KNN, TREE, from_json, full_tables, problem, report

YOUNG, OLD = (40, 5, 10, 50), (30, 10, 20, 40)


def groups(*givens, **keys):
    return problem(*givens, test_sets="different", **keys)


@given(full_tables, full_tables)
def test_gaps_have_newcombes_interval_and_no_paired_test(first, second):
    found = json_report(groups(first, second, confidence="95%"))
    gap = found["comparison"]["differences"]["sensitivity"]
    rates = [F(tp, tp + fn) for tp, fn, _, _ in (first, second)]
    (low, high), (other_low, other_high) = (
        stats.binomtest(tp, tp + fn).proportion_ci(0.95, "wilson") for tp, fn, _, _ in (first, second)
    )
    one, other = map(float, rates)
    assert F(gap["exact"]) == rates[0] - rates[1]
    assert gap["low"] == pytest.approx(one - other - numpy.hypot(one - low, other_high - other))
    assert gap["high"] == pytest.approx(one - other + numpy.hypot(high - one, other - other_low))
    assert (found["comparison"]["values"], found["conflicts"]) == ({}, [])
    assert not {"combined", "different_cases", "tp"} & {*found, *found["traps"], *found["comparison"]["better"]}


def test_the_textbooks_two_test_sets():
    asked = groups(
        {"total": 40, "accuracy": "0.85"}, {"total": 5000, "accuracy": "0.75"}, confidence="95%", interval="normal"
    )
    gap = json_report(asked)["comparison"]["differences"]["accuracy"]
    assert (gap["low"], gap["high"]) == pytest.approx((-0.011304558, 0.211304558))
    assert "each gap could be luck" in text_of(topic("Uncertainty", asked))
    assert "(0.85 × (1 − 0.85)) / 40 + (0.75 × (1 − 0.75)) / 5000" in exported(asked, "text")


def test_the_verdict_names_who_is_higher_and_crowns_nobody():
    for pair, name in (((YOUNG, OLD), "Tree"), ((OLD, YOUNG), "k-NN")):
        verdict = json_report(groups(*pair))["verdict"]
        assert verdict["title"] == "Two different groups"
        assert verdict["text"].startswith(f"{name} is higher on precision by 0.2000")


def test_no_class_count_passes_from_one_to_the_other():
    assert report(TREE, {"tp": 20, "fp": 95}).figures[1].cells == KNN
    assert analyse(groups(TREE, {"tp": 20, "fp": 95})).figures[1].cells is None
    matrices = [{"matrix": [[5, 1, 0], [1, 5, 0], [0, 0, 4]]}, {"matrix": [[50, 1, None], [1, 5, 0], [0, 0, 4]]}]
    assert analyse(from_json(classifiers=matrices, test_sets="different")).figures[1].missing == "every cell"


def test_shared_entries_hold_for_each_group():
    found = analyse(groups({"tp": 40, "fn": 5, "fp": 10}, {"tp": 30, "fn": 10, "fp": 20}, shared={"total": 100}))
    assert [figures["tn"] for figures in found.figures] == [45, 40]
    assert analyse(groups(YOUNG, OLD, shared={"total": 100})).conflicts


def test_the_offer_keeps_the_counts_that_filled_a_table():
    found = analyse(as_different_groups(problem({"tp": 15, "fp": 50}, OLD, shared={"positives": 25, "negatives": 475})))
    assert ([figures.cells for figures in found.figures], found.conflicts) == ([TREE, OLD], [])
    matrices = [{"matrix": [[5, 1, None], [1, 5, 0], [0, 0, 4]]}, {"matrix": [[50, 1, 0], [1, 5, 0], [0, 0, 4]]}]
    found = analyse(as_different_groups(from_json(classifiers=matrices, class_counts=[7, 6, 4])))
    assert found.side_by_side.difference("accuracy") == F(14, 17) - F(59, 61)


def test_nothing_that_needs_one_test_set_is_said():
    asked = groups(YOUNG, OLD, costs={"fn": 5, "fp": 1}, confidence="95%", paired={"only_first": 3})
    assert not any(words in exported(asked, "text") for words in ("cheapest", "McNemar", "flips"))


def test_different_groups_are_not_tested_against_a_majority_rule():
    for test_sets, is_tested in (("same", True), ("different", False)):
        text = text_of(topic("Uncertainty", problem(TREE, KNN, confidence="95%", test_sets=test_sets)))
        assert ("majority rule" in text) is is_tested


def test_rounded_rates_name_their_gaps_as_ranges():
    rates = {"sensitivity": "0.78", "specificity": "0.85"}, {"sensitivity": "0.91", "specificity": "0.85"}
    text = json_report(groups(*rates, rates="rounded"))["verdict"]["text"]
    assert text == "k-NN is higher on sensitivity by 0.12 to 0.14 and balanced accuracy by 0.055 to 0.075."
    assert "-0.14 to -0.12" in text_of(topic("Uncertainty", groups(*rates, rates="rounded")))
