"""From typed cases, or those of a file, to the same findings as typed counts give."""

from engine.base.refusal import Refusal
from engine.problem.record import Problem
from engine.problem.ways_in import Cases
from engine.readers.predictions.request import MissingFile
from engine.sources.cases import saved
from engine.sources.cases.figures import with_score_quantities
from engine.sources.cases.request import request_for, typed_cases
from engine.sources.findings import Findings, Inquiry, Remark, without_values


def find(source: Cases, inquiry: Inquiry) -> Findings:
    problem, options, evidence = inquiry.problem, inquiry.options, inquiry.evidence
    quantities = (
        with_score_quantities(options)
        if source.scores != (None, None) or any(source.probabilities)
        else options.quantities
    )
    request = request_for(problem)
    if request is None:
        return without_values(problem, quantities, "")
    if not source.files:
        evidence = typed_cases(request, inquiry.progress)
    if evidence is None:
        return without_values(problem, quantities, "the file to be read")._replace(pending=True)
    if isinstance(evidence, Refusal):
        kept = saved.findings(inquiry) if isinstance(evidence, MissingFile) else None
        return (kept or without_values(problem, quantities, "readable cases")).objecting(refusal=evidence)
    # NumPy is loaded only once there are cases.
    from engine.sources.cases.read_cases import ReadCases

    found = ReadCases(inquiry, evidence).findings()
    if saved.differs(problem, found) and (kept := saved.findings(inquiry)):
        return kept.objecting(refusal=saved.ChangedFile())
    return _of_the_chosen_group(found, problem.display.chosen_group)


def _of_the_chosen_group(whole: Findings, name: str) -> Findings:
    if name not in whole.breakdown.groups:
        return whole
    found = whole.breakdown.groups[name]()
    only = Remark(f"Only the group “{name}”", "The other cases are left out.", "Show all cases", _with_all_cases)
    breakdown = found.breakdown._replace(groups=whole.breakdown.groups, whole=whole)
    return found._replace(remarks=[only, *found.remarks], breakdown=breakdown)


def _with_all_cases(problem: Problem) -> Problem:
    return problem.changed(chosen_group="")
