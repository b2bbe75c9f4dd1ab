"""Behavior in which `core` extends NVIDIA's, so that the tests cannot run on NVIDIA's package."""

import ctypes
import weakref

import pytest

import cupola
from cupola.bindings import driver
from cupola.core import PinnedMemoryResource
from tests.support import memory


def test_external_stream_is_retained_until_wrapper_is_closed(device, stream):
    class ExternalStream:
        def __cuda_stream__(self):
            return stream.__cuda_stream__()

    external_stream = ExternalStream()
    reference, wrapper = weakref.ref(external_stream), device.create_stream(external_stream)
    del external_stream
    assert reference() is not None
    wrapper.close()
    assert reference() is None


def test_occupancy_accepts_callback_handle(device):
    kernel = cupola.compile("__global__ void nothing() {}").nothing
    get_shared_memory_size = ctypes.CFUNCTYPE(ctypes.c_size_t, ctypes.c_int)(
        lambda block: 1 << 20 if block > 32 else 0
    )
    callback_handle = driver.CUoccupancyB2DSize(ctypes.cast(get_shared_memory_size, ctypes.c_void_p).value)
    assert kernel.occupancy.max_potential_block_size(callback_handle, 0).max_block_size == 32


@pytest.mark.gpu
def test_device_accesses_pinned_pool_of_another_process(device, stream):
    pool = PinnedMemoryResource({"ipc_enabled": True, "max_size": 32 << 20})
    with memory.start_worker_process(device) as call_in_worker, pool.allocate(4, stream=stream) as buffer:
        memory.write_buffer(buffer, b"abcd", stream)
        assert call_in_worker(memory.read_and_fill, buffer, 7, True) == (b"abcd", True)
        assert memory.read_buffer(buffer, stream) == b"\7" * 4
