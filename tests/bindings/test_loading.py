"""Symbol resolution, status reporting and lazy initialization."""

import ctypes
import inspect
import pickle
import sys
import threading
from unittest.mock import patch

import pytest

from cupola.bindings import _symbols, driver, errors, nvml, nvrtc, runtime
from cupola.bindings._lazy_module import create_slotted_module
from cupola.bindings.checked import driver as checked
from cupola.bindings.cu12 import driver as driver12
from tests.support.mock_library import MockLibrary, run_in_subprocess


@run_in_subprocess
def test_importing_loads_no_library():
    assert driver.cuInit
    assert nvrtc.nvrtcVersion
    with open("/proc/self/maps") as maps:
        assert not [line for line in maps if "libcuda" in line or "libnvrtc" in line]


@pytest.mark.parametrize(("module", "name"), [(driver, "cuInit"), (nvml, "init_v2"), (nvml, "check_status")])
def test_slotted_module_is_a_transparent_proxy(module, name):
    original_module, function = module, getattr(module, name)
    namespace = {key: value for key, value in vars(module).items() if key != name}
    module = create_slotted_module(namespace, {name})
    with patch.object(module, name, "replacement"):
        assert getattr(module, name) == "replacement"
    assert getattr(module, name) is function
    assert inspect.ismodule(module)
    assert name in module.__all__ == dir(module)
    assert pickle.loads(pickle.dumps(module)) is original_module


@run_in_subprocess
def test_missing_symbol_raises_at_the_call():
    MockLibrary("driver", without=["cuMemAlloc"])
    function = driver.cuMemAlloc
    with pytest.raises(RuntimeError, match=r"no symbol cuMemAlloc_v2\. Install a newer NVIDIA driver"):
        function(4)
    assert driver.cuInit(0) == (0,)


@run_in_subprocess
def test_failure_statuses_are_returned_or_raised():
    mock = MockLibrary("driver")
    mock.set_handler("cuMemAlloc", lambda call: call.words[1])
    assert driver.cuMemAlloc(2) == (driver.CUresult.CUDA_ERROR_OUT_OF_MEMORY, None)
    with pytest.raises(
        MemoryError, match=r"CUDA_ERROR_OUT_OF_MEMORY: cuMemAlloc failed.*Free some"
    ) as caught:
        checked.cuMemAlloc(2)
    copied = pickle.loads(pickle.dumps(caught.value))
    assert (type(copied), copied.status) == (errors.CUDAOutOfMemoryError, 2)

    unknown, output = driver.cuMemAlloc(31337)
    assert (type(unknown), unknown.value, output) == (driver.CUresult, 31337, None)
    assert "31337" in str(unknown)
    with pytest.raises(errors.CUDAError, match="31337"):
        checked.cuMemAlloc(31337)


@run_in_subprocess
def test_provider_implements_both_major_versions():
    mock, requested_functions = MockLibrary("driver"), []

    class Provider:
        def get_function_address(self, function, native):
            requested_functions.append(function)
            return native()

        def get_error_detail(self, status):
            return f"Detail of {status}."

    _symbols.register_provider("driver", Provider)
    mock.set_handler("cuInit", lambda call: 1)
    with pytest.raises(errors.CUDAError, match="Detail of 1"):
        checked.cuInit(0)
    driver12.cuGraphGetEdges_v2(0)
    assert requested_functions == ["cuInit", "cuGraphGetEdges"]
    with pytest.raises(RuntimeError, match="CUDA 12's"):
        driver12.cuCtxCreate(0, 0)


@run_in_subprocess
def test_the_runtime_never_calls_another_major_versions_library():
    mock = MockLibrary("runtime12", soname="libcudart.so.12")
    status, version = runtime.getLocalRuntimeVersion()
    assert (status, version // 1000, mock.calls) == (0, 13, [])


@run_in_subprocess
def test_older_symbol_with_the_same_prototype_is_a_fallback():
    mock = MockLibrary("driver12", without=["cuEventElapsedTime_v2"])
    mock.set_handler("cuEventElapsedTime", lambda call: call.write(0, ctypes.c_float(1.5)))
    assert driver.cuEventElapsedTime(1, 2) == (0, 1.5)
    assert [(call.symbol, call.words[1:3]) for call in mock.calls] == [("cuEventElapsedTime", [1, 2])]


def test_every_reversioned_symbol_with_an_unchanged_prototype_has_a_fallback():
    newest, older = _symbols.get_table("driver"), _symbols.get_table("driver12")
    symbols = [
        (newest.SYMBOLS.get(name, name), older.SYMBOLS.get(name, name))
        for name, prototype in newest.FUNCTIONS.items()
        if prototype.split() == older.FUNCTIONS.get(name, "absent").split()
    ]
    assert {symbol: fallback for symbol, fallback in symbols if symbol != fallback} == newest.FALLBACK_SYMBOLS


@run_in_subprocess
def test_reused_results_have_current_values_and_hashes():
    mock, numbers = MockLibrary("driver"), iter(range(1, 100))
    for function in ("cuDeviceGetCount", "cuDeviceGet"):
        mock.set_handler(function, lambda call: call.write(0, ctypes.c_int(next(numbers))))
    assert [hash(driver.cuDeviceGetCount()) for _ in range(3)] == [hash((0, count)) for count in (1, 2, 3)]
    handles = [
        driver.cuDeviceGet(0)[1],
        driver.cuDeviceGet(0)[1],
        checked.cuDeviceGet(0),
        checked.cuDeviceGet(0),
    ]
    assert list(map(int, handles)) == [4, 5, 6, 7]


@run_in_subprocess
def test_concurrent_first_use_creates_one_object():
    sys.setswitchinterval(1e-6)
    names = [name for name in dir(driver) if name.startswith(("CUmem", "cuMem", "CUlaunch"))]
    barrier, results = threading.Barrier(4), []

    def read_attributes():
        barrier.wait()
        attributes = [getattr(driver, name) for name in names]
        results.append([*attributes, type(driver.CUmemPoolProps().location), nvrtc.nvrtcVersion()[0]])

    threads = [threading.Thread(target=read_attributes) for _ in range(4)]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert len(results) == 4
    assert all(value is first for row in results for value, first in zip(row, results[0], strict=True))
    assert results[0][-2] is driver.CUmemLocation
