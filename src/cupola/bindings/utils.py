"""Utilities that are independent of any one library.

The library modules import this module to register their handle types, so it calls C through ctypes.
"""

from __future__ import annotations

import _thread

from cupola._support.environment import envvar_bool
from cupola.bindings import _symbols

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import SupportsInt

__all__ = [
    "check_nvvm_compiler_options",
    "envvar_bool",
    "get_cuda_native_handle",
    "get_minimal_required_cuda_ver_from_ptx_ver",
    "get_ptx_ver",
    "register_handle_type",
    "warn_if_cuda_major_version_mismatch",
]

# For each major version of the PTX ISA, the CUDA release that introduced its minor versions 0, 1, 2...
_CUDA_RELEASES = {
    1: (1000, 1010, 2000, 2010, 2020),
    2: (3000, 3010, 3020, 4000),
    3: (4010, 5000, 5050),
    4: (6000, 6050, 7000, 7050),
    5: (8000,),
    6: (9000, 9010, 9020, 10000, 10010, 10020),
    7: (11000, 11010, 11020, 11030, 11040, 11050, 11060, 11070, 11080),
    8: (12000, 12010, 12020, 12030, 12040, 12050, 12070, 12080, 12090),
    9: (13000, 13010, 13020, 13030, 13040, 13050),
}
_CUDA_FOR_PTX = {
    f"{major}.{minor}": release
    for major, releases in _CUDA_RELEASES.items()
    for minor, release in enumerate(releases)
}
_CUDA_MAJOR = max(_CUDA_FOR_PTX.values()) // 1000
_DISABLE_WARNING_VARIABLE = "CUDA_PYTHON_DISABLE_MAJOR_VERSION_WARNING"
_NVVM_INVALID_OPTION = 7
_EMPTY_NVVM_MODULE = """
target triple = "nvptx64-nvidia-cuda"
target datalayout = "e-i64:64-i128:128-v16:16-v32:32-n16:32:64"
!nvvmir.version = !{!0}
!0 = !{i32 %d, i32 %d, i32 %d, i32 %d}
"""

_handle_types: tuple[type[SupportsInt], ...] = ()
_has_compared_versions = False
_state_lock = _thread.allocate_lock()


def register_handle_type(handle_type: type[SupportsInt]) -> None:
    """Make `get_cuda_native_handle` convert instances of `handle_type` with `int()`."""
    global _handle_types
    with _state_lock:
        _handle_types += (handle_type,)


def get_cuda_native_handle(obj: object) -> int:
    """Return the C value of the handle `obj`, such as a `CUstream`."""
    if isinstance(obj, _handle_types):
        return int(obj)
    raise TypeError(f"Unknown type: {type(obj)} is not a CUDA handle.")


def get_ptx_ver(ptx: str) -> str:
    """Return the version in the `.version` directive of `ptx`, such as "8.8"."""
    import re

    if match := re.search(r"\.version\s+(\d+\.\d+)", ptx, re.ASCII):
        return match[1]
    raise ValueError("ptx has no .version directive, so it is not PTX.")


def get_minimal_required_cuda_ver_from_ptx_ver(ptx_version: str) -> int:
    """Return the oldest CUDA release that supports `ptx_version`, such as 12090 (CUDA 12.9) for "8.8"."""
    if ptx_version not in _CUDA_FOR_PTX:
        raise ValueError(f"Unknown or unsupported PTX ISA version: {ptx_version}")
    return _CUDA_FOR_PTX[ptx_version]


def check_nvvm_compiler_options(options: Sequence[str]) -> bool:
    """Return whether the installed NVVM accepts `options`, or False if NVVM is not installed."""
    from ctypes import byref, c_char_p, c_int, c_size_t, c_void_p

    from cupola.pathfinder import DynamicLibNotFoundError

    if isinstance(options, str | bytes) or not all(isinstance(option, str | bytes) for option in options):
        raise TypeError(f"options must be a sequence of strings, not {options!r}.")
    option_array = (c_char_p * len(options))(
        *(option.encode() if isinstance(option, str) else option for option in options)
    )
    version, program = [c_int() for _ in range(4)], c_void_p()
    try:
        _call_function("nvvm", "nvvmIRVersion", *map(byref, version))
    except DynamicLibNotFoundError:
        return False
    module = (_EMPTY_NVVM_MODULE % tuple(part.value for part in version)).encode()
    _call_function("nvvm", "nvvmCreateProgram", byref(program))
    try:
        _call_function("nvvm", "nvvmAddModuleToProgram", program, module, c_size_t(len(module)), b"empty")
        return not _call_function(
            "nvvm",
            "nvvmCompileProgram",
            program,
            len(option_array),
            option_array,
            allowed_status=_NVVM_INVALID_OPTION,
        )
    finally:
        _call_function("nvvm", "nvvmDestroyProgram", byref(program))


def warn_if_cuda_major_version_mismatch() -> None:
    """Warn, once per process, if the driver is for an older CUDA major version than these bindings.

    `CUDA_PYTHON_DISABLE_MAJOR_VERSION_WARNING=1` disables the warning.
    """
    import ctypes
    import warnings

    global _has_compared_versions
    with _state_lock:
        is_repeated_call, _has_compared_versions = _has_compared_versions, True
    if is_repeated_call or envvar_bool(_DISABLE_WARNING_VARIABLE):
        return
    version = ctypes.c_int()
    _call_function("driver", "cuDriverGetVersion", ctypes.byref(version))
    if version.value // 1000 < _CUDA_MAJOR:
        warnings.warn(
            f"These bindings describe CUDA {_CUDA_MAJOR}, but the driver supports only CUDA "
            f"{version.value // 1000}, so the newer functions are missing. Update the driver, or set "
            f"{_DISABLE_WARNING_VARIABLE}=1 to disable this warning.",
            stacklevel=2,
        )


def _call_function(library: str, function: str, *arguments: object, allowed_status: int = 0) -> int:
    """Call `function` with ctypes `arguments`. Return its status if that is 0 or `allowed_status`."""
    import ctypes

    status: int = ctypes.CFUNCTYPE(ctypes.c_int)(_symbols.get_function_address(library, function))(*arguments)
    if status not in (0, allowed_status):
        raise RuntimeError(f"{function} failed with status {status}.")
    return status
