"""Validation of the addresses and arrays that are passed to C."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def convert_to_address(value: Any, parameter_name: str) -> int:
    """Convert an integer or a handle to an address. Unlike `int`, this rejects strings and floats."""
    if type(value) is not int:
        value_type = type(value)
        is_integer = hasattr(value_type, "__index__") or (
            hasattr(value_type, "__int__") and not hasattr(value_type, "__float__")
        )
        if not is_integer or getattr(value, "ndim", False):
            raise TypeError(
                f"{parameter_name} must be an integer address or a handle, not {value_type.__name__}."
            )
        value = int(value)
    if value >> 64:
        raise OverflowError(f"{parameter_name} must be an address from 0 to 2**64 - 1, not {value}.")
    return value  # type: ignore[no-any-return]


def contains_objects(array: object) -> bool:
    """Return whether `array` stores Python object references, which a write from C would corrupt."""
    return getattr(getattr(array, "dtype", None), "hasobject", False)
