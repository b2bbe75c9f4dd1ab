"""Links with nvJitLink."""

from __future__ import annotations

import _thread
import os
import re
from functools import cache

from cupola.bindings import nvjitlink
from cupola.bindings._symbols import FunctionNotFoundError
from cupola.core.compiler._compiled import CompiledImage
from cupola.core.compiler._linker_options import LinkerOptions
from cupola.core.compiler._source import decode_log
from cupola.core.compiler._toolchain import load_library
from cupola.core.compiler.backends._link_base import Link
from cupola.core.typing import CompilerBackendType, ObjectCodeFormatType

_ERROR_LINE = re.compile(r"^error\b", re.MULTILINE)
_thread_state = _thread._local()


@cache
def get_nvjitlink_version() -> tuple[int, int] | None:
    """Return nvJitLink's version, or `None` if it is missing or older than 12.3, which has no query."""
    try:
        return nvjitlink.version() if load_library("nvJitLink") else None
    except FunctionNotFoundError:
        return None


def _require_version(minimum: tuple[int, int], feature: str) -> None:
    version = get_nvjitlink_version() or (0, 0)
    if version < minimum:
        raise RuntimeError(
            f"{feature} requires nvJitLink {minimum[0]}.{minimum[1]} or newer, not {version[0]}.{version[1]}."
        )


def _get_destroy_queue() -> list[int]:
    """Return the incomplete links that this thread created and that other threads have released."""
    return vars(_thread_state).setdefault("destroy_queue", [])  # type: ignore[no-any-return]


class NvJitLink(Link):
    """An incomplete link has thread-local state, and nvJitLink crashes if another thread uses it."""

    backend = CompilerBackendType.NVJITLINK
    error_type = nvjitlink.nvJitLinkError

    def get_image(self, target: ObjectCodeFormatType) -> CompiledImage:
        if self._belongs_to_another_thread():
            handle, destroy_queue = self.handle, self._destroy_queue
            try:
                self._start_link(self._options)
            finally:
                if self._destroy_queue is not destroy_queue:
                    destroy_queue.append(handle)
        return super().get_image(target)

    def _belongs_to_another_thread(self) -> bool:
        return not self._is_complete and self._destroy_queue is not _get_destroy_queue()

    def _create_handle(self, options: LinkerOptions) -> None:
        flags = [os.fsdecode(flag) for flag in options.as_bytes()]
        if options.incremental:
            _require_version((13, 2), "Incremental linking")
            # Before 13.6, nvJitLink's own cache mishandles an incremental link with LTO.
            if options.link_time_optimization and nvjitlink.version() < (13, 6):
                flags.append("-no-cache")
        destroy_queue = _get_destroy_queue()
        while destroy_queue:
            nvjitlink.destroy(destroy_queue.pop())
        self.handle = nvjitlink.create(len(flags), flags)
        self._options, self._destroy_queue = options, destroy_queue

    def _destroy_handle(self, handle: int) -> None:
        if self._belongs_to_another_thread():
            self._destroy_queue.append(handle)
        else:
            nvjitlink.destroy(handle)

    def _add_input(self, code: bytes | bytearray | str, code_type: ObjectCodeFormatType, name: str) -> None:
        input_type = nvjitlink.InputType[code_type.name]
        if isinstance(code, str):
            nvjitlink.add_file(self.handle, input_type, code)
        else:
            nvjitlink.add_data(self.handle, input_type, code, len(code), name)

    def _complete_link(self) -> None:
        nvjitlink.complete(self.handle)
        # After one fatal error in PTX, nvJitLink reports success for links that fail.
        if nvjitlink.get_error_log_size(self.handle) > 1 and _ERROR_LINE.search(self.get_log("error")):
            raise nvjitlink.nvJitLinkError(nvjitlink.Result.ERROR_INTERNAL)

    def _get_output(self, target: ObjectCodeFormatType) -> bytes:
        if target is ObjectCodeFormatType.LTOIR:
            _require_version((13, 3), "LTOIR output")
        return self._read_buffer(f"get_linked_{target}")

    def get_log(self, log_kind: str) -> str:
        return decode_log(self._read_buffer(f"get_{log_kind}_log"))

    def _read_buffer(self, function_name: str) -> bytes:
        buffer = bytearray(getattr(nvjitlink, f"{function_name}_size")(self.handle))
        if buffer:
            getattr(nvjitlink, function_name)(self.handle, buffer)
        return bytes(buffer)
