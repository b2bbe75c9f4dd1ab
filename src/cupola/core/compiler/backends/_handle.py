"""The base class of objects that own a compiler or linker handle."""

from __future__ import annotations

import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class HandleOwner:
    """Destroys `handle` when it is closed or garbage-collected."""

    handle: Any = None

    def _destroy_handle(self, handle: Any) -> None:
        raise NotImplementedError

    def close(self) -> None:
        handle = vars(self).pop("handle", None)
        if handle is not None:
            self._destroy_handle(handle)

    def __del__(self) -> None:
        if not sys.is_finalizing():
            self.close()
