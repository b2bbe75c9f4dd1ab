"""Compiles CUDA C++, and determines the types of its kernels and variables."""

from __future__ import annotations

import os
from collections.abc import Sequence
from functools import cached_property, partial
from typing import TYPE_CHECKING

from cupola import pathfinder
from cupola._support.disk_cache import is_cache_enabled
from cupola.bindings.checked import nvrtc
from cupola.core._launch._signature import Parameter
from cupola.core.compiler._compiled import create_image
from cupola.core.compiler._metadata import ModuleMetadata
from cupola.core.compiler._request import CompileRequest, Source
from cupola.core.compiler._result import CompileResult
from cupola.core.compiler._toolchain import SHIPPED_INCLUDE_DIRECTORY, get_installed_include_directories
from cupola.core.compiler.backends._nvrtc import NvrtcProgram
from cupola.core.compiler.headers._file_dependencies import DependencyRecorder
from cupola.core.compiler.headers._include_scan import IncludeScan, read_header
from cupola.core.compiler.reflection._declarations import get_unqualified_name
from cupola.core.compiler.reflection._metadata_builder import MetadataBuilder
from cupola.core.compiler.reflection._symbol_table import list_cubin_kernels, list_ptx_kernels
from cupola.core.compiler.reflection._type_queries import RESERVED_PREFIX, TypeQueries
from cupola.core.typing import ObjectCodeFormatType, PCHStatusType

if TYPE_CHECKING:
    from cupola.core.compiler.preprocessing.scanner import SourceSummary

_MAX_DEBUG_COMPILES = 4
# Auxiliary compiles omit the flags that write files, change the output, or turn a warning into an error.
_MAIN_COMPILE_FLAGS = (
    *(b"--time", b"--fdevice-time-trace", b"--pch", b"--create-pch", b"--use-pch"),
    *(b"--dlink-time-opt", b"--gen-opt-lto", b"--diag-error", b"--std=c++03", b"--ptxas-options"),
)
# These conflict with the flags of the debug compile, or would repeat them, which NVRTC 12 rejects.
_NON_DEBUG_FLAGS = (
    b"--dopt",
    b"--Ofast-compile",
    b"--generate-line-info",
    b"--device-debug",
    b"--disable-warnings",
)


def get_null_handle() -> nvrtc.nvrtcProgram:
    return nvrtc.nvrtcProgram(0)


def create_program(source: Source) -> NvrtcProgram:
    """Return a program with the unmodified text of `source`."""
    scan = IncludeScan(CompileRequest(source, "ptx", ()))
    return NvrtcProgram(source.code, source.name, scan.in_memory_headers)


def compile_request(request: CompileRequest, program: NvrtcProgram | None = None) -> CompileResult:
    """Compile CUDA C++, with `program` if the user holds its handle."""
    pathfinder.load_nvidia_dynamic_lib("nvrtc")  # This determines which CUDA headers are used.
    recorder = DependencyRecorder()
    if not request.source.is_high_level:
        return _Compilation(request, recorder).build_result(program)
    from cupola.core.compiler.preprocessing import SourceUnit, compile_device_code

    def build_result(code: bytes, flags: Sequence[bytes]) -> CompileResult:
        return _Compilation(request.replace_code(code, flags), recorder).build_result(None)

    unit = SourceUnit(
        request.code,
        request.name,
        request.flags,
        list(request.expressions.values()),
        partial(read_header, recorder),
    )
    return compile_device_code(unit, build_result)


