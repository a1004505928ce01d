"""The line over the counts, parted into its corner, its class labels and the headings of its margins."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import IntEnum
from itertools import pairwise

from engine.readers.predictions.labels import key_of, keys_of
from engine.readers.printouts.lines import ARROW, Line, split_cells
from engine.readers.printouts.table.bodies import Body, Rows
from engine.readers.printouts.words import is_margin, is_margin_filler, is_total, role_of
from engine.readers.splitting import words_of

_UNSPACED = re.compile(r"\S+")
_MOST_WORDS_IN_A_LABEL = 12


class Parting(IntEnum):
    """What shows where each entry of a heading ends, from the weakest evidence to the strongest."""

    # Single spaces part a title's words as well as labels.
    WORDS = 0
    CELLS = 1
    ALIGNMENT = 2


@dataclass(frozen=True)
class HeadingLine:
    """`entries` are the corner and the labels. `pointer` is what an arrow calls the labels."""

    entries: tuple[str, ...]
    margins: tuple[str, ...]
    pointer: str
    parting: Parting

    @property
    def is_guessed(self) -> bool:
        return self.parting is Parting.WORDS

    @property
    def has_total(self) -> bool:
        return any(map(is_total, self.margins))

    @property
    def has_shares(self) -> bool:
        return not all(map(is_total, self.margins))


def headings_of(line: Line, body: Body, rows: Rows) -> Iterator[HeadingLine]:
    """Each way to part the line: at its cells' ends, over the counts, at the rows' labels or at a repeated word."""
    row_labels, legend = rows.labels, body.legend
    cells = [cell for cell in _over_figures(line, body) if not cell.startswith(ARROW)]
    pointer = " ".join(cell for cell in line.cells if cell.startswith(ARROW))
    named = [legend.get(cell, cell) for cell in cells]
    yield HeadingLine(*_without_margins(named, row_labels), pointer, Parting.CELLS)

    words = [legend.get(word, word) for word in " ".join(cells).split()]
    if words != named and (not line.separator or len(named) == 1):
        if aligned := _over_the_counts(line, body, len(rows.figures[0])):
            yield HeadingLine(*_without_margins(aligned, row_labels), pointer, Parting.ALIGNMENT)
        entries, margins = _without_margins(words, row_labels)
        for parted in (_at_known_labels(entries, row_labels), *_at_a_repeated_word(entries)):
            yield HeadingLine(parted, margins, pointer, Parting.WORDS)


def _over_figures(line: Line, body: Body) -> Sequence[str]:
    """Without the headings of last columns that hold remarks, or nothing."""
    heading, *rows = (split_cells(each.text)[0] for each in (line, *body.rows))
    if not line.separator or body.legend or any(len(row) != len(heading) for row in rows):
        return line.cells
    has_digits = [any(map(str.isdigit, "".join(column))) for column in zip(*rows, strict=True)]
    spare = sum(bool(cell) for cell in heading[len(heading) - has_digits[::-1].index(True) :]) if any(has_digits) else 0
    return line.cells[: len(line.cells) - spare]


def _without_margins(entries: Sequence[str], row_labels: Sequence[str]) -> tuple[tuple[str, ...], tuple[str, ...]]:
    kept, classes = list(entries), keys_of(row_labels)
    margins: list[str] = []
    while kept and key_of(kept[-1]) not in classes:
        if is_margin(kept[-1]):
            margins.insert(0, kept.pop())
        elif margins and is_margin_filler(kept[-1]):
            kept.pop()
        else:
            break
    return tuple(kept), tuple(margins)


def _over_the_counts(line: Line, body: Body, width: int) -> list[str]:
    """R parts headings by single spaces, but ends each where the counts under it end."""
    word_ends = [[word.end() for word in _UNSPACED.finditer(row.text)] for row in body.rows]
    ends = word_ends[0][-width:]
    if any(len(own) <= width or own[-width:] != ends for own in word_ends):
        return []
    cuts = [0, max(own[-width - 1] for own in word_ends), *ends]
    parts = [line.text[start:end] for start, end in pairwise(cuts)]
    fits = len(line.text) == ends[-1] and all(part.startswith(" ") and not part.endswith(" ") for part in parts[1:])
    return [part.strip() for part in parts if part.strip()] if fits and "|" not in line.text else []


def _at_known_labels(words: Sequence[str], row_labels: Sequence[str]) -> tuple[str, ...]:
    """Words stay together where they spell a row's label, or its end, such as `not spam`."""
    labels = [label.split()[-_MOST_WORDS_IN_A_LABEL:] for label in row_labels]
    endings = {key_of(" ".join(label[cut:])) for label in labels for cut in range(len(label))}
    longest = max(map(len, labels), default=1)
    entries: list[str] = []
    end = len(words)
    while end:
        starts = range(max(end - longest, 0), end)
        start = next((start for start in starts if key_of(" ".join(words[start:end])) in endings), end - 1)
        entries.insert(0, " ".join(words[start:end]))
        end = start
    return tuple(entries)


def _at_a_repeated_word(words: Sequence[str]) -> Iterator[tuple[str, ...]]:
    """`Predicted No Predicted Yes`, `No (predicted) Yes (predicted)`, or `pred_ham pred_not ham`."""
    beginnings = ["".join(words_of(word)[:1]) for word in words]
    for keys in (list(words), beginnings):
        repeated = [key for key, times in Counter(keys).items() if times > 1]
        for key in sorted(repeated, key=lambda key: not role_of(key))[:1]:
            yield _cut_at(words, [place for place, each in enumerate(keys) if each == key])


def _cut_at(words: Sequence[str], places: list[int]) -> tuple[str, ...]:
    """The word at these places starts each label, or ends each if it ends the line."""
    ends_labels = places[-1] == len(words) - 1 and len(words_of(words[-1])) == 1
    cuts = [max(places[0] - 1, 0), *(place + 1 for place in places[:-1])] if ends_labels else places
    spans = pairwise([0, *cuts, len(words)])
    return tuple(" ".join(words[start:end]) for start, end in spans if start < end)
