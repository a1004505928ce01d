"""Stray labels, and more than two classes."""

import numpy as np
import polars as pl
import pytest
from sklearn import metrics

from engine.readers.predictions.proposal import propose_files
from engine.readers.predictions.questions import Ambiguity, Answers
from tests.engine.readers.predictions.evidence.samples import (
    AGE,
    CHANCES,
    COUNTS,
    PRED,
    RATIO,
    K,
    P,
    Q,
    Y,
    figures,
    found,
    words,
)


@pytest.mark.parametrize(
    "row", ["Total,Total", f"{Y.sum()},{PRED.sum()}", "0.4,0.45", "-1,1\n-1,0", "1,x", "n/a,0", "2,0"]
)
def test_a_stray_label_never_becomes_a_class_unasked(save, row):
    path = save({"actual": Y, "predicted": PRED}, after=row + "\n")
    with pytest.raises(Ambiguity, match="Row 42") as raised:
        propose_files([path])
    assert found(propose_files([path], raised.value.likely.answers)) == [figures(PRED)]


def test_a_rare_label_can_be_kept_as_a_class(save):
    path = save({"actual": Y, "predicted": PRED}, after="2,0\n")
    assert propose_files([path], Answers(other_labels=(("2", "class"),))).cases.classes == ("0", "1", "2")


@pytest.mark.parametrize(("row", "skipped"), [("actual,predicted", 0), ("1,#N/A", 1), ("?,0", 1), ("#DIV/0!,", 1)])
def test_what_is_plainly_no_case_is_left_out(save, row, skipped):
    proposal = propose_files([save({"actual": Y, "predicted": PRED}, after=row + "\n")])
    assert (found(proposal), proposal.cases.skipped_rows) == ([figures(PRED)], skipped)


TREES = ("ash", "elm", "oak", "yew")


@pytest.mark.parametrize("heading", ["{}", "P({})", "prob_{}"])
def test_the_largest_of_many_probabilities_gives_the_matrix(save, heading):
    columns = {heading.format(name): CHANCES[:, place] for place, name in enumerate(TREES)}
    cases = propose_files([save({"class": words(K, *TREES), **columns, "Freq": COUNTS})]).cases
    assert (cases.classes, cases.ordered) == (TREES, False)
    expected = metrics.confusion_matrix(K, CHANCES.argmax(axis=1), sample_weight=COUNTS, labels=range(4))
    assert np.array_equal(cases.matrices, [expected])
    auc = metrics.roc_auc_score(K == 1, CHANCES[:, 1], sample_weight=COUNTS)
    assert float(cases.against_the_rest(1).classifiers[0].auc) == pytest.approx(auc)


def test_numbered_features_are_not_the_classes_probabilities(save):
    features = {"x0": RATIO, "x1": P, "x2": Q}
    proposal = propose_files([save({**features, "y": K, "y_pred": AGE % 3})])
    assert np.array_equal(proposal.cases.matrices, [metrics.confusion_matrix(K, AGE % 3)])
    with pytest.raises(Ambiguity, match="classifier"):
        propose_files([save({**features, "y": K})])


def test_vectors_in_parquet(tmp_path):
    pl.DataFrame({"label": K, "probs": CHANCES.tolist()}).write_parquet(tmp_path / "cases.parquet")
    cases = propose_files([tmp_path / "cases.parquet"]).cases
    assert np.array_equal(cases.matrices, [metrics.confusion_matrix(K, CHANCES.argmax(axis=1))])
    assert cases.ordered


def test_multiclass_files_keep_their_pairing(save):
    first, second = CHANCES[:, :3].argmax(axis=1), AGE % 3
    cases = propose_files([save({"y": K, "tree": first, "knn": second, "confidence": P, "Freq": COUNTS})]).cases
    right, other_right = first == K, second == K
    assert cases.overlap == (COUNTS[right & ~other_right].sum(), COUNTS[other_right & ~right].sum())
    right, other_right = (first == 2) == (K == 2), (second == 2) == (K == 2)
    expected = COUNTS[right & ~other_right].sum(), COUNTS[other_right & ~right].sum()
    assert cases.against_the_rest(2).overlap((0, 0), False) == expected
