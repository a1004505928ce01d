"""The kinds of question, by topic, and how one is drawn from a seed."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from random import Random
from typing import NamedTuple

from engine.base.refusal import Refusal, quoted
from engine.base.words import listed
from engine.practice.maker import Maker
from engine.practice.question import Question
from engine.practice.questions import classes, comparing, costs, curves, missing, odds, rates, significance

DECIMALS = range(2, 7)
_MOST_DRAWS = 5_000


class Kind(NamedTuple):
    """`level` runs from 1, the easiest, to 4. `clue` is the hint for a part that is a choice."""

    id: str
    title: str
    level: int
    make: Callable[[Maker], Question | None]
    clue: str = ""


class SyllabusTopic(NamedTuple):
    id: str
    title: str
    kinds: tuple[Kind, ...]


# fmt: off
TOPICS = (
    SyllabusTopic("tables", "One table", (
        Kind("rates", "Rates from a table", 1, rates.rates),
        Kind("lift", "Lift", 2, rates.lift),
        Kind("spot", "Spot the slip", 2, rates.spot_the_slip, "Work it out yourself, and see where the two part."),
        Kind("kappa", "Kappa", 3, rates.kappa, "Kappa is 0 at chance agreement, and 1 at perfect agreement."))),
    SyllabusTopic("comparing", "Comparing classifiers", (
        Kind("goal", "Which metric suits the goal?", 2, comparing.goal, "Ask which cases the goal is a share of."),
        Kind("compare", "Compare two classifiers", 2, comparing.compare,
             "Accuracy counts every case alike, and balanced accuracy every class."),
        Kind("majority", "The majority rule", 2, comparing.majority,
             "The rule gets all of one class right, and none of the other."),
        Kind("tie", "Does one metric decide?", 3, comparing.one_metric, "Count each one's errors in false alarms."))),
    SyllabusTopic("missing", "Missing numbers", (
        Kind("complete", "Complete a table", 1, missing.complete_a_table),
        Kind("rates_only", "Rates only", 1, missing.rates_only),
        Kind("backwards", "Solve backwards", 4, missing.solve_backwards))),
    SyllabusTopic("bayes", "Prevalence and odds", (
        Kind("prevalence", "Precision from prevalence", 3, odds.precision_from_prevalence,
             "Imagine 10,000 cases, and count both kinds of alarm."),
        Kind("odds", "Post-test odds", 3, odds.post_test_odds),
        Kind("chain", "A chain of tests", 4, odds.chain_of_tests, "Compare the last probability with one half."))),
    SyllabusTopic("imbalance", "Costs and resampling", (
        Kind("resampling", "Resampled counts", 2, costs.resampled_counts),
        Kind("costs", "Costs and break-even", 3, costs.costs, "Compare the total costs."))),
    SyllabusTopic("roc", "ROC and thresholds", (
        Kind("move", "Move the threshold", 1, curves.move_the_threshold, "A lower threshold flags more cases."),
        Kind("thresholds", "A threshold table", 2, curves.threshold_table),
        Kind("points", "ROC points", 3, curves.roc_points, "Youden's J is a point's height above the chance line."),
        Kind("auc", "AUC from a short list", 3, curves.auc_from_a_list, "What happens to the order of the cases?"))),
    SyllabusTopic("multiclass", "Several classes", (
        Kind("per_class", "Per-class metrics", 2, classes.per_class),
        Kind("averages", "Micro and macro averages", 3, classes.averages,
             "One average counts every case alike, and the other every class."))),
    SyllabusTopic("significance", "Intervals and tests", (
        Kind("interval", "A confidence interval", 3, significance.interval, "Is the claim between the two limits?"),
        Kind("mcnemar", "McNemar's test", 4, significance.mcnemar_test,
             "A chi-squared above the critical value is significant."))),
)
# fmt: on
KINDS = {kind.id: kind for topic in TOPICS for kind in topic.kinds}


class Syllabus(NamedTuple):
    """What to draw questions on. Without `kinds`, it is all of them."""

    kinds: tuple[str, ...] = ()
    decimals: int = 4

    @property
    def chosen(self) -> list[str]:
        return [id for id in KINDS if id in self.kinds] or list(KINDS)

    @property
    def summary(self) -> str:
        chosen = self.chosen
        if len(chosen) == len(KINDS):
            return "All topics"
        whole = [topic.title for topic in TOPICS if [kind.id for kind in topic.kinds] == chosen]
        return KINDS[chosen[0]].title if len(chosen) == 1 else whole[0] if whole else f"{len(chosen)} kinds of question"


def syllabus_of(names: Iterable[str], decimals: int) -> Syllabus:
    """Each name is the id of a topic or of a kind."""
    if decimals not in DECIMALS:
        raise Refusal(f"Questions take {DECIMALS[0]} to {DECIMALS[-1]} decimals.")
    known = {id: [id] for id in KINDS} | {topic.id: [kind.id for kind in topic.kinds] for topic in TOPICS}
    kinds: list[str] = []
    for name in names:
        if (id := name.strip().casefold()) not in known:
            raise Refusal(f"There is no topic {quoted(name)}. Choose from {listed([each.id for each in TOPICS])}.")
        kinds += known[id]
    return Syllabus(tuple(kinds), decimals)


def question(kind: str, seed: int, decimals: int = 4, variant: int = 0, *, is_asked: bool = True) -> Question:
    """Draws numbers until they make a good question. Another `variant` asks the same with other numbers."""
    random = Random(f"{kind} {seed} numbers {variant}")
    for _ in range(_MOST_DRAWS):
        plan, outcome = Random(f"{kind} {seed} plan"), Random(f"{kind} {seed} outcome {variant}")
        if drawn := KINDS[kind].make(Maker(seed, plan, outcome, random, decimals, is_asked=is_asked)):
            return replace(drawn, problem=drawn.problem.changed(title=KINDS[kind].title), kind=kind)
    raise AssertionError(f"no numbers suit the kind {kind} with the seed {seed}")
