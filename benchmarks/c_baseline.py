"""Timers for the loops of c_baseline.c, which is compiled on first use."""

import ctypes
import functools
import time
from collections.abc import Callable
from pathlib import Path

from benchmarks.harness import Namespace, Timer, TimerFactory
from benchmarks.native import build_and_load


def time_c_loop(
    function_name: str, parameter_names: str = "", create_namespace: Callable[[], Namespace] = dict
) -> TimerFactory:
    """Time `function_name`, called with the integers that `parameter_names` selects from the namespace."""

    def create_timer() -> Timer:
        function, namespace = _load_library()[function_name], create_namespace()
        arguments = [ctypes.c_size_t(int(namespace[name])) for name in parameter_names.split()]

        def measure_seconds(call_count: int) -> float:
            count_argument = ctypes.c_size_t(call_count)
            start_time = time.perf_counter()
            status = function(count_argument, *arguments)
            elapsed_seconds = time.perf_counter() - start_time
            if status:
                raise RuntimeError(f"a driver call in {function_name} failed")
            return elapsed_seconds

        # Subtract the overhead of the call through ctypes.
        return lambda call_count: measure_seconds(call_count) - measure_seconds(0)

    return create_timer


def load_driver() -> None:
    """Make the driver's symbols visible to the libraries that are loaded later."""
    ctypes.CDLL("libcuda.so.1", ctypes.RTLD_GLOBAL)


@functools.cache
def _load_library() -> ctypes.CDLL:
    load_driver()
    return build_and_load(Path(__file__).with_suffix(".c"), ctypes.CDLL, "-O2")
