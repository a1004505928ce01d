"""Pairs of labels that leave no doubt which is positive. Cheap to import."""

from collections.abc import Iterable

EVIDENT_PAIRS = (
    ("1", "0"),
    ("true", "false"),
    ("yes", "no"),
    ("positive", "negative"),
    ("pos", "neg"),
    ("+", "-"),
    ("present", "absent"),
)


def evident_pair(keys: Iterable[str]) -> tuple[str, str] | None:
    """The positive and negative keys, if there are no others."""
    present = set(keys)
    return next((pair for pair in EVIDENT_PAIRS if present and present <= set(pair)), None)


def pair_among(keys: Iterable[str]) -> tuple[str, str] | None:
    """Like `evident_pair`, but where both of the pair occur, so may other labels."""
    present = set(keys)
    return evident_pair(present) or next((pair for pair in EVIDENT_PAIRS if present >= set(pair)), None)


def translation(keys: Iterable[str], classes: Iterable[str]) -> dict[str, str]:
    """What labels such as 0 and 1 mean beside classes such as No and Yes. Empty if they need none, or have none."""
    own, wanted = pair_among(keys), pair_among(classes)
    return dict(zip(own, wanted, strict=True)) if own and wanted and own != wanted else {}


def synonyms(key: str) -> list[str]:
    """For an evident label, the labels that mean the same."""
    return next((list(side) for side in zip(*EVIDENT_PAIRS, strict=True) if key in side), [key])
