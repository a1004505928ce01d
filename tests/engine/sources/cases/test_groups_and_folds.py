import random
from math import hypot

import pytest
from scipy import stats
from sklearn import metrics

from engine.base.refusal import Refusal
from engine.export.json_report import as_data
from engine.problem import problem_file
from engine.readers.predictions.questions import Answers
from engine.report.analysis import analyse
from engine.sources.cases.saved import with_matrices_kept
from engine.sources.intake.arrival import Choices
from engine.sources.intake.taking import take_in
from tests.engine.shown import exported, json_report, text_of, topic
from tests.making import from_json

DRAW = random.Random(3)
ROWS = [
    (
        label,
        round(DRAW.random() * 0.7 + 0.3 * label, 2),
        round(DRAW.random(), 2),
        DRAW.choice(["F", "NA", "<b>R&D k<5"]),
        row % 5,
    )
    for row, label in enumerate([1, 0] * 100)
]
TEXT = "actual,tree,knn,site,fold\n" + "\n".join(",".join(map(str, row)) for row in ROWS)
TWO_GROUPS = {"actual": [1, 1, 0, 0] * 2, "weights": [40, 5, 10, 50, 30, 10, 20, 40], "group": ["M"] * 4 + ["F"] * 4}


@pytest.fixture(params=["file", "paste"])
def given(request, tmp_path):
    (path := tmp_path / "a.csv").write_text(TEXT)
    return [path] if request.param == "file" else TEXT


def test_each_group_agrees_with_scikit_learn(given):
    arrival = take_in(given, Choices(columns=Answers(group="site")), once=True)
    groups = as_data(analyse(arrival.problem, arrival.evidence))["groups"]
    assert list(groups) == ["<b>R&D k<5", "F", "NA"]
    for name, group in groups.items():
        actual, *columns, _, _ = zip(*(row for row in ROWS if row[3] == name), strict=True)
        for own, scores in zip(group["classifiers"], columns, strict=True):
            assert own["values"]["auc"]["number"] == pytest.approx(metrics.roc_auc_score(actual, scores))
            assert own["values"]["f1"]["number"] == pytest.approx(
                metrics.f1_score(actual, [each >= 0.5 for each in scores])
            )


@pytest.mark.parametrize(
    ("id", "oracle"),
    [
        ("auc", metrics.roc_auc_score),
        ("mcc", lambda actual, scores: metrics.matthews_corrcoef(actual, [each >= 0.5 for each in scores])),
    ],
)
def test_a_fold_column_feeds_the_paired_t(given, id, oracle):
    arrival = take_in(given, Choices())
    folds = [list(zip(*(row for row in ROWS if row[4] == fold), strict=True)) for fold in range(5)]
    wanted = stats.ttest_rel(*([oracle(fold[0], fold[side]) for fold in folds] for side in (1, 2)))
    found = as_data(analyse(arrival.problem.changed(fold_metric=id), arrival.evidence))["comparison"]["values"]
    assert (found["paired_t"]["number"], found["paired_t_p"]["number"]) == pytest.approx(tuple(wanted))
    assert 'Group by "site"' in [offer.label for offer in arrival.offers]


def test_a_fold_without_a_value_is_shown_and_gives_no_mean():
    problem = from_json(
        actual=[1, 0, 0, 0], fold=[1, 1, 2, 2], fold_metric="sensitivity", classifiers=[{"predicted": [1, 0, 1, 0]}]
    )
    assert "2 undefined A mean over the folds needs a value in every one" in text_of(topic("Uncertainty", problem))


def test_two_groups_get_the_gap_and_interval_of_two_samples():
    classifier = {"predicted": [1, 0] * 4, "answers": {"groups.F.sensitivity": "0.75"}}
    problem = from_json(**TWO_GROUPS, confidence="95%", classifiers=[classifier])
    tables = [
        {"given": dict(zip(("tp", "fn", "fp", "tn"), TWO_GROUPS["weights"][at : at + 4], strict=True))} for at in (0, 4)
    ]
    gap = json_report(from_json(test_sets="different", confidence="95%", classifiers=tables))["comparison"][
        "differences"
    ]["sensitivity"]
    text = exported(problem, "markdown")
    assert f"| 0.7500 | 0.8889 | 0.1389 | {gap['low']:.4f} to {gap['high']:.4f} |" in text
    assert "The widest gap is in precision: 0.8000 for “M”, against 0.6000 for “F”." in text
    assert analyse(problem).marks[0]["groups.f.sensitivity"].correct
    assert problem_file.loads(problem_file.dumps(problem)) == problem


def test_the_widest_gap_among_three_groups_has_an_interval_for_all_three_pairs():
    cases = {"actual": [1, 1, 0] * 3, "weights": [45, 5, 9, 30, 20, 9, 32, 8, 9], "group": list("aaabbbccc")}
    text = exported(from_json(**cases, confidence="95%", classifiers=[{"predicted": [1, 0, 0] * 3}]), "markdown")
    high, low = (stats.binomtest(hits, 50).proportion_ci(1 - 0.05 / 3, "wilson") for hits in (45, 30))
    least, most = 0.3 - hypot(0.9 - high.low, low.high - 0.6), 0.3 + hypot(high.high - 0.9, 0.6 - low.low)
    assert f"| 0.9000 | 0.6000 | 0.8000 | 0.3000 | {least:.4f} to {most:.4f} |" in text
    assert "all 3 pairs" in text


def test_a_case_without_a_group_still_counts():
    data = json_report(
        from_json(actual=list("abca"), group=["x", "X ", "", "y"], classifiers=[{"predicted": list("abbb")}])
    )
    assert data["classifiers"][0]["values"]["accuracy"]["exact"] == "1/2"
    accuracies = {name: each["classifiers"][0]["values"]["accuracy"]["number"] for name, each in data["groups"].items()}
    assert accuracies == {"x": 1, "y": 0, "(blank)": 0}


def test_showing_one_group_saves_the_matrices_of_all(tmp_path):
    (path := tmp_path / "a.csv").write_text(TEXT)
    arrival = take_in([path], Choices(columns=Answers(group="site")))
    report = analyse(arrival.problem.changed(chosen_group="F"), arrival.evidence)
    assert report.figures[0]["total"] == sum(row[3] == "F" for row in ROWS)
    assert analyse(with_matrices_kept(report), arrival.evidence).objections.refusal is None


@pytest.mark.parametrize(("column", "cause"), [("nowhere", "nowhere"), ("knn", "50 at most")])
def test_a_column_that_cannot_hold_groups_is_refused(tmp_path, column, cause):
    (path := tmp_path / "a.csv").write_text(TEXT)
    with pytest.raises(Refusal, match=cause):
        take_in([path], Choices(columns=Answers(group=column)))
