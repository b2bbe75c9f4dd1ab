import numpy as np
import pytest

import cupola
from cupola.tuning import _search
from cupola.tuning._timing import Timing
from tests.support.frameworks import create_library_array

SOURCE = """
__device__ int call_count;
__global__ void add(float* x, float addend, int n) {
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < n) x[i] += addend;
}
__global__ void count_call() { ++call_count; }
__global__ void share(float* x) {
    __shared__ float value;
    if (threadIdx.x == 0) value = x[0] + 1;
    __syncwarp();
    x[threadIdx.x] = value;
}
template <int size> __global__ void reverse(float* x) {
    __shared__ float tile[size];
    tile[threadIdx.x] = x[threadIdx.x];
    __syncthreads();
    x[threadIdx.x] = tile[blockDim.x - 1 - threadIdx.x];
}"""


@pytest.fixture(scope="module")
def kernels():
    return cupola.compile(SOURCE)


@pytest.fixture(autouse=True)
def tuning_cache(monkeypatch, tmp_path):
    from cupola._support.disk_cache import DiskCache

    monkeypatch.setattr(
        "cupola.tuning._stored_trials.get_user_cache", lambda name: DiskCache(str(tmp_path), None)
    )


@pytest.fixture
def pending_times(monkeypatch):
    """The times that the next trials report."""
    times = []

    def benchmark(function, setup, timeout):
        for _ in range(2):
            setup()
            function()
        return Timing((times.pop(0),))

    monkeypatch.setattr(_search, "benchmark", benchmark)
    monkeypatch.setattr(_search, "is_timing_meaningful", lambda: True)
    return times


