"""`ProgramOptions` and `LinkerOptions`: their flags, and that they are dataclasses."""

import copy
import dataclasses
import pickle

import numpy as np
import pytest

from cupola.core import LinkerOptions, ProgramOptions
from tests.support.compiling import ARCH

# An option, a value, and its flags.
NVRTC_FLAGS = [
    ("relocatable_device_code", False, "--relocatable-device-code=false"),
    ("extensible_whole_program", True, "--extensible-whole-program"),
    ("debug", 1, "--device-debug"),
    ("debug", False, ""),
    ("lineinfo", np.True_, "--generate-line-info"),
    ("device_code_optimize", True, "--dopt=on"),
    ("ptxas_options", ["-v", "-O2"], "--ptxas-options=-v --ptxas-options=-O2"),
    ("max_register_count", 32, "--maxrregcount=32"),
    ("ftz", True, "--ftz=true"),
    ("prec_sqrt", False, "--prec-sqrt=false"),
    ("prec_div", 0, "--prec-div=false"),
    ("fma", False, "--fmad=false"),
    ("use_fast_math", True, "--use_fast_math"),
    ("extra_device_vectorization", True, "--extra-device-vectorization"),
    ("link_time_optimization", True, "--dlink-time-opt"),
    ("gen_opt_lto", True, "--gen-opt-lto"),
    ("define_macro", "A", "--define-macro=A"),
    ("define_macro", ("A", "1"), "--define-macro=A=1"),
    ("define_macro", ["A", ("B", "2")], "--define-macro=A --define-macro=B=2"),
    ("undefine_macro", ("A", "B"), "--undefine-macro=A --undefine-macro=B"),
    ("include_path", ["/a", "/b"], "--include-path=/a --include-path=/b"),
    ("pre_include", "a.h", "--pre-include=a.h"),
    ("no_source_include", True, "--no-source-include"),
    ("std", "c++20", "--std=c++20"),
    ("builtin_move_forward", False, "--builtin-move-forward=false"),
    ("builtin_initializer_list", False, "--builtin-initializer-list=false"),
    ("disable_warnings", True, "--disable-warnings"),
    ("restrict", True, "--restrict"),
    ("device_as_default_execution_space", True, "--device-as-default-execution-space"),
    ("device_int128", True, "--device-int128"),
    ("optimization_info", "inline", "--optimization-info=inline"),
    ("no_display_error_number", True, "--no-display-error-number"),
    ("diag_error", 177, "--diag-error=177"),
    ("diag_suppress", [1, 2], "--diag-suppress=1 --diag-suppress=2"),
    ("diag_warn", (3,), "--diag-warn=3"),
    ("brief_diagnostics", True, "--brief-diagnostics=true"),
    ("time", "t.csv", "--time=t.csv"),
    ("split_compile", 0, "--split-compile=0"),
    ("fdevice_syntax_only", True, "--fdevice-syntax-only"),
    ("minimal", True, "--minimal"),
    ("no_cache", True, "--no-cache"),
    ("fdevice_time_trace", "trace", "--fdevice-time-trace=trace"),
    ("device_float128", True, "--device-float128"),
    ("frandom_seed", "7", "--frandom-seed=7"),
    ("ofast_compile", "max", "--Ofast-compile=max"),
    ("pch", True, "--pch"),
    ("create_pch", "a.pch", "--create-pch=a.pch"),
    ("use_pch", "a.pch", "--use-pch=a.pch"),
    ("pch_dir", "/a", "--pch-dir=/a"),
    ("pch_verbose", True, "--pch-verbose=true"),
    ("pch_messages", False, "--pch-messages=false"),
    ("instantiate_templates_in_pch", True, "--instantiate-templates-in-pch=true"),
    ("extra_sources", [("a", "b")], ""),
    ("use_libdevice", True, ""),
    ("numba_debug", True, "--numba-debug"),
]
LINKER_FLAGS = [
    ("max_register_count", 32, "-maxrregcount=32"),
    ("time", True, "-time"),
    ("verbose", True, "-verbose"),
    ("link_time_optimization", True, "-lto"),
    ("ptx", True, "-ptx"),
    ("optimization_level", 0, "-O0"),
    ("debug", True, "-g"),
    ("lineinfo", True, "-lineinfo"),
    ("ftz", True, "-ftz=1"),
    ("prec_div", False, "-prec-div=0"),
    ("prec_sqrt", False, "-prec-sqrt=0"),
    ("fma", True, "-fma=1"),
    ("kernels_used", ["a", "b"], "-kernels-used=a -kernels-used=b"),
    ("variables_used", "a", "-variables-used=a"),
    ("optimize_unused_variables", True, "-optimize-unused-variables"),
    ("ptxas_options", "-v", "-Xptxas=-v"),
    ("split_compile", 2, "-split-compile=2"),
    ("split_compile_extended", 2, "-split-compile-extended=2"),
    ("no_cache", True, "-no-cache"),
    ("incremental", True, "-r"),
]


