"""One column of the metric panel: values on demand, and the working behind each."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping, Sequence
from fractions import Fraction
from functools import cached_property

from engine.exact.evaluation import evaluate
from engine.exact.formula import Named, Node
from engine.exact.maths import Step
from engine.exact.values import Undefined, Unknown, Value, is_rational
from engine.metrics.catalogue import METRICS
from engine.metrics.metric import CELL_IDS, DEFAULT_PARAMETERS, SCALE, Cells, Metric, Parameters
from engine.metrics.notation import Notation
from engine.metrics.quantity import Quantity
from engine.solver.givens import givens_about
from engine.solver.readings import Reading
from engine.solver.tables import STANDARD_SIZE, Tables, tables_of
from engine.steps.rounded_rates import open_value_steps
from engine.steps.table_steps import table_steps
from engine.steps.typed_arithmetic import after_typed_arithmetic
from engine.steps.working import explained, if_undefined


class Figures:
    """On its own it knows nothing, and says that every value needs `missing`."""

    # Nothing has been entered for this classifier.
    blank = False
    # How scores became predictions, if they did.
    rule = ""

    def __init__(self, quantities: Mapping[str, Quantity], missing: str = "", undefined: str = "") -> None:
        """With an `undefined` reason, every value is undefined instead."""
        self.quantities = quantities
        self.missing = missing
        self._values: dict[str, Value] = dict.fromkeys(quantities, Undefined(undefined)) if undefined else {}

    def __getitem__(self, id: str) -> Value:
        value = self._values.get(id)
        if value is None:
            value = self._values[id] = self._compute(id)
        return value

    def state(self, id: str, value: Value) -> None:
        """Supplies a value that it could not work out itself."""
        self._values[id] = value

    def _compute(self, id: str) -> Value:
        return Unknown(self.missing or "entries")

    def formula(self, id: str) -> Named | None:
        return None

    def value_of(self, formula: Node) -> Value:
        return evaluate(formula)

    def steps(self, id: str, notation: Notation) -> list[Step]:
        value, formula, quantity = self[id], self.formula(id), self.quantities.get(id)
        if isinstance(value, Unknown):
            return open_value_steps(quantity, value, {}, notation)
        return [
            *(explained(formula, self.value_of, notation, quantity) if formula else ()),
            *if_undefined(value, quantity),
        ]

    def has_slow_steps(self, id: str, notation: Notation) -> bool:
        """Whether they take too long to find for every keystroke."""
        return False

    def other_forms(self, id: str) -> Iterator[Node]:
        """Further ways to work it out by hand, in which a slip may be looked for."""
        yield from ()

    def misreadings(self, id: str) -> Iterator[tuple[str, Node, str]]:
        """Slips that change the data, not the formula: the slip's id, its working and its cause."""
        yield from ()

    def also_right(self, id: str) -> Iterator[tuple[Node, str]]:
        """Workings that a marker accepts though their last digits may differ, each with what sets it apart."""
        yield from ()

    @property
    def given(self) -> Collection[Metric]:
        """The quantities that were typed for it, or for its test set."""
        return ()

    @property
    def accepted_readings(self) -> Sequence[tuple[str, Figures]]:
        """Where the givens can be read in two ways: each way's name and figures, these first."""
        return ()

    @cached_property
    def cells(self) -> Cells | None:
        """The four cells, if all are known."""
        tp, fn, fp, tn = self["tp"], self["fn"], self["fp"], self["tn"]
        if is_rational(tp) and is_rational(fn) and is_rational(fp) and is_rational(tn):
            return tp, fn, fp, tn
        return None

    @property
    def has_fractional_cell(self) -> bool:
        return Fraction in map(type, map(self.__getitem__, CELL_IDS))

    @cached_property
    def class_rates(self) -> tuple[Value, ...]:
        """The share of each actual class that it gets right: the parts of balanced accuracy."""
        return self["sensitivity"], self["specificity"]

    @property
    def hits_by_class(self) -> list[tuple[Value, Value]]:
        """For each actual class, how many cases it gets right and how many there are."""
        return [(self["tp"], self["positives"]), (self["tn"], self["negatives"])]

    @cached_property
    def class_sizes(self) -> tuple[int, ...] | None:
        """Whole numbers in the proportions of the actual classes, if those are known."""
        prevalence = self["prevalence"]
        if not is_rational(prevalence):
            return None
        positives, total = prevalence.as_integer_ratio()
        return positives, total - positives


