"""Host code in a project's own headers, and the file names and lines that errors report."""

import pytest

import cupola
from cupola.bindings.errors import NVRTCError

HEADER = """#pragma once
#include <string>
/* A comment
   of two lines. */
inline std::string describe(int value) {
    return std::to_string(value);
}
__device__ inline int get_value() { return VALUE; }
"""
SOURCE = """#include "utilities/value.h"
#include <value.h>
void launch();
__global__ void probe(double* out) { *out = get_value(); }
"""


@pytest.fixture
def compile_project(tmp_path):
    directory = tmp_path / "données de test"
    (directory / "utilities").mkdir(parents=True)

    def compile_files(header, source=SOURCE, **text_options):
        (directory / "utilities/value.h").write_text(header, **text_options)
        (directory / "main.cu").write_text(source, **text_options)
        return cupola.compile(directory / "main.cu", {"include_path": str(directory / "utilities")})

    return compile_files


@pytest.mark.parametrize(
    "text_options", [{}, {"encoding": "utf-8-sig", "newline": "\r\n"}], ids=["LF", "BOM"]
)
def test_header_is_included_once_and_changes_are_seen(compile_project, run_probe, text_options):
    for value in (3, 4):
        kernels = compile_project(HEADER.replace("VALUE", str(value)), **text_options)
        assert run_probe(kernels) == [value]


def test_errors_have_the_lines_of_the_original_files(compile_project):
    with pytest.raises(NVRTCError) as raised:
        compile_project(HEADER, SOURCE.replace("*out", "*typo"))
    assert 'données de test/utilities/value.h(8): error: identifier "VALUE"' in str(raised.value)
    assert 'main.cu(4): error: identifier "typo"' in str(raised.value)


def test_line_macro_has_the_line_of_the_original_file(compile_project, run_probe):
    assert run_probe(compile_project(HEADER.replace("VALUE", "__LINE__"))) == [8]


def test_header_without_guard_is_expanded_at_each_inclusion(compile_project, run_probe):
    header = (
        'void NAME(print)() { puts(""); }\n__device__ int NAME(get)() { return N; }\n#undef N\n#undef NAME\n'
    )
    source = "".join(f'#define N {n}\n#define NAME(x) x##{n}\n#include "value.h"\n' for n in (1, 2))
    source += "__global__ void probe(double* out) { *out = 10 * get1() + get2(); }"
    assert run_probe(compile_project(header, source)) == [12]


def test_header_that_includes_itself_is_rejected(compile_project):
    with pytest.raises(NVRTCError, match="nested more than 100 deep"):
        compile_project('#include <iostream>\n#include "value.h"\n')


def test_project_directory_can_be_named_cuda(tmp_path, run_probe):
    (tmp_path / "cuda").mkdir()
    (tmp_path / "cuda/value.h").write_text(HEADER.replace("VALUE", "2"))
    source = "#include <cuda/value.h>\n__global__ void probe(double* out) { *out = get_value(); }"
    assert run_probe(cupola.compile(source, {"include_path": str(tmp_path)})) == [2]


def test_pre_included_header_can_have_host_code(tmp_path, run_probe):
    (tmp_path / "value.h").write_text(HEADER.replace("VALUE", "5"))
    source = "__global__ void probe(double* out) { *out = get_value(); }"
    assert run_probe(cupola.compile(source, {"pre_include": str(tmp_path / "value.h")})) == [5]
