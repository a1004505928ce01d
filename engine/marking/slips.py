"""The ways of getting a metric wrong. Each transforms the formula, so each covers every metric it can."""

from collections.abc import Callable, Iterator
from fractions import Fraction
from typing import NamedTuple

from engine.base.words import in_sentence, with_the
from engine.exact.formula import Constant, Named, Node, Quotient, SquareRoot, mean_of, sum_of, terms_of, unnamed
from engine.exact.rounding import decimal_text, rounded
from engine.exact.values import Real, Root, Undefined, compare, is_rational, is_real
from engine.marking.task import Task
from engine.metrics import catalogue as c
from engine.metrics.cell_moves import OTHER_CLASS, TRANSPOSED, moved
from engine.metrics.metric import COST_OF, Metric
from engine.steps.working import terms


class WrongResult(NamedTuple):
    slip: str
    value: Real
    working: Node
    cause: str


# The working of someone who makes the slip, and what they did.
Attempts = Iterator[tuple[Node, str]]


class Slip(NamedTuple):
    id: str
    title: str
    attempts: Callable[[Task], Attempts] | None = None


def _constant(value: object) -> Node | None:
    if isinstance(value, Root):
        root = SquareRoot(Constant(abs(value.signed_square)))
        return root if value.signed_square > 0 else -1 * root
    return Constant(Fraction(value)) if isinstance(value, (int, float, Fraction)) else None


def _parts(task: Task) -> tuple[Node, list[Named]]:
    """The form in which it is built from other rates, with those rates. F1's is the harmonic mean."""
    for form in (task.formula.formula, getattr(task.formula, "taught", None)):
        rates = [] if form is None else [term for term in terms(form) if not term.degree]
        if form is not None and rates:
            return form, list(dict.fromkeys(rates))
    return task.formula, []


def _with_totals_changed(formula: Node, change: Callable[[Metric, Node], Node]) -> Node:
    def rule(node: Node) -> Node | None:
        if isinstance(node, Quotient) and isinstance(node.left, Metric) and node.left in c.CELLS:
            return node.left / change(node.left, node.right) if node.right in c.TOTALS else None
        return None

    return formula.rewritten(rule)


def _other_total(cell: Metric, total: Node) -> Node:
    return next(other for other in c.TOTALS if other not in (total, c.TOTAL) and cell.cells <= other.cells)


def _wrong_denominator(task: Task) -> Attempts:
    changed = _with_totals_changed(task.formula, _other_total)
    if isinstance(changed, Quotient) and isinstance(changed.right, Metric) and changed.right in c.TOTALS:
        yield changed, f"you divided by the {changed.right.in_sentence}"
    else:
        yield changed, "you divided each cell by its other total"
    yield moved(task.formula, TRANSPOSED), "you read the table with rows and columns exchanged"


def _other_class_positive(task: Task) -> Attempts:
    yield moved(task.formula, OTHER_CLASS), "you took the other class as positive"


def _complement(task: Task) -> Attempts:
    if task.quantity.bounds[1] == 1 and not task.formula.rooted:
        yield 1 - task.formula, f"that is one minus {with_the(task.quantity.in_sentence)}"
    elif task.formula.rooted and is_real(value := task.figures[task.quantity.id]):
        close = rounded(value, 30)
        yield (1 - Constant(close, decimal_text(close, 6)), f"that is one minus {with_the(task.quantity.in_sentence)}")


def _share_of_total(task: Task) -> Attempts:
    formula = unnamed(task.formula)
    yield _with_totals_changed(formula, lambda *_: c.TOTAL), "you divided by all the cases"
    if isinstance(formula, Quotient) and formula.left in c.CELLS:
        yield formula.left / c.TOTAL, "you divided by all the cases"


