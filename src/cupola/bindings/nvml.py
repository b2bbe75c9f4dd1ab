"""NVML, which monitors and manages GPUs. Each call returns its outputs, and raises on failure."""

from __future__ import annotations

from cupola.bindings._exception_api import LibraryError, populate_module
from cupola.bindings._tables.nvml import STATUS_ERRORS
from cupola.pathfinder import DynamicLibNotFoundError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import SupportsInt

    from cupola.bindings.nvml import FieldValue, PRMCounter_v1

_ERROR_NAMES = {status: name for name, status in STATUS_ERRORS.items()}
_INSUFFICIENT_SIZE, _UNKNOWN = 7, 999


class NvmlError(LibraryError):
    """A call to NVML failed. `status` is the value of a `Return`, and each has a subclass."""

    _library = "nvml"

    def _format_message(self) -> str:
        try:
            return _nvml.error_string(self.status)
        except DynamicLibNotFoundError:
            return super()._format_message()


def _create_error(status: int) -> NvmlError:
    return getattr(_nvml, _ERROR_NAMES.get(status, "NvmlError"))(status)


_nvml = populate_module(globals(), "nvml", _create_error)


def check_status(status: int) -> int:
    """Raise the exception for `status`, such as that of a `FieldValue`, or return 0 for success."""
    if status:
        raise _create_error(status)
    return 0


def check_status_size(status: int) -> int:
    """Like `check_status`, but also return 0 for `ERROR_INSUFFICIENT_SIZE`."""
    return 0 if status == _INSUFFICIENT_SIZE else check_status(status)


def _create_field_values(values: FieldValue | Sequence[int | tuple[int, int]], status: int) -> FieldValue:
    if isinstance(values, _nvml.FieldValue):
        return values
    fields = _nvml.FieldValue(len(values))
    for index, value in enumerate(values):
        field = fields[index]
        field.nvml_return = status
        if isinstance(value, tuple) and len(value) == 2:
            field.field_id, field.scope_id = value
        elif hasattr(value, "__index__"):
            field.field_id = value
        else:
            raise ValueError(f"values must hold field ids, or pairs (field id, scope id), not {value!r}")
    return fields


def device_get_field_values(
    device: SupportsInt, values: FieldValue | Sequence[int | tuple[int, int]]
) -> FieldValue:
    """Read fields, each specified as a `FieldId` or a pair (`FieldId`, scope). Check each `nvml_return`."""
    # A field that the driver skips must not report success.
    fields = _create_field_values(values, _UNKNOWN)
    if fields:
        _nvml._device_get_field_values(device, fields)
    return fields


def device_clear_field_values(
    device: SupportsInt, values: FieldValue | Sequence[int | tuple[int, int]]
) -> None:
    """Reset fields, each specified as a `FieldId` or a pair (`FieldId`, scope)."""
    if fields := _create_field_values(values, 0):
        _nvml._device_clear_field_values(device, fields)


def device_read_prm_counters_v1(device: SupportsInt, counters: PRMCounter_v1) -> PRMCounter_v1:
    """Read the values of the port counters into `counters`, and return it."""
    request = _nvml.PRMCounterList_v1()
    request.counters = counters
    _nvml._device_read_prm_counters_v1(device, request)
    return counters


def device_read_write_prm_v1(device: SupportsInt, in_data: bytes) -> tuple[int, bytes]:
    """Send a request in TLV form to a port register, and return the operation's status and the reply."""
    status, size, reply = _nvml._device_read_write_prm_v1(device, in_data, len(in_data))
    return status, reply[:size]
