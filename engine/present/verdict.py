"""The verdict in plain words."""

from collections.abc import Sequence

from engine.base.words import listed
from engine.exact.amounts import amount, counted
from engine.exact.rounding import percent_text
from engine.exact.values import EXACT_RATES, Unknown, is_rational, is_real
from engine.metrics.quantity import Quantity
from engine.report.analysis import Report
from engine.report.verdict import Alone, ErrorGap, FewerErrors, FromSideTab, Groups, Incomplete, Standing, Withheld
from engine.sources.figures import Figures
from engine.sources.findings import Remark

_MOST_NAMED = 3
_MOST_TELLING = ("total_cost", "cost_per_case", "balanced_accuracy")
_MOST_GAPS_NAMED = 3
_WITHHELD = {
    "pending": Remark("Working…", "The results appear as soon as they are ready."),
    "empty": Remark("Nothing entered yet", "Type what the question gives. The rest is worked out as you type."),
    "different_cases": Remark("No verdict: the test sets differ", "Scores on different cases cannot be ranked."),
    "conflict": Remark("No verdict: the entries conflict", "Some entries cannot all hold."),
}


def verdict_in_words(report: Report) -> Remark:
    match verdict := report.verdict:
        case Withheld(reason):
            return _WITHHELD[reason]
        case Incomplete(side, needs):
            return Remark("No verdict yet", f"{'It' if side is None else report.names[side]} needs {needs}.")
        case Alone():
            return _alone(report, verdict)
        case Standing():
            return _standing(report, verdict)
        case Groups():
            return _groups(report, verdict)
        case FromSideTab():
            return _from_side_tab(report, verdict)


def _groups(report: Report, groups: Groups) -> Remark:
    """Two groups are not ranked: the cases differ, and perhaps nothing else does."""
    sentences = []
    for side, name in enumerate(report.names):
        gaps = [
            f"{gap.quantity.in_sentence} by {report.show(gap.size, gap.quantity.id)}"
            for gap in groups.gaps[:_MOST_GAPS_NAMED]
            if gap.higher == side
        ]
        sentences += [f"{name} is higher on {listed(gaps)}."] if gaps else []
    if len(groups.gaps) > _MOST_GAPS_NAMED:
        sentences.append("Those are the widest gaps.")
    elif not groups.gaps:
        sentences.append("Their known rates are equal." if groups.has_ties else "The entries settle no gap.")
    if any(is_real(gap.size) for gap in groups.gaps):
        sentences.append("The Uncertainty tab shows which gaps could be luck.")
    return Remark("Two different groups", " ".join(sentences))


def _from_side_tab(report: Report, verdict: FromSideTab) -> Remark:
    if verdict.topic == "chain":
        from engine.present.topics import chain

        return Remark("A chain of results", f"{chain.conclusion(report)} The Chains tab has the working.")
    from engine.present.topics import folds, significance

    if verdict.topic == "folds":
        return Remark("Over folds", f"{folds.conclusion(report)} The Uncertainty tab has the working.")
    return Remark("McNemar's test", f"{significance.mcnemar_conclusion(report)} The Uncertainty tab has the working.")


def _alone(report: Report, verdict: Alone) -> Remark:
    name = report.names[verdict.side]
    against = {1: "more accurate than", 0: "as accurate as", -1: "less accurate than"}
    sentences = [
        _summary(report, name, report.figures[verdict.side]),
        "" if verdict.against_majority is None else f"It is {against[verdict.against_majority]} the majority rule.",
        "Fill in the other classifier to compare.",
    ]
    return Remark(f"{name} on its own", " ".join(filter(None, sentences)))


