"""One set of cases, written as many tools write it, must always give the same figures, or else a question."""

import csv
from fractions import Fraction

import numpy as np
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from engine.base.refusal import Refusal
from engine.readers.predictions.proposal import propose_files, propose_pasted
from engine.readers.predictions.questions import Ambiguity, Answers
from tests.engine.readers.predictions.evidence.samples import (
    AGE,
    CONFIDENCE,
    COUNTS,
    FLAG,
    IDS,
    LOGIT,
    NOT_P,
    NOT_Q,
    PRED,
    PRED_Q,
    RATIO,
    SHIFT,
    SIZE,
    P,
    Q,
    Y,
    figures,
    found,
    vectors,
    words,
)

EVIDENT = {
    "an index": ({"": IDS, "Actual": Y, "Predicted": PRED}, [PRED]),
    "predictions first": ({"y_pred": PRED, "y_test": Y}, [PRED]),
    "features": ({"age": AGE, "smoker": FLAG, "ratio": RATIO, "target": Y, "prediction": P}, [P]),
    "labels and their scores": ({"id": IDS, "label": Y, "pred": PRED, "prob": P}, [P]),
    "a remark": ({"actual": Y, "predicted": PRED, "correct": (Y == PRED).astype(int), "fold": FLAG}, [PRED]),
    "a logit too": ({"y": Y, "logit": LOGIT, "probability": P}, [P]),
    "a feature called a score": ({"credit_score": AGE, "y_true": Y, "y_score": P}, [P]),
    "a feature beside a bare probability": ({"ratio": RATIO, "y_true": Y, "prob": P}, [P]),
    "a feature beside a model": ({"ratio": RATIO, "y_true": Y, "tree": P}, [P]),
    "a feature called weight": ({"age": AGE, "weight": RATIO + 70, "y_true": Y, "prob": P}, [P]),
    "a class as a feature": ({"class": AGE % 3 + 1, "survived": Y, "survived_pred": PRED}, [PRED]),
    "the only labels": ({"is_fraud": Y, "fraud_score": P}, [P]),
    "headings run together": ({"TRUELABEL": Y, "RAWPREDICTION": LOGIT, "PROBABILITY": P}, [P]),
    "two models": ({"actual": Y, "tree": P, "mine": Q}, [P, Q]),
    "two unheard-of models": ({"y": Y, "alt": P, "neu": Q}, [P, Q]),
    "two numbered models": ({"y": Y, "score_0": P, "score_1": Q}, [P, Q]),
    "two numbered probabilities": ({"y": Y, "prob1": P, "prob2": Q}, [P, Q]),
    "two of everything": ({"y": Y, "pred_a": PRED, "prob_a": P, "pred_b": PRED_Q, "prob_b": Q}, [P, Q]),
    "two with class columns": ({"y": Y, "svm_p0": NOT_P, "svm_p1": P, "rf_p0": NOT_Q, "rf_p1": Q}, [P, Q]),
    "scores beside another's labels": ({"truth": Y, "tree": PRED_Q, "knn": P}, [PRED_Q, P]),
    "a perfect classifier": ({"actual": Y, "predicted": Y}, [Y]),
    "the other class's probability": ({"y": Y, "p0": NOT_P}, [P]),
    "unnamed, but shown by its labels": ({"y": Y, "pred": PRED, "prob": NOT_P}, [P]),
    "a vector": ({"y": Y, "probs": vectors(NOT_P, P, form="tensor([{}])", separator=", ")}, [P]),
    "logits of each class": ({"label": Y, "logit_0": SHIFT, "logit_1": SHIFT + LOGIT}, [P]),
    "percentages": ({"y": Y, "p_0": (NOT_P * 100).round(1), "p_1": (P * 100).round(1)}, [P]),
    "one-hot": ({"y_true": vectors(1 - Y, Y), "y_prob": vectors(NOT_P, P)}, [P]),
    "codes against words": ({"Churn": words(Y, "No", "Yes"), "prediction": PRED}, [PRED]),
    "Booleans against codes": ({"y": Y, "pred": PRED.astype(bool)}, [PRED]),
    "H2O": ({"predict": words(PRED, "No", "Yes"), "p0": NOT_P, "p1": P, "response": words(Y, "No", "Yes")}, [P]),
    "Spark": (
        {"label": Y, "rawPrediction": vectors(-LOGIT, LOGIT), "probability": vectors(NOT_P, P), "prediction": PRED},
        [P],
    ),
    "confidence": ({"target": Y, "prediction_label": PRED, "prediction_score": CONFIDENCE}, [P]),
    "a prediction called label": ({"true_label": Y, "label": PRED, "score": CONFIDENCE}, [P]),
    "a target beside it": ({"target": Y, "Label": PRED, "Score": CONFIDENCE}, [P]),
    "confidence beside both": ({"y": Y, "pred": PRED, "confidence": CONFIDENCE, "p0": NOT_P, "p1": P}, [P]),
    "the true class's probability": ({"y": Y, "pred": PRED, "true_class_prob": np.where(Y, P, NOT_P)}, [PRED]),
    "classes that sound like the truth": ({"y": Y.astype(bool), "True": P}, [P]),
    "Azure": ({"age": AGE, "Label": Y, "Scored Labels": PRED, "Scored Probabilities": P}, [P]),
    "text beside it": ({"text": [f"Mail {each}, sent" for each in IDS], "gold": Y, "output": PRED}, [PRED]),
}


