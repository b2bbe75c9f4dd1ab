"""The hardware and the package versions of a run."""

import os
import platform
import shutil
import subprocess
from datetime import UTC, datetime
from importlib import metadata
from pathlib import Path

PACKAGES = (
    "cupola cuda-bindings cuda-core cuda-pathfinder nvidia-cuda-nvrtc cupy-cuda12x cupy-cuda13x torch jax "
    "numba numba-cuda numpy llvmlite apache-tvm-ffi"
)


def describe_machine() -> dict[str, str]:
    """Return a string for each property, without creating a CUDA context."""
    properties = {
        "date": f"{datetime.now(UTC):%Y-%m-%d}",
        "GPU": _get_gpu_description(),
        "CPU": f"{_get_processor_name()}, {len(os.sched_getaffinity(0))} cores",
        "Python": platform.python_version(),
    }
    for package in PACKAGES.split():
        if distribution := next(iter(metadata.distributions(name=package)), None):
            properties[package] = distribution.version
    return properties


def _get_processor_name() -> str:
    lines = Path("/proc/cpuinfo").read_text().splitlines()
    models = (line.partition(":")[2].strip() for line in lines if line.startswith("model name"))
    return next(models, platform.machine())


def _get_gpu_description() -> str:
    if not shutil.which("nvidia-smi"):
        return "none"
    query = ["nvidia-smi", "--id=0", "--query-gpu=name,driver_version", "--format=csv,noheader"]
    return subprocess.run(query, capture_output=True, text=True).stdout.strip().replace(", ", ", driver ")
