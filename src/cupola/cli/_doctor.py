"""`cupola doctor`: reports the installed components and their mismatches, and runs a test kernel."""

from __future__ import annotations

import json
import os
import platform
import signal
import subprocess
import sys
import warnings
from argparse import Namespace
from dataclasses import asdict

import cupola
from cupola.cli._diagnostics import Diagnostic, list_diagnostics
from cupola.cli._environment_report import Component, EnvironmentReport, create_environment_report
from cupola.cli._table import print_table

_TEST_TIMEOUT_SECONDS = 120
_TEST_PROGRAM = """
import sys
try:
    import cupola
    squares = cupola.zeros(64, "int32")
    source = '''#include <cuda_fp16.h>
    #include <cuda/std/cstdint>
    __global__ void square(cuda::std::int32_t* x) { x[threadIdx.x] = threadIdx.x * threadIdx.x; }'''
    cupola.compile(source).square[1, 64](squares)
    if squares.numpy().tolist() != [i * i for i in range(64)]:
        sys.exit("The kernel ran, but its result is wrong.")
except Exception as error:
    sys.exit(str(error))
"""


def main(arguments: Namespace) -> int:
    """Print the report. The exit status depends only on whether the test kernel ran."""
    with warnings.catch_warnings(action="ignore"):  # The diagnostics repeat these warnings.
        report = create_environment_report()
    diagnostics = list_diagnostics(report)
    kernel_error = _run_test_kernel(report.device_kind)
    versions = {"cupola": cupola.__version__, "python": platform.python_version()}
    if arguments.json:
        results = {
            "mismatches": list(map(asdict, diagnostics)),
            "kernel": {"ok": not kernel_error, "error": kernel_error},
        }
        print(json.dumps(versions | asdict(report) | results, indent=2))
    else:
        print(f"cupola {versions['cupola']}, Python {versions['python']}, {platform.platform()}")
        _print_report(report)
        _print_results(diagnostics, kernel_error, report.device_kind)
    return 1 if kernel_error else 0


def _run_test_kernel(device_kind: str) -> str | None:
    """Run a kernel in a subprocess, which isolates crashes and hangs. Return its error message, if any."""
    environment = os.environ | {"CUPOLA_CACHE": "0", "CUPOLA_DEVICE": device_kind}
    command = [sys.executable, "-P", "-W", "ignore", "-c", _TEST_PROGRAM]
    try:
        process = subprocess.run(command, env=environment, capture_output=True, timeout=_TEST_TIMEOUT_SECONDS)
    except subprocess.TimeoutExpired:
        return f"The process timed out after {_TEST_TIMEOUT_SECONDS} seconds."
    if process.returncode < 0:
        return f"The process crashed: {signal.strsignal(-process.returncode)}."
    if process.returncode:
        return process.stderr.decode(errors="replace").strip() or f"The exit status was {process.returncode}."
    return None


def _print_report(report: EnvironmentReport) -> None:
    driver, nvml = report.libraries["cuda"], report.libraries["nvml"]
    driver_description = (
        f"{nvml.version or 'installed'}, for CUDA {driver.version}" if driver.version else None
    )
    print(f"\nDriver\n  {driver_description or ('broken' if driver.error else 'not found')}\n\nDevices")
    rows = [
        (device.id, device.name, device.architecture, f"{device.memory_bytes / 2**30:.1f} GiB")
        for device in report.devices
    ]
    print_table(rows or [["none"]])
    for title, components in (("Libraries", report.libraries), ("Headers", report.headers)):
        print(f"\n{title}")
        print_table(
            [(name, *_get_columns(component)) for name, component in components.items()]
            or [["none without NVRTC"]]
        )


def _get_columns(component: Component) -> tuple[str | None, ...]:
    if component.path:
        return component.version, component.origin, component.path
    return "broken" if component.error else "not found", "", ""


def _print_results(diagnostics: list[Diagnostic], kernel_error: str | None, device_kind: str) -> None:
    print("\nMismatches" if diagnostics else "\nNo mismatches.")
    for diagnostic in diagnostics:
        print(f"  {diagnostic.problem}\n    Remedy: {diagnostic.remedy}")
    device_name = "the CPU device" if device_kind == "cpu" else "the GPU"
    print(
        f"\nA kernel failed on {device_name}. {kernel_error}"
        if kernel_error
        else f"\nA kernel compiled and ran on {device_name}."
    )
