"""Checkpoint and restore of the CUDA state of a process, optionally onto other GPUs."""

from collections.abc import Callable, Mapping
from typing import Any, TypeVar
from uuid import UUID

from cupola.bindings.checked import driver
from cupola.core._options import as_integer
from cupola.core.submission._errors import CUDAError
from cupola.core.typing import ProcessStateType

__all__ = ["Process"]

_Result = TypeVar("_Result")
_MIN_DRIVER_VERSION = 12080
_STATE_BY_CODE: dict[int, ProcessStateType] = {
    driver.CUprocessState[f"CU_PROCESS_STATE_{state.name}"]: state
    for state in ProcessStateType
    if state is not ProcessStateType.UNKNOWN
}


class Process:
    """A CUDA process. The calling sequence is `lock`, `checkpoint`, `restore`, `unlock`."""

    __slots__ = ("_pid",)

    def __init__(self, pid: int) -> None:
        self._pid = _validate_integer(1, pid, "pid")

    @property
    def pid(self) -> int:
        """The process ID."""
        return self._pid

    @property
    def state(self) -> ProcessStateType:
        """The checkpoint state of the process."""
        return _STATE_BY_CODE.get(
            self._call_driver(driver.cuCheckpointProcessGetState), ProcessStateType.UNKNOWN
        )

    @property
    def restore_thread_id(self) -> int:
        """The ID of the driver's restore thread in the process."""
        return self._call_driver(driver.cuCheckpointProcessGetRestoreThreadId)

    def lock(self, timeout_ms: int = 0) -> None:
        """Block further CUDA calls of the process. Fail after `timeout_ms`; 0 means no timeout."""
        arguments = driver.CUcheckpointLockArgs()
        arguments.timeoutMs = _validate_integer(0, timeout_ms, "timeout_ms")
        self._call_driver(driver.cuCheckpointProcessLock, arguments)

    def checkpoint(self) -> None:
        """Copy the device memory of a locked process to the host, and release its GPUs."""
        self._call_driver(driver.cuCheckpointProcessCheckpoint, None)

    def restore(self, gpu_mapping: Mapping[Any, Any] | None = None) -> None:
        """Restore a checkpointed process. It stays locked.

        To migrate it, `gpu_mapping` maps the UUID of every GPU in the machine, including hidden ones, to the
        UUID of its replacement. A UUID is a `CUuuid` or a string such as `Device.uuid`.
        """
        if gpu_mapping is not None and not isinstance(gpu_mapping, Mapping):
            raise TypeError(f"gpu_mapping must be a mapping of old UUIDs to new ones, not {gpu_mapping!r}.")
        arguments = None
        if gpu_mapping:
            arguments = driver.CUcheckpointRestoreArgs()
            arguments.gpuPairs = [
                _create_gpu_pair(old_uuid, new_uuid) for old_uuid, new_uuid in gpu_mapping.items()
            ]
            arguments.gpuPairsCount = len(gpu_mapping)
        self._call_driver(driver.cuCheckpointProcessRestore, arguments)

    def unlock(self) -> None:
        """Resume the CUDA calls of a locked process."""
        self._call_driver(driver.cuCheckpointProcessUnlock, None)

    def _call_driver(self, function: Callable[..., _Result], *arguments: object) -> _Result:
        if (version := driver.cuDriverGetVersion()) < _MIN_DRIVER_VERSION:
            formatted_version = f"{version // 1000}.{version % 1000 // 10}"
            raise RuntimeError(
                f"Checkpoints require a driver for CUDA 12.8 or later, but it is for {formatted_version}."
            )
        try:
            return function(self._pid, *arguments)
        except CUDAError as error:
            if error.status in (
                driver.CUresult.CUDA_ERROR_NOT_FOUND,
                driver.CUresult.CUDA_ERROR_NOT_SUPPORTED,
            ):
                raise RuntimeError(f"Checkpoints are not supported by this driver: {error}") from error
            raise


def _validate_integer(minimum: int, value: int, parameter_name: str) -> int:
    if isinstance(value, (bool, float)):
        raise TypeError(f"{parameter_name} must be an integer, not {value}.")
    if (number := as_integer(value, parameter_name)) < minimum:
        raise ValueError(f"{parameter_name} must be at least {minimum}, not {number}.")
    return number


def _create_gpu_pair(old_uuid: object, new_uuid: object) -> driver.CUcheckpointGpuPair:
    pair = driver.CUcheckpointGpuPair()
    pair.oldUuid.bytes, pair.newUuid.bytes = _parse_uuid(old_uuid), _parse_uuid(new_uuid)
    return pair


def _parse_uuid(uuid: object) -> bytes:
    if isinstance(uuid, driver.CUuuid):
        return uuid.bytes
    if not isinstance(uuid, str):
        raise TypeError(f"A GPU's UUID must be a string or a CUuuid, not {uuid!r}.")
    try:
        return UUID(uuid.removeprefix("GPU-")).bytes
    except ValueError:
        raise ValueError(
            f"A GPU's UUID must have 32 hex digits, with or without hyphens, got {uuid!r}."
        ) from None
