"""A source of 1 to 2,000 kernels: compiling it, then looking up and launching each kernel."""

import functools
import os
import tempfile
import uuid
from collections.abc import Iterator

import numpy as np

from benchmarks import fixtures
from benchmarks.harness import Benchmark, Estimates, warm_up
from benchmarks.targets import Headline

KERNEL_COUNTS = (1, 20, 200, 2_000)
KERNEL_TEMPLATE = 'extern "C" __global__ void k{0}(int* x, int n) {{ x[0] += n; }}\n'


def run_suite(benchmark: Benchmark) -> None:
    """Every source is unique, so every compilation is a cache miss."""
    with tempfile.TemporaryDirectory() as directory:
        os.environ.update(CUPOLA_CACHE="1", CUPOLA_CACHE_DIR=directory)
        stages_by_count: dict[int, dict[str, Estimates]] = {}
        for package in fixtures.PACKAGES.values():
            warm_up(_run_lifecycle(package, KERNEL_COUNTS[0]))
        for kernel_count in KERNEL_COUNTS:
            jobs = {
                name: functools.partial(_run_lifecycle, package, kernel_count)
                for name, package in fixtures.PACKAGES.items()
            }
            stages_by_count[kernel_count] = benchmark.compare_stages(
                f"{kernel_count:,} kernels", jobs, round_count=9, max_seconds=0.3, unit="ms"
            )
    speedups = {
        f"{kernel_count:,} kernels: {stage}": times.compute_ratio("NVIDIA", "cupola")
        for kernel_count, stages in stages_by_count.items()
        for stage, times in stages.items()
    }
    benchmark.check_speedups("loading modules vs NVIDIA", speedups, mean_target=Headline.MODULES_MEAN)
    for stage in list(stages_by_count[1]):
        benchmark.check_linear_scaling(
            f"kernels: {stage}",
            {kernel_count: stages_by_count[kernel_count][stage]["cupola"] for kernel_count in KERNEL_COUNTS},
        )


def _run_lifecycle(package: str, kernel_count: int) -> Iterator[str | None]:
    namespace = fixtures.get_core_namespace(package)
    launch, stream, config = (
        namespace["launch"],
        namespace["stream"],
        namespace["LaunchConfig"](grid=1, block=1),
    )
    counter_buffer, increment = namespace["core"].LegacyPinnedMemoryResource().allocate(4), np.int32(1)
    counter = np.from_dlpack(counter_buffer).view(np.int32)
    counter[0] = 0
    source = (
        "".join(map(KERNEL_TEMPLATE.format, range(kernel_count)))
        + f"__device__ int unique{uuid.uuid4().hex};"
    )
    yield None
    code = fixtures.compile_source(package, source)
    yield "compile"
    kernels = [code.get_kernel(f"k{index}") for index in range(kernel_count)]
    yield "load, and find each"
    for stage in ("launch each, the first time", "launch each again"):
        for kernel in kernels:
            launch(stream, config, kernel, counter_buffer, increment)
        stream.sync()
        yield stage
    if counter[0] != 2 * kernel_count:
        raise RuntimeError(f"{counter[0]} of {2 * kernel_count} launches ran")