@pytest.mark.parametrize("name", EVIDENT)
def test_evident_columns(save, name):
    columns, classifiers = EVIDENT[name]
    expected = [figures(each) for each in classifiers]
    proposal = propose_files([save(columns)])
    assert found(proposal) == expected
    assert "\n" not in proposal.account
    rows = [tuple(map(str, row)) for row in zip(*columns.values(), strict=True)]
    pasted = propose_pasted(tuple(columns), rows)
    assert found(pasted) == expected
    assert pasted.request.classifiers[0].file is None
    for choice in proposal.other_readings:
        assert propose_files([save(columns)], Answers().with_choice(choice)).account != proposal.account


FOLLOWING = {
    "class names": {"truth": words(Y), "ham": NOT_P, "spam": P, "predicted": words(PRED)},
    "tidymodels": {".pred_class": words(PRED), ".pred_spam": P, ".pred_ham": NOT_P, ".row": IDS, "type": words(Y)},
    "RapidMiner": {"age": AGE, "Mail": words(Y), "confidence(spam)": P, "prediction(Mail)": words(PRED)},
    "Orange": {"mail": words(Y), "age": AGE, "Tree": words(PRED), "Tree (ham)": NOT_P, "Tree (spam)": P},
    "one class only": {"label": words(Y), "prob_ham": NOT_P},
    "numbered": {"label": words(Y), "prob_0": NOT_P, "prob_1": P},
    "a vector": {"label": words(Y), "scores": vectors(NOT_P, P)},
    "confidence": {"actual": words(Y), "predicted": words(PRED), "prediction": CONFIDENCE},
    "labels show the class": {"actual": words(Y), "predicted": words(PRED), "probability": P},
    "codes show the class": {"label": words(Y), "label_id": Y, "pred": PRED, "prob": P},
    "one-hot": {"true_ham": 1 - Y, "true_spam": Y, "prob_ham": NOT_P, "prob_spam": P},
}


@pytest.mark.parametrize("name", FOLLOWING)
def test_the_score_follows_the_positive_class(save, name):
    path = save(FOLLOWING[name])
    (tp, fn, fp, tn), auc = figures(P)
    assert found(propose_files([path], Answers(positive="spam"))) == [((tp, fn, fp, tn), auc)]
    assert found(propose_files([path], Answers(positive="ham"))) == [((tn, fp, fn, tp), auc)]


