import pytest

from engine.present.traps import trap_message
from engine.present.verdict import verdict_in_words
from engine.report.verdict import ErrorGap
from tests.making import KNN, TREE, report


@pytest.mark.parametrize(
    ("tables", "levels"),
    [
        (
            (TREE, KNN),
            {
                "accuracy_under_imbalance": "warning",
                "wrong_denominator": "warning",
                "early_rounding": "reminder",
                "not_a_decision_rule": "reminder",
            },
        ),
        (((45, 5, 5, 45), (40, 10, 10, 40)), {}),
        (((40, 0, 0, 60),), {}),
        (((39, 0, 0, 61),), {"accuracy_under_imbalance": "reminder"}),
        (
            ((93, 2, 4, 1),),
            {"accuracy_under_imbalance": "warning", "wrong_denominator": "reminder", "early_rounding": "reminder"},
        ),
        (
            ((14, 6, 18, 162), (16, 4, 36, 144)),
            {"accuracy_under_imbalance": "warning", "wrong_denominator": "warning", "not_a_decision_rule": "warning"},
        ),
    ],
)
def test_levels(tables, levels):
    assert {id: sprung.level for id, sprung in report(*tables).traps.items()} == levels


def test_messages_use_the_numbers_on_screen():
    found = report(TREE, KNN, positive="Large claim")
    traps = {id: trap_message(found, sprung) for id, sprung in found.traps.items()}
    assert "Only 5% are “Large claim” cases" in traps["accuracy_under_imbalance"]
    assert "65 predicted positives gives 0.2308" in traps["wrong_denominator"]
    close = report((15, 10, 47, 428))
    assert "0.7506, not 0.7505" in trap_message(close, close.traps["early_rounding"])


def test_the_class_counts_alone_give_the_imbalance_reminder():
    assert report({}, shared={"prevalence": "5%"}).traps["accuracy_under_imbalance"].level == "reminder"


def test_costs_can_overrule_balanced_accuracy():
    found = report(TREE, KNN, costs={"fn": 2, "fp": 1})
    sprung = found.traps["not_a_decision_rule"]
    assert sprung.facts.cheaper == 0
    assert (sprung.level, "70 against 105" in trap_message(found, sprung)) == ("warning", True)


def test_an_answer_that_falls_in_makes_it_a_warning():
    assert report(TREE).traps["wrong_denominator"].level == "reminder"
    assert report(TREE, answers={"sensitivity": "0.2308"}).traps["wrong_denominator"].level == "warning"


def test_the_verdict_gives_leads_ties_and_the_trade():
    found = report(TREE, KNN)
    assert (found.verdict.leaders, found.verdict.errors) == ([0, 1], ErrorGap(1, 5, 45))
    title, text, *_ = verdict_in_words(found)
    assert title == "The metrics disagree"
    assert "k-NN misses 5 fewer positives and raises 45 more false alarms" in text
    assert "assumes the same cases" in text
    assert "They tie on balanced accuracy" in verdict_in_words(report((14, 6, 18, 162), (16, 4, 36, 144))).text
    assert verdict_in_words(report(TREE, (20, 6, 95, 380))).title.startswith("No verdict")


def test_the_majority_rule_is_negative_on_a_tie():
    assert report((3, 2, 1, 4)).baseline.cells == (0, 5, 0, 5)
    assert report((93, 2, 4, 1)).baseline.cells == (95, 0, 5, 0)
