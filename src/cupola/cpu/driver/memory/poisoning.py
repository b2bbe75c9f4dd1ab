"""Tracks the device memory that failed or cancelled work left incomplete, until it is overwritten."""

from typing import NamedTuple

from cupola.cpu.driver.status import DriverError


class PoisonedRange(NamedTuple):
    """The addresses from `start` up to `end`, and the error of the work that should have written them."""

    start: int
    end: int
    cause: DriverError


poisoned_ranges: list[PoisonedRange] = []
"""Disjoint ranges. The list is empty unless work has failed, so callers use it as a fast check."""


def poison_range(address: int, size: int, cause: DriverError) -> None:
    """Make reads of `size` bytes at `address` fail because of `cause`."""
    unpoison_range(address, size)
    # A copy has no traceback, which would keep the frames of the failed work alive.
    poisoned_ranges.append(PoisonedRange(address, address + size, DriverError(cause.status, cause.detail)))


def unpoison_range(address: int, size: int) -> None:
    """Make `size` bytes at `address` readable, because they were overwritten or freed."""
    if poisoned_ranges:
        poisoned_ranges[:] = [
            PoisonedRange(start, end, poisoned.cause)
            for poisoned in poisoned_ranges
            for start, end in (
                (poisoned.start, min(poisoned.end, address)),
                (max(poisoned.start, address + size), poisoned.end),
            )
            if start < end
        ]


def find_cause(address: int, size: int) -> DriverError | None:
    """Return the error that poisoned any of `size` bytes at `address`."""
    for start, end, cause in poisoned_ranges:
        if max(start, address) < min(end, address + size):
            return cause
    return None


def create_read_error(cause: DriverError) -> DriverError:
    """Return the error for a host read of memory that `cause` poisoned."""
    return DriverError(
        cause.status,
        "the memory is incomplete, because the work that computes it failed or was cancelled. "
        f"Overwrite it before reading it. The cause: {cause.detail}",
    )
