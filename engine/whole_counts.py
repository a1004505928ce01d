"""Whole-number tables to offer when typed rates give fractional cells."""

from engine.catalogue import METRICS
from engine.figures import Figures, TableFigures
from engine.metric import CELL_IDS
from engine.progress import Progress, no_progress
from engine.solver.givens import Given
from engine.solver.solution import Agreed, agreed
from engine.solver.whole_tables import WholeTables, whole_tables
from engine.values import Unknown, is_rational


def whole_tables_for(figures: Figures, progress: Progress = no_progress) -> WholeTables | None:
    """None unless a derived cell is fractional, which suggests that the typed rates were rounded."""
    if not isinstance(figures, TableFigures) or not figures.has_fractional_cell:
        return None
    if any(isinstance(figures[cell], Unknown) for cell in CELL_IDS):
        summary = "No search for whole-number tables was made: some cells are still open."
        return WholeTables([], summary, searched=False)
    own = [given for given in figures.givens if given.owner == figures.owner or given.is_shared]
    others = [given for given in figures.givens if given not in own or given.is_shared]
    # Of the other classifier's entries, only class counts that they fix exactly carry over.
    exact = agreed([given for given in others if given.places is None]) if len(own) < len(figures.givens) else None
    inherited = _class_counts(exact, 1 - figures.owner, figures) if exact else []
    found = whole_tables([given._replace(owner=0) for given in (*inherited, *own)], progress)
    if not found.searched and exact:
        # The size itself comes from the other classifier's rounded rates: take it as they give it.
        inherited = _class_counts(Agreed(figures.givens, {}, None), figures.owner, figures)
        found = whole_tables([given._replace(owner=0) for given in (*inherited, *own)], progress)
    return found


def _class_counts(basis: Agreed, owner: int, figures: TableFigures) -> list[Given]:
    tables = basis.tables(owner, figures.settings)
    metrics = [METRICS[id] for id in ("positives", "negatives", "total", "prevalence")]
    return [
        Given("", "", 0, metric, value, None, figures.settings)
        for metric in metrics
        if is_rational(value := tables.evaluate(metric, figures.settings))
    ]
