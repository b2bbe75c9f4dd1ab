"""Descriptors with which another process maps our virtual memory: a handle and a size for each chunk."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import Any, Self

from cupola.core._options import as_integer
from cupola.core.memory._ipc import (
    IPCAllocationHandle,
    IPCBufferDescriptor,
    adopt_file_descriptor,
    to_allocation_handle,
)
from cupola.core.typing import VirtualMemoryHandleType

_FABRIC_HANDLE_BYTES = 64


class VirtualMemoryDescriptor(IPCBufferDescriptor):
    """The physical chunks of a buffer, in address order."""

    __slots__ = ()
    handle_type: VirtualMemoryHandleType
    _from_exported_handles: Callable[..., VirtualMemoryDescriptor]
    _get_import_handles: Any

    @classmethod
    def _from_chunks(
        cls, handles: Sequence[Any], sizes: Iterable[int], size: int | None, *extra_fields: object
    ) -> Self:
        chunk_sizes = tuple(sizes)
        if len(chunk_sizes) != len(handles):
            raise ValueError(f"There are {len(handles)} handles, but {len(chunk_sizes)} sizes.")
        if not all(hasattr(chunk_size, "__index__") and chunk_size > 0 for chunk_size in chunk_sizes):
            raise ValueError(f"Each size must be a positive integer, but they are {chunk_sizes}.")
        chunk_sizes = tuple(map(int, chunk_sizes))
        total_size = sum(chunk_sizes) if size is None else as_integer(size, "size")
        if not 0 <= total_size <= sum(chunk_sizes):
            raise ValueError(
                f"size must be from 0 to the sum of sizes, {sum(chunk_sizes)}, not {total_size}."
            )
        descriptor: Self = cls._from_payload((tuple(handles), chunk_sizes, *extra_fields), total_size)
        return descriptor

    @property
    def handles(self) -> tuple[Any, ...]:
        """The handle of each chunk."""
        return self._payload[0]  # type: ignore[no-any-return]

    @property
    def sizes(self) -> tuple[int, ...]:
        """The size of each chunk. They add up to at least `size`."""
        return self._payload[1]  # type: ignore[no-any-return]


class VirtualMemoryFdBufferDescriptor(VirtualMemoryDescriptor):
    """Identifies each chunk by a file descriptor that keeps it alive. `multiprocessing` can send it."""

    __slots__ = ()
    handle_type = VirtualMemoryHandleType.POSIX_FD

    @classmethod
    def from_fds(
        cls, fds: Iterable[int | IPCAllocationHandle], sizes: Iterable[int], *, size: int | None = None
    ) -> Self:
        """Rebuild a descriptor that you transferred yourself. The caller closes the integers in `fds`."""
        return cls._from_chunks([to_allocation_handle(handle) for handle in fds], sizes, size)

    @classmethod
    def _from_exported_handles(
        cls, exported_handles: Iterable[Any], sizes: list[int], size: int, owner_uuid: str
    ) -> Self:
        return cls.from_fds(
            [adopt_file_descriptor(int(handle)) for handle in exported_handles], sizes, size=size
        )

    @property
    def fds(self) -> tuple[int, ...]:
        """The file descriptors, which are open only as long as this object lives."""
        return tuple(map(int, self.handles))

    def _get_import_handles(self) -> tuple[Any, ...]:
        return self.fds


class VirtualMemoryFabricBufferDescriptor(VirtualMemoryDescriptor):
    """Identifies each chunk by 64 bytes. The exporter must keep its buffer until it has been opened."""

    __slots__ = ()
    handle_type = VirtualMemoryHandleType.FABRIC

    @classmethod
    def from_handles(
        cls,
        handles: Iterable[bytes | bytearray | memoryview],
        sizes: Iterable[int],
        *,
        size: int | None = None,
        owner_uuid: str | None = None,
    ) -> Self:
        """Rebuild a descriptor that you transferred yourself."""
        handle_bytes = [bytes(memoryview(handle)) for handle in handles]
        if any(len(data) != _FABRIC_HANDLE_BYTES for data in handle_bytes):
            raise ValueError(f"A fabric handle has {_FABRIC_HANDLE_BYTES} bytes.")
        return cls._from_chunks(handle_bytes, sizes, size, owner_uuid)

    @classmethod
    def _from_exported_handles(
        cls, exported_handles: Iterable[Any], sizes: list[int], size: int, owner_uuid: str
    ) -> Self:
        return cls.from_handles(
            [handle.data for handle in exported_handles], sizes, size=size, owner_uuid=owner_uuid
        )

    @property
    def owner_uuid(self) -> str | None:
        """The UUID of the exporter's device, if it is known."""
        return self._payload[2]  # type: ignore[no-any-return]

    def _get_import_handles(self) -> tuple[Any, ...]:
        return self.handles


DESCRIPTORS: dict[str | None, type[VirtualMemoryDescriptor]] = {
    descriptor_type.handle_type: descriptor_type
    for descriptor_type in (VirtualMemoryFdBufferDescriptor, VirtualMemoryFabricBufferDescriptor)
}
"""The class of descriptor for each handle type that can be shared."""
