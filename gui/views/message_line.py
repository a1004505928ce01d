"""The line under a group of fields."""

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
        if not wraps:
            self.setWordWrap(False)
            self.setFixedHeight(theme.em(1.15))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def show_report(self, report: Report) -> None:
        errors = [(key, cause) for key, (_, cause) in report.errors.items() if key.startswith(self._prefixes)]
        remarks = errors or [note for note in report.objections.notes.items() if note[0].startswith(self._prefixes)]
        if not remarks:
            self.put(self.resting, "muted")
            self._tell("")
            return
        key, cause = remarks[-1]
        more = f" ({len(remarks) - 1} more marked)" if len(remarks) > 1 else ""
        sentence = f"{report.label_of(key)}: {cause}{'' if cause.endswith('?') else '.'}{more}"
        self.put(f"{'✗' if errors else '!'} {sentence}", "wrong" if errors else "warning")
        self._tell(sentence)

    @property
    def remark(self) -> tuple[str, Ink]:
        """What it says of the entries, and in which ink. A resting line is no remark."""
        return self._text if self._told else "", self._ink

    def _tell(self, sentence: str) -> None:
        """The line may be too short for it, so its tooltip has it whole."""
        if sentence != self._told:
            self._told = sentence
            self.setToolTip(tooltip(sentence))
            if sentence:
                announce(self, sentence)
