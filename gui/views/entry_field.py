"""A text field bound to one entry of the Problem."""

from collections.abc import Callable

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import (
    QAction,
    QContextMenuEvent,
    QKeyEvent,
    QKeySequence,
    QPalette,
    QResizeEvent,
    QShowEvent,
)
from PySide6.QtWidgets import QHBoxLayout, QLineEdit, QSizePolicy

from engine.base.words import capitalised
from engine.problem.entries import Address
from engine.report.analysis import Report
from gui.state.editor import Editor
from gui.views.pasting import paste_into
from gui.widgets.clipboard import copy_text
from gui.widgets.fitting import SMALLEST, ResultTag, fitting_scale, may_overflow
from gui.widgets.layouts import row
from gui.widgets.text import DERIVED, RIGHT, Text, tooltip
from gui.widgets.theme import Ink, Theme, recolour

_KEY = QKeySequence.StandardKey
_IN_A_COUNT = "0123456789., "
# A field widens for arithmetic: beyond this many characters, and up to this many lines' height.
_ALWAYS_FITS, _WIDEST = 6, 12
# Up to this width it takes room from its neighbours.
_MOST_CLAIMED = 4.6


def took_editing_key(event: QKeyEvent, editor: Editor, paste: Callable[[], None]) -> bool:
    """A line edit would keep these keys for its own text and history, which know nothing of the other entries."""
    for key, action in ((_KEY.Undo, editor.undo), (_KEY.Redo, editor.redo), (_KEY.Paste, paste)):
        if event.matches(key):
            action()
            return True
    return False


class Field(QLineEdit):
    """A plain line edit: Qt's validators and spin boxes silently turn 12.5 into 125.

    What follows from other entries appears as its placeholder, so it is never mistaken for typed text.
    """

    def __init__(
        self, theme: Theme, editor: Editor, key: str, name: str, width: float = 4.5, *, large: bool = False
    ) -> None:
        super().__init__()
        self.theme, self.editor, self.key = theme, editor, Address(key)
        self._width = theme.em(width)
        self._scale = 1.3 if large else 1
        self._typed = self._derived = self._result = self._remark = ""
        self._is_showing = self._is_worked = False
        # The size of its text, and whether that is bold or in italics.
        self._look = (self._scale, large, False)
        self._shown = ("", "")
        self._text_width = 0
        self._tag: ResultTag | None = None
        self._tint: Ink = "field"
        self.setObjectName(key)
        self.setAccessibleName(name)
        self.setAcceptDrops(False)
        self._least_width = theme.em(min(width, 3))
        self.setMinimumWidth(self._least_width)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        if large:
            self.setAlignment(RIGHT)
            self.setFont(theme.sized(self._scale, bold=True))
            self.setFixedHeight(max(self.sizeHint().height(), self.minimumSizeHint().height()))
        # Not textEdited, which assistive tools that set the text would bypass.
        self.textChanged.connect(self._edited)
        self.editingFinished.connect(editor.finish_entry)

    def sizeHint(self) -> QSize:
        return QSize(max(self._width, self._text_width), self.theme.em(1.55 * self._scale**0.6))

    def _edited(self, text: str) -> None:
        if not self._is_showing:
            self._typed = text
            self.store(text)

    def store(self, text: str) -> None:
        self.editor.enter(self.key, text or None)

    def show_report(self, report: Report, derived: str = "") -> None:
        self.show_text(report.problem.entry(self.key), derived)
        self.show_remark(*_remark(report, self.key, quietly=self.editor.typing))

    def show_text(self, typed: str, derived: str = "") -> None:
        if typed != self._typed:
            self._typed, self._is_showing = typed, True
            self.setText(typed)
            self._is_showing = False
            self.setCursorPosition(len(typed) if self.hasFocus() else 0)
        if (typed, derived) != self._shown:
            self._shown = (typed, derived)
            self._dress(typed, derived)

    def _dress(self, typed: str, derived: str) -> None:
        self._is_worked = self._scale > 1 and bool(typed.strip(_IN_A_COUNT))
        if self._scale == 1:
            self._make_room_for(typed)
        # A cell that is typed as arithmetic shows its count too, as it stands nowhere else.
        shown = ("" if typed else derived, derived if self._is_worked else "")
        if shown != (self._derived, self._result):
            self._derived, self._result = shown
            self.setPlaceholderText(self._derived)
            self._describe()
        self._fit_text()

    def _fit_text(self) -> None:
        if self._result or self._tag:
            self._tag = self._tag or ResultTag(self.theme, self)
            self._tag.show_result(self._result)
        text, italic = self._typed or self._derived, bool(self._derived)
        scale, bold = 1 if self._is_worked else self._scale, self._scale > 1 and not (italic or self._is_worked)
        if (self._is_worked or may_overflow(self.theme, self, text, scale)) and self.isVisible():
            scale = fitting_scale(self.theme, self, text, scale, bold=bold)
        if (look := (scale, bold, italic)) != self._look:
            self._look = look
            self.setFont(self.theme.sized(scale, bold=bold, italic=italic))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_text()

    def showEvent(self, event: QShowEvent) -> None:
        self._fit_text()

    def _describe(self) -> None:
        """A screen reader finds no value in a field that has only a placeholder."""
        value = f"{self._derived}, {DERIVED}." if self._derived else f"Equals {self._result}." if self._result else ""
        self.setAccessibleDescription(f"{value} {self._remark}".strip())

    def _make_room_for(self, typed: str) -> None:
        needed = self.theme.metrics.horizontalAdvance(typed) + self.theme.em(0.8) if len(typed) > _ALWAYS_FITS else 0
        if (width := min(needed, self.theme.em(_WIDEST))) != self._text_width:
            self._text_width = width
            self.setMinimumWidth(max(self._least_width, min(int(width * SMALLEST), self.theme.em(_MOST_CLAIMED))))
            self.updateGeometry()

    def show_remark(self, remark: str, tint: Ink) -> None:
        if remark != self._remark:
            self._remark = remark
            self.setToolTip(tooltip(remark))
            self._describe()
        if tint != self._tint:
            self._tint = tint
            recolour(self, self.theme, tint, QPalette.ColorRole.Base)

    def paste_anything(self) -> None:
        paste_into(self, self.editor, self.key.side)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(_KEY.Copy) and self._derived:
            copy_text(self._derived)
        elif not took_editing_key(event, self.editor, self.paste_anything):
            super().keyPressEvent(event)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        menu = self.createStandardContextMenu()
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        for action in menu.actions():
            if action.objectName() in ("edit-undo", "edit-redo"):
                menu.removeAction(action)
            elif action.objectName() == "edit-paste":
                paste = QAction(action.text(), menu)
                paste.triggered.connect(self.paste_anything)
                menu.insertAction(action, paste)
                menu.removeAction(action)
        menu.popup(event.globalPos())


def _remark(report: Report, key: Address, *, quietly: bool) -> tuple[str, Ink]:
    if key in report.errors:
        return f"{capitalised(report.errors[key].cause)}.", "wrong_tint"
    for conflict in () if quietly else report.conflicts:
        if key in conflict.keys:
            return conflict.message, "wrong_tint"
    if key in report.objections.notes:
        return f"{capitalised(report.objections.notes[key])}.", "warning_tint"
    return "", "field"


def labelled(text: str, field: Field) -> QHBoxLayout:
    label = Text(field.theme, text, "muted")
    label.setBuddy(field)
    return row(label, field, spacing=5)
