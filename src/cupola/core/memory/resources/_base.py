"""The interface of every memory resource."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from cupola.core._type_aliases import DevicePointerType
    from cupola.core.device._stream import Stream
    from cupola.core.graph._builder import GraphBuilder
    from cupola.core.memory._buffer import Buffer


class MemoryResource:
    """An allocator of buffers. A subclass implements `allocate`, `deallocate` and the properties.

    `allocate` returns `Buffer.from_handle(address, size, mr=self, stream=stream)`, and that buffer
    calls `deallocate` when it is closed or collected.
    """

    def allocate(self, size: int, *, stream: Stream | GraphBuilder) -> Buffer:
        """Return a `Buffer` of `size` bytes, usable by later work on `stream`."""
        raise self._create_unimplemented_error("allocate")

    def deallocate(self, ptr: DevicePointerType, size: int, *, stream: Stream) -> None:
        """Free memory from `allocate`, after the work now on `stream`."""
        raise self._create_unimplemented_error("deallocate")

    @property
    def is_device_accessible(self) -> bool:
        """Whether kernels can access the memory."""
        raise self._create_unimplemented_error("is_device_accessible")

    @property
    def is_host_accessible(self) -> bool:
        """Whether the host can access the memory."""
        raise self._create_unimplemented_error("is_host_accessible")

    @property
    def is_managed(self) -> bool:
        """Whether the memory migrates between the host and devices on demand."""
        return False

    @property
    def device_id(self) -> int:
        """The ordinal of the memory's device, or -1 if it has none."""
        raise self._create_unimplemented_error("device_id")

    def _create_unimplemented_error(self, member: str) -> TypeError:
        return TypeError(f"{type(self).__name__}.{member} must be implemented by subclasses.")
