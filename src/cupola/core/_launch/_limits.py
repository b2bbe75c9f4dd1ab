"""The launch limits of a kernel on a device, and the errors for launches that exceed them."""

from __future__ import annotations

from cupola.bindings.checked import driver
from cupola.core.submission._errors import LaunchLimitError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

_max_dimensions: dict[int, tuple[list[int], list[int]]] = {}


def _get_device_attribute(name: str, device: int) -> int:
    return driver.cuDeviceGetAttribute(driver.CUdevice_attribute[f"CU_DEVICE_ATTRIBUTE_{name}"], device)


def get_kernel_attribute(name: str, kernel: int, device: int) -> int:
    attribute = getattr(driver.CUfunction_attribute, f"CU_FUNC_ATTRIBUTE_{name}")
    return driver.cuKernelGetAttribute(attribute, kernel, device)


def query_limits(kernel: int, device: int) -> tuple[list[int], list[int], int, int]:
    """Return the maximum grid, block, thread count and dynamic shared memory that `kernel` now permits."""
    if device not in _max_dimensions:
        _max_dimensions[device] = (
            [_get_device_attribute(f"MAX_GRID_DIM_{axis}", device) for axis in "XYZ"],
            [_get_device_attribute(f"MAX_BLOCK_DIM_{axis}", device) for axis in "XYZ"],
        )
    return (
        *_max_dimensions[device],
        get_kernel_attribute("MAX_THREADS_PER_BLOCK", kernel, device),
        get_kernel_attribute("MAX_DYNAMIC_SHARED_SIZE_BYTES", kernel, device),
    )


def _create_limit_error(message: str) -> LaunchLimitError:
    """The message includes the status that the driver would return, because programs search for it."""
    error = LaunchLimitError(f"{message} (CUDA_ERROR_INVALID_VALUE)")
    error.status = driver.CUresult.CUDA_ERROR_INVALID_VALUE
    return error


def check_dimensions(name: str, kernel: int, device: int, grid: Sequence[int], block: Sequence[int]) -> None:
    """Raise `LaunchLimitError` if `grid` or `block` exceeds a limit of the kernel `name`."""
    max_grid, max_block, max_thread_count, _ = query_limits(kernel, device)
    thread_count = block[0] * block[1] * block[2]
    if thread_count > max_thread_count:
        reason = ""
        if max_thread_count < _get_device_attribute("MAX_THREADS_PER_BLOCK", device):
            reason = " for this kernel, because of its registers or its __launch_bounds__"
        raise _create_limit_error(
            f"{name}: the block has {thread_count} threads, but the limit is {max_thread_count}{reason}."
        )
    for parameter, sizes, limits in (("block", block, max_block), ("grid", grid, max_grid)):
        for axis, size, limit in zip("xyz", sizes, limits, strict=True):
            if size > limit:
                raise _create_limit_error(
                    f"{name}: the {parameter} is {size} along {axis}, but the limit is {limit}."
                )


def ensure_shared_memory_limit(name: str, kernel: int, device: int, shared_bytes: int) -> None:
    """Opt the kernel in to `shared_bytes` of dynamic shared memory, or raise `LaunchLimitError`."""
    if shared_bytes <= get_kernel_attribute("MAX_DYNAMIC_SHARED_SIZE_BYTES", kernel, device):
        return
    static_bytes = get_kernel_attribute("SHARED_SIZE_BYTES", kernel, device)
    limit = _get_device_attribute("MAX_SHARED_MEMORY_PER_BLOCK_OPTIN", device) - static_bytes
    if shared_bytes > limit:
        suffix = f", in addition to the kernel's {static_bytes} static bytes" if static_bytes else ""
        raise _create_limit_error(
            f"{name}: the launch requests {shared_bytes} bytes of dynamic shared memory, "
            f"but the limit is {limit}{suffix}."
        )
    attribute = driver.CUfunction_attribute.CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES
    driver.cuKernelSetAttribute(attribute, limit, kernel, device)


def create_cooperative_limit_error(
    name: str, function: int, device: int, grid: Sequence[int], block: Sequence[int], shared_bytes: int
) -> Exception:
    block_count, thread_count = grid[0] * grid[1] * grid[2], block[0] * block[1] * block[2]
    limit = driver.cuOccupancyMaxActiveBlocksPerMultiprocessor(function, thread_count, shared_bytes)
    limit *= _get_device_attribute("MULTIPROCESSOR_COUNT", device)
    return LaunchLimitError(
        f"{name}: a cooperative launch needs all its {block_count} blocks to be resident, "
        f"but the limit is {limit} blocks of {thread_count} threads."
    )
