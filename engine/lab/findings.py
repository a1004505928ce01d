"""The Lab's test set, as the same findings that scores give."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from engine.catalogue import BALANCED_ACCURACY
from engine.evaluation import evaluate
from engine.findings import Findings, without_values
from engine.lab.settings import read_settings
from engine.options import Options
from engine.phrases import counted
from engine.problem import Problem
from engine.rounding import Notation
from engine.scores.findings import from_binary, with_score_quantities

if TYPE_CHECKING:
    from engine.evidence import Evidence

_LESSONS = {
    "none": "A model learns most from the commoner class.",
    "over": "A model can learn the copies by heart: watch its training score rise further than its test score.",
    "under": "The cases thrown away are information lost: change the seed, and watch the regions swing.",
    "hybrid": "This shares out the risks of copying and of throwing away.",
}


def find(problem: Problem, options: Options, evidence: Evidence | None) -> Findings:
    quantities, settings = with_score_quantities(options), read_settings(problem, options)
    if settings is None:
        return without_values(problem, quantities, "other settings")
    if evidence is None:
        return without_values(problem, quantities, "the models to be fitted")._replace(pending=True)
    from engine.lab.fitting import Experiment

    assert isinstance(evidence, Experiment)
    owners = range(len(problem.classifiers))
    cases = replace(evidence.cases, classifiers=evidence.cases.classifiers[: len(owners)])
    # scikit-learn's own rule: a tied vote is negative.
    found = from_binary(problem, options, cases, dict.fromkeys(owners, 0.5), strict=True)
    on_training = [evaluate(BALANCED_ACCURACY, table) for table in evidence.training_tables]
    notation = Notation(problem.decimals, problem.percent)
    scores = " ".join(
        f"{problem.name_of(owner)}: {notation.show(on_training[owner], BALANCED_ACCURACY)} against "
        f"{notation.show(found.figures[owner][BALANCED_ACCURACY.id], BALANCED_ACCURACY)}."
        for owner in owners
    )
    positives, negatives = settings.resampled_counts
    seen = f"They saw {counted(positives, 'positive')} and {counted(negatives, 'negative')}."
    remark = ("Balanced accuracy, training against test", f"{scores} {seen} {_LESSONS[settings.resampling]}")
    return found._replace(remarks=[remark], classes=None, experiment=evidence)
