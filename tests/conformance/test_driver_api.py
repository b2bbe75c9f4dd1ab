"""The driver API on a device, through the tuple-style bindings only."""

import ctypes
import struct
import threading

import numpy as np
import pytest

from cupola.bindings import driver, nvrtc
from tests.support.driver_api import unwrap

SOURCE = b"""
struct Pair { int offset; float scale; };
extern "C" __global__ void fill(float* y, float a, int n) { if (threadIdx.x < n) y[threadIdx.x] = a; }
extern "C" __global__ void mix(double* y, char c, Pair p, double d) { *y = c + p.offset + p.scale * d; }
"""
FILL_TYPES = (None, ctypes.c_float, ctypes.c_int)


@pytest.fixture
def device_handle():
    unwrap(driver.cuInit(0))
    device, previous = unwrap(driver.cuDeviceGet(0)), unwrap(driver.cuCtxGetCurrent())
    unwrap(driver.cuCtxSetCurrent(unwrap(driver.cuDevicePrimaryCtxRetain(device))))
    yield device
    unwrap(driver.cuCtxSynchronize())
    unwrap(driver.cuCtxSetCurrent(previous))  # the context stays retained, for the tests that wait_for_stream


@pytest.fixture
def stream(device_handle):
    stream = unwrap(driver.cuStreamCreate(0))
    yield stream
    unwrap(driver.cuStreamDestroy(stream))


@pytest.fixture
def memory(device_handle):
    pointer = unwrap(driver.cuMemAlloc(256))
    unwrap(driver.cuMemsetD8(pointer, 0, 256))
    yield pointer
    unwrap(driver.cuMemFree(pointer))


def compile_ptx():
    program = unwrap(nvrtc.nvrtcCreateProgram(SOURCE, b"api.cu", 0, [], []))
    unwrap(nvrtc.nvrtcCompileProgram(program, 1, [b"-arch=compute_75"]))
    text = b" " * unwrap(nvrtc.nvrtcGetPTXSize(program))
    unwrap(nvrtc.nvrtcGetPTX(program, text))
    unwrap(nvrtc.nvrtcDestroyProgram(program))
    return text


@pytest.fixture
def module(device_handle):
    module = unwrap(driver.cuModuleLoadData(compile_ptx()))
    yield module
    unwrap(driver.cuModuleUnload(module))


def download(pointer, count, dtype=np.float32):
    unwrap(driver.cuCtxSynchronize())
    host = np.empty(count, dtype)
    unwrap(driver.cuMemcpyDtoH(host, pointer, host.nbytes))
    return host.tolist()


def test_device_queries(device_handle):
    name = unwrap(driver.cuDeviceGetName(128, device_handle))
    assert len(name) == 128
    assert name.split(b"\0")[0]
    assert (
        unwrap(
            driver.cuDeviceGetAttribute(
                driver.CUdevice_attribute.CU_DEVICE_ATTRIBUTE_WARP_SIZE, device_handle
            )
        )
        == 32
    )
    assert len(unwrap(driver.cuDeviceGetUuid(device_handle)).bytes) == 16
    assert int(unwrap(driver.cuCtxGetDevice())) == int(device_handle)
    assert driver.cuDeviceGet(1000) == (driver.CUresult.CUDA_ERROR_INVALID_DEVICE, None)


def test_kernel_parameter_formats(module, memory, stream):
    fill = unwrap(driver.cuModuleGetFunction(module, b"fill"))
    unwrap(driver.cuLaunchKernel(fill, 1, 1, 1, 32, 1, 1, 0, stream, ((memory, 3.0, 3), FILL_TYPES), 0))
    for value, count, convert_to_address in ((2.0, 2, False), (1.0, 1, True)):
        values = [
            np.array([int(memory)], np.uint64),
            np.array([value], np.float32),
            np.array([count], np.int32),
        ]
        addresses = np.array([array.ctypes.data for array in values], np.uint64)
        parameters = addresses.ctypes.data if convert_to_address else addresses
        unwrap(driver.cuLaunchKernel(fill, 1, 1, 1, 32, 1, 1, 0, stream, parameters, 0))
    assert download(memory, 4) == [1, 2, 3, 0]


