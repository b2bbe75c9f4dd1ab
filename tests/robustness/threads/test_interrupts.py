"""Ctrl-C during a long wait."""

import ctypes
import threading
import time

import pytest

import cupola
from cupola.core import DeviceMemoryResource, host_launch
from tests.robustness.threads.helpers import PREAMBLE, run_program

INTERRUPTED_WAITS_PROGRAM = """
    signal.signal(signal.SIGINT, signal.default_int_handler)
    large = cupola.zeros(1 << 20, "i4")
    large.numpy()
    waits = {
        "stream": stream.sync,
        "default stream": lambda: (device.default_stream.wait(stream), device.default_stream.sync()),
        "event": lambda: stream.record().sync(),
        "blocking event": lambda: stream.record(options={"blocking_sync": True}).sync(),
        "device": device.sync,
        "numpy": array.numpy,
        "large numpy": large.numpy,
    }
    for name, wait in waits.items():
        flag[0] = 0
        kernels.spin[1, 1, stream](pinned)
        array.fill(1, stream=stream), large.fill(2, stream=stream)
        start_time = time.monotonic()
        try:
            threading.Timer(0.1, os.kill, (os.getpid(), signal.SIGINT)).start()
            wait()
        except KeyboardInterrupt:
            assert time.monotonic() - start_time < 5, name
        else:
            raise AssertionError(name)
        flag[0] = 1
        kernels.fill[1, 4, stream](array, len(name))
        assert set(array.numpy()) == {len(name)}, name
        device.sync()
"""


def test_sigint_interrupts_every_kind_of_wait():
    run_program(PREAMBLE, INTERRUPTED_WAITS_PROGRAM)


def test_sync_returns_while_another_thread_submits_work():
    program = """
        def submit_continuously():
            previous = stream.record()
            while not flag[0]:
                host_launch(stream, lambda: time.sleep(0.01))
                pending_event, previous = previous, stream.record()
                pending_event.sync()
        submitter = threading.Thread(target=submit_continuously, daemon=True)
        submitter.start()
        time.sleep(0.05)
        stream.sync()
        flag[0] = 1
        submitter.join()
    """
    run_program(PREAMBLE, program)


def test_sigint_during_buffer_close_raises_keyboard_interrupt():
    program = """
        signal.signal(signal.SIGINT, signal.default_int_handler)
        pinned_buffer = LegacyPinnedMemoryResource().allocate(4, stream=stream)
        kernels.spin[1, 1, stream](pinned)
        try:
            threading.Timer(0.1, os.kill, (os.getpid(), signal.SIGINT)).start()
            pinned_buffer.close()
            time.sleep(1)
        except KeyboardInterrupt:
            print("interrupted")
    """
    assert run_program(PREAMBLE, program) == "interrupted\n"


def test_sync_releases_gil(stream):
    released = threading.Event()
    host_launch(stream, released.wait)
    threading.Timer(0.05, released.set).start()
    stream.sync()
    assert released.is_set()


@pytest.mark.parametrize("wait_target", ["stream", "event"])
def test_sync_of_completed_work_flushes_printf_and_trims_pool(stream, capfd, wait_target):
    pool = DeviceMemoryResource(0, {})
    print_value = cupola.compile(
        '__global__ void print_value(int n) { printf("value %d\\n", n); }'
    ).print_value
    print_value[1, 1, stream](7)
    pool.allocate(1 << 20, stream=stream).close()
    event = stream.record()
    time.sleep(0.1)
    (stream if wait_target == "stream" else event).sync()
    ctypes.CDLL(None).fflush(None)
    assert (capfd.readouterr().out, pool.attributes.reserved_mem_current) == ("value 7\n", 0)
