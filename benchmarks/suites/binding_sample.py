"""Forty calls with varied signatures from all the C libraries, against NVIDIA's bindings.

The compilers and linkers are real. Libraries that need a device are mocks that return immediately, so these
times are the overhead of the binding alone.
"""

import ctypes
import functools
import importlib
import statistics
import sys

from benchmarks.c_baseline import time_c_loop
from benchmarks.fixtures import PACKAGES
from benchmarks.harness import Benchmark, Namespace, time_statement
from benchmarks.targets import at_least
from tests.support.mock_library import MockLibrary

MOCK_LIBRARIES = ("driver", "runtime", "nvml", "cufile", "cudla")
REAL_LIBRARIES = ("nvrtc", "nvjitlink", "nvvm", "nvfatbin")
CALLS = (
    "driver.cuInit(0)",
    "driver.cuCtxGetCurrent()",
    "driver.cuDeviceGetAttribute(warp_size, 0)",
    "driver.cuDeviceGetName(64, 0)",
    "driver.cuMemGetInfo()",
    "driver.cuMemAllocAsync(1024, stream)",
    "driver.cuMemcpyHtoDAsync(pointer, data, 64, stream)",
    "driver.cuMemsetD32Async(pointer, 0, 16, stream)",
    "driver.cuMemcpy2DAsync(copy, stream)",
    "driver.cuMemPrefetchAsync(pointer, 64, location, 0, stream)",
    "driver.cuEventRecord(hEvent=event, hStream=stream)",
    "driver.cuPointerGetAttribute(memory_type, pointer)",
    "driver.cuModuleGetFunction(1, b'saxpy')",
    "driver.cuModuleLoadDataEx(data, 2, log_keys, [data, 64])",
    "driver.cuLaunchKernel(function, 1, 1, 1, 32, 1, 1, 0, stream, 4096, 0)",
    "driver.cuLaunchKernelEx(config, function, parameters, 0)",
    "driver.cuGraphAddEmptyNode(1, nodes, 2)",
    "driver.cuGraphGetNodes(1, 4)",
    "runtime.cudaSetDevice(0)",
    "runtime.cudaMalloc(1024)",
    "runtime.cudaMemcpyAsync(4096, data, 64, host_to_device, stream)",
    "runtime.cudaStreamSynchronize(stream)",
    "runtime.cudaEventElapsedTime(event, event)",
    "runtime.cudaGetDeviceProperties(0)",
    "nvrtc.nvrtcVersion()",
    "nvrtc.nvrtcGetErrorString(compile_error)",
    "nvrtc.nvrtcGetProgramLogSize(program)",
    "nvrtc.nvrtcGetSupportedArchs()",
    "nvjitlink.version()",
    "nvjitlink.get_error_log_size(linker)",
    "nvvm.ir_version()",
    "nvvm.get_program_log_size(ir_program)",
    "nvfatbin.version()",
    "nvml.device_get_handle_by_index_v2(0)",
    "nvml.device_get_power_usage(1)",
    "nvml.device_get_clock_info(1, 0)",
    "nvml.device_get_memory_info_v2(1)",
    "cufile.buf_register(4096, 64, 0)",
    "cufile.read(1, 4096, 64, 0, 0)",
    "cudla.device_get_count()",
)


def run_suite(benchmark: Benchmark) -> None:
    """Compare each call, then check the mean and the worst speed-up."""
    for library in MOCK_LIBRARIES:
        MockLibrary(library, record=False).load_nvidia_module()
    overhead_timers = {
        "a call": time_statement("sys.getrecursionlimit()", lambda: {"sys": sys}),
        "the GIL, released and acquired": time_c_loop("release_and_acquire_gil"),
    }
    overheads = benchmark.compare(
        "the interpreter's overhead for any binding", overhead_timers, round_count=31
    )
    speedups, nvidia_times = {}, []
    for call in CALLS:
        implementations = {
            name: time_statement(call, functools.partial(_get_namespace, package))
            for name, package in PACKAGES.items()
        }
        times = benchmark.compare(call, implementations, round_count=31)
        speedups[call] = times.compute_ratio("NVIDIA", "cupola")
        nvidia_times.append(times["NVIDIA"].value)
    benchmark.measure(
        "the mean speed-up of a binding that released the GIL, and did nothing else",
        {
            "at most": lambda: (
                statistics.geometric_mean(nvidia_times)
                / sum(overhead.value for overhead in overheads.values())
            )
        },
        unit="times",
    )
    title = f"{len(CALLS)} calls of all libraries vs NVIDIA"
    benchmark.check_speedups(title, speedups, mean_target=at_least(2.5, f"{title}, geometric mean"))


@functools.cache
def _get_namespace(package: str) -> Namespace:
    modules = {
        name: importlib.import_module(f"{package}.bindings.{name}")
        for name in MOCK_LIBRARIES + REAL_LIBRARIES
    }
    driver, nvrtc, option = modules["driver"], modules["nvrtc"], modules["driver"].CUjit_option
    return modules | {
        "stream": driver.CUstream(1),
        "event": driver.CUevent(1),
        "function": driver.CUfunction(1),
        "pointer": driver.CUdeviceptr(4096),
        "nodes": [driver.CUgraphNode(1), driver.CUgraphNode(2)],
        "copy": driver.CUDA_MEMCPY2D(),
        "config": driver.CUlaunchConfig(),
        "location": driver.CUmemLocation(),
        "data": bytearray(64),
        "parameters": (
            (2.0, 4096, 8192, 3),
            (ctypes.c_float, ctypes.c_void_p, ctypes.c_void_p, ctypes.c_int),
        ),
        "log_keys": [option.CU_JIT_INFO_LOG_BUFFER, option.CU_JIT_INFO_LOG_BUFFER_SIZE_BYTES],
        "warp_size": driver.CUdevice_attribute.CU_DEVICE_ATTRIBUTE_WARP_SIZE,
        "memory_type": driver.CUpointer_attribute.CU_POINTER_ATTRIBUTE_MEMORY_TYPE,
        "host_to_device": modules["runtime"].cudaMemcpyKind.cudaMemcpyHostToDevice,
        "compile_error": nvrtc.nvrtcResult.NVRTC_ERROR_COMPILATION,
        "program": nvrtc.nvrtcCreateProgram(b"", b"empty.cu", 0, [], [])[1],
        "linker": modules["nvjitlink"].create(1, ["-arch=sm_80"]),
        "ir_program": modules["nvvm"].create_program(),
    }
