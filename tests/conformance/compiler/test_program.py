"""`Program`, in each of its languages."""

import io
import pickle
import weakref

import pytest

from cupola import pathfinder
from cupola.bindings import nvrtc
from cupola.core import Program, ProgramOptions
from cupola.core.typing import CompilerBackendType, ObjectCodeFormatType, PCHStatusType, SourceCodeType
from tests.support.compiling import ARCH, STORE, TEMPLATE, compile_source, compile_to_ptx, run_store_kernel

NVVM_IR = """
target datalayout = "e-p:64:64:64-i1:8:8-i8:8:8-i16:16:16-i32:32:32-i64:64:64-i128:128:128-\
f32:32:32-f64:64:64-v16:16:16-v32:32:32-v64:64:64-v128:128:128-n16:32:64"
target triple = "nvptx64-nvidia-cuda"
{}
!nvvmir.version = !{{!0}}
!0 = !{{i32 2, i32 0}}
"""
NVVM_KERNEL = NVVM_IR.format("""
declare i32 @FUNCTION(i32)
define void @store(i32* %out) {
  %value = call i32 @FUNCTION(i32 -42)
  store i32 %value, i32* %out
  ret void
}
!nvvm.annotations = !{!1}
!1 = !{void (i32*)* @store, !"kernel", i32 1}
""")
NVVM_NEGATE = NVVM_IR.format("define i32 @negate(i32 %x) {\n %y = sub i32 0, %x\n ret i32 %y\n}")


@pytest.fixture
def nvvm():
    try:
        pathfinder.load_nvidia_dynamic_lib("nvvm")
    except pathfinder.DynamicLibNotFoundError:
        pytest.skip("needs NVVM")


def create_program(source=STORE, language="c++", **options):
    return Program(source, language, ProgramOptions(**{"arch": ARCH} | options))


@pytest.mark.parametrize("target", ["cubin", "ptx", ObjectCodeFormatType.CUBIN, "CUBIN"])
def test_compiled_code_runs(device, target):
    code = Program(STORE, SourceCodeType.CXX, ProgramOptions(name="mine.cu")).compile(target)
    assert (code.name, code.code_type) == ("mine.cu", target.lower())
    assert run_store_kernel(code.get_kernel("store")) == 42


def test_name_expressions(device):
    code = Program(TEMPLATE, "c++").compile("cubin", ["constant<3>", b"constant<2 + 2>"])
    assert code.symbol_mapping == {
        "constant<3>": b"_Z8constantILi3EEvPi",
        b"constant<2 + 2>": b"_Z8constantILi4EEvPi",
    }
    assert run_store_kernel(code.get_kernel("constant<3>")) == 3
    assert run_store_kernel(code.get_kernel(b"constant<2 + 2>")) == 4


def test_options_are_passed_to_compiler(device, tmp_path):
    (tmp_path / "a.h").write_text("#define A 1")
    (tmp_path / "b.h").write_text("#define B 20")
    source = '#include <a.h>\nextern "C" __global__ void store(int* out) { *out = A + B + C; }'
    code = compile_source(source, include_path=str(tmp_path), pre_include="b.h", define_macro=("C", "300"))
    assert run_store_kernel(code.get_kernel("store")) == 321


def test_floating_point_options_change_code(device):
    source = "__global__ void divide(float* x) { x[0] /= x[1]; }"
    assert "div.rn.f32" in compile_to_ptx(source)
    assert "div.approx.ftz.f32" in compile_to_ptx(source, use_fast_math=True)


def test_compile_error_names_file_and_line():
    with pytest.raises(Exception, match=r'mine\.cu\(3\): error: identifier "y" is undefined') as raised:
        create_program("__global__ void k(int* x)\n{\n *x = y;\n}", name="mine.cu").compile("cubin")
    assert type(raised.value).__name__ == "NVRTCError"
    assert "NVRTC_ERROR_COMPILATION" in str(raised.value)


def test_warnings_are_written_to_logs():
    logs = io.StringIO()
    create_program("__global__ void k() { int idle; }").compile("cubin", logs=logs)
    assert 'default_program(1): warning #177-D: variable "idle"' in logs.getvalue()


def test_timings_are_written(tmp_path):
    create_program(time=str(tmp_path / "time.csv")).compile("cubin")
    assert "CUDA C++ Frontend" in (tmp_path / "time.csv").read_text()


def test_bundled_headers(tmp_path, monkeypatch):
    if nvrtc.nvrtcVersion()[1:] < (13, 3):
        pytest.skip("needs NVRTC 13.3")
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    monkeypatch.delenv("CUPOLA_CACHE_DIR", raising=False)
    create_program(f"#include <cuda_fp16.h>\n{STORE}", use_bundled_headers=True).compile("cubin")
    assert list(tmp_path.rglob("cuda_fp16.h"))


