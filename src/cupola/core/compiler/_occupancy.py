"""`KernelOccupancy`: the occupancy calculator of a kernel."""

from __future__ import annotations

from collections import namedtuple

from cupola.bindings.checked import driver
from cupola.bindings.errors import CUDAError
from cupola.core._launch._config import as_config
from cupola.core._options import as_integer
from cupola.core.device._stream import as_stream
from cupola.core.submission._context_state import ensure_context
from cupola.core.submission._errors import create_constructor_error, reject_pickling

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Mapping
    from typing import Any

    from cupola.core._launch._config import LaunchConfig
    from cupola.core._type_aliases import StreamLike

MaxPotentialBlockSizeOccupancyResult = namedtuple(
    "MaxPotentialBlockSizeOccupancyResult", ("min_grid_size", "max_block_size")
)


def _get_callback_address(callback: driver.CUoccupancyB2DSize) -> int:
    """Return the value of `callback`, or its `_ptr` if it has one, which is how `cuda.core` reads it."""
    has_inline_storage = 0 <= callback.getPtr() - id(callback) < callback.__sizeof__()
    return int(callback) if has_inline_storage else callback.getPtr()


class KernelOccupancy:
    """Occupancy queries for the current device, which help to choose a kernel's grid and block."""

    _kernel_handle: int
    _owner: object

    def __init__(self, *args: object, **kwargs: object) -> None:
        raise create_constructor_error("KernelOccupancy", "Kernel.occupancy")

    __reduce__ = reject_pickling

    def _get_function(self) -> driver.CUfunction:
        ensure_context()
        return driver.cuKernelGetFunction(self._kernel_handle)

    def max_active_blocks_per_multiprocessor(self, block_size: int, dynamic_shared_memory_size: int) -> int:
        """Return the maximum number of such blocks that are resident on one multiprocessor."""
        query = driver.cuOccupancyMaxActiveBlocksPerMultiprocessor
        try:  # The driver accepts a CUkernel if a context is current, which saves two calls.
            return query(self._kernel_handle, block_size, dynamic_shared_memory_size)
        except CUDAError:
            return query(self._get_function(), block_size, dynamic_shared_memory_size)

    def max_potential_block_size(
        self, dynamic_shared_memory_needed: int | driver.CUoccupancyB2DSize, block_size_limit: int
    ) -> MaxPotentialBlockSizeOccupancyResult:
        """Return the minimum grid size and the maximum block size for maximum occupancy.

        A block's shared memory is a number of bytes, or a C function of the block's size, given as
        `CUoccupancyB2DSize(address)`. A `block_size_limit` of 0 is no limit.
        """
        requirement = dynamic_shared_memory_needed
        if type(requirement) is int:
            function, size = 0, requirement
        elif isinstance(requirement, driver.CUoccupancyB2DSize):
            function, size = _get_callback_address(requirement), 0
        else:
            function, size = 0, as_integer(requirement, "dynamic_shared_memory_needed")
        query = driver.cuOccupancyMaxPotentialBlockSize
        try:
            sizes = query(self._kernel_handle, function, size, block_size_limit)
        except CUDAError:
            sizes = query(self._get_function(), function, size, block_size_limit)
        return tuple.__new__(MaxPotentialBlockSizeOccupancyResult, sizes)

    def available_dynamic_shared_memory_per_block(
        self, num_blocks_per_multiprocessor: int, block_size: int
    ) -> int:
        """Return the maximum dynamic shared memory per block at this number of resident blocks."""
        return driver.cuOccupancyAvailableDynamicSMemPerBlock(
            self._get_function(), num_blocks_per_multiprocessor, block_size
        )

    def max_potential_cluster_size(
        self, config: LaunchConfig | Mapping[str, Any], *, stream: StreamLike
    ) -> int:
        """Return the maximum cluster size for this launch configuration."""
        return self._query_clusters(driver.cuOccupancyMaxPotentialClusterSize, config, stream)

    def max_active_clusters(self, config: LaunchConfig | Mapping[str, Any], *, stream: StreamLike) -> int:
        """Return the maximum number of clusters of this launch that are resident on the device."""
        return self._query_clusters(driver.cuOccupancyMaxActiveClusters, config, stream)

    def _query_clusters(self, query: Callable[..., int], config: Any, stream: StreamLike) -> int:
        config = as_config(config)  # the native struct points into it
        return query(self._get_function(), config._create_native_config(int(as_stream(stream).handle)))


def create_kernel_occupancy(kernel: int, owner: object) -> KernelOccupancy:
    """Return the occupancy of the `CUkernel` that `owner` keeps loaded."""
    occupancy = KernelOccupancy.__new__(KernelOccupancy)
    occupancy._kernel_handle, occupancy._owner = kernel, owner
    return occupancy
