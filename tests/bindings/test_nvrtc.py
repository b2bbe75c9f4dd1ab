"""The installed NVRTC, through cupola's binding and NVIDIA's."""

import pytest
from cuda.bindings import nvrtc as nvidia

from cupola.bindings import errors, nvrtc
from cupola.bindings.checked import nvrtc as checked

SOURCE = b'#include "value.h"\ntemplate <class T> __global__ void fill(T* y) { *y = VALUE; }'


def compile_source(module, source=SOURCE, kind="CUBIN"):
    """Return the result of each call of one compilation. The CPU device does not alter sm_90 output."""
    status, program = module.nvrtcCreateProgram(source, b"fill.cu", 1, [b"#define VALUE 7"], [b"value.h"])
    results = [status, module.nvrtcAddNameExpression(program, b"fill<int>")]
    results.append(module.nvrtcCompileProgram(program, 1, [b"-arch=sm_90"]))
    results.append(module.nvrtcGetLoweredName(program, b"fill<int>"))
    for part in (kind, "ProgramLog"):
        output = b" " * max(getattr(module, f"nvrtcGet{part}Size")(program)[1], 2)
        results += [getattr(module, f"nvrtcGet{part}")(program, output), output]
    return [*results, module.nvrtcDestroyProgram(program), int(program)]


@pytest.mark.parametrize("kind", ["PTX", "CUBIN"])
def test_output_matches_nvidia(kind):
    results = compile_source(nvrtc, kind=kind)
    assert results[3] == (0, b"_Z4fillIiEvPT_")
    assert b"_Z4fillIiEvPT_" in results[5]
    assert results[:-3] == compile_source(nvidia, kind=kind)[:-3]
    assert results[-2:] == [(0,), 0]


def test_failure_matches_nvidia():
    results = compile_source(nvrtc, b"nonsense")
    assert results[2] == (nvrtc.nvrtcResult.NVRTC_ERROR_COMPILATION,)
    assert b"fill.cu(1): error" in results[7]
    assert results == compile_source(nvidia, b"nonsense")


def test_queries():
    assert nvrtc.nvrtcVersion() == nvidia.nvrtcVersion()
    assert nvrtc.nvrtcGetSupportedArchs() == nvidia.nvrtcGetSupportedArchs()
    assert checked.nvrtcGetErrorString(6) == b"NVRTC_ERROR_COMPILATION"


@pytest.fixture
def program():
    program = checked.nvrtcCreateProgram("__global__ void k() {}", "k.cu", 0, None, None)
    yield program
    checked.nvrtcDestroyProgram(int(program))


def test_output_buffer_is_checked_against_the_output_size(program):
    checked.nvrtcCompileProgram(program, 0, [])
    with pytest.raises(ValueError, match=r"nvrtcGetPTX\(\): ptx has 10 bytes"):
        nvrtc.nvrtcGetPTX(program, bytearray(10))


def test_empty_log_does_not_modify_singleton_bytes(program):
    checked.nvrtcCompileProgram(program, 0, [])
    assert checked.nvrtcGetProgramLogSize(program) == 1
    checked.nvrtcGetProgramLog(program, bytes([32]))
    assert bytes([32])[0] == 32


def test_checked_failure(program):
    with pytest.raises(errors.NVRTCError, match="NVRTC_ERROR_INVALID_OPTION: nvrtcCompileProgram"):
        checked.nvrtcCompileProgram(program, 1, ["--nonsense"])
    with pytest.raises(TypeError, match="options has an item, at index 0"):
        checked.nvrtcCompileProgram(program, 1, [None])
