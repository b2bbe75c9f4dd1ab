"""Which calls keep the GIL."""

import ctypes
import threading

import pytest

from cupola.bindings import _gil, driver, runtime
from tests.support.mock_library import MockLibrary, run_in_subprocess

CALLBACK = ctypes.CFUNCTYPE(None, ctypes.c_void_p)(lambda user_data: None)
ADDRESS = ctypes.cast(CALLBACK, ctypes.c_void_p).value


def load_gil_reporting_driver():
    """Load a mock driver whose functions return 1 as their status if the caller holds the GIL."""
    mock = MockLibrary("driver", record=False)
    hook = ctypes.cast(ctypes.pythonapi.PyGILState_Check, ctypes.c_void_p).value
    ctypes.c_void_p.in_dll(mock.library, "hook").value = hook
    return mock


def create_nvidia_host_node_parameters():
    from cuda.bindings import driver as nvidia

    parameters = nvidia.CUDA_HOST_NODE_PARAMS()
    parameters.fn = ADDRESS
    return parameters


def pass_handle_written_through_its_pointer():
    function = driver.CUhostFn()
    ctypes.c_void_p.from_address(function.getPtr()).value = ADDRESS
    driver.cuLaunchHostFunc(0, function, 0)


CALLBACK_SUBMISSIONS = {
    "host function": lambda: driver.cuLaunchHostFunc(0, ADDRESS, 0),
    "handle": pass_handle_written_through_its_pointer,
    "stream callback": lambda: driver.cuStreamAddCallback(0, ADDRESS, 0, 0),
    "user object": lambda: driver.cuUserObjectCreate(0, ADDRESS, 1, 1),
    "host node": lambda: setattr(runtime.cudaGraphNodeParams().host, "fn", ADDRESS),
    "struct view": lambda: driver.CUgraphNodeParams(_ptr=4096),
    "NVIDIA struct": lambda: driver.cuGraphAddHostNode(0, None, 0, create_nvidia_host_node_parameters()),
}


@run_in_subprocess
def test_blocking_calls_release_the_gil():
    load_gil_reporting_driver()
    assert driver.cuCtxSynchronize()[0] == driver.cuEventCreate(0)[0] == driver.cuEventDestroy(0)[0] == 0
    assert driver.cuCtxGetDevice()[0] == 1


@run_in_subprocess
def test_non_blocking_calls_release_the_gil_while_another_thread_exists():
    load_gil_reporting_driver()
    assert driver.cuStreamQuery(0)[0] == driver.cuDeviceGetAttribute(1, 0)[0] == 1
    stop_event = threading.Event()
    threading.Thread(target=stop_event.wait).start()
    statuses = [driver.cuStreamQuery(0)[0], driver.cuDeviceGetAttribute(1, 0)[0]]
    stop_event.set()
    assert statuses == [0, 0]


@pytest.mark.parametrize("submission", CALLBACK_SUBMISSIONS)
@run_in_subprocess
def test_non_blocking_calls_release_the_gil_after_a_callback_is_submitted(submission):
    load_gil_reporting_driver()
    driver.cuLaunchHostFunc(0, None, 0)
    assert (driver.cuStreamQuery(0)[0], _gil.get_pending_callback_count()) == (1, 0)
    CALLBACK_SUBMISSIONS[submission]()
    assert (driver.cuStreamQuery(0)[0], _gil.get_pending_callback_count()) == (0, 1)
