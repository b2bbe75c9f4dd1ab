"""Allocations, and the sorted table of address ranges that contain them.

An allocation has two lifetimes. API calls accept it from the allocating call to the freeing call. Kernels
and copies can access it while it is open, which begins and ends in stream order.
"""

from __future__ import annotations

import contextlib
import ctypes
import mmap
from bisect import bisect_right, insort
from collections import deque
from operator import attrgetter
from typing import Any, Protocol

from cupola.cpu import execution
from cupola.cpu.driver import capture, contexts, tasks
from cupola.cpu.driver.contexts import Context
from cupola.cpu.driver.devices import TOTAL_MEMORY, Device
from cupola.cpu.driver.handles import generate_id
from cupola.cpu.driver.memory import poisoning
from cupola.cpu.driver.status import DriverError, Status
from cupola.cpu.driver.streams import Stream

NO_ACCESS, READ, READ_WRITE = 0, 1, 3
"""`CUmemAccess_flags`."""

MAP_NORESERVE = 0x4000

_MIN_REDZONE_BYTES, _MAX_REDZONE_BYTES = 64 << 10, 64 << 20
_MIN_HUGE_PAGE_BYTES = 4 << 20
_QUARANTINE_LENGTH = 1024


class Block:
    """An address range that contains one allocation at a time. `start` and `end` include the redzones."""

    def __init__(self, address: int, capacity: int, redzone_size: int = 0, keepalive: object = None) -> None:
        self._keepalive = keepalive
        self.address = address
        self.capacity = capacity
        self.start = address - redzone_size
        self.end = address + capacity + redzone_size
        self.allocation: Allocation | None = None
        # Registered memory may have been unmapped, and its addresses reused, without a driver call.
        for stale_block in find_overlapping_blocks(self.start, self.end):
            stale_block.unregister()
        insort(_blocks, self, key=_get_start)

    def unregister(self) -> None:
        """Remove the block from the table."""
        index = bisect_right(_blocks, self.start, key=_get_start)
        if index and _blocks[index - 1] is self:
            del _blocks[index - 1]
        self.allocation = None  # Breaks the reference cycle, so the memory is unmapped without a collection.

    def release(self) -> None:
        """Return the memory to its owner."""
        self.unregister()


class MappedBlock(Block):
    """An anonymous mapping with a redzone on each side, so that an overrun hits no other allocation."""

    def __init__(self, capacity: int) -> None:
        require_free_bytes(capacity)
        redzone_size = min(max(capacity, _MIN_REDZONE_BYTES), _MAX_REDZONE_BYTES) & -mmap.PAGESIZE
        self._mapping, start = map_anonymous_memory(capacity + 2 * redzone_size)
        if capacity >= _MIN_HUGE_PAGE_BYTES:
            with contextlib.suppress(OSError):
                self._mapping.madvise(mmap.MADV_HUGEPAGE)
        super().__init__(start + redzone_size, capacity, redzone_size)
        add_used_bytes(capacity)

    def release(self) -> None:
        """Free the pages, and quarantine the addresses so that a use after free is detected."""
        self._mapping.madvise(mmap.MADV_DONTNEED)
        add_used_bytes(-self.capacity)
        _quarantine.append(self)
        if len(_quarantine) > _QUARANTINE_LENGTH:
            _quarantine.popleft().unregister()


_get_start = attrgetter("start")
_blocks: list[Block] = []
_quarantine: deque[Block] = deque()
_used_bytes = 0


class Allocator(Protocol):
    """A pool or a graph, whose allocations are freed in stream order."""

    def get_access_flags(self, device: Device) -> int: ...

    def free(self, allocation: Allocation, stream: Stream | None) -> None: ...


