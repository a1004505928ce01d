"""What the user can choose about something that is taken in, and what comes of it."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Literal, NamedTuple

from engine.base.refusal import Refusal
from engine.problem.entries import Grid
from engine.problem.record import Problem
from engine.readers.predictions.questions import Answers
from engine.readers.printouts.choices import TableChoices

if TYPE_CHECKING:
    from engine.sources.evidence import Evidence

# Where one classifier's numbers go: to a side, beside the other's, or in place of all that there is.
Place = int | Literal["alone"]


@dataclass(frozen=True)
class Choices:
    """Whatever is left empty is settled by the text, or asked."""

    table: TableChoices = field(default_factory=TableChoices)
    columns: Answers = field(default_factory=Answers)
    place: Place | None = None
    # A small square of numbers may be a table of counts or a few cases.
    as_cases: bool = False
    # What the two counts are, in a table of bands that has no headings.
    band_headings: tuple[str, str] | None = None
    # The side that the cursor is on, if it is in a classifier's editor.
    cursor: int | None = None

    def at(self, place: Place) -> "Choices":
        return replace(self, place=place)


class Retake(NamedTuple):
    """Taking the same thing in again with `choices` gives this reading."""

    label: str
    choices: Choices


@dataclass(frozen=True)
class Arrival:
    """`account` says in one line how it was read. A problem file needs none."""

    problem: Problem
    account: str = ""
    offers: tuple[Retake, ...] = ()
    # What its files gave, so that they need not be read twice.
    evidence: "Evidence | None" = None
    # The classifier whose numbers were there already, and stay.
    beside: int | None = None


class Glimpse(NamedTuple):
    """The table that a question is about, under its headings. `marked` has rows and columns of the likely reading."""

    cells: Grid = ()
    marked: frozenset[tuple[int, int]] = frozenset()


class Unsettled(Refusal):
    """A question for the user. Its message is for the command line, and names the option that answers it."""

    def __init__(
        self, message: str, question: str, answers: Sequence[Retake], likely: Retake | None, glimpse: Glimpse
    ) -> None:
        super().__init__(message)
        self.question, self.answers, self.likely, self.glimpse = question, tuple(answers), likely, glimpse
