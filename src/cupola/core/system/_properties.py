"""Base classes and property factories for `cupola.core.system`.

`define_field` and `define_query` create read-only properties. Their declared return type is the property's
value type, so that type checkers see an attribute of that type.
"""

from collections.abc import Callable, Iterable, Iterator
from operator import attrgetter
from typing import Any, cast, overload


class Snapshot:
    """A struct that NVML returned. Query the device again for current values."""

    def __init__(self, struct: Any) -> None:
        self._struct = struct


class ResultSequence[Value]:
    """The results of one NVML call. It supports `len`, indexing and iteration."""

    def __init__(self, items: Iterable[Value]) -> None:
        self._rows = list(items)

    def __len__(self) -> int:
        return len(self._rows)

    def __getitem__(self, idx: int) -> Value:
        return self._rows[idx]

    def __iter__(self) -> Iterator[Value]:
        return iter(self._rows)


def define_field[Value](name: str, doc: str, convert: Callable[[Any], Value] | None = None) -> Value:
    """Return a property that reads the field `name` of a `Snapshot`'s struct."""
    read_field = attrgetter(f"_struct.{name}")
    return cast(Value, property((lambda self: convert(read_field(self))) if convert else read_field, doc=doc))


@overload
def define_query[Value](function: Callable[[int], Value], doc: str) -> Value: ...
@overload
def define_query[Value](
    function: Callable[[int], Any], doc: str, convert: Callable[[Any], Value]
) -> Value: ...
def define_query(
    function: Callable[[int], Any], doc: str, convert: Callable[[Any], Any] | None = None
) -> Any:
    """Return a property that calls the NVML `function` with the object's `_handle`."""
    if convert is None:
        return property(lambda self: function(self._handle), doc=doc)
    return property(lambda self: convert(function(self._handle)), doc=doc)
