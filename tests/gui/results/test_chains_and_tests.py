import pytest


def test_a_chain_is_typed_or_picked(blank):
    blank.choose("Go", "Chains")
    blank.type("population_prevalence", "0.12")
    blank.type("results", "1.5 1.8 3.1 4")
    blank.wait_for("from 0.1200 to 0.8203")
    blank.choose("Add ▾", "Classifier B says negative")
    blank.wait_for("needs Classifier B's sensitivity and specificity")
    blank.type("results", "x")
    blank.wait_for("type A+, A−, B+, B− or a likelihood ratio")


def test_the_right_and_wrong_table_may_be_all_that_is_typed(blank):
    blank.choose("Go", "Uncertainty")
    blank.button("Intervals and tests").click()
    for cell, count in {"both": 8740, "only_first": 300, "only_second": 220, "neither": 740}.items():
        blank.type(f"paired.{cell}", count)
    blank.wait_for("The exact p is 0.0005")
    assert blank.row("Accuracy")[1] == "0.9040"


def test_a_column_of_folds_is_pasted_into_its_field(blank):
    blank.choose("Go", "Uncertainty")
    blank.button("Intervals and tests").click()
    blank.button("Folds").click()
    blank.type("first.folds", "3 5 10")
    blank.paste("1\n4\n4\n", blank.field("second.folds"))
    blank.wait_for("t is 1.9640 with 2 degrees")


def test_the_conflict_card_offers_different_groups_and_the_way_back(blank):
    blank.type_table("first", (40, 5, 10, 50))
    blank.type_table("second", (30, 10, 20, 40))
    blank.qtbot.waitUntil(lambda: not blank.editor.typing)
    assert blank.text.count("has 45 positives") == 1
    assert "Exam trap: different test sets" not in blank.text
    blank.click("These are different groups")
    blank.wait_for("Two different groups")
    assert "✗" not in blank.text
    blank.click("They are the same cases")
    blank.wait_for("the test sets differ")


@pytest.mark.parametrize(
    ("title", "words"),
    [
        ("A second opinion", "As natural frequencies"),
        ("McNemar's test", "The exact p is 0.0290"),
        ("normal interval", "0.0964 to 0.2036"),
        ("paired t test", "training sets overlap"),
        ("two groups", "equal opportunity"),
    ],
)
def test_an_example_opens_on_its_own_side_tab(example, title, words):
    example.choose("Examples", title)
    example.wait_for(words)