DOUBTFUL = {
    "no truth": ({"id": IDS, "prediction": PRED, "probability": P}, "--actual", None),
    "only a prediction called label": ({"id": IDS, "label": PRED, "score": CONFIDENCE}, "--actual", None),
    "only a feature": ({"sex": FLAG, "prediction": PRED, "probability": P}, "--actual", None),
    "two alike": ({"pathology": Y, "scan": PRED}, "--actual", [PRED]),
    "truth among features": ({"survived": Y, "smoker": FLAG, "age": AGE, "prediction": PRED}, "--actual", [PRED]),
    "a label that is the prediction": ({"Survived": Y, "Label": PRED, "Score": CONFIDENCE}, "--actual", [P]),
    "training data": ({"age": AGE, "ratio": RATIO, "smoker": FLAG, "target": Y}, "--classifier", None),
    "one feature": ({"label": Y, "age": AGE}, "--classifier", None),
    "the truth twice": ({"y_true": Y, "label": Y, "age": AGE}, "--classifier", None),
    "an unnamed pair": ({"actual": Y, "left": NOT_P, "right": P}, "--classifier", [P]),
    "labels that do not fit the scores": ({"actual": Y, "pred": PRED_Q, "prob": P}, "--classifier", [PRED_Q]),
    "a weight or a feature": ({"age": AGE, "weight": AGE + 9, "actual": Y, "prob": P}, "--weights", [P]),
    "fractional weights": ({"actual": Y, "prob": P, "sample_weight": RATIO}, "--weights", None),
    "words": ({"actual": words(Y), "score": P}, "--positive", [P]),
}


@pytest.mark.parametrize("name", DOUBTFUL)
def test_without_evidence_it_asks(save, name):
    columns, option, likely = DOUBTFUL[name]
    with pytest.raises(Ambiguity) as raised:
        propose_files([save(columns)])
    assert option in raised.value.for_command_line
    assert "\n" not in raised.value.for_command_line
    if likely:
        answered = propose_files([save(columns)], Answers().with_choice(raised.value.likely))
        assert found(answered) == [figures(each) for each in likely]


def test_a_column_is_never_compared_with_itself(save):
    with pytest.raises(Refusal, match="cannot be a classifier too"):
        propose_files([save({"y": Y, "p": P})], Answers(actual="y", classifiers=("Y",)))


def test_codes_beside_words_are_explained_by_the_user(save):
    path = save({"actual": words(Y), "predicted": PRED})
    with pytest.raises(Ambiguity) as raised:
        propose_files([path])
    assert found(propose_files([path], raised.value.choices[1].answers)) == [figures(PRED)]


@pytest.mark.parametrize("scores", [P, LOGIT])
def test_the_files_own_labels_give_the_table(save, scores):
    labels = (P >= 0.3).astype(int)
    [(table, auc)] = found(propose_files([save({"y": Y, "pred": labels, "score": scores})]))
    assert (table, auc) == (figures(labels)[0], figures(P)[1])


def test_notes_beside_the_table_are_no_classifier(save):
    notes = {"": [""] * SIZE, "Model accuracy": ["0.83", *[""] * (SIZE - 1)], "Actual total": ["1", *[""] * (SIZE - 1)]}
    assert found(propose_files([save({"actual": Y, "tree": P, **notes})])) == [figures(P)]


def test_the_account_says_how_it_was_read(save):
    columns = {"y": words(Y), "pred": words((P >= 0.3).astype(int)), "p_spam": P, "n": COUNTS + 1}
    proposal = propose_files([save(columns)], Answers(positive="spam"))
    assert proposal.account == (
        'Actual classes in "y"; class probabilities in "p_spam"; predicted labels in "pred"; "n" counts the cases; '
        '"spam" is positive.'
    )
    assert [each.text for each in proposal.other_readings] == ['"ham" is positive', 'Use "pred"', "Count each row once"]


@settings(max_examples=60, deadline=None, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.data())
def test_any_order_of_rows_and_columns_and_any_decoration(tmp_path, data):
    columns, classifiers = EVIDENT[data.draw(st.sampled_from(sorted(EVIDENT)))]
    names = data.draw(st.permutations(list(columns))) if len(classifiers) == 1 and "" not in columns else list(columns)
    rows = [[str(columns[name][row]) for name in names] for row in data.draw(st.permutations(range(SIZE)))]
    for extra in data.draw(st.lists(st.sampled_from([names, [], [""] * len(names)]), max_size=2)):
        rows.insert(data.draw(st.integers(3, SIZE)), extra)
    titles = data.draw(st.sampled_from([[], [["Results of May"], []]]))
    encoding = data.draw(st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]))
    with (tmp_path / "cases.csv").open("w", encoding=encoding, newline="") as file:
        csv.writer(file, delimiter=data.draw(st.sampled_from(",;\t"))).writerows([*titles, names, *rows])
    assert found(propose_files([tmp_path / "cases.csv"])) == [figures(each) for each in classifiers]


