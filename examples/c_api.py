"""Compile and launch a kernel through CUDA's C API. The checked bindings raise on failure."""

import ctypes

import numpy as np

from cupola.bindings.checked import driver, nvrtc

SOURCE = b"""
extern "C" __global__ void scale(float* x, float factor, int n) {
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < n) x[i] *= factor;
}"""

driver.cuInit(0)
device = driver.cuDeviceGet(0)
driver.cuCtxSetCurrent(driver.cuDevicePrimaryCtxRetain(device))
attributes = driver.CUdevice_attribute
major = driver.cuDeviceGetAttribute(attributes.CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR, device)
minor = driver.cuDeviceGetAttribute(attributes.CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR, device)

program = nvrtc.nvrtcCreateProgram(SOURCE, b"scale.cu", 0, [], [])
nvrtc.nvrtcCompileProgram(program, 1, [f"--gpu-architecture=sm_{major}{minor}".encode()])
cubin = bytearray(nvrtc.nvrtcGetCUBINSize(program))
nvrtc.nvrtcGetCUBIN(program, cubin)
nvrtc.nvrtcDestroyProgram(program)
module = driver.cuModuleLoadData(cubin)
scale = driver.cuModuleGetFunction(module, b"scale")

n = 10_000
x, result = np.arange(n, dtype=np.float32), np.empty(n, np.float32)
stream, pointer = driver.cuStreamCreate(0), driver.cuMemAlloc(x.nbytes)
driver.cuMemcpyHtoDAsync(pointer, x, x.nbytes, stream)
# At this level, the argument types are not checked against the kernel's parameters.
arguments = (int(pointer), 1.5, n), (ctypes.c_void_p, ctypes.c_float, ctypes.c_int)
driver.cuLaunchKernel(scale, (n + 255) // 256, 1, 1, 256, 1, 1, 0, stream, arguments, 0)
driver.cuMemcpyDtoHAsync(result, pointer, x.nbytes, stream)
driver.cuStreamSynchronize(stream)

driver.cuMemFree(pointer)
driver.cuStreamDestroy(stream)
driver.cuModuleUnload(module)
driver.cuDevicePrimaryCtxRelease(device)

np.testing.assert_array_equal(result, 1.5 * x)
print(f"Scaled {n:,} floats on a device of compute capability {major}.{minor}.")
