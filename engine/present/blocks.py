"""Content, built once. The side tabs and every export format render the same blocks."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from typing import Literal, NamedTuple

from engine.base.records import Record
from engine.exact.maths import Step
from engine.exact.rounding import percent_text


class Heading(NamedTuple):
    """`side` is the classifier that it names, if any."""

    text: str
    level: int = 2
    side: int | None = None


class Paragraph(NamedTuple):
    """`lead` is a short run-in heading, and `aside` a note in the right margin, such as a part's marks."""

    text: str
    lead: str = ""
    tone: Literal["plain", "quiet", "warning"] = "plain"
    aside: str = ""

    @property
    def in_full(self) -> str:
        """For a format that has neither bold nor a margin."""
        return " ".join(filter(None, (self.lead, self.text, self.aside)))


class Table(NamedTuple):
    """The first column holds labels, and the others figures."""

    header: Sequence[str]
    rows: Sequence[Sequence[str]]


class RuledTable(Table):
    """A table that is ruled, with cells large enough to write in."""


class Working(NamedTuple):
    steps: Sequence[Step]


Colour = Literal["first", "second", "third", "fourth", "fifth", "sixth", "neutral", "tp", "fn", "fp", "tn"]
Style = Literal["line", "dashed", "dotted", "points", "bars", "region"]


class Track(Record):
    """The places on a curve that a threshold can reach. `entry` is the threshold's key, if it can be set.

    `stop` takes the index of a place, and gives a short threshold for it and exactly where that one lies.
    """

    entry: str
    places: Sequence[tuple[float, float]]
    stop: Callable[[int], tuple[str, tuple[float, float]]]


class Series(NamedTuple):
    """A `region` is a filled polygon, and `bars` join points in pairs. One without a name stays out of the legend."""

    name: str
    x: Sequence[float]
    y: Sequence[float]
    colour: Colour = "neutral"
    style: Style = "line"
    # What its values are read out under, in place of the name.
    hint: str = ""
    # A figure that follows the name in the legend, such as "AUC 0.83".
    note: str = ""
    on_right: bool = False
    track: Track | None = None


class RightAxis(NamedTuple):
    """A second scale from 0, for the series that are `on_right`."""

    title: str
    top: float


class Chart(NamedTuple):
    """`y_names` label the heights 0, 1, 2 and so on in place of numbers."""

    title: str
    x_title: str
    y_title: str
    series: Sequence[Series]
    x_range: tuple[float, float] = (0, 1)
    y_range: tuple[float, float] = (0, 1)
    y_names: Sequence[str] = ()
    is_square: bool = False
    right_axis: RightAxis | None = None


class ShadedMatrix(NamedTuple):
    """`axes` name the rows and the columns. A share is of the cell's actual class, and None if that has no cases."""

    title: str
    classes: Sequence[str]
    axes: tuple[str, str]
    counts: Sequence[Sequence[str]]
    shares: Sequence[Sequence[float | None]]
    colour: Colour

    def share_text(self, row: int, column: int) -> str:
        share = self.shares[row][column]
        return "" if share is None else percent_text(Fraction(f"{share:.15g}"))


Picture = Chart | ShadedMatrix


class PictureFile(NamedTuple):
    """Stands for a picture that is saved beside the document."""

    title: str
    name: str


class Gap(NamedTuple):
    """Room for a student to write in. It ends in a line with a labelled blank for each of `blanks`."""

    lines: int
    blanks: Sequence[str] = ()


class Break(NamedTuple):
    """What stands between two of these stays on one page, if a page can hold it. A `new_sheet` starts at page 1."""

    new_sheet: bool = False


Block = Heading | Paragraph | Table | Working | Picture | PictureFile | Gap | Break
