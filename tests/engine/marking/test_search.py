"""Slips that no list names. Each wrong answer is worked out here as its student would."""

from math import sqrt
from random import Random

import pytest

from engine.marking.marks import mark
from engine.report.analysis import analyse
from tests.making import from_json, report

RECALL, PRECISION, SPECIFICITY, CHANCE = 37 / 48, 37 / 60, 129 / 152, 0.604
RECALLS = (31 / 41, 22 / 36, 18 / 23)
ACTUAL, SCORES = [1, 1, 1, 1, 1, 1, 0, 0, 0, 0], [0.2, 0.5, 0.7, 0.7, 0.8, 0.9, 0.1, 0.3, 0.5, 0.6]
SETTINGS = {"costs": {"fn": 12, "fp": 3}, "population_prevalence": "3%", "confidence": "95%", "interval": "normal"}
PROBLEMS = {
    "counts": lambda: report((37, 11, 23, 129), (41, 7, 44, 108), paired={"only_first": 27}, **SETTINGS),
    "rates": lambda: report({"sensitivity": "0.87", "specificity": "0.94"}, shared={"prevalence": "0.07"}),
    "matrix": lambda: analyse(from_json(classifiers=[{"matrix": [[31, 4, 6], [5, 22, 9], [3, 2, 18]]}])),
    "scores": lambda: analyse(from_json(actual=ACTUAL, classifiers=[{"scores": SCORES}])),
    "points": lambda: analyse(from_json(classifiers=[{"roc_points": [[0.1, 0.45], [0.3, 0.72], [0.55, 0.91]]}])),
}


def marked(problem, id, answer):
    return mark(PROBLEMS[problem](), 0, id, answer if isinstance(answer, str) else f"{answer:.4f}")


@pytest.mark.parametrize(
    ("problem", "id", "answer", "slip", "words"),
    [
        ("counts", "sensitivity", 74 / 108, "other_metric", "that is the F1"),
        ("counts", "accuracy", 37 / 200, "term_left_out", "you left out TN"),
        ("counts", "specificity", 129 / 166, "wrong_cell", "you used TP in place of FP"),
        ("counts", "balanced_accuracy", RECALL + SPECIFICITY, "left_undivided", "did not divide by 2"),
        ("counts", "balanced_accuracy", RECALL + SPECIFICITY / 2, "brackets_left_out", "left out brackets"),
        ("counts", "balanced_accuracy", (RECALL + PRECISION) / 2, "other_part", "precision in place of the specif"),
        ("counts", "f1", PRECISION * RECALL / (PRECISION + RECALL), "factor_left_out", "did not multiply by 2"),
        ("counts", "f_beta", 111 / 156, "square_left_out", "did not square β"),
        ("counts", "kappa", 0.83 - CHANCE, "left_undivided", "did not divide by 1 − Chance agreement"),
        ("counts", "kappa", 0.66, "other_part", "chance agreement to be 1/2"),
        ("counts", "mcc", (37 * 129 + 253) / sqrt(48 * 60 * 152 * 140), "wrong_operator", "added FP × FN"),
        ("counts", "total_cost", "132", "term_left_out", "FP × Cost of FP"),
        ("counts", "cost_per_case", "201", "other_metric", "total cost"),
        ("counts", "at_population.precision", PRECISION, "other_metric", "as it was entered"),
        ("counts", "comparison.mcnemar_chi2", 16 / 37, "square_left_out", "did not square"),
        ("counts", "combined.either.sensitivity", RECALL + 41 / 48, "wrong_operator", "only added"),
        ("counts", "accuracy.low", 0.83 - sqrt(0.83 * 0.17 / 200), "factor_left_out", "did not multiply by z"),
        ("rates", "precision", 0.0609 / (0.0609 + 0.06), "factor_left_out", "did not multiply by 1 − Prevalence"),
        ("rates", "precision", 0.0609 / (0.0609 + 0.94 * 0.93), "complement_of_a_part", "the specificity"),
        ("rates", "precision", 0.0609 / 0.0558, "odds_for_probability", "the odds"),
        ("rates", "precision", 0.609 / (0.609 + 0.018), "decimal_point", "the point in the prevalence"),
        ("rates", "predicted_positive_rate", 0.87 + 0.06, "factor_left_out", "the prevalence and 1 − Prevalence"),
        ("matrix", "macro_sensitivity", sum(RECALLS), "left_undivided", "did not divide by 3"),
        ("matrix", "macro_sensitivity", sum(RECALLS[:2]) / 2, "term_left_out", "out of the average"),
        ("matrix", "accuracy", (71 + 171) / 300, "other_average", "against the rest"),
        ("matrix", "per_class.1.specificity", 49 / 55, "cells_misread", "rest of the diagonal"),
        ("scores", "auc", 19.5 / 45, "wrong_divisor", "all pairs of cases"),
        ("scores", "brier_score", 0.37, "square_left_out", "in each term"),
        ("points", "auc", 2 * 0.773, "left_undivided", "in each term you did not divide by 2"),
    ],
)
def test_the_likeliest_slip_is_the_one_that_was_made(problem, id, answer, slip, words):
    first = marked(problem, id, answer).slips[0]
    assert (first.id, words in first.message) == (slip, True), first.message


