"""The side tabs, and when each is offered."""

from collections.abc import Callable
from typing import NamedTuple

from engine.report.analysis import Report
from gui.results.side_page import SidePage
from gui.results.steps_page import StepsPage
from gui.state import disclosure
from gui.state.view_state import ViewState


class SideTab(NamedTuple):
    title: str
    applies: Callable[[Report], object] = lambda report: True
    # Whether its page sees to what Check my work hides. The others would give the answers away.
    while_checking: bool = False

    @property
    def page(self) -> type[SidePage]:
        if self.title == "Steps":
            return StepsPage
        from gui.results.side_pages.index import PAGES

        return PAGES[self.title]

    def is_offered(self, report: Report) -> bool:
        return (self.while_checking or disclosure.shows_results(report.problem)) and bool(self.applies(report))


SIDE_TABS = {
    tab.title: tab
    for tab in (
        SideTab("Steps"),
        SideTab("Classes", applies=lambda report: report.findings.multiclass),
        SideTab("Plot"),
        SideTab("Thresholds", lambda report: "average_precision" in report.quantities, while_checking=True),
        SideTab("Costs", while_checking=True),
        SideTab("Class mix", while_checking=True),
        SideTab("Uncertainty", while_checking=True),
        SideTab("Chains", while_checking=True),
    )
}


def side_tab_in_view(report: Report, view: ViewState) -> str:
    wanted = view.side_tabs[report.problem.tab]
    if SIDE_TABS[wanted].is_offered(report):
        return wanted
    return "Steps" if disclosure.shows_results(report.problem) else "Costs"


def wants_side_pane(report: Report, view: ViewState) -> bool:
    """Check my work needs it only for the entries of a side tab, and so only once such a tab has been opened."""
    return disclosure.shows_results(report.problem) or SIDE_TABS[view.side_tabs[report.problem.tab]].is_offered(report)
