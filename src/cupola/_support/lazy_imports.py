"""Module attributes that are imported on first access, to reduce import time."""

from __future__ import annotations

import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from types import ModuleType
    from typing import Any


def import_module(name: str) -> ModuleType:
    """Import and return the module `name`, without importing `importlib`."""
    __import__(name)
    return sys.modules[name]


def define_exports(
    namespace: dict[str, Any], names_by_module: dict[str, str], submodules: str = ""
) -> tuple[list[str], Callable[[str], Any], Callable[[], list[str]]]:
    """Return `__all__`, `__getattr__` and `__dir__` for the module whose globals are `namespace`.

    `names_by_module` maps modules of the same package to the space-separated names that they define.
    """
    package = namespace["__package__"]
    module_by_name = {
        name: module_name for module_name, names in names_by_module.items() for name in names.split()
    }

    def load_attribute(name: str) -> Any:
        if name in module_by_name:
            namespace[name] = getattr(import_module(f"{package}.{module_by_name[name]}"), name)
            return namespace[name]
        if name in submodules.split():
            return import_module(f"{package}.{name}")
        raise AttributeError(f"module {namespace['__name__']!r} has no attribute {name!r}")

    public_names = [name for name in module_by_name if not name.startswith("_")]
    return public_names, load_attribute, lambda: sorted({*namespace, *module_by_name, *submodules.split()})
