"""Automatic precompiled headers are reused, and never change a result."""

import pytest

from cupola.bindings.checked import nvrtc
from cupola.core import NVRTCError
from cupola.core.compiler.backends._precompiled_headers import find_prefix_length
from tests.support.compiling import compile_source, run_store_kernel

SOURCE = """\
#include <cuda/std/version>
#include "offset.h"
template <int N> __global__ void k(int* out) { *out = N + SCALE * OFFSET + 1000 * __LINE__; }"""


@pytest.fixture
def run_variant(device, tmp_path, compiler_runs):
    """A function that compiles and runs a variant, and returns its output and how it used a header."""
    if nvrtc.nvrtcVersion() < (12, 8):
        pytest.skip("needs NVRTC 12.8")

    def run(argument, header="#define OFFSET 10", **macros):
        (tmp_path / "offset.h").write_text(header)
        code = compile_source(SOURCE, names=[f"k<{argument}>"], include_path=tmp_path, define_macro=macros)
        usage = [flag.partition(b"=")[0] for flag in compiler_runs[-1][2] if b"-pch=" in flag]
        return run_store_kernel(code.get_kernel(f"k<{argument}>")), b"".join(usage).decode()

    return run


def test_instances_and_macro_variants_share_a_header(run_variant):
    assert run_variant(1, SCALE=1) == (3011, "--create-pch")
    assert run_variant(2, SCALE=1) == (3012, "--use-pch")
    assert run_variant(2, SCALE=3) == (3032, "--use-pch")
    with pytest.raises(NVRTCError, match=r'default_program\(3\): error: identifier "missing"'):
        run_variant(2, SCALE="missing")


def test_edited_header_is_precompiled_again(run_variant):
    assert run_variant(1, SCALE=1) == (3011, "--create-pch")
    assert run_variant(1, "#define OFFSET 20", SCALE=1) == (3021, "--create-pch")


@pytest.mark.parametrize("condition", ["MODE_A == 2", "JOIN(MODE_, A) == 2"])
def test_macro_that_a_header_tests_is_defined_before_it(run_variant, condition):
    header = f"#if {condition}\n#define OFFSET 20\n#else\n#define OFFSET 10\n#endif"
    header = "#define JOIN(a, b) a##b\n" * ("JOIN" in condition) + header
    assert [run_variant(0, header, SCALE=1, MODE_A=mode)[0] for mode in (1, 2)] == [3010, 3020]


def test_macro_that_a_library_tests_is_defined_before_it(device, tmp_path):
    (tmp_path / "cuda/std").mkdir(parents=True)
    (tmp_path / "cuda/std/version").write_text("#if FEATURE\n#define VALUE 1\n#else\n#define VALUE 0\n#endif")
    source = "#include <cuda/std/version>\n__global__ void k(int* out) { *out = VALUE; }"
    for value in (1, 0):
        code = compile_source(source, include_path=tmp_path, define_macro={"FEATURE": value})
        assert run_store_kernel(code.get_kernel("k")) == value


def test_header_is_not_used_after_the_heap_is_resized(run_variant):
    run_variant(1, SCALE=1)
    nvrtc.nvrtcSetPCHHeapSize(nvrtc.nvrtcGetPCHHeapSize() + (1 << 20))
    assert run_variant(2, SCALE=2)[0] == 3022


@pytest.mark.parametrize(
    ("prefix", "rest"),
    [
        ("// a\n/* b\n*/ #define A \\\n 1\n#include <a>\n", "#define B\nint x;\n#include <b>\n"),
        ("#if A\n#include <a>\n#endif\n", "int x;\n"),
        ("", "#ifndef GUARD\n#include <a>\nint x;\n#endif\n"),
        ("", "#line 5\n#include <a>\n"),
        ("#include <a> /* int x;\n*/\n", "int y;"),
    ],
)
def test_prefix_ends_after_the_last_unconditional_include(prefix, rest):
    assert find_prefix_length((prefix + rest).encode()) == len(prefix)
