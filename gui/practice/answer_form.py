"""A question's parts, as fields or as options, each with its mark."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QButtonGroup, QRadioButton, QWidget

from engine.marking.search.writing import Contrast
from engine.practice.kinds import KINDS
from engine.practice.sitting import Sitting
from engine.problem.asks import label_of
from gui.views.contrast_view import ContrastView
from gui.views.mark_sign import mark_sign
from gui.views.pasting import OneEntryLine
from gui.widgets.layouts import STRETCH, column, grid_layout, row
from gui.widgets.text import Prose, Text, without_mnemonic
from gui.widgets.theme import Theme

# Qt's own ring all but vanishes on a dark card.
_OPTION_STYLE = """
QRadioButton::indicator { width: 12px; height: 12px; border: 1px solid $muted; border-radius: 7px; background: $field }
QRadioButton::indicator:checked { border-color: $first; background: $first }
QRadioButton::indicator:focus { width: 10px; height: 10px; border: 2px solid $text }"""


class _LikelyWorking(QWidget):
    """Holds the working behind a wrong answer, beside the right one, while there is such an answer."""

    def __init__(self, theme: Theme) -> None:
        super().__init__()
        self._theme, self._column = theme, column()
        self._shown: tuple[Contrast, ContrastView] | None = None
        self._column.setContentsMargins(0, 0, 0, theme.em(0.3))
        self.setLayout(self._column)

    def show_contrast(self, contrast: Contrast | None) -> None:
        if self._shown and self._shown[0] != contrast:
            self._shown[1].hide()
            self._shown[1].deleteLater()
            self._shown = None
        if contrast and not self._shown:
            self._shown = contrast, ContrastView(self._theme, contrast)
            self._column.addWidget(self._shown[1])
        self.setVisible(contrast is not None)


class AnswerForm(QWidget):
    answered = Signal()
    finished = Signal()

    def __init__(self, theme: Theme, sitting: Sitting, *, multiple_choice: bool) -> None:
        super().__init__()
        self._theme, self._sitting = theme, sitting
        self.controls: list[QWidget] = []
        self._marks: list[tuple[Text, Prose]] = []
        self._workings: list[_LikelyWorking] = []
        layout = column(spacing=3)
        for part, asked in enumerate(sitting.question.parts):
            sign, message = Text(theme), Prose(theme, ink="muted")
            sign.setMinimumWidth(theme.em(5))
            self._marks.append((sign, message))
            prompt = Prose(theme, f"{label_of(part)}  {asked.prompt}", font=theme.bold)
            options = sitting.options(part) if multiple_choice or asked.options else ()
            answer = self._options(part, asked.prompt, options) if options else self._field(part, asked.prompt)
            answer.setEnabled(sitting.is_running or not sitting.is_exam)
            layout.addWidget(prompt)
            layout.addLayout(row(answer, sign, STRETCH, spacing=12))
            layout.addWidget(message)
            self._workings.append(_LikelyWorking(theme))
            layout.addWidget(self._workings[-1])
            layout.addSpacing(theme.em(0.3))
        self.setLayout(layout)
        self.setFocusProxy(self.controls[0])

    def _field(self, part: int, prompt: str) -> QWidget:
        field = OneEntryLine(self._sitting.answers.get(self._sitting.key(part), ""))
        field.setObjectName(f"answer.{part}")
        field.setAccessibleName(prompt)
        field.setAcceptDrops(False)
        field.setFixedWidth(self._theme.em(10))
        field.textEdited.connect(partial(self._store, part))
        field.returnPressed.connect(partial(self._go_on, part))
        self.controls.append(field)
        return field

    def _options(self, part: int, prompt: str, options: Sequence[str]) -> QWidget:
        holder = QWidget()
        holder.setStyleSheet(self._theme.style_sheet(_OPTION_STYLE))
        group, grid = QButtonGroup(holder), grid_layout(self._theme.em(1.2), 2)
        # In characters, what a small window holds on a line.
        across = len(options) if sum(map(len, options)) <= 28 else 2 if max(map(len, options)) <= 15 else 1
        for place, option in enumerate(options):
            choice = QRadioButton(without_mnemonic(option))
            choice.setAccessibleDescription(prompt)
            choice.setChecked(option == self._sitting.answers.get(self._sitting.key(part)))
            choice.toggled.connect(partial(self._choose, part, option))
            group.addButton(choice)
            grid.addWidget(choice, *divmod(place, across))
        holder.setLayout(grid)
        self.controls.append(group.checkedButton() or group.buttons()[0])
        return holder

    def _choose(self, part: int, option: str, is_chosen: bool) -> None:
        if is_chosen:
            self._store(part, option)

    def _store(self, part: int, text: str) -> None:
        self._sitting.answers[self._sitting.key(part)] = text
        self.answered.emit()

    def _go_on(self, part: int) -> None:
        if self._sitting.is_running and self._sitting.unreadable(part):
            return
        if part + 1 < len(self.controls):
            self.controls[part + 1].setFocus()
        else:
            self.finished.emit()

    def show_marks(self) -> None:
        question = self._sitting.question
        for part, (sign, message) in enumerate(self._marks):
            mark = self._sitting.unreadable(part) if self._sitting.is_running else self._sitting.mark_of(part)
            sign.put(*mark_sign(mark))
            self._workings[part].show_contrast(mark.slips[0].contrast if mark and mark.slips else None)
            is_right = bool(mark and mark.correct)
            hint = question.parts[part].hint or KINDS[question.kind].clue if self._sitting.help and not is_right else ""
            message.put(
                "\n".join(filter(None, (mark.message if mark and not is_right else "", hint and f"Hint: {hint}")))
            )
