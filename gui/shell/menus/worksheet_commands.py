"""The commands that write a question sheet with its key."""

from collections.abc import Callable, Sequence
from pathlib import Path

from PySide6.QtWidgets import QCheckBox, QComboBox, QLineEdit

from engine.base.progress import Progress
from engine.base.refusal import Refusal
from engine.exact.parsing import parse_count
from engine.export.formats import FORMATS, Format
from engine.practice.kinds import Syllabus
from engine.practice.own_question import own_question
from engine.practice.worksheet import Handout, Order, check_paths, key_path, own_handout, worksheet
from gui.shell.export_job import ExportJob
from gui.shell.menus.command import Scope
from gui.shell.menus.export_commands import ask_where, obstacle
from gui.views.syllabus_picker import SyllabusPicker
from gui.widgets.form_dialog import form_dialog

Build = Callable[[Progress], Handout]


def _format_box() -> QComboBox:
    formats = QComboBox()
    formats.addItems(["PDF", "LaTeX"])
    return formats


def export_handout(scope: Scope, format: Format, path: Path, build: Build, inputs: Sequence[Path] = ()) -> None:
    check_paths(path, inputs)
    paths = (path, key_path(path))
    ExportJob(scope.parent, scope.state.say, format, lambda progress: dict(zip(paths, build(progress), strict=True)))


def _save(scope: Scope, formats: QComboBox, stem: str, build: Build, inputs: Sequence[Path] = ()) -> None:
    format = FORMATS[formats.currentText().lower()]
    start = scope.files.suggested(format.suffix).with_stem(stem)
    if path := ask_where(scope.parent, "Save the Questions; the key goes beside them", start, format):
        export_handout(scope, format, path, build, inputs)


def choose_worksheet(scope: Scope) -> None:
    title, picker, formats = QLineEdit(placeholderText="Worksheet"), SyllabusPicker(Syllabus()), _format_box()
    questions, variants, seed = QLineEdit("10"), QLineEdit("1"), QLineEdit("1")
    variants.setToolTip("The same questions with other numbers")
    seed.setToolTip("The same seed gives the same sheet")

    def go_on() -> None:
        number, size, copies = (parse_count(field.text()) for field in (seed, questions, variants))
        order = Order(number, size, picker.chosen(), title.text(), copies)
        order.check()
        _save(scope, formats, f"worksheet-{number}", lambda progress: worksheet(order, progress))

    rows = {"T&itle": title, "&Questions": questions, **picker.rows, "Parallel &variants": variants}
    form_dialog(scope.parent, "Worksheet and answer key", {**rows, "&Seed": seed, "&Format": formats}, go_on)


def choose_question_sheet(scope: Scope) -> None:
    entries, formats = QCheckBox("Print the &entries under the text"), _format_box()
    entries.setChecked(True)
    entries.setToolTip("Untick this if the text gives all the numbers")

    def go_on() -> None:
        report = scope.editor.document.report
        if cause := obstacle(report):
            raise Refusal(f"the question cannot be printed while {cause}")
        question = own_question(report, with_entries=entries.isChecked())
        stem = f"{scope.files.suggested('.pdf').stem} questions"
        _save(scope, formats, stem, lambda progress: own_handout([question], "", progress), report.problem.files)

    form_dialog(scope.parent, "Question sheet and key", {"&Format": formats, "": entries}, go_on)
