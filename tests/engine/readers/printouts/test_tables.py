import re
from contextlib import suppress
from itertools import product

import pytest

from engine.base.refusal import Refusal
from engine.readers.printouts.choices import Basis, TableChoices
from engine.readers.printouts.one_entry import is_one_entry
from engine.readers.printouts.recognising import read_tables, read_text
from tests.engine.readers.printouts.samples import ARRAYS, BARE, HEADED, LABELLED

TABLE = ((15, 10), (50, 425))
CHURN = "          Truth\nPrediction stay churn\n     stay   425    10\n     churn   50    15"
TREES = "    ash elm oak\nash  21   3   2\nelm   4  18   1\noak   6   5  30"


def forms(*groups):
    return [pytest.param(text, id=name) for group in groups for name, text in group.items()]


@pytest.mark.parametrize("text", forms(BARE, ARRAYS, LABELLED, HEADED))
def test_every_form_gives_the_same_table(text):
    assert not is_one_entry(text)
    for read in (read_tables([text]), read_tables([text], TableChoices(size=2)), read_text(text.replace("\n", "\r\n"))):
        assert (read.matrices, read.doubt) == ((TABLE,), None)


@pytest.mark.parametrize("text", forms(HEADED))
def test_headings_are_read_whatever_is_on_screen(text):
    read = read_text(text, TableChoices(on_screen="tn fn / fp tp"))
    assert read.matrices == (TABLE,)
    assert read.positive == read.classes[0]
    assert "assumed" not in read.summary or "Test positive" in text


@pytest.mark.parametrize("text", forms(LABELLED, ARRAYS))
def test_with_no_axis_word_actual_rows_are_assumed_and_said(text):
    read = read_text(text, TableChoices(on_screen="tp fp / fn tn"))
    assert (read.matrices, read.axes_basis) == ((TABLE,), Basis.ASSUMED)
    assert "(assumed)" in read.summary


def test_a_bare_table_has_the_layout_on_screen_and_offers_the_others():
    read = read_text("425 10\n50 15", TableChoices(on_screen="tn fn / fp tp"))
    assert (read.matrices, read.classes, read.summary) == ((TABLE,), (), "Layout TN FN / FP TP (assumed)")
    assert {offer.label: read_text("425 10\n50 15", offer.choices).matrices[0] for offer in read.offers} == {
        "Layout TP FN / FP TN": ((425, 10), (50, 15)),
        "Layout TN FP / FN TP": ((15, 50), (10, 425)),
        "Layout TP FP / FN TN": ((425, 50), (10, 15)),
    }


def test_a_labelled_table_says_how_it_was_read_and_offers_the_rest():
    read = read_text(HEADED["R"])
    assert read.summary == "Predictions in rows; Yes is positive"
    assert {offer.label: read_text(HEADED["R"], offer.choices).matrices[0] for offer in read.offers} == {
        "Actual classes in rows": ((15, 50), (10, 425)),
        "No is positive": ((425, 50), (10, 15)),
    }


def test_an_unsettled_positive_class_is_asked_for():
    read = read_text(CHURN)
    assert (read.positive, read.positive_basis, read.matrices) == ("", Basis.OPEN, (TABLE,))
    assert [answer.label for answer in read.doubt.answers] == ["churn is positive", "stay is positive"]
    assert '--positive "churn" or "stay"' in str(read.doubt.for_command_line)
    answered = read_text(CHURN, read.doubt.answers[1].choices)
    assert (answered.positive, answered.doubt, answered.matrices) == ("stay", None, (((425, 50), (10, 15)),))


def test_turning_a_table_does_not_settle_its_positive_class():
    assert read_text(CHURN, read_text(CHURN).offers[0].choices).positive_basis is Basis.OPEN


def test_headings_that_disagree_are_asked_about():
    text = "      pred_tree\npred_knn  no yes\n     no  425  10\n     yes  50  15"
    doubt = read_text(text).doubt
    assert "--layout" in doubt.for_command_line
    answers = [read_text(text, answer.choices) for answer in doubt.answers]
    assert {read.matrices[0] for read in answers} == {TABLE, ((15, 50), (10, 425))}
    assert not any(read.doubt for read in answers)


def test_choices_override_the_text():
    assert read_text(CHURN, TableChoices(layout="tp fn / fp tn")).matrices == (((425, 50), (10, 15)),)
    assert read_text(CHURN, TableChoices(layout="tp fn / fp tn", positive="CHURN")).matrices == (((15, 10), (50, 425)),)
    assert read_text(ARRAYS["print"], TableChoices(positive="0")).matrices == (((425, 50), (10, 15)),)
    assert read_text(ARRAYS["print"], TableChoices(positive="1")).matrices == (TABLE,)
    assert read_text(ARRAYS["print"], TableChoices(layout="tn fn / fp tp")).matrices == (((15, 50), (10, 425)),)
    assert read_text(TREES, TableChoices(layout="tp fp / fn tn")).matrices[0][0] == (21, 4, 6)
    assert read_text(TREES, TableChoices(positive="elm")).positive == "elm"


