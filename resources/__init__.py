"""The examples, the icon and the manual."""

from importlib.resources import files
from importlib.resources.abc import Traversable


def resource(*parts: str) -> Traversable:
    return files(__name__).joinpath(*parts)


def examples(kind: str) -> list[Traversable]:
    """The example problems for one tab, in menu order."""
    found = [file for file in resource("examples").iterdir() if file.name.startswith(f"{kind}-")]
    return sorted(found, key=lambda file: file.name)
