"""Libraries, modules, kernels and launches."""

import ctypes
import struct

import numpy as np
import pytest

from cupola.bindings import driver as cu
from tests.support.driver_api import (
    compile_image,
    create_struct,
    download,
    get_device_attribute,
    get_status_name,
    launch,
    load_library,
    pack_arguments,
    unwrap,
    view_host_memory,
)

SOURCE = """
__device__ int counter = 5;
__constant__ int step;
__managed__ int visible;
extern "C" __global__ void count(int* out) { *out = visible = counter += step; }
extern "C" __global__ void __launch_bounds__(64) mixed(char a, double b, int* out) { *out = a + b; }
extern "C" __global__ void reverse(int* out, long long last) {
    extern __shared__ int dynamic[];
    dynamic[last - threadIdx.x] = threadIdx.x;
    __syncthreads();
    out[threadIdx.x] = dynamic[last - (blockDim.x - 1 - threadIdx.x)];
}
"""
Attribute = cu.CUfunction_attribute
DYNAMIC_SHARED = Attribute.CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES


@pytest.fixture
def library():
    handle = unwrap(load_library(compile_image(SOURCE)))
    yield handle
    unwrap(cu.cuCtxSynchronize())
    unwrap(cu.cuLibraryUnload(handle))


def get_kernel(library, name):
    return unwrap(cu.cuLibraryGetKernel(library, name))


def test_library_enumerates_kernels(library):
    kernels = unwrap(cu.cuLibraryEnumerateKernels(unwrap(cu.cuLibraryGetKernelCount(library)), library))
    assert {unwrap(cu.cuKernelGetName(kernel)) for kernel in kernels} == {b"count", b"mixed", b"reverse"}
    assert unwrap(cu.cuKernelGetLibrary(kernels[0])) == library
    assert get_status_name(cu.cuLibraryGetKernel(library, b"missing")) == "NOT_FOUND"


def test_kernel_reports_parameters_and_attributes(library):
    kernel = get_kernel(library, b"mixed")
    assert [unwrap(cu.cuKernelGetParamInfo(kernel, index)) for index in range(3)] == [(0, 1), (8, 8), (16, 8)]
    assert get_status_name(cu.cuKernelGetParamInfo(kernel, 3)) == "INVALID_VALUE"
    assert unwrap(cu.cuKernelGetAttribute(Attribute.CU_FUNC_ATTRIBUTE_MAX_THREADS_PER_BLOCK, kernel, 0)) == 64
    function = unwrap(cu.cuKernelGetFunction(kernel))
    assert unwrap(cu.cuFuncGetName(function)) == b"mixed"
    assert unwrap(cu.cuFuncGetModule(function)) == unwrap(cu.cuLibraryGetModule(library))


def test_module_variables_support_copies(library, memory):
    step, size = unwrap(cu.cuLibraryGetGlobal(library, b"step"))
    unwrap(cu.cuMemcpyHtoD(step, np.array([2], np.int32), size))
    unwrap(launch(get_kernel(library, b"count"), 0, memory))
    assert download(memory) == download(unwrap(cu.cuLibraryGetGlobal(library, b"counter"))[0]) == [7]
    assert view_host_memory(unwrap(cu.cuLibraryGetManaged(library, b"visible"))[0], 1)[0] == 7
    assert get_status_name(cu.cuLibraryGetManaged(library, b"counter")) == "NOT_FOUND"


def test_modules_have_separate_variables(tmp_path):
    path = tmp_path / "kernels ü.cubin"
    path.write_bytes(compile_image(SOURCE))
    modules = [unwrap(cu.cuModuleLoad(bytes(path))), unwrap(cu.cuModuleLoadData(compile_image(SOURCE)))]
    first, second = (unwrap(cu.cuModuleGetGlobal(module, b"counter"))[0] for module in modules)
    unwrap(cu.cuMemsetD32(first, 9, 1))
    assert download(first) + download(second) == [9, 5]
    for module in modules:
        unwrap(cu.cuModuleUnload(module))


