"""Declares a field of a problem once: its default, its key in the file, and the shape that it must have there."""

from dataclasses import MISSING, Field, FrozenInstanceError, dataclass, field, fields
from typing import Any, ClassVar, NamedTuple, TypeVar, dataclass_transform

from engine.problem.file_shapes import Shape

T = TypeVar("T")
Pair = tuple[T, T]


@dataclass_transform(frozen_default=True)
class Record:
    """Makes each subclass a frozen dataclass. They share these methods, since generating them slows the launch.

    Every field needs a default.
    """

    __dataclass_fields__: ClassVar[dict[str, Field[Any]]]
    _defaults: ClassVar[dict[str, object]]
    _positional: ClassVar[list[str]]

    def __init_subclass__(cls, kw_only: bool = False) -> None:
        dataclass(cls, init=False, eq=False, repr=False, kw_only=kw_only)
        cls._defaults = {each.name: _default_of(each) for each in fields(cls)}
        cls._positional = [each.name for each in fields(cls) if not each.kw_only]

    def __init__(self, *positional: object, **named: object) -> None:
        values = vars(self)
        values.update(self._defaults, **named)
        values.update(zip(self._positional, positional, strict=False))
        if len(values) > len(self._defaults) or len(positional) > len(self._positional):
            raise TypeError(f"{type(self).__name__} has only the fields {list(self._defaults)}")

    def __setattr__(self, name: str, value: object) -> None:
        raise FrozenInstanceError(name)

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and vars(other) == vars(self)

    def __hash__(self) -> int:
        return hash(tuple(vars(self).values()))

    def __repr__(self) -> str:
        return f"{type(self).__name__}({vars(self)})"


def _default_of(declared: Field[Any]) -> object:
    return declared.default if declared.default_factory is MISSING else declared.default_factory()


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
