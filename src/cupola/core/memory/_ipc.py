"""The handles and descriptors with which another process imports our memory."""

from __future__ import annotations

import os

from cupola.core._sharing import share_between_processes
from cupola.core.submission._errors import create_constructor_error

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any
    from uuid import UUID


class IPCAllocationHandle:
    """An open file descriptor for a pool or for virtual memory. `multiprocessing` can send it."""

    __slots__ = ("__weakref__", "_descriptor", "_uuid")
    _descriptor: int
    _uuid: UUID | None

    def __init__(self, *arg: object, **kwargs: object) -> None:
        self._descriptor = -1
        raise create_constructor_error("IPCAllocationHandle", "a resource's allocation_handle")

    @property
    def handle(self) -> int:
        """The file descriptor, or -1 once closed."""
        return self._descriptor

    @property
    def uuid(self) -> UUID | None:
        """The identity of the pool, where it is known."""
        return self._uuid

    @property
    def is_closed(self) -> bool:
        """Whether `close` has been called."""
        return self._descriptor < 0

    def close(self) -> None:
        """Close the file descriptor."""
        descriptor, self._descriptor = self._descriptor, -1
        if descriptor >= 0:
            self._close_descriptor(descriptor)

    _close_descriptor = staticmethod(os.close)  # At exit, `os` may be cleared first.
    __del__ = close

    def __int__(self) -> int:
        if self.is_closed:
            raise ValueError("The IPCAllocationHandle has been closed.")
        return self._descriptor

    def __reduce__(self) -> tuple[object, ...]:
        raise TypeError("Plain pickle cannot carry a file descriptor. Send it with multiprocessing.")


def adopt_file_descriptor(descriptor: int, uuid: UUID | None = None) -> IPCAllocationHandle:
    """Return a handle that owns the file descriptor `descriptor`."""
    handle = IPCAllocationHandle.__new__(IPCAllocationHandle)
    handle._descriptor, handle._uuid = descriptor, uuid
    share_between_processes(IPCAllocationHandle, _reduce_handle)
    return handle


def to_allocation_handle(handle: IPCAllocationHandle | int) -> IPCAllocationHandle:
    """Return `handle` itself, or a duplicate of a file descriptor that remains the caller's."""
    if not isinstance(handle, IPCAllocationHandle):
        return adopt_file_descriptor(os.dup(handle))
    if handle.is_closed:
        raise RuntimeError("The IPCAllocationHandle has been closed.")
    return handle


def _reduce_handle(handle: IPCAllocationHandle) -> tuple[object, ...]:
    from multiprocessing import context, reduction

    # A new process inherits its descriptors only after its arguments have been pickled.
    if (child := context.get_spawning_popen()) is not None:
        vars(child).setdefault("_cupola_handles", []).append(handle)
    return _rebuild_handle, (reduction.DupFd(int(handle)), handle.uuid)


def _rebuild_handle(duplicate: Any, uuid: UUID | None) -> IPCAllocationHandle:
    return adopt_file_descriptor(duplicate.detach(), uuid)


class IPCBufferDescriptor:
    """Identifies another process's buffer for `Buffer.from_ipc_descriptor`."""

    __slots__ = ("__weakref__", "_payload", "_size")
    _payload: Any
    _size: int

    def __init__(self, *arg: object, **kwargs: object) -> None:
        raise create_constructor_error(type(self).__name__, "Buffer.ipc_descriptor")

    @classmethod
    def _from_payload(cls, payload: Any, size: int) -> Any:
        descriptor = cls.__new__(cls)
        descriptor._payload, descriptor._size = payload, size
        return descriptor

    @property
    def size(self) -> int:
        """The buffer's size in bytes."""
        return self._size

    def __eq__(self, other: Any) -> bool:
        if type(other) is not type(self):
            return NotImplemented
        return (self._payload, self._size) == (other._payload, other._size)

    def __hash__(self) -> int:
        return hash((self._payload, self._size))

    def __reduce__(self) -> tuple[object, ...]:
        return self._from_payload, (self._payload, self._size)
