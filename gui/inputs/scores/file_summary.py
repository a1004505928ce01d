"""What is being read from a prediction file, with progress and Cancel."""

from PySide6.QtWidgets import QProgressBar, QWidget

from engine.base.words import listed
from engine.exact.amounts import amount, counted
from engine.exact.values import is_rational
from engine.problem.ways_in import Cases
from engine.report.analysis import Report
from gui.state.documents import Documents
from gui.state.requests import Requests
from gui.widgets.buttons import button
from gui.widgets.layouts import STRETCH, column, row
from gui.widgets.text import Prose
from gui.widgets.theme import Theme


class FileSummary(QWidget):
    def __init__(self, theme: Theme, documents: Documents, requests: Requests) -> None:
        super().__init__()
        self._documents = documents
        self._names, self._facts = Prose(theme, font=theme.bold), Prose(theme, ink="muted")
        self._progress = QProgressBar(textVisible=False)
        self._progress.setAccessibleName("Reading the file")
        self._cancel = button(theme, "Cancel", lambda: documents.current.cancel_work())
        self._again = button(theme, "Read again", lambda: documents.current.gather_again(), link=True)
        self._columns = button(theme, "Columns…", requests.choose_columns.emit, link=True)
        controls = row(self._progress, self._cancel, self._columns, self._again, STRETCH)
        controls.setStretch(0, 1)
        layout = column(self._names, self._facts, STRETCH, controls)
        layout.setContentsMargins(4, 0, 4, 0)
        self.setLayout(layout)
        documents.progressed.connect(self._show_progress)

    def _show_progress(self, share: float, doing: str) -> None:
        if self._documents.tab == "scores" and self._documents.current.report.pending:
            self._progress.setValue(round(100 * share))
            self._facts.put(f"{doing or 'Reading'}…")

    def show_report(self, report: Report) -> None:
        self._names.put(listed([path.name for path in report.problem.files]))
        for control in (self._progress, self._cancel):
            control.setVisible(report.pending)
        for control in (self._columns, self._again):
            control.setVisible(not report.pending)
        sizes = [size for _, size in report.findings.test_set.hits_by_class if is_rational(size)]
        source = report.problem.source_as(Cases)
        facts = [
            f"Actual classes are in {listed([f'“{name}”' for name in source.one_hot.values() or [source.actual]])}."
        ]
        if source.weights:
            facts.append(f"Each row counts as many cases as “{source.weights}” says.")
        if report.objections.refusal:
            facts.append("These are the saved matrices." if sizes else "It has not been read.")
        elif multiclass := report.findings.multiclass:
            facts.append(f"{counted(sum(filter(None, multiclass.sizes)), 'case')} in {len(multiclass.names)} classes.")
        elif sizes:
            facts.append(f"{amount(sizes[0])} {report.positives} and {amount(sizes[1])} {report.negatives}.")
        self._facts.put("Reading…" if report.pending else " ".join(facts))
