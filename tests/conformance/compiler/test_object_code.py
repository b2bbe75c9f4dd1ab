"""`ObjectCode`, and the `Kernel`s in it."""

import ctypes
import gc
import pickle
import shutil
import subprocess
import weakref
from contextlib import contextmanager

import pytest

from cupola import pathfinder
from cupola.bindings import driver
from cupola.core import Kernel, LaunchConfig, Linker, ObjectCode
from tests.support.compiling import ARCH, CALLER, HELPER, STORE, TEMPLATE, compile_source, run_store_kernel

TILED_KERNEL = """
extern "C" __global__ void __launch_bounds__(128) shaped(float* x, char c, double d) {
    __shared__ float tile[64];
    tile[threadIdx.x] = x[c];
    __syncthreads();
    x[threadIdx.x] = tile[63 - threadIdx.x] + d;
}"""
KINDS = ["cubin", "ptx", "ltoir", "fatbin", "object", "library"]


@pytest.fixture
def kernel(device):
    return compile_source(TILED_KERNEL).get_kernel("shaped")


@contextmanager
def raises_cuda_error(status):
    with pytest.raises(Exception, match=status) as raised:
        yield
    assert type(raised.value).__name__ == "CUDAError"


@pytest.mark.parametrize("kind", KINDS)
def test_wrapped_code_keeps_its_arguments(kind):
    wrap = getattr(ObjectCode, f"from_{kind}")
    code = wrap(b"bytes", name="mine", symbol_mapping={"a": "b"})
    code.symbol_mapping.clear()
    for instance in (code, pickle.loads(pickle.dumps(code))):
        assert (instance.code, instance.code_type, instance.name, instance.symbol_mapping) == (
            b"bytes",
            kind,
            "mine",
            {"a": "b"},
        )
    assert (wrap("path").code, wrap("path").name) == ("path", "")


@pytest.mark.parametrize("kind", ["cubin", "ptx"])
def test_code_loads_from_bytes_and_files(device, tmp_path, kind):
    compiled, wrap = compile_source(TEMPLATE, kind, ["constant<7>"]), getattr(ObjectCode, f"from_{kind}")
    path = tmp_path / f"a kernel.{kind}"
    path.write_bytes(compiled.code)
    for module in (compiled.code, path, str(path)):
        assert (
            run_store_kernel(wrap(module, symbol_mapping=compiled.symbol_mapping).get_kernel("constant<7>"))
            == 7
        )


@pytest.mark.gpu
def test_fatbin_loads(device):
    try:
        pathfinder.load_nvidia_dynamic_lib("nvfatbin")
    except pathfinder.DynamicLibNotFoundError:
        pytest.skip("needs nvFatbin")
    from cupola.bindings import nvfatbin

    cubin, handle = compile_source(STORE).code, nvfatbin.create(["-compress=false"], 1)
    nvfatbin.add_cubin(handle, cubin, len(cubin), device.arch, "store")
    fatbin = bytearray(nvfatbin.size(handle))
    nvfatbin.get(handle, fatbin)
    nvfatbin.destroy(handle)
    assert run_store_kernel(ObjectCode.from_fatbin(bytes(fatbin)).get_kernel("store")) == 42


@pytest.mark.gpu
def test_host_objects_and_archives_link(device, tmp_path):
    nvcc = pathfinder.find_nvidia_binary_utility("nvcc")
    if not nvcc or not shutil.which("ar"):
        pytest.skip("needs nvcc and ar")
    (tmp_path / "helper.cu").write_text(HELPER)
    subprocess.run([nvcc, "-dc", f"-arch=sm_{device.arch}", "helper.cu"], cwd=tmp_path, check=True)
    subprocess.run(["ar", "rcs", "helper.a", "helper.o"], cwd=tmp_path, check=True)
    caller = compile_source(CALLER, relocatable_device_code=True)
    for helper in (
        ObjectCode.from_object((tmp_path / "helper.o").read_bytes()),
        ObjectCode.from_library(str(tmp_path / "helper.a")),
    ):
        assert run_store_kernel(Linker(caller, helper).link("cubin").get_kernel("store")) == 42


def test_pickle_keeps_name_expressions(device):
    code = compile_source(TEMPLATE, "cubin", ["constant<5>"])
    copy = pickle.loads(pickle.dumps(code))
    assert run_store_kernel(copy.get_kernel("constant<5>")) == 5
    assert len({code, code, copy}) == 2


def test_handles(device):
    code = compile_source(STORE)
    assert isinstance(code.handle, driver.CUlibrary)
    assert repr(code) == f"<ObjectCode handle={int(code.handle):#x} code_type='cubin'>"
    assert weakref.ref(code)() is code
    kernel = code.get_kernel("store")
    assert driver.cuLibraryGetKernel(code.handle, b"store")[1] == kernel.handle
    assert driver.cuModuleGetFunction(code.get_module(), b"store")[0] == driver.CUresult.CUDA_SUCCESS
    assert repr(kernel).startswith(f"<Kernel handle={int(kernel.handle):#x}")


