"""The host time of one launch with four arguments. The kernel processes no elements."""

import ctypes
import functools
import importlib
from collections.abc import Callable

import numpy as np

import cupola
from benchmarks import fixtures
from benchmarks.c_baseline import time_c_loop
from benchmarks.harness import Benchmark, Namespace, TimerFactory, time_statement
from benchmarks.processes import get_resident_bytes
from benchmarks.targets import Headline, at_most
from benchmarks.tvm_launcher import build_tvm_launcher
from cupola.bindings.checked import driver

CHECKED_LAUNCH = "kernel[1, 1](2.0, x, y, 0)"
CHECKED_LAUNCH_ON_STREAM = "kernel[1, 1, stream](2.0, x, y, 0)"
TYPICAL_CORE_LAUNCH = (
    "launch(stream, LaunchConfig(grid=1, block=1), kernel,"
    " np.float32(2), x.data_ptr(), y.data_ptr(), np.int32(0))"
)
PREBUILT_LAUNCH = "launch(stream, config, kernel, a, x, y, n)"
BINDING_LAUNCH = "driver.cuLaunchKernel(function, 1, 1, 1, 1, 1, 1, 0, stream, parameters, 0)"


def run_suite(benchmark: Benchmark) -> None:
    """Compare launches on the default stream and on a created stream, then check for a memory leak."""
    _compare_on_default_stream(benchmark)
    _compare_on_created_stream(benchmark)
    if cupola.is_available():
        growth = benchmark.measure(
            "growth of memory in a million launches", {"cupola": _measure_memory_growth_kib}, unit="KiB"
        )
        benchmark.check_target(at_most(1024, "growth of memory in a million launches, KiB"), growth["cupola"])


def _compare_on_default_stream(benchmark: Benchmark) -> None:
    implementations = {
        "C": time_c_loop("launch_saxpy", "function stream x y", lambda: _get_handles() | {"stream": 0}),
        "checked, PyTorch tensors": _time_checked_launch(CHECKED_LAUNCH, fixtures.get_tensors),
        "checked, Arrays": _time_checked_launch(CHECKED_LAUNCH, fixtures.get_arrays),
        "checked, CuPy arrays": _time_checked_launch(CHECKED_LAUNCH, fixtures.get_cupy_arrays),
        "checked, a JAX array and an Array": _time_checked_launch(CHECKED_LAUNCH, _create_jax_arguments),
        "cuda.core as users write it": time_statement(
            TYPICAL_CORE_LAUNCH, _create_nvidia_default_stream_namespace
        ),
        "CuPy": time_statement(
            "kernel((1,), (1,), (np.float32(2), x, y, np.int32(0)))", _create_cupy_namespace
        ),
        "TVM-FFI, unchecked": time_statement("launch_saxpy(2.0, x, y, 0)", _create_tvm_namespace),
    }
    times = benchmark.compare(
        "a launch on the default stream", implementations, synchronize=fixtures.synchronize_device
    )
    for target, numerator, denominator in (
        (Headline.TORCH_LAUNCH, "checked, PyTorch tensors", "C"),
        (Headline.TVM_FFI_LAUNCH, "TVM-FFI, unchecked", "checked, PyTorch tensors"),
        (Headline.CUPY_LAUNCH, "checked, CuPy arrays", "C"),
        (Headline.JAX_LAUNCH, "checked, a JAX array and an Array", "C"),
    ):
        benchmark.check_target(target, times.compute_ratio(numerator, denominator))


