"""The table of the allocations that kernels may access."""

import threading
from array import array
from bisect import bisect_left, bisect_right
from collections import deque
from collections.abc import Iterator
from contextlib import AbstractContextManager
from dataclasses import dataclass, replace
from operator import attrgetter

from cupola.cpu.codegen.runtime_abi import AccessFlags
from cupola.cpu.execution.sanitizer.initialization import InitializedBytes

QUARANTINE_LENGTH = 4096
RANGE_FIELD_COUNT = 4
_get_start = attrgetter("address")


@dataclass(eq=False, slots=True)
class Allocation:
    """An address range. `kind` describes it in messages, and `owner` keeps its memory alive.

    `initialized_bytes` is None if all of it counts as initialized.
    """

    address: int
    size: int
    kind: str
    owner: object = None
    writable: bool = True
    name: str = ""
    initialized_bytes: InitializedBytes | None = None

    def encode_range(self, flags: int) -> tuple[int, int, int, int]:
        """Return the fields of its `AddressRange`, given the `AccessFlags` of its state space."""
        map_address = self.initialized_bytes.address if self.initialized_bytes else 0
        return self.address, self.address + self.size, flags | AccessFlags.WRITE * self.writable, map_address

    def contains(self, address: int, size: int) -> bool:
        """Return whether all `size` bytes at `address` are inside the allocation."""
        return self.address <= address and address + size <= self.address + self.size

    def overlaps(self, other: "Allocation") -> bool:
        """Return whether the allocation shares an address with `other`."""
        return self.address < other.address + other.size and other.address < self.address + self.size

    def get_distance(self, address: int) -> int:
        """Return the distance in bytes from `address` to the allocation, or 0 if it is inside."""
        return max(self.address - address, address - (self.address + self.size - 1), 0)


@dataclass(frozen=True, slots=True)
class Snapshot:
    """The table as `AddressRange` structs for machine code. It keeps its allocations alive."""

    ranges: "array[int]"
    allocations: tuple[Allocation, ...]


class AllocationTable:
    """The live allocations in address order, which may overlap, and the most recently released ones."""

    # Shared by all tables. The driver substitutes its own lock, which finalizers may acquire at any point.
    lock: AbstractContextManager[object] = threading.RLock()

    def __init__(self) -> None:
        self.live: list[Allocation] = []
        self.live_bytes = 0
        self.released: deque[Allocation] = deque(maxlen=QUARANTINE_LENGTH)
        self._ranges = array("Q")
        self._max_size = 0
        self._partly_initialized: set[Allocation] = set()
        self._snapshot: Snapshot | None = None

    def register(
        self,
        address: int,
        size: int,
        kind: str,
        owner: object = None,
        writable: bool = True,
        name: str = "",
        initialized: bool = True,
    ) -> Allocation:
        """Allow kernels to access `size` bytes at `address`, which may be `initialized` or not."""
        initialized_bytes = None if initialized or address % 4 else InitializedBytes(address, size)
        allocation = Allocation(address, size, kind, owner, writable, name, initialized_bytes)
        entry = array("Q", allocation.encode_range(AccessFlags.GLOBAL))
        with self.lock:
            index = bisect_right(self.live, address, key=_get_start)
            self._max_size = max(self._max_size, size)
            # There is no call between these updates, so KeyboardInterrupt cannot separate them.
            self.live[index:index] = [allocation]
            self._ranges[RANGE_FIELD_COUNT * index : RANGE_FIELD_COUNT * index] = entry
            self.live_bytes += size
            self._snapshot = None
            if initialized_bytes:
                self._partly_initialized.add(allocation)
        return allocation

    def mark_all_initialized(self) -> None:
        """Treat every live allocation as initialized, before a kernel that does not record its writes."""
        with self.lock:
            while self._partly_initialized:
                allocation = self._partly_initialized.pop()
                assert allocation.initialized_bytes
                allocation.initialized_bytes.mark_range(allocation.address, allocation.size)

    def release(self, allocation: Allocation, quarantine: bool = True) -> None:
        """Make later accesses to `allocation` fault: as a use after free if `quarantine` is true."""
        with self.lock:
            self._partly_initialized.discard(allocation)
            if quarantine:
                self.released.append(replace(allocation, owner=None, initialized_bytes=None))
            index = self.live.index(allocation, bisect_left(self.live, allocation.address, key=_get_start))
            del self.live[index], self._ranges[RANGE_FIELD_COUNT * index : RANGE_FIELD_COUNT * (index + 1)]
            self.live_bytes -= allocation.size
            self._snapshot = None

    def find_all(self, address: int, size: int = 1) -> list[Allocation]:
        """Return the live allocations that contain `size` bytes at `address`, latest start first."""
        with self.lock:
            return list(self._iterate_containing(address, size))

    def find(self, address: int, size: int = 1, writable: bool = False) -> Allocation | None:
        """Return a live allocation that contains `size` bytes at `address`, and is writable if requested."""
        with self.lock:
            return next(
                (entry for entry in self._iterate_containing(address, size) if entry.writable >= writable),
                None,
            )

    def _iterate_containing(self, address: int, size: int) -> Iterator[Allocation]:
        for index in reversed(range(bisect_right(self.live, address, key=_get_start))):
            allocation = self.live[index]
            if allocation.contains(address, size):
                yield allocation
            elif allocation.address + self._max_size < address:
                break

    def get_snapshot(self) -> Snapshot:
        """Return a snapshot of the live allocations."""
        with self.lock:
            if self._snapshot is None:
                self._snapshot = Snapshot(
                    self._ranges[:] or array("Q", [0] * RANGE_FIELD_COUNT), tuple(self.live)
                )
            return self._snapshot


table = AllocationTable()
register, release, find = table.register, table.release, table.find


def mark_initialized(address: int, size: int) -> None:
    """Record that the `size` bytes at `address`, which start in one allocation, have been written."""
    for allocation in table.find_all(address):
        if allocation.initialized_bytes:
            allocation.initialized_bytes.mark_range(address, size)


def copy_initialized_state(destination: int, source: int, size: int) -> None:
    """Record a copy of `size` bytes: each initialized byte of `source` initializes that of `destination`."""
    sources = [allocation.initialized_bytes for allocation in table.find_all(source)]
    for allocation in table.find_all(destination):
        if allocation.initialized_bytes and sources and sources[0] and all(sources):
            allocation.initialized_bytes.copy_from(sources[0], destination, source, size)
        elif allocation.initialized_bytes:
            allocation.initialized_bytes.mark_range(destination, size)