def test_precompiled_header_is_created_and_used(device, tmp_path):
    (tmp_path / "answer.h").write_text("constexpr int answer = 42;")
    source = '#include <answer.h>\nextern "C" __global__ void store(int* out) { *out = answer; }'
    pch, options = str(tmp_path / "answer.pch"), {"arch": f"sm_{device.arch}", "include_path": str(tmp_path)}
    producer = create_program(source, create_pch=pch, **options)
    assert producer.pch_status is None
    producer.compile("cubin")
    assert producer.pch_status is PCHStatusType.CREATED

    consumer, logs = create_program(source, use_pch=pch, pch_messages=True, **options), io.StringIO()
    assert run_store_kernel(consumer.compile("cubin", logs=logs).get_kernel("store")) == 42
    assert "using precompiled header" in logs.getvalue()
    assert consumer.pch_status is None


def test_handle_is_nvrtc_program(device):
    early_handle_program, late_handle_program = create_program(), create_program()
    handle = early_handle_program.handle
    for program in (early_handle_program, late_handle_program):
        code = program.compile("ptx").code
        assert nvrtc.nvrtcGetPTXSize(program.handle)[1] == len(code)
    assert int(early_handle_program.handle) == int(handle) != 0


def test_closed_program():
    program = create_program()
    code = program.compile("cubin")
    assert not program.is_closed
    program.close()
    program.close()
    assert (program.is_closed, int(program.handle), program.backend) == (True, 0, CompilerBackendType.NVRTC)
    assert code.code.startswith(b"\x7fELF")
    with pytest.raises(RuntimeError, match="closed"):
        program.compile("cubin")


def test_program_object_protocols():
    program = create_program()
    assert repr(program) == "<Program backend='NVRTC'>"
    assert weakref.ref(program)() is program
    assert len({program, program, create_program()}) == 2
    with pytest.raises(TypeError):
        pickle.dumps(program)


@pytest.mark.parametrize(
    ("operation", "error"),
    [
        (lambda: create_program(language="fortran"), RuntimeError),
        (lambda: create_program(STORE.encode()), TypeError),
        (lambda: create_program(b"", "ptx"), TypeError),
        (lambda: create_program(extra_sources=[("a", "b")]), ValueError),
        (lambda: create_program().compile("fatbin"), ValueError),
        (lambda: create_program().compile("exe"), ValueError),
    ],
)
def test_invalid_arguments(operation, error):
    with pytest.raises(error):
        operation()


def test_ptx_program(device):
    ptx = compile_source(STORE, "ptx").code.decode()
    program = Program(ptx, "ptx", ProgramOptions(name="from ptx", max_register_count=32))
    assert program.backend in (CompilerBackendType.NVJITLINK, CompilerBackendType.DRIVER)
    assert int(program.handle) != 0
    code = program.compile("cubin")
    assert (code.name, program.pch_status) == ("from ptx", None)
    assert run_store_kernel(code.get_kernel("store")) == 42
    with pytest.raises(ValueError, match="ltoir"):
        program.compile("ltoir")
    with pytest.warns(UserWarning, match="numba_debug"):
        Program(ptx, "ptx", ProgramOptions(numba_debug=True))


@pytest.mark.usefixtures("nvvm")
@pytest.mark.parametrize(
    ("function", "options"),
    [("negate", {"extra_sources": [("negate", NVVM_NEGATE)]}), ("__nv_abs", {"use_libdevice": True})],
)
def test_nvvm_program(device, function, options):
    source = NVVM_KERNEL.replace("FUNCTION", function)
    for code in (source, bytearray(source.encode())):
        program = Program(code, "nvvm", ProgramOptions(**options))
        assert run_store_kernel(program.compile("ptx").get_kernel("store")) == 42
    assert program.backend is CompilerBackendType.NVVM
    assert program.handle != 0
    program.close()
    assert program.handle == 0


@pytest.mark.usefixtures("nvvm")
def test_nvvm_ltoir_output_and_errors():
    code = create_program(NVVM_NEGATE, "nvvm").compile("ltoir")
    assert code.code_type == "ltoir"
    assert code.code[:4] == compile_source(STORE, "ltoir", arch=ARCH, link_time_optimization=True).code[:4]
    with pytest.raises(Exception, match="expected top-level entity") as raised:
        create_program("junk", "nvvm").compile("ltoir")
    assert type(raised.value).__name__ == "nvvmError"
    with pytest.raises(ValueError, match="cubin"):
        create_program(NVVM_NEGATE, "nvvm").compile("cubin")
