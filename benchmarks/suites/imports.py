"""Import time, memory after import, and installed size."""

import functools
import importlib
import mmap
import os
import subprocess
import sys
import tempfile
from pathlib import Path

from benchmarks.fixtures import PACKAGES
from benchmarks.harness import Benchmark, TimerFactory
from benchmarks.targets import Headline, at_most

# Each import statement, and its target.
IMPORTS = {
    "bindings": (
        "from {}.bindings import driver, nvrtc; driver.CUresult.CUDA_SUCCESS",
        Headline.BINDINGS_IMPORT,
    ),
    "core": (
        "from {}.core import Device, LaunchConfig, Program, ProgramOptions, launch",
        Headline.CORE_IMPORT,
    ),
}
# NVIDIA's `core` imports ml_dtypes if it is installed. That slow import is blocked, to keep the ratio fair.
PROBE_TEMPLATE = """
import sys, time
sys.modules["ml_dtypes"] = None
start = time.perf_counter()
{}
print(time.perf_counter() - start, open("/proc/self/statm").read().split()[1])
"""
INSTALLED_PACKAGES = {"cupola": ["cupola"], "NVIDIA": ["cuda.bindings", "cuda.core", "cuda.pathfinder"]}


def run_suite(benchmark: Benchmark) -> None:
    """Import in new processes. The warm-up round caches the bytecode of both packages."""
    with tempfile.TemporaryDirectory() as bytecode_directory:
        os.environ["PYTHONPYCACHEPREFIX"] = bytecode_directory
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        for title, (template, target) in IMPORTS.items():
            statements = {name: template.format(package) for name, package in PACKAGES.items()}
            implementations = {name: _time_import(code) for name, code in statements.items()}
            times = benchmark.compare(
                f"import of {title}", implementations, round_count=7, call_count=1, unit="ms"
            )
            benchmark.check_target(target, times.compute_ratio("NVIDIA", "cupola"))

            probes = {
                name: functools.partial(_measure_resident_megabytes, code)
                for name, code in statements.items()
            }
            memory = benchmark.measure(f"the process's memory after importing {title}", probes, unit="MB")
            memory_ratio = memory.compute_ratio("cupola", "NVIDIA")
            benchmark.check_target(
                at_most(0.5, f"memory after importing {title}, over NVIDIA's"), memory_ratio
            )

    probes = {
        name: functools.partial(_measure_installed_megabytes, packages)
        for name, packages in INSTALLED_PACKAGES.items()
    }
    sizes = benchmark.measure("installed files, without bytecode", probes, unit="MB")
    benchmark.check_target(
        at_most(0.2, "installed size over NVIDIA's"), sizes.compute_ratio("cupola", "NVIDIA")
    )


def _run_probe(code: str) -> tuple[float, int]:
    """Run `code` in a new process, and return its elapsed seconds and the resident page count after it."""
    process = subprocess.run(
        [sys.executable, "-c", PROBE_TEMPLATE.format(code)], capture_output=True, text=True
    )
    if process.returncode:
        raise RuntimeError(process.stderr.strip().rpartition("\n")[2])
    seconds, page_count = process.stdout.split()
    return float(seconds), int(page_count)


def _time_import(code: str) -> TimerFactory:
    return lambda: lambda call_count: sum(_run_probe(code)[0] for _ in range(call_count))


def _measure_resident_megabytes(code: str) -> float:
    return _run_probe(code)[1] * mmap.PAGESIZE / 1e6


def _measure_installed_megabytes(packages: list[str]) -> float:
    directories = [Path(importlib.import_module(package).__path__[0]) for package in packages]
    files = (file for directory in directories for file in directory.rglob("*") if file.is_file())
    return sum(file.stat().st_size for file in files if file.suffix != ".pyc") / 1e6
