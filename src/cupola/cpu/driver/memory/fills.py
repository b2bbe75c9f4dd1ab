"""Fills memory with a value of one, two or four bytes."""

from functools import partial

from cupola.cpu.driver.entry_points import driver_handlers
from cupola.cpu.driver.memory.regions import MAX_INLINE_BYTES, Extent, Region
from cupola.cpu.driver.operations import Operation
from cupola.cpu.driver.status import require
from cupola.cpu.driver.streams import Stream
from cupola.cpu.driver.tasks import Task


class Fill(Operation):
    """Sets `height` rows of `width` elements to `value`."""

    node_type = "MEMSET"

    def __init__(
        self, address: int, pitch: int, value: int, element_size: int, width: int, height: int
    ) -> None:
        require(element_size in (1, 2, 4), f"the element size is {element_size}, but must be 1, 2 or 4")
        require(width and height, "the size is 0")
        is_aligned = address % element_size == 0 and (height == 1 or pitch % element_size == 0)
        require(is_aligned, f"the address and the pitch must be multiples of {element_size}")
        extent = Extent(width * element_size, height)
        self.destination = Region(address, extent, pitch, allow_pageable=False).require_writable()
        self.pitch = pitch
        self.value = value % (1 << 8 * element_size)
        self.element_size = element_size

    @property
    def runs_inline(self) -> bool:
        return self.destination.extent.size <= MAX_INLINE_BYTES

    def format_parameters(self) -> list[str]:
        destination = self.destination
        return [f"{destination.extent.size} bytes", f"at {destination.address:#x}", f"value {self.value}"]

    def run(self, task: Task) -> None:
        if task.cancellation:
            self.destination.poison(task.cancellation)
            return
        self.destination.require_accessible("a fill")
        task.call_blocking(self.destination.as_ndarray(self.element_size).fill, self.value)
        self.destination.mark_written()


def fill_pitched_memory(
    element_size: int,
    address: int,
    pitch: int,
    value: int,
    width: int,
    height: int,
    async_stream: Stream | None = None,
) -> None:
    """Implement the two-dimensional fill functions."""
    stream = async_stream or Stream.from_handle(0)
    if width and height:
        fill = Fill(address, pitch, value, element_size, width, height)
        stream.submit_operation(fill)
        # The synchronous function blocks only if the host can access the memory.
        if async_stream is None and not fill.destination.is_device_memory:
            stream.synchronize()


def fill_linear_memory(
    element_size: int, address: int, value: int, count: int, stream: Stream | None = None
) -> None:
    """Implement the one-dimensional fill functions."""
    fill_pitched_memory(element_size, address, 0, value, count, 1, stream)


for _size, _suffix in ((1, "8"), (2, "16"), (4, "32")):
    driver_handlers.register(
        f"cuMemsetD{_suffix} cuMemsetD{_suffix}Async", partial(fill_linear_memory, _size)
    )
    driver_handlers.register(
        f"cuMemsetD2D{_suffix} cuMemsetD2D{_suffix}Async", partial(fill_pitched_memory, _size)
    )
