"""The words that headings are made of: those for an axis, a margin or a column of cases."""

import re
from enum import IntEnum

from engine.readers.splitting import vocabulary, words_of


class Role(IntEnum):
    """What an axis holds. A hint, such as "test", gives way to a sure word on the other axis."""

    PREDICTED = -2
    PREDICTED_HINT = -1
    NONE = 0
    ACTUAL_HINT = 1
    ACTUAL = 2

    @property
    def is_sure(self) -> bool:
        return self in (Role.PREDICTED, Role.ACTUAL)


# The first that applies decides: "predicted label" is predicted, and "test labels" are actual.
_ROLE_WORDS = (
    (
        Role.PREDICTED,
        vocabulary(
            "pred preds predict predicts predicted prediction predictions ypred yhat hat classified "
            "estimate estimated fitted forecast guess guessed assigned output into "
            "vorhergesagt vorhersage prédit prédiction predicho predicción prediccion"
        ),
    ),
    (
        Role.ACTUAL,
        vocabulary(
            "actual actuals actually act true truth truly ytrue ytest reference ref observed obs gold real reality "
            "really target targets known original tatsächlich réel"
        ),
    ),
    (Role.ACTUAL_HINT, vocabulary("y label labels expected")),
    (Role.PREDICTED_HINT, vocabulary("test tests tested screen screening says called detected flagged decision")),
    (Role.ACTUAL_HINT, vocabulary("disease condition outcome status")),
)
# As in `lda.class` and `probs > 0.5`.
_PREDICTION_IN_CODE = re.compile(r"\b(?:[lq]da|glm|logit|knn|nb|tree|rf|svm|model)[._]class\b|[\w)] ?>=? ?0?\.\d")
# In `test$default`, the test is a set of cases.
_TEST_FRAME = re.compile(r"\btest[\w.]*[$\[]", re.IGNORECASE)
_AXIS_WORDS = frozenset().union(*(words for role, words in _ROLE_WORDS if role.is_sure))
_TOTAL_WORDS = vocabulary(
    "total totals sum all ∑ \N{GREEK SMALL LETTER SIGMA} overall marginal gesamt summe totale totaal suma"
)
_SHARE_WORDS = vocabulary(
    "% percent percentage pct correct error errors err rate precision recall accuracy sensitivity specificity "
    "support ppv npv recognition"
)
_MARGIN_FILLERS = vocabulary("row rows col column columns grand class count n of per") | _AXIS_WORDS
_SCORE_WORDS = vocabulary("score scores prob probs proba probability rating")
_CASE_COLUMN_WORDS = _SCORE_WORDS | vocabulary("id index y label labels class tp fn fp tn")
_ALSO_CLASSES = vocabulary("true real gold target original known hat act")
_COLUMN_FILLERS = vocabulary("test value values ground")


def role_of(name: str) -> Role:
    if _PREDICTION_IN_CODE.search(name):
        return Role.PREDICTED
    words = set(words_of(_TEST_FRAME.sub("", name)))
    role = next((role for role, known in _ROLE_WORDS if words & known), Role.NONE)
    return Role.ACTUAL if role is Role.ACTUAL_HINT and {"y", "test"} <= words else role


def is_margin(label: str) -> bool:
    """Whether a row or column with this label holds totals or shares, and so is no class."""
    words = {word for word in words_of(label) if not word.isdigit()} - _MARGIN_FILLERS
    return bool(words) and words <= _TOTAL_WORDS | _SHARE_WORDS


def is_total(label: str) -> bool:
    return is_margin(label) and _SHARE_WORDS.isdisjoint(words_of(label))


def is_margin_filler(word: str) -> bool:
    """`Row` in `Row Total`."""
    return word.casefold() in _MARGIN_FILLERS - _AXIS_WORDS - {"n"}


def names_a_score(name: str) -> bool:
    """`P` in `P(ash)`."""
    return not (_SCORE_WORDS | {"p"}).isdisjoint(words_of(name))


def names_a_column(label: str) -> bool:
    """Whether it heads a column of cases, like `y_true` or `score`."""
    words = [word for word in words_of(label) if word not in _COLUMN_FILLERS]
    return bool(words) and set(words) <= _AXIS_WORDS | _CASE_COLUMN_WORDS and not _may_be_a_class(words)


def _may_be_a_class(words: list[str]) -> bool:
    """`True` may, alone or beside the name of an axis, and so may `Y`."""
    if len(words) == 1:
        return words[0] in _ALSO_CLASSES | {"y"}
    axis_words = sum(word in _AXIS_WORDS for word in words)
    return (axis_words > 1 and not _ALSO_CLASSES.isdisjoint(words)) or (axis_words > 0 and words[-1] == "y")
