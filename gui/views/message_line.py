"""The line under a group of fields."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QSizePolicy

from engine.report.analysis import Report
from gui.widgets.announcing import announce
from gui.widgets.text import SelectableProse, tooltip
from gui.widgets.theme import Ink, Theme


class MessageLine(SelectableProse):
    """Names what is wrong with the entries under some keys. It keeps its room, so nothing jumps.

    One that `wraps` is for a narrow pane with no field under it.
    """

    def __init__(self, theme: Theme, prefixes: tuple[str, ...], resting: str = "", *, wraps: bool = False) -> None:
        super().__init__(theme, resting, "muted")
        self._prefixes, self.resting = prefixes, resting
        self._told = ""
        # What it says of the entries, in full, and in which ink. A resting line is no remark.
        self.remark: tuple[str, Ink] = "", "muted"
        if not wraps:
            self.setWordWrap(False)
            self.setFixedHeight(theme.em(1.15))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def show_report(self, report: Report) -> None:
        errors = [(key, cause) for key, (_, cause) in report.errors.items() if key.startswith(self._prefixes)]
        remarks = errors or [note for note in report.objections.notes.items() if note[0].startswith(self._prefixes)]
        if not remarks:
            self.put(self.resting, "muted")
            self.remark = "", "muted"
            self._tell("")
            return
        key, cause = remarks[-1]
        more = f" ({len(remarks) - 1} more marked)" if len(remarks) > 1 else ""
        sentence = f"{report.label_of(key)}: {cause}{'' if cause.endswith('?') else '.'}{more}"
        sign = "✗ " if errors else "! "
        ink: Ink = "wrong" if errors else "warning"
        self.remark = sign + sentence, ink
        self.put(sign + self._fitted(sentence, len(report.label_of(key))), ink)
        self._tell(sentence)

    def _fitted(self, sentence: str, label_length: int) -> str:
        """The entry's name gives way to the cause, since the entry is marked anyway."""
        if self.wordWrap() or not self.isVisible():
            return sentence
        label, cause, metrics = sentence[:label_length], sentence[label_length:], self._theme.metrics
        room = self.contentsRect().width() - metrics.horizontalAdvance(f"✗ {cause}")
        return metrics.elidedText(label, Qt.TextElideMode.ElideRight, max(room, self._theme.em(6))) + cause

    def _tell(self, sentence: str) -> None:
        """The line may be too short for it, so its tooltip has it whole."""
        if sentence != self._told:
            self._told = sentence
            self.setToolTip(tooltip(sentence))
            if sentence:
                announce(self, sentence)
