"""Both classifiers' metrics and the majority rule's, row by row."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QItemSelectionModel, QModelIndex, QSignalBlocker, Qt
from PySide6.QtGui import QContextMenuEvent, QFocusEvent, QFontMetrics, QResizeEvent
from PySide6.QtWidgets import QMenu, QWidget

from engine.exact.values import EXACT_RATES, Undefined, Unknown, is_wide_open
from engine.metrics.quantity import Quantity
from engine.present.tables import LONGEST_FRACTION, fraction_text, metrics_table
from engine.problem.entries import SIDES
from engine.problem.ways_in import RocPoints
from engine.report.analysis import Report
from engine.sources.figures import Figures
from gui.results.metric_columns import Needs, columns_under
from gui.state.view_state import View
from gui.views.copy_table import copy_table
from gui.widgets.clipboard import copy_text
from gui.widgets.layouts import room_in
from gui.widgets.read_only_table import CellLook, ReadOnlyTable
from gui.widgets.theme import Ink, Theme, side_ink

NAME, FIRST, FIRST_EXACT, SECOND, SECOND_EXACT, BASELINE = range(6)
BETTER = "●"
# Keeps the fractions in line whether or not the mark is there.
_NO_MARK = "\u2003"
_TRAP = " · trap"
_LONGEST_NEED = "needs prevalence"
_USUAL_VALUE, _AS_ZEROS = "undefined", str.maketrans("123456789", "0" * 9)
_LONGEST_SHORT_NAME, _LONGEST_HEADING = 6, 14
# In lines of text.
_TIGHTEST_ROW, _TIGHT_ROW, _ROOMY_ROW, _TALLEST_ROW = 1.05, 1.15, 1.4, 2.1
_MOST_ROWS, _ROWS_OF_AREAS = 13, 2
_NOTHING = Unknown("entries")


def row_name(quantity: Quantity) -> str:
    short = [alias for alias in quantity.aliases[:2] if 2 < len(alias) <= _LONGEST_SHORT_NAME]
    return f"{quantity.name} ({', '.join(short)})" if short and len(quantity.name) < 16 else quantity.name


def _needs_in_brief(value: Unknown) -> str:
    """What would be cut short is left to the steps."""
    text = f"needs {value.needs.removeprefix('the ')}"
    return text if len(text) <= len(_LONGEST_NEED) else "needs more"


class MetricTable(ReadOnlyTable):
    def __init__(self, theme: Theme, view: View) -> None:
        super().__init__(theme, "Metrics")
        self._view = view
        self._quantities: list[Quantity] = []
        self._names: list[str] = []
        self._report: Report | None = None
        self._widest: tuple[str, ...] = ()
        self._editors: Sequence[QWidget] = ()
        self._leaders: dict[int, str | None] = {}
        self._headline_rows = 1
        self._is_cramped = False
        self.setObjectName("metrics")
        self.setMouseTracking(True)
        self.entered.connect(self._hover)
        self.clicked.connect(self._open_steps)
        self.selectionModel().currentRowChanged.connect(self._moved)

    def show_report(self, report: Report) -> None:
        view = self._view.now
        self._report = report
        quantities = report.listed(everything=view.more_metrics)
        if quantities != self._quantities:
            self._quantities, self._names = quantities, [row_name(quantity) for quantity in quantities]
            self.reshape(len(quantities), BASELINE + 1, (NAME, FIRST_EXACT, SECOND_EXACT))
            self._headline_rows = sum(bool(quantity.headline) for quantity in quantities) or 1
            self._widest, self._leaders = (), {}
        first, second = report.names
        self.show_header(
            [
                ("Metric", "muted"),
                (first, "first"),
                ("", "muted"),
                (second, "second"),
                ("", "muted"),
                (report.baseline_name, "muted"),
            ],
            spoken={FIRST_EXACT: f"{first}, as a fraction", SECOND_EXACT: f"{second}, as a fraction"},
        )
        selected = view.selected_in(report)
        trapped, longest = report.trapped_rows, _USUAL_VALUE
        leaders: dict[int, str | None] = {}
        for row, quantity in enumerate(quantities):
            id = quantity.id
            background: Ink | None = "selected" if id == selected else "warning_tint" if id in trapped else None
            leader = leaders[row] = report.side_by_side.better(id) if report.side_by_side else None
            name = self._names[row]
            if id in trapped:
                # The other names give way to the mark, which would be cut off.
                name = (quantity.name if self._is_cramped else name) + _TRAP
            looks: list[CellLook] = [(name, "text", False, background)]
            for side, figures in enumerate(report.figures):
                looks += self._value_looks(report, figures, quantity, side, leader, background)
            baseline = report.baseline[id]
            text = "–" if is_wide_open(baseline) else report.notation.show(baseline, quantity)
            looks.append((text, "muted", False, background))
            longest = max(longest, looks[FIRST][0], looks[SECOND][0], text, key=len)
            self.show_row(row, looks)
        self._describe(leaders)
        # Digits are all of one width, so new ones alone move no column.
        widest = (longest.translate(_AS_ZEROS), first[:_LONGEST_HEADING], second[:_LONGEST_HEADING])
        if widest != self._widest:
            self._widest = widest
            self._fit()

    def _describe(self, leaders: dict[int, str | None]) -> None:
        """Says in words what the mark and the bold type show."""
        old, self._leaders = self._leaders, leaders
        descriptions = {
            (row, column): "the better of the two" if leader == side else "a tie" if leader == "tie" else ""
            for row, leader in leaders.items()
            if leader != old.get(row)
            for side, column in zip(SIDES, (FIRST, SECOND), strict=True)
        }
        self.describe(descriptions)

    def _value_looks(
        self,
        report: Report,
        figures: Figures,
        quantity: Quantity,
        side: int,
        leader: str | None,
        background: Ink | None,
    ) -> tuple[CellLook, CellLook]:
        # What the test set alone implies is of no interest for a classifier that has no entries.
        value = _NOTHING if figures.blank else figures[quantity.id]
        if is_wide_open(value):
            # What every row needs is said once.
            is_said = figures.blank or report.pending or (figures.missing and quantity is not self._quantities[0])
            needs = "" if is_said else _needs_in_brief(value)
            return ("–", "muted", False, background), (needs, "muted", False, background)
        if isinstance(value, Undefined):
            return ("undefined", "muted", False, background), ("", "muted", False, background)
        text, exact = report.notation.show(value, quantity), fraction_text(value)
        if isinstance(value, Unknown):
            exact = "" if value.needs == EXACT_RATES else _needs_in_brief(value)
        if leader == SIDES[side]:
            ink = side_ink(side)
            return (text, ink, True, background), (f"{BETTER} {exact}", ink, False, background)
        if leader == "tie":
            note = f"= {exact or 'tied'}"
        else:
            note = exact if isinstance(value, Unknown) else f"{_NO_MARK} {exact}"
        return (text, "text", False, background), (note, "muted", False, background)

    def line_up_under(self, editors: Sequence[QWidget]) -> None:
        self._editors = editors
        self._fit()

    def wanted_height(self, *, roomy: bool) -> int:
        """The same however many rows there are, since typing adds and removes some."""
        has_only_areas = self._report and isinstance(self._report.problem.source, RocPoints)
        rows = _ROWS_OF_AREAS if has_only_areas else _MOST_ROWS
        return self.horizontalHeader().height() + rows * self.theme.em(_ROOMY_ROW if roomy else _TIGHT_ROW)

    def _fit(self) -> None:
        if not self._widest:
            return
        em, measure, room = self.theme.em, self.theme.metrics.horizontalAdvance, room_in(self)
        value = max(map(QFontMetrics(self.theme.bold).horizontalAdvance, self._widest)) + 10
        needs = Needs(
            name=max([em(5), *map(measure, self._names)]) + measure(_TRAP) + 8,
            value=value,
            exact=max(measure(f"{BETTER} {'0' * LONGEST_FRACTION}"), measure(_LONGEST_NEED)) + 7,
            baseline=max(value, measure("Always negative") + 8),
        )
        middles = [self.mapFromGlobal(each.mapToGlobal(each.rect().center())).x() for each in self._editors]
        widths, baseline_leads = columns_under(middles, room.width(), needs)
        header = self.horizontalHeader()
        header.moveSection(header.visualIndex(BASELINE), FIRST if baseline_leads else BASELINE)
        for column, width in enumerate(widths):
            self.setColumnWidth(column, width)
        # Where they must scroll, no row is cut in half.
        rows = max(min(self._headline_rows, room.height() // em(_TIGHTEST_ROW)), 1)
        self.verticalHeader().setDefaultSectionSize(min(max(room.height() // rows, em(1)), em(_TALLEST_ROW)))
        if self._report and self._is_cramped != (widths[NAME] < needs.name):
            self._is_cramped = not self._is_cramped
            self.show_report(self._report)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def _hover(self, index: QModelIndex) -> None:
        self._view.light(self._quantities[index.row()].id)

    def leaveEvent(self, event: QEvent) -> None:
        self._view.light(self._view.now.selected)

    def focusInEvent(self, event: QFocusEvent) -> None:
        """Qt would choose the first row, and so change the steps of a user who only passes through."""
        if self._report and not self.currentIndex().isValid():
            ids, selected = [each.id for each in self._quantities], self._view.now.selected_in(self._report)
            with QSignalBlocker(self.selectionModel()):
                index = self.model().index(ids.index(selected) if selected in ids else 0, NAME)
                self.selectionModel().setCurrentIndex(index, QItemSelectionModel.SelectionFlag.NoUpdate)
        super().focusInEvent(event)

    def _moved(self, index: QModelIndex) -> None:
        if index.isValid() and self.hasFocus():
            self._view.select(self._quantities[index.row()].id)

    def _open_steps(self, index: QModelIndex) -> None:
        if self._report:
            self._view.open_steps(self._quantities[index.row()].id, self._report.problem.tab)

    def copy(self) -> None:
        """The value under the cursor; from the name's column, the first classifier's."""
        index = self.currentIndex()
        if index.isValid():
            text = index.siblingAtColumn(index.column() or FIRST).data() or ""
            copy_text(text.lstrip(f"{BETTER}{_NO_MARK}= "))

    def _copy_table(self) -> None:
        if self._report:
            copy_table(metrics_table(self._report, self._quantities))

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        menu.addAction("Copy the &Value", self.copy)
        menu.addAction("Copy the &Table", self._copy_table)
        menu.popup(event.globalPos())
