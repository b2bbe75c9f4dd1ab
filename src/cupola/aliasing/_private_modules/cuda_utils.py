"""Replaces `cuda.core._utils.cuda_utils`, which cuda-cccl and numba-cuda-mlir import."""

from __future__ import annotations

from typing import Any

from cupola.bindings import driver, nvrtc, runtime
from cupola.bindings.checked import nvrtc as checked_nvrtc
from cupola.bindings.errors import create_status_error
from cupola.core import CUDAError, CUDAOutOfMemoryError, CUDAWarning, NVRTCError

__all__ = [
    "CUDAError",
    "CUDAOutOfMemoryError",
    "CUDAWarning",
    "NVRTCError",
    "driver",
    "handle_return",
    "nvrtc",
    "runtime",
]

_LIBRARY_BY_STATUS_TYPE = {"CUresult": "driver", "cudaError_t": "runtime", "nvrtcResult": "nvrtc"}


def handle_return(result: tuple[Any, ...], handle: Any = None) -> Any:
    """Raise the error for the status `result[0]`, or return the outputs: `None`, one value or a tuple.

    If `handle` is an NVRTC program, the message of an `NVRTCError` includes its log.
    """
    status, *outputs = result
    library = _LIBRARY_BY_STATUS_TYPE.get(type(status).__name__)
    if library is None:
        raise RuntimeError(f"result[0] must be a CUresult, cudaError_t or nvrtcResult, got {status!r}.")
    if status != 0:
        error = create_status_error(library, f"A call to the {library} API", status)
        if library == "nvrtc" and handle is not None:
            error.args = (f"{error}\n\n{_get_program_log(handle)}",)
        raise error
    if not outputs:
        return None
    return outputs[0] if len(outputs) == 1 else tuple(outputs)


def _get_program_log(program: Any) -> str:
    log = bytearray(checked_nvrtc.nvrtcGetProgramLogSize(program))
    checked_nvrtc.nvrtcGetProgramLog(program, log)
    return log.rstrip(b"\0").decode(errors="backslashreplace")
