"""The ways in. A problem has exactly one as its source, so entries of two kinds can never be mixed.

A new one is a record here, and a case in `sources/dispatch.py`.
"""

from collections.abc import Callable, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any, ClassVar, Literal, Self

from engine.base.records import Record
from engine.base.refusal import Refusal
from engine.metrics.catalogue import METRICS
from engine.problem import file_shapes as shapes
from engine.problem.entries import LABEL_ROLES, Column, Entries, Grid, Rates
from engine.problem.models import Model, models_from
from engine.problem.stored import Pair, keys_of, stored, stored_for_each

Tab = Literal["counts", "scores", "multiclass", "lab"]
LAB_SETTINGS = ("seed", "size", "positive_share", "overlap", "depth", "neighbours", "resampling")
# The two counts of a band. Cumulative ones run down the rows.
BAND_COUNTS = {
    "classes": ("Positives", "Negatives"),
    "cases": ("Cases", "Positives"),
    "cumulative classes": ("Cumulative positives", "Cumulative negatives"),
    "cumulative cases": ("Cumulative cases", "Cumulative positives"),
}


class _WayIn(Record):
    TAB: ClassVar[Tab]
    # The keys that show a file to use this way in. The first is saved even when it is empty.
    MARKS: ClassVar[tuple[str, ...]]

    def check(self) -> None:
        """Refuses parts that do not fit together, as in a file written by hand."""

    def swapped(self) -> Self:
        pairs = [key.field for key in keys_of(type(self)) if key.per_classifier]
        return replace(self, **{name: getattr(self, name)[::-1] for name in pairs})


class Givens(_WayIn):
    """Typed cells, totals and rates."""

    TAB, MARKS = "counts", ("given",)
    given: Pair[Entries] = stored_for_each(shapes.entries(METRICS), {})
    rates: Rates = stored(shapes.choice(("exact", "rounded")), "")


class Matrices(_WayIn):
    """Typed k×k matrices, with actual classes in rows. One of the two may be None."""

    TAB, MARKS = "multiclass", ("matrix",)
    matrix: Pair[Grid | None] = stored_for_each(shapes.square, None)
    classes: tuple[str, ...] = stored(shapes.texts, ())
    class_counts: tuple[str, ...] = stored(shapes.texts, ())
    # False while the classes only stand as they were sorted, which a weighted kappa must not rest on.
    ordered: bool = stored(shapes.flag, True)

    @property
    def size(self) -> int:
        return next(len(matrix) for matrix in self.matrix if matrix)

    @property
    def class_names(self) -> tuple[str, ...]:
        return tuple(name.strip() or str(place) for place, name in enumerate(self.classes or ("",) * self.size, 1))

    def grid_of(self, side: int) -> Grid:
        return self.matrix[side] or (("",) * self.size,) * self.size

    def check(self) -> None:
        sizes = {len(matrix) for matrix in self.matrix if matrix}
        for key, names in (("classes", self.classes), ("class_counts", self.class_counts)):
            if names and sizes != {len(names)}:
                raise Refusal(f'"{key}" has {len(names)} entries, but each matrix needs one row for each.')
        if len(sizes) > 1:
            raise Refusal("The two matrices have different numbers of rows.")


class Scored(_WayIn, kw_only=True):
    """A way in whose scores are cut at a threshold."""

    threshold_rule: str = stored(shapes.choice((">=", ">")), ">=")
    lower_is_positive: Pair[bool] = stored_for_each(shapes.flag, False)
    threshold: Pair[str] = stored_for_each(shapes.text, "")

    def is_scored(self, side: int) -> bool:
        return True

    def can_be_either(self, side: int) -> bool:
        """Whether the classifier is one column, which can be read as scores or as labels."""
        return False


class Bands(Scored):
    """Grouped scores: for each band, its score or name and two counts. `band_counts` says what those count."""

    TAB, MARKS = "scores", ("bands",)
    bands: Pair[Grid] = stored_for_each(shapes.bands, ())
    band_counts: str = stored(shapes.choice(BAND_COUNTS), "classes")


class _Truth(Record):
    """What is known of each case, whichever classifier sees it."""

    actual: Column = stored(shapes.column, ())
    # In place of `actual`: a column for each class, in which that class's cases are marked.
    one_hot: Mapping[str, Column] = stored(shapes.by_name(shapes.column), {})
    # How many cases each row stands for.
    weights: Column | None = stored(shapes.column, None)
    # Each case's group, and the fold of cross-validation in which it was tested.
    group: Column | None = stored(shapes.column, None)
    fold: Column | None = stored(shapes.column, None)
    classes: tuple[str, ...] = stored(shapes.texts, ())
    other_labels: Entries = stored(shapes.by_name(shapes.choice(LABEL_ROLES)), {})


