"""The tabs beside the metrics. Only the one in view is built, and only it does any work."""

from functools import partial

from PySide6.QtWidgets import QMenu, QStackedLayout

from engine.report import Report
from gui.desk import Desk
from gui.results.side_page import SidePage
from gui.tabs import deferred
from gui.widgets.parts import STRETCH, Card, button, column, row, tab_bar

SIDE_TABS = {"Steps": deferred("gui.results.steps_page", "StepsPage")}
_ALWAYS_SHOWN = 5


class SideTabs(Card):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk.theme, padding=(10, 4))
        self._desk = desk
        self._pages: dict[str, SidePage] = {}
        self._stack = QStackedLayout()
        self._bar = tab_bar(desk.theme, "Side tabs", list(SIDE_TABS))
        self._bar.setObjectName("side_tabs")
        self._bar.tabBarClicked.connect(self._open)
        self._bar.currentChanged.connect(self._open)
        menu = QMenu(self)
        for index, title in list(enumerate(SIDE_TABS))[_ALWAYS_SHOWN - 1 :]:
            menu.addAction(title, partial(self._open, index))
        self._more = button(desk.theme, "More ▾", menu, link=True)
        self.body.setLayout(column(row(self._bar, STRETCH, self._more, spacing=0), self._stack))
        self._shown: tuple[object, ...] = ()

    def _open(self, index: int) -> None:
        if index >= 0:
            self._desk.side_tab = list(SIDE_TABS)[index]
            self._desk.refresh()

    def show_report(self, report: Report) -> None:
        checking = report.problem.check_work
        title = "Steps" if checking else self._desk.side_tab
        if title not in self._pages:
            self._pages[title] = SIDE_TABS[title](self._desk)
            self._stack.addWidget(self._pages[title])
        if (title, checking) != self._shown:
            self._shown = (title, checking)
            self._show_tab(title, checking)
        self._pages[title].show_report(report)

    def _show_tab(self, title: str, checking: bool) -> None:
        current = list(SIDE_TABS).index(title)
        # The last place is shared by the tabs under More. The others would give the answers away.
        last = max(current, _ALWAYS_SHOWN - 1)
        self._bar.blockSignals(True)
        for index in range(len(SIDE_TABS)):
            self._bar.setTabVisible(
                index, index == 0 or (not checking and (index < _ALWAYS_SHOWN - 1 or index == last))
            )
        self._bar.setCurrentIndex(current)
        self._bar.blockSignals(False)
        self._more.setVisible(not checking and len(SIDE_TABS) > _ALWAYS_SHOWN)
        self._stack.setCurrentWidget(self._pages[title])
