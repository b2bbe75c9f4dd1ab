"""`cupola compile` and `cupola cache`."""

import pytest

import cupola
from tests.support.compiling import STORE, run_store_kernel

SOURCE = """#include "size.h"
// Größe
template <class T> __global__ void reverse(T* x) {
    __shared__ T tile[SIZE];
    tile[threadIdx.x] = x[threadIdx.x];
    __syncthreads();
    x[threadIdx.x] = tile[SIZE - 1 - threadIdx.x];
}
template <int N> __global__ void unnamed() {}
extern "C" __global__ void gather(float* x, const int* i) {
    int unused;
    float copy[COPIES];
    for (int k = 0; k < COPIES; k++) copy[k] = x[k];
    x[0] = copy[*i];
}
"""


def test_compile_lists_resource_usage(run_cupola, tmp_path):
    (tmp_path / "my headers").mkdir()
    (tmp_path / "my headers/size.h").write_text("#define SIZE 64")
    (tmp_path / "é 1.cu").write_text(SOURCE, "utf-8-sig", newline="\r\n")
    flags = ["--arch", "sm_90", "-I", "my headers", "-DCOPIES=100", "--name", "reverse<double>"]
    process = run_cupola("compile", "é 1.cu", *flags, CUPOLA_DEVICE="gpu")
    title, _, gather, reverse, hint = process.stdout.splitlines()
    assert (process.returncode, title) == (0, "é 1.cu, for sm_90: 2 kernels")
    assert gather.split(None, 4)[1:] == ["0", "400", "0", "gather(float*, const int*)"]
    assert reverse.split(None, 4)[1:] == ["512", "0", "0", "reverse<double>(double*)"]
    assert 4 <= int(reverse.split()[0]) < int(gather.split()[0]) <= 255
    assert "--name 'unnamed<...>'" in hint
    assert '"unused" was declared but never referenced' in process.stderr
    assert "ptxas" not in process.stderr


@pytest.mark.parametrize("output", ["store.cubin", "store.ptx"])
def test_compiled_output_runs(run_cupola, tmp_path, output):
    (tmp_path / "store.cu").write_text(STORE)
    process = run_cupola("compile", "store.cu", "-o", output)
    assert (process.returncode, process.stderr) == (0, "")
    kernel = cupola.compile(tmp_path / output).store
    assert run_store_kernel(kernel) == 42
    if cupola.is_available():
        assert int(process.stdout.splitlines()[2].split()[0]) == kernel.attributes.num_regs


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["missing.cu"], "missing.cu: No such file or directory"),
        (["."], ".: Is a directory"),
        (["invalid.cu", "-o", "existing.ptx"], 'invalid.cu(1): error: identifier "undeclared" is undefined'),
        (["utf16.cu"], "it is UTF-16"),
        (["existing.ptx"], "already compiled"),
        (["valid.cu", "-o", "valid.cu"], "must end in .cubin or .ptx"),
        (["valid.cu", "-o", "missing/x.cubin"], "missing/x.cubin: No such file or directory"),
        (["valid.cu", "--arch", "hopper"], "--arch must be like sm_90"),
        (["valid.cu", "--arch", "sm_35"], "compiles for sm_75"),
    ],
)
def test_compile_failure_is_reported_and_preserves_files(run_cupola, tmp_path, arguments, message):
    files = {
        "valid.cu": STORE,
        "invalid.cu": "__global__ void k() { undeclared; }",
        "existing.ptx": "existing",
    }
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    (tmp_path / "utf16.cu").write_text(STORE, "utf-16")
    process = run_cupola("compile", *arguments)
    assert (process.returncode, process.stdout) == (1, "")
    assert process.stderr.startswith("cupola: ")
    assert message in process.stderr
    assert {name: (tmp_path / name).read_text() for name in files} == files


def test_cache_shows_and_clears_only_its_entries(run_python, run_cupola, tmp_path):
    def get_entry_counts():
        directory, _, *rows = run_cupola("cache").stdout.splitlines()
        assert directory == str(tmp_path / "cache")
        return {row.split()[0]: int(row.split()[1]) for row in rows}

    assert get_entry_counts() == {"compiled": 0, "cpu": 0, "programs": 0}
    run_python(
        "-c",
        f"import cupola; cupola.compile({STORE!r}); cupola.core.utils.FileStreamProgramCache()['a'] = b'b'",
    )
    assert get_entry_counts() == {"compiled": 1, "cpu": 0, "programs": 1}
    (notes := tmp_path / "cache/compiled/notes.txt").write_text("mine")
    assert run_cupola("cache", "clear").stdout.startswith("Removed 2 entries")
    assert not any(get_entry_counts().values())
    assert notes.read_text() == "mine"


def test_failure_to_clear_cache_is_an_error(run_cupola, tmp_path):
    (tmp_path / "cache/cpu/directory.entry").mkdir(parents=True)
    process = run_cupola("cache", "clear")
    assert process.returncode == 1
    assert "still in" in process.stderr
