"""Texture and surface objects. A handle is the address of the descriptor that kernels read."""

from __future__ import annotations

import ctypes
from typing import ClassVar, Self

from cupola.cpu.codegen.texture_descriptor import (
    SURFACE_MAGIC,
    TEXTURE_MAGIC,
    MipmapLevel,
    SamplerFlags,
    TextureDescriptor,
)
from cupola.cpu.driver import abi, contexts
from cupola.cpu.driver.abi import EnumNames, Struct
from cupola.cpu.driver.device_attributes import ATTRIBUTES
from cupola.cpu.driver.devices import Device
from cupola.cpu.driver.entry_points import implements
from cupola.cpu.driver.memory import allocations, cuda_arrays
from cupola.cpu.driver.memory.allocations import READ, Allocation, MappedBlock
from cupola.cpu.driver.memory.cuda_arrays import ARRAY_FORMATS, Array, ElementFormat, MipmappedArray
from cupola.cpu.driver.status import DriverError, Status, check_flags, create_unsupported_error, require

RESOURCE_TYPES = EnumNames("CUresourcetype", "CU_RESOURCE_TYPE_")

_ADDRESS_MODES = EnumNames("CUaddress_mode", "CU_TR_ADDRESS_MODE_")
_FILTER_MODES = EnumNames("CUfilter_mode", "CU_TR_FILTER_MODE_")
_VIEW_FORMATS = EnumNames("CUresourceViewFormat", "CU_RES_VIEW_FORMAT_")
_VIEW_CHANNEL_FORMATS = {
    **{f"{sign[0]}INT{bits}": f"{sign}_INT{bits}" for sign in ("UNSIGNED", "SIGNED") for bits in (8, 16, 32)},
    "FLOAT16": "HALF",
    "FLOAT32": "FLOAT",
}