def create_increment(kernels, block_sizes=(32, 64, 128)):
    @cupola.autotune(block_size=block_sizes)
    def increment(x, *, block_size):
        size = x.shape[0]
        kernels.add[-(-size // block_size), block_size](x, 1, size)
        return x

    return increment


def to_list(array):
    return array.numpy().tolist() if isinstance(array, cupola.Array) else array.tolist()


@pytest.mark.parametrize("library", ["cupola", "torch", "cupy"])
def test_in_place_kernel_takes_effect_once(kernels, library):
    increment, x = create_increment(kernels), create_library_array(library, np.arange(100, dtype=np.float32))
    assert increment(x) is x
    assert to_list(x) == list(range(1, 101))
    increment(x)
    assert to_list(x) == list(range(2, 102))
    assert [trial.error for result in increment.results for trial in result.trials] == [None] * 3


@pytest.mark.parametrize("library", ["torch", "jax"])
@pytest.mark.parametrize("is_operator_outermost", [True, False])
def test_composes_with_custom_op(kernels, library, is_operator_outermost):
    increment = create_increment(kernels)
    if is_operator_outermost:
        operator = cupola.custom_op(increment)
    else:
        operator = cupola.autotune(block_size=[32, 64])(cupola.custom_op(increment.__wrapped__))
    for _ in range(2):
        assert operator(create_library_array(library, np.zeros(70, np.float32))).tolist() == [1] * 70
    assert len(operator.results) == 1


def test_captured_arrays_and_variables_are_restored(kernels):
    total = cupola.zeros(4, np.float32)
    kernels.call_count.fill(0)

    @cupola.autotune(block_size=[4, 8])
    def step(*, block_size):
        kernels.add[1, block_size](total[1:], 1, 3)
        kernels.count_call[1, 1]()

    step()
    assert (to_list(total), kernels.call_count.item()) == ([0, 1, 1, 1], 1)


def test_function_that_cannot_be_traced(kernels, pending_times):
    def add_first(x, *, block_size):
        x[1] = x[1].item() + 10
        kernels.add[1, block_size](x, x[0].item(), 2)

    pending_times += [2, 1]
    for _ in range(2):  # The second tuner finds the stored trials.
        tuner, x = cupola.autotune(block_size=[2, 4])(add_first), cupola.to_device(np.float32([1, 2]))
        tuner(x)
        assert (to_list(x), tuner.results[0].configuration) == ([2, 13], {"block_size": 4})


def test_fastest_is_selected_for_each_class_of_shapes(kernels, pending_times, capsys):
    increment = create_increment(kernels)
    pending_times += [3e-6, 1e-6, 2e-6, 3, 2, 1]
    for size in (100, 99, 200, 101):
        assert to_list(increment(cupola.zeros(size, np.float32))) == [1] * size
    assert [result.configuration["block_size"] for result in increment.results] == [64, 128]
    increment.print_results()
    assert capsys.readouterr().out.splitlines()[:3] == [
        "increment(x: float32[100])",
        "  block_size=32   3 µs (spread 0 s, 1 samples)",
        "* block_size=64   1 µs (spread 0 s, 1 samples)",
    ]


def test_stored_selection_lasts_until_the_code_changes(kernels, pending_times):
    def tune(kernels):
        increment = create_increment(kernels, (32, 64))
        increment(cupola.zeros(8, np.float32))
        return increment.results[0].configuration["block_size"]

    pending_times += [2, 1, 1, 2]
    assert tune(kernels) == tune(cupola.compile(SOURCE)) == 64
    assert tune(cupola.compile(SOURCE.replace("+= addend", "-= addend"))) == 32


def test_explicit_value_is_not_tuned():
    record = cupola.autotune(a=[1, 2], b=[3])(lambda *, a, b: (a, b))
    assert [record(a=5), record(a=6), record(a=5), record(a=7, b=8)] == [(5, 3), (6, 3), (5, 3), (7, 8)]


def test_configurations_beyond_a_limit_are_skipped(kernels):
    increment = create_increment(kernels, (2048, 64))
    assert to_list(increment(cupola.zeros(2, np.float32))) == [1, 1]
    assert increment.results[0].configuration == {"block_size": 64}
    assert "the limit is 1024" in increment.results[0].trials[0].error
    with pytest.raises(ValueError, match="Every configuration of increment exceeds a limit"):
        create_increment(kernels, (2048,))(cupola.zeros(2, np.float32))


@pytest.mark.gpu
def test_static_shared_memory_limit_is_skipped(kernels):
    reverse = cupola.autotune(size=[1 << 20, 2])(lambda x, size: kernels[f"reverse<{size}>"][1, 2](x))
    x = cupola.to_device(np.float32([1, 2]))
    reverse(x)
    assert (to_list(x), reverse.results[0].configuration) == ([2, 1], {"size": 2})


def test_disagreeing_configuration_is_rejected(kernels, pending_times):
    def add(x, *, addend):
        kernels.add[1, 32](x, addend, 3)

    tuner = cupola.autotune(addend=[1, 1.001, 1.000001])(add)
    pending_times += [3, 2]
    with pytest.warns(RuntimeWarning, match=r"addend=1.001 disagrees .* x differs in 3 of 3 elements"):
        tuner(cupola.zeros(3, np.float32))
    assert tuner.results[0].configuration == {"addend": 1.000001}
    tuner = cupola.autotune(addend=[1, 1.001], rtol=0.01, atol=0)(add)
    pending_times += [2, 1]
    tuner(cupola.zeros(3, np.float32))
    assert tuner.results[0].configuration == {"addend": 1.001}


@pytest.mark.skipif(cupola.is_available(), reason="needs the sanitizer")
def test_sanitizer_checks_every_configuration(kernels):
    tuner = cupola.autotune(block_size=[32, 64])(lambda x, block_size: kernels.share[1, block_size](x))
    x = cupola.zeros(64, np.float32)
    with pytest.raises(cupola.CUDAError, match=r"(?s)race.*block_size=64"):
        tuner(x)
    assert to_list(x) == [0] * 64


def test_capture_does_not_tune(kernels):
    increment, x = create_increment(kernels), cupola.zeros(3, np.float32)
    with pytest.warns(RuntimeWarning, match="a capture is active"), cupola.record() as recording:
        increment(x)
    recording()
    assert (to_list(x), increment.results) == ([1] * 3, [])


@pytest.mark.parametrize(
    ("candidates", "error_type", "message"),
    [
        ({}, TypeError, "at least one parameter"),
        ({"size": 4}, TypeError, "size must be a list"),
        ({"size": []}, ValueError, "at least one candidate"),
        ({"tile": [1]}, TypeError, "no keyword parameter 'tile'"),
    ],
)
def test_invalid_candidates(candidates, error_type, message):
    with pytest.raises(error_type, match=message):
        cupola.autotune(**candidates)(lambda size: None)
