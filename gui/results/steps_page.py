"""The worked steps for the selected quantity."""

from collections.abc import Iterator

from PySide6.QtWidgets import QMenu, QSizePolicy

from engine.present.blocks import Block, Heading, Paragraph
from engine.present.tables import quantity_name, steps_blocks
from engine.report.analysis import Report
from gui.results.side_page import SidePage
from gui.state.app_state import AppState
from gui.views.copy_blocks import copy_as_picture, copy_as_text
from gui.widgets.buttons import button
from gui.widgets.clipboard import copy_text
from gui.widgets.layouts import row
from gui.widgets.text import Text
from gui.widgets.theme import Theme


class StepsPage(SidePage):
    def __init__(self, theme: Theme, state: AppState, title: str) -> None:
        super().__init__(theme, state, title)
        self._title = Text(theme, font=theme.bold)
        self._title.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        menu = QMenu(self)
        menu.addAction("As &Text", lambda: copy_as_text(self.blocks(self.editor.document.report)))
        menu.addAction("As &LaTeX", self._copy_latex)
        menu.addAction("As a &Picture", lambda: copy_as_picture(self._titled_blocks(), state.say))
        top = row(self._title, button(theme, "Copy", menu, link=True))
        top.setStretch(0, 1)
        self.add_controls(top)

    def show_controls(self, report: Report) -> None:
        self._title.put(quantity_name(report, report.quantities[self.view.now.selected_in(report)]))

    def blocks(self, report: Report) -> Iterator[Block]:
        if report.entered and not report.pending:
            yield from steps_blocks(report, self.view.now.selected_in(report), is_typing=self.editor.typing)
        else:
            yield Paragraph("The working appears here once there are numbers.", tone="quiet")

    def _titled_blocks(self) -> list[Block]:
        return [Heading(self._title.text(), 3), *self.blocks(self.editor.document.report)]

    def _copy_latex(self) -> None:
        from engine.export.latex import latex_body

        copy_text(latex_body(self.blocks(self.editor.document.report)))