def _accuracy_for_balanced(task: Task) -> Attempts:
    mean = unnamed(task.formula)
    if isinstance(mean, Quotient) and isinstance(mean.right, Constant):
        rates = [rate for term in terms_of(mean.left) if isinstance(rate := unnamed(term), Quotient)]
        if len(rates) == mean.right.value:
            pooled = sum_of(rate.left for rate in rates) / sum_of(rate.right for rate in rates)
            yield pooled, "you pooled all the cases, as plain accuracy does, instead of averaging the classes"


def _early_rounding(task: Task) -> Attempts:
    form, parts = _parts(task)
    values = {part: value for part in parts if is_real(value := task.figures.value_of(part))}
    if values and len(values) == len(parts):
        for places in range(task.decimals, min(2, task.decimals) - 1, -1):
            short: dict[Node, Node] = {
                part: Constant(rounded(value, places), decimal_text(value, places)) for part, value in values.items()
            }
            yield form.rewritten(short.get), f"you rounded the parts to {places} places before the last step"


def _truncated(task: Task) -> Attempts:
    value = task.figures[task.quantity.id]
    if is_real(value):
        for places in {task.decimals, task.typed_places if task.typed_places >= 2 else task.decimals}:
            close = Fraction(value) if is_rational(value) else rounded(value, 40)
            cut = Fraction(int(close * 10**places), 10**places)
            cause = f"you cut {decimal_text(value, places + 2)} off instead of rounding it"
            yield Constant(cut, decimal_text(cut, places)), cause


def _other_classifier(task: Task) -> Attempts:
    if task.other is not None and (value := _constant(task.other[1][task.quantity.id])):
        yield value, f"that is {task.other[0]}'s {task.quantity.in_sentence}"


def _base_rate_ignored(task: Task) -> Attempts:
    rates = (c.SENSITIVITY, c.FALSE_NEGATIVE_RATE, c.FALSE_POSITIVE_RATE, c.SPECIFICITY)
    as_if_equal: dict[Node, Node] = dict(zip(c.CELLS, rates, strict=True))
    if not task.quantity.is_count and task.formula is not c.PREVALENCE:
        cause = "you left out the prevalence, as if both classes were equally common"
        yield task.formula.rewritten(as_if_equal.get), cause


def _arithmetic_mean(task: Task) -> Attempts:
    form, parts = _parts(task)
    third = Fraction(1, 3)
    with_equal_parts = form.rewritten(lambda node: Constant(third) if node in parts else None)
    # A mean of any kind gives back the value that both its parts have.
    if len(parts) == 2 and task.figures.value_of(with_equal_parts) == third:
        names = " and ".join(in_sentence(part.name) for part in parts)
        yield mean_of(*parts), f"you took the plain average of {names}"


def _undefined_as_zero(task: Task) -> Attempts:
    value = task.figures[task.quantity.id]
    if isinstance(value, Undefined):
        yield Constant(0), f"{value.reason}, so it is undefined, not 0"
        form, parts = _parts(task)
        zeros: dict[Node, Node] = {
            part: Constant(0) for part in parts if isinstance(task.figures.value_of(part), Undefined)
        }
        yield form.rewritten(zeros.get), f"you counted an undefined part as 0 ({value.reason})"


def _costs_swapped(task: Task) -> Attempts:
    swap: dict[Node, Node] = {COST_OF["fn"]: COST_OF["fp"], COST_OF["fp"]: COST_OF["fn"]}
    yield task.formula.rewritten(swap.get), "you swapped the cost of a miss and of a false alarm"


def _stopped_early(task: Task) -> Attempts:
    parts = _parts(task)[1]
    for part in parts if len(parts) > 1 else ():
        yield part, f"that is only one part of it, the {in_sentence(part.name)}"


def _wrong_cell(task: Task) -> Attempts:
    if isinstance(task.formula, Metric) and task.formula in c.CELLS:
        for other in (*c.TOTALS, *c.CELLS):
            if other in c.CELLS or (other is not c.TOTAL and task.formula.cells < other.cells):
                yield other, f"that is {'' if other in c.CELLS else 'all the '}{other.in_sentence}"


