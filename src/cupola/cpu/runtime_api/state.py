"""The runtime's handler table, its implicit use of primary contexts, and its last-error state."""

import threading

from cupola.bindings import _schema
from cupola.cpu.driver import contexts, entry_points
from cupola.cpu.driver.contexts import Context
from cupola.cpu.driver.devices import Device, devices
from cupola.cpu.driver.entry_points import HandlerTable
from cupola.cpu.driver.status import DriverError, Status

runtime_handlers = HandlerTable()
implements, also_implements = runtime_handlers.implements, runtime_handlers.also_implements

_ERROR_CODES = _schema.parse_enum_values("runtime", "cudaError_t")


class RuntimeApiError(DriverError):
    """Fails a call with `error_name`, a `cudaError_t` that has no equivalent `CUresult`."""

    def __init__(self, error_name: str, detail: str) -> None:
        super().__init__(Status.INVALID_VALUE, detail)
        self.code = _ERROR_CODES[error_name]


class _ThreadState(threading.local):
    last_error = 0


_thread_state = _ThreadState()
_retained_devices: set[Device] = set()


def record_error(error: DriverError) -> int:
    """Return the `cudaError_t` of `error`, and make it the thread's last error. Shared codes are equal."""
    code = entry_points.record_error(error, error.code if isinstance(error, RuntimeApiError) else None)
    if error.status is not Status.NOT_READY:
        _thread_state.last_error = code
    return code


def peek_last_error() -> int:
    """Implement `cudaPeekAtLastError`."""
    return _thread_state.last_error


def pop_last_error() -> int:
    """Implement `cudaGetLastError`."""
    code, _thread_state.last_error = _thread_state.last_error, 0
    return code


def activate_primary_context(device: Device) -> Context:
    """Return the primary context of `device`. It is retained once, and reactivated after a reset."""
    context = contexts.primary_contexts[device]
    if device not in _retained_devices or not context.retain_count:
        _retained_devices.add(device)
        contexts.cuDevicePrimaryCtxRetain(device)
    context.is_active = True
    return context


def get_current_device() -> Device:
    """Return the device of the current context, or device 0 if there is none."""
    context = contexts.cuCtxGetCurrent()
    return context.device if context else devices[0]


def ensure_current_context() -> None:
    """Make the current device's primary context current, unless the thread has an active context."""
    if contexts.find_current_context() is None:
        contexts.cuCtxSetCurrent(activate_primary_context(get_current_device()))
