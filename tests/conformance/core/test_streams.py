import pickle
import threading
import time
import weakref

import pytest

from cupola.bindings import driver
from cupola.core import LEGACY_DEFAULT_STREAM, PER_THREAD_DEFAULT_STREAM, EventOptions, Stream, StreamOptions
from tests.support.driver_api import HostFunction, unwrap

_callbacks = []


def enqueue_host_function(stream, function):
    import ctypes

    _callbacks.append(HostFunction(lambda _: function()))
    address = ctypes.cast(_callbacks[-1], ctypes.c_void_p).value
    unwrap(driver.cuLaunchHostFunc(stream.handle, driver.CUhostFn(address), 0))


def test_options(device):
    _, greatest_priority = unwrap(driver.cuCtxGetStreamPriorityRange())
    default_priority_stream = device.create_stream()
    high_priority_stream = device.create_stream(
        options=StreamOptions(nonblocking=False, priority=greatest_priority)
    )
    assert (default_priority_stream.is_nonblocking, default_priority_stream.priority) == (True, 0)
    assert (high_priority_stream.is_nonblocking, high_priority_stream.priority) == (False, greatest_priority)
    with pytest.raises(ValueError, match="out of range"):
        device.create_stream(options=StreamOptions(priority=99))
    with pytest.raises(ValueError, match="both"):
        device.create_stream(default_priority_stream, StreamOptions())


def test_identity(device, stream):
    handle = int(stream.handle)
    assert stream.__cuda_stream__() == (0, handle)
    assert (Stream.from_handle(handle), hash(Stream.from_handle(handle))) == (stream, hash(stream))
    assert stream != device.create_stream()
    assert (stream.device, stream.context) == (device, device.context)
    assert repr(stream) == f"<Stream handle={handle:#x} context={int(device.context.handle):#x}>"
    assert weakref.ref(stream)() is stream
    with pytest.raises(TypeError):
        pickle.dumps(stream)


def test_default_streams(device):
    assert [
        int(default_stream.handle) for default_stream in (LEGACY_DEFAULT_STREAM, PER_THREAD_DEFAULT_STREAM)
    ] == [1, 2]
    assert Stream.from_handle(1) == LEGACY_DEFAULT_STREAM
    assert not LEGACY_DEFAULT_STREAM.is_nonblocking
    assert PER_THREAD_DEFAULT_STREAM.device == Stream.from_handle(0).device == device


def test_external_stream_is_not_destroyed(device, stream):
    class ExternalStream:
        def __cuda_stream__(self):
            return stream.__cuda_stream__()

    wrapped_stream = device.create_stream(ExternalStream())
    assert wrapped_stream == stream
    wrapped_stream.close()
    stream.sync()
    with pytest.raises(TypeError):
        device.create_stream(3)


@pytest.mark.parametrize("by_event", [False, True])
def test_wait(device, stream, by_event):
    other_stream, unblock_event = device.create_stream(), threading.Event()
    enqueue_host_function(stream, lambda: unblock_event.wait(10))
    other_stream.wait(stream.record() if by_event else stream)
    later_event = other_stream.record()
    time.sleep(0.05)
    assert not later_event.is_done
    unblock_event.set()
    later_event.sync()
    assert later_event.is_done


def test_invalid_arguments(stream):
    with pytest.raises(ValueError, match="int"):
        stream.wait(3)
    with pytest.raises(TypeError, match="Event expected"):
        stream.record(3)


def test_closed_stream(device):
    stream = device.create_stream()
    stream.close()
    stream.close()
    assert (stream.is_closed, int(stream.handle), repr(stream)) == (
        True,
        0,
        "<Stream handle=0x0 context=0x0>",
    )
    for operation in (
        stream.sync,
        stream.record,
        stream.__cuda_stream__,
        lambda: stream.priority,
        lambda: stream.device,
    ):
        with pytest.raises(RuntimeError, match="closed"):
            operation()


def test_event_options_and_identity(device, stream):
    default_event, configured_event = (
        stream.record(),
        device.create_event(EventOptions(timing_enabled=True, blocking_sync=True)),
    )
    assert (
        default_event.is_timing_enabled,
        default_event.is_blocking_sync,
        default_event.is_ipc_enabled,
    ) == (False, False, False)
    assert (
        configured_event.is_timing_enabled,
        configured_event.is_blocking_sync,
        configured_event.is_done,
    ) == (True, True, True)
    assert stream.record(configured_event) is configured_event
    assert (default_event.device, default_event.context) == (device, device.context)
    assert repr(default_event) == f"<Event handle={int(default_event.handle):#x}>"
    assert len({default_event, configured_event, weakref.ref(default_event)()}) == 2
    with pytest.raises(RuntimeError, match="IPC"):
        _ = default_event.ipc_descriptor
    with pytest.raises(TypeError, match=r"(?i)ipc"):
        device.create_event(EventOptions(ipc_enabled=True))


def test_timing(device, stream):
    timing_options = EventOptions(timing_enabled=True)
    start_event = stream.record(options=timing_options)
    start_event.sync()
    enqueue_host_function(stream, lambda: time.sleep(0.02))
    end_event = stream.record(options=timing_options)
    end_event.sync()
    assert end_event - start_event >= 19
    with pytest.raises(RuntimeError, match="timing enabled"):
        end_event - stream.record()
    with pytest.raises(RuntimeError, match="recorded"):
        end_event - device.create_event(timing_options)
    with pytest.raises(TypeError):
        end_event - 3


def test_closed_event(stream):
    event = stream.record()
    event.close()
    assert event.is_closed
    for operation in (
        event.sync,
        lambda: event.is_done,
        lambda: stream.wait(event),
        lambda: stream.record(event),
    ):
        with pytest.raises(RuntimeError, match="closed"):
            operation()
