"""The host time of an operator's call and of an autotuned call, and `benchmark` against Triton's."""

import functools
from collections.abc import Callable
from typing import Any

import cupola
from benchmarks import fixtures
from benchmarks.estimates import Estimate
from benchmarks.harness import Benchmark, Namespace, time_statement
from benchmarks.targets import Headline, at_most

SOURCE = """
__global__ void scale(const float* x, float* y, float factor, size_t n) {
    size_t i = (size_t)blockIdx.x * blockDim.x + threadIdx.x;
    if (i < n) y[i] = factor * x[i];
}"""
TIMED_ELEMENT_COUNTS = (1 << 24, 1 << 26, 1 << 28)


def run_suite(benchmark: Benchmark) -> None:
    """Timing a kernel needs a GPU."""
    _compare_operator_calls(benchmark)
    _compare_tuned_calls(benchmark)
    if cupola.is_available():
        for element_count in TIMED_ELEMENT_COUNTS:
            _compare_with_do_bench(benchmark, element_count)


@functools.cache
def _get_kernel() -> Any:
    return cupola.compile(SOURCE).scale


@functools.cache
def _get_torch_namespace() -> Namespace:
    import torch

    kernel = _get_kernel()

    def scale_directly(x: torch.Tensor, factor: float) -> torch.Tensor:
        y = torch.empty_like(x)
        kernel[1, 256](x, y, factor, x.shape[0])
        return y

    torch_operator = torch.library.custom_op("benchmarks::scale", scale_directly, mutates_args=())
    torch_operator.register_autograd(lambda ctx, gradient: (torch_operator(gradient, 2.0), None))
    tensors = fixtures.get_tensors()
    return tensors | {
        "parameter": tensors["x"].clone().requires_grad_(),
        "function": scale_directly,
        "torch_operator": torch_operator,
        "operator": _create_operator(),
    }


def _create_operator() -> Any:
    kernel = _get_kernel()

    @cupola.custom_op
    def scale(x: Any, factor: float) -> Any:
        y = cupola.empty_like(x)
        kernel[1, 256](x, y, factor, x.shape[0])
        return y

    scale.register_backward(lambda inputs, output, gradient: scale(gradient, inputs[1]))
    return scale


def _compare_operator_calls(benchmark: Benchmark) -> None:
    statements = {
        "cupola.custom_op": "operator(x, 2.0)",
        "torch.library.custom_op": "torch_operator(x, 2.0)",
        "the allocation and the launch alone": "function(x, 2.0)",
        "cupola.custom_op, recording a gradient": "operator(parameter, 2.0)",
        "torch.library.custom_op, recording a gradient": "torch_operator(parameter, 2.0)",
    }
    times = benchmark.compare(
        "an eager call on a PyTorch tensor",
        {name: time_statement(code, _get_torch_namespace) for name, code in statements.items()},
        synchronize=fixtures.synchronize_device,
        max_seconds=3,
    )
    speedup = times.compute_ratio("torch.library.custom_op", "cupola.custom_op")
    benchmark.check_target(Headline.CUSTOM_OP_CALL, speedup)


def _compare_tuned_calls(benchmark: Benchmark) -> None:
    kernel = _get_kernel()

    def scale(x: Any, y: Any, *, block_size: int) -> None:
        kernel[1, block_size](x, y, 2.0, 32)

    functions = {"untuned": scale, "tuned": cupola.autotune(block_size=[32, 64])(scale)}

    def time_call(code: str, get_arrays: Callable[[], Namespace]) -> Any:
        return time_statement(code, lambda: functions | get_arrays())

    for name, get_arrays in (("PyTorch tensors", fixtures.get_tensors), ("Arrays", fixtures.get_arrays)):
        implementations = {
            "tuned": time_call("tuned(x, y)", get_arrays),
            "untuned": time_call("untuned(x, y, block_size=32)", get_arrays),
        }
        times = benchmark.compare(
            f"a call on {name}", implementations, synchronize=fixtures.synchronize_device, max_seconds=3
        )
        overhead = Estimate(times["tuned"].value - times["untuned"].value)
        benchmark.check_target(at_most(500, f"overhead of a tuned call on {name}, ns"), overhead)


def _compare_with_do_bench(benchmark: Benchmark, element_count: int) -> None:
    x, y = cupola.zeros(element_count, "float32"), cupola.empty(element_count, "float32")
    launch = functools.partial(_get_kernel()[element_count // 256, 256], x, y, 2.0, element_count)

    def measure_with_triton() -> float:
        from triton.testing import do_bench

        return do_bench(launch, return_mode="median") * 1e3

    probes = {"cupola": lambda: cupola.benchmark(launch).median * 1e6, "Triton": measure_with_triton}
    times = benchmark.measure(f"device time of a kernel on {element_count:,} floats", probes, unit="µs")
    ratios = times.compute_ratio("cupola", "Triton"), times.compute_ratio("Triton", "cupola")
    title = f"benchmark and do_bench on {element_count:,} floats, larger over smaller"
    benchmark.check_target(at_most(1.05, title), max(ratios))
