"""One quantity in terms of another."""

import itertools
import random
from fractions import Fraction as F

import pytest
from sklearn import metrics

from engine.exact.values import Unknown, is_real
from engine.metrics.cell_moves import TRANSPOSED
from engine.present.readings import reading_remarks
from engine.problem import edits
from engine.report.analysis import analyse
from engine.solver.bisection import Bisection
from tests.making import figures, problem, report

# As typed, and as a test of (tp, fn, fp, tn) with no division.
LINKS = [
    ("fp", "2*FN", lambda tp, fn, fp, tn: fp == 2 * fn),
    ("fn", "false alarms + 1", lambda tp, fn, fp, tn: fn == fp + 1),
    ("tp", "positives/2", lambda tp, fn, fp, tn: tp == fn),
    ("specificity", "sensitivity", lambda tp, fn, fp, tn: tn * (tp + fn) == tp * (tn + fp)),
    ("false_positive_rate", "2 FNR", lambda tp, fn, fp, tn: fp * (tp + fn) == 2 * fn * (tn + fp)),
    ("precision", "recall", lambda tp, fn, fp, tn: tp > 0 and fp == fn),
    ("precision", "specificity", lambda tp, fn, fp, tn: tp + fp > 0 and tp * (tn + fp) == tn * (tp + fp)),
    ("sensitivity", "1 - accuracy", lambda tp, fn, fp, tn: tp * (tp + fn + fp + tn) == (fn + fp) * (tp + fn)),
]


@pytest.mark.parametrize(("id", "text", "holds"), LINKS, ids=[f"{id}={text}" for id, text, _ in LINKS])
def test_no_table_that_fits_is_lost_and_none_is_made_up(id, text, holds):
    numbers = random.Random(text)
    tables = [t for t in itertools.product(range(9), repeat=4) if holds(*t) and t[0] + t[1] and t[2] + t[3]]
    for tp, fn, fp, tn in numbers.sample(tables, 15):
        total, right = tp + fn + fp + tn, tp + tn
        found = report({id: text, "accuracy": f"{right}/{total}"}, shared={"positives": tp + fn, "total": total})
        assert not found.conflicts
        for cell, count in (("tp", tp), ("fn", fn), ("fp", fp), ("tn", tn)):
            value = found.figures[0][cell]
            assert value == count if is_real(value) else (value.least or 0) <= count <= (value.most or total)


def test_a_linked_table_agrees_with_scikit_learn():
    numbers = random.Random(1)
    for _ in range(10):
        tp, fn, tn, times = (numbers.randint(1, 60) for _ in range(4))
        found = figures({"fp": f"{times}*FN", "sensitivity": f"{tp}/({tp}+{fn})", "tn": tn, "positives": tp + fn})
        cases = {"y_true": [1, 1, 0, 0], "y_pred": [1, 0, 1, 0], "sample_weight": [tp, fn, times * fn, tn]}
        assert float(found["f1"]) == pytest.approx(metrics.f1_score(**cases))
        assert float(found["mcc"]) == pytest.approx(metrics.matthews_corrcoef(**cases))


@pytest.mark.parametrize(
    ("given", "shared", "id", "value"),
    [
        ({"specificity": "sensitivity", "precision": "3/4"}, {"prevalence": "0.001"}, "sensitivity", F(2997, 2998)),
        ({"specificity": "Sensitivity", "accuracy": "90%"}, {}, "sensitivity", F(9, 10)),
        ({"specificity": "TPR", "positive_likelihood_ratio": "9"}, {}, "specificity", F(9, 10)),
        ({"precision": "recall", "accuracy": "0.6"}, {"total": 100, "positives": 30}, "tp", 10),
        ({"precision": "recall", "tp": 0, "fn": 5, "fp": 3}, {}, "precision", 0),
        ({"fp": "2FN", "accuracy": "0.85"}, {"total": 200, "positives": 50}, "fp", 20),
        ({"fn": "2 × FP", "fp": "TN/4", "tn": 8}, {}, "fn", 4),
        ({"sensitivity": "0.8"}, {"total": 100, "negatives": "3*positives"}, "tp", 20),
        # Rounded from 425/475.
        ({"specificity": "sensitivity", "sensitivity": "0.8947"}, {"positives": 475, "negatives": 950}, "tn", 850),
    ],
)
def test_links_settle_values_in_any_order(given, shared, id, value):
    for order in (given, dict(reversed(given.items()))):
        assert figures(order, shared=shared)[id] == value


