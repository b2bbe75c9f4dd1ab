"""Host functions on a stream."""

import ctypes
import struct
import sys
import threading
import weakref

import numpy as np
import pytest

from cupola.core import HOST_COPY_FN, host_launch, launch, pack_host_copy_args
from tests.support.graphs import (
    ONE_THREAD,
    HostFunctionType,
    WeakReferenceTarget,
    launch_and_sync,
    wait_until_released,
)


def test_function_runs_in_stream_order(stream, kernels, cell):
    def append_two():
        cell.values[0] = cell.value * 10 + 2

    launch(stream, ONE_THREAD, kernels.append_digit, cell.buffer, 1)
    host_launch(stream, append_two)
    launch(stream, ONE_THREAD, kernels.append_digit, cell.buffer, 3)
    stream.sync()
    assert cell.value == 123


def test_ctypes_function_receives_address_or_copy(stream):
    observed_values, unblock_event, data = [], threading.Event(), bytearray(b"abc")
    host_launch(stream, lambda: unblock_event.wait(10))
    host_launch(stream, HostFunctionType(observed_values.append))
    host_launch(stream, HostFunctionType(observed_values.append), user_data=1234)
    host_launch(
        stream,
        HostFunctionType(lambda pointer: observed_values.append(ctypes.string_at(pointer, 3))),
        user_data=data,
    )
    data[:] = b"xyz"
    unblock_event.set()
    stream.sync()
    assert observed_values == [None, 1234, b"abc"]


def test_builder_captures_function_and_capturing_stream_rejects_it(device, stream):
    observed_values, builder = [], device.create_graph_builder().begin_building()
    host_launch(builder, lambda: observed_values.append(1))
    with pytest.raises(RuntimeError, match="capturing"):
        host_launch(builder.stream, print)
    launch_and_sync(builder.end_building().complete(), stream, times=2)
    assert observed_values == [1, 1]


@pytest.mark.parametrize("error", [ValueError, KeyboardInterrupt])
def test_function_exception_is_reported_and_stream_continues(stream, monkeypatch, error):
    def raise_error():
        raise error

    observed_values = []
    monkeypatch.setattr(sys, "unraisablehook", lambda report: observed_values.append(report.exc_type))
    host_launch(stream, raise_error)
    host_launch(stream, lambda: observed_values.append("next"))
    stream.sync()
    assert observed_values == [error, "next"]


def test_function_is_retained_until_run_and_released_on_main_thread(stream):
    unblock_event, token, release_threads = threading.Event(), WeakReferenceTarget(), []
    reference = weakref.ref(token, lambda _: release_threads.append(threading.current_thread()))
    host_launch(stream, lambda: unblock_event.wait(10))
    host_launch(stream, token)
    del token
    assert reference() is not None
    unblock_event.set()
    assert wait_until_released(reference, stream)
    assert release_threads == [threading.main_thread()]


def test_host_copies(stream, cell):
    source, target = np.arange(16, dtype=np.int32), bytearray(8)
    packed_arguments = np.frombuffer(pack_host_copy_args(target, cell.address + 4, 8), np.uint8)
    host_launch(stream, HOST_COPY_FN, user_data=pack_host_copy_args(cell.buffer, source, 12))
    host_launch(stream, HOST_COPY_FN, user_data=packed_arguments.ctypes.data)
    host_launch(stream, HOST_COPY_FN, user_data=pack_host_copy_args(0, 0, 0))
    stream.sync()
    assert (cell.values[:4].tolist(), struct.unpack("2i", target)) == ([0, 1, 2, 0], (1, 2))
    assert struct.unpack("@PPN", pack_host_copy_args(8, 16, 8)) == (8, 16, 8)


@pytest.mark.parametrize(
    ("error", "fn", "user_data"),
    [
        (TypeError, "print", None),
        (ValueError, print, 1),
        (TypeError, ctypes.CFUNCTYPE(ctypes.c_int, ctypes.c_void_p)(int), None),
        (TypeError, ctypes.CFUNCTYPE(None)(print), None),
        (TypeError, HostFunctionType(), None),
        (TypeError, HostFunctionType(print), "text"),
        (OverflowError, HostFunctionType(print), -1),
        (ValueError, HOST_COPY_FN, None),
        (ValueError, HOST_COPY_FN, 0),
        (ValueError, HOST_COPY_FN, b"short"),
    ],
)
def test_invalid_functions(stream, error, fn, user_data):
    with pytest.raises(error):
        host_launch(stream, fn, user_data=user_data)


def test_invalid_streams(stream):
    with pytest.raises(TypeError):
        host_launch(None, print)
    stream.close()
    with pytest.raises(RuntimeError, match="closed"):
        host_launch(stream, print)


@pytest.mark.parametrize(
    ("error", "arguments"),
    [
        (ValueError, (0, 64, 1)),
        (ValueError, (64, 65, 2)),
        (ValueError, (bytearray(1), 64, 2)),
        (ValueError, (64, b"a", 2)),
        (ValueError, (np.zeros(4)[::2], 64, 2)),
        (BufferError, (b"ab", 64, 2)),
        (OverflowError, (8, 64, -1)),
        (OverflowError, (2**64, 64, 1)),
        (TypeError, (True, 64, 1)),
        (TypeError, (8, np.int64(64), 1)),
        (TypeError, (ctypes.c_void_p(8), 64, 1)),
        (TypeError, ("address", 64, 1)),
    ],
)
def test_invalid_host_copies(error, arguments):
    with pytest.raises(error):
        pack_host_copy_args(*arguments)


def test_host_copy_rejects_device_memory_and_closed_buffers(device, stream, cell):
    with pytest.raises(ValueError, match="host-accessible"):
        pack_host_copy_args(cell.buffer, device.allocate(4, stream=stream), 4)
    cell.buffer.close()
    with pytest.raises(RuntimeError, match="closed"):
        pack_host_copy_args(cell.buffer, b"abcd", 4)
