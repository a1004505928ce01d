"""What a table leaves open, and the user's answers. Cheap to import."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from engine.base.refusal import Refusal, quoted
from engine.base.words import listed
from engine.readers.predictions.request import first_few

NO_WEIGHTS = NO_SPLIT = "none"


@dataclass(frozen=True)
class Answers:
    """What the user has settled, by an option or a click. Whatever is empty is left to the evidence."""

    positive: str = ""
    # A column; or, of two files, the name of the one that holds the truth.
    actual: str = ""
    # Columns, or names in a model column.
    classifiers: tuple[str, ...] = ()
    # A column, or NO_WEIGHTS.
    weights: str = ""
    other_labels: tuple[tuple[str, str], ...] = ()
    # Of the first file that is a workbook.
    sheet: str = ""
    # Each is a column, or NO_SPLIT.
    group: str = ""
    fold: str = ""

    def with_choice(self, choice: "Choice") -> "Answers":
        new = choice.answers
        return Answers(
            new.positive or self.positive,
            new.actual or self.actual,
            new.classifiers or self.classifiers,
            new.weights or self.weights,
            tuple((dict(self.other_labels) | dict(new.other_labels)).items()),
            new.sheet or self.sheet,
            new.group or self.group,
            new.fold or self.fold,
        )


class Choice(NamedTuple):
    """A button's text, and what pressing it settles."""

    text: str
    answers: Answers


class TableTop(NamedTuple):
    """The top of a table, to show beside a question. `file` is empty for a pasted one."""

    file: str
    columns: Sequence[str]
    rows: Sequence[Sequence[str]]
    sheet: str
    sheets: Sequence[str]


class Ambiguity(Refusal):
    """The table can be read in several ways. `option` is how the command line answers."""

    # Of each table that was being looked at.
    samples: Sequence[TableTop] = ()

    def __init__(self, message: str, option: str, choices: Sequence[Choice], likely: Choice | None = None) -> None:
        super().__init__(message)
        self.option, self.choices, self.likely = option, tuple(choices), likely

    @property
    def for_command_line(self) -> str:
        return f"{self} Use {self.option}."


class PositiveNeeded(Ambiguity):
    """The labels do not say which class is positive."""

    def __init__(self, labels: Sequence[str], message: str = "", likely: str = "") -> None:
        choices = {label: positive_choice(label) for label in labels}
        message = message or f"Say which class is positive. The labels are {first_few(labels)}."
        super().__init__(message, "--positive LABEL", list(choices.values()), choices.get(likely))
        self.labels = tuple(labels)


class ThirdLabel(Ambiguity):
    """A label that is none of the evident classes. `roles` are what it can be, the likely one first."""

    def __init__(self, label: str, message: str, roles: Sequence[str]) -> None:
        choices = [Choice(_ROLE_TEXTS[role], Answers(other_labels=((label, role),))) for role in roles]
        option = f"--other-label LABEL=ROLE, where ROLE is {listed(roles, 'or')}"
        super().__init__(message, option, choices, choices[0])
        self.label = label


_ROLE_TEXTS = {
    "skip": "Leave those rows out",
    "positive": "It is positive",
    "negative": "It is negative",
    "class": "It is a class",
}


def positive_choice(label: str) -> Choice:
    return Choice(f"{quoted(label)} is positive", Answers(positive=label))


def actual_choice(name: str) -> Choice:
    return Choice(f"{quoted(name)} holds the actual classes", Answers(actual=name))


def classifiers_choice(*names: str) -> Choice:
    verb = "Compare" if len(names) == 2 else "Use"
    return Choice(f"{verb} {' and '.join(map(quoted, names))}", Answers(classifiers=names))


def weights_choice(name: str) -> Choice:
    text = "Count each row once" if name == NO_WEIGHTS else f"{quoted(name)} counts each row's cases"
    return Choice(text, Answers(weights=name))


def group_choice(name: str) -> Choice:
    return Choice("No groups" if name == NO_SPLIT else f"Group by {quoted(name)}", Answers(group=name))


def sheet_choice(name: str) -> Choice:
    return Choice(f"Read the sheet {quoted(name)}", Answers(sheet=name))
