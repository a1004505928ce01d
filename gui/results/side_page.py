"""A side tab's page: its own controls, above the blocks that the engine gives it."""

from collections.abc import Iterable

from PySide6.QtWidgets import QLayout, QLineEdit, QWidget

from engine.present.blocks import Block, Paragraph
from engine.report.analysis import Report
from gui.state.app_state import AppState
from gui.views.blocks_view import BlocksView
from gui.widgets.layouts import column
from gui.widgets.theme import Theme


class SidePage(QWidget):
    """As it stands it shows the engine's topic of the same title. A page with controls adds them."""

    # Its blocks wait for these.
    slow_modules: tuple[str, ...] = ()

    def __init__(self, theme: Theme, state: AppState, title: str) -> None:
        super().__init__()
        self.editor, self.view, self._topic = state.editor, state.view, title
        self._loader = state.documents.loader
        self._blocks = BlocksView(theme, state.pause, state.say)
        self._column = column(self._blocks, spacing=4)
        self._column.setStretch(0, 1)
        self.setLayout(self._column)

    @property
    def is_loaded(self) -> bool:
        return self._loader.has(*self.slow_modules)

    def add_controls(self, *controls: QWidget | QLayout) -> None:
        self._column.insertLayout(self._column.count() - 1, column(*controls, spacing=4))

    def focus_first_control(self) -> None:
        fields = [field for field in self.findChildren(QLineEdit) if field.isVisible()]
        (fields[0] if fields else self._blocks).setFocus()

    def show_report(self, report: Report) -> None:
        self.show_controls(report)
        self._blocks.show_blocks(
            list(self.blocks(report)) if self.is_loaded else [Paragraph("One moment…", tone="quiet")]
        )

    def show_controls(self, report: Report) -> None:
        """A page without controls has nothing to do here."""

    def blocks(self, report: Report) -> Iterable[Block]:
        # Steps, the one page of the first screen, needs no topic.
        from engine.present.topics.index import TOPICS

        return TOPICS[self._topic].blocks(report)
