"""Invalid options and code that NVIDIA's packages do not reject, and additional accepted inputs."""

import ctypes
import io
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

import cupola
from cupola.bindings import driver, nvjitlink
from cupola.bindings.checked import driver as checked
from cupola.bindings.errors import create_status_error
from cupola.core import CUDAError, Linker, LinkerOptions, NVRTCError, ObjectCode, Program, ProgramOptions
from cupola.core.compiler.backends import _linking
from cupola.core.typing import CompilerBackendType, ObjectCodeFormatType
from tests.support.compiling import ARCH, CALLER, HELPER, STORE, compile_source, run_store_kernel


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"debug": "no"}, "ProgramOptions.debug must be True or False, not 'no'"),
        ({"max_register_count": 3.5}, "must be an integer"),
        ({"include_path": [None]}, "Each item of ProgramOptions.include_path must be a string"),
        ({"define_macro": [["A", "1"]]}, r"a name or a \(name, value\) tuple"),
        (
            {"line_info": True},
            r"no option 'line_info'. Did you mean 'lineinfo'\? Its options are name, arch,",
        ),
        (LinkerOptions(), "must be a ProgramOptions or a dict"),
    ],
)
def test_invalid_options(options, message):
    with pytest.raises(TypeError, match=message):
        Program(STORE, "c++", options)


def test_assigned_option_is_validated():
    with pytest.raises(TypeError, match="True or False"):
        ProgramOptions(arch=ARCH).debug = "no"


def test_program_copies_options():
    options = ProgramOptions(arch=ARCH, name="first")
    program = Program(STORE, "c++", options)
    options.name = "second"
    assert program.compile("cubin").name == "first"


def test_options_accept_paths_and_numbers():
    options = ProgramOptions(arch=ARCH, define_macro={"N": 4, "ON": True, "X": 0.5}, include_path=Path("/a"))
    assert (
        b" ".join(options.as_bytes("nvrtc")[1:]).replace(b"--define-macro=", b"")
        == b"N=4 ON=true X=0.5 --include-path=/a"
    )


def test_false_disables_linker_flag():
    assert LinkerOptions(arch=ARCH, time=False, optimize_unused_variables=False).as_bytes() == [
        b"-arch=sm_80"
    ]


def test_time_option_writes_to_log():
    logs = io.StringIO()
    Program(STORE, "c++", {"arch": ARCH, "time": True}).compile("cubin", logs=logs)
    assert "CUDA C++ Frontend" in logs.getvalue()


def test_invalid_code_type_lists_choices():
    with pytest.raises(RuntimeError, match=r"code_type must be one of 'c\+\+', 'ptx', 'nvvm', not 'cuda'"):
        Program(STORE, "cuda")
    assert compile_source(STORE, "ptx", arch=ARCH).code_type is ObjectCodeFormatType.PTX


def test_no_target_produces_empty_code():
    with pytest.raises(ValueError, match="'sm_90'"):
        compile_source(STORE, arch="compute_90")
    assert len(compile_source(STORE, "ltoir", arch=ARCH).code) > 100
    assert b".entry store" in compile_source(STORE, "ptx", arch=ARCH, link_time_optimization=True).code


def test_unknown_architecture_lists_supported_ones():
    with pytest.raises(NVRTCError, match=r"NVRTC \d+\.\d+ compiles for .*sm_80"):
        compile_source(STORE, arch="sm_35")


def test_compile_without_driver():
    if is_driver_installed():
        pytest.skip("needs a machine with no driver")
    code = f"from cupola.core import Program; print(Program({STORE!r}, 'c++').compile('ptx').code)"
    output = subprocess.check_output([sys.executable, "-c", code], env=os.environ | {"CUPOLA_DEVICE": "gpu"})
    assert b".target sm_75" in output


def is_driver_installed():
    try:
        return bool(ctypes.CDLL("libcuda.so.1"))
    except OSError:
        return False


def test_truncated_cubin_is_rejected():
    with pytest.raises(CUDAError, match="truncated"):
        ObjectCode.from_cubin(compile_source(STORE).code[:500]).get_kernel("store")


def test_invalid_ptx_error_shows_line(device):
    ptx = ".version 7.0\n.target sm_75\n.address_size 64\n.entry k() {\n nonsense.u32 %r1;\n}"
    with pytest.raises(CUDAError, match="nonsense"):
        ObjectCode.from_ptx(ptx).get_kernel("k")[1, 1]()


def load_rejecting_ptx(image, *arguments, load=checked.cuLibraryLoadData):
    """Behave like a driver that supports no PTX version."""
    if not image.startswith(b"\x7fELF"):
        raise create_status_error(
            "driver", "cuLibraryLoadData", driver.CUresult.CUDA_ERROR_UNSUPPORTED_PTX_VERSION
        )
    return load(image, *arguments)


