"""A program in the style of NVIDIA's samples for `cuda.bindings`. It does not import cupola."""

import ctypes

import numpy as np
from cuda.bindings import driver, nvrtc

SOURCE = b"""
extern "C" __global__ void axpy(float a, const float* x, float* y, size_t n) {
    size_t i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < n) y[i] += a * x[i];
}"""


def check_status(result):
    status, *outputs = result
    if status.value:
        raise RuntimeError(status.name)
    return outputs[0] if len(outputs) == 1 else outputs


check_status(driver.cuInit(0))
device = check_status(driver.cuDeviceGet(0))
context = check_status(driver.cuCtxCreate(None, 0, device))
major, minor = (
    check_status(driver.cuDeviceGetAttribute(attribute, device))
    for attribute in (
        driver.CUdevice_attribute.CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR,
        driver.CUdevice_attribute.CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR,
    )
)

program = check_status(nvrtc.nvrtcCreateProgram(SOURCE, b"axpy.cu", 0, [], []))
check_status(nvrtc.nvrtcCompileProgram(program, 1, [f"--gpu-architecture=sm_{major}{minor}".encode()]))
cubin = b" " * check_status(nvrtc.nvrtcGetCUBINSize(program))
check_status(nvrtc.nvrtcGetCUBIN(program, cubin))
module = check_status(driver.cuModuleLoadData(np.frombuffer(cubin, np.uint8).ctypes.data))
kernel = check_status(driver.cuModuleGetFunction(module, b"axpy"))

host_array = np.arange(1000, dtype=np.float32)
stream = check_status(driver.cuStreamCreate(0))
x, y = (check_status(driver.cuMemAlloc(host_array.nbytes)) for _ in range(2))
for pointer in (x, y):
    check_status(driver.cuMemcpyHtoDAsync(pointer, host_array.ctypes.data, host_array.nbytes, stream))

# The two argument formats: values with their types, and an array of addresses.
typed_arguments = ((2.0, x, y, host_array.size), (ctypes.c_float, None, None, ctypes.c_size_t))
argument_arrays = [
    np.array([4], np.float32),
    *(np.array([int(value)], np.uint64) for value in (x, y, host_array.size)),
]
addresses = np.array([cell.ctypes.data for cell in argument_arrays], np.uint64)
for arguments in (typed_arguments, addresses.ctypes.data):
    check_status(driver.cuLaunchKernel(kernel, 4, 1, 1, 256, 1, 1, 0, stream, arguments, 0))

result = np.empty_like(host_array)
check_status(driver.cuMemcpyDtoHAsync(result, y, host_array.nbytes, stream))
check_status(driver.cuStreamSynchronize(stream))
np.testing.assert_array_equal(result, 7 * host_array)

for pointer in (x, y):
    check_status(driver.cuMemFree(pointer))
check_status(driver.cuStreamDestroy(stream))
check_status(driver.cuModuleUnload(module))
check_status(driver.cuCtxDestroy(context))
print("passed on", driver.__name__)
