# Written by `python -m tools.bindgen`. Change the overlay, not this file.
# ruff: noqa
# fmt: off
import builtins
from collections.abc import Iterable, Sequence
from enum import IntEnum
from os import PathLike
from typing import Any, SupportsIndex, SupportsInt

import numpy
from numpy.typing import ArrayLike, NDArray
from typing_extensions import Buffer

from cupola.bindings._raising import LibraryError
from cupola.bindings._structures import Structure, StructureArray

class Result(IntEnum):
    SUCCESS = 0
    ERROR_INTERNAL = 1
    ERROR_ELF_ARCH_MISMATCH = 2
    ERROR_ELF_SIZE_MISMATCH = 3
    ERROR_MISSING_PTX_VERSION = 4
    ERROR_NULL_POINTER = 5
    ERROR_COMPRESSION_FAILED = 6
    ERROR_COMPRESSED_SIZE_EXCEEDED = 7
    ERROR_UNRECOGNIZED_OPTION = 8
    ERROR_INVALID_ARCH = 9
    ERROR_INVALID_NVVM = 10
    ERROR_EMPTY_INPUT = 11
    ERROR_MISSING_PTX_ARCH = 12
    ERROR_PTX_ARCH_MISMATCH = 13
    ERROR_MISSING_FATBIN = 14
    ERROR_INVALID_INDEX = 15
    ERROR_IDENTIFIER_REUSE = 16
    ERROR_INTERNAL_PTX_OPTION = 17
def get_error_string(result: SupportsIndex) -> str: ...
def create(options: Sequence[str | bytes | int] | int, options_count: SupportsIndex) -> int: ...
def destroy(handle: SupportsInt) -> None: ...
def add_ptx(handle: SupportsInt, code: Buffer | int | None, size: SupportsIndex, arch: str | bytes | PathLike[str], identifier: str | bytes | PathLike[str], options_cmd_line: str | bytes | PathLike[str]) -> None: ...
def add_cubin(handle: SupportsInt, code: Buffer | int | None, size: SupportsIndex, arch: str | bytes | PathLike[str], identifier: str | bytes | PathLike[str]) -> None: ...
def add_ltoir(handle: SupportsInt, code: Buffer | int | None, size: SupportsIndex, arch: str | bytes | PathLike[str], identifier: str | bytes | PathLike[str], options_cmd_line: str | bytes | PathLike[str]) -> None: ...
def add_index(handle: SupportsInt, code: Buffer | int | None, size: SupportsIndex, identifier: str | bytes | PathLike[str]) -> None: ...
def add_reloc(handle: SupportsInt, code: Buffer | int | None, size: SupportsIndex) -> None: ...
def add_tile_ir(handle: SupportsInt, code: Buffer | int | None, size: SupportsIndex, identifier: str | bytes | PathLike[str], options_cmd_line: str | bytes | PathLike[str]) -> None: ...
def size(handle: SupportsInt) -> int: ...
def get(handle: SupportsInt, buffer: Buffer | int | None) -> None: ...
def version() -> tuple[int, int]: ...
class nvFatbinError(LibraryError):
    """A call to nvFatbin failed. `status` is the value of a `Result`."""
    _library = 'nvfatbin'
