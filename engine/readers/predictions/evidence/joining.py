"""Columns that restate each other, such as labels and the scores they were cut from, are one classifier."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from engine.readers.predictions.cell_text import label_key
from engine.readers.predictions.evidence.agreement import (
    is_confidence,
    rank_alike,
    separation,
    two_commonest,
)
from engine.readers.predictions.evidence.candidates import Evidence, PossibleClassifier
from engine.readers.predictions.evidence.truth import Truth
from engine.readers.predictions.evident_pairs import translation
from engine.readers.predictions.request import ClassifierColumns

# Labels and scores of one model can differ in a few cases, by rounding or by calibration.
_NEARLY_ALL = 0.9
# With this many rows, two models do not agree perfectly by chance.
_MANY_ROWS = 30


def joined(candidates: Sequence[PossibleClassifier], truth: Truth) -> list[PossibleClassifier]:
    """In the order of the table."""
    scored = _without_restatements([each for each in candidates if not each.is_labels])
    found = _with_their_labels(scored, [each for each in candidates if each.is_labels], truth)
    return sorted(found, key=lambda each: each.first.position)


def _may_be_one(first: PossibleClassifier, second: PossibleClassifier) -> bool:
    return first.own_words == second.own_words or not first.own_words or not second.own_words


def _without_restatements(scored: Sequence[PossibleClassifier]) -> list[PossibleClassifier]:
    """Of a logit and its probability, or of the same score twice, keeps the one that says most."""
    kept: list[PossibleClassifier] = []
    for each in sorted(scored, key=lambda each: (-each.evidence, not each.first.is_probability, -len(each.profiles))):
        if each.evidence <= Evidence.SHAPE or not any(_restates(each, other) for other in kept):
            kept.append(each)
    return kept


def _restates(candidate: PossibleClassifier, other: PossibleClassifier) -> bool:
    if candidate.own_words != other.own_words:
        return False
    if len(other.profiles) > 2 or len(candidate.profiles) > 2:
        return True
    # Beside a probability, a bare `score` on another scale is that probability again, or else a feature.
    is_other_scale = other.first.is_probability and not candidate.first.is_probability
    is_its_confidence = len(other.profiles) == 2 and len(candidate.profiles) == 1 and is_confidence(candidate.first)
    return is_other_scale or is_its_confidence or rank_alike(candidate.ranking_numbers, other.ranking_numbers)


def _with_their_labels(
    scored: Sequence[PossibleClassifier], labelled: Sequence[PossibleClassifier], truth: Truth
) -> list[PossibleClassifier]:
    found, alone = list(scored), []
    for labels in sorted(labelled, key=lambda each: -each.evidence):
        free = [each for each in found if each.evidence and each.labels is None]
        free.sort(key=lambda each: (each.own_words != labels.own_words, -each.evidence))
        for scores in free:
            if both := _as_one(labels, scores, truth):
                found[found.index(scores)] = replace(both, evidence=max(labels.evidence, scores.evidence))
                break
        else:
            alone.append(labels)
    return [*found, *alone]


def _as_one(labels: PossibleClassifier, scores: PossibleClassifier, truth: Truth) -> PossibleClassifier | None:
    """The two as one classifier, if the labels follow from the scores."""
    column, may_be_one = labels.first, _may_be_one(labels, scores)
    both = replace(scores, labels=column)
    if len(scores.profiles) > 2:
        classes = np.array([label_key(name) for name, _ in scores.reading.probabilities], dtype=np.object_)
        agreement = np.mean(classes[np.argmax([each.numbers for each in scores.profiles], axis=0)] == column.keys)
        is_one = agreement >= _NEARLY_ALL and (may_be_one or agreement == 1)
        return both if is_one else None
    if not truth.has_two_classes:
        return None
    separated = separation(column.keys, scores.ranking_numbers)
    is_surely_cut = abs(separated) == 1 and len(column.cells) >= _MANY_ROWS
    is_prediction = labels.evidence or column.says_just_class
    # Scores from 50 to 100 are common enough that any clean cut rules out a confidence.
    is_plain_score = is_surely_cut or (abs(separated) == 1 and not scores.first.is_probability)
    if is_prediction and may_be_one and scores.reading.scores and is_confidence(scores.first) and not is_plain_score:
        return replace(both, reading=ClassifierColumns(None, predicted=column.name, confidence=scores.first.name))
    is_cut = abs(separated) >= _NEARLY_ALL or (len(column.labels) == 1 and labels.own_words == scores.own_words)
    if not labels.evidence or not (is_surely_cut or (may_be_one and is_cut)):
        return None
    if not separated:
        return both
    earlier, later = two_commonest(column.keys)
    return _with_its_class(both, later if separated > 0 else earlier, truth)


def _with_its_class(scores: PossibleClassifier, high_label: str, truth: Truth) -> PossibleClassifier:
    """The label of the high scores shows which class an unnamed probability is of."""
    assert scores.labels is not None
    key = (truth.codes | translation(scores.labels.labels, truth.classes)).get(high_label, high_label)
    if scores.reading.scores is None or not scores.first.is_probability or key not in truth.classes:
        return scores
    return replace(scores, reading=ClassifierColumns(None, probabilities=((truth.classes[key], scores.first.name),)))
