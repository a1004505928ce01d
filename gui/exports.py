"""Writes the report in view, or a worksheet, without holding up the window."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt
from PySide6.QtWidgets import QComboBox, QLineEdit, QProgressDialog

from engine.export.blocks import Block
from engine.export.document import report_blocks
from engine.export.formats import FORMATS, Format
from engine.files import write_together
from engine.parsing import parse_count
from engine.problem_file import check_not_an_input
from engine.progress import Progress
from engine.refusal import Refusal
from engine.report import Report
from gui.file_commands import ask_path
from gui.widgets.dialogs import form_dialog
from gui.worker import Worker

if TYPE_CHECKING:
    from gui.window import Window

Contents = Callable[[Progress], dict[Path, bytes]]


def _renderer(format: Format, blocks: Sequence[Block]) -> Callable[[Progress], bytes]:
    from gui.pdf import PdfJob, to_pdf

    return PdfJob(blocks).run if format.id == "pdf" else lambda _: format.render(blocks, to_pdf)


class Export(QObject):
    """One export under way, with a progress dialog if it takes a while."""

    def __init__(self, window: Window, contents: Contents) -> None:
        super().__init__(window)
        self._window = window
        self._dialog = QProgressDialog("Exporting…", "Cancel", 0, 100, window)
        self._dialog.setWindowTitle("Export")
        self._dialog.setWindowModality(Qt.WindowModality.NonModal)
        self._dialog.setMinimumDuration(700)
        self._dialog.setAutoReset(False)
        self._worker = Worker(self)
        self._worker.progressed.connect(self._show_progress)
        self._worker.finished.connect(self._write)
        self._dialog.canceled.connect(self._worker.cancel)
        self._worker.start(contents)

    def _show_progress(self, share: float, doing: str) -> None:
        if self._worker.busy:
            self._dialog.setValue(round(100 * share))

    def _write(self, contents: dict[Path, bytes] | Exception) -> None:
        self._dialog.reset()
        self._dialog.deleteLater()
        try:
            if isinstance(contents, Exception):
                raise contents
            write_together(contents)
        except Refusal as refusal:
            self._window.tell("Not exported", str(refusal))
        else:
            self._window.say(f"Saved {' and '.join(path.name for path in contents)}.")


def _ask(window: Window, title: str, start: Path, format: Format) -> Path | None:
    return ask_path(window, title, start, f"{format.title} (*{format.suffix})", suffix=format.suffix)


def _obstacle(report: Report) -> str:
    if report.errors:
        return "an entry cannot be read"
    if report.pending:
        return "the results are not ready"
    return "" if report.entered else "it is empty"


def choose_and_export(window: Window, format: Format) -> None:
    report = window.desk.document.report
    if cause := _obstacle(report):
        window.tell("Nothing to export yet", f"The report cannot be exported while {cause}.")
        return
    start = window.files.suggested(format.suffix)
    if path := _ask(window, "Export", start.with_stem(f"{start.stem} report"), format):
        window.files.attempt("Not exported", partial(export_report, window, format, path))


def export_report(window: Window, format: Format, path: Path) -> None:
    desk = window.desk
    report = desk.document.report
    check_not_an_input(path, [*report.problem.files, *filter(None, [desk.document.state.path])])
    steps = [] if format.id == "csv" else [*(quantity.id for quantity in report.headlines), desk.selected]
    topics = [window.workspace.side_tabs.title, *(["Plot"] if format.id == "pdf" else [])]
    render = _renderer(format, list(report_blocks(report, list(dict.fromkeys(steps)), topics)))
    Export(window, lambda progress: {path: render(progress)})


def choose_worksheet(window: Window) -> None:
    from engine.practice.worksheet import check_size, key_path

    seed, questions, formats = QLineEdit("1"), QLineEdit("10"), QComboBox()
    formats.addItems(["PDF", "LaTeX"])

    def go_on() -> None:
        number, count = parse_count(seed.text()), parse_count(questions.text())
        check_size(count)
        format = FORMATS[formats.currentText().lower()]
        start = window.files.suggested(format.suffix).with_stem(f"worksheet-{number}")
        path = _ask(window, "Save the Worksheet; the key goes beside it", start, format)
        # The dialog has asked about replacing the sheet, which stands for its key too, but not about a key alone.
        if path and key_path(path).exists() and not path.exists():
            raise Refusal(f"The key would replace {key_path(path).name}. Choose another name.")
        if path:
            export_worksheet(window, format, path, number, count)

    rows = {"&Seed (the same seed gives the same sheet)": seed, "&Questions": questions, "&Format": formats}
    form_dialog(window, "Worksheet and answer key", rows, go_on)


def export_worksheet(window: Window, format: Format, path: Path, seed: int, count: int) -> None:
    from engine.practice.worksheet import key_path, worksheet

    def contents(progress: Progress) -> dict[Path, bytes]:
        sheet, key = worksheet(seed, count, progress)
        return {
            path: _renderer(format, sheet)(lambda _, doing: progress(0, doing)),
            key_path(path): _renderer(format, key)(progress),
        }

    Export(window, contents)
