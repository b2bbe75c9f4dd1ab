"""Module variables as arrays."""

import gc
import pickle
import subprocess
import sys

import numpy as np
import pytest

import cupola
from tests.support.compiling import compile_source, run_store_kernel

SOURCE = """
struct Settings { short count; double scale; };
__constant__ float weights[2][3];
__device__ Settings settings = {3, 0.5};
namespace a { __device__ int counter = 1; static __device__ long long hidden = 7; }
namespace b { __managed__ int counter = 2; }
__constant__ const int table[2] = {4, 5};
__global__ void read(int* out) { *out = weights[1][2] * settings.count + a::hidden; }
__global__ void look_up(int* out) { *out = table[*out]; }
__global__ void increment() { a::counter += 10; }
template <class T> __global__ void weighted(T* out) { *out = weights[0][0]; }
template <int N> __global__ void from_table(int* out) {
    static __device__ int call_count;
    if (*out == 7) printf("seven");
    *out = table[(*out + N) & 1] + 100 * ++call_count;
}"""


@pytest.fixture
def kernels(device):
    return cupola.compile(SOURCE)


def test_variables_have_their_shape_dtype_and_initial_value(kernels):
    assert (kernels.weights.shape, kernels.weights.dtype) == ((2, 3), np.float32)
    assert kernels.settings.numpy()[()].tolist() == (3, 0.5)
    assert [kernels[name].numpy()[()] for name in ("a::counter", "b::counter", "hidden")] == [1, 2, 7]
    assert kernels.hidden.dtype == np.int64


def test_writes_and_launches_are_ordered_across_streams(kernels, device):
    streams, output = [device.create_stream() for _ in range(2)], cupola.zeros(1, np.int32)
    kernels.increment[1, 1, streams[0]]()
    assert kernels["a::counter"].numpy() == 11
    for value in (1, 2):
        kernels.weights.fill(value, stream=streams[0])
        kernels.read[1, 1, streams[1]](output)
        kernels.increment[1, 1, streams[1]]()
        assert (output.numpy()[0], kernels["a::counter"].numpy()) == (3 * value + 7, 11 + 10 * value)


def test_array_keeps_its_module_loaded(device):
    weights = cupola.compile(SOURCE).weights
    gc.collect()
    weights.fill(4)
    assert weights.numpy().sum() == 24


def test_closing_the_array_leaves_the_variable(kernels):
    kernels.weights.fill(1)
    kernels.weights.close()
    assert run_store_kernel(kernels.read) == 10


def test_invalid_accesses(kernels):
    with pytest.raises(AttributeError, match=r"kernels\.weights\.copy_from"):
        kernels.weights = np.zeros((2, 3), np.float32)
    with pytest.raises(TypeError, match=r"kernels\['a::counter'\]\.copy_from"):
        kernels["a::counter"] = 1
    with pytest.raises(TypeError, match="float64"):
        kernels.weights.copy_from(np.zeros(3))
    with pytest.raises(AttributeError, match=r"several variables named 'counter'.*a::counter"):
        _ = kernels.counter
    assert kernels.table.numpy().tolist() == [4, 5]
    with pytest.raises((TypeError, ValueError), match="read-only"):
        kernels.table.fill(0)
    with pytest.raises(KeyError, match=r"Its variables are .*weights"):
        kernels["wieghts"]


def test_instance_shares_variables_or_raises(kernels):
    output = cupola.zeros(1, np.float32)
    with pytest.raises(RuntimeError, match=r"private copy of weights.*names=\['weighted<float>'\]"):
        kernels.weighted[1, 1](output)
    listed = cupola.compile(SOURCE, names=["weighted<float>"])
    listed.weights.fill(2.5)
    listed.weighted[1, 1](output)
    assert output.numpy()[0] == 2.5


def test_instance_may_use_constants_and_its_own_static_variables(kernels):
    assert [run_store_kernel(kernels[name]) for name in ("from_table<2>", "from_table<1 + 1>")] == [105, 205]


def test_variable_reached_through_a_function_is_detected(device):
    kernels = cupola.compile("""
        __device__ __noinline__ int next_ticket() { static int ticket; return ++ticket; }
        template <int N> __global__ void k(int* out) { *out = next_ticket(); }""")
    with pytest.raises(RuntimeError, match=r"private copy of next_ticket\(\)::ticket"):
        kernels["k<1>"]


def test_variables_of_pickles_and_of_files(kernels, tmp_path):
    assert pickle.loads(pickle.dumps(kernels)).settings.dtype == kernels.get_dtype("Settings")
    (tmp_path / "k.cu").write_text(SOURCE)
    subprocess.run(
        [sys.executable, "-m", "cupola", "compile", "k.cu", "-o", "k.cubin"], cwd=tmp_path, check=True
    )
    assert cupola.compile(tmp_path / "k.cubin").settings.numpy()[()].tolist() == (3, 0.5)
    (tmp_path / "bare.cubin").write_bytes(compile_source("__device__ short value = 258;").code)
    assert cupola.compile(tmp_path / "bare.cubin").value.numpy().tolist() == [2, 1]


def test_first_lookup_during_a_recording_names_the_remedy(device):
    kernels = cupola.compile("__device__ int level = 3;")
    with pytest.raises(RuntimeError, match=r"kernels\['level'\] before record"), cupola.record():
        kernels.level.fill(1)
    assert kernels.level.item() == 3
