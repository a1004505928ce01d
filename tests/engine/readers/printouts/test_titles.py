import pytest

from engine.sources.intake.arrival import Choices
from engine.sources.intake.taking import take_in

ARRAYS = ("[[50 3]\n [5 10]]", "[[47 6]\n [3 12]]")
THREE_CLASSES = ("[[50 3 1]\n [5 10 1]\n [1 1 9]]", "[[47 6 1]\n [3 12 1]\n [0 2 9]]")
HEADED = (
    "\tPred Yes\tPred No\nActual Yes\t10\t5\nActual No\t3\t50",
    "\tPred Yes\tPred No\nActual Yes\t12\t3\nActual No\t6\t47",
)
CARET = "Confusion Matrix and Statistics\n\n          Reference\nPrediction  No Yes\n       No  {} 5\n       Yes  {} 10"
REPORT = "     precision  recall  f1-score  support\n\n0  {}  0.94  0.93  53\n1  {}  0.67  0.71  15"
GIVENS = ("TP=10, FN=5, FP=3, TN=50", "TP=12, FN=3, FP=6, TN=47")


def names_of(text):
    return [each.name for each in take_in(text, Choices()).problem.padded().classifiers]


@pytest.mark.parametrize(
    "bodies",
    [
        ARRAYS,
        THREE_CLASSES,
        HEADED,
        GIVENS,
        (CARET.format(50, 3), CARET.format(47, 6)),
        (REPORT.format(0.91, 0.77), REPORT.format(0.92, 0.78)),
    ],
)
@pytest.mark.parametrize("title", ["{}", "{}:", "## {}", "=== {} ===", "Confusion matrix for {}:", "Model: {}"])
@pytest.mark.parametrize("names", [["Model B", "Model A"], ["Random forest", "k-NN (k=5)"]])
def test_titles_name_two_classifiers(bodies, title, names):
    text = "\n\n".join(f"{title.format(name)}\n{body}" for name, body in zip(names, bodies, strict=True))
    assert names_of(text) == names


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Model B has a sensitivity of 90%, and model A has a sensitivity of 85%.", ["", ""]),
        ("Model B has a sensitivity of 90%. However, model A has a sensitivity of 85%.", ["Model B", "Model A"]),
        (f"Forest: {GIVENS[0]}\nLogit: {GIVENS[1]}", ["Forest", "Logit"]),
        (f"Forest{HEADED[0]}\n\nLogit{HEADED[1]}", ["Forest", "Logit"]),
        (f"Model B\n{ARRAYS[0]}", ["Model B", ""]),
        (f"Question 3\n{ARRAYS[0]}", ["", ""]),
        (f"Confusion matrix\n{ARRAYS[0]}\nConfusion matrix\n{ARRAYS[1]}", ["", ""]),
        (f"Accuracy 0.88\n{ARRAYS[0]}\nAccuracy 0.87\n{ARRAYS[1]}", ["", ""]),
        (f">>> print(first)\n{ARRAYS[0]}\n>>> print(second)\n{ARRAYS[1]}", ["", ""]),
    ],
)
def test_only_what_is_surely_a_name_is_taken(text, names):
    assert names_of(text) == names
