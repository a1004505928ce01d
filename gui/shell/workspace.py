"""Everything under the menu bar: the tabs and their tools, over the calculator or the Practice page."""

from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QSignalBlocker
from PySide6.QtGui import QResizeEvent, QShowEvent
from PySide6.QtWidgets import QMenu, QStackedLayout, QWidget

from engine.exact.amounts import counted
from gui.shell.calculator import Calculator
from gui.shell.floor_plan import largest_room
from gui.shell.tools import Tools
from gui.shell.ways_in import WAYS_IN
from gui.state import disclosure
from gui.state.app_state import AppState
from gui.widgets.buttons import button, tab_bar
from gui.widgets.layouts import STRETCH, column, row
from gui.widgets.theme import Theme

if TYPE_CHECKING:
    from gui.shell.banner import Banner


_MARGIN = 10
# In lines of text.
_ROOM_FOR_A_QUESTION = 40


class Workspace(QWidget):
    def __init__(self, theme: Theme, state: AppState) -> None:
        super().__init__()
        self._theme, self._state = theme, state
        self._tabs = tab_bar(theme, "Ways in", [*(way.title for way in WAYS_IN.values()), "Practice"])
        self._tabs.currentChanged.connect(self._switch)
        self._check = button(theme, "Check my work", None)
        self._check.setCheckable(True)
        self.tools = tools = Tools(QMenu(self), QMenu(self), QMenu(self), QMenu(self), self._check)
        self._numbers = button(theme, "", tools.numbers)
        examples = button(theme, "Examples", tools.examples)
        layouts = button(theme, "Layout", tools.layouts)
        self.calculator = Calculator(theme, state)
        exports = button(theme, "Export", tools.exports)
        self._for_a_problem = (examples, layouts, self._numbers, self._check)
        self._always = (self._tabs, exports)
        # These are in the View menu too, and give way in a narrow window.
        self._spare_tools = (layouts, self._numbers)
        self._pages = QStackedLayout()
        self._layout = layout = column(row(self._tabs, STRETCH, *self._for_a_problem, exports), self._pages)
        layout.setStretch(1, 1)
        layout.setContentsMargins(_MARGIN, 2, _MARGIN, _MARGIN)
        self.setMinimumSize(theme.em(30), theme.em(18))
        self.setLayout(layout)
        # Only now that the stack has a parent: before, Qt would show the page as a window of its own.
        self._pages.addWidget(self.calculator)
        self._shown: object = None
        self._needs = (False, 0)
        state.requests.focus_input.connect(self.focus_input)

    @cached_property
    def _practice(self) -> QWidget:
        from gui.practice.practice_page import PracticePage

        page = PracticePage(self._theme, self._state)
        self._pages.addWidget(page)
        return page

    @cached_property
    def _banner(self) -> "Banner":
        from gui.shell.banner import Banner

        banner = Banner(self._theme, self._state)
        self._layout.insertWidget(1, banner)
        return banner

    def _place_banner(self) -> None:
        """In a low window a question lies over the page, which it would otherwise squeeze to nothing."""
        if not self._state.intake:
            return
        banner, layout = self._banner, self._layout
        if banner.is_asking and self.height() < self._theme.em(_ROOM_FOR_A_QUESTION):
            layout.removeWidget(banner)
            layout.activate()
            banner.lie_over((self._pages.currentWidget() or self).geometry())
        elif layout.indexOf(banner) < 0:
            layout.insertWidget(1, banner)

    def refresh(self) -> None:
        if self._state.intake:
            self._banner.refresh()
            self._place_banner()
        if self._state.view.now.practising:
            self._shown = None
            self._show_tab(len(WAYS_IN), self._practice)
            return
        report = self._state.editor.document.report
        self.calculator.show_report(report)
        if (needs := (self._state.is_filled, self.calculator.page_width)) != self._needs:
            self._needs = needs
            self._set_margins()
        way, problem = WAYS_IN[self._state.documents.tab], report.problem
        checking = not disclosure.shows_results(problem)
        if (shown := (way.tab, problem.display.decimals, problem.display.percent, checking)) != self._shown:
            self._shown = shown
            self._check.setChecked(checking)
            self._numbers.setText(
                f"{counted(problem.display.decimals, 'decimal')}{', as %' if problem.display.percent else ''}"
            )
            self._show_tab(list(WAYS_IN).index(way.tab), self.calculator)

    def take_focus(self) -> None:
        """Leaves in view whatever is there."""
        if self._state.is_filled and not self._state.view.now.practising:
            self.calculator.focus_side_tab()
        else:
            self.focus_input()

    def focus_input(self) -> None:
        if self._state.view.now.practising:
            self._practice.setFocus()
        else:
            self.calculator.focus_input()

    def focusNextPrevChild(self, forwards: bool) -> bool:
        from gui.widgets.tab_order import focus_neighbour

        return focus_neighbour(self, forwards=forwards) or super().focusNextPrevChild(forwards)

    def _switch(self, index: int) -> None:
        if index == len(WAYS_IN):
            self._state.view.change(practising=True)
        else:
            self._state.documents.switch_to(list(WAYS_IN)[index])

    def _show_tab(self, index: int, page: QWidget) -> None:
        with QSignalBlocker(self._tabs):
            self._tabs.setCurrentIndex(index)
        self._pages.setCurrentWidget(page)
        self._place_banner()
        self._show_tools()

    def _show_tools(self) -> None:
        needed = sum(each.sizeHint().width() + self._layout.spacing() for each in (*self._always, *self._for_a_problem))
        is_narrow = self.isVisible() and needed > self.width() - 2 * _MARGIN
        for tool in self._for_a_problem:
            tool.setVisible(not self._state.view.now.practising and not (is_narrow and tool in self._spare_tools))

    def showEvent(self, event: QShowEvent) -> None:
        self._show_tools()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._show_tools()
        self._set_margins()
        self._place_banner()

    def _set_margins(self) -> None:
        """On a very large screen the work keeps together in the middle, unless a side tab is to fill the window."""
        largest = self.size() if self._state.is_filled else largest_room(self._theme, self.calculator.page_width)
        spare = self.size() - largest
        across = max(spare.width() // 2, _MARGIN)
        self._layout.setContentsMargins(across, 2, across, max(spare.height(), _MARGIN))
