"""Each target passes arbitrary bytes to a parser, and raises only if the parser has a bug."""

import re
import tempfile
import threading
from array import array
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path

from cupola._support.disk_cache import DiskCache
from cupola.core._launch._signature import Parameter
from cupola.core.compiler import _image, _result
from cupola.core.compiler._compiled import create_image
from cupola.core.compiler._kernel_names import KernelNameIndex
from cupola.core.compiler._request import CompileRequest, Source
from cupola.core.compiler.headers._include_scan import IncludeScan
from cupola.core.compiler.preprocessing.scanner import scan_source
from cupola.core.compiler.reflection import _cxx_types, _declarations, _symbol_table
from cupola.core.compiler.reflection._ptx_metadata import read_ptx_metadata
from cupola.core.typing import ObjectCodeFormatType, SourceCodeType
from cupola.cpu.driver import images
from cupola.cpu.driver.status import DriverError
from cupola.cpu.execution import Heap, Kernel, Launch, Module, PtxError, memory

_SEED_DIRECTORY = Path(__file__).with_name("seeds")
_WORD_COUNT, _CANARY = 1024, 0x5AFE5AFE5AFE5AFE


def fuzz_ptx(data: bytes) -> None:
    """The CPU device rejects the PTX with a specific message, or runs it without accessing other memory."""
    try:
        module = Module(data.decode(errors="replace"))
        try:
            for kernel in module.kernels.values():
                _run_kernel(kernel)
        finally:
            module.close()
    except PtxError as error:
        if not re.search(r"line \d+|'.+'", str(error)):
            raise
    except MemoryError as error:
        if "variables require" not in str(error):
            raise


def _run_kernel(kernel: Kernel) -> None:
    """Pass one buffer for every parameter that could be a pointer, and 3 for the rest."""
    words = array("Q", [_CANARY] * _WORD_COUNT + [0] * _WORD_COUNT + [_CANARY] * _WORD_COUNT)
    parameters, address = bytearray(kernel.parameter_bytes), words.buffer_info()[0] + 8 * _WORD_COUNT
    for offset, size in kernel.parameters:
        parameters[offset : offset + size] = (address if size == 8 else 3 * bool(size)).to_bytes(
            size, "little"
        )
    kernel.compile()
    launch = Launch(kernel, (2, 1, 1), (34, 1, 1), bytes(parameters), 256, heap=Heap(1 << 16))
    allocation, timeout_timer = (
        memory.register(address, 8 * _WORD_COUNT, "device"),
        threading.Timer(0.05, launch.cancel),
    )
    timeout_timer.start()
    try:
        launch.run()
    finally:
        timeout_timer.cancel()
        memory.release(allocation, quarantine=False)
    assert set(words[:_WORD_COUNT] + words[-_WORD_COUNT:]) == {_CANARY}


def fuzz_symbol_table(data: bytes) -> None:
    """Parse PTX as `core` does on every device."""
    assert set(_symbol_table.read_ptx_signatures(data)) <= set(_symbol_table.list_ptx_kernels(data))
    _symbol_table.list_ptx_exports(data)
    images.is_supported_target(data)


def fuzz_symbol(data: bytes) -> None:
    """Any symbol yields a signature with the sizes that the driver reports, and can be looked up."""
    name = data.decode(errors="replace")
    untyped_parameters = [
        Parameter("8 bytes", "bytes", 8) for _ in _declarations.split_kernel_symbol(name)[1] or ()
    ]
    signature = _cxx_types.build_signature_from_symbol(name, untyped_parameters)
    assert [parameter.size for parameter in signature.parameters] == [8] * len(untyped_parameters)
    assert KernelNameIndex("", [name], {}).find_symbols(name) == [name]


@cache
def _get_header_directory() -> tempfile.TemporaryDirectory[str]:
    directory = tempfile.TemporaryDirectory()
    Path(directory.name, "plain.h").write_bytes(b'#include "./fuzzed.h"\n')
    Path(directory.name, "binary.h").write_bytes(b"\0\1")
    return directory


def fuzz_source(data: bytes) -> None:
    """Any header is scanned, and is recorded as a dependency of the compilation."""
    header = Path(_get_header_directory().name, "fuzzed.h")
    # Keep the included paths inside the directory.
    header.write_bytes(data.replace(b'"/', b'"').replace(b"</", b"<").replace(b"..", b"."))
    options = {"arch": "sm_75", "include_path": _get_header_directory().name}
    includes = IncludeScan(
        CompileRequest(Source('#include "plain.h"', SourceCodeType.CXX, options), "ptx", ())
    )
    if dependencies := includes.recorder.get_dependencies():
        assert any(header.samefile(path) for path, _, content in dependencies[0] if content)
    scan_source(data)


@cache
def _create_valid_result() -> _result.CompileResult:
    code = (_SEED_DIRECTORY / "ptx" / "calls.ptx").read_bytes()
    image = create_image(code[:40], ObjectCodeFormatType.PTX, "k.cu", {b"k": b"k"}, read_ptx_metadata(code))
    return _result.CompileResult(image, "a log", ([("k.h", (1, 2, 3, 4), b"digest")], []))


def fuzz_cache_entry(data: bytes) -> None:
    """A corrupt cache entry is a miss, or decodes to the same metadata as the valid entry."""
    if result := _result.decode_cache_entry(data):
        assert (result.image.encode_metadata(), result.log, result.dependencies) == (
            _create_valid_result().image.encode_metadata(),
            _create_valid_result().log,
            _create_valid_result().dependencies,
        )
    disk_cache = DiskCache(_get_header_directory().name, None)
    Path(disk_cache._get_entry_path(b"key")).write_bytes(data)
    assert disk_cache.get(b"key") is None


def fuzz_image(data: bytes) -> None:
    """A corrupt cubin or fatbin is read within its bounds, or rejected."""
    _image.is_truncated(data)
    _image.extract_metadata(data)
    assert sum(map(len, _symbol_table.list_cubin_exports(data))) <= 16 * len(data)
    with suppress(DriverError):
        assert sum(map(len, images.extract_ptx(data))) <= len(data)


TARGETS: dict[str, Callable[[bytes], None]] = {
    function.__name__.removeprefix("fuzz_"): function
    for function in (fuzz_ptx, fuzz_symbol_table, fuzz_symbol, fuzz_source, fuzz_cache_entry, fuzz_image)
}


def load_seeds(target: str) -> list[bytes]:
    """Return the valid inputs that the mutations start from."""
    if target == "cache_entry":
        return [_create_valid_result().encode_cache_entry()]
    if target == "image":
        from cupola.core import Program

        cubin = Program("__global__ void k() {}", "c++", {"arch": "sm_80"}).compile("cubin").code
        return [images.embed_ptx(bytes(cubin), [b".version 8.0"]), b"\x50\xed\x55\xba\1\0\x10\0" + bytes(8)]
    if target == "symbol":
        return (_SEED_DIRECTORY / "symbols.txt").read_bytes().split()
    pattern = "*.cu" if target == "source" else "ptx/*.ptx"
    return [path.read_bytes() for path in sorted(_SEED_DIRECTORY.glob(pattern))]
