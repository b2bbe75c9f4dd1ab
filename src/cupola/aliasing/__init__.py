"""`alias`: runs programs that import NVIDIA's CUDA Python on cupola."""

from __future__ import annotations

import os

from cupola._support import environment
from cupola.aliasing import _finder

STARTUP_DIRECTORY = os.path.join(os.path.dirname(os.path.abspath(__file__)), "startup")


def alias(device: str | None = None) -> None:
    """Redirect `cuda.bindings`, `cuda.core` and `cuda.pathfinder` to cupola, also in child processes.

    Call it before they are imported. `device` is "gpu", "cpu" or "auto". The default is `CUPOLA_DEVICE`, or
    "gpu" if that is unset, so that a program that probes for a GPU detects its absence.
    """
    variables = build_environment(_reconcile_with_active_device(device))
    _finder.install_finders()
    os.environ.update(variables)


def build_environment(device: str | None) -> dict[str, str]:
    """Return the environment variables that install the aliases in a new Python process."""
    device = device or environment.get_device_setting(default="gpu")
    environment.validate_choice("device", device, environment.DEVICE_SETTINGS)
    user_entries = [
        entry for entry in environment.get_path_entries("PYTHONPATH") if entry != STARTUP_DIRECTORY
    ]
    return {
        environment.DEVICE_VARIABLE: device,
        "PYTHONPATH": os.pathsep.join([STARTUP_DIRECTORY, *user_entries]),
    }


def _reconcile_with_active_device(device: str | None) -> str | None:
    """Return the device for child processes. Once this process has selected a device, they inherit it."""
    from cupola.cpu.selection import get_selected_device_kind

    active_device = get_selected_device_kind()
    if active_device is None:
        return device
    if device not in (None, "auto", active_device):
        raise RuntimeError(
            f"This process already runs on the {active_device}, so device cannot be {device!r}."
        )
    return active_device
