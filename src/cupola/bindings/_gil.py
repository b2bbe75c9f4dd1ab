"""The process-wide count of pending callbacks that take the GIL. `_gil.pxd` has the inline functions."""

from __future__ import annotations

import cython

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

if not cython.compiled:  # The .pxd file defines these.
    pending_callback_count = 0
    add_pending_callbacks: Any = None
    can_keep_gil: Any = None

_has_untracked_callback = cython.declare(cython.bint, False)


def register_untracked_callback() -> None:
    """Count one callback as pending for the life of the process, because its completion is not observable."""
    global _has_untracked_callback
    if not _has_untracked_callback:
        _has_untracked_callback = True
        add_pending_callbacks(1)


def get_pending_callback_count() -> int:
    """Return the number of pending callbacks. All untracked callbacks together count as one."""
    return pending_callback_count
