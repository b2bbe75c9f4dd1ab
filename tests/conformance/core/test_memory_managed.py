"""`Host`, and the advice, prefetches and discards of managed memory."""

import pickle
import weakref

import pytest

from cupola.bindings import driver
from cupola.core import Host, ManagedBuffer, ManagedMemoryResource
from cupola.core.utils import discard_batch, discard_prefetch_batch, prefetch_batch
from tests.support.memory import read_buffer, write_buffer

SIZE = 1 << 16


@pytest.fixture
def buffers(device):
    """Not from a pool, because reused memory keeps its previous advice."""
    addresses = [driver.cuMemAllocManaged(2 << 20, 1)[1] for _ in range(2)]
    yield [ManagedBuffer.from_handle(address, SIZE) for address in addresses]
    for address in addresses:
        driver.cuMemFree(address)


@pytest.fixture
def buffer(buffers):
    return buffers[0]


@pytest.mark.parametrize(
    ("host", "expected_repr", "numa_id", "is_current"),
    [
        (Host(), "Host()", None, False),
        (Host(numa_id=1), "Host(numa_id=1)", 1, False),
        (Host.numa_current(), "Host.numa_current()", None, True),
    ],
)
def test_host_objects_are_interned(host, expected_repr, numa_id, is_current):
    assert (repr(host), host.numa_id, host.is_numa_current) == (expected_repr, numa_id, is_current)
    assert (
        Host(numa_id, is_numa_current=is_current) is pickle.loads(pickle.dumps(host)) is weakref.ref(host)()
    )
    assert len({host, host, Host(7)}) == 2


@pytest.mark.parametrize(
    "arguments", [{"numa_id": -1}, {"numa_id": True}, {"numa_id": 0, "is_numa_current": True}]
)
def test_host_rejects_invalid_numa_node(arguments):
    with pytest.raises(ValueError, match="numa_id"):
        Host(**arguments)


def test_new_memory_has_no_advice(buffer):
    assert (type(buffer), buffer.is_managed, buffer.is_host_accessible) == (ManagedBuffer, True, True)
    assert (buffer.read_mostly, buffer.preferred_location, buffer.last_prefetch_location) == (
        False,
        None,
        None,
    )
    assert repr(buffer.accessed_by) == "AccessedBySetProxy(set())"


def test_read_mostly_is_set_and_unset(buffer):
    for value in (True, False):
        buffer.read_mostly = value
        assert buffer.read_mostly is value


def test_preferred_location_is_read_back(buffer, device):
    for location in (device, Host(), None):
        buffer.preferred_location = location
        assert buffer.preferred_location == location
    buffer.preferred_location = Host(numa_id=0)
    assert buffer.preferred_location in (Host(numa_id=0), Host())  # Some drivers drop the node.
    with pytest.raises(TypeError, match="Device"):
        buffer.preferred_location = 0


def test_accessed_by_is_a_live_set(buffer, device):
    locations = buffer.accessed_by
    buffer.accessed_by = [device, Host()]
    assert (set(locations), len(locations), device in locations, 0 in locations) == (
        {device, Host()},
        2,
        True,
        False,
    )
    locations.discard(Host(numa_id=0))
    locations.discard(device)
    assert list(locations) == [Host()]
    locations.add(device)
    buffer.accessed_by = [device]
    assert list(locations) == [device]
    with pytest.raises(ValueError, match="numa"):
        locations.add(Host(numa_id=0))


def test_prefetch_preserves_contents(buffer, device, stream):
    write_buffer(buffer, b"kept", stream)
    for location in (device, Host()):
        buffer.prefetch(location, stream=stream)
        stream.sync()
        assert (buffer.last_prefetch_location, read_buffer(buffer, stream, 4)) == (location, b"kept")


def test_batch_prefetch_to_one_or_several_locations(buffers, device, stream):
    for prefetch_function in (prefetch_batch, discard_prefetch_batch):
        for locations, expected in [(device, [device, device]), ([Host(), device], [Host(), device])]:
            prefetch_function(stream, buffers, locations)
            stream.sync()
            assert [managed_buffer.last_prefetch_location for managed_buffer in buffers] == expected


def test_discarded_memory_can_be_written_again(buffers, device, stream):
    discard_batch(stream, buffers)
    buffers[0].discard(stream=stream)
    buffers[0].prefetch(device, stream=stream)
    buffers[1].discard_prefetch(device, stream=stream)
    assert [
        read_buffer(write_buffer(managed_buffer, b"new", stream), stream, 3) for managed_buffer in buffers
    ] == [b"new"] * 2
    assert buffers[1].last_prefetch_location == device


def test_batch_prefetch_rejects_invalid_arguments(buffers, device, stream):
    for batch, locations, error in [
        (buffers[0], device, TypeError),
        ([3], device, TypeError),
        (buffers, 0, TypeError),
        ([], device, ValueError),
        (buffers, [device], ValueError),
        ([device.allocate(4, stream=stream)], device, ValueError),
    ]:
        with pytest.raises(error):
            prefetch_batch(stream, batch, locations)


def test_closed_managed_buffer_rejects_advice(device, stream):
    buffer = ManagedMemoryResource().allocate(SIZE, stream=stream)
    assert type(buffer.copy_to(stream=stream)) is ManagedBuffer
    buffer.close()
    for operation in (lambda: buffer.read_mostly, lambda: buffer.prefetch(device, stream=stream)):
        with pytest.raises(RuntimeError, match="closed"):
            operation()
