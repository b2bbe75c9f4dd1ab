"""Headers that need no options, and source files in different encodings."""

import os

import numpy as np
import pytest

import cupola
from tests.support.compiling import ARCH, compile_source, run_store_kernel

C_HEADERS = [
    "assert",
    "float",
    "inttypes",
    "limits",
    "math",
    "stddef",
    "stdint",
    "stdio",
    "stdlib",
    "string",
    "time",
]
CXX_HEADERS = "algorithm array bit complex functional initializer_list iterator limits memory new numeric "
CXX_HEADERS += "optional ratio span tuple type_traits utility variant"

pytestmark = pytest.mark.filterwarnings("error::UserWarning")


def format_includes(*names):
    return "".join(f"#include <{name}>\n" for name in names)


def test_c_headers(device):
    cuda = ("cuda.h", "cuda_runtime.h", "cuda_fp16.h", "cuda_bf16.h", "device_launch_parameters.h")
    kernels = cupola.compile(
        format_includes(
            "stdbool.h", *(f"{name}.h" for name in C_HEADERS), *(f"c{name}" for name in C_HEADERS), *cuda
        )
        + """
        using namespace std;
        struct Pair { uint8_t a; std::int64_t b; };
        static_assert(offsetof(Pair, b) == 8 && sizeof(sqrt(1.f)) == 4 && sizeof(pow(1.f, 2.)) == 8, "");
        static_assert(CUDA_VERSION >= 12000 && sizeof(CUtensorMap) == 128, "");
        __global__ void constants(double* out, std::size_t two) {
            double all[] = {INFINITY, NAN, HUGE_VAL, M_PI, M_SQRT1_2, FLT_MAX, FLT_MIN, FLT_EPSILON, DBL_MAX,
                            DBL_MIN, DBL_EPSILON, INT_MIN, UINT32_MAX, std::sqrt(two), std::fmax(1.f, two)};
            std::memcpy(out, all, sizeof all);
        }"""
    )
    float32_info, float64_info = np.finfo(np.float32), np.finfo(np.float64)
    expected = [
        np.inf,
        np.nan,
        np.inf,
        np.pi,
        np.sqrt(0.5),
        float32_info.max,
        float32_info.tiny,
        float32_info.eps,
        float64_info.max,
    ]
    expected += [float64_info.tiny, float64_info.eps, -(2**31), 2**32 - 1, np.sqrt(2), 2]
    output = cupola.zeros(len(expected), np.float64)
    kernels.constants[1, 1](output, 2)
    np.testing.assert_array_equal(output.numpy(), np.array(expected, np.float64))


def test_cxx_headers_cub_and_cooperative_groups(device):
    kernels = cupola.compile(
        format_includes(
            "cmath", *CXX_HEADERS.split(), "cub/cub.cuh", "cooperative_groups.h", "thrust/complex.h"
        )
        + """
        __global__ void total(int* out, std::complex<float> z, const thrust::complex<double>* w) {
            __shared__ cub::BlockReduce<int, 32>::TempStorage storage;
            std::array<int, 2> ends{int(z.imag()), int(thrust::conj(*w).real())};
            int rank = cooperative_groups::this_thread_block().thread_rank();
            int mine = std::clamp(rank, ends[0], ends[1]);
            int sum = cub::BlockReduce<int, 32>(storage).Sum(std::min(mine, std::numeric_limits<int>::max()));
            if (threadIdx.x == 0) *out = sum;
        }"""
    )
    output = cupola.zeros(1, np.int32)
    kernels.total[1, 32](output, 3j, cupola.to_device(np.array([20], np.complex128)))
    assert output.numpy()[0] == np.arange(32).clip(3, 20).sum()


def test_user_headers_take_precedence(device, tmp_path):
    (tmp_path / "math.h").write_text("#define MINE 5")
    code = compile_source(
        "#include <math.h>\n__global__ void k(int* out) { *out = MINE; }", include_path=tmp_path
    )
    assert run_store_kernel(code.get_kernel("k")) == 5


ENCODERS = {
    "plain": lambda text: text.encode(),
    "CRLF and a byte order mark": lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
    "CR": lambda text: text.replace("\n", "\r").encode(),
    "Latin-1": lambda text: text.encode("latin-1"),
}


@pytest.mark.parametrize("encoding", ENCODERS)
def test_encodings_and_line_endings(device, tmp_path, encoding):
    directory = tmp_path / "mes données"
    (directory / "sub").mkdir(parents=True)
    files = {
        "main é.cu": '// café\n#include "sub/a.h"\n#include "sub/b.h"\n'
        "__global__ void k(int* out) { *out = A; }",
        "sub/a.h": '#pragma once\n#include "b.h"\n// café\n#define A \\\n  (b + 1)\n',
        "sub/b.h": "#pragma once\nconstexpr int b = 6;",
    }
    for name, text in files.items():
        (directory / name).write_bytes(ENCODERS[encoding](text))
    assert run_store_kernel(cupola.compile(directory / "main é.cu").k) == 7


def test_utf16_error_names_file(tmp_path):
    (tmp_path / "wide.cu").write_text("__global__ void k() {}", encoding="utf-16")
    with pytest.raises(ValueError, match=r"wide\.cu.*Save it as UTF-8"):
        cupola.compile(tmp_path / "wide.cu")


def test_embedded_nul_is_rejected():
    with pytest.raises(ValueError, match="NUL"):
        compile_source("__global__ void a() {}\0__global__ void b() {}", arch=ARCH)


@pytest.mark.parametrize(("name", "size"), [("huge.cu", 257 << 20), ("huge.cubin", 3 << 30)])
def test_oversized_file_is_rejected(tmp_path, name, size):
    (tmp_path / name).touch()
    os.truncate(tmp_path / name, size)
    with pytest.raises(ValueError, match=r"larger than the limit of \d+ MiB"):
        cupola.compile(tmp_path / name)