class TableFigures(Figures):
    """The metrics of a two-class table, or of all the tables that fit the givens."""

    def __init__(
        self,
        tables: Tables,
        parameters: Parameters = DEFAULT_PARAMETERS,
        quantities: Mapping[str, Quantity] = METRICS,
        withheld: Mapping[str, Value] | None = None,
        reading: Reading | None = None,
        side: int = 0,
    ) -> None:
        """`withheld` values stand in for the computed ones. Tables that rest on givens come with their `reading`."""
        self.quantities = quantities
        self.missing = ""
        self._values = dict(withheld) if withheld else {}
        self.withheld = withheld
        self.tables = tables
        self.parameters = parameters
        self._inputs = tables.typical + parameters
        self.reading = reading or Reading(tables)
        self.side = side

    def with_tables(self, tables: Tables) -> TableFigures:
        metrics = {id: quantity for id, quantity in self.quantities.items() if isinstance(quantity, Metric)}
        return TableFigures(tables, self.parameters, metrics, withheld=self.withheld)

    def _compute(self, id: str) -> Value:
        metric = self.quantities.get(id)
        if not isinstance(metric, Metric):
            return super()._compute(id)
        if self.tables.variations:
            return self.tables.evaluate(metric, self.parameters)
        return evaluate(metric, self._inputs, self.tables.typical[SCALE])

    def formula(self, id: str) -> Named | None:
        metric = self.quantities.get(id)
        return metric if isinstance(metric, Metric) else None

    def steps(self, id: str, notation: Notation) -> list[Step]:
        metric, value = self.quantities.get(id), self[id]
        if isinstance(value, Unknown):
            return open_value_steps(metric, value, self.tables.stated, notation)
        if not isinstance(metric, Metric):
            return super().steps(id, notation)
        steps = table_steps(metric, self.reading, self.side, self.parameters, notation)
        typed = [given for given in self.reading.givens if given.side == self.side or given.is_shared]
        return after_typed_arithmetic(steps, metric, typed, self.value_of, notation)

    def has_slow_steps(self, id: str, notation: Notation) -> bool:
        metric, has_a_link = self.quantities.get(id), any(given.link for given in self.reading.givens)
        if not (has_a_link and isinstance(metric, Metric)) or isinstance(self[id], Unknown):
            return False
        from engine.steps.deriving.derivation import needs_algebra

        return needs_algebra(metric, self.reading, self.side, self.parameters, notation)

    def value_of(self, formula: Node) -> Value:
        if isinstance(formula, Metric) and formula.id in self.quantities:
            return self[formula.id]
        return self.tables.evaluate(formula, self.parameters)

    @property
    def given(self) -> Collection[Metric]:
        return {each.metric for each in givens_about(self.reading.givens, self.side)}

    @cached_property
    def accepted_readings(self) -> Sequence[tuple[str, Figures]]:
        reading, as_typed, whole = self.reading, "the rates as typed", "the whole table"
        if reading.if_exact:
            own = whole if reading.whole_cells else "the rounded rates"
            return [(own, self), (as_typed, self.with_tables(reading.if_exact))]
        if reading.whole and reading.whole.lone:
            return [(as_typed, self), (whole, self.with_tables(tables_of(reading.whole.lone)))]
        return ()

    @cached_property
    def per_standard_size(self) -> TableFigures | None:
        """The table for 10,000 cases, when its proportions are known and its size is not."""
        tables = None if self.reading.is_banded else self.tables.per_standard_size()
        return tables and self.with_tables(tables)


def shown_table(figures: Figures) -> tuple[Figures, str]:
    """The figures to draw a matrix from, and a label if they are not plain counts."""
    if isinstance(figures, TableFigures) and figures.tables.variations and figures.per_standard_size:
        return figures.per_standard_size, f"per {STANDARD_SIZE:,} cases"
    return figures, "expected counts" if figures.has_fractional_cell else ""
