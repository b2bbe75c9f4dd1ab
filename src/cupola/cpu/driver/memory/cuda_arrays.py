"""CUDA arrays and mipmapped arrays. Elements are stored in row-major order without padding."""

from __future__ import annotations

import math
from typing import NamedTuple

from cupola.cpu.driver import abi, contexts
from cupola.cpu.driver.abi import EnumNames, Struct
from cupola.cpu.driver.device_attributes import ATTRIBUTES
from cupola.cpu.driver.entry_points import also_implements, implements
from cupola.cpu.driver.handles import HandleObject
from cupola.cpu.driver.memory.allocation_api import allocate_memory
from cupola.cpu.driver.memory.regions import Extent, Region
from cupola.cpu.driver.status import DriverError, Status, check_flags, create_unsupported_error, require

LAYERED, SURFACE_LOAD_STORE, CUBEMAP, TEXTURE_GATHER = 1, 2, 4, 8
ARRAY_FORMATS = EnumNames("CUarray_format", "CU_AD_FORMAT_")
CHANNEL_SIZES = {
    **{f"{sign}_INT{bits}": bits // 8 for sign in ("UNSIGNED", "SIGNED") for bits in (8, 16, 32)},
    "HALF": 2,
    "FLOAT": 4,
}
"""The bytes per channel of each supported format."""

_SPARSE_FLAGS, _VALID_FLAGS = 64 | 128, 511
CUBEMAP_FACE_COUNT = 6


class ElementFormat(NamedTuple):
    """A `CUarray_format` name without its prefix, and the channels per element."""

    name: str
    channel_count: int

    @classmethod
    def from_values(cls, array_format: int, channel_count: int) -> ElementFormat:
        """Validate a `CUarray_format` value and a channel count."""
        name = ARRAY_FORMATS[array_format]
        if name not in CHANNEL_SIZES:
            raise create_unsupported_error(f"the array format {name}")
        require(channel_count in (1, 2, 4), f"the channel count is {channel_count}, but must be 1, 2 or 4")
        return cls(name, channel_count)

    @property
    def size(self) -> int:
        """The bytes per element."""
        return CHANNEL_SIZES[self.name] * self.channel_count


class ArrayShape(NamedTuple):
    """The dimensions and flags of a `CUDA_ARRAY3D_DESCRIPTOR`. An unused dimension is 0."""

    width: int
    height: int
    depth: int
    flags: int

    @property
    def geometry(self) -> str:
        """The geometry as the device attributes name it, such as "2D" or "CUBEMAP_LAYERED"."""
        if self.flags & (LAYERED | CUBEMAP):
            base = "CUBEMAP" if self.flags & CUBEMAP else "2D" if self.height else "1D"
            return f"{base}_LAYERED" if self.flags & LAYERED else base
        return "3D" if self.depth else "2D" if self.height else "1D"

    def validate(self) -> None:
        """Fail unless the dimensions are valid for the geometry and within the device limits."""
        geometry, dimensions = self.geometry, self[:3]
        if check_flags(self.flags, _VALID_FLAGS) & _SPARSE_FLAGS:
            raise create_unsupported_error("sparse CUDA arrays")
        require(geometry == "2D" or not self.flags & TEXTURE_GATHER, "texture gather requires a 2D array")
        sizes = {"WIDTH": self.width, "HEIGHT": self.height, "DEPTH": self.depth, "LAYERS": self.depth}
        if self.flags & CUBEMAP:
            sizes["LAYERS"], remainder = divmod(self.depth, CUBEMAP_FACE_COUNT)
            is_valid = (
                self.width == self.height and not remainder and (self.flags & LAYERED or self.depth == 6)
            )
            require(is_valid, f"a cubemap needs square faces and a depth of 6 per layer, got {dimensions}")
        for axis, size in sizes.items():
            limit = ATTRIBUTES.get(f"MAXIMUM_TEXTURE{geometry}_{axis}")
            if limit and not 1 <= size <= limit:
                detail = f"{axis.lower()} is {size} for a {geometry} array, but must be from 1 to {limit}"
                raise DriverError(Status.INVALID_VALUE, detail)

    def get_level_shape(self, level: int) -> ArrayShape:
        """Return the shape of mipmap `level`. The layer and face counts do not shrink."""
        width, height, depth = (size and max(size >> level, 1) for size in self[:3])
        return ArrayShape(width, height, depth if self.geometry == "3D" else self.depth, self.flags)


class Array(HandleObject):
    """A CUDA array, or one level of a mipmapped array."""

    def __init__(
        self, shape: ArrayShape, element_format: ElementFormat, is_mipmap_level: bool = False
    ) -> None:
        shape.validate()
        self.shape = shape
        self.format = element_format
        self.is_mipmap_level = is_mipmap_level
        self.extent = Extent(shape.width * element_format.size, shape.height or 1, shape.depth or 1)
        self.allocation = allocate_memory(self.extent.size, "device")
        super().__init__()
        self._context = contexts.get_current_context()
        self._context.resources.add(self)

    def destroy(self) -> None:
        self._context.resources.discard(self)
        super().destroy()

    def free(self) -> None:
        """Free the memory after all pending work, and invalidate the handle."""
        self.allocation.free_when_idle()
        self.destroy()

    def get_region(self, x_bytes: int, y: int, z: int, extent: Extent) -> Region:
        """Return the region of `extent` whose origin is at byte `x_bytes` of row `y` of slice `z`."""
        origin, (pitch, slice_height, _) = (x_bytes, y, z), self.extent
        if any(start + size > limit for start, size, limit in zip(origin, extent, self.extent, strict=True)):
            detail = f"the extent {tuple(extent)} at {origin} exceeds the array's extent {tuple(self.extent)}"
            raise DriverError(Status.INVALID_VALUE, f"{detail}, in bytes, rows and slices")
        self._require_whole_elements(x_bytes, extent.width)
        address = self.allocation.address + (z * slice_height + y) * pitch + x_bytes
        return Region(address, extent, pitch, slice_height, allow_pageable=False)

    def get_linear_region(self, offset: int, size: int) -> Region:
        """Return `size` bytes at the byte `offset`, in row-major order."""
        detail = f"{size:,} bytes at offset {offset:,} do not fit in an array of {self.extent.size:,} bytes"
        require(offset + size <= self.extent.size, detail)
        self._require_whole_elements(offset, size)
        return Region(self.allocation.address + offset, Extent(size), allow_pageable=False)

    def _require_whole_elements(self, offset: int, size: int) -> None:
        detail = f"the offset {offset} and the width {size} must be multiples of {self.format.size} bytes"
        require(math.gcd(offset, size) % self.format.size == 0, detail)


class MipmappedArray(HandleObject):
    """A sequence of arrays, each of which halves the dimensions of the previous one."""

    def __init__(self, shape: ArrayShape, element_format: ElementFormat, level_count: int) -> None:
        shape.validate()
        max_level_count = max(shape[:3] if shape.geometry == "3D" else shape[:2]).bit_length()
        self.levels: list[Array] = []
        try:
            for level in range(min(max(level_count, 1), max_level_count)):
                self.levels.append(Array(shape.get_level_shape(level), element_format, is_mipmap_level=True))
        except DriverError:
            self._free_levels()
            raise
        super().__init__()
        self._context = contexts.get_current_context()
        self._context.resources.add(self)

    def _free_levels(self) -> None:
        for array in self.levels:
            array.free()

    def destroy(self) -> None:
        self._context.resources.discard(self)
        super().destroy()

    def free(self) -> None:
        """Free every level after all pending work, and invalidate the handle."""
        self._free_levels()
        self.destroy()


def _read_descriptor(descriptor: Struct) -> tuple[ArrayShape, ElementFormat]:
    """Read a `CUDA_ARRAY_DESCRIPTOR` or a `CUDA_ARRAY3D_DESCRIPTOR`."""
    depth, flags = getattr(descriptor, "Depth", 0), getattr(descriptor, "Flags", 0)
    shape = ArrayShape(descriptor.Width, descriptor.Height, depth, flags)
    return shape, ElementFormat.from_values(descriptor.Format, descriptor.NumChannels)


@also_implements("cuArrayCreate")
def cuArray3DCreate(descriptor: Struct) -> Array:
    return Array(*_read_descriptor(descriptor))


@implements
def cuArrayDestroy(array: Array) -> None:
    require(not array.is_mipmap_level, "the array is a level of a mipmapped array")
    array.free()


@implements
def cuArray3DGetDescriptor(descriptor: Struct, array: Array) -> None:
    _write_descriptor(descriptor, array)
    descriptor.Depth, descriptor.Flags = array.shape.depth, array.shape.flags


@implements
def cuArrayGetDescriptor(descriptor: Struct, array: Array) -> None:
    require(not array.shape.depth, "the array has a depth: use cuArray3DGetDescriptor")
    _write_descriptor(descriptor, array)


def _write_descriptor(descriptor: Struct, array: Array) -> None:
    abi.store_struct(descriptor)
    descriptor.Width, descriptor.Height = array.shape.width, array.shape.height
    descriptor.Format = ARRAY_FORMATS.get_value(array.format.name)
    descriptor.NumChannels = array.format.channel_count


@implements
def cuMipmappedArrayCreate(descriptor: Struct, level_count: int) -> MipmappedArray:
    return MipmappedArray(*_read_descriptor(descriptor), level_count)


@implements
def cuMipmappedArrayGetLevel(mipmap: MipmappedArray, level: int) -> Array:
    require(level < len(mipmap.levels), f"the level is {level}, but the level count is {len(mipmap.levels)}")
    return mipmap.levels[level]


@implements
def cuMipmappedArrayDestroy(mipmap: MipmappedArray) -> None:
    mipmap.free()
