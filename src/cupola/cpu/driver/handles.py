"""Objects that the C API identifies by a handle, and reference-counted objects."""

import itertools
from typing import ClassVar, Self

from cupola.cpu.driver.status import DriverError, Status

# A handle resembles an address but is never reused, so that every stale handle is detected.
_HANDLE_BASE, _HANDLE_STRIDE = 0xC0DA_0000_0000, 16
_ids = itertools.count(16)
_objects: dict[int, "HandleObject"] = {}


def generate_id() -> int:
    """Return an integer that is unique in this process."""
    return next(_ids)


def find_object(handle: int) -> "HandleObject | None":
    """Return the live object of any class that has `handle`."""
    return _objects.get(handle)


class HandleObject:
    """An object whose handle is valid from its creation until `destroy`."""

    invalid_handle_status: ClassVar[Status] = Status.INVALID_HANDLE

    def __init__(self) -> None:
        self.id = generate_id()
        self.handle = _HANDLE_BASE + _HANDLE_STRIDE * self.id
        _objects[self.handle] = self

    @classmethod
    def from_handle(cls, handle: int) -> Self:
        """Return the live object of this class that has `handle`."""
        instance = _objects.get(handle)
        if isinstance(instance, cls):
            return instance
        reason = "was destroyed or never existed" if handle else "is null"
        raise DriverError(
            cls.invalid_handle_status, f"the {cls.__name__.lower()} handle {handle:#x} {reason}"
        )

    @property
    def is_destroyed(self) -> bool:
        """Whether the handle has been invalidated."""
        return self.handle not in _objects

    def destroy(self) -> None:
        """Invalidate the handle. Pending work keeps its reference to the object."""
        _objects.pop(self.handle, None)


class RefCounted:
    """An object that is finalized when its last reference is released."""

    reference_count = 0

    def retain(self, count: int = 1) -> None:
        """Add `count` references."""
        self.reference_count += count

    def release(self, count: int = 1) -> None:
        """Remove `count` references."""
        self.reference_count -= count
        if not self.reference_count:
            self.finalize()

    def finalize(self) -> None:
        """Free the object's resources."""
        raise NotImplementedError
