"""Modules that create their attributes at first use, without slowing down attribute lookup."""

from __future__ import annotations

import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Collection
    from typing import Any


def install_lazy_attributes(
    namespace: dict[str, Any], lazy_names: set[str], create_attribute: Callable[[str], Any]
) -> Any:
    """Make the module whose globals are `namespace` call `create_attribute` for each of `lazy_names`.

    Return the module that importers receive.
    """
    module_name = namespace["__name__"]

    def list_public_names() -> list[str]:
        defined_names = [
            name for name, value in list(namespace.items()) if getattr(value, "__module__", "") == module_name
        ]
        return sorted(name for name in lazy_names.union(defined_names) if name[0] != "_")

    def get_attribute(name: str) -> Any:
        if name in namespace:
            return namespace[name]
        if name == "__all__":
            return list_public_names()
        if name not in lazy_names:
            raise AttributeError(f"module {module_name!r} has no attribute {name!r}")
        return namespace.setdefault(name, create_attribute(name))  # If threads race, all use the first value.

    namespace["__getattr__"], namespace["__dir__"] = get_attribute, list_public_names
    if sys.version_info < (3, 15):
        sys.modules[module_name] = create_slotted_module(namespace, lazy_names)
    return sys.modules[module_name]


def create_slotted_module(namespace: dict[str, Any], slot_names: Collection[str]) -> Any:
    """Return a proxy for the lazy module whose globals are `namespace`, which caches attributes in slots.

    Before Python 3.15, the interpreter does not specialize attribute lookups on a module that has a
    `__getattr__` function, which adds about half to the time of a short call. It does specialize slots.
    """

    class SlottedModule(type(sys)):  # type: ignore[misc]
        __slots__ = slot_names
        __getattribute__ = object.__getattribute__

        def __getattr__(self, name: str) -> Any:
            value = namespace["__getattr__"](name)
            setattr(self, name, value)
            return value

        def __reduce__(self) -> tuple[Any, ...]:
            # cloudpickle pickles a module by name only if its type is exactly ModuleType.
            from importlib import import_module

            return import_module, (namespace["__name__"],)

    module: Any = SlottedModule(namespace["__name__"])
    module.__dict__.update(namespace)
    return module
