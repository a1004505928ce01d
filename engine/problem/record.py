"""What the user typed, kept as typed. An edit makes a new Problem."""

from dataclasses import field, replace
from pathlib import Path
from typing import Any, Self, TypeVar

from engine.base.records import Record
from engine.metrics.catalogue import SHARED
from engine.metrics.index import ALL_QUANTITIES
from engine.metrics.layouts import LAYOUTS
from engine.metrics.metric import CELL_IDS
from engine.problem import file_shapes as shapes
from engine.problem.asks import Ask, asks_from
from engine.problem.entries import Address, Entries, Grid
from engine.problem.stored import stored, with_one_changed
from engine.problem.ways_in import Cases, Givens, Lab, Source, Tab

S = TypeVar("S")
CONSTRAINTS = (
    "precision at sensitivity",
    "sensitivity at precision",
    "specificity at sensitivity",
    "sensitivity at specificity",
)


class Classifier(Record):
    """What a classifier has whichever way its numbers come in."""

    name: str = stored(shapes.text, "")
    answers: Entries = stored(shapes.answers, {})
    folds: str = stored(shapes.one_line_list, "")


class Settings(Record):
    """The entries of the side tabs, which apply to every way in."""

    beta: str = stored(shapes.text, "")
    costs: Entries = stored(shapes.entries(CELL_IDS), {})
    cost_matrix: Grid = stored(shapes.square, ())
    zero_division: str = stored(shapes.choice(("0",)), "")
    population_prevalence: str = stored(shapes.text, "")
    resample: Entries = stored(shapes.entries(("method", "positive_share")), {})
    confidence: str = stored(shapes.text, "")
    interval: str = stored(shapes.choice(("wilson", "exact", "normal")), "wilson")
    # The quantity whose interval is worked step by step.
    interval_for: str = stored(shapes.choice(ALL_QUANTITIES), "")
    paired: Entries = stored(shapes.entries(("both", "only_first", "only_second", "neither")), {})
    test_sets: str = stored(shapes.choice(("same", "different")), "same")
    # The best threshold by the first rate, among those that give the second `at_least` so much.
    constraint: str = stored(shapes.choice(CONSTRAINTS), CONSTRAINTS[0])
    at_least: str = stored(shapes.text, "")
    # What a fold column takes from each fold.
    fold_metric: str = stored(shapes.choice(ALL_QUANTITIES), "accuracy")
    results: str = stored(shapes.results, "")


class Display(Record):
    decimals: int = stored(shapes.decimals, 4)
    percent: bool = stored(shapes.flag, False)
    layout: str = stored(shapes.choice(LAYOUTS), "tp fn / fp tn")
    check_work: bool = stored(shapes.flag, False)
    # The class that is shown against the rest.
    chosen_class: str = stored(shapes.text, "")
    # The group that is shown in place of all the cases.
    chosen_group: str = stored(shapes.text, "")

    @property
    def actual_in_rows(self) -> bool:
        """As tables are shown. A k×k matrix is always stored that way."""
        return LAYOUTS[self.layout].actual_in_rows

    def turned(self, row: int, column: int) -> tuple[int, int]:
        """The actual and the predicted class of the cell that is shown there."""
        return (row, column) if self.actual_in_rows else (column, row)


class Problem(Record):
    """No two of its parts have a field of the same name, so an edit need only name the field."""

    source: Source = field(default_factory=Givens)
    classifiers: tuple[Classifier, ...] = (Classifier(), Classifier())
    title: str = stored(shapes.text, "")
    question: str = stored(shapes.text, "")
    asks: tuple[Ask, ...] = stored(asks_from, ())
    # Those that belong to neither classifier: a quantity of the pair, or a choice.
    answers: Entries = stored(shapes.answers, {})
    example: bool = stored(shapes.flag, False)
    positive: str = stored(shapes.text, "")
    negative: str = stored(shapes.text, "")
    shared: Entries = stored(shapes.entries([metric.id for metric in SHARED]), {})
    settings: Settings = field(default_factory=Settings)
    display: Display = field(default_factory=Display)

    @property
    def tab(self) -> Tab:
        return self.source.TAB

    @property
    def files(self) -> list[Path]:
        return self.source.files if isinstance(self.source, Cases) else []

    def source_as(self, way_in: type[S]) -> S:
        """For code that serves one way in alone."""
        assert isinstance(self.source, way_in)
        return self.source

    def name_of(self, side: int) -> str:
        """Past the two sides, that of another model."""
        if side > 1:
            return self.source_as(Cases).other_models[side - 2].name.strip() or f"Model {side + 1}"
        typed = self.classifiers[side].name.strip() if side < len(self.classifiers) else ""
        return typed or (("Tree", "k-NN") if isinstance(self.source, Lab) else ("Classifier A", "Classifier B"))[side]

    def entry(self, address: str) -> str:
        """Empty where nothing is typed, or where this way in has no such entry."""
        place = address if isinstance(address, Address) else Address(address)
        held = self._held_at(place)
        text: str = (held or {}).get(place.part, "") if place.part else held or ""
        return text

    def with_entry(self, address: str, text: str | None) -> Self:
        """None removes the entry; empty text keeps its place."""
        place = Address(address)
        new: object = text or ""
        if place.part:
            parts = {**(self._held_at(place) or {}), place.part: text}
            new = {part: typed for part, typed in parts.items() if typed is not None}
        change = {place.field: new}
        return self.changed(**change) if place.side is None else self.changed_for(place.side, **change)

    def changed(self, **changes: Any) -> Self:
        """With these fields replaced, in whichever part has them."""
        for name in ("source", "settings", "display"):
            part = getattr(self, name)
            if own := {key: changes.pop(key) for key in list(changes) if hasattr(part, key)}:
                changes[name] = replace(changes.get(name, part), **own)
        return replace(self, **changes)

    def changed_for(self, side: int, **changes: Any) -> Self:
        """With one classifier's fields replaced, or its half of the source's. Past the two sides, another model's."""
        if side > 1:
            models = list(self.source_as(Cases).other_models)
            models[side - 2] = replace(models[side - 2], **changes)
            return self.changed(other_models=tuple(models))
        classifiers = list((self.padded() if side else self).classifiers)
        own = {name: changes.pop(name) for name in list(changes) if hasattr(classifiers[side], name)}
        classifiers[side] = replace(classifiers[side], **own)
        pairs = {name: with_one_changed(getattr(self.source, name), side, value) for name, value in changes.items()}
        return self.changed(classifiers=tuple(classifiers), **pairs)

    def shown_like(self, other: "Problem") -> Self:
        return self.changed(layout=other.display.layout, decimals=other.display.decimals, percent=other.display.percent)

    def padded(self) -> Self:
        """With a blank second classifier, if there was none."""
        return self if len(self.classifiers) == 2 else replace(self, classifiers=(*self.classifiers, Classifier()))

    def _held_at(self, place: Address) -> Any:
        if place.side is None:
            parts = (self, self.settings, self.display, self.source)
            return next((getattr(part, place.field) for part in parts if hasattr(part, place.field)), None)
        if hasattr(self.source, place.field):
            return getattr(self.source, place.field)[place.side]
        return getattr(self.padded().classifiers[place.side], place.field, None)
