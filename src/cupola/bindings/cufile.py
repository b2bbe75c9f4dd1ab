"""cuFile, which moves data between files and GPU memory. Calls return outputs, and raise on failure."""

from __future__ import annotations

import os

from cupola.bindings._exception_api import LibraryError, populate_module
from cupola.bindings._ffi.enums import get_status_member

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# The smallest cuFile status. Smaller values are errno codes.
_FIRST_STATUS = 5000


class cuFileError(LibraryError):
    """A call to cuFile failed. `status` is the value of an `OpError`, or errno after a failed transfer.

    `cuda_error` is the driver's status, or None.
    """

    _library = "cufile"
    cuda_error: int | None

    def __init__(self, status: int, cu_err: int | None = None) -> None:
        self.cuda_error = cu_err
        super().__init__(status)

    def _format_message(self) -> str:
        if 0 < self.status < _FIRST_STATUS:
            return f"errno {self.status}: {os.strerror(self.status)}"
        if self.cuda_error is None:
            return super()._format_message()
        driver_status_name = next(
            (member.name for member in _cufile.pyCUresult if member == self.cuda_error), "unknown"
        )
        return f"{super()._format_message()}; CUDA status: {driver_status_name} ({self.cuda_error})"

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.status, self.cuda_error)


def _create_error(return_value: int) -> cuFileError:
    """Unpack `return_value`: cuFile's status, possibly negated, and in the high half the driver's."""
    status = return_value & 0xFFFFFFFF
    return cuFileError(min(status, 2**32 - status), return_value >> 32)


_cufile = populate_module(globals(), "cufile", _create_error, status_bits=64)


def op_status_error(status: int) -> str:
    """Return a short description of the `OpError` value `status`."""
    return get_status_member("cufile", status).name.lower().replace("_", " ")
