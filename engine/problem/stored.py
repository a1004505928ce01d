"""Declares a field of a problem once: its default, its key in the file, and the shape that it must have there."""

from dataclasses import field, fields
from typing import Any, NamedTuple, TypeVar

from engine.problem.file_shapes import Shape

T = TypeVar("T")
Pair = tuple[T, T]


class Key(NamedTuple):
    """One that is `per_classifier` stands in each classifier's object, and its field holds a pair."""

    name: str
    field: str
    shape: Shape
    default: Any
    per_classifier: bool


def stored(shape: Shape, default: Any) -> Any:
    return field(default_factory=lambda: default, metadata={"key": Key("", "", shape, default, False)})


def stored_for_each(shape: Shape, default: Any, name: str = "") -> Any:
    """`name` is the key, where that is not the field's own name."""
    return field(default_factory=lambda: (default, default), metadata={"key": Key(name, "", shape, default, True)})


def keys_of(record: type) -> list[Key]:
    declared = {each.name: each.metadata["key"] for each in fields(record) if each.metadata}
    return [key._replace(name=key.name or name, field=name) for name, key in declared.items()]


def with_one_changed(pair: Pair[T], side: int, value: T) -> Pair[T]:
    return (pair[0], value) if side else (value, pair[1])