class _Compilation:
    """The user's compile, with the type queries that the source text suggests appended at little cost.

    A debug compile follows only if a type is a struct or remains unknown.
    """

    def __init__(self, request: CompileRequest, recorder: DependencyRecorder) -> None:
        self._request, self._recorder = request, recorder
        self._scan = IncludeScan(request, recorder)
        self._user_text = request.code + b"\n" + self._scan.user_header_text
        self._expressions = list(dict.fromkeys(request.expressions.values()))
        self._traces_includes = bool(
            recorder.contents
            or request.source.extra_flags
            or b"include" in request.code.replace(b"\\\n", b"")
        )
        directories = get_installed_include_directories()
        if request.options.use_bundled_headers:
            directories = (SHIPPED_INCLUDE_DIRECTORY,)
        self._flags = [*request.flags, *(os.fsencode(f"--include-path={path}") for path in directories)]
        self._queries = TypeQueries()
        self._extra_log = ""
        self._query_keys: dict[str, str] = {}  # by kernel symbol

    @cached_property
    def _summary(self) -> SourceSummary:
        from cupola.core.compiler.preprocessing.scanner import scan_source

        return scan_source(self._user_text)

    def build_result(self, user_program: NvrtcProgram | None) -> CompileResult:
        request = self._request
        if user_program:
            user_program.compile(self._flags, self._expressions, traces_includes=False)
            user_program.raise_if_failed()
        program = user_program or self._compile_with_queries()
        pch_status = None
        if request.options.pch or request.options.create_pch:
            pch_status = program.check_pch_creation()
            if pch_status is None:
                program = self._compile_with_queries()
                pch_status = program.check_pch_creation() or PCHStatusType.FAILED
        symbols = dict(zip(self._expressions, program.get_lowered_names(self._expressions), strict=True))
        self._query_keys |= {symbol.decode(): os.fsdecode(text) for text, symbol in symbols.items()}
        code = program.get_output(request.target)
        metadata = self._build_metadata(program, code, [symbol.decode() for symbol in symbols.values()])
        image = create_image(code, request.target, request.name, symbols, metadata)
        dependencies, headers = self._recorder.get_dependencies(), self._recorder.get_user_headers()
        return CompileResult(image, program.get_log() + self._extra_log, dependencies, headers, pch_status)

    def _run_nvrtc(
        self, queries: TypeQueries, flags: list[bytes], is_debug_compile: bool = False
    ) -> NvrtcProgram:
        request, scan = self._request, self._scan
        expressions = [*self._expressions, *queries.get_name_expressions()]

        def run(code: bytes, flags: list[bytes]) -> NvrtcProgram:
            program = NvrtcProgram(code, request.name, scan.in_memory_headers)
            program.compile(flags, expressions, self._traces_includes)
            return program

        code = request.code + queries.format_source(is_debug_compile)
        if self._can_precompile_headers():
            from cupola.core.compiler.backends._precompiled_headers import compile_with_precompiled_header

            expects_variants = not is_debug_compile and bool(self._summary.templates)
            program = compile_with_precompiled_header(code, request.name, flags, scan, expects_variants, run)
        else:
            program = run(code, flags)
        if program.opened_paths is not None:
            self._recorder.verify_opened_files(program.opened_paths)
        elif self._traces_includes:
            self._recorder.is_complete = False
        return program

    def _can_precompile_headers(self) -> bool:
        request = self._request
        return (
            self._scan.includes_cccl
            and self._recorder.is_complete
            and not (
                self._scan.in_memory_headers or request.list_uncacheable_options() or request.options.no_cache
            )
            and is_cache_enabled()
        )

    def _add_queries(self, includes_declared_kernels: bool) -> None:
        """Query the name expressions and, optionally, the kernels that the source text declares."""
        for expression in self._expressions:
            self._queries.add_expression(os.fsdecode(expression))
        if not includes_declared_kernels:
            return
        names_by_c_symbol: dict[str, list[str]] = {}
        for name in self._summary.kernels:
            self._queries.add_name(name)
            names_by_c_symbol.setdefault(get_unqualified_name(name), []).append(name)
        for symbol, names in names_by_c_symbol.items():
            if len(names) == 1:
                self._query_keys.setdefault(symbol, names[0])

    def _compile_with_queries(self) -> NvrtcProgram:
        """Compile with the type queries, and again without them if they appear in the log."""
        self._queries = queries = TypeQueries()
        # A mangled symbol has the parameter types, except for the underlying type of an enum.
        needs_queries = b'"C"' in self._user_text or b"enum" in self._user_text
        # Naming a kernel with internal linkage would suppress the warning that it is unused.
        self._add_queries(needs_queries and not self._summary.has_local_kernels)
        program = self._run_nvrtc(queries, self._flags)
        if queries and RESERVED_PREFIX in program.get_log():
            self._queries = TypeQueries()
            program = self._run_nvrtc(self._queries, self._flags)
        program.raise_if_failed()
        return program

    def _get_auxiliary_flags(self, omitted_flags: tuple[bytes, ...] = ()) -> list[bytes]:
        """Return the flags of a compile of the same source to PTX."""
        flags = [
            b"-arch=compute_" + flag.removeprefix(b"-arch=sm_") if flag.startswith(b"-arch=sm_") else flag
            for flag in self._flags
            if not flag.startswith(_MAIN_COMPILE_FLAGS + omitted_flags)
        ]
        if (
            self._request.target is ObjectCodeFormatType.LTOIR
            and not self._request.options.relocatable_device_code
        ):
            flags.append(b"--relocatable-device-code=true")
        return flags

    def _read_query_results(self, program: NvrtcProgram) -> dict[str, tuple[Parameter, ...]]:
        return self._queries.parse_results(program.get_lowered_names(self._queries.get_name_expressions()))

    def _build_metadata(
        self, program: NvrtcProgram, code: bytes, named_symbols: Sequence[str]
    ) -> ModuleMetadata:
        results = self._read_query_results(program)
        kernel_symbols, ptx = self._list_kernels(program, code, results)
        builder = MetadataBuilder(kernel_symbols, ptx, self._query_keys, self._user_text)
        builder.add_query_results(results)
        if builder.needs_debug_info(self._request.source.describes_variables):
            self._add_queries(any(not symbol.startswith("_Z") for symbol in kernel_symbols))
            builder.add_missing_queries(self._queries)
            if debug_program := self._compile_for_debug_info():
                builder.add_query_results(self._read_query_results(debug_program))
                builder.add_debug_info(debug_program.get_output(ObjectCodeFormatType.PTX))
        return builder.build_metadata(named_symbols)

    def _list_kernels(
        self, program: NvrtcProgram, code: bytes, results: dict[str, tuple[Parameter, ...]]
    ) -> tuple[list[str], bytes]:
        """Return the symbols of the kernels, and their PTX, which is empty if it is unavailable."""
        if self._request.target is ObjectCodeFormatType.CUBIN:
            return list_cubin_kernels(code), program.get_output(ObjectCodeFormatType.PTX)
        if self._request.target is ObjectCodeFormatType.PTX:
            return list_ptx_kernels(code), code
        # LTO IR is opaque, so unless the queries account for every kernel, a compile to PTX lists them.
        symbols = [symbol for symbol, key in self._query_keys.items() if key in results]
        mangled_count = sum(symbol.startswith("_Z") for symbol in symbols)
        accounted_count = self._user_text.count(b'extern "C" __global__') + mangled_count
        needs_variables = self._request.source.is_high_level
        if self._user_text.count(b"__global__") == accounted_count == len(symbols) and not needs_variables:
            return symbols, b""
        ptx_program = self._run_nvrtc(TypeQueries(), self._get_auxiliary_flags())
        if ptx_program.error:
            return symbols, b""
        ptx = ptx_program.get_output(ObjectCodeFormatType.PTX)
        return list_ptx_kernels(ptx), ptx

    def _compile_for_debug_info(self) -> NvrtcProgram | None:
        """Compile with `-G`, removing the queries that fail. Return `None` if the source itself fails."""
        flags = [*self._get_auxiliary_flags(_NON_DEBUG_FLAGS), b"--device-debug", b"--disable-warnings"]
        if not self._request.options.debug:
            flags.append(b"--undefine-macro=__CUDACC_DEBUG__")  # A layout may depend on it.
        for remaining_count in reversed(range(_MAX_DEBUG_COMPILES)):
            program = self._run_nvrtc(self._queries, flags, is_debug_compile=True)
            if program.error is None:
                return program
            if not self._queries:
                break
            if remaining_count == 1 or not self._queries.remove_failed(program.get_log()):
                self._queries = TypeQueries()
        self._extra_log = (
            "warning: structs are checked only by size, because the source does not compile with -G:\n"
            + program.get_log()
        )
        return None
