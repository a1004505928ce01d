"""The body of a table: the rows of figures that belong together, and their labels."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from engine.readers.predictions.labels import are_codes
from engine.readers.printouts.lines import Line
from engine.readers.printouts.words import is_margin, is_total, names_a_column, role_of

_KEY_TO_A_CLASS = re.compile(r"(\(?\w+\)?) ?(?:=|: class) ?(.+)")
_KIND_OF_FIGURE = re.compile(r"(?:^| )(?:Count|Observed|Frequency|N|n)$")
_LONGEST_AXIS_NAME = 3


@dataclass(frozen=True)
class Body:
    """`start` and `end` are places among the lines. `beside` has words that stand between the rows."""

    rows: tuple[Line, ...]
    totals: Line | None
    beside: tuple[str, ...]
    start: int
    end: int

    @property
    def width(self) -> int:
        return min(len(row.figures) for row in self.rows)

    @property
    def legend(self) -> dict[str, str]:
        """The class behind each row's key, where rows end as Weka's do: `a = yes`."""
        keys = [_KEY_TO_A_CLASS.fullmatch(row.tail) for row in self.rows]
        return {key[1]: key[2] for key in keys if key} if all(keys) and not any(row.lead for row in self.rows) else {}


@dataclass(frozen=True)
class Rows:
    """One way to part a body into labels and figures. `beside` has the words further left."""

    labels: tuple[str, ...]
    figures: tuple[tuple[str, ...], ...]
    beside: str
    # Whether the labels could as well be counts.
    are_doubtful: bool = False
    # Whether a figure is taken as each row's label, though each has words of its own before it.
    passes_over_labels: bool = False


def body_from(lines: Sequence[Line], start: int) -> Body:
    """Rules, empty lines and lines of shares may stand between the rows."""
    first = lines[start]
    rows, end = [first], start + 1
    beside: list[str] = []
    passed: list[str] = []
    for place in range(start + 1, len(lines)):
        line = lines[place]
        if not line.cells:
            if first.in_array or (not line.text and (_is_bare_square(rows) or len(first.figures) == 1)):
                break
        elif line.figures and is_total(" ".join(line.lead)):
            return Body(tuple(rows), line, tuple(beside), start, place + 1)
        elif line.figures and first.has_plain_counts and not line.has_plain_counts and not first.in_array:
            continue
        elif _is_further_row(line, rows) and not (len(rows) > 1 and _is_next_heading(lines, place, start)):
            rows.append(line)
            beside += passed
            end, passed = place + 1, []
        elif not line.figures and len(line.cells) == 1 and _names_an_axis(line):
            passed += line.cells
        else:
            break
    return Body(tuple(rows), None, tuple(beside), start, end)


def _is_bare_square(rows: list[Line]) -> bool:
    return len(rows) == len(rows[0].figures) > 1 and not any(row.lead for row in rows)


def _is_further_row(line: Line, rows: list[Line]) -> bool:
    first = rows[0]
    # A class may be called "error".
    holds_rates = is_margin(" ".join(line.lead)) and line.lead[-1].casefold() != "error"
    if not line.figures or holds_rates or line.in_array != first.in_array:
        return False
    # Where only some labels are numbers, as in 0, 1 and 2+, those rows have one figure more.
    return len(line.figures) == len(first.figures) or _past_label(line) == _past_label(first)


def _past_label(line: Line) -> int:
    return len(line.figures) - (not line.lead)


def _is_next_heading(lines: Sequence[Line], place: int, start: int) -> bool:
    """Numbered classes make the heading of a second table look like a row of the first."""
    line, first = lines[place], lines[start]
    if any(sorted(line.words) == sorted(heading.words) for heading in lines[max(start - 2, 0) : start]):
        return True
    is_set_apart = not lines[place - 1].text or not lines[place - 2].text
    has_other_lead = bool(line.lead) != bool(first.lead) or names_a_column(" ".join(line.lead))
    return is_set_apart and has_other_lead and are_codes(line.figures)


def _names_an_axis(line: Line) -> bool:
    return len(line.words) <= _LONGEST_AXIS_NAME and (role_of(line.cells[0]).is_sure or line.words == ["class"])


def label_figure_counts(body: Body) -> range:
    """How many of each row's first figures could be labels. A data frame's index may stand before a label."""
    if body.legend:
        return range(1)
    firsts = [row.figures[-body.width] for row in body.rows]
    has_an_index = any(firsts == [str(start + place) for place in range(len(firsts))] for start in (0, 1))
    return range(min(3 if has_an_index else 2, body.width))


def rows_of(body: Body, label_figures: int) -> Rows:
    """`label_figures` of each row's first figures are taken as labels, as 0 and 1 are in R's tables."""
    width = body.width - label_figures
    figures = tuple(row.figures[-width:] for row in body.rows)
    leads = _without_kind([row.lead for row in body.rows])
    numbers = [row.figures[:-width] for row in body.rows]
    if legend := body.legend:
        return Rows(tuple(legend.values()), figures, "")
    if not any(leads) and not any(numbers) and all(row.tail for row in body.rows):
        return Rows(tuple(row.tail for row in body.rows), figures, "", are_doubtful=True)
    cells = [[*lead, *own] for lead, own in zip(leads, numbers, strict=True)]
    labels = [own[-1] if own else "" for own in cells]
    passes_over_labels = bool(label_figures) and all(leads) and len(set(leads)) == len(leads) > 1
    leads_name_the_axis = any(role_of(" ".join(lead)) for lead in leads)
    are_doubtful = bool(label_figures) and (not are_codes(labels) or (passes_over_labels and not leads_name_the_axis))
    if label_figures and all(leads) and len({lead[-1] for lead in leads}) == 1:
        # The number only ends the label: `Class 0`.
        labels = [f"{lead[-1]} {label}" for lead, label in zip(leads, labels, strict=True)]
        cells = [own[:-1] for own in cells]
    beside = [*body.beside, *(cell for own in cells for cell in own[:-1])]
    return Rows(tuple(labels), figures, " ".join(beside), are_doubtful, passes_over_labels)


def _without_kind(leads: list[tuple[str, ...]]) -> list[tuple[str, ...]]:
    """Where shares are printed too, each row of counts says that it is one: `Yes  Count  5  35`."""
    if len(leads) < 2 or not all(lead and _KIND_OF_FIGURE.search(lead[-1]) for lead in leads):
        return leads
    return [tuple(filter(None, (*lead[:-1], _KIND_OF_FIGURE.sub("", lead[-1])))) for lead in leads]
