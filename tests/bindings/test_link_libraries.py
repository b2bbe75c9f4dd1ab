"""Tests on the installed nvJitLink, NVVM and nvFatbin libraries."""

import ctypes
import inspect
import pickle

import numpy as np
import pytest

from cupola import pathfinder
from cupola.bindings import nvfatbin, nvjitlink, nvvm, utils

PTX = b"""
.version 8.0
.target sm_90
.address_size 64
.visible .entry answer(.param .u64 out) {
    .reg .u64 %p;
    ld.param.u64 %p, [out];
    st.global.u32 [%p], 42;
    ret;
}
\0"""
IR = """
target triple = "nvptx64-nvidia-cuda"
target datalayout = "e-i64:64-i128:128-v16:16-v32:32-n16:32:64"
define void @answer(i32* %out) {
  store i32 42, i32* %out
  ret void
}
!nvvm.annotations = !{!0}
!0 = !{void (i32*)* @answer, !"kernel", i32 1}
!nvvmir.version = !{!1}
!1 = !{i32 2, i32 0}
"""


def require_library(name):
    try:
        pathfinder.load_nvidia_dynamic_lib(name)
    except pathfinder.DynamicLibNotFoundError:
        pytest.skip(f"needs {name}")


@pytest.fixture
def linker():
    require_library("nvJitLink")
    handle = nvjitlink.create(1, ["-arch=sm_90"])
    yield handle
    nvjitlink.destroy(handle)


@pytest.fixture
def program():
    require_library("nvvm")
    handle = nvvm.create_program()
    yield handle
    nvvm.destroy_program(handle)


def read_output(get_size, get_output, handle):
    buffer = bytearray(get_size(handle))
    get_output(handle, buffer)
    return bytes(buffer)


def link_cubin(module, handle, kind, code):
    module.add_data(handle, kind, code, len(code), "input")
    module.complete(handle)
    return read_output(module.get_linked_cubin_size, module.get_linked_cubin, handle)


def test_linked_cubin_matches_nvidia(linker):
    nvidia_nvjitlink = pytest.importorskip("cuda.bindings.nvjitlink")
    cubin = link_cubin(nvjitlink, linker, nvjitlink.InputType.PTX, PTX)
    assert cubin.startswith(b"\x7fELF")
    nvidia_linker = nvidia_nvjitlink.create(1, ["-arch=sm_90"])
    assert cubin == link_cubin(nvidia_nvjitlink, nvidia_linker, nvidia_nvjitlink.InputType.PTX, PTX)
    nvidia_nvjitlink.destroy(nvidia_linker)


def test_a_file_is_linked_from_a_path(linker, tmp_path):
    path = tmp_path / "café noir.ptx"
    path.write_bytes(PTX[:-1])
    nvjitlink.add_file(linker, nvjitlink.InputType.PTX, path)
    nvjitlink.complete(linker)
    assert b"answer" in read_output(nvjitlink.get_linked_cubin_size, nvjitlink.get_linked_cubin, linker)


def test_a_link_error_has_its_status_and_a_log(linker):
    with pytest.raises(nvjitlink.nvJitLinkError, match=r"^ERROR_PTX_COMPILE \(4\)$") as caught:
        link_cubin(nvjitlink, linker, nvjitlink.InputType.PTX, PTX.replace(b"ret;", b"nonsense;"))
    assert caught.value.status == nvjitlink.Result.ERROR_PTX_COMPILE
    copy = pickle.loads(pickle.dumps(caught.value))
    assert (type(copy), copy.status, str(copy)) == (caught.type, 4, str(caught.value))
    assert b"nonsense" in read_output(nvjitlink.get_error_log_size, nvjitlink.get_error_log, linker)


def test_options_may_be_strings_bytes_or_addresses():
    require_library("nvJitLink")
    text = ctypes.create_string_buffer(b"-arch=sm_90")
    pointers = (ctypes.c_void_p * 1)(ctypes.addressof(text))
    for options in (("-arch=sm_90",), [b"-arch=sm_90"], [ctypes.addressof(text)], ctypes.addressof(pointers)):
        nvjitlink.destroy(nvjitlink.create(num_options=1, options=options))
    with pytest.raises(nvjitlink.nvJitLinkError, match="UNRECOGNIZED_OPTION"):
        nvjitlink.create(1, ["-nonsense"])


