"""Selects a GPU or the CPU device. Machines with a GPU import this module too, so it imports little."""

from __future__ import annotations

import os
import sys

from cupola import pathfinder
from cupola._support import environment
from cupola._support.operating_system import find_loader_paths
from cupola.cpu import settings

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from cupola.bindings._symbols import Provider

_DRIVER_LIBRARY = "libcuda.so.1"
_DRIVER_CONTROL_FILE = "/dev/nvidiactl"

_selection: str | None = None
"""Is "gpu", "cpu", or "auto" if the CPU device was selected because no driver is installed."""


def _is_driver_installed() -> bool:
    """Return whether any part of NVIDIA's driver is installed, even if it cannot be loaded."""
    try:
        pathfinder.load_nvidia_dynamic_lib("cuda")
    except pathfinder.DynamicLibNotFoundError:
        return any(map(os.path.exists, (_DRIVER_CONTROL_FILE, *find_loader_paths(_DRIVER_LIBRARY))))
    return True


def uses_cpu() -> bool:
    """Return whether this process uses the CPU device. The first call makes the selection."""
    global _selection
    if _selection is None:
        setting = environment.get_device_setting(default="auto")
        _selection = "gpu" if setting == "auto" and _is_driver_installed() else setting
    return _selection != "gpu"


def get_selected_device_kind() -> str | None:
    """Return "cpu" or "gpu" if the selection has been made, without making it."""
    return _selection and ("cpu" if uses_cpu() else "gpu")


class _ToolchainProvider:
    """Supplies the wrapper of NVRTC or nvJitLink. The import is lazy, since a cache hit needs neither."""

    def __init__(self, library: str) -> None:
        self._library = library
        self.cache_tag = f"cpu-2-sm_{settings.get_architecture()}"
        """Part of the compile cache key, because the wrapper changes the output."""

    def get_function_address(self, function_name: str, get_native_address: Callable[[], int]) -> int:
        from cupola.cpu.driver.toolchain import nvjitlink, nvrtc

        wrapper = nvrtc.wrapper if self._library == "nvrtc" else nvjitlink.wrapper
        return wrapper.get_function_address(function_name, get_native_address)

    def get_error_detail(self, status: int) -> None:
        return None


def create_provider(library: str) -> Provider | None:
    """Return the CPU device's implementation of `library`, or `None` if a GPU is selected."""
    if not uses_cpu():
        return None
    if library == "driver":
        from cupola.cpu.driver.provider import Driver

        if _selection == "auto":
            print(
                "cupola: no NVIDIA driver is installed, so kernels run on the CPU. "
                "Set CUPOLA_DEVICE=cpu to hide this note.",
                file=sys.stderr,
            )
        return Driver()
    if library == "runtime":
        from cupola.bindings import _symbols
        from cupola.cpu.runtime_api.provider import Runtime

        _symbols.get_provider("driver")  # Prints the note above.
        return Runtime()
    return _ToolchainProvider(library)