@pytest.mark.parametrize(
    ("text", "choices", "cause"),
    [
        (CHURN, TableChoices(positive="go"), '"go" is none of the classes: "stay" and "churn"'),
        (BARE["commas"], TableChoices(positive="spam"), "no labels"),
        (CHURN, TableChoices(layout="sideways"), "must be"),
        ("1 2 3\n4 5 6\n7 8 10", TableChoices(size=2), "3×3"),
    ],
)
def test_a_choice_that_does_not_fit_is_refused(text, choices, cause):
    with pytest.raises(Refusal, match=cause):
        read_tables([text], choices)


@pytest.mark.parametrize(
    ("text", "classes", "matrix"),
    [
        ("1,000\t10\n2 000\t425", (), ((1000, 10), (2000, 425))),
        ("1,000 10\n50 9,644", (), ((1000, 10), (50, 9644))),
        ('"1,000",10\n50,"9,644"', (), ((1000, 10), (50, 9644))),
        ("100,200\n300,400", (), ((100, 200), (300, 400))),
        ("  a   b  <-- classified as\n182 234 | a = yes\n 34 161 | b = no", ("yes", "no"), ((182, 234), (34, 161))),
        ("   1  2  3\n1 88 10  2\n2 14 40  6\n3 18 10 12", ("1", "2", "3"), ((88, 10, 2), (14, 40, 6), (18, 10, 12))),
        ("5 1 2\n1 6 0\n2 3 7", (), ((5, 1, 2), (1, 6, 0), (2, 3, 7))),
        ("[[5 1\n  2]\n [1 6\n  0]\n [2 3\n  7]]", (), ((5, 1, 2), (1, 6, 0), (2, 3, 7))),
        ("[[5 1 6]\n [1 6 7]\n [6 7 13]]", (), ((5, 1, 6), (1, 6, 7), (6, 7, 13))),
        ("  a b c\na 5 1 6\nb 1 6 7\nc 6 7 13", ("a", "b", "c"), ((5, 1, 6), (1, 6, 7), (6, 7, 13))),
        ("Predicted 0\nActual\n0 190\n1 14", ("1", "0"), ((0, 14), (0, 190))),
        ("     FALSE\n  No   190\n  Yes   14", ("Yes", "No"), ((0, 14), (0, 190))),
        ("    actual\npred  No Yes\n  No 190  14", ("Yes", "No"), ((0, 14), (0, 190))),
        ("    truth\npred a b c\n   a 5 1 2\n   c 0 3 7", ("a", "b", "c"), ((5, 0, 0), (1, 0, 3), (2, 0, 7))),
        ("x 0 1 2\n0 5 1 2\n1 0 3 7", ("0", "1", "2"), ((5, 1, 2), (0, 3, 7), (0, 0, 0))),
        ("    0 1 2+\n0   5 1 2\n1   1 6 0\n2+  2 3 7", ("0", "1", "2+"), ((5, 1, 2), (1, 6, 0), (2, 3, 7))),
        ("      ok error\nok    40 2\nerror  3 9", ("error", "ok"), ((9, 3), (2, 40))),
        ("     very low low\nlow  1 7\nvery low 5 2", ("very low", "low"), ((5, 2), (1, 7))),
        ("\tVirg\tSet\nSetosa\t1\t9\nVirginica\t7\t2", ("Virginica", "Setosa"), ((7, 2), (1, 9))),
        ("\ttrue Iris-a\ttrue Iris-b\npred. Iris-a\t9\t1\npred. Iris-b\t2\t7", ("Iris-b", "Iris-a"), ((7, 1), (2, 9))),
        ("    pred\n      1  2\n  No 40  2\n  Yes 3  9", ("Yes", "No"), ((9, 3), (2, 40))),
        ("   0  1 Error Rate\n0 40  0     0 =0/40\n1  0  9     0 =0/9", ("1", "0"), ((9, 0), (0, 40))),
        (
            "\tPred 2\tPred 0\tPred 1\nActual 2\t1\t0\t3\nActual 3\t3\t2\t0\nActual 0\t0\t5\t2\nActual 1\t0\t3\t0",
            ("2", "3", "0", "1"),
            ((1, 0, 0, 3), (3, 0, 2, 0), (0, 0, 5, 2), (0, 0, 3, 0)),
        ),
        ("Row Labels\t0\t1\tGrand Total\n0\t40\t\t40\n1\t3\t9\t12", ("1", "0"), ((9, 3), (0, 40))),
    ],
)
def test_classes_and_counts(text, classes, matrix):
    read = read_text(text)
    assert (read.classes, read.matrices) == (classes, (matrix,))


def test_axes_with_different_labels_are_pointed_out():
    read = read_text(TREES.replace("oak", "oaks", 1))
    assert read.classes == ("ash", "elm", "oak", "oaks")
    assert "labels differ, which makes 4 classes" in read.summary