@pytest.mark.parametrize(
    ("call", "error", "message"),
    [
        (lambda handle: nvjitlink.create(2, ["-arch=sm_90"]), ValueError, r"create\(\): options has 1 items"),
        (lambda handle: nvjitlink.create(1, "-arch=sm_90"), TypeError, r"create\(\): options"),
        (lambda handle: nvjitlink.create(1, [None]), TypeError, r"create\(\): options .* index 0"),
        (lambda handle: nvjitlink.create(-1, []), OverflowError, r"create\(\): num_options"),
        (
            lambda handle: nvjitlink.add_data(handle, 2, PTX, len(PTX) + 1, "x"),
            ValueError,
            r"add_data\(\): data has",
        ),
        (lambda handle: nvjitlink.add_data(handle, 2, "text", 4, "x"), TypeError, r"add_data\(\): data"),
        (lambda handle: nvjitlink.add_data(handle, 2.5, PTX, 4, "x"), TypeError, r"add_data\(\): input_type"),
        (
            lambda handle: nvjitlink.get_linked_cubin(handle, bytes(1 << 16)),
            TypeError,
            r"cubin is a read-only",
        ),
        (lambda handle: nvjitlink.get_linked_cubin(handle, bytearray(8)), ValueError, r"cubin has 8 bytes"),
        (
            lambda handle: nvjitlink.get_linked_cubin(handle, np.zeros(1 << 16)[::2]),
            ValueError,
            r"cubin must be a contiguous buffer",
        ),
    ],
)
def test_argument_errors_name_the_function_and_the_parameter(linker, call, error, message):
    link_cubin(nvjitlink, linker, nvjitlink.InputType.PTX, PTX)
    with pytest.raises(error, match=message):
        call(linker)


def test_nvvm_compiles_ir_to_ptx(program):
    nvvm.add_module_to_program(program, IR.encode(), len(IR), "answer.ll")
    nvvm.verify_program(program, 0, [])
    nvvm.compile_program(program, 1, ["-arch=compute_90"])
    ptx = read_output(nvvm.get_compiled_result_size, nvvm.get_compiled_result, program)
    assert b".entry answer" in ptx
    assert b"42" in ptx
    assert len(nvvm.ir_version()) == 4


def test_nvvm_reports_invalid_ir_in_its_log(program):
    nvvm.add_module_to_program(program, b"nonsense", 8, "bad.ll")
    with pytest.raises(nvvm.nvvmError) as caught:
        nvvm.compile_program(program, 0, 0)
    assert nvvm.get_error_string(caught.value.status) == "NVVM_ERROR_COMPILATION"
    assert b"bad.ll" in read_output(nvvm.get_program_log_size, nvvm.get_program_log, program)


def test_check_nvvm_compiler_options():
    require_library("nvvm")
    assert utils.check_nvvm_compiler_options([])
    assert utils.check_nvvm_compiler_options(["-arch=compute_90", "-opt=0", "-g"])
    assert not utils.check_nvvm_compiler_options(["-arch=compute_90", "-no-such-option"])
    assert not utils.check_nvvm_compiler_options(["-arch=compute_1"])
    with pytest.raises(TypeError, match="sequence of strings"):
        utils.check_nvvm_compiler_options("-g")


def test_fatbin_contents_can_be_linked(linker):
    require_library("nvfatbin")
    handle = nvfatbin.create(["-compress=false"], 1)
    nvfatbin.add_ptx(handle, PTX, len(PTX), "90", "answer", "")
    with pytest.raises(nvfatbin.nvFatbinError):
        nvfatbin.add_cubin(handle, b"no ELF", 6, "90", "bad")
    fatbin = read_output(nvfatbin.size, nvfatbin.get, handle)
    nvfatbin.destroy(handle)
    assert b"answer" in link_cubin(nvjitlink, linker, nvjitlink.InputType.FATBIN, fatbin)


def test_function_signature_docstring_and_pickling():
    assert str(inspect.signature(nvvm.compile_program)) == "(prog, num_options, options)"
    assert "nvvmCompileProgram" in nvvm.compile_program.__doc__
    assert pickle.loads(pickle.dumps(nvvm.compile_program)) is nvvm.compile_program
