"""One relation solved for its one unknown, in steps."""

from engine.formula import Constant, Difference, Named, Node, Product, Quotient, Sum
from engine.metric import Metric
from engine.rounding import Notation
from engine.steps.math import Step, concluded, equation, number, word, written
from engine.steps.relations import Relation
from engine.steps.working import Evaluate, line, terms, with_numbers
from engine.values import is_rational


def solved(relation: Relation, unknown: Named, evaluate: Evaluate, notation: Notation) -> list[Step]:
    if unknown is relation.subject:
        return [line(unknown, relation.formula, evaluate, notation)]
    if terms(relation.formula).count(unknown) == 1:
        rearranged = _solved_for(unknown, relation.formula, relation.subject)
        if rearranged is not None and evaluate(rearranged) == evaluate(unknown):
            return [line(unknown, rearranged, evaluate, notation)]
    stated = equation([word(relation.subject.name), written(relation.formula)])
    filled = [written(with_numbers(side, evaluate, keep=unknown)) for side in (relation.subject, relation.formula)]
    quantity = unknown if isinstance(unknown, Metric) else None
    result = concluded([word(unknown.name)], evaluate(unknown), notation, quantity)
    steps = [Step("", stated), Step("Put in what is known:", equation(filled))]
    return [*steps, *(_cross_multiplied(relation, unknown, evaluate, notation) or [Step("Solve it:", result)])]


def _cross_multiplied(relation: Relation, unknown: Named, evaluate: Evaluate, notation: Notation) -> list[Step]:
    """The algebra for rate = (a + b × unknown) / (c + d × unknown)."""
    rate, lines = evaluate(relation.subject), []
    for side in relation.formula.children if isinstance(relation.formula, Quotient) else ():
        trials: list[dict[Node, Node]] = [{unknown: Constant(trial)} for trial in range(3)]
        at = [evaluate(side.rewritten(trial.get)) for trial in trials]
        exact = [value for value in at if is_rational(value)]
        if len(exact) == 3 and exact[2] - exact[1] == exact[1] - exact[0]:
            lines.append((exact[0], exact[1] - exact[0]))
    if len(lines) != 2 or not is_rational(rate):
        return []
    above, below = (number(start) + (unknown if slope == 1 else number(slope) * unknown) for start, slope in lines)
    (a, b), (c, d) = lines
    solution = (number(rate) * number(c) - number(a)) / (
        number(b) - (number(rate) if d == 1 else number(rate) * number(d))
    )
    return [
        Step("Multiply out:", equation([written(number(rate) * below), written(above)])),
        line(unknown, solution, evaluate, notation, words="Collect the unknown on one side:"),
    ]


def _solved_for(unknown: Named, side: Node, other: Node) -> Node | None:
    """Rearranges side = other, in which the unknown stands once."""
    if side is unknown:
        return other
    if not isinstance(side, (Sum, Difference, Product, Quotient)):
        return None
    on_left = unknown in terms(side.left)
    inner, rest = (side.left, side.right) if on_left else (side.right, side.left)
    if isinstance(side, Sum):
        return _solved_for(unknown, inner, other - rest)
    if isinstance(side, Product):
        return _solved_for(unknown, inner, other / rest)
    if isinstance(side, Difference):
        return _solved_for(unknown, inner, other + rest if on_left else rest - other)
    if on_left and isinstance(rest, Constant):
        return _solved_for(unknown, inner, rest * other)
    return _solved_for(unknown, inner, other * rest if on_left else rest / other)
