"""The four ways in which books print the table."""

from typing import NamedTuple


class Layout(NamedTuple):
    """`cells` are in reading order."""

    cells: tuple[str, str, str, str]
    used_by: str

    @property
    def id(self) -> str:
        return "{} {} / {} {}".format(*self.cells)

    @property
    def actual_in_rows(self) -> bool:
        return set(self.cells[:2]) in ({"tp", "fn"}, {"tn", "fp"})

    @property
    def positive_first(self) -> bool:
        return self.cells[0] == "tp"

    def headings(self, *, rows: bool) -> list[tuple[str, bool]]:
        """For each row or column: "Actual" or "Predicted", and whether it is the positive class."""
        axis = "Actual" if rows == self.actual_in_rows else "Predicted"
        return [(axis, self.positive_first), (axis, not self.positive_first)]

    def total_ids(self, *, rows: bool) -> list[str]:
        return [
            ("" if axis == "Actual" else "predicted_") + ("positives" if positive else "negatives")
            for axis, positive in self.headings(rows=rows)
        ]


LAYOUTS = {
    layout.id: layout
    for layout in (
        Layout(("tp", "fn", "fp", "tn"), "most data-mining books"),
        Layout(("tn", "fp", "fn", "tp"), "scikit-learn"),
        Layout(("tn", "fn", "fp", "tp"), "ISLR"),
        Layout(("tp", "fp", "fn", "tn"), "caret, epidemiology"),
    )
}