class _Predictions(Record, kw_only=True):
    """What each classifier says of the cases."""

    scores: Pair[Column | None] = stored_for_each(shapes.column, None)
    # Beside scores or probabilities, they give the table until a threshold is typed.
    predicted: Pair[Column | None] = stored_for_each(shapes.column, None)
    probabilities: Pair[Mapping[str, Column]] = stored_for_each(shapes.by_name(shapes.column), {})
    # The probability of the class that is in `predicted`.
    predicted_confidence: Pair[Column | None] = stored_for_each(shapes.column, None)
    # Only rows with these labels in these columns are the classifier's.
    rows_where: Pair[Entries] = stored_for_each(shapes.by_name(shapes.text), {})
    # Their places follow the two sides: 2, 3 and so on.
    other_models: tuple[Model, ...] = stored(models_from, ())

    @property
    def sides_in_use(self) -> list[int]:
        return [side for side in (0, 1) if self._is_in_use(side)]

    @property
    def places_in_use(self) -> list[int]:
        return [place for place in range(2 + len(self.other_models)) if self._is_in_use(place)]

    def _is_in_use(self, place: int) -> bool:
        return any(map(str.strip, self.column_of(place))) or bool(self.held("probabilities", place))

    def held(self, field: str, place: int) -> Any:
        """That of a classifier, or of another model."""
        return getattr(self, field)[place] if place < 2 else getattr(self.other_models[place - 2], field, "")

    def column_of(self, place: int) -> Column:
        return self.held("scores", place) or self.held("predicted", place) or ()

    def is_scored(self, side: int) -> bool:
        """A column is taken for scores until it is said to hold labels, and nothing but labels."""
        beside = (self.scores[side], self.predicted_confidence[side], self.probabilities[side] or None)
        return self.predicted[side] is None or beside != (None, None, None)

    def can_be_either(self, side: int) -> bool:
        return not self.is_scored(side) or (self.predicted[side] is None and not self.probabilities[side])


class _Files(Record, kw_only=True):
    """Where the columns are, unless they are typed: one table for all, or one for each classifier."""

    file: str = stored(shapes.path, "")
    sheet: str = stored(shapes.text, "")
    own_file: Pair[str] = stored_for_each(shapes.path, "", "file")
    own_sheet: Pair[str] = stored_for_each(shapes.text, "", "sheet")
    own_actual: Pair[str] = stored_for_each(shapes.text, "", "actual")
    # Holds the actual classes, weights, groups and folds, when the classifiers' files do not.
    actual_file: str = stored(shapes.path, "")
    actual_sheet: str = stored(shapes.text, "")
    # Matches the rows of two files or two models. Without it they are matched by their order.
    id_column: str = stored(shapes.text, "")

    @property
    def files(self) -> list[Path]:
        return [Path(file) for file in dict.fromkeys((self.actual_file, self.file, *self.own_file)) if file]

    def with_paths(self, change: Callable[[str], str]) -> Self:
        actual, shared, first, second = (
            file and change(file) for file in (self.actual_file, self.file, *self.own_file)
        )
        return replace(self, actual_file=actual, file=shared, own_file=(first, second))


class _SavedMatrices(Record, kw_only=True):
    """What the files gave when the problem was saved, and a check value of the entries that shaped it."""

    saved_matrix: Pair[Grid | None] = stored_for_each(shapes.square, None)
    saved_for: Pair[str] = stored_for_each(shapes.text, "")
    saved_classes: tuple[str, ...] = stored(shapes.texts, ())


class Cases(_SavedMatrices, _Predictions, _Files, _Truth, Scored):
    """Each case's actual class and its scores or predicted labels: typed lists, or columns of a file.

    Its parts are bases, not fields, so that each field keeps the plain name that the file and an edit know it by.
    """

    TAB, MARKS = "scores", ("actual", "file", "scores", "predicted", "probabilities")

    def check(self) -> None:
        if self.other_models and any(self.own_file + self.own_sheet + self.own_actual):
            raise Refusal('With "other_models", all classifiers must be in one table.')
        for place in range(2 + len(self.other_models)):
            if self.held("probabilities", place) and self.held("scores", place) is not None:
                raise Refusal('A classifier takes "scores" or "probabilities", not both.')
            if self.held("predicted_confidence", place) is not None and self.held("predicted", place) is None:
                raise Refusal('"predicted_confidence" needs "predicted", the class that it is the probability of.')


class RocPoints(_WayIn):
    """Typed pairs of a false-positive rate and a sensitivity."""

    TAB, MARKS = "scores", ("roc_points",)
    roc_points: Pair[Grid] = stored_for_each(shapes.points, ())


class Lab(_WayIn):
    """The settings of two models that are fitted to toy data."""

    TAB, MARKS = "lab", ("lab",)
    lab: Entries = stored(shapes.entries(LAB_SETTINGS), {})


Source = Lab | Matrices | RocPoints | Bands | Cases | Givens
