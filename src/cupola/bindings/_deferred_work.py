"""The hook that submits deferred work before an operation that could observe it. See the `.pxd` file."""

from __future__ import annotations

import cython

if not cython.compiled:  # The .pxd file defines these.
    from collections.abc import Callable

    flush_deferred_work: Callable[[], int]
    flush_own_deferred_work: Callable[[], int]


def set_flush_function(function: cython.p_void) -> None:
    """Install the C function `function`, or remove the hook if it is null."""
    cython.cast(cython.pp_void, cython.address(flush_function))[0] = function  # type: ignore[name-defined]  # noqa: F821
