"""References by public name, which keep pickles independent of the private module layout."""

from __future__ import annotations

import sys
from functools import cache
from pkgutil import resolve_name
from typing import Any

_PUBLIC_MODULES = (
    "cupola.core",
    "cupola.core.graph",
    "cupola.core.system",
    "cupola.core.texture",
    "cupola.core.utils",
)


class _PublicReference:
    """A callable that forwards to the object at `path` and is unpickled as that object."""

    def __init__(self, path: str) -> None:
        self._path, self._target = path, resolve_name(path)

    def __call__(self, *args: object, **kwargs: object) -> object:
        return self._target(*args, **kwargs)

    def __reduce__(self) -> tuple[object, ...]:
        return resolve_name, (self._path,)


def reference_by_public_name(cls: type, method_name: str = "") -> Any:
    """Return `cls`, or its class method `method_name`, as the callable of a `__reduce__` result.

    The pickle names the public module that exports `cls`. A class that cupola does not export, such as
    a user's subclass, is pickled by its own module.
    """
    if cls.__module__.startswith("cupola.") and (reference := _find_public_reference(cls, method_name)):
        return reference
    return getattr(cls, method_name) if method_name else cls


@cache
def _find_public_reference(cls: type, method_name: str) -> _PublicReference | None:
    # Imported modules come first, so that pickling rarely has to import another one.
    for module_name in sorted(_PUBLIC_MODULES, key=lambda name: name not in sys.modules):
        if getattr(resolve_name(module_name), cls.__name__, None) is cls:
            return _PublicReference(f"{module_name}:{cls.__name__}.{method_name}".removesuffix("."))
    return None
