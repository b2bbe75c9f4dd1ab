"""Runs several compiles at once."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext

from cupola._support.operating_system import get_usable_cpu_count
from cupola.bindings.errors import CUDAError
from cupola.core.submission._context_state import get_current_context
from cupola.pathfinder import DynamicLibNotFoundError


def compile_in_parallel[Input, Output](
    compile_one: Callable[[Input], Output], inputs: Iterable[Input]
) -> list[Output]:
    """Return `compile_one(input)` for each of `inputs`, with one thread per CPU. NVRTC releases the GIL.

    The threads run in the caller's context, so they compile for its device. The first exception in input
    order is raised, and the calls that have not started are cancelled.
    """
    try:
        context = get_current_context() or nullcontext()
    except (CUDAError, DynamicLibNotFoundError):  # Compiling needs no driver.
        context = nullcontext()

    def compile_in_context(item: Input) -> Output:
        with context:
            return compile_one(item)

    with ThreadPoolExecutor(get_usable_cpu_count(), "cupola-compile") as executor:
        return list(executor.map(compile_in_context, inputs))
