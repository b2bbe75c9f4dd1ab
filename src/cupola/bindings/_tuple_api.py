"""Populates the module of a tuple API library. Each attribute is created at its first use."""

from __future__ import annotations

from cupola.bindings._lazy_module import install_lazy_attributes
from cupola.bindings._symbols import get_table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def sizeof(objType: type) -> int:
    """Return the size in bytes of a struct or handle class."""
    try:
        return objType._ctype.size  # type: ignore[attr-defined, no-any-return]
    except AttributeError:
        raise TypeError(f"sizeof(): objType must be a struct or handle class, not {objType!r}") from None


def populate_module(namespace: dict[str, Any], library: str, *, checked: bool = False) -> None:
    """Export `library` from the module whose globals are `namespace`. `checked` functions raise."""
    table = get_table(library)

    def create_attribute(name: str) -> Any:
        if name == "sizeof":
            return sizeof
        if name in table.CONSTANTS:
            return table.CONSTANTS[name]
        # These imports load compiled modules, so each is deferred until it is needed.
        if name in table.ENUMS:
            from cupola.bindings._ffi.enums import get_enum_class

            return get_enum_class(library, name)
        if name in table.FUNCTIONS:
            from cupola.bindings._tuple_functions import create_function

            return create_function(library, name, namespace["__name__"], checked=checked)
        from cupola.bindings._ffi.type_registry import get_type_registry

        return get_type_registry(library).get_type(name).cls

    sections = (table.FUNCTIONS, table.CONSTANTS, table.ENUMS, table.HANDLES, table.STRUCTS, table.ALIASES)
    install_lazy_attributes(namespace, {"sizeof"}.union(*sections), create_attribute)
