"""Rates printed from small whole tables, held against every table of that size. FOURFOLD_SEEDS runs more."""

import os
from functools import cache
from math import isnan, nan, sqrt
from random import Random

import pytest

from engine.exact.maths import as_text
from engine.export.json_report import as_data
from engine.present.readings import reading_remarks
from tests.engine.steps.backwards import without_estimates
from tests.equations import check_table_steps
from tests.making import report

SEEDS = range(int(os.environ.get("FOURFOLD_SEEDS", 40)))
CELLS = ("tp", "fn", "fp", "tn")
HAIR = 1e-9


def over(top, bottom):
    return top / bottom if bottom else nan


@cache
def oracle(table):
    tp, fn, fp, tn = table
    p, n, called, cleared, total = tp + fn, fp + tn, tp + fp, fn + tn, sum(table)
    hit, clear, miss, alarm = over(tp, p), over(tn, n), over(fn, p), over(fp, n)
    return dict(zip(CELLS, table, strict=True)) | {
        "positives": p,
        "negatives": n,
        "total": total,
        "predicted_positives": called,
        "predicted_negatives": cleared,
        "accuracy": (tp + tn) / total,
        "error_rate": (fn + fp) / total,
        "prevalence": p / total,
        "predicted_positive_rate": called / total,
        "sensitivity": hit,
        "specificity": clear,
        "false_negative_rate": miss,
        "false_positive_rate": alarm,
        "precision": over(tp, called),
        "negative_predictive_value": over(tn, cleared),
        "false_discovery_rate": over(fp, called),
        "false_omission_rate": over(fn, cleared),
        "f1": over(2 * tp, p + called),
        "f_beta": over(5 * tp, 4 * p + called),
        "jaccard": over(tp, total - tn),
        "balanced_accuracy": (hit + clear) / 2,
        "balanced_error_rate": (miss + alarm) / 2,
        "youden_j": hit - alarm,
        "g_mean": sqrt(hit * clear),
        "harmonic_class_accuracy": over(2 * hit * clear, hit + clear),
        "kappa": over(2 * (tp * tn - fn * fp), p * cleared + n * called),
        "mcc": over(tp * tn - fn * fp, sqrt(p * n * called * cleared)),
        "lift": over(tp * total, called * p),
        "positive_likelihood_ratio": over(hit, alarm),
        "negative_likelihood_ratio": over(miss, clear),
        "diagnostic_odds_ratio": over(tp * tn, fn * fp),
    }


RATES = list(oracle((1, 1, 1, 1)))[9:]


def printed(table, ids, places):
    values = oracle(table)
    return {id: f"{values[id]:.{places}f}" if id in RATES else str(values[id]) for id in ids if not isnan(values[id])}


def rounds_to(value, text):
    return abs(value - float(text)) <= (0.5 / 10 ** len(text.partition(".")[2]) if "." in text else 0) + HAIR


def fits(table, given):
    return all(rounds_to(oracle(table)[id], text) for id, text in given.items())


def tables_of(total):
    return [
        (tp, fn, fp, total - tp - fn - fp)
        for tp in range(total + 1)
        for fn in range(total + 1 - tp)
        for fp in range(total + 1 - tp - fn)
    ]


def drawn(seed, classifiers, counts=((), ("total",), ("positives",), ("positives", "negatives"))):
    random = Random(seed)
    positives, negatives, places = random.randint(3, 12), random.randint(3, 18), random.choice((2, 3))
    tables = []
    for _ in range(classifiers):
        tp, fp = random.randint(1, positives), random.randint(0, negatives - 1)
        tables.append((tp, positives - tp, fp, negatives - fp))
    rates = random.sample(RATES, random.randint(2, 4)) + random.choice(([], [], ["mcc"], ["kappa"]))
    givens = [printed(table, rates + random.choice(([], [], [], [random.choice(CELLS)])), places) for table in tables]
    return tables, givens, printed(tables[0], random.choice(counts), places)


def ends(value):
    return (
        (value["number"],) * 2
        if "least" not in value and "number" in value
        else (value.get("least", -1e99), value.get("most", 1e99))
    )


