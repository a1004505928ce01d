"""The worked steps for the selected quantity."""

from collections.abc import Iterator

from PySide6.QtWidgets import QMenu, QSizePolicy

from engine.present.blocks import Block, Heading, Paragraph
from engine.present.tables import quantity_name, steps_blocks
from engine.report.analysis import Report
from gui.results.side_page import SidePage
from gui.state import disclosure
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
        self._copy, self._has_steps = button(theme, "Copy", menu, link=True), True
        top = row(self._title, self._copy)
        top.setStretch(0, 1)
        self.add_controls(top)

    def show_controls(self, report: Report) -> None:
        shown = disclosure.steps(report, self.view.now)
        self._title.put(quantity_name(report, report.quantities[shown]) if shown else "")
        if bool(shown) != self._has_steps:
            self._has_steps = bool(shown)
            self._copy.setVisible(self._has_steps)

    def blocks(self, report: Report) -> Iterator[Block]:
        shown = disclosure.steps(report, self.view.now)
        if shown is None:
            yield Paragraph("The steps are hidden. A wrong answer offers them, under its mark.", tone="quiet")
        elif report.entered and not report.pending:
            yield from steps_blocks(report, shown)
        else:
            yield Paragraph("The working appears here once there are numbers.", tone="quiet")

    def _titled_blocks(self) -> list[Block]:
        return [Heading(self._title.text(), 3), *self.blocks(self.editor.document.report)]

    def _copy_latex(self) -> None:
        from engine.export.latex import latex_body

        copy_text(latex_body(self.blocks(self.editor.document.report)))
