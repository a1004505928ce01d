"""The kinds of question, and how one is drawn from a seed."""

from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache
from random import Random
from typing import NamedTuple

from engine.practice import other_kinds, table_kinds
from engine.practice.question import Question
from engine.practice.settings import Maker
from engine.report import analyse

_FEWEST_OPTIONS = 3
_MOST_DRAWS = 2_000


class Kind(NamedTuple):
    """`make` may give None for numbers that do not suit it."""

    id: str
    title: str
    make: Callable[[Maker], Question | None]


KINDS = {
    kind.id: kind
    for kind in (
        Kind("rates", "Rates from a table", table_kinds.rates),
        Kind("compare", "Compare two classifiers", table_kinds.compare),
        Kind("majority", "The majority rule", table_kinds.majority),
        Kind("tie", "Does one metric decide?", table_kinds.tie),
        Kind("complete", "Complete a table", other_kinds.complete_a_table),
        Kind("rates_only", "Rates only", other_kinds.rates_only),
        Kind("prevalence", "Precision from prevalence", other_kinds.precision_from_prevalence),
        Kind("backwards", "Solve backwards", other_kinds.solve_backwards),
        Kind("costs", "Costs and break-even", table_kinds.costs),
        Kind("kappa", "Kappa", table_kinds.kappa),
        Kind("resampling", "Resampled counts", other_kinds.resampled_counts),
        Kind("auc", "AUC from a short list", other_kinds.auc_from_a_list),
        Kind("per_class", "Per-class metrics", other_kinds.per_class),
        Kind("spot", "Spot the trap", table_kinds.spot_the_trap),
    )
}


@lru_cache(maxsize=64)
def question(kind: str, seed: int) -> Question:
    """Draws numbers until they make a good question. The same kind and seed give the same one."""
    random = Random(f"{kind} {seed}")
    for _ in range(_MOST_DRAWS):
        drawn = KINDS[kind].make(Maker(random))
        if drawn is None or any(len(ask.options) < _FEWEST_OPTIONS for ask in drawn.asks):
            continue
        sprung = analyse(drawn.problem).traps.get(drawn.trap) if drawn.trap else None
        if not drawn.trap or (sprung and sprung.level == "warning"):
            return drawn._replace(problem=replace(drawn.problem, title=KINDS[kind].title, question=drawn.text))
    raise AssertionError(f"no numbers suit the kind {kind}")


def mixed(seed: int, count: int) -> list[tuple[str, int]]:
    """Kinds and seeds for a paper. No kind repeats until every one has come up."""
    random = Random(f"paper {seed}")
    drawn: list[tuple[str, int]] = []
    while len(drawn) < count:
        drawn += [(kind, random.randrange(10**9)) for kind in random.sample(list(KINDS), len(KINDS))]
    return drawn[:count]
