"""Small freed blocks are reused without the driver, and only where that is safe."""

import pytest

import cupola
from cupola.bindings.checked import driver
from cupola.core import DeviceMemoryResource
from tests.support.blocked_stream import BlockedStream

MIB = 1 << 20


@pytest.fixture
def pool(device):
    """A resource that caches blocks, as a GPU's default resource does and the CPU device's does not."""
    pool = DeviceMemoryResource(device, {})
    pool._caches_blocks = True
    yield pool
    pool.trim()


def get_used_bytes(pool):
    """Query the driver directly, because `pool.attributes` would empty the block cache first."""
    return int(
        driver.cuMemPoolGetAttribute(pool.handle, driver.CUmemPool_attribute.CU_MEMPOOL_ATTR_USED_MEM_CURRENT)
    )


def allocate_and_free(pool, size, stream):
    with pool.allocate(size, stream=stream) as buffer:
        return buffer.handle


def test_block_is_reused_once_for_same_size_and_stream(device, stream, pool):
    address = allocate_and_free(pool, 1024, stream)
    other_buffers = [pool.allocate(2048, stream=stream), pool.allocate(1024, stream=device.create_stream())]
    matching_buffers = [pool.allocate(1024, stream=stream) for _ in range(2)]
    assert [buffer.handle == address for buffer in other_buffers + matching_buffers] == [
        False,
        False,
        True,
        False,
    ]


def test_block_is_reused_only_after_other_streams_complete(device, stream, pool):
    other_stream, first = device.create_stream(), pool.allocate(1024, stream=stream)
    first.fill(0, stream=stream)
    stream.sync()
    with BlockedStream(other_stream.handle):
        first.fill(1, stream=other_stream)
        first.close()
        second = pool.allocate(1024, stream=stream)
        second.fill(2, stream=stream)
    device.sync()
    assert second.copy_to(bytearray(1024), stream=stream) == bytes([2] * 1024)


def test_cache_is_bounded_and_excluded_from_attributes(stream, pool):
    for size in [*range(MIB - 100, MIB), 8 * MIB]:
        allocate_and_free(pool, size, stream)
    stream.sync()
    assert 0 < get_used_bytes(pool) <= 16 * MIB
    assert pool.attributes.used_mem_current == 0


def test_eviction_adds_no_nodes_to_capture(device, stream, pool):
    other_stream = device.create_stream()
    for size in range(1, 40):
        allocate_and_free(pool, size, stream)
    with cupola.record(stream) as recording:
        for size in range(1, 40):
            allocate_and_free(pool, size, other_stream)
    assert (len(recording._definition.nodes()), pool.attributes.used_mem_current) == (0, 0)
