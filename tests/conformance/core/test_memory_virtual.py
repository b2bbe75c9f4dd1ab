"""Virtual memory: mapping, growing and describing it."""

import pickle

import pytest

from cupola.bindings import driver
from cupola.core import Buffer, CUDAError, VirtualMemoryBuffer, VirtualMemoryResource
from cupola.core import VirtualMemoryResourceOptions as Config
from cupola.core.typing import VirtualMemoryHandleType
from tests.support.memory import read_buffer, write_buffer


@pytest.fixture
def resource(device):
    return VirtualMemoryResource(device)


def is_mapped(address):
    status, handle = driver.cuMemRetainAllocationHandle(address)
    if status == 0:
        driver.cuMemRelease(handle)
    return status == 0


def test_default_options():
    config = Config(peers=[1, 2])
    assert (config.allocation_type, config.location_type, config.handle_type) == (
        "pinned",
        "device",
        "posix_fd",
    )
    assert (config.granularity, config.self_access, config.peer_access) == ("recommended", "rw", "rw")
    assert (config.gpu_direct_rdma, config.addr_hint, config.addr_align) == (False, 0, None)
    assert (config.peers, config.numa_id) == ((1, 2), None)


@pytest.mark.parametrize(
    "fields",
    [
        {"location_type": "host"},
        {"location_type": "host_numa"},
        {"location_type": "host_numa_current"},
        {"location_type": "host_numa", "numa_id": -1},
        {"allocation_type": "managed"},
        {"numa_id": 0},
    ],
    ids=str,
)
def test_inconsistent_options_are_rejected(device, fields):
    with pytest.raises(ValueError, match=r"_type|numa_id|Type"):
        VirtualMemoryResource(device, Config(**fields))


def test_resource_attributes(resource, device):
    assert (resource.device, resource.device_id, resource.config) == (device, 0, Config())
    assert (resource.is_device_accessible, resource.is_host_accessible, resource.is_managed) == (
        True,
        False,
        False,
    )
    assert resource.is_ipc_enabled
    assert not VirtualMemoryResource(device, Config(handle_type=None)).is_ipc_enabled
    assert repr(resource) == f"<VirtualMemoryResource device={device!r}>"
    unpickled_resource = pickle.loads(
        pickle.dumps(VirtualMemoryResource(device, Config(granularity="minimum")))
    )
    assert (unpickled_resource.device, unpickled_resource.config.granularity) == (device, "minimum")


def test_buffer_is_rounded_up_and_unmapped_by_close(resource, stream):
    buffer = resource.allocate(5, stream=stream)
    address = int(buffer.handle)
    assert (type(buffer), buffer.memory_resource, buffer.is_mapped) == (VirtualMemoryBuffer, resource, False)
    assert (buffer.size % 65536, buffer.device_id, buffer.owner) == (0, 0, None)
    assert read_buffer(write_buffer(buffer, b"hello", stream), stream, 5) == b"hello"
    assert is_mapped(address)
    buffer.close()
    assert not is_mapped(address)


def test_address_can_be_aligned(device):
    buffer = VirtualMemoryResource(device, Config(addr_align=1 << 30)).allocate(1)
    assert int(buffer.handle) % (1 << 30) == 0


@pytest.mark.parametrize("is_adjacent_range_reserved", [False, True])
def test_grown_buffer_shares_memory_and_outlives_original(resource, stream, is_adjacent_range_reserved):
    original_buffer = write_buffer(resource.allocate(1), b"first", stream)
    size = original_buffer.size
    _, reservation = driver.cuMemAddressReserve(
        size, 0, int(original_buffer.handle) + size * (1 if is_adjacent_range_reserved else 64), 0
    )
    grown_buffer = resource.modify_allocation(original_buffer, size + 1)
    assert (grown_buffer.size, original_buffer.size, read_buffer(grown_buffer, stream, 5)) == (
        2 * size,
        size,
        b"first",
    )
    grown_buffer.fill(8, stream=stream)
    assert read_buffer(original_buffer, stream) == b"\x08" * size
    original_buffer.close()
    assert read_buffer(grown_buffer, stream) == b"\x08" * 2 * size
    driver.cuMemAddressFree(reservation, size)


