"""Frozen dataclasses that are quick to declare."""

from dataclasses import MISSING, Field, FrozenInstanceError, dataclass, field, fields
from typing import Any, ClassVar, dataclass_transform


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
class Record:
    """Makes each subclass a frozen dataclass. They share these methods, since generating them slows the launch.

    A default is made once, and shared.
    """

    __dataclass_fields__: ClassVar[dict[str, Field[Any]]]
    _defaults: ClassVar[dict[str, object]]
    _positional: ClassVar[list[str]]
    _required: ClassVar[list[str]]

    def __init_subclass__(cls, kw_only: bool = False) -> None:
        dataclass(cls, init=False, eq=False, repr=False, kw_only=kw_only)
        cls._defaults = {each.name: _default_of(each) for each in fields(cls)}
        cls._positional = [each.name for each in fields(cls) if not each.kw_only]
        cls._required = [name for name, default in cls._defaults.items() if default is MISSING]

    def __init__(self, *positional: object, **named: object) -> None:
        values = vars(self)
        values.update(self._defaults, **named)
        values.update(zip(self._positional, positional, strict=False))
        has_extra = len(values) > len(self._defaults) or len(positional) > len(self._positional)
        if has_extra or any(values[name] is MISSING for name in self._required):
            raise TypeError(f"{type(self).__name__} takes {list(self._defaults)}, and needs {self._required}")

    def __setattr__(self, name: str, value: object) -> None:
        raise FrozenInstanceError(name)

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and vars(other) == vars(self)

    def __hash__(self) -> int:
        return hash(tuple(vars(self).values()))

    def __repr__(self) -> str:
        return f"{type(self).__name__}({', '.join(f'{name}={value!r}' for name, value in vars(self).items())})"


def _default_of(declared: Field[Any]) -> object:
    return declared.default if declared.default_factory is MISSING else declared.default_factory()
