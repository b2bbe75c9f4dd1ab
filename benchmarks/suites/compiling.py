"""Recompiling a source, in the same process and in a new one, and compiling new sources."""

import importlib
import os
import subprocess
import sys
import tempfile
import uuid
from collections.abc import Callable

from benchmarks.estimates import Estimate, find_extreme
from benchmarks.fixtures import PACKAGES
from benchmarks.harness import Benchmark, Namespace, TimerFactory, time_statement
from benchmarks.targets import Headline

SMALL_SOURCE = "".join(
    f'extern "C" __global__ void {name}(float a, const float* x, float* y, int n) {{\n'
    f"    int i = blockIdx.x * blockDim.x + threadIdx.x;\n    if (i < n) y[i] {operation} a * x[i];\n}}\n"
    for name, operation in {"scale": "=", "saxpy": "+=", "multiply": "*="}.items()
)
CUB_SOURCE = """
#include <cub/block/block_reduce.cuh>
extern "C" __global__ void sum_block(const float* x, float* sum) {
    __shared__ cub::BlockReduce<float, 256>::TempStorage storage;
    float result = cub::BlockReduce<float, 256>(storage).Sum(x[threadIdx.x]);
    if (threadIdx.x == 0) *sum = result;
}
"""
COMPILE_STATEMENT = 'Program(source, "c++", ProgramOptions(**options)).compile("cubin")'
NEW_PROCESS_TEMPLATE = f"""
import os, time
from {{package}}.core import Device, Program, ProgramOptions
if os.path.exists("/dev/nvidiactl"):
    Device().set_current()
source, options = {{source!r}}, {{options!r}}
start = time.perf_counter()
{COMPILE_STATEMENT}
print(time.perf_counter() - start)
"""


def run_suite(benchmark: Benchmark) -> None:
    """Each package uses its default caching.

    A new process is timed after its imports and, with a GPU, after driver initialization.
    """
    with tempfile.TemporaryDirectory() as directory:
        os.environ.update(
            CUPOLA_CACHE="1", CUPOLA_CACHE_DIR=directory, PYTHONPYCACHEPREFIX=f"{directory}/bytecode"
        )
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        for location, time_compilation, target in (
            ("the same process", _time_in_same_process, Headline.RECOMPILE_IN_SAME_PROCESS),
            ("a new process", _time_in_new_process, Headline.RECOMPILE_IN_NEW_PROCESS),
        ):
            speedups = [
                _compare(benchmark, f"recompiling {title} in {location}", time_compilation, source)
                for title, source in (("three small kernels", SMALL_SOURCE), ("a CUB kernel", CUB_SOURCE))
            ]
            benchmark.check_target(target, find_extreme(speedups))
        _compare(benchmark, "compiling three new small kernels", _time_new_variant, SMALL_SOURCE)
        speedup = _compare(
            benchmark, "compiling another variant of a CUB kernel", _time_new_variant, CUB_SOURCE
        )
        benchmark.check_target(Headline.CUB_VARIANT, speedup)


def _compare(
    benchmark: Benchmark, title: str, time_compilation: Callable[[str, str], TimerFactory], source: str
) -> Estimate:
    """Return our speed-up over NVIDIA."""
    implementations = {name: time_compilation(package, source) for name, package in PACKAGES.items()}
    times = benchmark.compare(title, implementations, round_count=9, call_count=1, unit="ms", max_seconds=4)
    return times.compute_ratio("NVIDIA", "cupola")


def _time_new_variant(package: str, source: str) -> TimerFactory:
    """Each call appends a unique declaration, so it misses our cache and NVRTC's."""
    code = f'source = f"{{prefix}}__device__ int unique{{uuid.uuid4().hex}};"; {COMPILE_STATEMENT}'
    return time_statement(code, lambda: _create_namespace(package, source) | {"prefix": source, "uuid": uuid})


def _get_options(package: str, source: str) -> dict[str, object]:
    from cupola.pathfinder import nvrtc_include_directories

    needs_include_paths = package != "cupola" and "#include" in source
    return {
        "arch": "sm_90",
        "include_path": list(nvrtc_include_directories()) if needs_include_paths else None,
    }


def _create_namespace(package: str, source: str) -> Namespace:
    core = importlib.import_module(f"{package}.core")
    classes = {"Program": core.Program, "ProgramOptions": core.ProgramOptions}
    return classes | {"source": source, "options": _get_options(package, source)}


def _time_in_same_process(package: str, source: str) -> TimerFactory:
    return time_statement(COMPILE_STATEMENT, lambda: _create_namespace(package, source))


def _time_in_new_process(package: str, source: str) -> TimerFactory:
    def measure_seconds(call_count: int) -> float:
        code = NEW_PROCESS_TEMPLATE.format(
            package=package, source=source, options=_get_options(package, source)
        )
        return sum(float(subprocess.check_output([sys.executable, "-c", code])) for _ in range(call_count))

    return lambda: measure_seconds
