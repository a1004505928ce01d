"""Deciding what the labels mean: which are missing, which is positive, and the order of classes."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from engine.base.refusal import Refusal, quoted
from engine.problem.entries import LABEL_ROLES, MOST_CLASSES
from engine.readers.predictions.cell_text import MISSING, is_number, label_key, natural_order
from engine.readers.predictions.evident_pairs import evident_pair, pair_among
from engine.readers.predictions.labels import likely_positive
from engine.readers.predictions.questions import Ambiguity, Answers, Choice, PositiveNeeded, ThirdLabel
from engine.readers.predictions.request import Request, first_few
from engine.readers.predictions.rows.classifier_rows import ClassifierRows
from engine.readers.predictions.rows.columns import Labels, place

# Infinite scores have no mean.
_FAR = 1e100


@dataclass(frozen=True)
class LabelTally:
    """The labels that occur, by key and in order of appearance: first spellings and numbers of rows."""

    names: dict[str, str]
    counts: dict[str, int]
    columns: Sequence[Labels]

    @classmethod
    def of(cls, columns: Sequence[Labels], without: Iterable[str] = ()) -> "LabelTally":
        names: dict[str, str] = {}
        counts: dict[str, int] = {}
        ignored = set(without)
        for column in columns:
            for key, spelling, count in zip(column.keys, column.spellings, column.counts, strict=True):
                if count and key not in ignored:
                    # NumPy writes the label 1 as 1.000000000000000000e+00.
                    names.setdefault(key, key if is_number(key) and "e" in spelling else spelling)
                    counts[key] = counts.get(key, 0) + count
        return cls(names, counts, columns)

    @property
    def sorted_names(self) -> tuple[str, ...]:
        return tuple(self.names[key] for key in sorted(self.names, key=natural_order))

    def first_place(self, key: str) -> str:
        """Names the row and column where the label first occurs."""
        column, rows = next((each, rows) for each in self.columns if (rows := each.among([key])).any())
        return place(column.title, column.rows.of(int(rows.argmax())))


def keys_with_role(request: Request, *roles: str) -> set[str]:
    """The further labels that the user has given one of these roles."""
    for label, role in request.other_labels:
        if role not in LABEL_ROLES:
            roles_allowed = first_few(LABEL_ROLES)
            raise Refusal(f"The label {quoted(label)} can be one of {roles_allowed}, but not {quoted(role)}.")
    return {label_key(label) for label, role in request.other_labels if role in roles} - _named(request)


def skipped_keys(request: Request) -> set[str]:
    """The labels whose rows are left out. `NA` is not among them if it is the name of a class."""
    named = _named(request) | keys_with_role(request, "positive", "negative", "class")
    return (set(MISSING) - named) | keys_with_role(request, "skip") | {""}


def _named(request: Request) -> set[str]:
    return {label_key(name) for name in (request.positive, request.negative, *request.classes)} - {""}


def two_classes(request: Request, tally: LabelTally, first: ClassifierRows) -> tuple[str, str]:
    """The names of the positive and the negative class. One of them may have no cases."""
    positive, negative = label_key(request.positive), label_key(request.negative)
    if positive and positive == negative:
        raise Refusal(f"{quoted(request.positive)} cannot be both the positive and the negative class.")
    check_positive(request, tally)
    named = [key for key in (positive, negative) if key]
    evident = [key for key in pair_among(tally.names) or () if key in tally.names]
    by_size = sorted(tally.names, key=lambda key: -tally.counts[key])
    ranked = list(dict.fromkeys([*named, *evident, *by_size]))
    if len(ranked) > 2:
        label = tally.names[ranked[2]]
        message = (
            f"{tally.first_place(ranked[2])}: {quoted(label)} is a third label, and scores need two classes. "
            "Say whether it is positive, negative or to be skipped."
        )
        raise ThirdLabel(label, message, ("skip", "positive", "negative"))
    pair = evident_pair(ranked)
    if pair and len(ranked) == 1:
        ranked = list(pair)
    if not positive and negative:
        positive = next((key for key in ranked if key != negative), "")
    elif not positive and pair:
        positive = pair[0]
    if not positive:
        rarer_first = by_size[::-1] or [""]
        likely = _scored_higher(first) or rarer_first[likely_positive(rarer_first) or 0]
        raise PositiveNeeded(tally.sorted_names, likely=tally.names.get(likely, ""))
    negative = next((key for key in ranked if key != positive), "")
    positive_name = tally.names.get(positive) or request.positive.strip() or positive
    negative_name = tally.names.get(negative) or request.negative.strip() or negative
    return positive_name, negative_name or f"not {positive_name}"


def _scored_higher(rows: ClassifierRows) -> str:
    """The key of the class with the higher scores, if there is one column of them."""
    if rows.scores is None or rows.lower_is_positive:
        return ""
    scores, keys = rows.scores.clip(-_FAR, _FAR), LabelTally.of([rows.actual]).names
    return max(keys, key=lambda key: scores[rows.actual.among([key])].mean(), default="")


def check_positive(request: Request, tally: LabelTally) -> None:
    key = label_key(request.positive)
    if key and key not in tally.names and len(tally.names) > 1:
        labels = tally.sorted_names
        message = f"The positive class {quoted(request.positive)} is none of the labels: {first_few(labels)}."
        raise PositiveNeeded(labels, message)


def many_classes(request: Request, tally: LabelTally, with_columns: Iterable[str]) -> tuple[str, ...]:
    """The names of all classes, in the order of the matrices. A class may have only a column of probabilities."""
    if not request.classes:
        names = {label_key(name): name for name in with_columns} | tally.names
        return tuple(names[key] for key in sorted(names, key=natural_order))
    keys = [label_key(name) for name in request.classes]
    if not 2 <= len(keys) <= MOST_CLASSES:
        raise Refusal(f"There can be 2 to {MOST_CLASSES} classes, not {len(keys):,}.")
    for name, key in zip(request.classes, keys, strict=True):
        if keys.count(key) > 1:
            raise Refusal(f"The class {quoted(name)} is named twice.")
    for key, name in tally.names.items():
        if key not in keys:
            raise Refusal(
                f"{tally.first_place(key)}: {quoted(name)} is none of the classes {first_few(request.classes)}."
            )
    return request.classes


def check_labels(actual: Sequence[Labels], predicted: Sequence[Labels], without: set[str]) -> None:
    """Refuses columns that were picked by mistake, which would otherwise pass for many classes."""
    known = LabelTally.of(actual, without)
    for column in (*actual, *predicted):
        own, together = LabelTally.of([column], without), LabelTally.of([*actual, column], without)
        if len(own.names) > MOST_CLASSES:
            raise Refusal(
                f"There are {len(own.names):,} different labels in {column.title}, and at most "
                f"{MOST_CLASSES} classes are allowed. They look like scores or ids."
            )
        if len(together.names) > 2 and len(known.names) > 1 and own.names.keys().isdisjoint(known.names):
            raise _foreign_labels(column.title, own, known)
    count = len(LabelTally.of([*actual, *predicted], without).names)
    if count > MOST_CLASSES:
        raise Refusal(f"The labels make {count:,} classes, and at most {MOST_CLASSES} are allowed.")


def _foreign_labels(title: str, own: LabelTally, known: LabelTally) -> Refusal:
    """Labels such as 0 and 1 beside cat and dog. Which stands for which is the user's to say."""
    message = (
        f"No label in {title} ({first_few(own.sorted_names, 3)}) is an actual class "
        f"({first_few(known.sorted_names, 3)}). Use the same labels in both, or read it as scores."
    )
    if len(own.names) != 2 or len(known.names) != 2:
        return Refusal(message)
    low, high = own.sorted_names
    choices = [
        Choice(
            f"{quoted(high)} means {quoted(name)}, the positive class",
            Answers(positive=name, other_labels=((high, "positive"), (low, "negative"))),
        )
        for name in known.sorted_names
    ]
    return Ambiguity(message, "--other-label LABEL=positive and LABEL=negative to say what they mean", choices)
