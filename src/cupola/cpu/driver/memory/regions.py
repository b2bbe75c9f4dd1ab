"""Pitched three-dimensional memory regions, the operands of copies and fills."""

from types import SimpleNamespace
from typing import Any, NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from cupola.cpu import execution
from cupola.cpu.driver.memory import allocations, poisoning
from cupola.cpu.driver.memory.allocations import READ_WRITE
from cupola.cpu.driver.status import DriverError, Status, require

MAX_INLINE_BYTES = 64 << 10


class Extent(NamedTuple):
    """The bytes per row, the rows per slice, and the slice count."""

    width: int
    height: int = 1
    depth: int = 1

    @property
    def size(self) -> int:
        """The total number of bytes."""
        return self.width * self.height * self.depth


class Region:
    """`extent` at `address`, with a row stride of `pitch` bytes and a slice stride of `slice_height` rows.

    With `allow_pageable`, an address outside every allocation is pageable host memory.
    """

    def __init__(
        self, address: int, extent: Extent, pitch: int = 0, slice_height: int = 0, *, allow_pageable: bool
    ) -> None:
        width, height, depth = self.extent = extent
        self.address = address
        self.pitch = pitch or width
        self.slice_height = slice_height or height
        require(self.pitch >= width or height * depth == 1, "the pitch is less than the width")
        require(self.slice_height >= height or depth == 1, "the slice height is less than the height")
        require(address, "an address is null")
        self.span = ((depth - 1) * self.slice_height + height - 1) * self.pitch + width
        self.is_contiguous = self.span == extent.size
        nearest = allocations.find_nearest_allocation(address)
        # A range that extends past registered memory is pageable, as it is for a GPU's driver.
        is_pageable = nearest is None or (
            nearest.kind == "registered" and address + self.span > nearest.block.end
        )
        self.allocation = None
        if not (allow_pageable and is_pageable):
            self.allocation = allocations.get_containing_allocation(address, self.span)
            require(
                self.allocation.protection, "the memory is mapped, but cuMemSetAccess has not enabled access"
            )

    @property
    def is_device_memory(self) -> bool:
        """Whether the host can access the region only through copies."""
        return self.allocation is not None and self.allocation.kind == "device"

    def require_writable(self) -> Self:
        """Return the region, or fail if it is read-only."""
        require(not self.allocation or self.allocation.protection == READ_WRITE, "the memory is read-only")
        return self

    def require_accessible(self, action: str) -> None:
        """Fault if the memory was freed, in stream order, before `action` ran."""
        if self.allocation and not self.allocation.is_open:
            detail = f"use after free: {action} ran after {self.allocation} was freed"
            raise DriverError(Status.ILLEGAL_ADDRESS, detail)

    def mark_written(self, source: "Region | None" = None) -> None:
        """Record that the region was overwritten, by a copy from `source` if that is given."""
        if not self.is_device_memory:
            return
        poisoning.unpoison_range(self.address, self.span)
        if source and source.is_device_memory and source.is_contiguous and self.is_contiguous:
            execution.memory.copy_initialized_state(self.address, source.address, self.span)
        else:
            execution.memory.mark_initialized(self.address, self.span)

    def poison(self, cause: DriverError) -> None:
        """Make reads of the region fail because of `cause`, if it is device memory."""
        if self.is_device_memory:
            poisoning.poison_range(self.address, self.span, cause)

    def as_ndarray(self, element_size: int = 1) -> NDArray[Any]:
        """Return a (depth, height, width) view with unsigned integer elements of `element_size` bytes."""
        width, height, depth = self.extent
        interface = {
            "version": 3,
            "data": (self.address, False),
            "typestr": f"<u{element_size}",
            "shape": (depth, height, width // element_size),
            "strides": (self.slice_height * self.pitch, self.pitch, element_size),
        }
        return np.asarray(SimpleNamespace(__array_interface__=interface))
