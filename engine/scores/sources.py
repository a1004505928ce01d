"""Where a problem's cases are, and the edits that change them."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from engine.predictions.request import Request, Source
from engine.problem import Classifier, Column, Grid, Problem
from engine.refusal import Refusal

MOST_TYPED_CASES = 20_000
_TOO_LONG = f"A typed table holds {MOST_TYPED_CASES:,} rows at most. Import a file instead."


def column_of(classifier: Classifier) -> Column | None:
    return classifier.predicted if classifier.scores is None else classifier.scores


def owners_with_cases(problem: Problem) -> list[int]:
    return [owner for owner, each in enumerate(problem.classifiers) if any(map(str.strip, column_of(each) or ()))]


def request_for(problem: Problem) -> Request | None:
    sources = []
    for owner in owners_with_cases(problem):
        classifier = problem.classifiers[owner]
        file, sheet = (classifier.file, classifier.sheet) if classifier.file else (problem.file, problem.sheet)
        values, scored = column_of(classifier) or (), classifier.scores is not None
        sources.append(Source(Path(file) if file else None, problem.actual or (), values, scored, sheet))
    if not sources:
        return None
    roles = tuple(problem.other_labels.items())
    return Request(tuple(sources), problem.positive.strip(), problem.negative.strip(), problem.classes, roles)


def typed_columns(problem: Problem) -> list[tuple[str, ...]]:
    """What the case table shows: actual and two classifiers, or two pairs of ROC coordinates."""
    classifiers = problem.padded().classifiers
    if has_points(problem):
        return [tuple(point[axis] for point in each.roc_points or ()) for each in classifiers for axis in (0, 1)]
    return [column if isinstance(column, tuple) else () for column in (problem.actual, *map(column_of, classifiers))]


def has_points(problem: Problem) -> bool:
    return any(classifier.roc_points is not None for classifier in problem.classifiers)


def with_columns(problem: Problem, columns: Sequence[Sequence[str]]) -> Problem:
    length = max((row + 1 for column in columns for row, text in enumerate(column) if text), default=0)
    if length > MOST_TYPED_CASES:
        raise Refusal(_TOO_LONG)
    even = [(*column[:length], *[""] * (length - len(column))) for column in columns]
    points = has_points(problem)
    for owner, classifier in enumerate(problem.padded().classifiers):
        if points:
            problem = problem.with_classifier(
                owner, roc_points=tuple(zip(*even[2 * owner : 2 * owner + 2], strict=True))
            )
        else:
            key = "scores" if classifier.predicted is None else "predicted"
            problem = problem.with_classifier(owner, **{key: even[1 + owner]})
    return problem if points else replace(problem, actual=even[0])


def with_block(problem: Problem, row: int, column: int, block: Grid) -> Problem:
    """The block goes in with its top left corner at this cell."""
    columns = [list(each) for each in typed_columns(problem)]
    if column + max(map(len, block), default=0) > len(columns):
        raise Refusal(f"The pasted text has {len(block[0])} columns, but only {len(columns) - column} fit here.")
    for offset, texts in enumerate(zip(*block, strict=True)):
        target = columns[column + offset]
        target += [""] * (row - len(target))
        target[row : row + len(texts)] = texts
    return with_columns(problem, columns)


def without_rows(problem: Problem, rows: Sequence[int]) -> Problem:
    gone = set(rows)
    return with_columns(
        problem, [[t for row, t in enumerate(each) if row not in gone] for each in typed_columns(problem)]
    )


def with_kind(problem: Problem, owner: int, *, scored: bool) -> Problem:
    """The same column, read as scores or as predicted labels."""
    column = column_of(problem.padded().classifiers[owner]) or ()
    return problem.with_classifier(owner, scores=column if scored else None, predicted=None if scored else column)


def with_paste(problem: Problem, text: str, row: int, column: int) -> Problem:
    """A whole table at the top left replaces the cases, with its columns worked out; a part goes where it is put."""
    from engine.predictions.pasted import split_pasted
    from engine.predictions.preview import propose

    if text.count("\n") > 2 * MOST_TYPED_CASES or len(text) > 200 * MOST_TYPED_CASES:
        raise Refusal(_TOO_LONG)
    header, rows = split_pasted(text)
    if not rows:
        raise Refusal("The clipboard holds no table.")
    if len(rows[0]) == 1:
        # An empty line in one column is a missing value: dropping it would shift the rows below.
        lines = [(line.strip(),) for line in text.rstrip().splitlines()]
        return with_block(problem, row, column, tuple(lines[lines.index(rows[0]) :] if header else lines))
    if row or column or has_points(problem) or len(rows) == 1:
        return with_block(problem, row, column, rows)
    names = header or tuple(f"Column {place}" for place in range(1, len(rows[0]) + 1))
    _, actual, chosen = propose(names, rows[:500])
    if actual is None or not chosen:
        raise Refusal("The pasted table needs a column of actual classes, and one of scores or predicted labels.")
    cells = dict(zip(names, zip(*rows, strict=True), strict=True))
    classifiers = tuple(
        Classifier(name if header else "", scores=() if scored else None, predicted=None if scored else ())
        for name, scored in chosen
    )
    fresh = Problem(classifiers, actual=()).shown_like(problem)
    columns = [cells[actual], *(cells[name] for name, _ in chosen), ()]
    return with_columns(fresh, columns[:3])
