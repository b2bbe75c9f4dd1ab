"""Fixtures and command-line options for all tests."""

import importlib
import sys

import pytest
from hypothesis import HealthCheck, settings

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")

CONFORMANCE_MODULES = (
    "pathfinder bindings bindings.driver bindings.nvrtc bindings.runtime bindings.nvml bindings.utils core "
    "core.checkpoint core.graph core.system core.system.typing core.texture core.typing core.utils"
)


def pytest_addoption(parser):
    parser.addoption("--nvidia", action="store_true", help="run tests/conformance against NVIDIA's packages")


def pytest_configure(config):
    if config.getoption("--nvidia"):
        sys.modules["cupola"] = importlib.import_module("cuda")
        for name in CONFORMANCE_MODULES.split():
            sys.modules[f"cupola.{name}"] = importlib.import_module(f"cuda.{name}")


def pytest_runtest_setup(item):
    if item.get_closest_marker("gpu") and not item.config.getoption("--nvidia"):
        import cupola

        if not cupola.is_available():
            pytest.skip("needs a GPU")


@pytest.fixture
def device():
    """Device 0, made current: a GPU where there is one, else the CPU device."""
    from cupola.core import Device

    device = Device(0)
    device.set_current()
    return device


@pytest.fixture
def stream(device):
    stream = device.create_stream()
    yield stream
    stream.close()
