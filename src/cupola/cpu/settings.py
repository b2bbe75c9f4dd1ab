"""Reads the environment variables that configure the CPU device."""

from __future__ import annotations

from cupola._support import environment

_ARCHITECTURES = ("75", "80", "86", "89")
_DEFAULT_ARCHITECTURE = "89"
_MAX_DEVICE_COUNT = 64

_architecture: int | None = None


def get_architecture() -> int:
    """Return the compute capability as 10 * major + minor. CUPOLA_CPU_ARCH is read once per process."""
    global _architecture
    if _architecture is None:
        value = environment.get_keyword("CUPOLA_CPU_ARCH").removeprefix("sm_").replace(".", "", 1)
        value = environment.validate_choice("CUPOLA_CPU_ARCH", value or _DEFAULT_ARCHITECTURE, _ARCHITECTURES)
        _architecture = int(value)
    return _architecture


def get_device_count() -> int:
    """Return the number of CPU devices, from CUPOLA_CPU_DEVICES."""
    return environment.get_integer("CUPOLA_CPU_DEVICES", 1, 1, _MAX_DEVICE_COUNT)
