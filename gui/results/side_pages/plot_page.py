"""The Plot tab: one picture at a time, as large as there is room for."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QComboBox

from engine.present.blocks import Block, Picture
from engine.present.topics import plot
from engine.report.analysis import Report
from gui.results.side_page import SidePage
from gui.state.app_state import AppState
from gui.widgets.buttons import button
from gui.widgets.layouts import STRETCH, holding, row
from gui.widgets.theme import Theme

if TYPE_CHECKING:
    from gui.views.pictures.canvas import PictureCanvas


class PlotPage(SidePage):
    def __init__(self, theme: Theme, state: AppState, title: str) -> None:
        from gui.views.pictures.canvas import PictureCanvas

        super().__init__(theme, state, title)
        self._canvas: PictureCanvas = PictureCanvas(theme, state.say, self.editor)
        self._blocks.show_first_picture_in(self._canvas)
        self._offered: list[tuple[str, str]] = []
        self._choice = QComboBox()
        self._choice.setObjectName("picture")
        self._choice.setAccessibleName("Chart")
        self._choice.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self._choice.setMinimumContentsLength(10)
        self._choice.setMaximumWidth(theme.em(17))
        self._choice.activated.connect(self._chosen)
        self._copy = button(theme, "Copy", self._canvas.menu, link=True)
        top = row(self._choice, STRETCH, self._copy)
        top.setStretch(0, 1)
        self._top = holding(top)
        self.add_controls(self._top)

    def _chosen(self) -> None:
        self.view.change(pictures={**self.view.now.pictures, self.editor.problem.tab: self._choice.currentData()})

    def focus_first_control(self) -> None:
        if self._choice.isVisible():
            self._choice.setFocus()
        else:
            super().focus_first_control()

    def blocks(self, report: Report) -> Iterable[Block]:
        choices = plot.choices(report)
        chosen = plot.chosen(choices, self.view.now.pictures.get(report.problem.tab, ""))
        if (offered := [(each.title, each.id) for each in choices]) != self._offered:
            self._offered = offered
            self._choice.clear()
            for title, id in offered:
                self._choice.addItem(title, id)
        self._top.setVisible(bool(choices))
        self._choice.setCurrentIndex(choices.index(chosen) if chosen else -1)
        blocks = list(chosen.blocks() if chosen else plot.blocks(report))
        self._copy.setVisible(any(isinstance(block, Picture) for block in blocks))
        return blocks
