"""The names in `cupola.core.typing` that require Python's `typing`, which is slow to import."""

from collections.abc import Buffer, Sequence
from typing import TYPE_CHECKING, Protocol, SupportsIndex

from cupola.bindings import driver

if TYPE_CHECKING:
    from cupola.core.device._stream import Stream
    from cupola.core.device.green._multiprocessors import SMResource
    from cupola.core.device.green._work_queues import WorkqueueResource
    from cupola.core.graph._builder import GraphBuilder

# Plain assignments, as in `cuda.core`, so that `isinstance` and `get_args` accept them.
DevicePointerType = driver.CUdeviceptr | int | None
DeviceResourcesType = Sequence["SMResource | WorkqueueResource"]
type FillValue = SupportsIndex | Buffer
type UserData = int | Buffer | None
type StreamLike = Stream | GraphBuilder | IsStreamType


class IsStreamType(Protocol):
    """A stream of any library that implements `__cuda_stream__`."""

    def __cuda_stream__(self) -> tuple[int, int]:
        """Return the protocol's version, 0, and the stream's handle."""
