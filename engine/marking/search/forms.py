"""The other ways in which courses teach a metric. People slip in the form that they were taught."""

from collections.abc import Collection, Mapping

from engine.exact.formula import Constant, Named, Node, Square, sum_of
from engine.metrics import catalogue as c
from engine.metrics.metric import BETA, COST_OF
from engine.sources.figures import Figures, TableFigures

_ONE, _P, _R = Constant(1), c.PRECISION, c.SENSITIVITY
_CHANCE = Named(
    c.CHANCE_AGREEMENT.name,
    c.POSITIVES / c.TOTAL * (c.PREDICTED_POSITIVES / c.TOTAL)
    + c.NEGATIVES / c.TOTAL * (c.PREDICTED_NEGATIVES / c.TOTAL),
)
FROM_COUNTS: Mapping[Node, tuple[Node, ...]] = {
    c.F1: (Constant(2) / (_ONE / _P + _ONE / _R), c.TP / (c.TP + (c.FP + c.FN) / 2)),
    c.F_BETA: ((1 + Square(BETA)) / (_ONE / _P + Square(BETA) / _R),),
    c.KAPPA: ((c.OBSERVED_AGREEMENT - _CHANCE) / (1 - _CHANCE),),
    c.YOUDEN_J: (c.SENSITIVITY - c.FALSE_POSITIVE_RATE,),
    c.POSITIVE_LIKELIHOOD_RATIO: (c.SENSITIVITY / (1 - c.SPECIFICITY),),
    c.NEGATIVE_LIKELIHOOD_RATIO: ((1 - c.SENSITIVITY) / c.SPECIFICITY,),
}


def starting_points(figures: Figures) -> set[Node]:
    """The rates and totals that the working starts from. There are none where it starts from counted cases."""
    if not isinstance(figures, TableFigures):
        return set()
    given = set(figures.given)
    if not given and (figures.has_fractional_cell or figures.tables.variations):
        return {c.SENSITIVITY, c.SPECIFICITY, c.PREVALENCE}
    has_rates = any(not metric.is_count for metric in given)
    return set(given) if has_rates and not given >= set(c.CELLS) else set()


def from_rates(given: Collection[Node]) -> Mapping[Node, tuple[Node, ...]]:
    """Bayes' rule and the law of total probability, in the rates that were given."""
    hit, miss = _pair(c.SENSITIVITY, c.FALSE_NEGATIVE_RATE, given)
    clear, alarm = _pair(c.SPECIFICITY, c.FALSE_POSITIVE_RATE, given)
    share, rest = c.PREVALENCE, 1 - c.PREVALENCE
    tp, fn, fp, tn = shares = hit * share, miss * share, alarm * rest, clear * rest
    odds = Named("Post-test odds", share / rest * Named(c.POSITIVE_LIKELIHOOD_RATIO.name, hit / alarm))
    cleared = Named("Post-test odds", share / rest * Named(c.NEGATIVE_LIKELIHOOD_RATIO.name, miss / clear))
    costs = sum_of(part * COST_OF[cell.id] for part, cell in zip(shares, c.CELLS, strict=True))
    pairs = ((c.SENSITIVITY, c.FALSE_NEGATIVE_RATE), (c.SPECIFICITY, c.FALSE_POSITIVE_RATE))
    return {
        **{rate: (1 - other,) for pair in pairs for rate, other in (pair, reversed(pair)) if other in given},
        c.PRECISION: (tp / (tp + fp), odds / (1 + odds)),
        c.NEGATIVE_PREDICTIVE_VALUE: (tn / (tn + fn),),
        c.FALSE_DISCOVERY_RATE: (fp / (tp + fp),),
        c.FALSE_OMISSION_RATE: (fn / (tn + fn), cleared / (1 + cleared)),
        c.ACCURACY: (tp + tn,),
        c.ERROR_RATE: (fn + fp,),
        c.PREDICTED_POSITIVE_RATE: (tp + fp,),
        c.COST_PER_CASE: (costs,),
        c.TOTAL_COST: (costs * c.TOTAL,),
        c.TP: (hit * c.POSITIVES, tp * c.TOTAL),
        c.FN: (miss * c.POSITIVES, fn * c.TOTAL),
        c.FP: (alarm * c.NEGATIVES, fp * c.TOTAL),
        c.TN: (clear * c.NEGATIVES, tn * c.TOTAL),
        c.POSITIVES: (share * c.TOTAL,),
        c.NEGATIVES: (rest * c.TOTAL,),
        c.PREDICTED_POSITIVES: (hit * c.POSITIVES + alarm * c.NEGATIVES,),
        c.PREDICTED_NEGATIVES: (miss * c.POSITIVES + clear * c.NEGATIVES,),
    }


def _pair(right: Node, wrong: Node, given: Collection[Node]) -> tuple[Node, Node]:
    return (1 - wrong, wrong) if wrong in given and right not in given else (right, 1 - right)
