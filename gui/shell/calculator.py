"""The input area and the result panels, which every way in shares, placed as the floor plan says."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent, QShowEvent
from PySide6.QtWidgets import QSplitter, QStackedWidget, QWidget

from engine.problem.ways_in import Tab
from engine.report.analysis import Report
from gui.inputs.input_area import InputArea
from gui.results.metric_panel import MetricPanel
from gui.results.notices import Notices
from gui.results.side_panel import SidePanel
from gui.results.side_tabs import side_tab_in_view, wants_side_pane
from gui.shell.floor_plan import GAP, NARROWEST_MAIN, FloorPlan, floor_plan
from gui.shell.ways_in import WAYS_IN
from gui.state import disclosure
from gui.state.app_state import AppState
from gui.widgets.buttons import button
from gui.widgets.layouts import STRETCH, column, holding, row, settle_layouts
from gui.widgets.theme import Theme

# Of the side pane's height, what the notices may take as a rule, and at most.
_NOTICES_SHARE, _MOST_NOTICES_SHARE = 0.335, 0.76
# In lines of text.
_LEAST_RESULTS, _NOTICES_UNDER_METRICS, _OPENED_NOTICES = 10, 12, 18


class Calculator(QSplitter):
    def __init__(self, theme: Theme, state: AppState) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self._theme, self._state = theme, state
        self._inputs = QStackedWidget()
        self._areas: dict[Tab, InputArea] = {}
        self._metrics = MetricPanel(theme, state.editor, state.view, state.pause)
        self._notices = Notices(theme, state.editor, state.view)
        self._side = SidePanel(theme, state)
        self._unfold = button(theme, "", state.requests.focus_side_tab.emit, link=True)
        self._unfold.hide()
        self._foot = row(spacing=theme.em(0.8))
        self._foot.addWidget(self._unfold, 0, Qt.AlignmentFlag.AlignTop)
        self._beside = column(self._notices, self._side, STRETCH, spacing=GAP)
        self._beside.setStretch(1, 1)
        below = column(self._metrics, self._foot, spacing=GAP)
        below.setStretch(0, 1)
        self._results, self._pane = holding(below), holding(self._beside)
        self._results.setMinimumHeight(theme.em(4))
        self._pane.setMinimumSize(theme.em(16), theme.em(8))
        self._main = QSplitter(Qt.Orientation.Vertical)
        self._divide(self._main, "left", self._inputs, self._results)
        self._divide(self, "columns", self._main, self._pane)
        self._plan = FloorPlan(0, folded=False, notices_aside=True)
        self._shape: object = None
        self._has_side_pane = True
        self.page_width = 0
        self._withheld = False
        state.view.pointed.connect(self._show_pointed)
        state.view.side_tab_opened.connect(self._reach_side_pane)
        state.requests.focus_side_tab.connect(self.focus_side_tab)

    @property
    def _area(self) -> InputArea:
        tab = self._state.documents.tab
        if tab not in self._areas:
            page = WAYS_IN[tab].page(self._theme, self._state)
            self._areas[tab] = InputArea(self._theme, self._state.editor, page)
            self._inputs.addWidget(self._areas[tab])
        return self._areas[tab]

    @property
    def _is_filled(self) -> bool:
        return self._state.is_filled and not self._withheld

    @property
    def _is_checking(self) -> bool:
        return not disclosure.shows_results(self._state.editor.problem)

    def show_report(self, report: Report) -> None:
        area = self._area
        for panel in (area, self._metrics, self._notices):
            panel.show_report(report)
        if self._is_filled or not self._plan.folded:
            self._side.show_report(report)
        self._withheld, view = False, self._state.view.now
        self._has_side_pane = wants_side_pane(report, view)
        shape = (area, area.shape, self._metrics.shape, self._is_filled, view.notices_open, self._has_side_pane)
        if shape != self._shape:
            self._shape = shape
            self._inputs.setCurrentWidget(area)
            self._share_out()
        elif self._plan.low:
            self._show_message()
        settle_layouts()

    def _show_message(self) -> None:
        message = self._area.page.message
        self._metrics.cover_heading(*message.remark if message and self._plan.low else ("", "text"))

    def _show_pointed(self) -> None:
        report = self._state.editor.document.report
        self._area.show_report(report)
        self._metrics.show_meaning(report)

    def withhold_results(self) -> None:
        """After a fault the panels may be out of date, so they stay hidden until a report is shown whole."""
        self._withheld, self._shape = True, None
        self._show_panels()

    def focus_input(self) -> None:
        if self._is_filled:
            self._state.view.change(filled=None)
        if self._metrics.isHidden() and self._state.view.now.notices_open:
            self._state.view.change(notices_open=False)
        if self._is_checking:
            self._metrics.focus_answers()
        else:
            self._area.page.setFocus(Qt.FocusReason.TabFocusReason)

    def _reach_side_pane(self) -> None:
        if self._plan.folded and not self._is_filled:
            self.focus_side_tab()

    def focus_side_tab(self) -> None:
        view, tab = self._state.view, self._state.documents.tab
        if not self._has_side_pane:
            view.open_side_tab(tab, side_tab_in_view(self._state.editor.document.report, view.now))
        if self._plan.folded:
            view.change(filled=tab)
        self._side.focus_page()

    def _divide(self, splitter: QSplitter, name: str, first: QWidget, second: QWidget) -> None:
        splitter.setObjectName(f"divider.{name}")
        splitter.setChildrenCollapsible(False)
        splitter.setHandleWidth(GAP)
        splitter.addWidget(first)
        splitter.addWidget(second)
        splitter.splitterMoved.connect(self._remember_divider)

    def _remember_divider(self) -> None:
        splitter, view = self.sender(), self._state.view
        assert isinstance(splitter, QSplitter)
        view.remember(dividers={**view.now.dividers, self._key_of(splitter): splitter.sizes()})
        self._fit_panels()

    def _key_of(self, splitter: QSplitter) -> tuple[str, Tab]:
        return splitter.objectName(), self._state.documents.tab

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._share_out()

    def showEvent(self, event: QShowEvent) -> None:
        self._share_out()

    def _share_out(self) -> None:
        """Sizes follow the window and the problem's shape, never what is being typed, until a divider is dragged."""
        # The banner may resize this between a change of tab and that tab's first report.
        if not self.isVisible() or self._shape is None or self._inputs.currentWidget() is not self._area:
            return
        settle_layouts()
        self.page_width, is_slim = self._area.page.wanted_width(), self._area.page.is_slim
        plan = floor_plan(self._theme, self.size(), self.page_width, has_side_pane=self._has_side_pane, is_slim=is_slim)
        self._take(plan._replace(notices_aside=False) if self._is_checking else plan)
        self._show_panels()
        if self._is_filled:
            return
        self._split(self, self._plan.main_width, self.width() - GAP)
        # The question wraps, so its height is known only now that it has its width.
        settle_layouts()
        height = self.height() - GAP
        self._split(self._main, self._area.fit_height(height, height - self._theme.em(_LEAST_RESULTS)), height)
        self._fit_panels()

    def _take(self, plan: FloorPlan) -> None:
        old, self._plan = self._plan, plan
        if plan.notices_aside != old.notices_aside:
            if plan.notices_aside:
                self._beside.insertWidget(0, self._notices)
            else:
                self._foot.insertWidget(0, self._notices, 1)
        margin = (self.width() - plan.main_width) // 2 if plan.folded and not self._is_filled else 0
        self.setContentsMargins(margin, 0, margin, 0)
        self._area.page.save_height(plan.low)
        self._share_foot()
        if old.folded and not plan.folded:
            self._side.show_report(self._state.editor.document.report)
        self._main.setMinimumWidth(self._theme.em(20 if plan.folded or self._area.page.is_slim else NARROWEST_MAIN))

    def _share_foot(self) -> None:
        """One line under the metrics serves for two, where height is short or the answers can use it all."""
        self._unfold.setText("Costs and more" if self._is_checking else "Steps and charts")
        is_shared = (self._plan.low or self._is_checking) and not self._state.view.now.notices_open
        self._metrics.lend_foot(is_shared)
        if is_shared and self._foot.indexOf(self._metrics.more) < 0:
            self._foot.insertWidget(self._foot.count() - 1, self._metrics.more, 0, Qt.AlignmentFlag.AlignTop)

    def _show_panels(self) -> None:
        filled, folded = self._is_filled, self._plan.folded
        self._main.setVisible(not filled)
        self._pane.setVisible(filled or not folded)
        self._metrics.setVisible(not self._withheld)
        self._side.setVisible(not self._withheld)
        self._notices.setVisible(not (self._withheld or filled))
        self._unfold.setVisible(folded and not (self._withheld or self._state.view.now.notices_open))

    def _split(self, splitter: QSplitter, first: int, whole: int) -> None:
        splitter.setSizes(self._state.view.now.dividers.get(self._key_of(splitter)) or [first, whole - first])

    def _fit_panels(self) -> None:
        settle_layouts()
        if self._plan.notices_aside:
            self._notices.take_room(int(self.height() * _NOTICES_SHARE), int(self.height() * _MOST_NOTICES_SHARE))
        else:
            room = self._room_under_metrics()
            self._metrics.setVisible(room < self._results.height() and not self._withheld)
            self._notices.take_room(room, None)
        settle_layouts()
        self._metrics.line_up_under(self._area.page.editors)
        self._show_message()

    def _room_under_metrics(self) -> int:
        em, is_open = self._theme.em, self._state.view.now.notices_open
        height = self._results.height() - GAP
        spare = height - self._metrics.wanted_height(roomy=not self._plan.folded)
        is_one_line = self._plan.folded or self._is_checking
        least = self._unfold.sizeHint().height() if is_one_line else min(em(_NOTICES_UNDER_METRICS), height // 3)
        if not is_open:
            return max(spare, least)
        # A sliver of the metrics would be of no use, so in a low window they give way altogether.
        return max(spare, em(_OPENED_NOTICES)) if height >= em(_OPENED_NOTICES + _LEAST_RESULTS) else height + GAP
