"""`cupola.compile` with NVRTC flags and with several files, and the headers of later template instances."""

import contextlib
import pickle
import shutil

import pytest

import cupola
from cupola.core import NVRTCError
from cupola.core.compiler._command_line import parse_flags
from tests.support.compiling import CALLER, HELPER, run_store_kernel

TEMPLATE_WITH_HEADER = (
    '#include "value.h"\ntemplate <int N> __global__ void k(int* out) { *out = N + VALUE; }'
)


def test_flags_are_translated_to_options():
    flags = ["-DA=1", "-D", "B", "-I /a b", "--std=c++20", "-G", "--fmad=false", "-maxrregcount=32"]
    assert parse_flags([*flags, "--diag-suppress=1,2", "-arch", "sm_90", "--Werror=all-warnings"]) == (
        {
            **{"define_macro": ["A=1", "B"], "include_path": ["/a b"], "std": "c++20", "debug": True},
            **{"fma": False, "max_register_count": 32, "diag_suppress": [1, 2], "arch": "sm_90"},
        },
        ["--Werror=all-warnings"],
    )


def test_compile_accepts_flags(tmp_path):
    (tmp_path / "value.h").write_text("#define VALUE 40")
    source = "#include <value.h>\n__global__ void k(int* out) { *out = VALUE + EXTRA; }"
    assert run_store_kernel(cupola.compile(source, (f"-I{tmp_path}", "-DEXTRA=2", "-lineinfo")).k) == 42
    assert run_store_kernel(cupola.compile(source, f"-I '{tmp_path}' -DEXTRA=3").k) == 43
    with pytest.raises(NVRTCError, match="--no-such-flag"):
        cupola.compile(source, ["--no-such-flag"])
    with pytest.raises(ValueError, match=r"'fast' in options is not a compiler flag"):
        cupola.compile(source, ["fast"])
    with pytest.raises(ValueError, match="requires a value"):
        cupola.compile(source, ["-I"])


def test_files_are_compiled_and_linked(tmp_path):
    template = "template <int N> __global__ void scaled(int* out) { *out = helper(N); }"
    paths = [tmp_path / "caller.cu", str(tmp_path / "helper.cu")]
    paths[0].write_text(f"#include <vector>\n{CALLER}\n{template}\nint main() {{ store<<<1, 1>>>(0); }}")
    (tmp_path / "helper.cu").write_text(HELPER)
    kernels = cupola.compile(paths, names=["scaled<1>"])
    assert list(kernels) == ["scaled<1>", "store"]
    copy = pickle.loads(pickle.dumps(kernels))
    assert [run_store_kernel(copy[name]) for name in ("store", "scaled<1>", "scaled<2>")] == [42, 4, 6]
    with pytest.raises(NVRTCError, match="absent"):
        cupola.compile(paths, names=["absent<1>"])
    with pytest.raises(ValueError, match="defined in input 1 and again"):
        cupola.compile([paths[1], paths[1]])
    with pytest.raises(ValueError, match="empty list"):
        cupola.compile([])


@pytest.mark.parametrize("location", ["working directory", "include path", "beside the file"])
def test_later_instances_read_the_original_headers(tmp_path, location):
    directory = tmp_path / "project"
    (directory / "detail").mkdir(parents=True)
    (directory / "value.h").write_text('#include "detail/../detail/inner.h"')
    (directory / "detail/inner.h").write_text("#define VALUE 10")
    (directory / "k.cu").write_text(TEMPLATE_WITH_HEADER)
    with contextlib.chdir(directory if location == "working directory" else tmp_path):
        source = directory / "k.cu" if location == "beside the file" else TEMPLATE_WITH_HEADER
        kernels = cupola.compile(source, {"include_path": "project" if location == "include path" else False})
    assert run_store_kernel(kernels["k<1>"]) == 11
    (directory / "detail/inner.h").write_text("#define VALUE 20")
    assert run_store_kernel(kernels["k<2>"]) == 12
    shutil.rmtree(directory)
    assert run_store_kernel(pickle.loads(pickle.dumps(kernels))["k<3>"]) == 13


def test_edited_header_with_an_absolute_path_is_an_error(tmp_path):
    header = tmp_path / "value.h"
    header.write_text("#define VALUE 10")
    kernels = cupola.compile(TEMPLATE_WITH_HEADER.replace("value.h", str(header)))
    header.write_text("#define VALUE 20")
    with pytest.raises(RuntimeError, match=r"value\.h has changed"):
        kernels["k<1>"]


def test_instantiate_returns_instances_in_order():
    kernels = cupola.compile("template <int N> __global__ void k(int* out) { static_assert(N); *out = N; }")
    instances = kernels.instantiate(["k<3>", "k<1>", "k<1 + 2>"])
    assert list(map(run_store_kernel, instances)) == [3, 1, 3]
    assert instances[0] is instances[2] is kernels["k<3>"]
    with pytest.raises(NVRTCError, match="static assertion"):
        kernels.instantiate(["k<4>", "k<0>"])


def test_name_that_several_files_define_is_ambiguous(tmp_path):
    for name in ("int", "float"):
        (tmp_path / f"{name}.cu").write_text(f"""
            struct Pair {{ {name} first; }};
            struct Common {{ short first; }};
            static __device__ {name} value;
            inline __device__ int shared = 7;
            static __global__ void helper() {{ value = shared++; }}
            void run_{name}() {{ helper<<<1, 1>>>(); }}""")
    options = {"disable_warnings": True}
    kernels = pickle.loads(pickle.dumps(cupola.compile(sorted(tmp_path.glob("*.cu")), options)))
    assert kernels.shared.item() == 7
    assert kernels.get_dtype("Common").itemsize == 2
    for name in ("value", "helper"):
        with pytest.raises(ValueError, match=f"{name} is ambiguous"):
            kernels[name]
    with pytest.raises(ValueError, match="Pair is ambiguous"):
        kernels.get_dtype("Pair")