def test_load_errors(device, tmp_path):
    with raises_cuda_error("CUDA_ERROR_NOT_FOUND"):
        compile_source(STORE).get_kernel("absent")
    with raises_cuda_error("CUDA_ERROR_FILE_NOT_FOUND"):
        ObjectCode.from_cubin(tmp_path / "absent").get_kernel("store")
    with pytest.raises(RuntimeError, match="ltoir"):
        compile_source(STORE, "ltoir", arch=ARCH, link_time_optimization=True).get_kernel("store")


def test_constructors_raise(kernel):
    for cls in (ObjectCode, Kernel, type(kernel.attributes), type(kernel.occupancy)):
        with pytest.raises(RuntimeError, match="cannot be instantiated directly"):
            cls()


def test_kernel_keeps_code_loaded(device):
    code = compile_source(STORE)
    kernel, wrapped = (
        code.get_kernel("store"),
        Kernel.from_handle(int(code.get_kernel(b"store").handle), code),
    )
    assert (
        kernel
        == wrapped
        == Kernel.from_handle(int(kernel.handle))
        != compile_source(STORE).get_kernel("store")
    )
    assert hash(kernel) == hash(wrapped)
    assert weakref.ref(kernel)() is kernel
    del code, kernel
    gc.collect()
    assert run_store_kernel(wrapped) == 42


def test_from_handle_validates_arguments(kernel):
    with pytest.raises(TypeError):
        Kernel.from_handle("a handle")
    other = compile_source(STORE)
    assert other.get_kernel("store") != kernel
    with pytest.warns(UserWarning, match="(?i)kernel"):
        assert Kernel.from_handle(int(kernel.handle), other).num_arguments == 3


def test_arguments_info(kernel):
    assert kernel.num_arguments == 3
    assert [(info.offset, info.size) for info in kernel.arguments_info] == [(0, 8), (8, 1), (16, 8)]


def test_attributes(device, kernel):
    expected = {
        "max_threads_per_block": 128,
        "shared_size_bytes": 256,
        "const_size_bytes": 0,
        "local_size_bytes": 0,
        "ptx_version": int(device.arch),
        "binary_version": int(device.arch),
        "cache_mode_ca": False,
        "max_dynamic_shared_size_bytes": 48 * 1024 - 256,
        "preferred_shared_memory_carveout": -1,
        "cluster_size_must_be_set": False,
        "required_cluster_width": 0,
        "required_cluster_height": 0,
        "required_cluster_depth": 0,
        "non_portable_cluster_size_allowed": False,
        "cluster_scheduling_policy_preference": 0,
    }
    for view in (kernel.attributes, kernel.attributes[device], kernel.attributes[device.device_id]):
        actual = {name: getattr(view, name) for name in expected}
        assert actual == expected
        assert list(map(type, actual.values())) == list(map(type, expected.values()))
        assert 0 < view.num_regs <= 255
    if driver.cuDriverGetVersion()[1] >= 13030:
        assert isinstance(kernel.attributes.device_node_update_supported, bool)


def test_occupancy(kernel):
    occupancy = kernel.occupancy
    block_count = occupancy.max_active_blocks_per_multiprocessor(128, 0)
    assert 0 < occupancy.max_active_blocks_per_multiprocessor(128, 40_000) < block_count
    available_bytes = occupancy.available_dynamic_shared_memory_per_block(block_count, 128)
    assert 0 < available_bytes < occupancy.available_dynamic_shared_memory_per_block(2, 128)
    sizes = occupancy.max_potential_block_size(0, 0)
    assert (sizes.max_block_size, sizes.min_grid_size % block_count) == (128, 0)
    assert occupancy.max_potential_block_size(0, 64).max_block_size == 64
    with pytest.raises(TypeError):
        occupancy.max_potential_block_size("none", 0)


def test_occupancy_with_shared_memory_callback(kernel):
    get_shared_size = ctypes.CFUNCTYPE(ctypes.c_size_t, ctypes.c_int)(
        lambda block: 1 << 20 if block > 32 else 0
    )
    function = driver.CUoccupancyB2DSize(_ptr=ctypes.cast(get_shared_size, ctypes.c_void_p).value)
    assert kernel.occupancy.max_potential_block_size(function, 0).max_block_size == 32


@pytest.mark.gpu
def test_cluster_occupancy(device, stream, kernel):
    if device.compute_capability < (9, 0):
        pytest.skip("needs clusters")
    assert kernel.occupancy.max_potential_cluster_size(LaunchConfig(grid=128, block=64), stream=stream) == 8
    cluster_count_of_2, cluster_count_of_8 = (
        kernel.occupancy.max_active_clusters(LaunchConfig(grid=128, block=64, cluster=size), stream=stream)
        for size in (2, 8)
    )
    assert cluster_count_of_2 > cluster_count_of_8 > 0
