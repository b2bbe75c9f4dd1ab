"""The exceptions and warnings that `core` adds to those of the bindings."""

from __future__ import annotations

from cupola.bindings.errors import CUDAError, CUDAOutOfMemoryError, NVRTCError

__all__ = ["CUDAError", "CUDAOutOfMemoryError", "CUDAWarning", "LaunchLimitError", "NVRTCError"]


class CUDAWarning(RuntimeWarning):
    """An operation failed where no exception can be raised, as in a finalizer."""


class LaunchLimitError(CUDAError, ValueError):
    """A launch requested more threads, blocks or shared memory than the device or the kernel allows."""


def create_closed_error(type_name: str) -> RuntimeError:
    return RuntimeError(f"{type_name} has been closed, and cannot be used any more.")


def create_constructor_error(type_name: str, factory_names: str) -> RuntimeError:
    return RuntimeError(f"{type_name} objects cannot be instantiated directly: get one from {factory_names}.")


def create_capture_conflict_error(producer_description: str) -> RuntimeError:
    return RuntimeError(
        f"The work must be ordered with {producer_description}, which is impossible during the stream "
        "capture that is in progress. Synchronize before the capture begins, or submit the work after it."
    )


def reject_pickling(self: object) -> tuple[object, ...]:
    """The `__reduce__` of an object that holds a handle, which is invalid in another process."""
    raise TypeError(f"A {type(self).__name__} cannot be pickled or copied.")


def warn_of_failed_cleanup(resource_description: str, error: BaseException) -> None:
    import warnings

    warnings.warn(f"Could not release {resource_description}: {error}", CUDAWarning, stacklevel=2)
