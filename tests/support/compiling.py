"""Sources and helpers for the compiler tests. They use only NVIDIA's API."""

import numpy as np

from cupola.core import Device, LaunchConfig, LegacyPinnedMemoryResource, Program, ProgramOptions, launch

ARCH = "sm_80"
STORE = 'extern "C" __global__ void store(int* out) { *out = 42; }'
TEMPLATE = "template <int N> __global__ void constant(int* out) { *out = N; }"
CALLER = (
    'extern __device__ int helper(int); extern "C" __global__ void store(int* out) { *out = helper(20); }'
)
HELPER = "__device__ int helper(int x) { return 2 * x + 2; }"


def compile_source(source, target="cubin", names=(), **options):
    return Program(source, "c++", ProgramOptions(**options)).compile(target, names)


def compile_to_ptx(source, **options):
    return compile_source(source, "ptx", **{"arch": ARCH} | options).code.decode()


def run_store_kernel(kernel):
    """Launch one thread of `kernel`, and return what it stored through its only parameter, an `int*`."""
    device = Device()
    device.set_current()
    stream = device.create_stream()
    buffer = LegacyPinnedMemoryResource().allocate(4)
    output = np.from_dlpack(buffer).view(np.int32)
    output[0] = -1
    launch(stream, LaunchConfig(grid=1, block=1), kernel, buffer)
    stream.sync()
    return int(output[0])
