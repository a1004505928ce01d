"""Choosing by hand which columns of a prediction file are read."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox, QDialog, QDialogButtonBox, QFormLayout, QWidget

from engine.base.progress import Progress
from engine.base.refusal import Refusal
from engine.present.blocks import Table
from engine.problem.record import Problem
from engine.problem.ways_in import Cases
from engine.readers.predictions.proposal import samples_of
from engine.readers.predictions.questions import NO_SPLIT, NO_WEIGHTS, Ambiguity, Answers, Choice, TableTop
from engine.sources.cases.importing import Imported, answers_in_use, import_files
from gui.state.document import Snapshot
from gui.state.editor import Editor
from gui.state.worker import Worker
from gui.views.table_view import TableView
from gui.widgets.file_dialog import ask_path
from gui.widgets.layouts import column
from gui.widgets.notice_card import Notice, NoticeCard
from gui.widgets.theme import Theme

_ROWS_SHOWN, _COLUMNS_SHOWN, _COLUMNS_IN_VIEW, _MOST_CHOICES, _LONGEST_CELL = 4, 200, 7, 4, 12
_LABELS = ("S&heet", "&Actual class", "&First classifier", "&Second classifier", "&Count of cases", "&Group", "F&old")
_Trial = tuple[Sequence[TableTop], Imported | Refusal]


class ColumnsDialog(QDialog):
    """Each change reads the file again, so that the dialog always says what Import will give."""

    def __init__(
        self, theme: Theme, editor: Editor, paths: Sequence[Path], parent: QWidget, *, revising: bool = False
    ) -> None:
        """When `revising`, it changes the columns of the problem in view instead of starting a new one."""
        super().__init__(parent)
        self._editor, self._paths, self._revising = editor, paths, revising
        self._into = editor.problem if revising else Problem(Cases()).shown_like(editor.problem)
        self._answers = answers_in_use(self._into)
        self._imported: Imported | None = None
        self.setWindowTitle("Choose the columns")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._table, self._status = TableView(theme, _COLUMNS_IN_VIEW), NoticeCard(theme)
        boxes = [QComboBox() for _ in _LABELS]
        self.sheet, self.actual, self.first, self.second, self.weights, self.group, self.fold = boxes
        self._form = QFormLayout()
        for label, box in zip(_LABELS, boxes, strict=True):
            box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
            self._form.addRow(label, box)
        self._form.setRowVisible(self.sheet, False)
        self.sheet.activated.connect(self._take_sheet)
        self.weights.activated.connect(self._take_weights)
        self.group.activated.connect(self._take_splits)
        self.fold.activated.connect(self._take_splits)
        for box in (self.actual, self.first, self.second):
            box.activated.connect(self._take_columns)
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
        self._import = buttons.addButton("Import", QDialogButtonBox.ButtonRole.AcceptRole)
        add = buttons.addButton("Add a file…", QDialogButtonBox.ButtonRole.ActionRole)
        add.setToolTip("Take the second classifier, or the actual classes, from another file")
        add.setAutoDefault(False)
        add.setVisible(len(paths) == 1)
        add.clicked.connect(self._add_file)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        layout = column(self._table, self._form, self._status, None, buttons, spacing=10)
        layout.setContentsMargins(14, 14, 14, 14)
        self.setLayout(layout)
        self.resize(theme.em(44), theme.em(33))
        self._worker = Worker(self)
        self._worker.finished.connect(self._show)
        self._read(self._answers)

    def _read(self, answers: Answers) -> None:
        self._answers, self._imported = answers, None
        self._import.setEnabled(False)
        self._status.show_notice(Notice("", "Reading…"))
        self._worker.start(partial(_tried, self._paths, answers, self._into))

    def _add_file(self) -> None:
        if other := ask_path(self, "The other file", self._paths[0].parent, "All files (*)"):
            self._paths = [self._paths[0], other]
            self._read(Answers(self._answers.positive, sheet=self._answers.sheet))

    def _take_sheet(self) -> None:
        self._read(Answers(sheet=self.sheet.currentText()))

    def _take_columns(self) -> None:
        classifiers = tuple(filter(None, (self.first.currentData(), self.second.currentData())))
        self._read(replace(self._answers, actual=self.actual.currentData(), classifiers=classifiers))

    def _take_weights(self) -> None:
        self._read(replace(self._answers, weights=self.weights.currentData() or NO_WEIGHTS))

    def _take_splits(self) -> None:
        group, fold = (box.currentData() or NO_SPLIT for box in (self.group, self.fold))
        self._read(replace(self._answers, group=group, fold=fold))

    def _choose(self, choice: Choice) -> None:
        self._read(self._answers.with_choice(choice))

    def _show(self, trial: _Trial | Exception) -> None:
        samples, result = ((), trial) if isinstance(trial, Exception) else trial
        if samples:
            self._show_columns(
                samples, answers_in_use(result.problem) if isinstance(result, Imported) else self._answers
            )
        if isinstance(result, Imported):
            self._imported = result
            self._import.setEnabled(True)
            self._say(result.account, result.other_readings)
        elif isinstance(result, Ambiguity):
            self._say(str(result), result.choices)
        elif isinstance(result, Refusal):
            self._status.show_notice(Notice("", str(result), "wrong"))
        else:
            raise result

    def _say(self, text: str, choices: Sequence[Choice]) -> None:
        actions = [(choice.text, partial(self._choose, choice)) for choice in choices[:_MOST_CHOICES]]
        self._status.show_notice(Notice("", text, None, actions))

    def _show_columns(self, samples: Sequence[TableTop], answers: Answers) -> None:
        top = samples[0]
        self._table.show_block(_preview(top))
        self._form.setRowVisible(self.sheet, len(top.sheets) > 1)
        self.sheet.clear()
        self.sheet.addItems(list(top.sheets))
        self.sheet.setCurrentText(top.sheet)
        first, second, *_ = (*answers.classifiers, "", "")
        names = [*(name for sample in samples for name in sample.columns), *answers.classifiers]
        _fill(self.actual, "Choose…", names, answers.actual)
        _fill(self.first, "Choose…", names, first)
        _fill(self.second, "None", names, second)
        _fill(self.weights, "One a row", names, answers.weights)
        _fill(self.group, "None", names, answers.group)
        _fill(self.fold, "None", names, answers.fold)

    def done(self, result: int) -> None:
        self._worker.cancel()
        if result == QDialog.DialogCode.Accepted and self._imported:
            editor, problem = self._editor, self._imported.problem
            if self._revising:
                editor.apply("Change the Columns", lambda _: problem)
            else:
                editor.start(Snapshot(problem), "Import")
            editor.document.gather_again()
        super().done(result)


def _preview(sample: TableTop) -> Table:
    """A line for each column, so that a wide file scrolls down and never sideways."""
    rows = sample.rows[:_ROWS_SHOWN]
    lines = [
        [name, *(_shortened(row[place]) for row in rows)] for place, name in enumerate(sample.columns[:_COLUMNS_SHOWN])
    ]
    return Table(["Column", *(f"Row {number}" for number in range(1, len(rows) + 1))], lines)


def _shortened(cell: str) -> str:
    """In the middle, since a number may end in its exponent."""
    return cell if len(cell) <= _LONGEST_CELL else f"{cell[: _LONGEST_CELL - 5]}…{cell[-4:]}"


def _tried(paths: Sequence[Path], answers: Answers, into: Problem, progress: Progress) -> _Trial:
    samples = samples_of(paths, answers, progress)
    try:
        return samples, import_files(paths, answers, into, progress)
    except Refusal as refusal:
        return samples, refusal.with_traceback(None)


def _fill(box: QComboBox, none: str, names: Sequence[str], current: str) -> None:
    box.clear()
    box.addItem(none, "")
    for name in dict.fromkeys(names):
        box.addItem(name, name)
    box.setCurrentIndex(max(box.findData(current), 0))