def _compare_on_created_stream(benchmark: Benchmark) -> None:
    implementations = {
        "C": time_c_loop("launch_saxpy", "function stream x y", _get_handles),
        "checked, Arrays": _time_checked_launch(CHECKED_LAUNCH_ON_STREAM, fixtures.get_arrays),
        "checked, PyTorch tensors of another stream": _time_checked_launch(
            CHECKED_LAUNCH_ON_STREAM, fixtures.get_tensors
        ),
        "cuda.core as users write it": time_statement(
            TYPICAL_CORE_LAUNCH, lambda: _create_tensor_namespace("cuda")
        ),
    }
    for name, package in fixtures.PACKAGES.items():
        implementations[f"core.launch prebuilt, {name}"] = time_statement(
            PREBUILT_LAUNCH, functools.partial(_create_prebuilt_namespace, package)
        )
        implementations[f"cuLaunchKernel prebuilt, {name}"] = time_statement(
            BINDING_LAUNCH, functools.partial(_create_binding_namespace, package)
        )
    times = benchmark.compare(
        "a launch on a created stream", implementations, synchronize=fixtures.synchronize_device
    )
    for function_name in ("core.launch", "cuLaunchKernel"):
        time_ratio = times.compute_ratio(f"{function_name} prebuilt, cupola", "C")
        benchmark.check_target(at_most(1.15, f"{function_name} prebuilt, time over C"), time_ratio)


def _time_checked_launch(code: str, create_arguments: Callable[[], Namespace]) -> TimerFactory:
    return time_statement(code, lambda: fixtures.get_core_namespace("cupola") | create_arguments())


def _create_tensor_namespace(package: str) -> Namespace:
    return fixtures.get_core_namespace(package) | fixtures.get_tensors() | {"np": np}


def _create_nvidia_default_stream_namespace() -> Namespace:
    namespace = _create_tensor_namespace("cuda")
    return namespace | {"stream": namespace["device"].default_stream}


def _create_jax_arguments() -> Namespace:
    x = fixtures.import_jax().device_put(np.ones(fixtures.ELEMENT_COUNT, np.float32))
    return fixtures.get_arrays() | {"x": x.block_until_ready()}


def _create_tvm_namespace() -> Namespace:
    return fixtures.get_tensors() | {"launch_saxpy": build_tvm_launcher(_get_handles()["function"])}


def _create_cupy_namespace() -> Namespace:
    import cupy

    return fixtures.get_cupy_arrays() | {"kernel": cupy.RawKernel(fixtures.SAXPY, "saxpy"), "np": np}


@functools.cache
def _get_handles() -> Namespace:
    """Return the kernel, stream and addresses as integers, shared by C and both bindings."""
    namespace = fixtures.get_core_namespace("cupola")
    return {
        "function": int(driver.cuKernelGetFunction(namespace["kernel"].handle)),
        "stream": int(namespace["stream"].handle),
        "x": int(driver.cuMemAlloc(4 * fixtures.ELEMENT_COUNT)),
        "y": int(driver.cuMemAlloc(4 * fixtures.ELEMENT_COUNT)),
    }


def _create_prebuilt_namespace(package: str) -> Namespace:
    namespace = fixtures.get_core_namespace(package)
    arguments = {"a": np.float32(2), "x": _get_handles()["x"], "y": _get_handles()["y"], "n": np.int32(0)}
    return namespace | arguments | {"config": namespace["LaunchConfig"](grid=1, block=1)}


def _create_binding_namespace(package: str) -> Namespace:
    bindings, handles = importlib.import_module(f"{package}.bindings.driver"), _get_handles()
    values = (
        ctypes.c_float(2),
        ctypes.c_void_p(handles["x"]),
        ctypes.c_void_p(handles["y"]),
        ctypes.c_int(0),
    )
    pointers = (ctypes.c_void_p * len(values))(*map(ctypes.addressof, values))
    namespace = {
        "driver": bindings,
        "function": bindings.CUfunction(handles["function"]),
        "stream": bindings.CUstream(handles["stream"]),
        "parameters": ctypes.addressof(pointers),
        "keepalive": (values, pointers),
    }
    (status,) = eval(BINDING_LAUNCH, namespace)
    if status:
        raise RuntimeError(f"cuLaunchKernel returned {status!r}")
    return namespace


def _measure_memory_growth_kib() -> float:
    timer = _time_checked_launch(CHECKED_LAUNCH, fixtures.get_tensors)()
    timer(20_000)  # The driver allocates its launch queue as it first fills.
    fixtures.synchronize_device()
    initial_bytes = get_resident_bytes()
    timer(1_000_000)
    fixtures.synchronize_device()
    return (get_resident_bytes() - initial_bytes) / 1024