def test_a_second_way_to_be_equal_keeps_the_table_open():
    # Either TP = TN = 425, or there are no false alarms and both are 1.
    assert isinstance(figures({"precision": "specificity", "accuracy": "0.85"}, shared={"total": 1000})["tp"], Unknown)


def test_a_link_to_a_rounded_rate_has_its_range():
    specificity = figures({"specificity": "sensitivity", "sensitivity": "0.89"}, rates="rounded")["specificity"]
    assert F(88, 100) < specificity.least <= F(885, 1000)
    assert F(895, 1000) <= specificity.most < F(90, 100)


def test_a_broken_link_shows_both_sides():
    (conflict,) = report({"fp": "2*FN", "fn": 7, "tn": 10}, shared={"negatives": 20}).conflicts
    assert conflict.message.endswith("make FP 10, but it is typed as 2*FN, which is 14.")
    assert "first.fp" in conflict.keys


@pytest.mark.parametrize(
    ("address", "text", "cause"),
    [
        ("first.fp", "twice", "not a number"),
        ("first.fp", "FP", "every table"),
        ("first.fp", "FP+1", "no table"),
        ("first.fp", "accuracy", "sum of multiples"),
        ("first.fp", "FN*FN", "sum of multiples"),
        ("first.fp", "FN/0", "zero"),
        ("first.fp", "1e99FN", "limit"),
        ("first.precision", "TP/80", "other rates"),
        ("first.precision", "MCC", "square root"),
        ("first.mcc", "kappa", "square root"),
        ("first.f1", "kappa/lift/DOR/NPV", "3 rates"),
        ("shared.negatives", "2*TP", "belongs to a classifier"),
    ],
)
def test_bad_links_name_their_cause(address, text, cause):
    assert cause in analyse(problem({}).with_entry(address, text)).errors[address].cause


def test_swapping_the_classes_keeps_what_links_say():
    given = {"fp": "2*misses", "specificity": "sensitivity+1/15"}
    before = problem(given, shared={"total": 200, "prevalence": "positives/total/2 + 1/8"})
    assert analyse(before).figures[0].cells == (40, 10, 20, 130)
    assert analyse(edits.with_positive_swapped(before)).figures[0].cells == (130, 20, 10, 40)


def test_transposing_moves_a_cell_and_its_name_together():
    turned = edits.with_cells_moved(problem({"tp": 40, "fn": 10, "fp": "2*FN", "tn": 130}), 0, TRANSPOSED)
    assert analyse(turned).figures[0].cells == (40, 20, 10, 130)


@pytest.mark.parametrize(
    ("given", "shared"),
    [
        ({"specificity": "sensitivity"}, {}),
        ({"specificity": "sensitivity"}, {"total": 100}),
        ({"specificity": "sensitivity", "precision": "0.7"}, {"prevalence": "0.001"}),
        ({"specificity": "sensitivity", "balanced_accuracy": "0.83"}, {}),
        ({"false_positive_rate": "2*FNR", "kappa": "0.61"}, {"prevalence": "0.30"}),
        ({"negative_predictive_value": "ppv", "sensitivity": "0.8"}, {}),
        ({"fp": "2*FN", "mcc": "0.52"}, {"prevalence": "0.20"}),
        ({"kappa": "accuracy/2"}, {"prevalence": "0.1"}),
    ],
)
def test_common_links_need_no_halving(monkeypatch, given, shared):
    halved = []
    monkeypatch.setattr(Bisection, "_halve", lambda _, part: halved.append(part))
    found = report(given, shared=shared)
    assert [*halved, *found.conflicts, *found.figures[0].reading.unchecked] == []


def test_an_irrational_answer_is_closed_in_on():
    # Of 2 positives and 1 negative, TP = 1 and FP = x. Then 1 / (1 + x) = 2(1 − x), so x = √½.
    found = figures({"precision": "2*specificity", "sensitivity": "1/2"}, shared={"prevalence": "2/3"})
    rate = found["false_positive_rate"]
    assert rate.least**2 < F(1, 2) < rate.most**2
    assert rate.most - rate.least < 1e-8


def test_no_doubt_is_raised_by_a_link_that_cannot_be_bounded():
    found = report({"balanced_accuracy": "accuracy-0.1", "sensitivity": "0.40"}, shared={"prevalence": "0.25"})
    assert found.figures[0]["specificity"] == F(4, 5)
    assert reading_remarks(found) == []
