import pytest

from engine.readers.predictions.labels import likely_positive


@pytest.mark.parametrize(
    ("positive", "negative"),
    [
        ("smoker", "nonsmoker"),
        ("smoker", "non-smoker"),
        ("rash", "none"),
        ("fraud", "genuine"),
        ("left", "stay"),
        ("abnormal", "normal"),
        ("1", "-1"),
        ("T", "F"),
    ],
)
def test_the_likely_positive_label_is_found_in_either_order(positive, negative):
    assert (likely_positive([positive, negative]), likely_positive([negative, positive])) == (0, 1)


@pytest.mark.parametrize("labels", [("cat", "dog"), ("M", "F"), ("healthy", "normal"), ("spam",)])
def test_other_labels_suggest_nothing(labels):
    assert likely_positive(labels) is None
