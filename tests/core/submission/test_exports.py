"""An export owns its memory, and exported memory is reused only after every stream has passed its release."""

import gc
import time

import numpy as np
import pytest

import cupola
from cupola.bindings.checked import driver
from cupola.core import DeviceMemoryResource
from tests.support.blocked_stream import BlockedStream
from tests.support.frameworks import import_cupy, import_jax, import_torch

MIB = 1 << 20


@pytest.fixture
def pool(device):
    """A private pool that serves as the device's memory resource."""
    previous_resource, device.memory_resource = device.memory_resource, DeviceMemoryResource(device, {})
    yield device.memory_resource
    device.memory_resource = previous_resource


@pytest.mark.parametrize("consumer", ["legacy", "own", "raw", "unordered"])
def test_capsule_owns_memory_until_it_is_deleted(device, stream, raw_stream, pool, consumer):
    handle = {"legacy": 1, "own": int(stream.handle), "raw": raw_stream, "unordered": -1}[consumer]
    capsule = cupola.zeros(MIB, "u1").__dlpack__(stream=handle)
    device.sync()
    assert pool.attributes.used_mem_current == MIB
    del capsule
    device.sync()
    assert pool.attributes.used_mem_current == 0


@pytest.mark.parametrize("size", [4, 200 * MIB], ids=["within budget", "over budget"])
def test_read_queued_on_unnamed_stream_precedes_reuse(kernels, device, raw_stream, pool, size):
    array, result = cupola.empty(size // 4, "i4"), cupola.zeros(1, "i4")
    kernels.store[1, 1](array, 1)
    address, capsule = array.handle, array.__dlpack__(stream=1)
    device.sync()
    with BlockedStream(raw_stream):
        driver.cuMemcpyAsync(result.handle, address, 4, raw_stream)
        del capsule, array
        replacement = cupola.empty(size // 4, "i4")
        kernels.store[1, 1](replacement, 7)
    device.sync()
    assert result.numpy()[0] == 1


def test_quarantine_is_bounded_without_device_synchronization(device, pool):
    for _ in range(40):
        cupola.empty(32 * MIB, "u1").__dlpack__(stream=1)
        device.default_stream.sync()
        time.sleep(0.001)
    assert pool.attributes.used_mem_high <= 400 * MIB


def test_allocation_failure_drains_quarantine(device):
    pool = DeviceMemoryResource(device, {"max_size": 64 * MIB})
    for _ in range(4):
        buffer = pool.allocate(48 * MIB, stream=device.default_stream)
        assert buffer.size == 48 * MIB
        buffer.__dlpack__(stream=1)
        buffer.close()


@pytest.mark.parametrize("is_export_alive", [True, False])
def test_write_follows_read_on_stream_of_unknown_lifetime(kernels, device, stream, is_export_alive):
    array, result = cupola.to_device(np.array([1], "i4")), cupola.zeros(1, "i4")
    consumer_handle = int(driver.cuStreamCreate(1))
    capsule = array.__dlpack__(stream=consumer_handle)
    device.sync()
    with BlockedStream(consumer_handle):
        driver.cuMemcpyAsync(result.handle, array.handle, 4, consumer_handle)
        driver.cuStreamDestroy(consumer_handle)
        if not is_export_alive:
            del capsule
        kernels.store[1, 1, stream](array, 2)
    device.sync()
    assert (result.numpy()[0], array.numpy()[0]) == (1, 2)


def test_stream_of_unknown_lifetime_follows_later_write(kernels, device, stream, raw_stream):
    array, result = cupola.zeros(1, "i4"), cupola.zeros(1, "i4")
    capsule = array.__dlpack__(stream=raw_stream)
    device.sync()
    with BlockedStream(stream.handle):
        kernels.store[1, 1, stream](array, 2)
        driver.cuMemcpyAsync(result.handle, array.handle, 4, raw_stream)
    device.sync()
    del capsule
    assert result.numpy()[0] == 2


def test_context_wide_ordering_raises_instead_of_invalidating_capture(kernels, device, stream, raw_stream):
    array = cupola.zeros(1, "i4")
    capsule = array.__dlpack__(stream=raw_stream)
    builder = device.create_graph_builder().begin_building()
    with pytest.raises(RuntimeError, match="capture"):
        kernels.store[1, 1, stream](array, 2)
    builder.end_building()
    kernels.store[1, 1, stream](array, 3)
    del capsule
    assert array.numpy()[0] == 3


def test_jax_array_from_temporary_keeps_its_values(device):
    imported = import_jax().from_dlpack(cupola.to_device(np.ones(1 << 16, "i4")))
    gc.collect()
    device.sync()
    replacements = [cupola.to_device(np.full(1 << 16, 7, "i4")) for _ in range(4)]
    device.sync()
    assert (int(imported.max()), replacements[0].numpy()[0]) == (1, 7)


@pytest.mark.gpu
def test_destroyed_torch_external_stream_is_not_used(kernels, device):
    torch, _ = import_torch()
    array, handle = cupola.zeros(1, "i4"), int(driver.cuStreamCreate(1))
    with torch.cuda.stream(torch.cuda.ExternalStream(handle)):
        tensor = torch.from_dlpack(array)
        tensor += 1
    driver.cuStreamDestroy(handle)
    kernels.increment[1, 1](array)
    assert (array.numpy()[0], tensor.item()) == (2, 2)


@pytest.mark.gpu
def test_cupy_asarray_orders_any_stream_without_blocking_host(kernels, device, stream):
    cupy, array = import_cupy(), cupola.zeros(1, "i4")
    consumer_stream = cupy.cuda.Stream(non_blocking=True)
    with consumer_stream:
        (cupy.zeros(1, "i4") * 2).get()
    device.sync()
    with BlockedStream(stream.handle):
        kernels.store[1, 1, stream](array, 4)
        view = cupy.asarray(array)
        with consumer_stream:
            doubled = view * 2
    consumer_stream.synchronize()
    assert doubled.tolist() == [8]
