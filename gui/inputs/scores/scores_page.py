"""The Scores tab: typed or imported cases, a threshold for each classifier, and the matrices that result."""

from functools import partial

from PySide6.QtWidgets import QComboBox, QMenu, QSizePolicy, QStackedWidget

from engine.base.refusal import Refusal
from engine.decisions.ranking import ranking_of
from engine.problem.record import Problem
from engine.problem.ways_in import BAND_COUNTS, Bands, Cases, RocPoints, Source
from engine.readers.predictions.request import SPLITS
from engine.report.analysis import Report
from engine.sources.cases.edits import with_split_toggled
from engine.sources.cases.saved import as_counts
from gui.inputs.class_chooser import ClassChooser
from gui.inputs.input_area import InputPage
from gui.inputs.scores.case_table import CaseTable, brief_heading
from gui.inputs.scores.class_matrix import ClassMatrix
from gui.inputs.scores.file_summary import FileSummary
from gui.inputs.scores.group_chooser import GroupChooser
from gui.inputs.scores.ranking_table import RankingTable
from gui.inputs.scores.threshold_panel import ThresholdPanel
from gui.state import disclosure
from gui.state.app_state import AppState
from gui.state.document import Snapshot, fresh_snapshot
from gui.views.entry_drop_down import EntryDropDown
from gui.views.entry_field import Field, labelled
from gui.views.message_line import MessageLine
from gui.views.pasting import paste_whole
from gui.widgets.buttons import button
from gui.widgets.card import CARD_MARGINS, Card
from gui.widgets.layouts import STRETCH, column, holding, row
from gui.widgets.text import Text
from gui.widgets.theme import Theme

# In lines of text.
_CASES_HEIGHT, _LOW_CASES_HEIGHT = 10.6, 8.2
_FEW_COLUMNS = 4


def _hint(report: Report) -> str:
    if report.findings.multiclass:
        return "Choose a class to see it against the rest."
    if isinstance(report.problem.source, RocPoints):
        return "Type or paste points on each curve, in any order. The corners (0, 0) and (1, 1) are added."
    if isinstance(report.problem.source, Bands):
        return "Type each band's score or name and its two counts, or paste the table with its headings."
    if report.findings.breakdown.other_models:
        return "Click two models in the ranking to put them side by side. The Plot tab has all their ROC curves."
    if report.findings.breakdown.groups or report.has_a_fold_column:
        return "Each case belongs to a group." if report.findings.breakdown.groups else "Each case belongs to a fold."
    if report.problem.files:
        return "Type a threshold, drag its slider, or let Best find one."
    return "Type a row for each case, paste a table, or import a file. Name a second classifier to type both."


