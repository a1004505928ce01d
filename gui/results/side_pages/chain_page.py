"""The Chains tab: a prior, and the results that follow it."""

from functools import partial

from PySide6.QtWidgets import QMenu

from engine.metrics.catalogue import PREVALENCE
from engine.problem.lists import Prediction
from engine.report.analysis import Report
from gui.results.side_pages.topic_pages import TopicPage
from gui.state.app_state import AppState
from gui.state.disclosure import derived_text
from gui.views.entry_field import Field, labelled
from gui.views.list_field import ListField
from gui.views.message_line import MessageLine
from gui.widgets.buttons import button
from gui.widgets.layouts import row
from gui.widgets.text import without_mnemonic
from gui.widgets.theme import Theme


class ChainPage(TopicPage):
    example = "posterior probability"

    def __init__(self, theme: Theme, state: AppState, title: str) -> None:
        super().__init__(theme, state, title)
        prior, results = self.fields = (
            Field(theme, self.editor, "population_prevalence", "Prior probability", 4.3),
            ListField(theme, self.editor, "results", "Results in order"),
        )
        prior.setFixedWidth(theme.em(4.3))
        self._menu = QMenu(self)
        self._menu.aboutToShow.connect(self._list_results)
        add = button(theme, "Add", self._menu, link=True)
        add.setAccessibleName("Add a result")
        resting = "A+ is a test result, 1.5 a likelihood ratio."
        self.message = MessageLine(theme, ("population_prevalence", "results"), resting, wraps=True)
        self.add_controls(row(labelled("Prior", prior), labelled("then", results), add), self.message)

    def _list_results(self) -> None:
        self._menu.clear()
        for side in (0, 1):
            name = without_mnemonic(self.editor.problem.name_of(side))
            for says, reading in (("positive", Prediction(side, True)), ("negative", Prediction(side, False))):
                self._menu.addAction(f"{name} says {says} ({reading.text})", partial(self._add, reading))

    def _add(self, reading: Prediction) -> None:
        self.editor.set("Add a Result", results=f"{self.editor.problem.settings.results} {reading.text}".strip())

    def default_for(self, field: Field, report: Report) -> str:
        if field.key == "results":
            return "such as A+ B− 1.5"
        return derived_text(report, report.findings.test_set[PREVALENCE.id], PREVALENCE)
