"""Setup that the suites share. A `package` is "cupola" or NVIDIA's "cuda", and the same code runs on both."""

import functools
import importlib
import os
from types import ModuleType
from typing import Any

from benchmarks.harness import Namespace

PACKAGES = {"cupola": "cupola", "NVIDIA": "cuda"}

SAXPY = """
extern "C" __global__ void saxpy(float a, const float* x, float* y, int n) {
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < n) y[i] += a * x[i];
}"""
ELEMENT_COUNT = 256


@functools.cache
def get_core_namespace(package: str) -> Namespace:
    """Return `core` names of `package`, with a current `device`, a new `stream`, and saxpy as `kernel`."""
    core = importlib.import_module(f"{package}.core")
    device = core.Device()
    device.set_current()
    return {
        "core": core,
        "Device": core.Device,
        "LaunchConfig": core.LaunchConfig,
        "launch": core.launch,
        "device": device,
        "stream": device.create_stream(),
        "kernel": compile_source(package, SAXPY).get_kernel("saxpy"),
    }


def compile_source(package: str, source: str) -> Any:
    """Return the `ObjectCode` of `source` that `package` compiles for the current device."""
    core = importlib.import_module(f"{package}.core")
    options = core.ProgramOptions(arch=f"sm_{core.Device().arch}")
    return core.Program(source, "c++", options).compile("cubin")


def synchronize_device() -> None:
    """Wait until the device is idle."""
    get_core_namespace("cupola")["device"].sync()


@functools.cache
def get_tensors() -> Namespace:
    """Return PyTorch tensors `x` and `y` that cupola's device can access."""
    import torch

    import cupola

    device_name = "cuda" if cupola.is_available() else "cpu"
    return {
        "x": torch.ones(ELEMENT_COUNT, device=device_name),
        "y": torch.zeros(ELEMENT_COUNT, device=device_name),
    }


@functools.cache
def get_cupy_arrays() -> Namespace:
    """Return CuPy arrays `x` and `y`."""
    import cupy

    return {"x": cupy.ones(ELEMENT_COUNT, "float32"), "y": cupy.zeros(ELEMENT_COUNT, "float32")}


@functools.cache
def get_arrays() -> Namespace:
    """Return Arrays `x` and `y`."""
    import cupola

    return {"x": cupola.zeros(ELEMENT_COUNT, "float32"), "y": cupola.zeros(ELEMENT_COUNT, "float32")}


def import_jax() -> ModuleType:
    """Import JAX with its preallocation of GPU memory disabled."""
    os.environ.setdefault("XLA_PYTHON_CLIENT_PREALLOCATE", "false")
    return importlib.import_module("jax")
