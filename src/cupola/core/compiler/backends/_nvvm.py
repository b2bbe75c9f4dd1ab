"""Compiles NVVM IR."""

from __future__ import annotations

from cupola import pathfinder
from cupola.bindings import nvvm
from cupola.core.compiler._compiled import create_image
from cupola.core.compiler._request import CompileRequest, Source
from cupola.core.compiler._result import CompileResult
from cupola.core.compiler._source import decode_log
from cupola.core.compiler._toolchain import load_library
from cupola.core.compiler.backends._handle import HandleOwner
from cupola.core.compiler.headers._file_dependencies import DependencyRecorder
from cupola.core.compiler.reflection._ptx_metadata import read_ptx_metadata
from cupola.core.typing import ObjectCodeFormatType


class NvvmProgram(HandleOwner):
    """An `nvvmProgram` that contains the modules of `source`."""

    def __init__(self, source: Source) -> None:
        load_library("nvvm")
        self.handle = nvvm.create_program()
        for name, code in [(source.name, source.code), *source.get_extra_modules()]:
            nvvm.add_module_to_program(self.handle, code, len(code), name)

    def _destroy_handle(self, handle: int) -> None:
        nvvm.destroy_program(handle)

    def get_log(self) -> str:
        buffer = bytearray(nvvm.get_program_log_size(self.handle))
        nvvm.get_program_log(self.handle, buffer)
        return decode_log(buffer)


create_program = NvvmProgram


def get_null_handle() -> int:
    return 0


def compile_request(request: CompileRequest, program: NvvmProgram | None = None) -> CompileResult:
    """Compile NVVM IR, with `program` if the user holds its handle."""
    program = program or NvvmProgram(request.source)
    flags, recorder = [flag.decode() for flag in request.flags], DependencyRecorder()
    try:
        nvvm.verify_program(program.handle, len(flags), flags)
        if request.options.use_libdevice:
            libdevice = recorder.read_file(pathfinder.find_bitcode_lib("device"))
            assert libdevice is not None
            nvvm.lazy_add_module_to_program(program.handle, libdevice, len(libdevice), "libdevice")
        nvvm.compile_program(program.handle, len(flags), flags)
    except nvvm.nvvmError as error:
        error.args = (f"{error}\nNVVM program log: {program.get_log()}",)
        raise
    buffer = bytearray(nvvm.get_compiled_result_size(program.handle))
    nvvm.get_compiled_result(program.handle, buffer)
    code = bytes(buffer)
    metadata = read_ptx_metadata(code) if request.target is ObjectCodeFormatType.PTX else None
    image = create_image(code, request.target, request.name, None, metadata)
    return CompileResult(image, program.get_log(), recorder.get_dependencies())
