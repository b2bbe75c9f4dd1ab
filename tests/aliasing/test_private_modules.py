"""The private modules of NVIDIA's packages that published libraries import under `cupola run`."""

import importlib.util

import pytest

HIDE_NVIDIA_PACKAGES = """
import os, sys
from cupola import pathfinder
for name in ("nvrtc", "nvJitLink", "nvvm"):
    pathfinder.load_nvidia_dynamic_lib(name)
sys.path[:] = [entry for entry in sys.path if not os.path.isdir(entry + "/cuda")]
"""
requires_nvidia_packages = pytest.mark.skipif(
    not importlib.util.find_spec("cuda"), reason="needs NVIDIA's packages"
)


@pytest.fixture
def run_aliased(run_cupola):
    """Run a program under `cupola run`, and return the lines of its output."""

    def run_program(program):
        process = run_cupola("run", "--device", "auto", "-c", program)
        assert process.returncode == 0, process.stderr
        return process.stdout.splitlines()

    return run_program


def test_handle_return_unpacks_outputs_and_raises_errors(run_aliased):
    program = """
from cuda.core._utils.cuda_utils import driver, handle_return, nvrtc, runtime
def print_error(*arguments):
    try:
        handle_return(*arguments)
    except Exception as error:
        print(type(error).__name__, str(error).split(":")[0], "undeclared_name" in str(error))
success = driver.CUresult.CUDA_SUCCESS
print(handle_return(driver.cuInit(0)), handle_return((success, 1)), handle_return((success, 1, 2)))
print_error(driver.cuDeviceGet(1000))
print_error((runtime.cudaError_t.cudaErrorMemoryAllocation, None))
program = handle_return(nvrtc.nvrtcCreateProgram(b"int x = undeclared_name;", b"a.cu", 0, [], []))
print_error(nvrtc.nvrtcCompileProgram(program, 0, []), program)
print_error((0, 1))
"""
    assert run_aliased(program) == [
        "None 1 (1, 2)",
        "CUDAError CUDA_ERROR_INVALID_DEVICE False",
        "CUDAOutOfMemoryError cudaErrorMemoryAllocation False",
        "NVRTCError NVRTC_ERROR_COMPILATION True",
        "RuntimeError result[0] must be a CUresult, cudaError_t or nvrtcResult, got 0. False",
    ]


def test_private_memoryview_module_exports_the_public_class(run_aliased):
    program = """
import cupola
from cuda.core._memoryview import StridedMemoryView
print(StridedMemoryView is cupola.core.utils.StridedMemoryView)
"""
    assert run_aliased(program) == ["True"]


@pytest.mark.parametrize(
    "setup_code",
    [pytest.param("", marks=requires_nvidia_packages), HIDE_NVIDIA_PACKAGES],
    ids=["with NVIDIA's packages", "without NVIDIA's packages"],
)
def test_library_probes_find_nvjitlink_and_nvvm(run_aliased, setup_code):
    program = """
from cuda.bindings._internal import nvjitlink, nvvm
from cuda.bindings._internal.utils import NotSupportedError
print(nvjitlink._inspect_function_pointer("__nvJitLinkVersion") != 0)
print(nvvm._inspect_function_pointer("__nvvmCreateProgram") != 0)
print(issubclass(NotSupportedError, RuntimeError), nvvm.__name__.split(".")[0])
"""
    expected_package = "cupola" if setup_code else "cuda"
    assert run_aliased(setup_code + program) == ["True", "True", f"True {expected_package}"]


def test_library_probe_returns_zero_for_missing_function(run_aliased):
    program = "from cuda.bindings._internal import nvvm; print(nvvm._inspect_function_pointer('__missing'))"
    assert run_aliased(HIDE_NVIDIA_PACKAGES + program) == ["0"]
