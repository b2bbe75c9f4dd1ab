"""Replaces `cuda.bindings._internal.utils`, and implements the symbol lookup of its sibling modules."""

from __future__ import annotations

from cupola._support.operating_system import get_symbol_address
from cupola.pathfinder import load_nvidia_dynamic_lib


class NotSupportedError(RuntimeError):
    """Clients catch this exception when they probe for a library. cupola never raises it."""


def find_function_address(library_name: str, pointer_name: str) -> int:
    """Return the address of a function in NVIDIA's library `library_name`, or 0 if it is not exported.

    `pointer_name` is the function's name with the prefix "__".
    """
    library = load_nvidia_dynamic_lib(library_name)
    try:
        return get_symbol_address(library._handle_uint, pointer_name.removeprefix("__"))
    except OSError:
        return 0