def _summary(report: Report, name: str, figures: Figures) -> str:
    """The most telling thing that is known."""
    if figures.cells:
        tp, fn, fp, tn = figures.cells
        return (
            f"{name} finds {amount(tp)} of {amount(tp + fn)} {report.positives} and raises "
            f"{counted(fp, 'false alarm')} among {amount(fp + tn)} {report.negatives}."
        )
    if is_rational(accuracy := figures["accuracy"]):
        return f"{name} gets {percent_text(accuracy)} of the cases right."
    if is_rational(found := figures["sensitivity"]) and is_rational(flagged := figures["false_positive_rate"]):
        shares = f"{percent_text(found)} of the {report.positives} and flags {percent_text(flagged)}"
        return f"{name} finds {shares} of the {report.negatives}."
    if all(isinstance(rate, Unknown) and rate.has_range for rate in figures.class_rates):
        rates = [f"a {id} of {report.show(figures[id], id)}" for id in ("sensitivity", "specificity")]
        return f"{name} has {listed(rates)}."
    if is_real(figures["auc"]):
        return f"{name} has an AUC of {report.show(figures['auc'], 'auc')}; guessing gives 0.5."
    return ""


def _standing(report: Report, standing: Standing) -> Remark:
    if not (standing.leaders or standing.ties):
        return Remark("Nothing to compare yet", "On no metric do the entries settle which is better.")
    sentences = [f"{report.names[side]} leads on {_led(standing, side)}." for side in standing.leaders]
    if standing.ties:
        sentences.append(f"They tie on {_chief(standing.ties)}.")
    if standing.is_partial:
        sentences.append(_still_open(report, standing.still_open))
    if standing.errors:
        sentences.append(_errors(report, standing.errors))
    if not (report.findings.case_data.overlap or report.problem.settings.paired):
        sentences.append("This assumes the same cases for both.")
    return Remark(_title(report, standing), " ".join(sentences))


def _named(quantities: Sequence[Quantity]) -> str:
    return listed([quantity.in_sentence for quantity in quantities])


def _chief(quantities: Sequence[Quantity]) -> str:
    """A long list is cut to its most telling metrics. The table marks them all."""
    if len(quantities) <= _MOST_NAMED:
        return _named(quantities)
    named = sorted(quantities, key=lambda each: each.id not in _MOST_TELLING)[: _MOST_NAMED - 1]
    return listed([*(each.in_sentence for each in named), "others"])


def _led(standing: Standing, side: int) -> str:
    led = standing.leads[side]
    is_sweep = not (standing.leads[1 - side] or standing.ties or standing.is_partial)
    return "every metric compared" if is_sweep and len(led) > _MOST_NAMED else _chief(led)


def _title(report: Report, standing: Standing) -> str:
    if len(standing.leaders) == 2:
        return "The metrics disagree"
    if not standing.leaders:
        return "They tie on what can be compared" if standing.is_partial else "They tie"
    leader = standing.leaders[0]
    # Among many models, the better of these two need not be the best.
    rival = f" of {report.names[1 - leader]}" if report.findings.breakdown.other_models else ""
    extent = "leads on what can be compared" if standing.is_partial else f"is ahead{rival} on this test set"
    return f"{report.names[leader]} {extent}"


def _still_open(report: Report, quantities: Sequence[Quantity]) -> str:
    values = [figures[quantity.id] for quantity in quantities for figures in report.figures]
    needs = {value.needs for value in values if isinstance(value, Unknown)}
    cause = "Rounding leaves" if needs == {EXACT_RATES} else "The entries leave"
    return f"{cause} {_named(quantities) if len(quantities) <= _MOST_NAMED else 'the rest'} open."


def _errors(report: Report, gap: ErrorGap | FewerErrors) -> str:
    name = report.names[gap.side]
    if isinstance(gap, FewerErrors):
        return f"{name} makes {counted(gap.errors, 'fewer error')}."
    if not gap.fewer_misses and not gap.more_alarms:
        return "They make the same number of errors of each kind."
    missed = f"{amount(gap.fewer_misses)} fewer" if gap.fewer_misses else "as many"
    cases = report.positives.removesuffix("s") if gap.fewer_misses == 1 else report.positives
    alarms = counted(
        max(gap.more_alarms, -gap.more_alarms), f"{'more' if gap.more_alarms > 0 else 'fewer'} false alarm"
    )
    return f"{name} misses {missed} {cases} and raises {alarms if gap.more_alarms else 'as many false alarms'}."
