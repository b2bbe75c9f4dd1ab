"""Maps the handles in a captured node back to the kernels and events that its graph retains."""

from __future__ import annotations

import contextlib

from cupola.bindings.checked import driver
from cupola.bindings.errors import CUDAError
from cupola.core._launch._launchable import Launchable
from cupola.core.submission._event_handle import EventHandle

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from cupola.core.graph._state import GraphOwner


def find_retained_object(owner: GraphOwner, handle: int) -> Any:
    """Return the kernel or the event with `handle`, or `None` if the graph does not retain one."""
    if owner.objects_by_handle is None:
        owner.objects_by_handle = {}
    objects_by_handle = owner.objects_by_handle
    if handle not in objects_by_handle:
        keepalive_objects = owner.root.get_total_access_set().keepalive_objects
        for retained in {id(retained): retained for retained in keepalive_objects}.values():
            if isinstance(retained, EventHandle):
                objects_by_handle[retained.handle] = retained
            elif isinstance(retained, Launchable):
                objects_by_handle[retained._handle] = retained
                with contextlib.suppress(CUDAError):  # The kernel may be compiled for another device.
                    objects_by_handle[int(driver.cuKernelGetFunction(retained._handle))] = retained
    return objects_by_handle.setdefault(handle, None)
