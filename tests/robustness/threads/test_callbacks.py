"""Host functions run on a driver thread, which must not call the driver."""

import sys
import threading
import weakref

import numpy as np
import pytest

import cupola
from cupola.core import DeviceMemoryResource, LegacyPinnedMemoryResource, MemoryResource, host_launch
from cupola.core.graph import GraphDefinition
from tests.robustness.threads.helpers import PREAMBLE, get_kernels, run_concurrently, run_program


@pytest.mark.parametrize("error_type", [ValueError, SystemExit, KeyboardInterrupt])
def test_callback_exception_is_reported_and_stream_continues(stream, monkeypatch, error_type):
    reported, array = [], cupola.zeros(4, "i4")
    monkeypatch.setattr(sys, "unraisablehook", lambda report: reported.append(report.exc_type))

    def raise_error():
        raise error_type

    host_launch(stream, raise_error)
    get_kernels().fill[1, 4, stream](array, 3)
    assert (set(array.numpy()), reported) == ({3}, [error_type])


def test_buffer_released_in_callback_is_freed_at_next_sync(device, stream):
    pool, freeing_threads = DeviceMemoryResource(0, {}), []

    class ObservedResource(MemoryResource):
        is_device_accessible, is_host_accessible, device_id = True, False, 0

        def deallocate(self, ptr, size, *, stream):
            freeing_threads.append(threading.current_thread())

    references = [
        pool.allocate(64, stream=stream),
        cupola.core.Buffer.from_handle(64, 1, ObservedResource(), stream=stream),
    ]
    host_launch(stream, references.clear)
    stream.sync(), stream.sync()
    assert (freeing_threads, pool.attributes.used_mem_current) == ([threading.current_thread()], 0)


def test_callback_can_release_last_reference_to_any_object(device, stream):
    def create_objects():
        array, other_stream = cupola.zeros(4, "i4"), device.create_stream()
        code = cupola.compile("__global__ void only_here(int* x) { *x = 1; }")
        with cupola.record() as recording:
            code.only_here[1, 1](array)
        recording(other_stream)
        pinned = LegacyPinnedMemoryResource().allocate(4, stream=stream)
        timed_event = other_stream.record(options={"timing_enabled": True})
        objects = [
            array,
            other_stream,
            code,
            recording,
            timed_event,
            DeviceMemoryResource(0, {}),
            GraphDefinition(),
        ]
        return [*objects, np.from_dlpack(pinned), cupola.zeros(4, stream=other_stream).__dlpack__()]

    references = create_objects()
    kernel = weakref.ref(references[2].only_here)
    host_launch(stream, references.clear)
    stream.sync(), device.sync(), device.sync()
    assert (references, kernel()) == ([], None)


def test_graph_callback_can_close_its_graph(stream):
    calls = []
    with cupola.record() as recording:
        recording.callback(lambda: calls.append(recording.graph.close()))
    recording(stream)
    stream.sync()
    assert (calls, recording.graph.is_closed) == ([None], True)


def test_callbacks_from_concurrent_threads_run_once_in_order(device):
    def run_job(index):
        stream, call_order = device.create_stream(), []
        for iteration in range(10):
            references = [cupola.zeros(4, stream=stream)]
            host_launch(
                stream,
                lambda iteration=iteration, references=references: call_order.append(
                    references.clear() or iteration
                ),
            )
        stream.sync()
        return call_order

    assert all(call_order == list(range(10)) for call_order in run_concurrently(run_job))


def test_callback_runs_while_two_threads_are_in_driver_calls():
    """The first thread may hold a driver lock, so the second must release the GIL before it blocks."""
    program = """
        import faulthandler
        faulthandler.dump_traceback_later(8, exit=True)
        other_stream, pinned_buffer = device.create_stream(), LegacyPinnedMemoryResource().allocate(4096)
        kernels.spin[1, 1, stream](pinned)
        host_launch(stream, lambda: time.sleep(0.2))
        freeing_thread = threading.Thread(target=pinned_buffer.close)
        freeing_thread.start()
        flag[0] = 1
        while freeing_thread.is_alive():
            other_stream.sync()
            assert other_stream.record(options={"timing_enabled": True}).is_done in (True, False)
            kernels.fill[1, 4, other_stream](device.allocate(16, stream=other_stream), 1)
    """
    run_program(PREAMBLE, program)
