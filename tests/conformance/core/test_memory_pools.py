"""The device, pinned, managed and graph resources."""

import gc
import pickle
import weakref

import numpy as np
import pytest

from cupola.bindings import driver
from cupola.core import (
    CUDAOutOfMemoryError,
    DeviceMemoryResource,
    DeviceMemoryResourceOptions,
    GraphMemoryResource,
    ManagedBuffer,
    ManagedMemoryResource,
    ManagedMemoryResourceOptions,
    PinnedMemoryResource,
    PinnedMemoryResourceOptions,
)
from tests.support.memory import read_buffer, write_buffer

MIB = 1 << 20
NEW_POOL_FACTORIES = {
    "device": lambda: DeviceMemoryResource(0, DeviceMemoryResourceOptions(max_size=64 * MIB)),
    "pinned": lambda: PinnedMemoryResource(PinnedMemoryResourceOptions(max_size=64 * MIB)),
    "managed": lambda: ManagedMemoryResource(ManagedMemoryResourceOptions()),
}
EXISTING_POOL_FACTORIES = {
    "device": lambda: DeviceMemoryResource(0),
    "pinned": PinnedMemoryResource,
    "managed": ManagedMemoryResource,
}
# The expected `device_id`, `is_host_accessible` and `is_managed`.
EXPECTED_ATTRIBUTES = {"device": (0, False, False), "pinned": (-1, True, False), "managed": (-1, True, True)}


@pytest.fixture(params=NEW_POOL_FACTORIES)
def pool_type(request, device):
    return request.param


@pytest.fixture
def pool(device):
    return NEW_POOL_FACTORIES["device"]()


@pytest.mark.parametrize("factories", [NEW_POOL_FACTORIES, EXISTING_POOL_FACTORIES], ids=["new", "existing"])
def test_resource_allocates_usable_memory(pool_type, factories, stream):
    resource = factories[pool_type]()
    buffer = resource.allocate(5, stream=stream)
    assert read_buffer(write_buffer(buffer, b"hello", stream), stream) == b"hello"
    for instance in (resource, buffer):
        assert (instance.device_id, instance.is_host_accessible, instance.is_managed) == EXPECTED_ATTRIBUTES[
            pool_type
        ]
        assert (instance.is_device_accessible, instance.is_mapped, instance.is_closed) == (True, False, False)
    assert (resource.is_ipc_enabled, resource.uuid, resource.is_handle_owned) == (
        False,
        None,
        factories is NEW_POOL_FACTORIES,
    )
    assert (buffer.memory_resource, buffer.owner) == (resource, None)
    assert isinstance(buffer, ManagedBuffer) == (pool_type == "managed")
    assert (int(resource.handle) == int(factories[pool_type]().handle)) == (
        factories is EXISTING_POOL_FACTORIES
    )
    assert weakref.ref(resource)() is resource


def test_default_device_pool_is_driver_pool_with_maximum_release_threshold(device):
    resource = DeviceMemoryResource(device)
    assert int(resource.handle) == int(driver.cuDeviceGetMemPool(0)[1])
    assert resource.attributes.release_threshold == 2**64 - 1


@pytest.mark.parametrize("pool_type", ["pinned", "managed"])
def test_device_writes_are_visible_to_host(pool_type, stream):
    buffer = NEW_POOL_FACTORIES[pool_type]().allocate(8, stream=stream)
    buffer.fill(3, stream=stream)
    stream.sync()
    assert np.from_dlpack(buffer).tolist() == [3] * 8


@pytest.mark.parametrize("release_method", ["closed", "dropped"])
def test_pool_outlives_its_buffers(pool_type, release_method, stream):
    resource = NEW_POOL_FACTORIES[pool_type]()
    buffer = resource.allocate(4, stream=stream)
    if release_method == "closed":
        resource.close()
        resource.close()
        assert (resource.is_closed, int(resource.handle or 0)) == (True, 0)
        with pytest.raises(RuntimeError, match="closed"):
            resource.allocate(4, stream=stream)
    del resource
    gc.collect()
    assert read_buffer(write_buffer(buffer, b"live", stream), stream) == b"live"
    buffer.close()


def test_empty_buffer_has_no_address(pool_type, stream):
    with NEW_POOL_FACTORIES[pool_type]().allocate(0, stream=stream) as buffer:
        assert (buffer.size, int(buffer.handle), buffer.is_closed) == (0, 0, False)


def test_usage_is_counted_and_trimmed(pool, stream):
    usage = pool.attributes
    usage.release_threshold = 1 << 40
    buffer = pool.allocate(MIB, stream=stream)
    assert (usage.used_mem_current, usage.reserved_mem_current >= MIB) == (MIB, True)
    buffer.close()
    stream.sync()
    assert (usage.used_mem_current, usage.used_mem_high) == (0, MIB)
    pool.trim(1 << 40)
    assert usage.reserved_mem_current >= MIB
    pool.trim()
    assert (usage.reserved_mem_current, usage.reserved_mem_high >= MIB) == (0, True)
    usage.used_mem_high = usage.reserved_mem_high = 0
    assert (usage.used_mem_high, usage.reserved_mem_high) == (0, 0)
    assert f"release_threshold={1 << 40}" in repr(usage)
    with pytest.raises(AttributeError):
        usage.used_mem_current = 0
    with pytest.raises(AttributeError):
        usage.used_mem_high = 1


