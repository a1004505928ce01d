"""The topics of the side tabs, which exports share."""

from collections.abc import Callable, Iterator
from importlib import import_module
from typing import NamedTuple

from engine.export.blocks import Block
from engine.report import Report


class Topic(NamedTuple):
    """`is_asked` says whether the problem's entries call for it in a report."""

    title: str
    module: str
    is_asked: Callable[[Report], object]

    def blocks(self, report: Report) -> Iterator[Block]:
        found: Iterator[Block] = import_module(self.module).blocks(report)
        return found


TOPICS = {
    topic.title: topic
    for topic in (
        Topic("Classes", "engine.multiclass.content", lambda report: report.findings.multiclass),
        Topic("Thresholds", "engine.scores.thresholds", lambda report: False),
        Topic("Plot", "engine.decisions.pictures", lambda report: False),
        Topic("Costs", "engine.decisions.costs", lambda report: report.options.has_costs),
        Topic("Class mix", "engine.decisions.class_mix", lambda report: report.options.population_prevalence),
        Topic("Uncertainty", "engine.decisions.uncertainty", lambda report: report.options.confidence),
        Topic("Resampling", "engine.decisions.resampling", lambda report: report.problem.resample),
        Topic("Both or either", "engine.decisions.combined", lambda report: False),
    )
}
