"""Every property of a real GPU, read through cupola and through NVIDIA's package."""

import pytest

from cupola.core import system

VOLATILE_PROPERTIES = {
    "free",
    "used",
    "gpu",
    "memory",
    "margin",
    "rx_throughput",
    "tx_throughput",
    "performance_state",
}
VOLATILE_PROPERTIES |= {"current_clock_event_reasons", "compute_running_processes", "current_link_generation"}


def read_properties(owner, path="gpu"):
    for name in dir(type(owner)):
        if name.startswith("_") or callable(getattr(type(owner), name)):
            continue
        try:
            value = getattr(owner, name)
        except Exception as error:
            yield f"{path}.{name}", type(error).__name__
            continue
        if ".core.system._" in type(value).__module__ and name != "parent":
            yield from read_properties(value, f"{path}.{name}")
        else:
            yield (
                f"{path}.{name}",
                type(value).__name__ if name in VOLATILE_PROPERTIES | {"parent"} else repr(value),
            )


@pytest.mark.gpu
def test_every_property_matches_nvidia():
    nvidia_system = pytest.importorskip("cuda.core.system")
    actual = dict(read_properties(system.Device(index=0)))
    assert actual == dict(read_properties(nvidia_system.Device(index=0)))
    assert len(actual) > 50
