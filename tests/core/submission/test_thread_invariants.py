"""The GIL is released for driver calls that can block, and real locks guard the dependency state."""

import ctypes
import functools
import subprocess
import tempfile
import threading
from pathlib import Path

import numpy as np

import cupola
from cupola.bindings import _symbols
from cupola.core import host_launch
from tests.core.submission import operations
from tests.core.submission.program import Program
from tests.support.mock_library import run_in_subprocess

# These read or set the state of the calling thread, or of one object, without the driver's locks.
LOCK_FREE_FUNCTIONS = {
    "cuCtxGetCurrent",
    "cuCtxGetFlags",
    "cuCtxGetId",
    "cuCtxPopCurrent",
    "cuCtxPushCurrent",
    "cuStreamGetId",
    "cuStreamIsCapturing",
    "cuThreadExchangeStreamCaptureMode",
}
DriverFunction = ctypes.CFUNCTYPE(ctypes.c_int, *[ctypes.c_uint64] * 4)


def intercept_driver_calls(wrap):
    """Call `wrap(function_name, address)` in place of each driver function. Do this before any is called."""
    get_function_address = _symbols.get_function_address

    @functools.cache
    def get_wrapped_address(library, function_name):
        address = get_function_address(library, function_name)
        return wrap(function_name, address) if library == "driver" else address

    _symbols.get_function_address = get_wrapped_address


def install_gil_probe():
    """Return a list of function names, and the number of calls to each that were made with the GIL held."""
    with tempfile.TemporaryDirectory() as directory:
        source, library_path = Path(__file__).with_name("gil_probe.c"), f"{directory}/gil_probe.so"
        subprocess.run(["cc", "-shared", "-fPIC", source, "-o", library_path], check=True)
        library = ctypes.CDLL(library_path)
    targets, trampolines = (
        (ctypes.c_size_t * 128).in_dll(library, name) for name in ("targets", "trampolines")
    )
    function_names = []

    def wrap(function_name, address):
        targets[len(function_names)] = address
        function_names.append(function_name)
        return trampolines[len(function_names) - 1]

    intercept_driver_calls(wrap)
    return function_names, np.ctypeslib.as_array((ctypes.c_int * 128).in_dll(library, "gil_call_counts"))


@run_in_subprocess
def test_gil_is_released_for_driver_calls_while_another_thread_exists():
    function_names, gil_call_counts = install_gil_probe()
    program = Program()  # Its watchdog is the other thread.
    gil_call_counts[:] = 0
    program.allocate("own", "external")
    program.upload(None)
    first, second = program.arrays
    program.stall(program.streams["own"])
    program.submit(operations.accumulate(first, second), "own")
    program.submit(operations.copy(second, program.external_arrays[0].operand), "own_2")
    program.export(first, "external")
    program.submit(operations.update(first, 1), None)
    program.begin_recording()
    program.submit(operations.update(second, 2), None)
    program.end_capture()
    program.submit(program.recordings[0], "own")
    host_launch(program.streams["own"], int)
    program.streams["own"].record(options={"timing_enabled": True}).sync()
    program.replace_stream("own")
    program.verify()

    assert {"cuEventCreate", "cuEventDestroy", "cuLaunchKernelEx"} <= set(function_names)
    called_with_gil = {name for name, count in zip(function_names, gil_call_counts, strict=False) if count}
    assert called_with_gil <= LOCK_FREE_FUNCTIONS, called_with_gil - LOCK_FREE_FUNCTIONS


@run_in_subprocess
def test_launch_waits_for_another_thread_that_is_submitting_on_the_same_array():
    """The second thread launches while the first is inside cuLaunchKernelEx, with the GIL released."""
    pending_threads, callbacks = [], []

    def wrap(function_name, address):
        def start_thread_and_launch(*arguments):
            if pending_threads:
                thread = pending_threads.pop()
                thread.start()
                thread.join(0.2)  # It times out if that thread waits for this launch, as it must.
            return DriverFunction(address)(*arguments)

        if function_name != "cuLaunchKernelEx":
            return address
        callbacks.append(DriverFunction(start_thread_and_launch))
        return ctypes.cast(callbacks[-1], ctypes.c_void_p).value

    intercept_driver_calls(wrap)
    program, update = Program(), operations.load_kernels().update
    array = cupola.zeros(1, np.uint32)
    first_stream, second_stream = program.streams["own"], program.streams["own_2"]

    def launch_on_second_stream():
        program.device.set_current()
        update[1, 1, second_stream](array, 2)

    second_thread = threading.Thread(target=launch_on_second_stream)
    pending_threads.append(second_thread)
    update[1, 1, first_stream](array, 1)
    second_thread.join()
    assert array.numpy()[0] == 1 * 31 + 2
