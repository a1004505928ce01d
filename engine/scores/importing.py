"""From a look at one or two prediction files to a problem that reads them."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from engine.predictions.preview import Preview
from engine.predictions.request import Source
from engine.problem import Classifier, Problem


def offered_sources(paths: Sequence[Path], previews: Sequence[Preview]) -> list[Source]:
    """Each column in each way that it could be read, with `actual` left open."""
    offered = [
        Source(path, "", column.name, scored, found.sheet)
        for path, found in zip(paths, previews, strict=True)
        for column in found.columns
        for scored in (True, False)
        if scored or column.labels
    ]
    return list(dict.fromkeys([*proposed_sources(previews), *offered]))


def proposed_sources(previews: Sequence[Preview]) -> list[Source]:
    each = 2 // len(previews)
    return [replace(source, actual="") for found in previews for source in found.sources[:each]]


def column_for_class(source: Source, positive: str, labels: Sequence[str], offered: Sequence[Source]) -> Source:
    """Given the scores of another class, such as `prob_ham`, the positive class's own, if there are any."""
    name = str(source.values).casefold()
    twins = {name.replace(label.casefold(), positive.casefold()) for label in labels if len(label) > 1} - {name}
    alike = (each for each in offered if each.scored and each.file == source.file)
    return next((each for each in alike if source.scored and str(each.values).casefold() in twins), source)


def imported(sources: Sequence[Source], actual: str, positive: str, shown_like: Problem) -> Problem:
    files = [source.file or Path() for source in sources]
    names = [str(source.values) for source in sources] if len(set(files)) == 1 else [file.stem for file in files]
    if len(set(names)) < len(names):
        # Two files of one name, or one column read in two ways.
        names = [f"{name} {place}" for place, name in enumerate(names, 1)]
    classifiers = tuple(
        Classifier(
            name,
            file=str(file),
            sheet=source.sheet,
            scores=source.values if source.scored else None,
            predicted=None if source.scored else source.values,
        )
        for name, file, source in zip(names, files, sources, strict=True)
    )
    return (
        Problem(
            classifiers,
            title=" and ".join(dict.fromkeys(file.stem for file in files)),
            actual=actual,
            positive=positive,
        )
        .shown_like(shown_like)
        .padded()
    )


def with_file_moved(problem: Problem, old: Path, new: Path) -> Problem:
    def moved(file: str) -> str:
        return str(new) if file and Path(file) == old else file

    classifiers = tuple(replace(each, file=moved(each.file)) for each in problem.classifiers)
    return replace(problem, file=moved(problem.file), classifiers=classifiers)
