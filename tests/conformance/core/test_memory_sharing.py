"""Buffers, pools and events that two processes use."""

import multiprocessing
import os
import pickle
import uuid

import pytest

from cupola.core import (
    Buffer,
    Device,
    DeviceMemoryResource,
    DeviceMemoryResourceOptions,
    EventOptions,
    PinnedMemoryResource,
    PinnedMemoryResourceOptions,
    VirtualMemoryResource,
)
from tests.support import memory
from tests.support.memory import read_buffer, write_buffer

pytestmark = pytest.mark.gpu
MAX_POOL_SIZE = 32 << 20


@pytest.fixture(scope="module")
def call_in_worker():
    with memory.start_worker_process(Device(0)) as call:
        yield call


@pytest.fixture(params=["device", "pinned"])
def pool(request, device):
    if request.param == "device":
        return DeviceMemoryResource(
            device, DeviceMemoryResourceOptions(ipc_enabled=True, max_size=MAX_POOL_SIZE)
        )
    return PinnedMemoryResource(PinnedMemoryResourceOptions(ipc_enabled=True, max_size=MAX_POOL_SIZE))


@pytest.fixture
def buffer(pool, stream):
    with pool.allocate(64, stream=stream) as buffer:
        yield write_buffer(buffer, b"abcd", stream)


def test_ipc_pool_has_uuid_and_allocation_handle(pool):
    handle = pool.allocation_handle
    assert (pool.is_ipc_enabled, pool.is_mapped, type(pool.uuid)) == (True, False, uuid.UUID)
    assert (handle.uuid, handle.is_closed, handle.handle) == (pool.uuid, False, int(handle))
    assert os.fstat(int(handle))
    assert pool.register(pool.uuid) is type(pool).from_registry(pool.uuid) is pool
    assert pickle.loads(pickle.dumps(pool)) is pool
    with pytest.raises(ValueError, match="UUID"):
        pool.register(uuid.uuid4())
    with pytest.raises(RuntimeError, match="not found"):
        type(pool).from_registry(uuid.uuid4())
    with pytest.raises(TypeError):
        pickle.dumps(handle)


def test_closed_handle_has_no_descriptor(pool):
    handle = pool.allocation_handle
    handle.close()
    handle.close()
    assert handle.is_closed
    with pytest.raises(ValueError, match="closed"):
        int(handle)


def test_multiprocessing_sends_a_buffer_with_its_pool(call_in_worker, buffer, stream):
    assert call_in_worker(memory.read_and_fill, buffer, 7) == (b"abcd", True)
    assert (read_buffer(buffer, stream), buffer.is_mapped) == (b"\7" * 64, False)


def test_transferred_pool_imports_pickles_and_descriptors(call_in_worker, pool, buffer, stream):
    assert call_in_worker(memory.store_resource, pool) == (True, pool.uuid, True)
    assert call_in_worker(memory.read_and_fill_pickled, pickle.dumps(buffer), 1) == (b"abcd", True)
    assert call_in_worker(memory.read_and_fill_descriptor, buffer.ipc_descriptor, 2) == (b"\1" * 4, True)
    assert (read_buffer(buffer, stream), buffer.ipc_descriptor.size) == (b"\2" * 64, 64)


def test_pool_is_imported_from_file_descriptor(call_in_worker, pool, buffer):
    arguments = (0,) if isinstance(pool, DeviceMemoryResource) else ()
    import_result = call_in_worker(
        memory.import_pool, type(pool), arguments, pool.allocation_handle, pool.uuid
    )
    assert import_result == (None, True)
    assert call_in_worker(memory.read_and_fill_pickled, pickle.dumps(buffer), 1) == (b"abcd", True)


def test_buffer_imported_twice_survives_one_close(call_in_worker, pool, buffer, stream):
    call_in_worker(memory.store_resource, pool)
    assert call_in_worker(memory.import_buffer_twice, pickle.dumps(buffer)) == (b"abcd", True)
    assert read_buffer(buffer, stream) == b"\x09" * 64


@pytest.mark.parametrize("pool", ["device"], indirect=True)
def test_event_orders_another_process(call_in_worker, buffer, stream):
    buffer.fill(3, stream=stream)
    event = stream.record(options=EventOptions(ipc_enabled=True))
    assert call_in_worker(memory.read_and_fill_after_event, event, buffer, 4) == (b"\3" * 4, True)


def test_grown_virtual_buffer_is_exported(call_in_worker, device, stream):
    resource = VirtualMemoryResource(device)
    original_buffer = write_buffer(resource.allocate(4), b"wxyz", stream)
    grown_buffer = resource.modify_allocation(original_buffer, 2 * original_buffer.size)
    assert call_in_worker(memory.read_and_fill, grown_buffer, 5) == (b"wxyz", True)
    assert read_buffer(grown_buffer, stream) == b"\5" * grown_buffer.size


def test_virtual_buffer_as_process_argument(device, stream):
    buffer = write_buffer(VirtualMemoryResource(device).allocate(4), b"wxyz", stream)
    process = multiprocessing.get_context("spawn").Process(
        target=memory.fill_in_new_process, args=(buffer, 6)
    )
    process.start()
    process.join(120)
    assert (process.exitcode, read_buffer(buffer, stream, 4)) == (0, b"\6" * 4)


def test_pool_without_ipc_rejects_import(device, buffer, stream):
    with pytest.raises(RuntimeError, match="IPC"):
        Buffer.from_ipc_descriptor(device.memory_resource, buffer.ipc_descriptor, stream=stream)