class ScoresPage(InputPage):
    def __init__(self, theme: Theme, state: AppState) -> None:
        super().__init__()
        editor, view = state.editor, state.view
        self._theme, self._editor, self._view = theme, editor, view
        self._table, self._file = CaseTable(theme, editor), FileSummary(theme, state.documents, state.requests)
        self._source = QStackedWidget()
        self._source.addWidget(self._table)
        self._source.addWidget(self._file)
        self._ranking = RankingTable(theme, editor)
        self._source.addWidget(self._ranking)
        self._turn_over = button(theme, "", lambda: view.change(ranking=not view.now.ranking), link=True)
        self._group = GroupChooser(editor)
        self._source.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._source.setMinimumWidth(theme.em(12))
        self._source.setFixedHeight(theme.em(_CASES_HEIGHT))
        self._positive = Field(theme, editor, "positive", "The label of the positive class", 6)
        rules = {">=": "score ≥ threshold", ">": "score > threshold"}
        self._rule = EntryDropDown(editor, "threshold_rule", "Threshold rule", rules)
        counts = {id: ", ".join(map(brief_heading, headings)) for id, headings in BAND_COUNTS.items()}
        self._band_counts = EntryDropDown(editor, "band_counts", "What a band's counts are", counts)
        self._band_counts.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self._band_counts.setMinimumContentsLength(9)
        self._band_counts.view().setMinimumWidth(theme.em(15))
        settings = (labelled("Positive class", self._positive), self._rule, self._band_counts)
        self._settings = holding(row(*settings, spacing=10))
        self._as_counts = button(theme, "Edit as counts", self.edit_as_counts, link=True)
        self._panels = [ThresholdPanel(theme, editor, view, side) for side in (0, 1)]
        self._matrices = [ClassMatrix(theme, editor, side) for side in (0, 1)]
        self._class = ClassChooser(editor)
        self._classes = holding(row(Text(theme, "Metrics for", "muted"), self._class))
        self.message = self._message = MessageLine(theme, ("first.", "second.", "positive", "other_models."))
        self._message.setContentsMargins(10, 0, 0, 0)

        menu = self._cases_menu(state)
        commands = (button(theme, "Import…", state.requests.choose_import.emit), button(theme, "Cases", menu))
        top = Card(
            theme,
            row(
                *commands,
                self._turn_over,
                self._settings,
                self._classes,
                self._group,
                STRETCH,
                self._as_counts,
                spacing=8,
            ),
        )
        cases = Card(theme, column(self._source), padding=(6, 6))
        self._body = body = row(cases, *self._panels, *self._matrices, spacing=8)
        for place in range(body.count()):
            body.setStretch(place, _FEW_COLUMNS)
        self._compare = button(theme, "", lambda: view.open_side_tab("scores", "Uncertainty"), link=True)
        bottom = row(self._message, self._compare)
        bottom.setStretch(0, 1)
        self.setLayout(column(top, body, bottom, STRETCH, spacing=5))
        self.setFocusProxy(self._table)

    def _cases_menu(self, state: AppState) -> QMenu:
        menu, editor = QMenu(self), state.editor
        menu.addAction("&Paste a Table", lambda: paste_whole(editor))
        menu.addAction("&Import, Choosing the Columns…", state.requests.import_by_hand.emit)
        menu.addAction("New &Cases", editor.clear)
        menu.addAction("New &Bands (Ratings, Deciles)", lambda: self._start(Bands()))
        menu.addAction("New &ROC Points", lambda: self._start(RocPoints()))
        menu.addSeparator()
        self._splits = {
            kind: menu.addAction(f"&{kind.capitalize()} Column", partial(self._toggle_split, kind)) for kind in SPLITS
        }
        menu.aboutToShow.connect(self._show_splits)
        return menu

    def _start(self, source: Source) -> None:
        self._editor.start(fresh_snapshot(Problem(source), self._editor.problem), "New")

    def _toggle_split(self, kind: str) -> None:
        self._editor.apply(f"{kind.capitalize()} Column", partial(with_split_toggled, kind=kind))

    def _show_splits(self) -> None:
        """A file's are chosen with its other columns."""
        source = self._editor.problem.source
        for kind, action in self._splits.items():
            action.setCheckable(True)
            action.setChecked(getattr(source, kind, None) is not None)
            action.setEnabled(isinstance(source, Cases) and not source.files)

    def _show_source(self, report: Report) -> None:
        """Where there is a ranking, it stands in the place of the cases until they are asked for."""
        ranking = ranking_of(report) if disclosure.shows_results(report.problem) else None
        source = self._file if report.problem.files else self._table
        if ranking and self._view.now.ranking:
            self._ranking.show_ranking(report, ranking)
            self._source.setCurrentWidget(self._ranking)
        else:
            source.show_report(report)
            self._source.setCurrentWidget(source)
        self._source.setFocusProxy(self._source.currentWidget() or source)
        other = "File" if report.problem.files else "Table"
        self._turn_over.setText(other if self._source.currentWidget() is self._ranking else "Ranking")
        self._turn_over.setVisible(ranking is not None)

    def show_report(self, report: Report) -> None:
        problem, findings = report.problem, report.findings
        self.is_slim = has_points = isinstance(problem.source, RocPoints)
        self._show_source(report)
        self._group.show_report(report)
        self.setFocusProxy((self._class if findings.multiclass else self._panels[0]) if problem.files else self._source)
        self._positive.show_report(report, findings.classes[0] if findings.classes else "")
        self._rule.show_report(report)
        self._band_counts.show_report(report)
        self._band_counts.setVisible(isinstance(problem.source, Bands))
        self._settings.setVisible(not has_points and not findings.multiclass)
        self._as_counts.setVisible(not has_points and disclosure.shows_results(problem))
        self._body.setStretch(0, max(self._columns_in_view, _FEW_COLUMNS))
        for panel, gives_way in zip(self._panels, self._giving_way(report), strict=True):
            panel.setVisible(not (has_points or findings.multiclass or gives_way))
            if not has_points:
                panel.show_report(report)
        for matrix in self._matrices:
            matrix.show_report(report)
        self.editors = [card for card in (*self._panels, *self._matrices) if not card.isHidden()]
        self._classes.setVisible(bool(findings.multiclass))
        if findings.multiclass:
            self._class.show_report(report)
        parts = "groups" if findings.breakdown.groups else "folds" if report.has_a_fold_column else ""
        self._compare.setText(f"Compare the {parts}")
        self._compare.setVisible(bool(parts) and disclosure.shows_results(problem))
        tools = [tool.isHidden() for tool in (self._turn_over, self._band_counts, self._group, self._compare)]
        self.shape = (self.editors, tools, self._columns_in_view, findings.multiclass and findings.multiclass.names)
        self._message.resting = _hint(report)
        self._message.show_report(report)

    @property
    def _columns_in_view(self) -> int:
        return self._table.entries.columnCount() if self._source.currentWidget() is self._table else 0

    def _giving_way(self, report: Report) -> tuple[bool, bool]:
        """Which panels leave their room to a wide table: a blank one, or both for all the models' scores."""
        if self._columns_in_view <= _FEW_COLUMNS:
            return False, False
        if not self._turn_over.isHidden():
            return True, True
        return False, report.figures[1].blank and not report.problem.padded().classifiers[1].name.strip()

    def save_height(self, is_low: bool) -> None:
        super().save_height(is_low)
        self._source.setFixedHeight(self._theme.em(_LOW_CASES_HEIGHT if is_low else _CASES_HEIGHT))

    def wanted_width(self) -> int:
        widths = [matrix.grid.wanted_width() + CARD_MARGINS + 8 for matrix in self._matrices if not matrix.isHidden()]
        panels = sum(panel.minimumSizeHint().width() + 8 for panel in self._panels if not panel.isHidden())
        table = self._table.wanted_width() + panels if self._columns_in_view > _FEW_COLUMNS else 0
        # The cases get as much room as each matrix.
        return max(max(widths, default=0) * (len(widths) + 1), table, super().wanted_width())

    def edit_as_counts(self) -> None:
        try:
            copy = as_counts(self._editor.document.report)
        except Refusal as refusal:
            self._editor.say(str(refusal))
        else:
            self._editor.start(Snapshot(copy), "Edit as Counts")