@pytest.mark.parametrize(
    "name",
    ["reuse_follow_event_dependencies", "reuse_allow_opportunistic", "reuse_allow_internal_dependencies"],
)
def test_reuse_policy_can_be_disabled(pool, name):
    assert getattr(pool.attributes, name) is True
    setattr(pool.attributes, name, False)
    assert getattr(pool.attributes, name) is False


def test_deallocate_accepts_raw_address(pool, stream):
    _, address = driver.cuMemAllocFromPoolAsync(512, pool.handle, stream.handle)
    assert pool.attributes.used_mem_current == 512
    pool.deallocate(address, 512, stream=stream)
    stream.sync()
    assert pool.attributes.used_mem_current == 0


def test_pool_remains_usable_after_exceeding_max_size(pool, stream):
    with pytest.raises(CUDAOutOfMemoryError):
        pool.allocate(512 * MIB, stream=stream)
    assert read_buffer(write_buffer(pool.allocate(2, stream=stream), b"ok", stream), stream) == b"ok"


def test_pool_without_ipc_rejects_export(pool, stream):
    with pytest.raises(RuntimeError, match="IPC"):
        pool.allocation_handle  # noqa: B018
    with pytest.raises(RuntimeError, match="IPC"):
        pickle.dumps(pool.allocate(4, stream=stream))


def test_owning_device_is_not_listed_as_peer(pool, device):
    pool.peer_accessible_by = [device]
    pool.peer_accessible_by.add(0)
    assert (list(pool.peer_accessible_by), len(pool.peer_accessible_by)) == ([], 0)
    assert 0 not in pool.peer_accessible_by
    assert repr(pool.peer_accessible_by) == "PeerAccessibleBySetProxy(set())"


def test_pinned_pool_numa_id(device, stream):
    assert PinnedMemoryResource().numa_id == -1
    resource = PinnedMemoryResource(PinnedMemoryResourceOptions(numa_id=0, max_size=32 * MIB))
    assert resource.numa_id == 0
    assert read_buffer(write_buffer(resource.allocate(2, stream=stream), b"ok", stream), stream) == b"ok"
    with pytest.raises(ValueError, match="numa_id"):
        PinnedMemoryResource(PinnedMemoryResourceOptions(numa_id=-1))


@pytest.mark.parametrize(
    ("location_id", "location_type", "expected_location", "device_id"),
    [
        (None, None, None, -1),
        (0, None, ("device", 0), 0),
        (-1, None, ("host", None), -1),
        (0, "device", ("device", 0), 0),
        (None, "host", ("host", None), -1),
        (0, "host_numa", ("host_numa", 0), -1),
    ],
)
def test_managed_pool_preferred_location(device, location_id, location_type, expected_location, device_id):
    resource = ManagedMemoryResource(ManagedMemoryResourceOptions(location_id, location_type))
    assert (resource.preferred_location, resource.device_id) == (expected_location, device_id)


@pytest.mark.parametrize(
    ("location_id", "location_type"), [(-2, None), (None, "device"), (0, "host"), (-1, "host_numa"), (0, "x")]
)
def test_invalid_preferred_location(device, location_id, location_type):
    with pytest.raises(ValueError, match=r"preferred_location|Location"):
        ManagedMemoryResource(ManagedMemoryResourceOptions(location_id, location_type))


def test_each_device_has_one_graph_resource(device, stream):
    resource = GraphMemoryResource(device)
    assert resource is GraphMemoryResource(0)
    assert (resource.device_id, resource.is_device_accessible, resource.is_host_accessible) == (
        0,
        True,
        False,
    )
    assert resource.close() is None
    with pytest.raises(RuntimeError, match="captur"):
        resource.allocate(4, stream=stream)


def test_graph_allocates_and_frees_its_own_memory(device, stream):
    resource, result = GraphMemoryResource(device), device.allocate(MIB, stream=stream)
    stream.sync()
    builder = device.create_graph_builder().begin_building()
    with pytest.raises(RuntimeError, match="captur"):
        device.allocate(4, stream=builder)
    scratch = resource.allocate(MIB, stream=builder)
    scratch.fill(7, stream=builder)
    scratch.copy_to(result, stream=builder)
    scratch.close()
    graph = builder.end_building().complete()
    for _ in range(2):
        graph.launch(stream)
    assert read_buffer(result, stream) == b"\7" * MIB
    usage = resource.attributes
    assert min(usage.used_mem_high, usage.reserved_mem_high, usage.reserved_mem_current) >= MIB
    assert f"used_mem_current={usage.used_mem_current}" in repr(usage)
    graph.close()
    builder.close()
    stream.sync()
    resource.trim()
    usage.used_mem_high = usage.reserved_mem_high = 0
    assert usage.reserved_mem_high == usage.reserved_mem_current
    with pytest.raises(AttributeError):
        usage.used_mem_high = 1
