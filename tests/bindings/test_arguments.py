"""Argument conversion in the tuple API. A call with an invalid argument must not reach C."""

import ctypes
import struct
import sys
import tracemalloc

import numpy as np
import pytest

from cupola.bindings import driver, runtime
from tests.support.mock_library import MockLibrary, run_in_subprocess

JIT = driver.CUjit_option
LOG_KEYS = [JIT.CU_JIT_INFO_LOG_BUFFER, JIT.CU_JIT_INFO_LOG_BUFFER_SIZE_BYTES]
READ_ONLY = np.broadcast_to(np.zeros(8, np.uint8), 8)


def launch(parameters):
    return driver.cuLaunchKernel(0, 1, 1, 1, 1, 1, 1, 0, 0, parameters, 0)


def launch_with_too_few_attributes():
    config = driver.CUlaunchConfig()
    config.attrs, config.numAttrs = [driver.CUlaunchAttribute()], 2
    driver.cuLaunchKernelEx(config, 0, 0, 0)


# Arguments are converted before the library is loaded, so these calls need no library.
INVALID_CALLS = [
    (lambda: driver.cuMemAlloc("4"), TypeError, r"cuMemAlloc\(\): bytesize must be an integer, not str"),
    (lambda: driver.cuMemAlloc(2.5), TypeError, "bytesize must be an integer, not 2.5"),
    (lambda: driver.cuMemAlloc(float("nan")), TypeError, "bytesize must be an integer"),
    (lambda: driver.cuMemAlloc(-1), OverflowError, "bytesize is -1, outside the range 0 to"),
    (lambda: driver.cuMemAlloc(2**64), OverflowError, "bytesize is 18446744073709551616"),
    (lambda: driver.cuInit(2**32), OverflowError, r"cuInit\(\): Flags"),
    (lambda: driver.cuMemsetD8(0, 256, 1), OverflowError, "uc is 256"),
    (lambda: driver.cuDeviceGetName(-1, 0), OverflowError, "length is -1"),
    (lambda: driver.cuMemAlloc(), TypeError, "missing the argument 'bytesize'"),
    (lambda: driver.cuMemAlloc(1, 2), TypeError, r"takes 1 arguments \(bytesize\), not 2"),
    (lambda: driver.cuMemAlloc(size=1), TypeError, "unexpected keyword argument 'size'"),
    (lambda: driver.cuMemAlloc(1, bytesize=1), TypeError, "multiple values for argument 'bytesize'"),
    (lambda: driver.cuEventRecord(driver.CUstream(1), 0), TypeError, "hEvent must be a CUevent"),
    (lambda: driver.cuLaunchHostFunc(0, print, 0), TypeError, "fn must be a CUhostFn"),
    (lambda: driver.cuMemPoolCreate(driver.CUmemLocation()), TypeError, "poolProps must be a CUmemPoolProps"),
    (lambda: driver.cuMemAdvise(0, 1, 1, 0), TypeError, "location must be a CUmemLocation"),
    (lambda: driver.cuModuleGetFunction(0, 5), TypeError, "name must be bytes or str"),
    (lambda: driver.cuMemcpyDtoH(b"12345678", 0, 8), TypeError, "dstHost is a read-only bytes"),
    (lambda: driver.cuMemcpyDtoH(READ_ONLY, 0, 8), TypeError, "dstHost is a read-only ndarray"),
    (
        lambda: driver.cuMemcpyDtoH(bytearray(7), 0, 8),
        ValueError,
        "dstHost has 7 bytes, but the call needs 8",
    ),
    (lambda: driver.cuMemcpyHtoD(0, b"", 2**64 - 1), ValueError, "srcHost has 0 bytes"),
    (lambda: driver.cuMemcpyHtoD(0, np.zeros(8)[::2], 8), ValueError, "srcHost must be a contiguous buffer"),
    (lambda: driver.cuMemcpyHtoD(0, [1, 2], 2), TypeError, "srcHost must be an address or"),
    (
        lambda: runtime.cudaMemcpy2D(bytearray(21), 8, 0, 8, 6, 3, 4),
        ValueError,
        "dst has 21 bytes.* needs 22",
    ),
    (lambda: runtime.cudaMemcpy2D(bytearray(8), 2**63, 0, 8, 6, 3, 4), ValueError, "dst has 8 bytes"),
    (lambda: driver.cuMemGetLocationInfo(0, 9, 4, 0, driver.CUmemLocation()), ValueError, "needs 24"),
    (lambda: driver.cuGraphAddEmptyNode(0, [1], 2), ValueError, "dependencies has 1 items.* needs 2"),
    (lambda: driver.cuGraphAddEmptyNode(0, None, 1), RuntimeError, "dependencies has 0 items"),
    (lambda: driver.cuGraphAddEmptyNode(0, [1, "x"], 2), TypeError, "dependencies has an item, at index 1"),
    (lambda: driver.cuLinkCreate(2, LOG_KEYS, [bytearray(4)]), ValueError, "optionValues has 1 items"),
    (lambda: driver.cuLinkCreate(2, LOG_KEYS, [bytearray(4), 5]), ValueError, "smaller than its size, 5"),
    (lambda: driver.cuLinkCreate(2, LOG_KEYS, [b"1234", 4]), TypeError, "read-only bytes"),
    (lambda: driver.cuPointerGetAttribute(999, 0), ValueError, "no known type when attribute is 999"),
    (lambda: launch(((1, 2), (ctypes.c_int,))), ValueError, "kernelParams has 2 values but 1 types"),
    (lambda: launch(((2**32,), (ctypes.c_int,))), OverflowError, "kernelParams has a value, at index 0"),
    (lambda: launch(((1,), (None,))), TypeError, "needs a ctypes type"),
    (lambda: launch(((1,), (float,))), TypeError, "neither None nor a ctypes number"),
    (lambda: launch((1, 2, 3)), TypeError, "a pair"),
    (launch_with_too_few_attributes, ValueError, "config has 1 items in attrs, but a count of 2"),
]


