"""Runs work in child processes, and measures a process's memory."""

import importlib
import json
import mmap
import multiprocessing
import sys
import tempfile
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from typing import Any

from benchmarks.harness import Benchmark


def run_in_new_process[Result](function: Callable[..., Result], *arguments: object) -> Result:
    """Call `function` in a new interpreter. If that crashes, raise an exception."""
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        return pool.submit(function, *arguments).result()


def run_suite(name: str, timeout: float | None) -> dict[str, Any]:
    """Run one suite in a new interpreter, and return its results, even after a crash or a timeout."""
    with tempfile.TemporaryDirectory() as directory:
        results_path = Path(directory, "results.json")
        _save_results(results_path, Benchmark().results)
        process = multiprocessing.get_context("spawn").Process(
            target=_run_suite_in_process, args=(name, results_path)
        )
        process.start()
        process.join(timeout)
        exit_code = process.exitcode
        process.kill()
        process.join()
        results: dict[str, Any] = json.loads(results_path.read_bytes())
    if exit_code != 0:
        results["failure"] = (
            f"its process exited with code {exit_code}"
            if exit_code
            else f"it exceeded the timeout of {timeout} s"
        )
    return results


def _run_suite_in_process(name: str, results_path: Path) -> None:
    sys.stdout.reconfigure(line_buffering=True)  # type: ignore[union-attr]
    benchmark = Benchmark(lambda results: _save_results(results_path, results))
    try:
        importlib.import_module(f"benchmarks.suites.{name}").run_suite(benchmark)
    except Exception as error:
        _save_results(results_path, {**benchmark.results, "failure": f"{type(error).__name__}: {error}"})


def _save_results(results_path: Path, results: dict[str, Any]) -> None:
    temporary_path = results_path.with_suffix(".part")
    temporary_path.write_text(json.dumps(results))
    temporary_path.replace(results_path)


def get_resident_bytes() -> int:
    """Return the resident set size of this process."""
    return int(Path("/proc/self/statm").read_text().split()[1]) * mmap.PAGESIZE


def measure_peak_growth_bytes(function: Callable[[], object]) -> int:
    """Return by how much the resident set size exceeds its current value while `function` runs."""
    Path("/proc/self/clear_refs").write_text("5")  # Resets the peak.
    initial_bytes = get_resident_bytes()
    function()
    peak_kib = Path("/proc/self/status").read_text().partition("VmHWM:")[2].split()[0]
    return int(peak_kib) * 1024 - initial_bytes
