"""Allocations, pools, pointer attributes and managed memory."""

import mmap

import numpy as np
import pytest

from cupola.bindings import driver as cu
from tests.support.driver_api import (
    BlockingHostFunction,
    create_location,
    create_struct,
    download,
    get_pointer_attributes,
    get_status_name,
    launch,
    unwrap,
    view_host_memory,
)

HOST, DEVICE = 1, 2
Pool = cu.CUmemPool_attribute
PINNED = cu.CUmemAllocationType.CU_MEM_ALLOCATION_TYPE_PINNED


@pytest.fixture
def pool():
    handle = unwrap(
        cu.cuMemPoolCreate(
            create_struct(cu.CUmemPoolProps, allocType=PINNED, location=create_location("DEVICE"))
        )
    )
    yield handle
    unwrap(cu.cuMemPoolDestroy(handle))


def get_pool_attribute(pool, name):
    return int(unwrap(cu.cuMemPoolGetAttribute(pool, getattr(Pool, f"CU_MEMPOOL_ATTR_{name}"))))


def test_invalid_allocation_sizes(stream):
    assert get_status_name(cu.cuMemAlloc(0)) == "INVALID_VALUE"
    assert get_status_name(cu.cuMemAlloc(1 << 50)) == "OUT_OF_MEMORY"
    assert int(unwrap(cu.cuMemAllocAsync(0, stream))) == 0


def test_free_requires_base_of_live_allocation():
    address = int(unwrap(cu.cuMemAlloc(1000)))
    assert address % 256 == 0
    assert [int(value) for value in unwrap(cu.cuMemGetAddressRange(address + 5))] == [address, 1000]
    assert (
        get_status_name(cu.cuMemFree(address + 8))
        == get_status_name(cu.cuMemFreeHost(address))
        == "INVALID_VALUE"
    )
    unwrap(cu.cuMemFree(address))
    assert get_status_name(cu.cuMemFree(address)) == "INVALID_VALUE"
    unwrap(cu.cuMemFree(0))


def test_pitched_rows_are_aligned():
    address, pitch = unwrap(cu.cuMemAllocPitch(100, 3, 4))
    assert pitch == 512
    unwrap(cu.cuMemFree(address))


def test_pointer_attributes_distinguish_memory_kinds(memory, context):
    pinned, managed, pageable = (
        unwrap(cu.cuMemAllocHost(64)),
        unwrap(cu.cuMemAllocManaged(64, 1)),
        np.zeros(4),
    )
    names = "MEMORY_TYPE IS_MANAGED DEVICE_ORDINAL"
    assert get_pointer_attributes(memory + 4, names) == [DEVICE, 0, 0]
    assert get_pointer_attributes(pinned, names) == [HOST, 0, 0]
    assert get_pointer_attributes(managed, names) == [DEVICE, 1, 0]
    assert get_pointer_attributes(pageable.ctypes.data, names) == [0, 0, -2]
    assert get_pointer_attributes(memory + 4, "CONTEXT RANGE_START_ADDR RANGE_SIZE") == [
        int(context),
        memory,
        1024,
    ]
    memory_type = cu.CUpointer_attribute.CU_POINTER_ATTRIBUTE_MEMORY_TYPE
    assert get_status_name(cu.cuPointerGetAttribute(memory_type, pageable.ctypes.data)) == "INVALID_VALUE"
    unwrap(cu.cuMemFreeHost(pinned))
    unwrap(cu.cuMemFree(managed))


@pytest.mark.parametrize("managed", [False, True])
def test_host_and_kernels_share_pinned_and_managed_memory(stream, append, managed):
    address = unwrap(cu.cuMemAllocManaged(4, 1) if managed else cu.cuMemAllocHost(4))
    view_host_memory(address, 1)[0] = 4
    unwrap(launch(append, stream, address, 2))
    unwrap(cu.cuStreamSynchronize(stream))
    assert view_host_memory(address, 1)[0] == 42
    unwrap(cu.cuMemFree(address) if managed else cu.cuMemFreeHost(address))


def test_registered_memory(stream, append):
    array = np.frombuffer(mmap.mmap(-1, 8192), np.int32)
    address = array.ctypes.data
    unwrap(cu.cuMemHostRegister(address, 8192, 0))
    assert get_status_name(cu.cuMemHostRegister(address + 8, 8, 0)) == "HOST_MEMORY_ALREADY_REGISTERED"
    unwrap(launch(append, stream, unwrap(cu.cuMemHostGetDevicePointer(address, 0)), 3))
    unwrap(cu.cuStreamSynchronize(stream))
    assert array[0] == 3
    unwrap(cu.cuMemHostUnregister(address))
    assert get_status_name(cu.cuMemHostUnregister(address)) == "HOST_MEMORY_NOT_REGISTERED"


def test_pool_reuses_memory_only_in_stream_order(pool, stream, other_stream, append, monkeypatch):
    monkeypatch.setenv("CUPOLA_CHECKS", "bounds")  # The kernel reads what the previous allocation stored.
    first = unwrap(cu.cuMemAllocFromPoolAsync(4096, pool, stream))
    unwrap(cu.cuMemPoolSetAttribute(pool, Pool.CU_MEMPOOL_ATTR_REUSE_ALLOW_INTERNAL_DEPENDENCIES, 0))
    with BlockingHostFunction(stream):
        unwrap(cu.cuMemsetD32Async(first, 1, 1, stream))
        unwrap(cu.cuMemFreeAsync(first, stream))
        other_address = unwrap(cu.cuMemAllocFromPoolAsync(4096, pool, other_stream))
        reused = unwrap(cu.cuMemAllocFromPoolAsync(4096, pool, stream))
        unwrap(launch(append, stream, reused, 2))
    assert int(reused) == int(first) != int(other_address)
    unwrap(cu.cuStreamSynchronize(stream))
    assert download(reused) == [12]
    unwrap(cu.cuMemFreeAsync(reused, stream))
    unwrap(cu.cuMemFreeAsync(other_address, other_stream))


