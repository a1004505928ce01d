"""The classes of a printout, and which of two is positive."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from engine.base.refusal import Refusal, quoted
from engine.base.words import listed
from engine.readers.predictions.labels import evident_positive, key_of, keys_of, likely_positive
from engine.readers.printouts.choices import Basis, Doubt, TableChoices, TableOffer

_NAMED_POSITIVE = re.compile(r"positive['\"]? (?:class|label) *(?:[:=]|is) *([^\n\t]+)", re.IGNORECASE)


@dataclass(frozen=True)
class Class:
    """`on_axes` has its label on each axis that has labels; `printed` has those with the axes' names too."""

    name: str
    on_axes: tuple[str, ...] = ()
    printed: tuple[str, ...] = ()

    def is_called(self, label: str) -> bool:
        return key_of(label) in keys_of((self.name, *self.on_axes, *self.printed))


def named_positives(text: str) -> tuple[str, ...]:
    """The labels that the text calls positive, as in caret's `'Positive' Class : Yes`."""
    stated = [found[1].strip() for found in _NAMED_POSITIVE.finditer(text)]
    return tuple(label for each in stated for label in (each, each.rstrip(").").strip("'\"")))


def place_of(label: str, classes: Sequence[Class]) -> int | None:
    by_name = (place for place, each in enumerate(classes) if key_of(each.name) == key_of(label))
    by_any_label = (place for place, each in enumerate(classes) if each.is_called(label))
    return next(by_name, next(by_any_label, None))


def chosen_positive(label: str, classes: Sequence[Class]) -> int:
    place = place_of(label, classes)
    if place is None:
        names = listed([quoted(each.name) for each in classes])
        raise Refusal(f"The positive class {quoted(label)} is none of the classes: {names}.")
    return place


def positive_of(classes: Sequence[Class], named: Sequence[str], sizes: Sequence[int]) -> tuple[int, Basis]:
    """The place of the positive one of two classes. When nothing else speaks for either, the rarer is likely."""
    places = [place for label in named if (place := place_of(label, classes)) is not None]
    if places:
        return places[0], Basis.READ if len(set(places)) == 1 else Basis.OPEN
    names = [each.name for each in classes]
    for labels in (names, *zip(*(each.on_axes for each in classes), strict=False)):
        if (evident := evident_positive(labels)) is not None:
            return evident, Basis.READ
    likely = likely_positive(names)
    return int(sizes[1] <= sizes[0]) if likely is None else likely, Basis.OPEN


def positive_offer(name: str, choices: TableChoices) -> TableOffer:
    return TableOffer(f"{name} is positive", replace(choices, positive=name))


def positive_doubt(names: Sequence[str], choices: TableChoices) -> Doubt:
    """`names` has the likely one first."""
    either = listed([quoted(name) for name in names], "or")
    return Doubt(
        "Which class is positive?",
        tuple(positive_offer(name, choices) for name in names),
        f"The text does not say which class is positive: give --positive {either}.",
    )