def test_launch_config_with_struct_argument(module, memory, stream):
    class Pair(ctypes.Structure):
        _fields_ = (("offset", ctypes.c_int), ("scale", ctypes.c_float))

    config = driver.CUlaunchConfig()
    config.gridDimX = config.gridDimY = config.gridDimZ = 1
    config.blockDimX = config.blockDimY = config.blockDimZ = 1
    config.hStream = stream
    attribute = driver.CUlaunchAttribute()
    attribute.id = driver.CUlaunchAttributeID.CU_LAUNCH_ATTRIBUTE_COOPERATIVE
    attribute.value.cooperative = 0
    config.attrs, config.numAttrs = [attribute], 1
    parameters = (memory, 3, Pair(10, 0.5), 9.0), (None, ctypes.c_byte, None, ctypes.c_double)
    unwrap(driver.cuLaunchKernelEx(config, unwrap(driver.cuModuleGetFunction(module, b"mix")), parameters, 0))
    assert download(memory, 1, np.float64) == [17.5]


def test_pointer_attribute_types(memory):
    attributes = driver.CUpointer_attribute
    assert unwrap(driver.cuPointerGetAttribute(attributes.CU_POINTER_ATTRIBUTE_IS_MANAGED, memory)) is False
    attribute_ids = [
        attributes.CU_POINTER_ATTRIBUTE_CONTEXT,
        attributes.CU_POINTER_ATTRIBUTE_MEMORY_TYPE,
        attributes.CU_POINTER_ATTRIBUTE_RANGE_SIZE,
    ]
    context, kind, size = unwrap(driver.cuPointerGetAttributes(3, attribute_ids, memory))
    assert context == unwrap(driver.cuCtxGetCurrent())
    assert (kind, size) == (driver.CUmemorytype.CU_MEMORYTYPE_DEVICE, 256)


def test_pool_attributes(device_handle):
    properties = driver.CUmemPoolProps()
    properties.allocType = driver.CUmemAllocationType.CU_MEM_ALLOCATION_TYPE_PINNED
    properties.location.type = driver.CUmemLocationType.CU_MEM_LOCATION_TYPE_DEVICE
    pool = unwrap(driver.cuMemPoolCreate(properties))
    threshold = driver.CUmemPool_attribute.CU_MEMPOOL_ATTR_RELEASE_THRESHOLD
    unwrap(driver.cuMemPoolSetAttribute(pool, threshold, driver.cuuint64_t(2**64 - 1)))
    assert int(unwrap(driver.cuMemPoolGetAttribute(pool, threshold))) == 2**64 - 1
    unwrap(driver.cuMemPoolDestroy(pool))


def test_host_callback_runs_during_synchronize(stream):
    received = []
    callback = ctypes.CFUNCTYPE(None, ctypes.c_void_p)(received.append)
    unwrap(driver.cuLaunchHostFunc(stream, driver.CUhostFn(_ptr=ctypes.addressof(callback)), 1234))
    unwrap(driver.cuStreamSynchronize(stream))
    assert received == [1234]


def test_calls_from_another_thread(device_handle, memory):
    context, results = unwrap(driver.cuCtxGetCurrent()), []
    thread = threading.Thread(
        target=lambda: results.extend(driver.cuCtxSetCurrent(context) + driver.cuMemsetD32(memory, 7, 1))
    )
    thread.start()
    thread.join()
    assert (results, download(memory, 2, np.int32)) == ([0, 0], [7, 0])


def test_graph_node_and_edge_lists(module, memory, stream):
    graph, node = unwrap(driver.cuGraphCreate(0)), driver.CUDA_KERNEL_NODE_PARAMS()
    node.func = unwrap(driver.cuModuleGetFunction(module, b"fill"))
    node.gridDimX = node.gridDimY = node.gridDimZ = node.blockDimY = node.blockDimZ = 1
    node.blockDimX = 32
    node.kernelParams = ((memory, 5.0, 2), FILL_TYPES)
    first = unwrap(driver.cuGraphAddEmptyNode(graph, None, 0))
    second = unwrap(driver.cuGraphAddKernelNode(graph, [first], 1, node))
    assert unwrap(driver.cuGraphGetNodes(graph)) == ([], 2)
    assert unwrap(driver.cuGraphGetEdges(graph, 1))[:2] == ([first], [second])
    executable = unwrap(driver.cuGraphInstantiate(graph, 0))
    unwrap(driver.cuGraphLaunch(executable, stream))
    assert download(memory, 3) == [5, 5, 0]
    unwrap(driver.cuGraphExecDestroy(executable))
    unwrap(driver.cuGraphDestroy(graph))


