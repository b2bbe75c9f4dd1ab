"""Loads PTX, including PTX of a newer version than the driver supports."""

from __future__ import annotations

import re

from cupola.bindings import utils
from cupola.bindings.checked import driver
from cupola.bindings.errors import CUDAError
from cupola.core.compiler._compiled import create_image
from cupola.core.compiler._linker_options import LinkerOptions
from cupola.core.submission._context_state import ensure_context
from cupola.core.typing import ObjectCodeFormatType

_VERSION = re.compile(rb"^[ \t]*\.version\s+(\d+\.\d+)", re.MULTILINE)
_DIAGNOSTIC = re.compile(r"\bline \d+ of the PTX|the limit is \d")


def load_ptx(ptx: bytes, name: str) -> driver.CUlibrary:
    """Load `ptx`. If the driver cannot compile it, a linker either compiles it or supplies a diagnostic."""
    ensure_context()
    try:
        return _load_eagerly(ptx)
    except CUDAError as driver_error:
        is_too_new = driver_error.status == driver.CUresult.CUDA_ERROR_UNSUPPORTED_PTX_VERSION
        is_invalid = driver_error.status == driver.CUresult.CUDA_ERROR_INVALID_PTX
        if _DIAGNOSTIC.search(str(driver_error)) or not (is_too_new or is_invalid):
            raise
        from cupola.core.compiler.backends._linking import start_link

        try:
            link = start_link([create_image(ptx, ObjectCodeFormatType.PTX, name)], LinkerOptions())
            cubin = link.get_image(ObjectCodeFormatType.CUBIN).code
        except Exception as linker_error:
            detail = _format_version_mismatch(ptx) if is_too_new else linker_error
            driver_error.args = (f"{driver_error}\n{detail}",)
            raise driver_error from None
        if not is_too_new:
            raise
    assert isinstance(cubin, bytes)
    return _load_eagerly(cubin)


def _load_eagerly(data: bytes) -> driver.CUlibrary:
    library_handle = driver.cuLibraryLoadData(data, [], [], 0, [], [], 0)
    try:
        driver.cuLibraryGetModule(library_handle)  # The driver defers compiling, and its errors, until here.
    except CUDAError:
        driver.cuLibraryUnload(library_handle)
        raise
    return library_handle


def _format_cuda_version(version: int) -> str:
    return f"CUDA {version // 1000}.{version % 1000 // 10}"


def _format_version_mismatch(ptx: bytes) -> str:
    match = _VERSION.search(ptx)
    ptx_version = match[1].decode() if match else "unknown"
    try:
        required_version = _format_cuda_version(utils.get_minimal_required_cuda_ver_from_ptx_ver(ptx_version))
    except ValueError:
        required_version = "a newer CUDA"
    return (
        f"The PTX has version {ptx_version}, which requires {required_version}, but the driver is for "
        f"{_format_cuda_version(driver.cuDriverGetVersion())}. A newer nvidia-nvjitlink can also compile it."
    )
