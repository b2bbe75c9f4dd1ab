"""Registration of `multiprocessing` reducers for objects that `pickle` rejects."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any


def share_between_processes(object_type: type, reduce: Callable[[Any], Any]) -> None:
    """Register `reduce` for `object_type`. Call it lazily, because its import is slow."""
    from multiprocessing.reduction import ForkingPickler

    ForkingPickler.register(object_type, reduce)
