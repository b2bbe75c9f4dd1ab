"""The most frequently called driver functions as C pointers, and the state that permits calling them."""

from __future__ import annotations

import atexit
import os

import cython

from cupola.bindings import _symbols
from cupola.bindings.checked import driver
from cupola.bindings.errors import CUDAError, create_status_error

if not cython.compiled:
    from collections.abc import Callable
    from typing import Any, Protocol

    from cython.cimports.cpython.exc import PyErr_CheckSignals
    from cython.cimports.cupola.core.submission._driver import (
        ERROR_NOT_INITIALIZED,
        RELAXED_CAPTURE,
        PyThread_tss_create,
        PyThread_tss_get,
        PyThread_tss_set,
    )

    class HostDevice(Protocol):
        """The capabilities of a driver provider whose devices execute on the host's memory."""

        def register_host_range(self, address: int, size: int, writable: bool, /) -> object:
            """Permit this thread's next kernel launch or kernel node to access a range of pageable memory."""

        def capture_call_site(self) -> int:
            """Return a nonzero ID for the line of the user's code that is executing."""

        def set_next_call_site(self, call_site_id: int, /) -> None:
            """Attribute the faults of this thread's next kernel launch or kernel node to that line."""

        def cancel_kernels(self) -> None:
            """Stop the running kernels, because the exception being handled has interrupted a wait."""

        def mark_block_released(self, address: int, size: int, stream_handle: int, /) -> None:
            """Treat a block that the block cache retains as freed, in stream order."""

        def mark_block_reused(self, address: int, size: int, stream_handle: int, /) -> None:
            """Treat a block that the block cache returns as newly allocated, in stream order."""

        def raise_if_faulted(self, address: int, size: int, /) -> None:
            """Raise if a kernel that was writing the range faulted or was cancelled."""

        def mark_initialized(self, address: int, size: int, /) -> None:
            """Treat exported memory as initialized, since its consumer may write it."""

    api: Any = None
    is_initialized: bool
    is_finalizing: bool
    host_device: HostDevice | None
    _host_function_key: Any = None

    check_status: Callable[[int, str], int]
    release_gil: Callable[[], Any]
    restore_gil: Callable[[Any], None]
    swap_capture_mode: Callable[[int], int] = cython.undefined

_initializing_process_id = 0


def initialize_driver() -> int:
    """Load and initialize the driver, once. Raise in a child that was forked after that."""
    global is_initialized, host_device, _initializing_process_id
    if is_initialized:
        return 0
    _reject_forked_child()
    driver.cuInit(0)
    bind_function(cython.address(api.cuCtxGetCurrent), "cuCtxGetCurrent")
    bind_function(cython.address(api.cuCtxGetFlags), "cuCtxGetFlags")
    bind_function(cython.address(api.cuCtxGetId), "cuCtxGetId")
    bind_function(cython.address(api.cuCtxPopCurrent), "cuCtxPopCurrent")
    bind_function(cython.address(api.cuCtxPushCurrent), "cuCtxPushCurrent")
    bind_function(cython.address(api.cuCtxSynchronize), "cuCtxSynchronize")
    bind_function(cython.address(api.cuEventCreate), "cuEventCreate")
    bind_function(cython.address(api.cuEventDestroy), "cuEventDestroy")
    bind_function(cython.address(api.cuEventQuery), "cuEventQuery")
    bind_function(cython.address(api.cuEventRecord), "cuEventRecord")
    bind_function(cython.address(api.cuEventSynchronize), "cuEventSynchronize")
    bind_function(cython.address(api.cuLaunchKernelEx), "cuLaunchKernelEx")
    bind_function(cython.address(api.cuMemAllocFromPoolAsync), "cuMemAllocFromPoolAsync")
    bind_function(cython.address(api.cuMemFreeAsync), "cuMemFreeAsync")
    bind_function(cython.address(api.cuMemcpyAsync), "cuMemcpyAsync")
    bind_function(cython.address(api.cuPointerGetAttributes), "cuPointerGetAttributes")
    bind_function(cython.address(api.cuStreamDestroy), "cuStreamDestroy")
    bind_function(cython.address(api.cuStreamGetId), "cuStreamGetId")
    bind_function(cython.address(api.cuStreamIsCapturing), "cuStreamIsCapturing")
    bind_function(cython.address(api.cuStreamQuery), "cuStreamQuery")
    bind_function(cython.address(api.cuStreamSynchronize), "cuStreamSynchronize")
    bind_function(cython.address(api.cuStreamWaitEvent), "cuStreamWaitEvent")
    bind_function(cython.address(api.cuThreadExchangeStreamCaptureMode), "cuThreadExchangeStreamCaptureMode")
    host_device = get_host_device()
    _initializing_process_id = os.getpid()
    is_initialized = True
    return 0


def bind_function(function_pointer: cython.p_void, function_name: str) -> int:
    cython.cast(cython.p_size_t, function_pointer)[0] = _symbols.get_function_address("driver", function_name)
    return 0


def is_running() -> bool:
    """Return whether finalizers may call the driver. At exit and in a forked child they must not."""
    return is_initialized and not is_finalizing


def set_in_host_function(is_inside: bool) -> None:
    key = cython.address(_host_function_key)
    PyThread_tss_set(key, key if is_inside else cython.NULL)


def is_in_host_function() -> bool:
    """Return whether this thread is running a host function, where a driver call may fail or deadlock."""
    return bool(PyThread_tss_get(cython.address(_host_function_key)) != cython.NULL)


def get_host_device() -> HostDevice | None:
    """Return the CPU device's capabilities, or `None` if NVIDIA's driver is in use."""
    if is_initialized:
        return host_device
    provider: Any = _symbols.get_provider("driver")
    return provider if provider is not None and provider.shares_host_memory else None


def shares_host_memory() -> bool:
    """Return whether devices execute on the host's memory, so that kernels can access CPU tensors."""
    return get_host_device() is not None


def raise_driver_error(status: int, function_name: bytes) -> int:
    PyErr_CheckSignals()
    _reject_forked_child()
    raise create_status_error("driver", function_name.decode(), status)


class relaxed_capture_mode:
    """Permits calls that no graph records, and which would otherwise invalidate a capture in progress."""

    previous_mode: int

    def __enter__(self) -> None:
        initialize_driver()
        self.previous_mode = swap_capture_mode(RELAXED_CAPTURE)

    def __exit__(self, *exception_info: object) -> None:
        swap_capture_mode(self.previous_mode)


def _reject_forked_child() -> None:
    if _initializing_process_id not in (0, os.getpid()):
        raise CUDAError(
            "This process was forked after CUDA had been used, so it cannot use CUDA. "
            "Start it with multiprocessing's 'spawn' or 'forkserver' method."
        )


def _begin_finalization() -> None:
    global is_finalizing
    is_finalizing = True


def _reset_after_fork() -> None:
    global is_initialized, is_finalizing
    is_finalizing = is_initialized
    is_initialized = False
    # The parent's threads may have held the driver's locks, so no call may reach the driver.
    function_pointers = cython.cast(cython.pp_void, cython.address(api))
    for index in range(cython.sizeof(api) // cython.sizeof(cython.p_void)):
        function_pointers[index] = cython.cast(cython.p_void, _fail_after_fork)


def _fail_after_fork() -> int:
    return ERROR_NOT_INITIALIZED  # type: ignore[no-any-return]


PyThread_tss_create(cython.address(_host_function_key))
atexit.register(_begin_finalization)
os.register_at_fork(after_in_child=_reset_after_fork)