def test_a_tie_is_settled_as_the_file_settled_it(save):
    path = save({"y": [1, 0, 1, 0], "pred": [1, 0, 0, 0], "confidence": [0.9, 0.8, 0.5, 0.5]})
    assert found(propose_files([path])) == [((1, 1, 0, 2), 0.875)]


def test_more_than_two_classifiers_are_all_listed(save):
    path = save({"y": Y, "tree": P, "knn": RATIO, "svm": Q})
    proposal = propose_files([path])
    assert proposal.names == ("tree", "knn", "svm")
    assert found(propose_files([path], Answers(classifiers=("svm", "tree")))) == [figures(Q), figures(P)]


@pytest.mark.parametrize("heading", ["Freq", "sample_weight", "count", "n", "weight"])
def test_weights_count(save, heading):
    path = save({"actual": Y, "score": P, heading: COUNTS})
    assert found(propose_files([path])) == [figures(P, COUNTS)]
    assert found(propose_files([path], Answers(weights="none"))) == [figures(P)]


def test_two_header_rows_name_the_columns_together(save):
    path = save(
        {"a": Y, "b": PRED, "c": P, "d": PRED_Q, "e": Q},
        before="actual,tree,,knn,\n,pred,prob,pred,prob\n",
        header=False,
    )
    assert found(propose_files([path])) == [figures(P), figures(Q)]


def test_a_bare_paste_has_the_order_of_the_screen_and_offers_the_other():
    rows = [(str(actual), str(predicted)) for actual, predicted in zip(Y, PRED, strict=True)]
    proposal = propose_pasted(None, rows)
    (tp, fn, fp, tn), _ = figures(PRED)
    assert found(proposal) == [((tp, fn, fp, tn), None)]
    assert found(propose_pasted(None, rows, proposal.other_readings[1].answers)) == [((tp, fp, fn, tn), None)]
    assert propose_pasted(None, [("1", "3"), ("0", "2"), ("1", "1.5")]).cases.classifiers[0].auc == Fraction(1, 2)


def test_a_question_comes_with_the_top_of_its_table(tmp_path):
    (tmp_path / "cases.csv").write_text("Title\n\n;Actual;Score\n1;Cat;0,9\n2;dog;0,2\n3;cat;NA")
    with pytest.raises(Ambiguity) as asked:
        propose_files([tmp_path / "cases.csv"])
    (sample,) = asked.value.samples
    assert (sample.columns, sample.rows[0]) == (("Column 1", "Actual", "Score"), ("1", "Cat", "0,9"))


@pytest.mark.parametrize(
    ("columns", "likely"),
    [
        ({"actual": words(Y), "score": P}, "spam"),
        ({"actual": words(Y, "buyer", "visitor"), "score": NOT_P}, "buyer"),
        ({"actual": words(Y, "abnormal", "normal"), "predicted": words(PRED, "abnormal", "normal")}, "abnormal"),
        ({"actual": words(Y, "cat", "dog"), "predicted": words(Y * PRED, "cat", "dog")}, "dog"),
    ],
)
def test_the_likely_positive_class_scores_higher_or_names_something_or_is_rarer(save, columns, likely):
    with pytest.raises(Ambiguity) as asked:
        propose_files([save(columns)])
    assert asked.value.likely.answers.positive == likely


def test_a_medical_test_beside_the_disease_is_the_classifier(save):
    columns = {"Disease": words(Y, "Absent", "Present"), "Test": words(PRED, "Negative", "Positive")}
    assert found(propose_files([save(columns)])) == [figures(PRED)]


def test_the_likely_classifier_is_the_one_that_tells_the_classes_apart(save):
    with pytest.raises(Ambiguity) as asked:
        propose_files([save({"target": Y == 1, "amount": AGE * 1.5, "flagged": PRED == 1})])
    assert asked.value.likely.answers.classifiers == ("flagged",)
