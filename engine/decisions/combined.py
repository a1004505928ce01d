"""The two classifiers used together, taken to err independently within each class."""

from collections.abc import Iterator

from engine.catalogue import CELLS
from engine.decisions.derived import known, letters, not_ready
from engine.evaluation import evaluate
from engine.export.blocks import Block, Heading, Paragraph, Working
from engine.export.content import columns_of, values_table
from engine.figures import Figures, TableFigures
from engine.formula import Named, Node
from engine.report import Report
from engine.solver.cone import Vector
from engine.steps.working import explained
from engine.values import Number, Undefined, is_rational, is_real

RULES = {"both": "Both say positive (in series)", "either": "Either says positive (in parallel)"}


def _class_rates(report: Report, rule: str) -> tuple[Named, Named] | None:
    rates: list[Node] = []
    for name, pair in zip(
        ("Sensitivity", "Specificity"), zip(*(f.class_rates for f in report.figures), strict=True), strict=True
    ):
        # A class without cases has no rate, and needs none.
        values = [0 if isinstance(value, Undefined) else value for value in pair]
        parts = [known(f"{name}({'AB'[owner]})", value) for owner, value in enumerate(values) if is_rational(value)]
        if len(parts) < 2:
            return None
        needs_both = (name == "Sensitivity") == (rule == "both")
        rates.append(parts[0] * parts[1] if needs_both else 1 - (1 - parts[0]) * (1 - parts[1]))
    return Named("Sensitivity", rates[0]), Named("Specificity", rates[1])


def combined(report: Report, rule: str) -> Figures:
    first, formulas = report.figures[0], _class_rates(report, rule)
    if formulas is None or not isinstance(first, TableFigures):
        return Figures(report.quantities, "both sensitivities and specificities")
    rates: list[Number] = [rate for formula in formulas if is_rational(rate := evaluate(formula))]
    (found, of_positives), (cleared, of_negatives) = (rate.as_integer_ratio() for rate in rates)

    def together(table: Vector) -> Vector:
        tp, fn, fp, tn, scale = table
        positives, negatives = (tp + fn) * of_negatives, (fp + tn) * of_positives
        return (
            *(positives * found, positives * (of_positives - found)),
            *(negatives * (of_negatives - cleared), negatives * cleared),
            scale * of_positives * of_negatives,
        )

    return first.with_tables(first.tables.mapped(together))


def blocks(report: Report) -> Iterator[Block]:
    if waiting := not_ready(report):
        yield waiting
        return
    if report.comparison is None:
        yield Paragraph("This needs two classifiers on one test set.", tone="quiet")
        return
    yield Paragraph(
        "Asking for both to say positive cuts false alarms; accepting either cuts misses. These are expected "
        "values, assuming that the two err independently within each class. Real classifiers often fail on the "
        "same cases, and then gain less."
    )
    columns = [(rule.capitalize(), combined(report, rule)) for rule in RULES]
    shown = ("sensitivity", "specificity", "accuracy", "balanced_accuracy", "precision", "f1", "total_cost")
    ids = [id for id in shown if id in report.quantities]
    ids += [cell.id for cell in CELLS if is_real(columns[0][1][cell.id])]
    yield values_table(report, [*columns_of(report), *columns], ids)
    for rule, title in RULES.items():
        if formulas := _class_rates(report, rule):
            steps = [step for formula in formulas for step in explained(formula, evaluate, report.notation)]
            yield from (Heading(title, 4), Working([letters(report), *steps]))
