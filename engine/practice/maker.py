"""What every kind of question draws on: a story, a vocabulary, numbers, and the wording of its parts."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from random import Random
from typing import Any, TypeVar

from engine.base.words import capitalised
from engine.exact.rounding import percent_text
from engine.exact.values import is_rational
from engine.metrics.index import ALL_QUANTITIES
from engine.metrics.layouts import LAYOUTS
from engine.metrics.metric import CELL_IDS
from engine.practice.question import Question
from engine.practice.stories import STORIES
from engine.present.blocks import Table, Working
from engine.present.exam_tables import exam_tables
from engine.problem.asks import Ask
from engine.problem.record import Classifier, Problem
from engine.problem.ways_in import Source
from engine.report.analysis import Report, analyse

T = TypeVar("T")
Counts = tuple[int, int, int, int]
# Whole percentages, both ends included.
Percents = tuple[int, int]


def value_of(report: Report, id: str, side: int = 0) -> Fraction:
    value = report.figures[side][id]
    assert is_rational(value)
    return Fraction(value)


def gap(report: Report, id: str) -> Fraction:
    """The first classifier's value less the second's."""
    return value_of(report, id, 0) - value_of(report, id, 1)


def share(report: Report, id: str, side: int = 0) -> str:
    return percent_text(value_of(report, id, side))


class Maker:
    """Only `random` moves on when numbers are drawn again.

    `plan` decides what is asked, and is the same in every variant. `outcome` decides which option the numbers
    make right: as it stays put, an outcome that is harder to find numbers for is no rarer than the others.
    Unless it `is_asked`, the question only lends its numbers to another's wrong options.
    """

    def __init__(
        self, seed: int, plan: Random, outcome: Random, random: Random, decimals: int, *, is_asked: bool
    ) -> None:
        self.is_asked = is_asked
        self.plan, self.outcome, self.random, self._decimals = plan, outcome, random, decimals
        self.story = STORIES[seed % len(STORIES)]
        self.tool = self.story.subject.tool
        self.vocabulary = plan.choice(self.story.subject.vocabularies)
        self._layout = plan.choice(list(LAYOUTS))
        self.total = random.choice((200, 250, 300, 400, 500, 600, 800))
        self.set_prevalence((15, 45))

    def set_prevalence(self, span: Percents) -> None:
        self.positives = self._part_of(self.total, span)
        self.negatives = self.total - self.positives

    def _part_of(self, whole: int, span: Percents) -> int:
        return self.random.randint(-(-whole * span[0] // 100), whole * span[1] // 100)

    def table(self, sensitivity: Percents = (45, 94), specificity: Percents = (55, 94)) -> Counts:
        tp, tn = self._part_of(self.positives, sensitivity), self._part_of(self.negatives, specificity)
        return tp, self.positives - tp, self.negatives - tn, tn

    def trade_off(self) -> list[Counts]:
        """A cautious classifier, and one that finds more at the price of more false alarms."""
        return self.in_any_order([self.table((40, 68), (82, 95)), self.table((72, 94), (55, 80))])

    def in_any_order(self, items: Sequence[T]) -> list[T]:
        return self.outcome.sample(items, len(items))

    def analysed(self, source: Source | None = None, classifiers: int = 1, **keys: Any) -> Report:
        names = self.story.models if classifiers == 2 else [f"The {self.tool}"]
        problem = Problem(classifiers=tuple(map(Classifier, names)))
        keys = {"positive": self.story.positive, "negative": self.story.negative, **keys}
        problem = problem.changed(source=source) if source else problem
        return analyse(problem.changed(layout=self._layout, decimals=self._decimals, **keys))

    def report(self, *givens: Counts | Mapping[str, object], **keys: Any) -> Report:
        entries = [dict(zip(CELL_IDS, given, strict=True)) if isinstance(given, tuple) else given for given in givens]
        given = tuple({id: str(value) for id, value in each.items()} for each in [*entries, {}][:2])
        return self.analysed(None, len(entries), given=given, **keys)

    def tested(self, classifiers: int = 1) -> str:
        story = self.story
        who = f"Two {self.tool}s, {' and '.join(story.models)}, are" if classifiers == 2 else f"A {self.tool} is"
        return f"{story.opening} {who} tried on {self.total:,} {story.cases}. {self.positive_class}"

    @property
    def positive_class(self) -> str:
        return f"The positive class is “{self.story.positive}”."

    def term(self, id: str) -> str:
        return self.vocabulary.get(id) or ALL_QUANTITIES[id].in_sentence

    def ask(self, id: str, side: int | None = None, *, prompt: str = "", marks: int = 1, why: str = "") -> Ask:
        """Give the `side` where there are two classifiers. A `prompt` has {} for the metric's name."""
        metric = id.rpartition(".")[2]
        term, usual = self.term(metric), ALL_QUANTITIES[metric].in_sentence
        prompt = prompt or ("What is its {}?" if side is None else f"What is the {{}} of {self.story.models[side]}?")
        synonym = "" if usual in term else f"{capitalised(term)} is another name for {usual}."
        return Ask(id, side or 0, prompt=prompt.format(term), why=f"{synonym} {why}".strip(), marks=marks)

    def question(
        self, report: Report, text: str, asks: Sequence[Ask], shown: Sequence[Table | Working] = ()
    ) -> Question:
        return Question(report.problem.changed(question=text, asks=tuple(asks)), shown)

    def on_tables(self, report: Report, text: str, asks: Sequence[Ask]) -> Question:
        """A question that shows each classifier's table. `text` follows the story."""
        return self.question(report, f"{self.tested(len(report.entered))} {text}".strip(), asks, exam_tables(report))


def choice(prompt: str, options: Sequence[str], right: int, why: str) -> Ask:
    return Ask(prompt=prompt, options=tuple(options), key=options[right], why=why)


def leader(report: Report, id: str) -> int:
    """The side that is better on a metric, where they do not tie."""
    assert report.comparison is not None
    side = report.comparison.leader(id)
    assert side is not None
    return side


def which(report: Report, id: str, prompt: str, meaning: str) -> Ask:
    """A tie is not offered where it is never right, as a student would learn to pass it over."""
    values = " and ".join(f"{name} has {report.show(figures[id], id)}" for _, name, figures in report.entered)
    return choice(prompt, report.names, leader(report, id), f"{report.quantities[id].name}: {values}. {meaning}")