def test_resize_within_capacity_returns_alias(resource, stream):
    original_buffer = write_buffer(resource.allocate(1), b"same", stream)
    alias = resource.modify_allocation(original_buffer, 1)
    assert alias is not original_buffer
    assert alias == original_buffer
    alias.close()
    assert read_buffer(original_buffer, stream, 4) == b"same"


def test_empty_buffer_can_grow(resource, stream):
    empty_buffer = resource.allocate(0)
    assert (empty_buffer.size, int(empty_buffer.handle)) == (0, 0)
    assert (
        read_buffer(write_buffer(resource.modify_allocation(empty_buffer, 2), b"ok", stream), stream, 2)
        == b"ok"
    )


def test_modify_allocation_rejects_invalid_arguments(resource, device, stream):
    buffer = resource.allocate(1)
    with pytest.raises(TypeError):
        resource.modify_allocation(device.allocate(4, stream=stream), 8)
    with pytest.raises(ValueError, match="handle_type"):
        resource.modify_allocation(buffer, 2 * buffer.size, Config(handle_type=None))
    with pytest.raises(OverflowError):
        resource.modify_allocation(buffer, 2**64 - 1)
    with pytest.raises(CUDAError):
        resource.modify_allocation(buffer, 1 << 44)
    assert read_buffer(write_buffer(buffer, b"ok", stream), stream, 2) == b"ok"
    buffer.close()
    with pytest.raises(RuntimeError, match="closed"):
        resource.modify_allocation(buffer, 1)


def test_host_memory_has_no_device(device):
    resource = VirtualMemoryResource(device, Config(location_type="host_numa", numa_id=0, handle_type=None))
    assert (resource.device_id, resource.is_host_accessible, resource.is_ipc_enabled) == (-1, True, False)
    with resource.allocate(1) as buffer:
        assert (buffer.size > 1, buffer.is_device_accessible) == (True, False)


def test_deallocate_frees_a_range_that_the_user_mapped(resource, stream):
    properties = driver.CUmemAllocationProp()
    properties.type = driver.CUmemAllocationType.CU_MEM_ALLOCATION_TYPE_PINNED
    properties.location.type = driver.CUmemLocationType.CU_MEM_LOCATION_TYPE_DEVICE
    size = 2 << 20
    handle, address = driver.cuMemCreate(size, properties, 0)[1], driver.cuMemAddressReserve(size, 0, 0, 0)[1]
    driver.cuMemMap(address, size, 0, handle, 0)
    driver.cuMemRelease(handle)
    assert is_mapped(int(address))
    Buffer.from_handle(address, size, mr=resource, stream=stream).close()
    assert not is_mapped(int(address))


def test_descriptor_maps_the_same_memory_again(resource, stream):
    original_buffer = resource.allocate(1)
    grown_buffer = write_buffer(
        resource.modify_allocation(original_buffer, 3 * original_buffer.size), b"both", stream
    )
    descriptor = grown_buffer.ipc_descriptor
    assert (descriptor.sizes, descriptor.size) == (
        (original_buffer.size, 2 * original_buffer.size),
        grown_buffer.size,
    )
    assert descriptor.handle_type is VirtualMemoryHandleType.POSIX_FD
    assert descriptor.fds == tuple(int(handle) for handle in descriptor.handles)
    rebuilt_descriptor = type(descriptor).from_fds(descriptor.fds, descriptor.sizes, size=4)
    for buffer in (original_buffer, grown_buffer):
        buffer.close()
    imported_buffer = Buffer.from_ipc_descriptor(resource, rebuilt_descriptor, stream=stream)
    assert (type(imported_buffer), imported_buffer.is_mapped, read_buffer(imported_buffer, stream)) == (
        VirtualMemoryBuffer,
        True,
        b"both",
    )
    with pytest.raises(RuntimeError, match="import"):
        imported_buffer.ipc_descriptor  # noqa: B018
    for sizes, size in [((1,), None), ((1, 0), None), ((1, 1), 3)]:
        with pytest.raises(ValueError, match="size"):
            type(descriptor).from_fds(descriptor.fds, sizes, size=size)
