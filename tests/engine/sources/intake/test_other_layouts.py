"""Results with their metrics down the side, and bands without their headings."""

import pytest
from sklearn.metrics import roc_auc_score

from engine.base.refusal import Refusal
from engine.report.analysis import analyse
from engine.sources.intake.arrival import Choices, Unsettled
from engine.sources.intake.taking import take_in

TWO = ({"sensitivity": "0.60", "specificity": "0.895"}, {"sensitivity": "0.80", "specificity": "0.80"})
ONE = ({"sensitivity": "0.6", "specificity": "0.89"}, {})


@pytest.mark.parametrize(
    ("text", "names", "given"),
    [
        ("Metric\tTree\tk-NN\nSensitivity\t0.60\t0.80\nSpecificity\t0.895\t0.80", ["Tree", "k-NN"], TWO),
        (
            "Metric Model A Model B\nAUC 0.7 0.9\nSensitivity 0.60 0.80\nSpecificity 0.895 0.80",
            ["Model A", "Model B"],
            TWO,
        ),
        ("| | CT | MRI |\n|--|--|--|\n| Sens | 0.60 (0.4-0.8) | 0.80 |\n| Spec | 0.895 | 0.80 |", ["CT", "MRI"], TWO),
        (
            "Measure & SVM & Ours \\\\\nPrecision (\\%) & 75.0 & 60.0 \\\\\nRecall (\\%) & 60.0 & 90.0 \\\\",
            ["SVM", "Ours"],
            ({"precision": "75.0%", "sensitivity": "60.0%"}, {"precision": "60.0%", "sensitivity": "90.0%"}),
        ),
        ("Metric,Estimate,Lower,Upper\nSensitivity,0.6,0.39,0.79\nSpecificity,0.89,0.86,0.92", ["", ""], ONE),
        ("Sensitivity,0.6\nSpecificity,0.89", ["", ""], ONE),
        (
            "Measure,Value\nSensitivity,0.6\nSpecificity,0.89\nPrevalence,0.1",
            ["", ""],
            ({**ONE[0], "prevalence": "0.1"}, {}),
        ),
    ],
)
def test_metrics_down_the_side(text, names, given):
    problem = take_in(text, Choices()).problem
    assert ([each.name for each in problem.classifiers], problem.source.given, problem.shared) == (names, given, {})


def test_training_beside_test_is_two_groups():
    problem = take_in("          Train   Test\nAccuracy  0.95    0.82\nRecall    0.91    0.70", Choices()).problem
    assert problem.settings.test_sets == "different"
    assert [given["sensitivity"] for given in problem.source.given] == ["0.91", "0.70"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Metric,A,B,C\nSensitivity,0.9,0.8,0.7\nSpecificity,0.8,0.9,0.95", "3 columns of results"),
        ("Metric\tcat\tdog\nPrecision\t0.9\t0.6\nRecall\t0.8\t0.7", "holds rates"),
        ("             Class: a  Class: b\nSensitivity  0.9  0.8\nSpecificity  0.8  0.9", "holds rates"),
    ],
)
def test_columns_that_are_not_two_models_are_refused(text, cause):
    with pytest.raises(Refusal, match=cause):
        take_in(text, Choices())


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        ("1 33 3\n2 6 2\n3 6 2\n4 11 11\n5 2 33", "Negatives, then positives"),
        ("Very low\t3\t33\nLow\t2\t6\nMiddling\t2\t6\nHigh\t11\t11\nVery high\t33\t2", "Positives, then negatives"),
        ("36,3\n8,2\n8,2\n22,11\n35,33", "Cases, then positives"),
        ("33 6 6 11 2\n3 2 2 11 33", "Negatives, then positives"),
    ],
)
@pytest.mark.parametrize("is_a_file", [False, True])
def test_bands_without_headings_are_asked_about(text, answer, is_a_file, tmp_path):
    (path := tmp_path / "bands.txt").write_text(text)
    given = [path] if is_a_file else text
    with pytest.raises(Unsettled, match="without their headings") as asked:
        take_in(given, Choices())
    choices = next(each.choices for each in asked.value.answers if each.label == answer)
    auc = roc_auc_score([0] * 5 + [1] * 5, [*range(5)] * 2, sample_weight=[33, 6, 6, 11, 2, 3, 2, 2, 11, 33])
    assert float(analyse(take_in(given, choices).problem).figures[0]["auc"]) == pytest.approx(auc)


def test_equal_counts_are_likeliest_to_be_the_cases():
    with pytest.raises(Unsettled) as asked:
        take_in("1,100,40\n2,100,25\n3,100,9\n4,100,2", Choices())
    assert asked.value.likely.label == "Cases, then positives"


@pytest.mark.parametrize("gap", ["n/a", "NaN", "-", "—", "#DIV/0!"])
@pytest.mark.parametrize("separator", ["\t", ",", "  "])
def test_a_result_that_is_missing_leaves_the_others_in_place(gap, separator):
    text = f"Metric|Tree|SVM\nSensitivity|0.60|0.80\nPrecision|{gap}|0.75\nSpecificity|0.895|0.80"
    problem = take_in(text.replace("|", separator), Choices()).problem
    assert problem.source.given == (TWO[0], TWO[1] | {"precision": "0.75"})


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Metric\tTree\tSVM\nAccuracy\t0.85\t0.80\nPrecision\t\t0.75\nRecall\t0.90\t0.70", '"Precision" has 1 of 2'),
        (
            "Metric\tTree\tSVM\nAccuracy\t0.85\t0.82\nRecall (class 0)\t0.80\t0.75\nRecall (class 1)\t0.90\t0.70",
            "holds",
        ),
    ],
)
def test_a_value_never_goes_to_another_row_or_model(text, cause):
    with pytest.raises(Refusal, match=cause):
        take_in(text, Choices())


def test_a_column_of_errors_is_no_model():
    text = "Metric\tValue\tError\nSensitivity\t0.6\t0.02\nSpecificity\t0.89\t0.01"
    assert take_in(text, Choices()).problem.source.given == ONE


def test_lines_may_end_in_a_carriage_return_alone(tmp_path):
    (path := tmp_path / "results.csv").write_bytes(b"Metric,Tree,SVM\rSensitivity,0.60,0.80\rSpecificity,0.895,0.80\r")
    assert take_in([path], Choices()).problem.source.given == TWO
    path.write_bytes(b"y_true,y_pred\r" + b"1,1\r0,1\r0,0\r0,0\r" * 20)
    arrival = take_in([path], Choices())
    assert analyse(arrival.problem, arrival.evidence).figures[0].cells == (20, 0, 20, 40)


def test_a_stray_nul_among_the_labels_is_kept_as_typed():
    problem = take_in("actual,p,q\nyes,0.9,0.1\n\0,,\nno,0\t.é2,0.3\n", Choices()).problem
    assert problem.source.actual == ("yes", "\0", "no")