@pytest.mark.parametrize("threshold", [0, 1 << 40])
def test_pool_caches_up_to_release_threshold(pool, stream, threshold):
    unwrap(cu.cuMemPoolSetAttribute(pool, Pool.CU_MEMPOOL_ATTR_RELEASE_THRESHOLD, cu.cuuint64_t(threshold)))
    address = unwrap(cu.cuMemAllocFromPoolAsync(1 << 20, pool, stream))
    assert get_pointer_attributes(address, "MEMPOOL_HANDLE") == [int(pool)]
    assert (
        get_pool_attribute(pool, "USED_MEM_CURRENT")
        == 1 << 20
        <= get_pool_attribute(pool, "RESERVED_MEM_CURRENT")
    )
    unwrap(cu.cuMemFreeAsync(address, stream))
    unwrap(cu.cuStreamSynchronize(stream))
    assert (get_pool_attribute(pool, "USED_MEM_CURRENT"), get_pool_attribute(pool, "USED_MEM_HIGH")) == (
        0,
        1 << 20,
    )
    assert bool(get_pool_attribute(pool, "RESERVED_MEM_CURRENT")) == bool(threshold)
    unwrap(cu.cuMemPoolTrimTo(pool, 0))
    unwrap(cu.cuMemPoolSetAttribute(pool, Pool.CU_MEMPOOL_ATTR_USED_MEM_HIGH, cu.cuuint64_t(0)))
    assert get_pool_attribute(pool, "RESERVED_MEM_CURRENT") == get_pool_attribute(pool, "USED_MEM_HIGH") == 0


def test_pool_enforces_max_size(stream):
    properties = create_struct(
        cu.CUmemPoolProps, allocType=PINNED, location=create_location("DEVICE"), maxSize=32 << 20
    )
    limited_pool = unwrap(cu.cuMemPoolCreate(properties))
    assert get_status_name(cu.cuMemAllocFromPoolAsync(65 << 20, limited_pool, stream)) == "OUT_OF_MEMORY"
    unwrap(cu.cuMemPoolDestroy(limited_pool))


def test_current_pool_can_be_replaced(pool, stream):
    before = unwrap(cu.cuDeviceGetMemPool(0))
    unwrap(cu.cuDeviceSetMemPool(0, pool))
    address = unwrap(cu.cuMemAllocAsync(64, stream))
    unwrap(cu.cuDeviceSetMemPool(0, before))
    assert get_pointer_attributes(address, "MEMPOOL_HANDLE") == [int(pool)]
    unwrap(cu.cuMemFreeAsync(address, stream))
    assert int(unwrap(cu.cuMemPoolGetAccess(pool, create_location("DEVICE")))) == 3
    assert get_status_name(cu.cuMemPoolDestroy(unwrap(cu.cuDeviceGetDefaultMemPool(0)))) == "INVALID_VALUE"


def test_advice_and_prefetch_locations_are_stored(stream, memory):
    size = 4 << 20
    managed = int(unwrap(cu.cuMemAllocManaged(size, 1)))

    def set_advice(advice, location_type, length=size):
        return cu.cuMemAdvise(
            managed,
            length,
            getattr(cu.CUmem_advise, f"CU_MEM_ADVISE_{advice}"),
            create_location(location_type),
        )

    def get_range_attribute(name, length=size, output_size=4):
        attribute = getattr(cu.CUmem_range_attribute, f"CU_MEM_RANGE_ATTRIBUTE_{name}")
        return unwrap(cu.cuMemRangeGetAttribute(output_size, attribute, managed, length))

    assert [
        get_range_attribute(name) for name in ("READ_MOSTLY", "PREFERRED_LOCATION", "LAST_PREFETCH_LOCATION")
    ] == [
        0,
        -2,
        -2,
    ]
    unwrap(set_advice("SET_READ_MOSTLY", "DEVICE", size // 2))
    assert (get_range_attribute("READ_MOSTLY", size // 2), get_range_attribute("READ_MOSTLY")) == (1, 0)
    unwrap(set_advice("SET_PREFERRED_LOCATION", "HOST"))
    unwrap(set_advice("SET_ACCESSED_BY", "DEVICE"))
    unwrap(cu.cuMemPrefetchAsync(managed, size, create_location("DEVICE"), 0, stream))
    unwrap(cu.cuStreamSynchronize(stream))
    assert (get_range_attribute("PREFERRED_LOCATION"), get_range_attribute("LAST_PREFETCH_LOCATION")) == (
        -1,
        0,
    )
    assert get_range_attribute("ACCESSED_BY", output_size=8) == [0, -2]
    assert (
        get_status_name(cu.cuMemPrefetchAsync(memory, 8, create_location("DEVICE"), 0, stream))
        == "INVALID_VALUE"
    )
    unwrap(cu.cuMemFree(managed))