class _Resource:
    """The texels that a `CUDA_RESOURCE_DESC` refers to."""

    def __init__(self, description: Struct) -> None:
        check_flags(description.flags)
        resource_type, members = RESOURCE_TYPES[description.resType], description.res
        self.arrays: list[Array] = []
        self.array_flags = 0
        self.dimension_count = 1 if resource_type == "LINEAR" else 2
        if resource_type == "ARRAY":
            self._describe_arrays([Array.from_handle(members.array.hArray)])
        elif resource_type == "MIPMAPPED_ARRAY":
            self._describe_arrays(MipmappedArray.from_handle(members.mipmap.hMipmappedArray).levels)
        elif resource_type == "LINEAR":
            self._describe_linear_memory(members.linear)
        else:
            self._describe_pitched_memory(members.pitch2D)

    def _describe_arrays(self, arrays: list[Array]) -> None:
        self.arrays, self.format, self.array_flags = arrays, arrays[0].format, arrays[0].shape.flags
        shape = arrays[0].shape
        self.dimension_count = 3 if shape.geometry == "3D" else 2 if shape.height else 1
        self.levels = []
        for array in arrays:
            pitch, height, depth = array.extent
            self.levels.append(
                MipmapLevel(array.allocation.address, pitch, pitch * height, array.shape.width, height, depth)
            )

    def _describe_linear_memory(self, linear: Struct) -> None:
        self.format = ElementFormat.from_values(linear.format, linear.numChannels)
        width = linear.sizeInBytes // self.format.size
        _check_limit("the element count", width, "MAXIMUM_TEXTURE1D_LINEAR_WIDTH")
        self._describe_rows(linear.devPtr, linear.sizeInBytes, width, 1)

    def _describe_pitched_memory(self, pitched: Struct) -> None:
        self.format = ElementFormat.from_values(pitched.format, pitched.numChannels)
        pitch, alignment = pitched.pitchInBytes, ATTRIBUTES["TEXTURE_PITCH_ALIGNMENT"]
        _check_limit("width", pitched.width, "MAXIMUM_TEXTURE2D_LINEAR_WIDTH")
        _check_limit("height", pitched.height, "MAXIMUM_TEXTURE2D_LINEAR_HEIGHT")
        _check_limit("pitchInBytes", pitch, "MAXIMUM_TEXTURE2D_LINEAR_PITCH")
        require(pitch % alignment == 0, f"pitchInBytes is {pitch}, but must be a multiple of {alignment}")
        require(
            pitch >= pitched.width * self.format.size, f"pitchInBytes is {pitch}, which is less than a row"
        )
        self._describe_rows(pitched.devPtr, pitch, pitched.width, pitched.height)

    def _describe_rows(self, address: int, pitch: int, width: int, height: int) -> None:
        alignment = ATTRIBUTES["TEXTURE_ALIGNMENT"]
        require(address % alignment == 0, f"devPtr is {address:#x}, but must be a multiple of {alignment}")
        allocations.get_containing_allocation(address, (height - 1) * pitch + width * self.format.size)
        self.levels = [MipmapLevel(address, pitch, pitch * height, width, height, 1)]

    def apply_view(self, view: Struct) -> None:
        """Select the format, the mipmap levels and the layers of a `CUDA_RESOURCE_VIEW_DESC`."""
        require(self.arrays, "a resource view requires an array or a mipmapped array")
        shape = self.arrays[0].shape
        dimensions = view.width, view.height, view.depth
        require(dimensions == shape[:3], f"the view has the dimensions {dimensions}, expected {shape[:3]}")
        format_name = _VIEW_FORMATS[view.format]
        if "BC" in format_name:
            raise create_unsupported_error("block-compressed textures")
        if format_name != "NONE":
            channel_type, _, layout = format_name.partition("_")
            channel_count, _, bit_count = layout.partition("X")
            view_format = ElementFormat(_VIEW_CHANNEL_FORMATS[channel_type + bit_count], int(channel_count))
            require(
                view_format.size == self.format.size,
                f"the view format {format_name} changes the element size",
            )
            self.format = view_format
        first, last = view.firstMipmapLevel, view.lastMipmapLevel
        require(first <= last < len(self.levels), f"the mipmap levels {first} to {last} do not exist")
        self.levels = self.levels[first : last + 1]
        if shape.flags & cuda_arrays.LAYERED:
            first, last = view.firstLayer, view.lastLayer
            face_count = cuda_arrays.CUBEMAP_FACE_COUNT if shape.flags & cuda_arrays.CUBEMAP else 1
            require(first <= last < shape.depth // face_count, f"the layers {first} to {last} do not exist")
            for level in self.levels:
                level.address += first * face_count * level.slice_pitch
                level.depth = (last - first + 1) * face_count


def _check_limit(name: str, value: int, attribute: str) -> None:
    require(
        1 <= value <= ATTRIBUTES[attribute],
        f"{name} is {value}, but must be from 1 to {ATTRIBUTES[attribute]}",
    )


class _ResourceObject:
    """A descriptor in read-only device memory. Using its handle after `destroy` is a use after free."""

    magic: ClassVar[int]

    def __init__(self, description: Struct, resource: _Resource) -> None:
        self._context = contexts.get_current_context()
        self.resource_description = abi.copy_struct(description)
        size = ctypes.sizeof(TextureDescriptor)
        self._allocation = Allocation(
            MappedBlock(size), size, "device", self._context.device, protection=READ
        )
        self._allocation.open(is_initialized=True)
        self.handle = self._allocation.address
        self.descriptor = TextureDescriptor.from_address(self.handle)
        self.descriptor.magic, self.descriptor.resource_type = self.magic, description.resType
        self.descriptor.array_flags = resource.array_flags
        self.descriptor.dimension_count = resource.dimension_count
        self.descriptor.format = ARRAY_FORMATS.get_value(resource.format.name)
        self.descriptor.channel_count = resource.format.channel_count
        self.descriptor.level_count = len(resource.levels)
        self.descriptor.levels[: len(resource.levels)] = resource.levels
        self._context.resources.add(self)
        _resource_objects[self.handle] = self

    @classmethod
    def from_handle(cls, handle: int) -> Self:
        """Return the live object of this class that has `handle`."""
        instance = _resource_objects.get(handle)
        if not isinstance(instance, cls):
            raise DriverError(Status.INVALID_VALUE, f"{handle:#x} is not a live {cls.__name__}")
        return instance

    def destroy(self) -> None:
        """Invalidate the handle, and free the descriptor after the work that has been submitted."""
        del _resource_objects[self.handle]
        self._context.resources.discard(self)
        self._context.run_after(self._context.get_pending_tasks(), self._free_descriptor)

    def _free_descriptor(self) -> None:
        self._allocation.freed = True
        self._allocation.close()
        self._allocation.block.release()


_resource_objects: dict[int, _ResourceObject] = {}


class SurfaceObject(_ResourceObject):
    """A `CUsurfObject`."""

    magic = SURFACE_MAGIC


class TextureObject(_ResourceObject):
    """A `CUtexObject`."""

    magic = TEXTURE_MAGIC

    def __init__(self, description: Struct, sampler: Struct, view: Struct | None) -> None:
        resource = _Resource(description)
        if view:
            resource.apply_view(view)
        _validate_sampler(sampler, resource)
        super().__init__(description, resource)
        self.format = resource.format
        self.sampler = abi.copy_struct(sampler)
        self.view = view and abi.copy_struct(view)
        descriptor = self.descriptor
        descriptor.address_modes[:], descriptor.border_color[:] = (
            sampler.addressMode[:],
            sampler.borderColor[:],
        )
        descriptor.filter_mode, descriptor.mipmap_filter_mode = sampler.filterMode, sampler.mipmapFilterMode
        descriptor.flags, descriptor.mipmap_level_bias = sampler.flags, sampler.mipmapLevelBias
        descriptor.min_mipmap_level = sampler.minMipmapLevelClamp
        descriptor.max_mipmap_level = sampler.maxMipmapLevelClamp


def _validate_sampler(sampler: Struct, resource: _Resource) -> None:
    check_flags(sampler.flags, sum(SamplerFlags))
    for address_mode in sampler.addressMode:
        _ADDRESS_MODES[address_mode]
    filter_modes = _FILTER_MODES[sampler.filterMode], _FILTER_MODES[sampler.mipmapFilterMode]
    format_name = resource.format.name
    returns_integers = "INT" in format_name and (
        sampler.flags & SamplerFlags.READ_AS_INTEGER or "32" in format_name
    )
    require(
        not (returns_integers and filter_modes[0] == "LINEAR"),
        "linear filtering requires floating-point results",
    )


@implements
def cuTexObjectCreate(description: Struct, sampler: Struct, view: Struct | None) -> TextureObject:
    return TextureObject(description, sampler, view)


@implements
def cuTexObjectDestroy(texture: TextureObject | None) -> None:
    if texture:
        texture.destroy()


@implements
def cuTexObjectGetResourceDesc(output: Struct, texture: TextureObject) -> None:
    abi.store_struct(output, texture.resource_description)


@implements
def cuTexObjectGetTextureDesc(output: Struct, texture: TextureObject) -> None:
    abi.store_struct(output, texture.sampler)


@implements
def cuTexObjectGetResourceViewDesc(output: Struct, texture: TextureObject) -> None:
    if texture.view is None:
        raise DriverError(Status.INVALID_VALUE, "the texture object was created without a resource view")
    abi.store_struct(output, texture.view)


@implements
def cuSurfObjectCreate(description: Struct) -> SurfaceObject:
    require(RESOURCE_TYPES[description.resType] == "ARRAY", "a surface requires CU_RESOURCE_TYPE_ARRAY")
    resource = _Resource(description)
    require(
        resource.array_flags & cuda_arrays.SURFACE_LOAD_STORE, "the array lacks CUDA_ARRAY3D_SURFACE_LDST"
    )
    return SurfaceObject(description, resource)


@implements
def cuSurfObjectDestroy(surface: SurfaceObject | None) -> None:
    if surface:
        surface.destroy()


@implements
def cuSurfObjectGetResourceDesc(output: Struct, surface: SurfaceObject) -> None:
    abi.store_struct(output, surface.resource_description)


@implements
def cuDeviceGetTexture1DLinearMaxWidth(array_format: int, channel_count: int, device: Device) -> int:
    ElementFormat.from_values(array_format, channel_count)
    return device.get_attribute("MAXIMUM_TEXTURE1D_LINEAR_WIDTH")
