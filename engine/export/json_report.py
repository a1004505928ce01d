"""The report as JSON, for scripts."""

import json

from engine.decisions import chain, class_mix, combined, costs, resampling
from engine.decisions.ranking import ranking_of
from engine.decisions.uncertainty import folds
from engine.exact.values import Value, is_real
from engine.export.json_values import Json, value_json, values_json
from engine.metrics.catalogue import SHARED
from engine.present.readings import reading_remarks, whole_tables_summary
from engine.present.traps import trap_message
from engine.present.verdict import verdict_in_words
from engine.report.analysis import Report
from engine.sources.cases.figures import scored_in
from engine.sources.figures import TableFigures
from engine.sources.matrices.figures import MulticlassFigures
from engine.sources.results import Results
from engine.steps.resampling import Resampled


def to_json(report: Report, *, steps: bool = False) -> str:
    return json.dumps(as_data(report, steps=steps), indent=1) + "\n"


def as_data(report: Report, *, steps: bool = False) -> Json:
    verdict = verdict_in_words(report)
    data: Json = {
        "classifiers": [_classifier(report, side, steps) for side in range(len(report.figures))],
        "baseline": {"name": report.baseline_name, "values": values_json(report.baseline, report)},
        "verdict": {"title": verdict.title, "text": verdict.text},
        "conflicts": [{"message": each.message, "entries": list(each.keys)} for each in report.conflicts],
        "notes": dict(report.objections.notes),
        "traps": {
            id: {"level": each.level, "message": trap_message(report, each)} for id, each in report.traps.items()
        },
    }
    if report.side_by_side or report.has_paired_test or (all(report.folds) and not report.conflicts):
        data["comparison"] = _comparison(report)
    if report.comparison and report.has("table"):
        data["combined"] = {rule: values_json(combined.combined(report, rule), report) for rule in combined.RULES}
    if ranking := ranking_of(report):
        data["ranking"] = [
            {"name": name, "rank": rank, "by": ranking.by.id, "values": values_json(figures, report)}
            for rank, _, name, figures in ranking.models
        ]
    if report.groups:
        data["groups"] = {name: _group(report, group) for name, group in report.groups.items()}
    if report.run:
        data["after_results"] = [
            {"odds": value_json(after.odds, report), "probability": value_json(after.probability, report)}
            for *_, after in chain.chain_of(report, report.run)
        ]
    if answers := _answers(report, None):
        data["answers"] = answers
    if report.problem.asks:
        from engine.marking.question_parts import part_of

        parts = [part_of(report, ask) for ask in report.problem.asks]
        data["asks"] = [{"prompt": part.prompt, "answer": part.answer, "marks": part.ask.marks} for part in parts]
    if report.findings.case_data.skipped_rows is not None:
        data["skipped_rows"] = report.findings.case_data.skipped_rows
    if remarks := [remark[:2] for remark in (*report.findings.remarks, *reading_remarks(report))]:
        data["remarks"] = [f"{title}. {text}".strip() for title, text in remarks]
    if report.problem.settings.resample:
        result = resampling.resampled(report)
        counts = result.after if isinstance(result, Resampled) else (result, result)
        data["resampled"] = {
            metric.id: value_json(count, report, metric) for metric, count in zip(SHARED, counts, strict=False)
        }
    return data


def _group(report: Report, group: Results) -> Json:
    return {"classifiers": [_named_values(report, group, side) for side in range(len(group.figures))]}


def _named_values(report: Report, results: Results, side: int) -> Json:
    """`results` are those of the report, or of one of its groups."""
    values = values_json(results.figures[side], report)
    if report.options.confidence:
        from engine.decisions.uncertainty.intervals import interval_of

        for id, value in values.items():
            if interval := interval_of(results, side, id):
                value |= interval._asdict()
    return {"name": report.names[side], "values": values}


def _comparison(report: Report) -> Json:
    pair = report.side_by_side
    return {
        "better": {id: outcome for id in report.quantities if pair and (outcome := pair.better(id))},
        "values": {id: value_json(value, report) for id, value in _between(report).items()},
        "differences": _differences(report),
    }


def _differences(report: Report) -> Json:
    pair = report.side_by_side
    found = {id: value_json(pair.difference(id), report, each) for id, each in report.quantities.items() if pair}
    if report.has_paired_test or (pair and report.options.confidence):
        from engine.decisions.uncertainty.difference_intervals import difference_interval, gap_of

        for id in report.quantities:
            if is_real(gap := gap_of(report, id)):
                interval = difference_interval(report, id)
                found[id] = value_json(gap, report, report.quantities[id]) | (interval._asdict() if interval else {})
    return found


def _answers(report: Report, side: int | None) -> Json:
    return {
        id: ({} if mark.correct is None else {"correct": mark.correct})
        | {"mistakes": mark.slip_ids, "message": mark.message}
        for id, mark in report.marks[side].items()
    }


def _between(report: Report) -> dict[str, Value]:
    found = {}
    if report.comparison and report.has("table"):
        found["break_even_cost_ratio"] = costs.break_even_ratio(report).value
        found["break_even_prevalence"] = class_mix.break_even_prevalence(report).value
    if report.has_paired_test:
        from engine.decisions.uncertainty.significance import paired_tests

        found |= paired_tests(report)
    if not report.has_two_test_sets and isinstance(test := folds.paired_t(*report.folds), folds.PairedT):
        found |= {"paired_t": test.t.value, "paired_t_p": test.p, "mean_difference": test.summary.mean.value}
    return found


def _classifier(report: Report, side: int, steps: bool) -> Json:
    figures = report.figures[side]
    data = _named_values(report, report, side)
    if prevalence := report.options.population_prevalence:
        data["at_population"] = values_json(class_mix.at_prevalence(figures, prevalence), report)
    if report.folds[side]:
        _, mean, deviation = folds.summarise(report.folds[side])
        data["folds"] = {
            "mean": value_json(mean.value, report),
            "standard_deviation": value_json(deviation.value, report),
        }
    view = report.findings.multiclass
    if view and isinstance(overall := view.overall[side], MulticlassFigures):
        data["matrix"] = overall.matrix
        data["per_class"] = {
            name: values_json(view.ranked(place)[side] if view.ranked else overall.against_the_rest(place), report)
            for place, name in enumerate(view.names)
        }
    for scored in (each for place, _, each in scored_in(report) if place == side):
        # NumPy is loaded only for scores.
        from engine.export.json_scores import scores_json

        data |= scores_json(report, scored)
    if answers := _answers(report, side):
        data["answers"] = answers
    if isinstance(figures, TableFigures) and (whole := figures.reading.whole_to_export):
        data["whole_counts_note"] = whole_tables_summary(whole)
        if whole.extent != "unbounded":
            data["whole_counts"] = [list(table) for table in whole.tables]
    if steps:
        data["steps"] = {
            id: [
                {"words": step.words, "text": step.text, "latex": step.latex}
                for step in figures.steps(id, report.notation)
            ]
            for id in figures.quantities
        }
    return data