def test_ptx_newer_than_driver_is_linked(device, monkeypatch):
    monkeypatch.setattr(checked, "cuLibraryLoadData", load_rejecting_ptx)
    assert run_store_kernel(compile_source(STORE, "ptx").get_kernel("store")) == 42


def load_unsupported_ptx_and_link():
    if not cupola.is_available():
        checked.cuLibraryLoadData = load_rejecting_ptx  # The CPU device accepts any version.
    ptx = re.sub(rb"\.version \S+", b".version 99.9", compile_source(STORE, "ptx").code)
    major, minor = divmod(checked.cuDriverGetVersion() // 10, 100)
    with pytest.raises(CUDAError, match=rf"version 99\.9.*driver is for CUDA {major}\.{minor}"):
        ObjectCode.from_ptx(ptx).get_kernel("store")
    with pytest.raises(Exception, match="helper"):
        Linker(compile_source(CALLER, relocatable_device_code=True)).link("cubin")


def test_unsupported_ptx_version_is_reported_and_later_link_errors_are_detected(pytestconfig):
    """It runs in a subprocess, because the fatal error permanently corrupts nvJitLink's error state."""
    code = "from tests.core.compiler.test_input_validation import *; load_unsupported_ptx_and_link()"
    subprocess.run([sys.executable, "-c", code], cwd=pytestconfig.rootpath, check=True)


@pytest.mark.parametrize("target", ["cubin", "ptx"])
@pytest.mark.parametrize(
    ("source", "name"), [(STORE, "store"), (HELPER, r"helper\(int\)"), ("__device__ int table[2];", "table")]
)
def test_duplicate_symbol_fails_link(target, source, name):
    code = compile_source(source, target, arch=ARCH, relocatable_device_code=True)
    with pytest.raises(ValueError, match=f"{name} is defined in input 1 and again in input 2"):
        Linker(code, code, options={"arch": ARCH})


@pytest.mark.parametrize("target", ["cubin", "ptx"])
def test_weak_and_static_symbols_may_repeat(device, target):
    shared = """
        template <class T> __device__ __noinline__ T half(T x) { return x / 2; }
        static __device__ int own = 84;
        extern __shared__ int dynamic[];
        __global__ void NAME(int* out) {
            if (*out == 7) printf("%f", sin(1. / dynamic[0]));
            *out = half(own);
        }"""
    codes = [
        compile_source(shared, target, define_macro=("NAME", name), relocatable_device_code=True)
        for name in "ab"
    ]
    assert run_store_kernel(Linker(*codes).link("cubin").get_kernel("b")) == 42


@pytest.mark.parametrize(
    ("header", "hint"), [("iostream", "__CUDACC_RTC__"), ("curand_absent.h", "nvidia-curand")]
)
def test_missing_header_error_has_hint(header, hint):
    with pytest.raises(NVRTCError, match=hint):
        compile_source(f"#include <{header}>", arch=ARCH)


def test_driver_links_without_nvjitlink(device, monkeypatch, tmp_path):
    monkeypatch.setattr(_linking, "get_nvjitlink_version", lambda: None)
    caller, helper = (compile_source(source, relocatable_device_code=True) for source in (CALLER, HELPER))
    (tmp_path / "helper.cubin").write_bytes(helper.code)
    options = {"arch": f"sm_{device.arch}", "max_register_count": 32, "lineinfo": True}
    linker = Linker(caller, ObjectCode.from_cubin(tmp_path / "helper.cubin"), options=options)
    assert Linker.which_backend() is CompilerBackendType.DRIVER
    assert run_store_kernel(linker.link("cubin").get_kernel("store")) == 42
    with pytest.raises(CUDAError, match="helper"):
        Linker(caller).link("cubin")
    with pytest.raises(ValueError, match=r"link_time_optimization.*nvJitLink"):
        Linker(caller, options={"link_time_optimization": True})


def test_formats_and_attributes_match_c_enums(device):
    assert {member.name for member in nvjitlink.InputType} - set(ObjectCodeFormatType.__members__) == {
        *("NONE", "INDEX", "ANY")
    }
    attributes = {
        name.upper()
        for name in dir(type(compile_source(STORE).get_kernel("store").attributes))
        if name[0] != "_"
    }
    c_attributes = {member.name.removeprefix("CU_FUNC_ATTRIBUTE_") for member in driver.CUfunction_attribute}
    assert attributes ^ c_attributes == {"SHARED_MEMORY_MODE", "MAX"}


def test_false_leaves_string_options_unset():
    names = ("use_pch", "create_pch", "pch_dir", "include_path", "pre_include", "define_macro", "time")
    assert ProgramOptions(arch=ARCH, **dict.fromkeys(names, False)).as_bytes("nvrtc") == [b"-arch=sm_80"]
