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
    ERROR_UNRECOGNIZED_OPTION = 1
    ERROR_MISSING_ARCH = 2
    ERROR_INVALID_INPUT = 3
    ERROR_PTX_COMPILE = 4
    ERROR_NVVM_COMPILE = 5
    ERROR_INTERNAL = 6
    ERROR_THREADPOOL = 7
    ERROR_UNRECOGNIZED_INPUT = 8
    ERROR_FINALIZE = 9
    ERROR_NULL_INPUT = 10
    ERROR_INCOMPATIBLE_OPTIONS = 11
    ERROR_INCORRECT_INPUT_TYPE = 12
    ERROR_ARCH_MISMATCH = 13
    ERROR_OUTDATED_LIBRARY = 14
    ERROR_MISSING_FATBIN = 15
    ERROR_UNRECOGNIZED_ARCH = 16
    ERROR_UNSUPPORTED_ARCH = 17
    ERROR_LTO_NOT_ENABLED = 18
class InputType(IntEnum):
    NONE = 0
    CUBIN = 1
    PTX = 2
    LTOIR = 3
    FATBIN = 4
    OBJECT = 5
    LIBRARY = 6
    INDEX = 7
    ANY = 10
    INPUT_NONE = NONE
    INPUT_CUBIN = CUBIN
    INPUT_PTX = PTX
    INPUT_LTOIR = LTOIR
    INPUT_FATBIN = FATBIN
    INPUT_OBJECT = OBJECT
    INPUT_LIBRARY = LIBRARY
    INPUT_INDEX = INDEX
    INPUT_ANY = ANY
def create(num_options: SupportsIndex, options: Sequence[str | bytes | int] | int) -> int: ...
def destroy(handle: SupportsInt) -> None: ...
def add_data(handle: SupportsInt, input_type: SupportsIndex, data: Buffer | int | None, size: SupportsIndex, name: str | bytes | PathLike[str]) -> None: ...
def add_file(handle: SupportsInt, input_type: SupportsIndex, file_name: str | bytes | PathLike[str]) -> None: ...
def complete(handle: SupportsInt) -> None: ...
def get_linked_cubin_size(handle: SupportsInt) -> int: ...
def get_linked_cubin(handle: SupportsInt, cubin: Buffer | int | None) -> None: ...
def get_linked_ptx_size(handle: SupportsInt) -> int: ...
def get_linked_ptx(handle: SupportsInt, ptx: Buffer | int | None) -> None: ...
def get_linked_ltoir_size(handle: SupportsInt) -> int: ...
def get_linked_ltoir(handle: SupportsInt, ltoir: Buffer | int | None) -> None: ...
def get_error_log_size(handle: SupportsInt) -> int: ...
def get_error_log(handle: SupportsInt, log: Buffer | int | None) -> None: ...
def get_info_log_size(handle: SupportsInt) -> int: ...
def get_info_log(handle: SupportsInt, log: Buffer | int | None) -> None: ...
def version() -> tuple[int, int]: ...
class nvJitLinkError(LibraryError):
    """A call to nvJitLink failed. `status` is the value of a `Result`."""
    _library = 'nvjitlink'