@pytest.mark.parametrize("seed", SEEDS)
def test_no_typed_rate_is_contradicted_in_any_order(seed):
    _, givens, shared = drawn(seed, 1 + seed % 2)
    data = as_data(report(*givens, shared=shared))
    assert not data["conflicts"]
    assert "different_cases" not in data["traps"]
    for given, classifier in zip(givens, data["classifiers"], strict=True):
        assert all(rounds_to(classifier["values"][id]["number"], text) for id, text in given.items())
    backwards = [dict(reversed(given.items())) for given in givens[::-1]]
    mirrored = as_data(report(*backwards, shared=dict(reversed(shared.items()))))["classifiers"][::-1]
    assert [each["values"] for each in mirrored] == [each["values"] for each in data["classifiers"]]


@pytest.mark.parametrize("seed", SEEDS)
def test_the_true_value_is_in_every_range_and_a_leader_does_lead(seed):
    tables, givens, shared = drawn(f"range {seed}", 2)
    found = report(*givens, shared=shared, rates="rounded")
    data = as_data(found)
    for table, classifier in zip(tables, data["classifiers"], strict=True):
        for id, truth in oracle(table).items():
            least, most = ends(classifier["values"][id])
            assert isnan(truth) or least - HAIR <= truth <= most + HAIR, id
    for id, leader in data["comparison"]["better"].items():
        gain = (oracle(tables[0])[id] - oracle(tables[1])[id]) * (1 if found.quantities[id].better == "higher" else -1)
        assert isnan(gain) or leader == ("tie" if abs(gain) < HAIR else "first" if gain > 0 else "second")


@pytest.mark.parametrize("seed", SEEDS)
def test_a_lone_whole_table_is_used_or_offered_and_a_list_is_complete(seed):
    (table,), (given,), shared = drawn(f"whole {seed}", 1, (("total",), ("positives", "negatives")))
    fitting = [each for each in tables_of(sum(table)) if fits(each, given | shared)]
    found = report(given, shared=shared)
    figures, listed = found.figures[0], as_data(found)["classifiers"][0].get("whole_counts")
    if len(fitting) == 1:
        offered = [offer.label for remark in reading_remarks(found) for offer in remark.tables]
        assert figures.cells == table or offered == ["TP {}, FN {}, FP {}, TN {}".format(*table)]
    for id in oracle(table) if figures.cells else ():
        check_table_steps(without_estimates(figures.steps(id, found.notation)), figures.cells)
    if listed is not None:
        assert len(listed) == min(len(fitting), 20)
        assert set(map(tuple, listed)) <= set(fitting)


@pytest.mark.parametrize("seed", SEEDS)
def test_a_rate_far_from_what_the_others_allow_is_refused(seed):
    random = Random(f"impossible {seed}")
    table = tuple(random.randint(15, 90) for _ in CELLS)
    basis = random.choice(
        (
            ("sensitivity", "specificity", "prevalence"),
            ("sensitivity", "precision", "specificity"),
            ("accuracy", "prevalence", "false_negative_rate"),
        )
    )
    spoilt = random.choice(["mcc", "kappa", random.choice([id for id in RATES if id not in basis])])
    truth = oracle(table)[spoilt]
    wrong = truth / 2 if truth > 0.6 else truth + 0.3
    found = report(printed(table, basis, 3) | {spoilt: f"{wrong:.3f}"})
    assert any(f"first.{spoilt}" in conflict.keys for conflict in found.conflicts)


def test_the_algebra_for_mcc_keeps_its_signs():
    found = report({"mcc": "0.750", "balanced_error_rate": "0.125"}, shared={"positives": 4, "negatives": 3})
    steps = found.figures[0].steps("accuracy", found.notation)
    assert "7x² − 46x + 75 = 0" in as_text(steps)
    check_table_steps(steps, (3, 1, 0, 3))


def test_a_second_round_of_algebra_takes_a_new_letter():
    rates = printed((8, 0, 4, 2), ("g_mean", "f1", "youden_j", "positive_likelihood_ratio", "kappa", "tn"), 2)
    found = report(rates, shared={"total": 14})
    steps = found.figures[0].steps("fn", found.notation)
    assert {"x = TP", "z = FN"} <= set(as_text(steps))
    check_table_steps(steps, (8, 0, 4, 2))
