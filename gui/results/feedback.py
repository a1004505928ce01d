"""What Check my work says about one answer, right under it."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from PySide6.QtWidgets import QPushButton, QWidget

from engine.marking.marks import Mark
from engine.marking.question_parts import Part
from engine.present.blocks import Working
from gui.state.typing_pause import TypingPause
from gui.state.view_state import View, ViewState
from gui.views.contrast_view import ContrastView
from gui.views.working_view import WorkingView
from gui.widgets.buttons import button
from gui.widgets.card import Card
from gui.widgets.layouts import column, row
from gui.widgets.text import Prose
from gui.widgets.theme import Ink, Theme


class Said(NamedTuple):
    """Only the latest wrong answer `is_open`; the others keep to their likeliest slip. `whose` may be empty."""

    part: Part
    mark: Mark
    whose: str
    is_open: bool
    is_hinted: bool
    is_revealed: bool


def said_of(part: Part, mark: Mark | None, whose: str, view: ViewState) -> Said | None:
    """None where the sign says it all."""
    if mark is None or (mark.correct and mark.message == "Right."):
        return None
    address = part.ask.address
    return Said(part, mark, whose, address == view.last_answer, address in view.hinted, address == view.revealed)


class Feedback(Card):
    def __init__(self, theme: Theme, view: View, pause: TypingPause, said: Said) -> None:
        super().__init__(theme, padding=(10, 4))
        self.said, self._view, self._pause = said, view, pause
        mark = said.mark
        is_wrong = mark.correct is False and mark.right_to is None
        self.links = list(self._links()) if is_wrong else []
        first, *rest = self._explanation() if is_wrong else [self._line(mark.message)]
        top = row(first, *self.links)
        top.setStretch(0, 1)
        self.body.setLayout(column(top, *rest, spacing=2))
        stripe: Ink = "wrong" if is_wrong else "right" if mark.has_tick else "neutral"
        self.paint_as("card" if is_wrong and said.is_open else "stripe", stripe)

    def _line(self, text: str) -> Prose:
        return Prose(self.theme, f"{self.said.whose}: {text}" if self.said.whose else text)

    def _explanation(self) -> Iterator[QWidget]:
        part, mark, _, is_open, is_hinted, is_revealed = self.said
        likeliest, *others = mark.message.split("\n")
        yield self._line(likeliest)
        if not is_open:
            return
        if mark.slips and (contrast := mark.slips[0].contrast):
            yield ContrastView(self.theme, contrast)
        for other in others:
            yield Prose(self.theme, f"Less likely: {other}", "muted")
        if is_hinted and mark.hint:
            yield Prose(self.theme, f"Hint: {mark.hint}")
        if is_revealed:
            steps = WorkingView(self.theme, self._pause)
            steps.show_block(Working(part.steps()))
            yield steps

    def _links(self) -> Iterator[QPushButton]:
        said, view, address = self.said, self._view, self.said.part.ask.address
        link = partial(button, self.theme, link=True)
        if not said.is_open:
            yield link("More", partial(view.change, last_answer=address))
            return
        needs_hint = bool(said.mark.hint) and not said.is_hinted
        if needs_hint:
            yield link("Hint", lambda: view.change(hinted=view.now.hinted | {address}))
        if said.is_revealed:
            yield link("Hide the steps", partial(view.change, revealed=None))
        elif said.mark.slips or not needs_hint:
            yield link("Show the steps", partial(view.change, revealed=address))