def test_invalid_images_fail_to_load(tmp_path):
    assert get_status_name(cu.cuModuleLoad(bytes(tmp_path / "missing"))) == "FILE_NOT_FOUND"
    assert get_status_name(cu.cuModuleLoadData(b".version 7.0\n.target sm_75\nnonsense\0")) == "INVALID_PTX"
    assert (
        get_status_name(cu.cuModuleLoadData(compile_image(SOURCE, architecture="sm_120")))
        == "NO_BINARY_FOR_GPU"
    )


def test_arguments_in_extra_buffer(library, memory):
    block = ctypes.create_string_buffer(struct.pack("bdP", 2, 40.0, memory), 24)
    size = ctypes.c_size_t(24)
    extra = (ctypes.c_size_t * 5)(1, ctypes.addressof(block), 2, ctypes.addressof(size), 0)
    unwrap(
        cu.cuLaunchKernel(get_kernel(library, b"mixed"), 1, 1, 1, 1, 1, 1, 0, 0, 0, ctypes.addressof(extra))
    )
    assert download(memory) == [42]


@pytest.mark.parametrize("shape", [{"grid": 0}, {"block": 0}, {"block": 2048}, {"shared": 50_000}])
def test_launch_over_limits_is_rejected(append, memory, shape):
    assert get_status_name(launch(append, 0, memory, 1, **shape)) == "INVALID_VALUE"


def test_large_shared_memory_requires_opt_in(library, memory):
    kernel = get_kernel(library, b"reverse")
    assert unwrap(cu.cuKernelGetAttribute(DYNAMIC_SHARED, kernel, 0)) == 48 << 10
    assert get_status_name(cu.cuKernelSetAttribute(DYNAMIC_SHARED, 1 << 20, kernel, 0)) == "INVALID_VALUE"
    unwrap(cu.cuKernelSetAttribute(DYNAMIC_SHARED, 60_000, kernel, 0))
    dimensions = {f"{name}Dim{axis}": 1 for name in ("grid", "block") for axis in "XYZ"} | {"blockDimX": 4}
    config = create_struct(cu.CUlaunchConfig, sharedMemBytes=60_000, **dimensions)
    unwrap(cu.cuLaunchKernelEx(config, kernel, pack_arguments(memory, 14_999), 0))
    assert download(memory, 4) == [3, 2, 1, 0]


def test_occupancy_limits_cooperative_grid(append, memory, monkeypatch):
    monkeypatch.setenv("CUPOLA_CHECKS", "bounds")  # All threads update one number.
    blocks = unwrap(cu.cuOccupancyMaxActiveBlocksPerMultiprocessor(append, 256, 0))
    assert blocks == get_device_attribute("MAX_THREADS_PER_MULTIPROCESSOR") // 256
    grid, block = unwrap(cu.cuOccupancyMaxPotentialBlockSize(append, 0, 0, 256))
    assert (grid, block) == (blocks * get_device_attribute("MULTIPROCESSOR_COUNT"), 256)
    assert unwrap(cu.cuOccupancyAvailableDynamicSMemPerBlock(append, 1, 32)) == 48 << 10

    def launch_cooperatively(blocks):
        return cu.cuLaunchCooperativeKernel(append, blocks, 1, 1, 256, 1, 1, 0, 0, pack_arguments(memory, 0))

    unwrap(launch_cooperatively(grid))
    assert get_status_name(launch_cooperatively(grid + 1)) == "COOPERATIVE_LAUNCH_TOO_LARGE"
    unwrap(cu.cuCtxSynchronize())


def test_driver_links_cubins(memory):
    caller = 'extern __device__ int answer(); extern "C" __global__ void ask(int* out) { *out = answer(); }'
    link = unwrap(cu.cuLinkCreate(0, [], []))
    for source in (caller, "__device__ int answer() { return 42; }"):
        image = compile_image(source, "-rdc=true")
        unwrap(
            cu.cuLinkAddData(
                link, cu.CUjitInputType.CU_JIT_INPUT_CUBIN, image, len(image), b"unit", 0, [], []
            )
        )
    linked = ctypes.string_at(*unwrap(cu.cuLinkComplete(link)))
    unwrap(cu.cuLinkDestroy(link))
    unwrap(launch(unwrap(cu.cuModuleGetFunction(unwrap(cu.cuModuleLoadData(linked)), b"ask")), 0, memory))
    assert download(memory) == [42]
