"""One to sixteen threads that launch concurrently, each on its own stream, timed to completion."""

import functools
import threading
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

import numpy as np

import cupola
from benchmarks import fixtures
from benchmarks.harness import Benchmark, Namespace, Timer, time_statement

THREAD_COUNTS = (1, 2, 4, 8, 16)
PREBUILT_LAUNCH = "launch(stream, config, kernel, a, buffer, buffer, n)"
IMPLEMENTATIONS = {
    "checked, Arrays": ("cupola", "kernel[1, 1, stream](2.0, x, y, 0)"),
    "cupola": ("cupola", PREBUILT_LAUNCH),
    "NVIDIA": ("cuda", PREBUILT_LAUNCH),
}


def run_suite(benchmark: Benchmark) -> None:
    """The measurement is the elapsed time divided by the total number of launches."""
    speedups = {}
    for thread_count in THREAD_COUNTS:
        with ThreadPoolExecutor(thread_count) as pool:
            implementations = {
                name: functools.partial(_create_concurrent_timer, pool, thread_count, *arguments)
                for name, arguments in IMPLEMENTATIONS.items()
            }
            times = benchmark.compare(
                f"launches from {thread_count} threads",
                implementations,
                round_count=9,
                call_count=3200,
                max_seconds=0.4,
            )
        speedups[f"{thread_count}, prebuilt"] = times.compute_ratio("NVIDIA", "cupola")
        speedups[f"{thread_count}, checked"] = times.compute_ratio("NVIDIA", "checked, Arrays")
    benchmark.check_speedups("concurrent launches vs NVIDIA", speedups)


def _create_concurrent_timer(pool: ThreadPoolExecutor, thread_count: int, package: str, code: str) -> Timer:
    barrier = threading.Barrier(thread_count, timeout=30)

    def create_worker(namespace: Namespace) -> Callable[[int], None]:
        timer = time_statement(code, lambda: namespace)()

        def run_worker(call_count: int) -> None:
            namespace["device"].set_current()
            barrier.wait()
            timer(call_count)
            namespace["stream"].sync()

        return run_worker

    workers = [create_worker(_create_namespace(package)) for _ in range(thread_count)]

    def measure_seconds(call_count: int) -> float:
        start_time = time.perf_counter()
        for future in [pool.submit(run_worker, call_count // thread_count) for run_worker in workers]:
            future.result()
        return time.perf_counter() - start_time

    return measure_seconds


def _create_namespace(package: str) -> Namespace:
    namespace = fixtures.get_core_namespace(package)
    stream = namespace["device"].create_stream()
    return namespace | {
        "stream": stream,
        "config": namespace["LaunchConfig"](grid=1, block=1),
        "buffer": namespace["device"].allocate(1024, stream=stream),
        "x": cupola.zeros(fixtures.ELEMENT_COUNT, "float32"),
        "y": cupola.zeros(fixtures.ELEMENT_COUNT, "float32"),
        "a": np.float32(2),
        "n": np.int32(0),
    }