def test_capture_info_returns_dependencies(memory, stream):
    unwrap(driver.cuStreamBeginCapture(stream, driver.CUstreamCaptureMode.CU_STREAM_CAPTURE_MODE_RELAXED))
    unwrap(driver.cuMemsetD8Async(memory, 1, 4, stream))
    _, _, graph, dependencies, _, count = unwrap(driver.cuStreamGetCaptureInfo(stream))
    assert unwrap(driver.cuStreamEndCapture(stream)) == graph
    assert (dependencies, count) == unwrap(driver.cuGraphGetNodes(graph, 1))
    unwrap(driver.cuGraphDestroy(graph))


@pytest.mark.gpu
def test_linker_writes_error_log_in_later_call(device_handle):
    log, option = bytearray(4096), driver.CUjit_option
    keys = [option.CU_JIT_ERROR_LOG_BUFFER, option.CU_JIT_ERROR_LOG_BUFFER_SIZE_BYTES]
    state = unwrap(driver.cuLinkCreate(2, keys, [log, len(log)]))
    invalid_ptx = compile_ptx().replace(b"ret;", b"nonsense;")
    kind = driver.CUjitInputType.CU_JIT_INPUT_PTX
    assert driver.cuLinkAddData(state, kind, invalid_ptx, len(invalid_ptx), b"invalid_ptx", 0, [], [])[0] != 0
    assert b"nonsense" in log
    unwrap(driver.cuLinkDestroy(state))


def test_batch_copy(memory, stream):
    unwrap(driver.cuMemcpyHtoD(memory, struct.pack("2f", 1, 2), 8))
    attributes = driver.CUmemcpyAttributes()
    attributes.srcAccessOrder = driver.CUmemcpySrcAccessOrder.CU_MEMCPY_SRC_ACCESS_ORDER_STREAM
    addresses = [driver.CUdeviceptr(int(memory) + 4 * index) for index in range(4)]
    unwrap(
        driver.cuMemcpyBatchAsync(
            [addresses[3], addresses[2]], addresses[:2], [4, 4], 2, [attributes], [0], 1, stream
        )
    )
    assert download(memory, 4) == [1, 2, 2, 1]


def test_struct_by_value_and_list_attribute(device_handle):
    pointer = unwrap(driver.cuMemAllocManaged(4096, driver.CUmemAttach_flags.CU_MEM_ATTACH_GLOBAL))
    location = driver.CUmemLocation()
    location.type = driver.CUmemLocationType.CU_MEM_LOCATION_TYPE_DEVICE
    unwrap(driver.cuMemAdvise(pointer, 4096, driver.CUmem_advise.CU_MEM_ADVISE_SET_ACCESSED_BY, location))
    accessed_by = driver.CUmem_range_attribute.CU_MEM_RANGE_ATTRIBUTE_ACCESSED_BY
    expected = [0, driver.CU_DEVICE_INVALID, driver.CU_DEVICE_INVALID]
    assert unwrap(driver.cuMemRangeGetAttribute(12, accessed_by, pointer, 4096)) == expected
    assert unwrap(driver.cuMemRangeGetAttributes([12], [accessed_by], 1, pointer, 4096)) == [expected]
    unwrap(driver.cuMemFree(pointer))


@pytest.mark.gpu
def test_tensor_map(device_handle, memory):
    major = driver.CUdevice_attribute.CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR
    if unwrap(driver.cuDeviceGetAttribute(major, device_handle)) < 9:
        pytest.skip("needs compute capability 9")
    uint64, uint32 = driver.cuuint64_t, driver.cuuint32_t
    tensor_map = unwrap(
        driver.cuTensorMapEncodeTiled(
            driver.CUtensorMapDataType.CU_TENSOR_MAP_DATA_TYPE_FLOAT32,
            2,
            int(memory),
            [uint64(8), uint64(8)],
            [uint64(32)],
            [uint32(4), uint32(4)],
            [uint32(1), uint32(1)],
            driver.CUtensorMapInterleave(0),
            driver.CUtensorMapSwizzle(0),
            driver.CUtensorMapL2promotion(0),
            driver.CUtensorMapFloatOOBfill(0),
        )
    )
    assert int(tensor_map.opaque[0]) == int(memory)
    unwrap(driver.cuTensorMapReplaceAddress(tensor_map, int(memory) + 16))
    assert int(tensor_map.opaque[0]) == int(memory) + 16
