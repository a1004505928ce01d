"""The Lab tab: a few settings, and each model's decision regions over the points."""

from PySide6.QtWidgets import QComboBox

from engine.report.analysis import Report
from engine.sources.lab.setup import DEFAULTS
from gui.inputs.input_area import InputPage
from gui.inputs.name_field import NameField
from gui.inputs.regions import Regions
from gui.inputs.tile_matrix import ResultMatrix
from gui.state.app_state import AppState
from gui.views.entry_drop_down import EntryDropDown
from gui.views.entry_field import Field, labelled
from gui.views.message_line import MessageLine
from gui.widgets.card import Card
from gui.widgets.layouts import STRETCH, column, row
from gui.widgets.theme import Theme

_HINT = "Rings are positives and dots negatives. A model says positive in the shade. Matrices are on the test set."
_DATA = {"size": "Cases", "positive_share": "Positives", "overlap": "Overlap", "seed": "Seed"}
_MODELS = {"depth": "Depth", "neighbours": "k"}
_RESAMPLING = {"none": "No resampling", "over": "Over-sample", "under": "Under-sample", "hybrid": "Hybrid"}


class LabPage(InputPage):
    share = 0.45

    def __init__(self, theme: Theme, state: AppState) -> None:
        super().__init__()
        editor, view = state.editor, state.view
        self._view = view
        self._fields = {
            name: Field(theme, editor, f"lab.{name}", label, 3.4) for name, label in (_DATA | _MODELS).items()
        }
        self._resampling = EntryDropDown(editor, "lab.resampling", "Resampling of the training set", _RESAMPLING)
        self._points = QComboBox()
        self._points.setAccessibleName("Points shown")
        self._points.addItems(["Training points", "Test points"])
        self._points.activated.connect(lambda index: view.change(lab_test_points=bool(index)))
        self._regions = [Regions(theme, side) for side in (0, 1)]
        self._parts: list[NameField | ResultMatrix | EntryDropDown | MessageLine] = [self._resampling]
        cards = row(spacing=8)
        for side, (name, label) in enumerate(_MODELS.items()):
            title, matrix = NameField(theme, editor, side), ResultMatrix(theme, view, side)
            self._parts += [title, matrix]
            top = row(title, labelled(label, self._fields[name]))
            top.setStretch(0, 1)
            self.editors = [*self.editors, Card(theme, column(top, self._regions[side], matrix, spacing=3))]
            cards.addWidget(self.editors[side], 1)
        self.message = message = MessageLine(theme, ("lab.",), _HINT)
        message.setContentsMargins(10, 0, 0, 0)
        self._parts.append(message)
        data = [labelled(label, self._fields[name]) for name, label in _DATA.items()]
        layout = column(
            Card(theme, row(*data, STRETCH, self._resampling, self._points, spacing=8)), cards, message, spacing=5
        )
        layout.setStretch(1, 1)
        self.setLayout(layout)
        self.setFocusProxy(self._fields["size"])

    def show_report(self, report: Report) -> None:
        for name, field in self._fields.items():
            field.show_report(report, DEFAULTS[name])
        for part in self._parts:
            part.show_report(report)
        test_points = self._view.now.lab_test_points
        self._points.setCurrentIndex(int(test_points))
        for regions in self._regions:
            regions.show_report(report, test_points)
