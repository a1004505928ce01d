"""Loads PySide without two services that only its developers use. Together they take an eighth of the launch."""

import builtins
from importlib.machinery import ModuleSpec
from types import ModuleType, SimpleNamespace
from typing import Any

# Its writer of .pyi files, which it would compile from source on every start. If these names change, it just loads.
_TOOLS, _UNUSED = "shibokensupport.signature.lib", {"pyi_generator", "enum_sig"}


def load_qt() -> None:
    plain_import = builtins.__import__

    def sparing_import(name: str, globals: Any = None, locals: Any = None, fromlist: Any = (), level: int = 0) -> Any:
        if name == _TOOLS and fromlist and _UNUSED.issuperset(fromlist):
            return SimpleNamespace(**{each: _empty_module(f"{name}.{each}") for each in fromlist})
        return plain_import(name, globals, locals, fromlist, level)

    builtins.__import__ = sparing_import
    try:
        import PySide6.QtCore  # noqa: F401
    finally:
        # This also takes off PySide's own hook, which reads the source of each module that is imported from then on,
        # in search of a `__feature__` line.
        builtins.__import__ = plain_import


def _empty_module(name: str) -> ModuleType:
    module = ModuleType(name)
    module.__spec__ = ModuleSpec(name, None)
    return module