def join_flags(flags):
    return b" ".join(flags).decode()


@pytest.mark.parametrize(("name", "value", "flags"), NVRTC_FLAGS)
def test_nvrtc_flags(name, value, flags):
    assert (
        join_flags(ProgramOptions(arch=ARCH, **{name: value}).as_bytes("nvrtc"))
        == f"-arch={ARCH} {flags}".strip()
    )


@pytest.mark.parametrize(("name", "value", "flags"), LINKER_FLAGS)
def test_linker_flags(name, value, flags):
    assert join_flags(LinkerOptions(arch=ARCH, **{name: value}).as_bytes()) == f"-arch={ARCH} {flags}"


@pytest.mark.parametrize(
    ("options", "rows", "omitted_field"),
    [(ProgramOptions, NVRTC_FLAGS, "use_bundled_headers"), (LinkerOptions, LINKER_FLAGS, "numba_debug")],
)
def test_tables_cover_every_field(options, rows, omitted_field):
    assert {field.name for field in dataclasses.fields(options)} == {
        "name",
        "arch",
        omitted_field,
        *(row[0] for row in rows),
    }


def test_nvvm_flags():
    options = ProgramOptions(arch=ARCH, debug=True, device_code_optimize=True, ftz=True, fma=False)
    assert set(join_flags(options.as_bytes("nvvm", "ltoir")).split()) == {
        *("-arch=compute_80", "-g", "-opt=3", "-ftz=1", "-fma=0", "-gen-lto")
    }
    assert ProgramOptions(arch=ARCH, device_code_optimize=False).as_bytes("NVVM")[1:] == [b"-opt=0"]


def test_nvvm_rejects_unsupported_options():
    with pytest.raises(Exception, match="lineinfo") as raised:
        ProgramOptions(arch=ARCH, lineinfo=True).as_bytes("nvvm")
    assert type(raised.value).__name__ == "CUDAError"


def test_unknown_backend():
    with pytest.raises(ValueError, match="nvvm"):
        ProgramOptions(arch=ARCH).as_bytes("gcc")
    with pytest.raises(ValueError, match="nvjitlink"):
        LinkerOptions(arch=ARCH).as_bytes("driver")


@pytest.mark.parametrize(
    ("modules", "error"),
    [
        (3, TypeError),
        (["ab"], TypeError),
        ([(1, "x")], TypeError),
        ([("a", 3)], TypeError),
        ([("a", "")], ValueError),
    ],
)
def test_invalid_extra_sources(modules, error):
    with pytest.raises(error):
        ProgramOptions(arch=ARCH, extra_sources=modules)


def test_default_architecture_is_that_of_device(device):
    assert ProgramOptions().arch == f"sm_{device.arch}"
    assert LinkerOptions().arch is None
    assert LinkerOptions().as_bytes() == [f"-arch=sm_{device.arch}".encode()]


def test_names_and_repr():
    assert (
        repr(ProgramOptions(name=None, arch=ARCH)) == "ProgramOptions(name='default_program', arch='sm_80')"
    )
    assert repr(LinkerOptions(arch=ARCH)).startswith(
        "LinkerOptions(name='<default linker>', arch='sm_80', max_reg"
    )


@pytest.mark.parametrize("cls", [ProgramOptions, LinkerOptions])
def test_options_are_dataclasses(cls):
    options = cls("name", ARCH, debug=True)
    assert options == copy.copy(options) == pickle.loads(pickle.dumps(options))
    assert options != dataclasses.replace(options, debug=False) == cls("name", ARCH, debug=False)
    assert dataclasses.asdict(options)["ftz"] is None
    options.max_register_count = 16
    assert dataclasses.astuple(options).count(16) == 1
    with pytest.raises(TypeError, match="unhashable"):
        hash(options)


def test_linker_numba_debug_is_deprecated():
    with pytest.warns(DeprecationWarning, match="numba_debug"):
        assert LinkerOptions(arch=ARCH, numba_debug=True).as_bytes() == [b"-arch=sm_80"]
