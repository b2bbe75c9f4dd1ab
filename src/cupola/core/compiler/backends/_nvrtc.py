"""One invocation of NVRTC."""

from __future__ import annotations

import os
import re
from collections.abc import Iterable, Mapping, Sequence

from cupola.bindings.checked import nvrtc
from cupola.bindings.errors import NVRTCError
from cupola.core.compiler._source import decode_log
from cupola.core.compiler.backends._handle import HandleOwner
from cupola.core.typing import ObjectCodeFormatType, PCHStatusType

_MISSING_HEADER = r'cannot open source file "(?:%s)"'
_HINTS_BY_PATTERN = {
    "\ufeff": "A header starts with a byte order mark. Save it as UTF-8 without one.",
    "ptxas.*Parsing error": "Check any inline PTX. With lineinfo or debug, no path may have a double quote.",
    _MISSING_HEADER % r"curand\w*\.h": "Install cuRAND's headers with: pip install nvidia-curand",
    _MISSING_HEADER % r"cuda_\w+\.h|cooperative_groups\.h|(?:cuda/std|nv|crt)/.*": (
        "Install CUDA's headers with: pip install nvidia-cuda-runtime nvidia-cuda-crt nvidia-cuda-cccl"
    ),
    _MISSING_HEADER % "[iof]+stream|sstream|vector|string|map|chrono|random": (
        "Program compiles only device code. Use cupola.compile, which leaves out host code, or enclose the "
        "host code in #ifndef __CUDACC_RTC__ and #endif."
    ),
}
_BUILTIN_HEADERS = (b"__nv_nvrtc_builtin_header.h", b"__nv_name_map")


class NvrtcProgram(HandleOwner):
    """An `nvrtcProgram`.

    After `compile`, `error` is its exception or `None`, and `opened_paths` lists the headers that were read
    from disk, or is `None` if they were not traced.
    """

    error: NVRTCError | None = None
    opened_paths: list[str] | None = None

    def __init__(self, code: bytes, name: str, headers: Mapping[bytes, bytes]) -> None:
        self._name, self._header_names = name, list(headers)
        path = f"./{name}" if name.startswith("-") else name  # NVRTC would parse it as an option.
        self.handle = nvrtc.nvrtcCreateProgram(
            code, os.fsencode(path), len(headers), list(headers.values()), self._header_names
        )

    def _destroy_handle(self, handle: nvrtc.nvrtcProgram) -> None:
        nvrtc.nvrtcDestroyProgram(handle)

    def compile(self, flags: Sequence[bytes], expressions: Iterable[bytes], traces_includes: bool) -> None:
        """Run the compiler. A failure is stored in `error`, for `raise_if_failed`."""
        for expression in expressions:
            nvrtc.nvrtcAddNameExpression(self.handle, expression)
        if not traces_includes:
            return self._run_compiler(flags)
        import tempfile

        try:
            trace_file = tempfile.TemporaryFile()  # noqa: SIM115
        except OSError:
            return self._run_compiler(flags)
        with trace_file:
            # NVRTC has no dependency output of its own. Its front end's -H writes to a separate stream.
            trace_path = get_descriptor_path(trace_file.fileno())
            self._run_compiler([*flags, b"-Xcudafe=-H", b"-Xcudafe=--error_output=" + trace_path])
            paths = dict.fromkeys(line.lstrip(b" ") for line in trace_file.read().splitlines())
        excluded_paths = {*_BUILTIN_HEADERS, *self._header_names}
        self.opened_paths = [os.fsdecode(path) for path in paths if path not in excluded_paths]
        return None

    def _run_compiler(self, flags: Sequence[bytes]) -> None:
        try:
            nvrtc.nvrtcCompileProgram(self.handle, len(flags), list(flags))
        except NVRTCError as error:
            self.error = error.with_traceback(None)

    def raise_if_failed(self) -> None:
        """Raise `error`, with the log in its message and in its `log` attribute."""
        error, self.error = self.error, None
        if error is not None:
            log, status = self.get_log().rstrip(), getattr(error.status, "name", "")
            error.args = (
                f"{status}: {self._name} did not compile, compilation log:\n\n{log}{_find_hint(log)}",
            )
            vars(error)["log"] = log
            raise error

    def get_log(self) -> str:
        return decode_log(self._read_buffer("ProgramLog"))

    def get_output(self, target: ObjectCodeFormatType) -> bytes:
        return self._read_buffer(target.upper())

    def _read_buffer(self, buffer_name: str) -> bytes:
        buffer = bytearray(getattr(nvrtc, f"nvrtcGet{buffer_name}Size")(self.handle))
        if buffer:
            getattr(nvrtc, f"nvrtcGet{buffer_name}")(self.handle, buffer)
        return bytes(buffer)

    def get_lowered_names(self, expressions: Iterable[bytes]) -> list[bytes]:
        return [nvrtc.nvrtcGetLoweredName(self.handle, expression) for expression in expressions]

    def check_pch_creation(self) -> PCHStatusType | None:
        """Return whether a precompiled header was written, or `None` after growing the heap for a retry."""
        try:
            nvrtc.nvrtcGetPCHCreateStatus(self.handle)
        except NVRTCError as error:
            if error.status == nvrtc.nvrtcResult.NVRTC_ERROR_PCH_CREATE_HEAP_EXHAUSTED:
                nvrtc.nvrtcSetPCHHeapSize(nvrtc.nvrtcGetPCHHeapSizeRequired(self.handle))
                return None
            if error.status == nvrtc.nvrtcResult.NVRTC_ERROR_NO_PCH_CREATE_ATTEMPTED:
                return PCHStatusType.NOT_ATTEMPTED
            return PCHStatusType.FAILED
        return PCHStatusType.CREATED


def get_descriptor_path(descriptor: int) -> bytes:
    """Return a path by which NVRTC can open an unlinked file, which leaves nothing behind in a crash."""
    return b"/proc/self/fd/%d" % descriptor


def _find_hint(log: str) -> str:
    if "--gpu-architecture" in log:
        architectures = ", ".join(f"sm_{number}" for number in nvrtc.nvrtcGetSupportedArchs())
        major, minor = nvrtc.nvrtcVersion()
        return (
            f"\n\nNVRTC {major}.{minor} compiles for {architectures}. An older GPU requires CUDA 12's "
            "compiler (pip install 'cupola[cu12]'), and a newer one a newer nvidia-cuda-nvrtc."
        )
    return next((f"\n\n{hint}" for pattern, hint in _HINTS_BY_PATTERN.items() if re.search(pattern, log)), "")
