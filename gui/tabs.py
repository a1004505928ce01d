"""The ways in. Each has its own document and input area."""

from __future__ import annotations

from collections.abc import Callable
from importlib import import_module
from typing import TYPE_CHECKING, Any, NamedTuple

from engine import problem_file
from engine.problem import Kind, Problem
from resources import examples

if TYPE_CHECKING:
    from gui.desk import Desk


def deferred(module: str, name: str) -> Callable[[Desk], Any]:
    """Builds a widget whose module is imported only then, to keep the launch quick."""
    return lambda desk: getattr(import_module(module), name)(desk)


class Tab(NamedTuple):
    kind: Kind
    title: str
    blank: Problem
    page: Callable[[Desk], Any]

    def first_problem(self) -> Problem:
        found = examples(self.kind)
        return problem_file.loads(found[0].read_bytes()) if found else self.blank


TABS = {tab.kind: tab for tab in (Tab("counts", "Counts", Problem(), deferred("gui.inputs.counts", "CountsPage")),)}
