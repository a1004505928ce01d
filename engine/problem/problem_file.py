"""Reads and writes `.fourfold` files. Only the structure is checked here; entries stay text."""

import json
import os
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Any

from engine.base.refusal import Refusal, quoted
from engine.base.writing import write_atomically
from engine.problem import file_shapes as shapes
from engine.problem.file_keys import document_of, problem_from
from engine.problem.record import Problem
from engine.problem.ways_in import Cases

FORMAT = 1
LARGEST_FILE = 10_000_000
SUFFIX = ".fourfold"


def read(path: Path, most: int = LARGEST_FILE + 1) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(most)
    except OSError as error:
        raise Refusal(f"Cannot read {quoted(path.name, 80)}: {error.strerror}.") from error


def load(path: Path) -> Problem:
    return loads(read(path), path.resolve().parent)


def holds_a_problem(path: Path) -> bool:
    """Whatever the file is called, and even if the problem has a mistake in it or comes from a newer version."""
    try:
        document = json.loads(read(path))
    except (Refusal, ValueError, RecursionError):
        return path.resolve().suffix.lower() == SUFFIX
    return isinstance(document, dict) and {"format", "classifiers"} <= set(map(shapes.plain_key, document))


def loads(content: bytes, folder: Path = Path()) -> Problem:
    """Paths in the file are relative to `folder`."""
    if len(content) > LARGEST_FILE:
        raise Refusal(f"The file is above the limit of {LARGEST_FILE // 10**6} MB for a problem file.")
    try:
        # Numbers stay text, so that 0.1 is exactly 1/10 and 0.60 keeps its two decimals.
        document = json.loads(
            content, parse_int=str, parse_float=str, parse_constant=str, object_pairs_hook=shapes.Pairs
        )
    except json.JSONDecodeError as error:
        where = f"line {error.lineno}, column {error.colno}"
        raise Refusal(f"The file is damaged or is not a problem file: {error.msg} at {where}.") from error
    except UnicodeDecodeError as error:
        raise Refusal("The file is not UTF-8 text. Save it as UTF-8.") from error
    except RecursionError as error:
        raise Refusal("The file is nested too deeply to be a problem file.") from error
    _check_format(document)
    return _with_paths(problem_from(document), lambda file: os.path.normpath(folder.absolute() / file))


def save(problem: Problem, path: Path) -> None:
    write_atomically(path, dumps(problem, path.resolve().parent))


def dumps(problem: Problem, folder: Path | None = None, *, indent: int | None = 1) -> bytes:
    """Paths are written relative to `folder`, or whole without one. With no `indent` it is several times as quick."""
    if folder is not None:
        problem = _with_paths(problem, lambda file: _relative(file, folder))
    document = {"format": FORMAT, **document_of(problem)}
    content = (json.dumps(document, indent=indent, ensure_ascii=False) + "\n").encode(errors="replace")
    if len(content) > LARGEST_FILE:
        raise Refusal(f"The problem is above the limit of {LARGEST_FILE // 10**6} MB for a problem file.")
    return content


def _check_format(document: Any) -> None:
    pairs = document.pairs if isinstance(document, shapes.Pairs) else []
    version = next((value for key, value in pairs if shapes.plain_key(key) == "format"), None)
    if not isinstance(version, str):
        raise Refusal(f'This is not a problem file: it lacks "format": {FORMAT}.')
    if version.strip().removesuffix(".0") != str(FORMAT):
        raise Refusal(
            f"The file has format {quoted(version)}, but this Fourfold reads format {FORMAT}. "
            "It may come from a newer version."
        )


def _relative(file: str, folder: Path) -> str:
    try:
        return Path(os.path.relpath(file, folder)).as_posix()
    except ValueError:
        # Windows has no relative path to another drive.
        return file


def _with_paths(problem: Problem, change: Callable[[str], str]) -> Problem:
    return replace(problem, source=problem.source.with_paths(change)) if isinstance(problem.source, Cases) else problem
