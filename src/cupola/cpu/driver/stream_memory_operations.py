"""Stream memory operations: writing a value in stream order, and blocking a stream until a value matches."""

import time
from collections.abc import Callable
from functools import partial

from cupola.cpu.driver.entry_points import driver_handlers
from cupola.cpu.driver.memory.regions import Extent, Region
from cupola.cpu.driver.operations import Operation
from cupola.cpu.driver.status import require
from cupola.cpu.driver.streams import Stream
from cupola.cpu.driver.tasks import Task

_POLL_INTERVAL_SECONDS = 0.0002
_COMPARISON_MASK = 3

# Indexed by CUstreamWaitValue_flags: GEQ (cyclic), EQ, AND, NOR. `mask` has every bit of the word set.
_COMPARISONS: tuple[Callable[[int, int, int], object], ...] = (
    lambda actual, operand, mask: (actual - operand) & mask <= mask // 2,
    lambda actual, operand, mask: actual == operand,
    lambda actual, operand, mask: actual & operand,
    lambda actual, operand, mask: actual | operand != mask,
)


class _WordOperation(Operation):
    """An operation on the aligned word of `size` bytes at `address`."""

    node_type = "BATCH_MEM_OP"

    def __init__(self, size: int, address: int, value: int, flags: int) -> None:
        require(address % size == 0, f"the address {address:#x} is not a multiple of {size}")
        self.region = Region(address, Extent(size), allow_pageable=False)
        self.size = size
        self.value = value
        self.flags = flags

    @classmethod
    def submit(cls, size: int, stream: Stream, address: int, value: int, flags: int) -> None:
        """Implement the API function for words of `size` bytes."""
        stream.submit_operation(cls(size, address, value, flags))


class _WriteValue(_WordOperation):
    def __init__(self, size: int, address: int, value: int, flags: int) -> None:
        super().__init__(size, address, value, flags)
        self.region.require_writable()

    @property
    def runs_inline(self) -> bool:
        return True

    def run(self, task: Task) -> None:
        self.region.require_accessible("a stream write")
        self.region.as_ndarray(self.size).fill(self.value)
        self.region.mark_written()


class _WaitValue(_WordOperation):
    is_cancellable = True

    def run(self, task: Task) -> None:
        compare, mask = _COMPARISONS[self.flags & _COMPARISON_MASK], (1 << 8 * self.size) - 1
        while not task.cancellation:
            self.region.require_accessible("a stream wait")
            if compare(self.region.as_ndarray(self.size).item(), self.value, mask):
                return
            task.call_blocking(time.sleep, _POLL_INTERVAL_SECONDS)


for _bit_count in (32, 64):
    driver_handlers.register(f"cuStreamWriteValue{_bit_count}", partial(_WriteValue.submit, _bit_count // 8))
    driver_handlers.register(f"cuStreamWaitValue{_bit_count}", partial(_WaitValue.submit, _bit_count // 8))
