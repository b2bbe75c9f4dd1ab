"""Host memory outside the driver's allocations that one launch may access: other libraries' CPU arrays."""

from __future__ import annotations

import ctypes
import gc
import sys
import threading
import weakref
from typing import Any, NamedTuple

import numpy as np

from cupola.cpu.driver.c_callbacks import driver_lock
from cupola.cpu.driver.memory import allocations

_MAX_POINTER_TABLE_BYTES = 8 << 20


class HostRange(NamedTuple):
    """`size` bytes of host memory at `address`."""

    address: int
    size: int
    is_writable: bool


class _ThreadState(threading.local):
    pending_ranges: tuple[HostRange, ...] = ()


_thread_state = _ThreadState()
_known_storages: weakref.WeakValueDictionary[int, Any] = weakref.WeakValueDictionary()


def register_host_range(address: int, size: int, writable: bool) -> None:
    """Allow only the calling thread's next launch or kernel node to access `size` bytes at `address`."""
    _thread_state.pending_ranges += (HostRange(address, size, writable),)


def pop_pending_ranges() -> tuple[HostRange, ...]:
    """Remove and return the ranges that the calling thread has registered since its last launch."""
    host_ranges, _thread_state.pending_ranges = _thread_state.pending_ranges, ()
    return host_ranges


def _get_storage_range(storage: Any) -> range:
    return range(storage.data_ptr(), storage.data_ptr() + storage.nbytes())


def _find_storage(address: int) -> Any:
    """Return the storage of the live PyTorch CPU tensor that contains `address`, or `None`."""
    torch = sys.modules.get("torch")
    if torch is None:
        return None
    for storage in list(_known_storages.values()):
        if address in _get_storage_range(storage):
            return storage
    for candidate in gc.get_objects():
        if issubclass(type(candidate), torch.Tensor):
            try:
                storage = candidate.untyped_storage()
                if storage.device.type == "cpu" and address in _get_storage_range(storage):
                    return _known_storages.setdefault(id(storage), storage)
            except RuntimeError:  # Sparse, fake and functional tensors have no data pointer.
                continue
    return None


def _read_words(data: bytes) -> Any:
    return np.frombuffer(data, np.uint64, len(data) // 8)


def _is_referenced(target: range, arguments: bytes, host_ranges: tuple[HostRange, ...]) -> bool:
    """Return whether an argument, or a table that one points to, has a raw pointer into `target`."""
    tables = [arguments]
    for pointer in _read_words(arguments).tolist():
        allocation = allocations.find_nearest_allocation(pointer)
        extents = [host_range[:2] for host_range in host_ranges]
        if allocation and allocation.protection:
            extents.append((allocation.address, allocation.size))
        for start, size in extents:
            if start <= pointer < start + size:
                tables.append(
                    ctypes.string_at(pointer, min(start + size - pointer, _MAX_POINTER_TABLE_BYTES))
                )
    words = np.concatenate([_read_words(table) for table in tables])
    is_match = (words >= target.start) & (words < target.stop)
    for address, size, _ in host_ranges:
        is_match &= (words < address) | (words >= address + size)
    return bool(is_match.any())


def find_tensor_memory(
    arguments: bytes, host_ranges: tuple[HostRange, ...], address: int
) -> tuple[int, int, bool, object] | None:
    """Return the start, size, writability and owner of the tensor storage that contains `address`.

    The launch must have received a pointer into the storage as an integer, in a struct or in a table.
    Otherwise an out-of-bounds access that happens to hit another tensor would not be reported.
    """
    storage = _find_storage(address)
    if storage is None:
        return None
    storage_range = _get_storage_range(storage)
    with driver_lock:
        is_referenced = _is_referenced(storage_range, arguments, host_ranges)
    return (storage_range.start, len(storage_range), True, storage) if is_referenced else None
