"""The default target architecture."""

from __future__ import annotations

from cupola.bindings.errors import CUDAError
from cupola.core.device._device import Device
from cupola.pathfinder import DynamicLibNotFoundError

_ARCHITECTURE_WITHOUT_DEVICE = "sm_75"  # the oldest that CUDA 13 supports


def get_current_architecture() -> str:
    """Return the current device's architecture, such as "sm_90"."""
    try:
        return f"sm_{Device().arch}"
    except (CUDAError, DynamicLibNotFoundError):
        return _ARCHITECTURE_WITHOUT_DEVICE
