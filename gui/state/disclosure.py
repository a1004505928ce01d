"""What Check my work hides. Widgets and commands ask here, and never look at the switch themselves."""

from engine.exact.values import Value, is_real
from engine.metrics.catalogue import METRICS
from engine.metrics.links import has_names
from engine.metrics.metric import CELL_IDS, Metric
from engine.present.tables import count_text
from engine.problem.record import Problem
from engine.problem.ways_in import Givens
from engine.report.analysis import Report
from gui.state.view_state import ViewState


def shows_results(problem: Problem) -> bool:
    """The metrics, the verdict, traps, derived counts, the topics, and anything that copies or exports them."""
    return not problem.display.check_work


def shows_total(problem: Problem, side: int, id: str) -> bool:
    """A total gives nothing away if all of its cells were typed as numbers."""
    given = problem.source_as(Givens).given[side]
    texts = (given.get(CELL_IDS[cell]) for cell in METRICS[id].cells)
    return shows_results(problem) or all(text and not has_names(text) for text in texts)


def shows_matrices(problem: Problem) -> bool:
    """From typed scores the matrix is part of the answer. From a file, or in the Lab, it is the question."""
    return shows_results(problem) or problem.tab != "scores" or bool(problem.files)


def trapped_cells(report: Report) -> set[str]:
    return report.trapped_cells if shows_results(report.problem) else set()


def lit(report: Report, id: str) -> str:
    """A metric's lit cells are its formula."""
    return id if shows_results(report.problem) else ""


def is_marked(address: str, view: ViewState) -> bool:
    """An answer is marked only once the user has left it."""
    return address != view.open_answer


def as_opened(problem: Problem) -> Problem:
    """A problem that asks something opens with its answer fields, however its author left it."""
    return problem.changed(check_work=True) if problem.asks else problem


def toggled(problem: Problem) -> Problem:
    return problem.changed(check_work=not problem.display.check_work)


def derived_text(report: Report, value: Value, metric: Metric) -> str:
    """What an empty field shows of the value that follows from the others."""
    if not is_real(value) or not shows_results(report.problem):
        return ""
    return count_text(value) if metric.is_count else report.show(value, metric.id)