@pytest.mark.parametrize(("call", "error", "message"), INVALID_CALLS, ids=[row[2] for row in INVALID_CALLS])
def test_argument_errors_name_the_function_and_the_parameter(call, error, message):
    with pytest.raises(error, match=message):
        call()


@run_in_subprocess
def test_equivalent_argument_types_pass_the_same_value():
    mock = MockLibrary("driver")
    nvidia = mock.load_nvidia_module()
    for stream in (80, np.uint64(80), driver.CUstream(80), runtime.cudaStream_t(80), nvidia.CUstream(80)):
        assert driver.cuStreamQuery(stream) == (0,)
        assert mock.calls[-1].words[0] == 80
    for address in (80, np.uint64(80), driver.CUdeviceptr(80), nvidia.CUdeviceptr(80)):
        driver.cuMemHostGetFlags(address)
        driver.cuMemsetD8(address, np.True_, np.ceil(2.5))
        assert (mock.calls[-2].words[1], mock.calls[-1].words[:3]) == (80, [80, 1, 3])
    nvidia.cuStreamQuery(driver.CUstream(81))
    driver.cuFuncGetAttribute(nvidia.CUfunction_attribute(1), driver.CUkernel(82))
    assert (mock.calls[-2].words[0], mock.calls[-1].words[1:3]) == (81, [1, 82])
    properties = nvidia.CUmemPoolProps()
    driver.cuMemPoolCreate(properties)
    assert mock.calls[-1].words[1] == properties.getPtr()


@run_in_subprocess
def test_kernel_parameters_match_nvidia():
    class Pair(ctypes.Structure):
        _fields_ = (("value", ctypes.c_int), ("other", ctypes.c_int))

    mock, received = MockLibrary("driver"), []
    for module in (driver, mock.load_nvidia_module()):
        cases = [
            (module.CUdeviceptr(2**40), None, 8),
            (Pair(1, 2), None, 8),
            (module.CUresult(2), None, 4),
            (2**63, ctypes.c_void_p, 8),
            (ctypes.c_void_p(5), ctypes.c_void_p, 8),
            (2, ctypes.c_float, 4),
            (np.float32(1.5), ctypes.c_float, 4),
            (ctypes.c_float(2), ctypes.c_double, 8),
            (-1, ctypes.c_uint, 4),
            (np.int16(-3), ctypes.c_short, 2),
            (5, ctypes.c_bool, 1),
            (b"a", ctypes.c_char, 1),
            ("é", ctypes.c_wchar, 4),
        ]
        values, types, sizes = zip(*cases, strict=True)

        def handle_launch(call, sizes=sizes):
            addresses = struct.unpack(f"{len(sizes)}Q", call.read(2, 8 * len(sizes)))
            received.append([ctypes.string_at(*pair) for pair in zip(addresses, sizes, strict=True)])

        mock.set_handler("cuLaunchKernelEx", handle_launch)
        module.cuLaunchKernelEx(module.CUlaunchConfig(), 0, (values, types), 0)
    assert received[0] == received[1]
    assert received[0][5] == struct.pack("f", 2)