def _upside_down(task: Task) -> Attempts:
    formula = unnamed(task.formula)
    if isinstance(formula, Quotient) and not isinstance(formula.right, Constant):
        yield formula.right / formula.left, "the fraction is upside down"


def _root_left_out(task: Task) -> Attempts:
    bare = task.formula.rewritten(lambda node: node.children[0] if isinstance(node, SquareRoot) else None)
    yield bare, "you left out the square root"


def _percent_sign_left_out(task: Task) -> Attempts:
    if task.quantity.is_share:
        yield 100 * task.formula, "that is the percentage, so it needs its % sign"


# Likeliest first. One without `attempts` is found by the marking itself, by a way in, or by the search.
SLIPS = (
    Slip("too_few_decimals", "Too few decimals"),
    Slip("undefined_as_zero", "Undefined taken as 0", _undefined_as_zero),
    Slip("costs_swapped", "Costs swapped", _costs_swapped),
    Slip("accuracy_for_balanced", "Accuracy for balanced accuracy", _accuracy_for_balanced),
    Slip("wrong_denominator", "Divided by the other total", _wrong_denominator),
    Slip("other_class_positive", "Other class as positive", _other_class_positive),
    Slip("complement", "One minus the answer", _complement),
    Slip("truncated", "Cut off, not rounded", _truncated),
    Slip("early_rounding", "Rounded too early", _early_rounding),
    Slip("arithmetic_mean", "Plain average", _arithmetic_mean),
    Slip("share_of_total", "Divided by all cases", _share_of_total),
    Slip("base_rate_ignored", "Base rate ignored", _base_rate_ignored),
    Slip("other_average", "Another average"),
    Slip("ties_miscounted", "Tied scores miscounted"),
    Slip("other_threshold_rule", "Scores on the threshold"),
    Slip("other_classifier", "The other classifier's value", _other_classifier),
    Slip("other_method", "Another method"),
    Slip("odds_for_probability", "Odds and probability confused"),
    Slip("chain_restarted", "Earlier results left out"),
    Slip("totals_for_differences", "Totals for differences"),
    Slip("wrong_sign", "Wrong sign"),
    Slip("stopped_early", "Stopped at a part", _stopped_early),
    Slip("wrong_cell", "Another cell or total", _wrong_cell),
    Slip("upside_down", "Fraction upside down", _upside_down),
    Slip("root_left_out", "Square root left out", _root_left_out),
    Slip("percent_sign_left_out", "Percent sign left out", _percent_sign_left_out),
    Slip("zero_as_undefined", "0 taken as undefined"),
    Slip("other_metric", "Another metric"),
    Slip("other_part", "Another part in its place"),
    Slip("complement_of_a_part", "A part for its complement"),
    Slip("cells_misread", "Cells misread"),
    Slip("term_left_out", "Term left out"),
    Slip("factor_left_out", "Factor or weight left out"),
    Slip("extra_term", "A term too many"),
    Slip("left_undivided", "Left undivided"),
    Slip("wrong_divisor", "Divided by the wrong number"),
    Slip("wrong_operator", "Wrong operator"),
    Slip("brackets_left_out", "Brackets left out"),
    Slip("square_left_out", "Square left out"),
    Slip("decimal_point", "Point in the wrong place"),
)


def wrong_results(task: Task) -> Iterator[WrongResult]:
    """What each named slip would give, likeliest first, wherever that is not the right value."""
    right = task.figures[task.quantity.id]
    misreadings = [*task.figures.misreadings(task.quantity.id), *task.misreadings()]
    for slip in SLIPS:
        attempts = [(working, cause) for id, working, cause in misreadings if id == slip.id]
        for working, cause in [*attempts, *(slip.attempts(task) if slip.attempts else ())]:
            if working is not task.formula:
                value = task.figures.value_of(working)
                if is_real(value) and compare(value, right) != 0:
                    yield WrongResult(slip.id, value, working, cause)
