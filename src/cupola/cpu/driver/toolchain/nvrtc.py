"""The NVRTC wrapper. It also enables line information and embeds the source, which fault reports use."""

from ctypes import POINTER, c_char_p, c_int, c_void_p
from typing import Any

from cupola.cpu.driver import images
from cupola.cpu.driver.toolchain.wrapper import LibraryWrapper, OptionArray, pack_options, targets_cpu_device
from cupola.cpu.execution.source_text import embed_sources

_CREATE_PARAMETERS = (POINTER(c_void_p), c_char_p, c_char_p, c_int, OptionArray, OptionArray)
_LINE_INFO_OPTIONS = {b"-G", b"--device-debug", b"-lineinfo", b"--generate-line-info"}


class NvrtcWrapper(LibraryWrapper):
    """Wraps NVRTC."""

    library, cubin_getter, internal_error_code = "nvrtc", "nvrtcGetCUBIN", 11

    def __init__(self) -> None:
        super().__init__()
        self.overrides["nvrtcCompileProgram"] = self._compile_program, (c_void_p, c_int, OptionArray)
        self.overrides["nvrtcCreateProgram"] = self._create_program, _CREATE_PARAMETERS
        self.overrides["nvrtcDestroyProgram"] = self._destroy_program, (POINTER(c_void_p),)
        self._sources: dict[int, dict[bytes, bytes]] = {}

    def _create_program(
        self,
        program: Any,
        source: bytes,
        name: bytes | None,
        header_count: int,
        headers: Any,
        header_names: Any,
    ) -> int:
        create_program = self.get_native_function("nvrtcCreateProgram")
        status = create_program(program, source, name, header_count, headers, header_names)
        if not status:
            sources = {header_names[index]: headers[index] for index in range(header_count)}
            self._sources[program[0]] = {name or b"default_program": source} | sources
        return status

    def _destroy_program(self, program: Any) -> int:
        self._sources.pop(program[0] if program else 0, None)
        return self.get_native_function("nvrtcDestroyProgram")(program)

    def _compile_program(self, program: int, count: int, option_array: Any) -> int:
        compile_program = self.get_native_function("nvrtcCompileProgram")
        options = option_array[:count] if option_array else []
        if len(options) == count and targets_cpu_device(options) and _LINE_INFO_OPTIONS.isdisjoint(options):
            status = compile_program(program, *pack_options([*options, b"-lineinfo"]))
            # NVRTC does not escape paths in PTX, so a path with a quote must be compiled without -lineinfo.
            if not status or b"Parsing error" not in self.read_output("nvrtcGetProgramLog", program):
                return status
        return compile_program(program, count, option_array)

    def build_cubin(self, handle: int) -> bytes | None:
        ptx = self.read_output("nvrtcGetPTX", handle)
        cubin = self.read_output(self.cubin_getter, handle) if images.is_supported_target(ptx) else None
        return images.embed_ptx(cubin, [embed_sources(ptx, self._sources.get(handle, {}))]) if cubin else None


wrapper = NvrtcWrapper()
