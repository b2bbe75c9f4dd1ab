"""Copies and memory in programs that fork, are interrupted, exit, or have several devices."""

import os
import subprocess
import sys
import textwrap

import cupola

PREAMBLE = """
import os, signal, threading, time
import numpy as np, cupola
from cupola.core import *
host = np.arange(3 << 20)
"""


def run_program(program, **environment):
    """Run `program`, which must succeed with an empty stderr."""
    result = subprocess.run(
        [sys.executable, "-W", "ignore::DeprecationWarning", "-c", PREAMBLE + textwrap.dedent(program)],
        env={**os.environ, "CUPOLA_DEVICE": "gpu" if cupola.is_available() else "cpu", **environment},
        capture_output=True,
        text=True,
        timeout=120,
    )
    assert (result.returncode, result.stderr) == (0, "")


def test_forked_child_raises_and_parent_continues():
    run_program("""
        live_objects = [cupola.to_device(host), DeviceMemoryResource(0, {}), PinnedMemoryResource({})]
        if not os.fork():
            for operation in (live_objects[0].numpy, lambda: cupola.to_device(host)):
                try:
                    operation()
                except CUDAError as error:
                    assert "fork" in str(error)
                else:
                    raise SystemExit("the child used CUDA")
            raise SystemExit
        assert os.wait()[1] == 0
        assert np.array_equal(cupola.to_device(host + 1).numpy(), host + 1)
    """)


def test_copies_succeed_after_interrupt():
    run_program("""
        signal.signal(signal.SIGALRM, signal.default_int_handler)
        array = cupola.to_device(host)
        for attempt in range(1, 13):
            try:
                signal.setitimer(signal.ITIMER_REAL, attempt * 0.0013)
                while True:
                    array.copy_from(host)
                    array.numpy()
            except KeyboardInterrupt:
                assert np.array_equal(cupola.to_device(host + attempt).numpy(), host + attempt)
    """)


def test_exit_with_live_objects_and_pending_copy_prints_no_errors():
    run_program("""
        stream = Device().create_stream()
        resources = [DeviceMemoryResource(0, {}), PinnedMemoryResource({}), ManagedMemoryResource({})]
        resources += [VirtualMemoryResource(0)]
        if cupola.is_available():
            resources += [DeviceMemoryResource(0, {"ipc_enabled": True})]
        resources += [LegacyPinnedMemoryResource()]
        live_objects = [resource.allocate(8, stream=stream) for resource in resources]
        live_objects += [live_objects, cupola.to_device(host, stream=stream)]
    """)


def test_peer_access_and_copies_between_devices():
    run_program(
        """
        pool, (first, second, third) = DeviceMemoryResource(0, {}), Device.get_all_devices()
        peers = pool.peer_accessible_by
        for modify_peers, expected in [
            (lambda: peers.add(1), [second]),
            (lambda: peers.update([first, third]), [second, third]),
            (lambda: peers.discard(second), [third]),
            (lambda: peers.symmetric_difference_update([1, 2]), [second]),
            (lambda: peers.__ior__({2}), [second, third]),
            (lambda: peers.intersection_update([2, 7], [1, 2]), [third]),
            (lambda: peers.__ixor__({1}), [second, third]),
            (lambda: peers.__iand__({second}), [second]),
            (lambda: peers.__isub__({1}), []),
            (lambda: setattr(pool, "peer_accessible_by", [1, 2]), [second, third]),
            (lambda: peers.difference_update([1], ["x"]), [third]),
            (peers.clear, []),
        ]:
            modify_peers()
            assert list(pool.peer_accessible_by) == expected, (peers, expected)
            assert len(peers) == len(expected)
            assert (1 in peers, third in peers) == (second in expected, third in expected)

        local_array = cupola.to_device(host)
        remote_array = cupola.to_device(local_array, stream=second.create_stream())
        assert (local_array.device_id, remote_array.device_id, Device().device_id) == (0, 1, 0)
        assert np.array_equal(remote_array.numpy(), host)
        remote_array.copy_from(host + 1, stream=third.create_stream())
        assert np.array_equal(remote_array.copy_to(local_array).numpy(), host + 1)

        pinned = PinnedMemoryResource({"numa_id": 0}).allocate(4, stream=first.default_stream)
        first.sync()
        stream = third.create_stream()
        cupola.compile("__global__ void set(char* p) { *p = 9; }").set[1, 1, stream](pinned)
        stream.sync()
        assert np.from_dlpack(pinned)[0] == 9
        """,
        CUPOLA_DEVICE="cpu",
        CUPOLA_CPU_DEVICES="3",
    )