@pytest.mark.parametrize(
    ("answer", "slips"),
    [
        (2 * 0.62 * 0.85 / (0.62 + 0.85), ["other_part", "early_rounding"]),
        (100 * PRECISION * RECALL / (PRECISION + RECALL), ["factor_left_out", "percent_sign_left_out"]),
        ("68.5", ["percent_sign_left_out", "too_few_decimals"]),
    ],
)
def test_two_slips_in_one_working(answer, slips):
    assert marked("counts", "f1", answer).slip_ids == slips


def test_the_difference_between_the_workings_is_marked():
    contrast = marked("counts", "specificity", 129 / 166).slips[0].contrast
    for lines, whole, differences in (
        (contrast.yours, ["TN / (TN + TP)", "129 / (129 + 37)"], ["TP", "37"]),
        (contrast.right, ["TN / (TN + FP)", "129 / (129 + 23)"], ["FP", "23"]),
    ):
        assert ["".join(span.text for span in line) for line in lines] == whole
        assert [span.text for line in lines for span in line if span.differs] == differences


def test_a_match_on_two_digits_is_only_a_possibility():
    assert marked("counts", "sensitivity", "0.62").message.startswith("Possibly 0.62 is 37/60")
    assert marked("counts", "sensitivity", "0.6167").message.startswith("0.6167 is 37/60")


@pytest.mark.parametrize(("answer", "has_tick"), [("0.771", True), ("0.77", True), ("77%", True), ("0.8", False)])
def test_too_few_decimals_get_a_tick_and_no_further_digit(answer, has_tick):
    found = marked("counts", "sensitivity", answer)
    assert (found.correct, found.has_tick, found.slip_ids) == (False, has_tick, ["too_few_decimals"])
    assert "7" not in found.message


@pytest.mark.parametrize(
    ("table", "answer", "correct"),
    [((25, 7), "0.7812", True), ((25, 7), "0.7813", True), ((3, 157), "0.0187", True), ((3, 29), "0.0937", False)],
)
def test_an_exact_half_is_right_as_python_or_r_prints_it(table, answer, correct):
    assert mark(report((*table, 18, 35)), 0, "sensitivity", answer).correct is correct


def test_few_random_answers_get_a_slip_and_none_gets_more_than_three():
    random, found = Random(1), []
    for problem in (make() for make in PROBLEMS.values()):
        rates = [id for id, quantity in problem.quantities.items() if not quantity.is_count]
        found += [mark(problem, 0, random.choice(rates), f"{random.random():.4f}").slips for _ in range(80)]
    assert sum(map(bool, found)) <= 0.03 * len(found)
    assert max(map(len, found)) <= 3


def test_braces_in_a_name_stay_text():
    pair = report((37, 11, 23, 129), (41, 7, 44, 108)).problem.changed_for(1, name="{0} <b>")
    assert "{0} <b>'s sensitivity" in mark(analyse(pair), 0, "sensitivity", "0.8542").message


def test_the_right_working_uses_only_what_a_question_of_rates_gives():
    rates = report({"sensitivity": "0.88", "specificity": "0.62"})
    right = mark(rates, 0, "false_negative_rate", "0.25").slips[0].contrast.right
    assert ["".join(span.text for span in line) for line in right] == ["1 − Sensitivity", "1 − 0.88"]


def test_nobody_leaves_the_prevalence_out_of_the_prevalence():
    assert "left out the prevalence" not in marked("counts", "prevalence", "0.5").message
