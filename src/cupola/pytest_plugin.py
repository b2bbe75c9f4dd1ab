"""The pytest plugin. It makes a kernel's fault fail the test that launched the kernel.

pytest loads it in every run, so it imports nothing else of cupola until a test has.
"""

from __future__ import annotations

import os
import sys
from collections.abc import Generator

import pytest

GPU_MARKER = "cupola_gpu"


def pytest_addoption(parser: pytest.Parser) -> None:
    """Add `--cupola-device`."""
    parser.getgroup("cupola").addoption(
        "--cupola-device",
        choices=("auto", "cpu", "gpu"),
        help="the device that runs kernels; sets CUPOLA_DEVICE",
    )


@pytest.hookimpl(tryfirst=True)
def pytest_load_initial_conftests(early_config: pytest.Config) -> None:
    """Select the device before a `conftest.py` can use it."""
    if device := early_config.known_args_namespace.cupola_device:
        os.environ["CUPOLA_DEVICE"] = device


def pytest_configure(config: pytest.Config) -> None:
    """Register the marker."""
    config.addinivalue_line(
        "markers", f"{GPU_MARKER}: the test needs a real GPU, and is skipped on the CPU device"
    )


def pytest_runtest_setup(item: pytest.Item) -> None:
    """Skip a test that needs a GPU if there is none."""
    if item.get_closest_marker(GPU_MARKER):
        import cupola

        if not cupola.is_available():
            pytest.skip("needs a GPU")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call() -> Generator[None]:
    """Wait for the test's kernels, and fail the test if one of them faulted."""
    try:
        return (yield)
    finally:
        _raise_pending_faults()


@pytest.hookimpl(wrapper=True)
def pytest_runtest_teardown() -> Generator[None]:
    """Do the same for the kernels of fixtures."""
    try:
        return (yield)
    finally:
        _raise_pending_faults()


def _raise_pending_faults() -> None:
    __tracebackhide__ = True
    if "cupola.cpu.driver.provider" in sys.modules:
        from cupola.bindings._symbols import get_provider

        if raise_pending_faults := getattr(get_provider("driver"), "raise_pending_faults", None):
            raise_pending_faults()
    elif "cupola.bindings._tables.driver" in sys.modules and _is_gpu_driver_loaded():
        from cupola.bindings import driver
        from cupola.bindings.checked import driver as checked_driver

        status, context = driver.cuCtxGetCurrent()
        if not status and int(context):
            checked_driver.cuCtxSynchronize()


def _is_gpu_driver_loaded() -> bool:
    from cupola._support.operating_system import open_library
    from cupola.cpu.selection import get_selected_device_kind

    try:
        return get_selected_device_kind() == "gpu" and bool(
            open_library("libcuda.so.1", os.RTLD_NOLOAD | os.RTLD_LAZY)
        )
    except OSError:
        return False