class Allocation:
    """`size` bytes at the start of `block`. `kind` is "device", "managed", "pinned" or "registered"."""

    def __init__(
        self,
        block: Block,
        size: int,
        kind: str,
        device: Device,
        *,
        context: Context | None = None,
        allocator: Allocator | None = None,
        flags: int = 0,
        protection: int = READ_WRITE,
    ) -> None:
        self.block = block
        self.address = block.address
        self.size = size
        self.kind = kind
        self.device = device
        self.context = context
        self.allocator = allocator
        self.flags = flags
        self.protection = protection
        self.id = generate_id()
        self.freed = False
        self.is_exported = False
        self.sync_memops = False
        self.page_hints: dict[str, Any] = {}
        """For managed memory: an array of per-page values for each kind of advice."""
        self.pending_release: tasks.Task | None = None
        """The task that closes the allocation after a caching allocator released it."""
        self._registration: execution.memory.Allocation | None = None
        block.allocation = self
        if context:
            context.resources.add(self)

    def __str__(self) -> str:
        return f"the {self.kind} allocation of {self.size:,} bytes at {self.address:#x}"

    @property
    def is_host_memory(self) -> bool:
        """Whether the API reports `CU_MEMORYTYPE_HOST`."""
        return self.kind in ("pinned", "registered")

    @property
    def is_open(self) -> bool:
        """Whether device work may access the memory now."""
        return self._registration is not None

    def open(self, size: int | None = None, is_initialized: bool = False) -> None:
        """Allow device work to access the first `size` bytes, by default all of them.

        Only device memory starts uninitialized, because the host's writes to other kinds are not observed.
        """
        if not self.is_open:
            poisoning.unpoison_range(self.address, self.block.capacity)
            self._registration = execution.memory.register(
                self.address,
                size or self.size,
                self.kind,
                self.block,
                self.protection == READ_WRITE,
                initialized=is_initialized or self.is_exported or self.kind != "device",
            )

    def close(self) -> None:
        """Make later accesses by device work fault."""
        registration, self._registration = self._registration, None
        if registration:
            execution.memory.release(registration)
            poisoning.unpoison_range(self.address, self.block.capacity)

    def destroy(self) -> None:
        """Free memory that belongs to a context. No pending work may use it."""
        self.freed = True
        if self.context and self in self.context.resources:
            self.context.resources.remove(self)
            self.close()
            self.block.release()

    def free_when_idle(self) -> None:
        """Free context memory after all pending work, as a GPU's driver does. Faults are not consumed."""
        capture.check_unsafe_call(f"freeing {self.kind} memory synchronously")
        assert self.context
        self.freed = True
        affected_contexts = {self.context, contexts.find_current_context() or self.context}
        pending_tasks = [task for context in affected_contexts for task in context.get_pending_tasks()]
        free_task = self.context.run_after(pending_tasks, self.destroy)
        if not tasks.is_worker_thread():
            tasks.wait_for_tasks([free_task])

    def get_access_flags(self, context: Context) -> int:
        """Return the `CUmemAccess_flags` of `context`."""
        if self.allocator:
            return self.allocator.get_access_flags(context.device)
        if self.kind == "device" and self.device is not context.device and self.context not in context.peers:
            return NO_ACCESS
        return self.protection


def map_anonymous_memory(size: int) -> tuple[mmap.mmap, int]:
    """Map `size` bytes without committing them, and return the mapping and its address."""
    try:
        mapping = mmap.mmap(-1, size, mmap.MAP_PRIVATE | MAP_NORESERVE)
    except (OSError, OverflowError) as error:
        raise DriverError(Status.OUT_OF_MEMORY, f"mapping {size:,} bytes failed: {error}") from None
    return mapping, ctypes.addressof(ctypes.c_char.from_buffer(mapping))


def get_free_bytes() -> int:
    """Return the memory that is available to all devices together."""
    return TOTAL_MEMORY - _used_bytes


def require_free_bytes(size: int) -> None:
    """Fail unless `size` bytes are available."""
    if size > get_free_bytes():
        raise DriverError(
            Status.OUT_OF_MEMORY, f"{size:,} bytes were requested, {get_free_bytes():,} are free"
        )


def add_used_bytes(delta: int) -> None:
    """Account for `delta` bytes that were allocated, or freed if it is negative."""
    global _used_bytes
    _used_bytes += delta


def find_overlapping_blocks(start: int, end: int) -> list[Block]:
    """Return the blocks that overlap the addresses from `start` up to `end`."""
    first, last = (bisect_right(_blocks, address, key=_get_start) for address in (start, end - 1))
    return [block for block in _blocks[max(first - 1, 0) : last] if block.end > start]


def find_nearest_allocation(address: int) -> Allocation | None:
    """Return the live or freed allocation whose block, redzones included, contains `address`."""
    index = bisect_right(_blocks, address, key=_get_start)
    if index and address < (block := _blocks[index - 1]).end:
        return block.allocation
    return None


def find_allocation(address: int) -> Allocation | None:
    """Return the live allocation that contains `address`."""
    allocation = find_nearest_allocation(address)
    if allocation and not allocation.freed and 0 <= address - allocation.address < allocation.size:
        return allocation
    return None


def get_containing_allocation(address: int, size: int = 1) -> Allocation:
    """Return the live allocation that contains all `size` bytes at `address`, or fail."""
    allocation = find_nearest_allocation(address)
    if allocation is None:
        detail = f"{address:#x} is not memory that CUDA allocated or registered"
    elif allocation.freed:
        detail = f"{allocation} has been freed"
    elif not 0 <= (offset := address - allocation.address) <= allocation.size - size:
        detail = f"{size:,} bytes at offset {offset:,} do not fit in {allocation}"
    else:
        return allocation
    raise DriverError(Status.INVALID_VALUE, detail)


def get_allocation_by_base(address: int) -> Allocation:
    """Return the live allocation that starts at `address`, or fail."""
    allocation = get_containing_allocation(address)
    if allocation.address != address:
        raise DriverError(Status.INVALID_VALUE, f"{address:#x} is not the start of {allocation}")
    return allocation
