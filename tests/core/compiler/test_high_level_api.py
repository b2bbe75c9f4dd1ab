"""`cupola.compile`."""

import pickle
import warnings
from pathlib import Path

import pytest

import cupola
from cupola.core import CUDAError, NVRTCError, ProgramOptions
from tests.support.compiling import STORE, compile_source, run_store_kernel

SOURCE = """
__device__ int shared_global;
__global__ void saxpy(int* out) { *out = shared_global = 1; }
__global__ void twice(int* out) { *out = 2; }
__global__ void twice(float* out) {}
namespace ops {
__global__ void inner(int* out) { *out = 3; }
template <class T> __global__ void size(int* out) {
    static_assert(sizeof(T) > 1, "too narrow");
    *out = 10 * sizeof(T) + shared_global;
}
}"""


@pytest.fixture
def kernels():
    return cupola.compile(SOURCE, names=["ops::size<short>"])


def test_lookup_by_cxx_name(kernels):
    matches = [
        kernels.saxpy,
        kernels["saxpy"],
        kernels["twice( int * )"],
        kernels["ops::inner"],
        kernels.inner,
    ]
    assert [run_store_kernel(kernel) for kernel in matches] == [1, 1, 2, 3, 3]
    assert vars(kernels)["saxpy"] is kernels.saxpy
    assert list(kernels) == ["ops::inner", "ops::size<short>", "saxpy", "twice(float*)", "twice(int*)"]
    assert (len(kernels), dir(kernels), "saxpy" in kernels, "other" in kernels) == (
        5,
        ["saxpy", "shared_global"],
        True,
        False,
    )
    assert repr(kernels).startswith("<Kernels ops::inner, ")


def test_only_listed_instances_share_variables(kernels):
    run_store_kernel(kernels.saxpy)
    assert (
        run_store_kernel(kernels["ops::size<short>"])
        == run_store_kernel(kernels["ops::size<short int>"])
        == 21
    )
    with pytest.raises(RuntimeError, match=r"private copy of shared_global.*names=\['ops::size<double>'\]"):
        kernels["ops::size<double>"]


def test_each_compile_has_separate_variables(kernels):
    run_store_kernel(kernels.saxpy)
    assert run_store_kernel(cupola.compile(SOURCE, names="ops::size<short>")["ops::size<short>"]) == 20


def test_misspelled_name_lists_kernels(kernels):
    with pytest.raises(AttributeError, match=r"Did you mean 'saxpy'\? Its kernels are ops::inner, .*saxpy"):
        _ = kernels.sapxy
    with pytest.raises(KeyError, match=r"Did you mean 'ops::size<short>'"):
        kernels["ops::sise<int>"]
    with pytest.raises(KeyError, match=r"Look up one of 'twice\(float\*\)', 'twice\(int\*\)'"):
        kernels["twice"]
    with pytest.raises(KeyError, match=r"Its kernels are .*ops::size<\.\.\.>"):
        cupola.compile(SOURCE)["absent"]
    with pytest.raises(CUDAError, match=r"Did you mean 'store'\?"):
        compile_source(STORE).get_kernel("Store")


def test_instance_compile_error_is_reported(kernels):
    with pytest.raises(NVRTCError, match="too narrow"):
        kernels["ops::size<char>"]


def test_pickle_round_trip(kernels, compiler_runs):
    copy, saxpy, size = pickle.loads(pickle.dumps((kernels, kernels.saxpy, kernels["ops::size<short>"])))
    assert not compiler_runs
    assert (run_store_kernel(size), run_store_kernel(saxpy), run_store_kernel(size)) == (20, 1, 21)
    assert copy.saxpy == saxpy != kernels.saxpy
    with pytest.raises(RuntimeError, match="private copy"):
        copy["ops::size<int>"]


def test_pickle_from_other_architecture_is_recompiled(monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr("cupola.kernels.get_current_architecture", lambda: "sm_87")
        pickled = pickle.dumps(cupola.compile(STORE, {"arch": "sm_87"}))
    assert run_store_kernel(pickle.loads(pickled).store) == 42


def test_format_1_pickle_loads():
    kernels, code = pickle.loads(Path(__file__).with_name("format-1.pickle").read_bytes())
    assert run_store_kernel(kernels.store) == run_store_kernel(code.get_kernel("store")) == 42
    assert repr(code.get_kernel("store")).endswith(" store(int*)>")


def test_newer_pickle_format_is_rejected(monkeypatch):
    with monkeypatch.context() as patch:
        code = compile_source(STORE)
        patch.setattr("cupola.core.compiler._object_code.PICKLE_VERSION", 99)
        pickled = pickle.dumps(code)
    with pytest.raises(ValueError, match="format 99, by a newer cupola"):
        pickle.loads(pickled)


@pytest.mark.parametrize(("kind", "options"), [("cubin", None), ("ptx", None), ("ptx", {"lineinfo": True})])
def test_compiled_files(tmp_path, kind, options):
    path, code = tmp_path / f"store.{kind.upper()}", compile_source(SOURCE, kind).code
    path.write_bytes(b"\xef\xbb\xbf" + code.replace(b"\n", b"\r\n") if kind == "ptx" else code)
    kernels = cupola.compile(path, options)
    path.unlink()
    assert run_store_kernel(pickle.loads(pickle.dumps(kernels))["ops::inner"]) == 3


def test_compile_error_names_file_and_line(tmp_path):
    (tmp_path / "bad.cu").write_text("\n__global__ void k() { oops; }")
    for options in (None, ProgramOptions(lineinfo=True)):
        with pytest.raises(NVRTCError, match=r"bad\.cu\(2\): error"):
            cupola.compile(tmp_path / "bad.cu", options)


def test_warning_is_attributed_to_caller():
    source = "__global__ void k() { int idle; }"
    with pytest.warns(UserWarning, match="idle") as caught:
        cupola.compile(source)
    assert caught[0].filename == __file__
    with warnings.catch_warnings(action="error"):
        cupola.compile(source, {"disable_warnings": True})


def test_virtual_architecture_compiles_to_ptx():
    assert run_store_kernel(cupola.compile(STORE, {"arch": "compute_75"}).store) == 42


def test_repr_of_code_for_other_architecture(device):
    kernels = cupola.compile(STORE, {"arch": "sm_80" if device.compute_capability[0] != 8 else "sm_90"})
    assert repr(kernels) == "<Kernels of default_program, which cannot be loaded here>"
    with pytest.raises(CUDAError):
        kernels.store[1, 1](None)


def test_invalid_sources(tmp_path):
    with pytest.raises(ValueError, match=r"Path\('kernels.cu'\)"):
        cupola.compile("kernels.cu")
    with pytest.raises(TypeError, match="not bytes"):
        cupola.compile(STORE.encode())
    with pytest.raises(FileNotFoundError):
        cupola.compile(tmp_path / "absent.cu")
    with pytest.raises(ValueError, match="no options"):
        cupola.compile(tmp_path / "k.cubin", {"debug": True})
