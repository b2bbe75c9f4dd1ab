"""Discovery and loading of NVIDIA's libraries, headers and tools from wheels, conda or a CUDA Toolkit."""

from __future__ import annotations

from cupola.pathfinder._device_headers import nvrtc_include_directories
from cupola.pathfinder._errors import (
    BitcodeLibNotFoundError,
    DynamicLibNotAvailableError,
    DynamicLibNotFoundError,
    DynamicLibUnknownError,
    StaticLibNotFoundError,
    UnsupportedArchError,
)
from cupola.pathfinder._file_specs import (
    SUPPORTED_BINARY_UTILITIES,
    SUPPORTED_BITCODE_LIBS,
    SUPPORTED_HEADERS_CTK,
    SUPPORTED_NVIDIA_LIBNAMES,
    SUPPORTED_STATIC_LIBS,
)
from cupola.pathfinder._libraries import LoadedDL, load_nvidia_dynamic_lib, nvrtc_path
from cupola.pathfinder._search_paths import get_cuda_path_or_home

TYPE_CHECKING = False
if TYPE_CHECKING:
    from cupola.pathfinder._files import (
        LocatedBitcodeLib,
        LocatedHeaderDir,
        LocatedStaticLib,
        find_bitcode_lib,
        find_nvidia_binary_utility,
        find_nvidia_header_directory,
        find_static_lib,
        locate_bitcode_lib,
        locate_nvidia_header_directory,
        locate_static_lib,
    )

# The version of NVIDIA's cuda-pathfinder whose API this package implements. Programs test this value.
__version__ = "1.10.2"

__all__ = [
    "SUPPORTED_BINARY_UTILITIES",
    "SUPPORTED_BITCODE_LIBS",
    "SUPPORTED_HEADERS_CTK",
    "SUPPORTED_NVIDIA_LIBNAMES",
    "SUPPORTED_STATIC_LIBS",
    "BitcodeLibNotFoundError",
    "DynamicLibNotAvailableError",
    "DynamicLibNotFoundError",
    "DynamicLibUnknownError",
    "LoadedDL",
    "LocatedBitcodeLib",
    "LocatedHeaderDir",
    "LocatedStaticLib",
    "StaticLibNotFoundError",
    "UnsupportedArchError",
    "find_bitcode_lib",
    "find_nvidia_binary_utility",
    "find_nvidia_header_directory",
    "find_static_lib",
    "get_cuda_path_or_home",
    "load_nvidia_dynamic_lib",
    "locate_bitcode_lib",
    "locate_nvidia_header_directory",
    "locate_static_lib",
    "nvrtc_include_directories",
    "nvrtc_path",
]


def __dir__() -> list[str]:
    return __all__


if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        # `_files` imports `dataclasses`, which compilation and launches do not need.
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from cupola.pathfinder import _files

        value = globals()[name] = getattr(_files, name)
        return value
