"""Models in one long file, or in two files, are told apart and paired."""

import numpy as np
import polars as pl
import pytest

from engine.base.refusal import Refusal
from engine.readers.predictions.proposal import propose_files, propose_pasted
from engine.readers.predictions.questions import Ambiguity, Answers
from engine.readers.predictions.reading import read_cases
from tests.engine.readers.predictions.evidence.samples import (
    AGE,
    FLAG,
    IDS,
    NOT_P,
    PRED,
    PRED_Q,
    RATIO,
    SIZE,
    P,
    Q,
    Y,
    figures,
    found,
)


def long_file(heading="model", names=("first try", "second try"), **more):
    return {heading: np.repeat(names, SIZE), "y": np.tile(Y, 2), "prob": np.concatenate([P, Q]), **more}


def test_a_long_file_is_split_and_paired_by_id(save):
    columns = long_file(id=np.tile(IDS, 2))
    order = np.random.default_rng(0).permutation(2 * SIZE)
    shuffled = {name: cells[order] for name, cells in columns.items()}
    answers = Answers(classifiers=("first try", "second try"))
    rows = [tuple(map(str, row)) for row in zip(*shuffled.values(), strict=True)]
    for proposal in (propose_files([save(shuffled)], answers), propose_pasted(tuple(shuffled), rows, answers)):
        assert found(proposal) == [figures(P), figures(Q)]
        only = ((PRED == Y) & (PRED_Q != Y)).sum(), ((PRED != Y) & (PRED_Q == Y)).sum()
        assert proposal.cases.overlap((0.5, 0.5), False) == only


def test_a_misspelt_model_is_no_classifier(save):
    path = save({"model": ["tree.", *["tree"] * (SIZE - 1), *["knn"] * SIZE], "y": [*Y, *Y], "prob": [*P, *Q]})
    with pytest.raises(Ambiguity, match="Few rows have") as raised:
        propose_files([path])
    assert raised.value.likely.answers.classifiers == ("tree", "knn")


def test_models_are_never_pooled_unasked(save):
    assert propose_files([save(long_file())], Answers(classifiers=("prob",))).names == ("first try", "second try")
    assert propose_files([save(long_file("name", ("svm", "knn")))]).names == ("svm", "knn")
    assert propose_files([save(long_file(names=(0, 1)))]).names == ("0", "1")
    with pytest.raises(Ambiguity, match="may name models") as raised:
        propose_files([save(long_file("variant"))])
    apart, together = (propose_files([save(long_file("variant"))], each.answers) for each in raised.value.choices)
    assert found(apart) == [figures(P), figures(Q)]
    assert sum(found(together)[0][0]) == 2 * SIZE


@pytest.mark.parametrize("copies", [30, 15_000])
def test_a_sorted_file_is_judged_by_all_of_it(tmp_path, copies):
    frame = pl.concat([pl.DataFrame(long_file(pred=np.concatenate([PRED, PRED_Q])))] * copies)
    frame.sort("model", "prob", descending=[False, True]).write_csv(tmp_path / "sorted.csv")
    weights = np.full(SIZE, copies)
    assert found(propose_files([tmp_path / "sorted.csv"])) == [figures(P, weights), figures(Q, weights)]


BACKWARDS = slice(None, None, -1)
TWO_FILES = {
    "by id": ({"id": IDS, "label": Y}, {"ID": IDS[BACKWARDS], "prediction": P[BACKWARDS]}, [P]),
    "the same headings": ({"PassengerId": IDS, "Survived": Y}, {"PassengerId": IDS, "Survived": PRED}, [PRED]),
    "by name": ({"image": IDS, "age": AGE, "sick": Y}, {"image": IDS[BACKWARDS], "sick": P[BACKWARDS]}, [P]),
    "bare indexes are no ids": ({"": IDS, "target": Y}, {"": range(SIZE), "0": PRED}, [PRED]),
    "an unnamed column": ({"target": Y}, {"0": PRED}, [PRED]),
    "class columns": ({"target": Y}, {"0": NOT_P, "1": P}, [P]),
    "two classifiers": ({"id": IDS, "y": Y}, {"id": IDS, "tree": P, "knn": Q}, [P, Q]),
    "one beside the truth": ({"actual": Y, "tree": P}, {"knn": Q}, [P, Q]),
}


@pytest.mark.parametrize("name", TWO_FILES)
@pytest.mark.parametrize("step", [1, -1])
def test_the_truth_in_its_own_file(save, name, step):
    truth, predictions, classifiers = TWO_FILES[name]
    proposal = propose_files([save(truth, "solution.csv"), save(predictions, "submission.csv")][::step])
    assert found(proposal) == [figures(each) for each in classifiers]
    assert read_cases(proposal.request).skipped_rows == 0


def test_files_that_look_alike_are_asked_about(save):
    paths = [save({"label": PRED}, "a.csv"), save({"label": Y}, "b.csv")]
    with pytest.raises(Ambiguity, match="which file"):
        propose_files(paths)
    assert found(propose_files(paths, Answers(actual="b.csv"))) == [figures(PRED)]


def test_one_answer_serves_two_files_of_one_layout(save):
    paths = [save({"sick": Y, "smoker": FLAG, "p": each}, name) for each, name in ((P, "a.csv"), (Q, "b.csv"))]
    with pytest.raises(Ambiguity, match="which column") as raised:
        propose_files(paths)
    assert found(propose_files(paths, raised.value.likely.answers)) == [figures(P), figures(Q)]


def test_classifiers_can_be_named_in_both_files(save):
    paths = [save({"actual": Y, "old": P, "age": AGE}, "a.csv"), save({"new": Q, "ratio": RATIO}, "b.csv")]
    assert found(propose_files(paths, Answers(classifiers=("old", "new")))) == [figures(P), figures(Q)]


def test_rows_that_do_not_match_are_named(save):
    truth = save({"id": IDS, "actual": Y}, "a.csv")
    with pytest.raises(Refusal, match=r'"a.csv" has 40 rows, but "b.csv" has 39'):
        propose_files([truth, save({"pred": PRED[1:]}, "b.csv")])
    with pytest.raises(Refusal, match=r"Row 42 .* comes twice"):
        propose_files([truth, save({"id": IDS, "pred": PRED}, "b.csv", after=f"{IDS[0]},1\n")])
    with pytest.raises(Refusal, match="same ids in a different order"):
        propose_files([truth, save({"case_id": IDS[BACKWARDS], "pred": PRED}, "b.csv")])
    assert propose_files([truth, save({"id": IDS[3:], "pred": PRED[3:]}, "b.csv")]).cases.skipped_rows == 3


def test_one_file_for_each_classifier_is_paired_by_id(save):
    first = save({"id": IDS, "y": Y, "score": P}, "tree.csv")
    second = save({"id": IDS[BACKWARDS], "truth": Y[BACKWARDS], "p": Q[BACKWARDS]}, "knn.csv")
    proposal = propose_files([first, second])
    assert (proposal.names, proposal.cases.paired, found(proposal)) == (("tree", "knn"), True, [figures(P), figures(Q)])
    other_cases = save({"id": IDS + 1000, "y": Y, "score": Q}, "knn.csv")
    assert "Only the" in propose_files([first, other_cases]).cases.disagreement
