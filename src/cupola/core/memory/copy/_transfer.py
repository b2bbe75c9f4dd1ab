"""One asynchronous copy or fill of contiguous memory, as a driver call and as a graph node."""

from __future__ import annotations

import cython

if not cython.compiled:
    from typing import Any

    from cython.cimports.cupola.core.memory.copy._transfer import (
        MAX_DEFERRED_BYTES,
        MEMCPY_NODE,
        MEMSET_NODE,
        UNIFIED_MEMORY,
        MemcpyNodeParameters,
        MemsetNodeParameters,
        Transfer,
    )
    from cython.cimports.cupola.core.submission.batching._operations import Operation

    from cupola.core.submission._access_set import AccessSet
    from cupola.core.submission._driver import api, bind_function, check_status
    from cupola.core.submission._stream_state import StreamState
    from cupola.core.submission.batching._operations import OperationType
    from cupola.core.submission.batching._work_queue import try_defer

    _cuMemsetD8Async: Any = None
    _cuMemsetD16Async: Any = None
    _cuMemsetD32Async: Any = None


def issue_transfer(transfer: Any, stream: StreamState) -> int:
    destination, size, handle = transfer.destination, transfer.size, stream.handle
    if not transfer.element_size:
        with cython.nogil:
            status = api.cuMemcpyAsync(destination, transfer.source, size, handle)
        return check_status(status, "cuMemcpyAsync")
    if not _cuMemsetD32Async:
        bind_function(cython.address(_cuMemsetD8Async), "cuMemsetD8Async")
        bind_function(cython.address(_cuMemsetD16Async), "cuMemsetD16Async")
        bind_function(cython.address(_cuMemsetD32Async), "cuMemsetD32Async")
    with cython.nogil:
        if transfer.element_size == 1:
            status = _cuMemsetD8Async(destination, transfer.pattern, size, handle)
        elif transfer.element_size == 2:
            status = _cuMemsetD16Async(destination, transfer.pattern, size // 2, handle)
        else:
            status = _cuMemsetD32Async(destination, transfer.pattern, size // 4, handle)
    return check_status(status, "cuMemsetAsync")


class TransferType(OperationType):
    """Deferred operations whose data is a `Transfer`."""

    def issue(self, data: Any, stream: StreamState) -> int:
        return issue_transfer(cython.cast(cython.pointer[Transfer], data), stream)

    def describe_node(self, data: Any, stream: StreamState, node: Any) -> int:
        transfer = cython.cast(cython.pointer[Transfer], data)
        if transfer.element_size:
            node.type, fill = MEMSET_NODE, cython.cast(cython.pointer[MemsetNodeParameters], node.payload)
            fill.context, fill.destination = stream.context.handle, transfer.destination
            fill.value, fill.element_size = transfer.pattern, transfer.element_size
            fill.pitch, fill.width, fill.height = transfer.size, transfer.size // transfer.element_size, 1
        else:
            node.type, copy = MEMCPY_NODE, cython.cast(cython.pointer[MemcpyNodeParameters], node.payload)
            copy.context, copy.width, copy.height, copy.depth = stream.context.handle, transfer.size, 1, 1
            copy.source.memory_type = copy.destination.memory_type = UNIFIED_MEMORY
            copy.source.device, copy.destination.device = transfer.source, transfer.destination
        return 0


_transfer_type = TransferType()


def try_defer_transfer(transfer: Any, access_set: AccessSet, stream: StreamState) -> bool:
    """Queue a copy or a fill. If this returns false, the caller submits it."""
    if transfer.size > MAX_DEFERRED_BYTES:
        return False
    # The driver may reject a patch that changes the size of a node.
    variant = 8 * transfer.size + transfer.element_size
    operation = Operation(variant, transfer, cython.sizeof(Transfer), cython.NULL, 0)
    return try_defer(access_set, stream, _transfer_type, cython.address(operation), None)
