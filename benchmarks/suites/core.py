"""The host time of common `core` operations: ours, NVIDIA's, and any equivalent in C or CuPy."""

import functools
import importlib
from collections.abc import Callable

from benchmarks import fixtures
from benchmarks.c_baseline import time_c_loop
from benchmarks.harness import Benchmark, Namespace, time_statement
from benchmarks.targets import Headline

CREATE_VIEW = "StridedMemoryView.from_any_interface(x, stream_ptr=-1)"

# Each operation's statement, and the function that creates its arrays.
OPERATIONS: dict[str, tuple[str, Callable[[], Namespace] | None]] = {
    "Device()": ("Device()", None),
    "LaunchConfig(...)": ("LaunchConfig(grid=1, block=1)", None),
    "allocate and close 1 KiB": ("device.allocate(1024, stream=stream).close()", None),
    "stream.record(), a new event": ("stream.record()", None),
    "stream.sync(), idle": ("stream.sync()", None),
    "view of a PyTorch tensor": (CREATE_VIEW, fixtures.get_tensors),
    "view of a CuPy array": (CREATE_VIEW, fixtures.get_cupy_arrays),
}


def run_suite(benchmark: Benchmark) -> None:
    """Compare each operation, then check the mean and the worst speed-up."""
    extra_implementations = {
        "allocate and close 1 KiB": {
            "C": time_c_loop("allocate_and_free", "stream", _create_stream_namespace),
            "CuPy's pool": time_statement("alloc(1024)", _create_cupy_namespace),
        },
        "stream.record(), a new event": {
            "C": time_c_loop("record_new_event", "stream", _create_stream_namespace)
        },
        "stream.sync(), idle": {"C": time_c_loop("sync_stream", "stream", _create_stream_namespace)},
    }
    speedups = {}
    for title, (code, create_arrays) in OPERATIONS.items():
        implementations = {
            name: time_statement(code, functools.partial(_create_namespace, package, create_arrays))
            for name, package in fixtures.PACKAGES.items()
        }
        times = benchmark.compare(
            title,
            extra_implementations.get(title, {}) | implementations,
            synchronize=fixtures.synchronize_device,
        )
        speedups[title] = times.compute_ratio("NVIDIA", "cupola")
    benchmark.check_speedups(
        "common core operations vs NVIDIA",
        speedups,
        mean_target=Headline.CORE_OPERATIONS_MEAN,
        worst_target=Headline.CORE_OPERATIONS_WORST,
    )


def _create_namespace(package: str, create_arrays: Callable[[], Namespace] | None) -> Namespace:
    namespace = fixtures.get_core_namespace(package)
    if create_arrays:
        view_class = importlib.import_module(f"{package}.core.utils").StridedMemoryView
        return create_arrays() | {"StridedMemoryView": view_class}
    # A live allocation stops the pool from releasing its memory at a synchronization.
    return namespace | {"keepalive": namespace["device"].allocate(1024, stream=namespace["stream"])}


def _create_stream_namespace() -> Namespace:
    return {"stream": fixtures.get_core_namespace("cupola")["stream"].handle}


def _create_cupy_namespace() -> Namespace:
    import cupy

    return {"alloc": cupy.cuda.alloc}
