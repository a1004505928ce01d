"""The tabs beside the metrics. Only the one in view is built, and only it does any work."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QMenu, QStackedLayout

from engine.report.analysis import Report
from gui.results.side_page import SidePage
from gui.results.side_tabs import SIDE_TABS, side_tab_in_view
from gui.state import disclosure
from gui.state.app_state import AppState
from gui.widgets.buttons import button, tab_bar, tab_width
from gui.widgets.card import Card
from gui.widgets.layouts import STRETCH, column, row, settle_layouts
from gui.widgets.signs import CornersSign
from gui.widgets.theme import Theme

_PADDING, _ANY_HEIGHT = 10, 2**24 - 1
# In lines of text.
_TABS_AND_A_NOTE = 5.5


class SidePanel(Card):
    def __init__(self, theme: Theme, state: AppState) -> None:
        super().__init__(theme, padding=(_PADDING, 4))
        self._state = state
        self._pages: dict[str, SidePage] = {}
        self._titles: list[str] = []
        self.title = ""
        self._is_brief = False
        self._stack = QStackedLayout()
        self._bar = tab_bar(theme, "Side tabs", [])
        self._bar.setObjectName("side_tabs")
        self._bar.setUsesScrollButtons(False)
        self._bar.setMinimumWidth(1)
        self._bar.currentChanged.connect(self._open_from_bar)
        self._menu = QMenu(self)
        self._more = button(theme, "More", self._menu, link=True)
        self._filler = button(theme, "", self._fill_or_leave, link=True)
        self._filler.setObjectName("fill_window")
        self._sign = CornersSign(theme, self._filler)
        self._way_out: str | None = None
        self.body.setLayout(column(row(self._bar, self._more, STRETCH, self._filler, spacing=0), self._stack))

    def _open(self, title: str) -> None:
        self._state.view.open_side_tab(self._state.documents.tab, title)

    def _open_from_bar(self, index: int) -> None:
        self._open(self._bar.tabText(index))

    def focus_page(self) -> None:
        self._pages[self.title].focus_first_control()

    def show_report(self, report: Report) -> None:
        titles = [tab.title for tab in SIDE_TABS.values() if tab.is_offered(report)]
        title = side_tab_in_view(report, self._state.view.now)
        if title not in self._pages:
            self._pages[title] = SIDE_TABS[title].page(self.theme, self._state, title)
            self._stack.addWidget(self._pages[title])
        way_out = "Back to the tables" if self._state.is_filled else ""
        if not disclosure.shows_results(report.problem):
            way_out = "Close"
        if (title, titles, way_out) != (self.title, self._titles, self._way_out):
            self.title, self._titles, self._way_out = title, titles, way_out
            self._show_filler()
            self._show_tabs()
        self._pages[title].show_report(report)
        if (is_brief := way_out == "Close" and not self._state.is_filled) or self._is_brief:
            self._fit_height(is_brief)

    def _fit_height(self, is_brief: bool) -> None:
        """While work is checked it holds only its entries, and a line on what is hidden."""
        self._is_brief = is_brief
        settle_layouts()
        wanted = self._pages[self.title].controls_height + self.theme.em(_TABS_AND_A_NOTE)
        self.setMaximumHeight(wanted if is_brief else _ANY_HEIGHT)

    def _show_filler(self) -> None:
        name = self._way_out or "Fill the window"
        self._filler.setText(self._way_out or "")
        self._sign.setVisible(not self._way_out)
        self._filler.setFixedWidth(self._filler.sizeHint().width() if self._way_out else self._sign.width())
        self._filler.setAccessibleName(name)
        self._filler.setToolTip("Esc" if self._way_out else name)

    def _fill_or_leave(self) -> None:
        state = self._state
        if disclosure.shows_results(state.editor.problem):
            state.toggle_filled()
        else:
            state.view.change(filled=None, side_tabs={**state.view.now.side_tabs, state.documents.tab: "Steps"})
            state.requests.focus_input.emit()

    def _titles_that_fit(self) -> list[str]:
        """The one in view is always among them."""
        shown, room = list(self._titles), self.width() - 2 * _PADDING - self._filler.width()
        widths = {title: tab_width(self.theme, title) for title in shown}
        if sum(widths.values()) > room:
            room -= self._more.sizeHint().width()
        while len(shown) > 1 and sum(widths[title] for title in shown) > room:
            shown.pop(-2 if shown[-1] == self.title else -1)
        return shown

    def _show_tabs(self) -> None:
        shown = self._titles_that_fit()
        self._bar.blockSignals(True)
        if shown != [self._bar.tabText(index) for index in range(self._bar.count())]:
            while self._bar.count():
                self._bar.removeTab(0)
            for title in shown:
                self._bar.addTab(title)
        self._bar.setCurrentIndex(shown.index(self.title))
        self._bar.blockSignals(False)
        self._menu.clear()
        for title in self._titles:
            if title not in shown:
                self._menu.addAction(title, partial(self._open, title))
        self._more.setVisible(shown != self._titles)
        self._stack.setCurrentWidget(self._pages[self.title])

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self.title and event.size().width() != event.oldSize().width():
            self._show_tabs()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and self._way_out:
            self._fill_or_leave()
        else:
            super().keyPressEvent(event)