def test_bare_totals_are_said_and_can_be_kept():
    read = read_text(BARE["totals"])
    assert "taken as totals" in read.summary
    assert read_text(BARE["totals"], read.offers[-1].choices).matrices[0][2] == (65, 435, 500)


def test_two_tables_are_aligned_by_name_and_each_read_by_its_own_words():
    second = "    truth\npred oak ash elm\n oak  31   1   0\n ash   7  22   5\n elm   3   3  18"
    for read in (read_tables([TREES, second]), read_text(f"Tree\n{TREES}\n\nForest\n{second}")):
        assert read.classes == ("ash", "elm", "oak")
        assert read.matrices == (((21, 3, 2), (4, 18, 1), (6, 5, 30)), ((22, 3, 1), (5, 18, 0), (7, 3, 31)))
        assert read.summary == "First table: actual classes in rows (assumed); second table: predictions in rows"
    turned = read_tables([TREES, second], read.offers[0].choices)
    assert turned.matrices == (((21, 4, 6), (3, 18, 5), (2, 1, 30)), read.matrices[1])


@pytest.mark.parametrize(
    "texts",
    [
        (HEADED["R"], HEADED["knitr"]),
        (HEADED["knitr"], HEADED["knitr"]),
        (HEADED["Weka"], ARRAYS["print"]),
        (ARRAYS["print"], HEADED["Stata"]),
        (ARRAYS["print"], ARRAYS["list"]),
        (BARE["commas"], BARE["commas"]),
        (LABELLED["R"], LABELLED["R"]),
    ],
)
def test_two_tables_agree_on_the_positive_class(texts):
    assert read_tables(texts).matrices == read_text("\n\n".join(texts)).matrices == (TABLE, TABLE)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("[[0.6 0.4]\n [0.1 0.9]]", "shares"),
        ("[[1. 0.]\n [0. 1.]]", "shares"),
        ("\tyes\tno\nyes\t60%\t40%\nno\t10%\t90%", "percent"),
        (
            "(entries are percentual average cell counts)\n    Reference\nPrediction a b\na 50.0 5.0\nb 5.0 40.0",
            "percent",
        ),
        ("\tyes\tno\nyes\t15\t1.5\nno\t50\t425", "whole"),
        ("\tyes\tno\nyes\t1.015\t10\nno\t50\t425", "thousands"),
        ("\tyes\tno\tTotal\nyes\t15\t10\t26\nno\t50\t425\t475", r"15 \+ 10 is 25"),
        ("\tyes\tno\nyes\t15\t10\nno\t50\t425\nTotal\t65\t434", r"10 \+ 425 is 435"),
        (TREES.removesuffix("  30"), 'row for "oak"'),
        (TREES.replace("18", "?"), "count"),
        (TREES.replace("  6   5  30", "1.5 2.5 3.5"), 'row for "oak"'),
        ("[[[5 1]\n  [2 3]]\n\n [[4 2]\n  [1 4]]]", "three dimensions"),
        ("[[1 2] [3 4]] [[5 6] [7 8]] [[9 1] [2 3]]", "3 different tables"),
        (f"{CHURN}\n\n{TREES}", "different classes"),
        (f"[[1 2] [3 4]]\n{TREES}", "2×2 and the second 3×3"),
    ],
)
def test_a_table_that_cannot_be_trusted_is_refused_by_cause(text, cause):
    for read in (read_text, lambda text: read_tables([text])):
        with pytest.raises(Refusal, match=cause):
            read(text)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("15\t10", "not a square"),
        ("15\t10\t25\n50\t425\t475", "not a square"),
        ("15\t10\n50\t425\n65\t435", "not a square"),
        ("15\t-10\n50\t425", "negative"),
        ("0.6\t0.4\n0.1\t0.9", "whole"),
        ("15\t\n50\t425", "square|empty"),
        ("\tyes\tno\nyes\t#N/A\t10\nno\t50\t425", "#N/A"),
        ("\tyes\tno\nyes\t15\t\nno\t50\t425", "square|count"),
        ("\tyes\tno\nyes\t15\t\nno\t\t425", "square|count"),
        pytest.param("1 " * 60_000, "limit", id="long"),
    ],
)
def test_other_text_is_refused_where_a_table_is_expected(text, cause):
    with pytest.raises(Refusal, match=cause):
        read_tables([text])


@pytest.mark.parametrize("text", forms({name: text for name, text in HEADED.items() if "report" not in name}))
def test_a_damaged_count_never_gives_another_table(text):
    for count, damage in product(re.finditer(r"(?<![\d.])(15|10|50|425)(?![\d.])", text), ["", "?", "NA", "1O"]):
        with suppress(Refusal):
            assert set(read_tables([text[: count.start()] + damage + text[count.end() :]]).matrices) == {TABLE}


def test_one_entry_stays_in_its_field():
    assert all(map(is_one_entry, ["15", "1 000\r\n", " 475-50 "]))