@run_in_subprocess
def test_handles_and_structs_typed_as_pointers_pass_their_address():
    mock, received = MockLibrary("driver"), []
    nvidia = mock.load_nvidia_module()
    mock.set_handler(
        "cuLaunchKernelEx",
        lambda call: received.append(
            ctypes.c_uint64.from_address(*struct.unpack("Q", call.read(2, 8))).value
        ),
    )
    for module, value_module in [(driver, driver), (driver, nvidia), (nvidia, nvidia)]:
        for value in (value_module.CUsurfObject(7), value_module.CUstream(7), value_module.CUtensorMap()):
            module.cuLaunchKernelEx(module.CUlaunchConfig(), 0, ((value,), (ctypes.c_void_p,)), 0)
            assert received.pop() == value.getPtr()
    for pointer in (driver.CUdeviceptr(7), nvidia.CUdeviceptr(7)):
        driver.cuLaunchKernelEx(driver.CUlaunchConfig(), 0, ((pointer,), (ctypes.c_void_p,)), 0)
        assert received.pop() == 7


def test_kernel_parameters_field_retains_its_values():
    parameters, handle = driver.CUDA_KERNEL_NODE_PARAMS(), driver.CUsurfObject(7)
    initial_count = sys.getrefcount(handle)
    parameters.kernelParams = ([handle], [ctypes.c_void_p])
    assert sys.getrefcount(handle) == initial_count + 1


@run_in_subprocess
def test_fractional_grid_dimensions_match_nvidia():
    mock = MockLibrary("driver")
    mock.load_nvidia_module().cuLaunchKernel(0, 196.3, 1.5, 1, 256, 1, 1, 0, 0, 0, 0)
    with pytest.warns(DeprecationWarning, match="grid dimension") as caught:
        driver.cuLaunchKernel(0, 196.3, 1.5, 1, 256, 1, 1, 0, 0, 0, 0)
    assert [call.words[1:4] for call in mock.calls[-2:]] == [[196, 1, 1]] * 2
    assert caught[0].filename == __file__


@run_in_subprocess
def test_fixed_size_arrays_that_nvidia_overruns():
    mock, color = MockLibrary("driver"), struct.pack("4f", 1, 2, 3, 4)
    mock.set_handler("cuDeviceGetLuid", lambda call: call.write(0, b"a\0cdefgh"))
    mock.set_handler("cuTexRefGetBorderColor", lambda call: call.write(0, color))
    mock.set_handler("cuTexRefSetBorderColor", lambda call: call.read(1, 16) != color)
    assert driver.cuDeviceGetLuid(0) == (0, b"a\0cdefgh", 0)
    assert driver.cuTexRefGetBorderColor(0) == (0, [1, 2, 3, 4])
    assert driver.cuTexRefSetBorderColor(0, [1, 2, 3, 4]) == (0,)


@run_in_subprocess
def test_linker_retains_its_log_buffer_until_destroyed():
    mock, log = MockLibrary("driver"), bytearray(8)
    mock.set_handler("cuLinkCreate", lambda call: call.write(3, ctypes.c_uint64(64)))
    state = int(driver.cuLinkCreate(2, LOG_KEYS, [log, 8])[1])
    assert ctypes.c_uint64.from_address(mock.calls[-1].words[2] + 8).value == 8
    with pytest.raises(BufferError):
        log.extend(b"reallocates")
    driver.cuLinkDestroy(state)
    log.extend(b"no longer exported")


@run_in_subprocess
def test_referenced_results_are_not_reused():
    mock = MockLibrary("driver")
    mock.set_handler("cuMemAlloc", lambda call: call.write(0, ctypes.c_uint64(call.words[1])))
    result = driver.cuMemAlloc(1)
    handles = [driver.cuMemAlloc(size)[1] for size in (2, 3)]
    unreferenced_values = [int(driver.cuMemAlloc(size)[1]) for size in (4, 5, 6)]
    assert [int(result[1]), *map(int, handles), *unreferenced_values] == [1, 2, 3, 4, 5, 6]


@run_in_subprocess
def test_calls_do_not_leak():
    MockLibrary("driver", record=False)
    data, nodes = bytearray(8), [driver.CUgraphNode(1)] * 3

    def run_calls():
        for _ in range(2000):
            driver.cuMemcpyDtoH(data, 0, 8)
            driver.cuGraphAddEmptyNode(0, nodes, 3)
            driver.cuGraphGetEdges(0, 3)
            driver.cuMemGetAddressRange(0)
            driver.cuDeviceGetName(64, dev=0)
            driver.cuPointerGetAttributes(1, [1], 0)
            driver.cuLinkDestroy(driver.cuLinkCreate(2, LOG_KEYS, [data, 8])[1])
            launch(((1.0, nodes[0]), (ctypes.c_float, None)))
            try:  # noqa: SIM105
                driver.cuMemcpyDtoHAsync(data, 0, 9, 0)
            except ValueError:
                pass

    def get_reference_counts():
        return [
            sys.getrefcount(referent) for referent in (data, nodes[0], driver.CUgraphNode, driver.CUresult(0))
        ]

    run_calls()
    before = get_reference_counts()
    tracemalloc.start()
    run_calls()
    assert tracemalloc.get_traced_memory()[0] < 8000
    assert get_reference_counts() == before
