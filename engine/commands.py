"""The commands that print instead of opening a window."""

import argparse
import sys
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import NoReturn

from engine import problem_file
from engine.export.plain_text import one_line, to_text
from engine.files import write_atomically
from engine.options import error_line
from engine.problem import Problem
from engine.refusal import Refusal
from engine.report import Report, analyse

CONFLICT, REFUSED = 1, 2


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise Refusal(f"{message} (see fourfold --help)")


def run(arguments: Sequence[str]) -> int:
    parser = _Parser(
        prog="fourfold",
        usage="fourfold [FILE] | fourfold COMMAND ...",
        description="Compares two classifiers. Without a command it opens the window, on FILE if one is given.",
    )
    commands = parser.add_subparsers(required=True, metavar="COMMAND", prog="fourfold")
    report = commands.add_parser("report", help="print the report for a problem file")
    report.add_argument("file", type=Path, metavar="FILE")
    report.add_argument("--format", choices=["text", "json"], type=str.lower, default="text")
    report.add_argument("--steps", action="store_true", help="add the worked steps")
    report.add_argument("-o", "--output", type=Path, metavar="OUT")
    report.set_defaults(command=_report)
    try:
        chosen = parser.parse_args(arguments)
        status: int = chosen.command(chosen)
    except Refusal as refusal:
        print(f"fourfold: {one_line(str(refusal))}", file=sys.stderr)
        return REFUSED
    return status


def _analysed(problem: Problem) -> Report:
    evidence = None
    if problem.kind in ("scores", "lab"):
        from engine.evidence import gather, need_of
        from engine.scores.saved import without_saved_matrices

        # A script is told about the file as it is now.
        problem = without_saved_matrices(problem)
        if need := need_of(problem):
            evidence = gather(need, once=True)
    report = analyse(problem, evidence)
    for key, (text, cause) in report.errors.items():
        raise Refusal(error_line(key, text, cause))
    if report.findings.refusal:
        raise report.findings.refusal
    return report


def _report(chosen: argparse.Namespace) -> int:
    if chosen.output and chosen.output.resolve() == chosen.file.resolve():
        raise Refusal("The output would replace the problem file itself. Choose another name.")
    problem = problem_file.load(chosen.file)
    if chosen.format == "json":
        # Scripts get the overall figures and every class, whichever class the window was showing.
        problem = replace(problem, chosen_class="")
    report = _analysed(problem)
    if chosen.format == "json":
        from engine.export.json_report import to_json

        content = to_json(report, steps=chosen.steps)
    else:
        from engine.export.content import report_blocks

        content = to_text(report_blocks(report, list(report.quantities) if chosen.steps else ()))
    if chosen.output:
        write_atomically(chosen.output, content.encode())
    else:
        sys.stdout.buffer.write(content.encode())
    return CONFLICT if report.conflicts else 0
