"""CUDA arrays, texture objects and surface objects, converted to the driver's descriptors."""

from cupola.cpu.codegen.texture_descriptor import SamplerFlags
from cupola.cpu.driver import abi, textures
from cupola.cpu.driver.abi import Struct
from cupola.cpu.driver.devices import Device
from cupola.cpu.driver.memory import cuda_arrays
from cupola.cpu.driver.memory.cuda_arrays import (
    ARRAY_FORMATS,
    CHANNEL_SIZES,
    Array,
    ArrayShape,
    ElementFormat,
    MipmappedArray,
)
from cupola.cpu.driver.status import create_unsupported_error
from cupola.cpu.driver.textures import RESOURCE_TYPES, SurfaceObject, TextureObject
from cupola.cpu.runtime_api.state import RuntimeApiError, implements

_SIGNED, _UNSIGNED, _FLOAT, _NO_CHANNEL_KIND = range(4)
_FORMAT_NAMES = {
    (_UNSIGNED if "UNSIGNED" in name else _SIGNED if "SIGNED" in name else _FLOAT, 8 * size): name
    for name, size in CHANNEL_SIZES.items()
}
"""By `cudaChannelFormatKind` and bits per channel."""

_READ_NORMALIZED_FLOAT, _LINEAR_FILTER = 1, 1
_SAMPLER_FIELDS = """
    addressMode filterMode maxAnisotropy mipmapFilterMode mipmapLevelBias minMipmapLevelClamp
    maxMipmapLevelClamp borderColor
"""
_SAMPLER_FLAG_FIELDS = {
    "normalizedCoords": SamplerFlags.NORMALIZED_COORDINATES,
    "sRGB": SamplerFlags.SRGB,
    "disableTrilinearOptimization": SamplerFlags.DISABLE_TRILINEAR_OPTIMIZATION,
    "seamlessCubemap": SamplerFlags.SEAMLESS_CUBEMAP,
}
_MEMORY_RESOURCE_FIELDS = {
    "LINEAR": ("linear", "devPtr sizeInBytes"),
    "PITCH2D": ("pitch2D", "devPtr width height pitchInBytes"),
}


def _copy_fields(destination: Struct, source: Struct, field_names: str) -> None:
    for name in field_names.split():
        setattr(destination, name, getattr(source, name))


def _decode_channel_format(channels: Struct) -> ElementFormat:
    if channels.f > _NO_CHANNEL_KIND:
        raise create_unsupported_error(f"the channel format kind {channels.f}")
    bit_counts = [channels.x, channels.y, channels.z, channels.w]
    name, count = _FORMAT_NAMES.get((channels.f, channels.x)), bit_counts.count(channels.x)
    if name is None or count == 3 or bit_counts != [channels.x] * count + [0] * (4 - count):
        detail = f"the channel sizes {bit_counts} are invalid for the channel format kind {channels.f}"
        raise RuntimeApiError("cudaErrorInvalidChannelDescriptor", detail)
    return ElementFormat(name, count)


def _encode_channel_format(element_format: ElementFormat, channels: Struct) -> None:
    channels.f, bit_count = next(key for key, name in _FORMAT_NAMES.items() if name == element_format.name)
    channels.x, channels.y, channels.z, channels.w = (
        bit_count if index < element_format.channel_count else 0 for index in range(4)
    )


def _decode_shape(extent: Struct, flags: int) -> ArrayShape:
    return ArrayShape(extent.width, extent.height, extent.depth, flags)


@implements
def cudaMallocArray(channels: Struct, width: int, height: int, flags: int) -> Array:
    return Array(ArrayShape(width, height, 0, flags), _decode_channel_format(channels))


@implements
def cudaMalloc3DArray(channels: Struct, extent: Struct, flags: int) -> Array:
    return Array(_decode_shape(extent, flags), _decode_channel_format(channels))


@implements
def cudaMallocMipmappedArray(
    channels: Struct, extent: Struct, level_count: int, flags: int
) -> MipmappedArray:
    return MipmappedArray(_decode_shape(extent, flags), _decode_channel_format(channels), level_count)


@implements
def cudaFreeArray(array: Array | None) -> None:
    if array:
        cuda_arrays.cuArrayDestroy(array)


@implements
def cudaFreeMipmappedArray(mipmap: MipmappedArray | None) -> None:
    if mipmap:
        mipmap.free()


@implements
def cudaArrayGetInfo(channels: Struct | None, extent: Struct | None, array: Array) -> int:
    if channels:
        _encode_channel_format(array.format, channels)
    if extent:
        extent.width, extent.height, extent.depth = array.shape[:3]
    return array.shape.flags


@implements
def cudaGetChannelDesc(channels: Struct, array: Array) -> None:
    _encode_channel_format(array.format, channels)


@implements
def cudaDeviceGetTexture1DLinearMaxWidth(channels: Struct, device: Device) -> int:
    name, channel_count = _decode_channel_format(channels)
    return textures.cuDeviceGetTexture1DLinearMaxWidth(ARRAY_FORMATS.get_value(name), channel_count, device)


def _convert_to_driver_resource(resource: Struct) -> tuple[Struct, ElementFormat]:
    """Return the `CUDA_RESOURCE_DESC` for a `cudaResourceDesc`, and the format of its texels."""
    description = abi.get_struct_type("CUDA_RESOURCE_DESC")()
    description.resType, resource_type = resource.resType, RESOURCE_TYPES[resource.resType]
    if resource_type not in _MEMORY_RESOURCE_FIELDS:
        handle = description.res.array.hArray = resource.res.array.array  # Both handles have offset 0.
        array = (
            Array.from_handle(handle)
            if resource_type == "ARRAY"
            else MipmappedArray.from_handle(handle).levels[0]
        )
        return description, array.format
    member_name, field_names = _MEMORY_RESOURCE_FIELDS[resource_type]
    destination, source = getattr(description.res, member_name), getattr(resource.res, member_name)
    _copy_fields(destination, source, field_names)
    element_format = _decode_channel_format(source.desc)
    destination.format = ARRAY_FORMATS.get_value(element_format.name)
    destination.numChannels = element_format.channel_count
    return description, element_format


def _convert_from_driver_resource(description: Struct, resource: Struct) -> None:
    abi.store_struct(resource)
    resource.resType, resource_type = description.resType, RESOURCE_TYPES[description.resType]
    if resource_type not in _MEMORY_RESOURCE_FIELDS:
        resource.res.array.array = description.res.array.hArray
        return
    member_name, field_names = _MEMORY_RESOURCE_FIELDS[resource_type]
    destination, source = getattr(resource.res, member_name), getattr(description.res, member_name)
    _copy_fields(destination, source, field_names)
    _encode_channel_format(ElementFormat.from_values(source.format, source.numChannels), destination.desc)


@implements
def cudaCreateTextureObject(resource: Struct, texture: Struct, view: Struct | None) -> TextureObject:
    description, element_format = _convert_to_driver_resource(resource)
    sampler, is_integer = abi.get_struct_type("CUDA_TEXTURE_DESC")(), "INT" in element_format.name
    _copy_fields(sampler, texture, _SAMPLER_FIELDS)
    sampler.flags = sum(flag for name, flag in _SAMPLER_FLAG_FIELDS.items() if getattr(texture, name))
    if texture.readMode == _READ_NORMALIZED_FLOAT:
        if CHANNEL_SIZES[element_format.name] == 4 and not view:
            detail = (
                f"cudaReadModeNormalizedFloat requires 8-bit or 16-bit channels, got {element_format.name}"
            )
            raise RuntimeApiError("cudaErrorInvalidNormSetting", detail)
    else:
        if is_integer and texture.filterMode == _LINEAR_FILTER and not view:
            raise RuntimeApiError(
                "cudaErrorInvalidFilterSetting", "linear filtering requires floating-point results"
            )
        sampler.flags |= SamplerFlags.READ_AS_INTEGER
    return TextureObject(description, sampler, view)


@implements
def cudaGetTextureObjectResourceDesc(resource: Struct, texture: TextureObject) -> None:
    _convert_from_driver_resource(texture.resource_description, resource)


@implements
def cudaGetTextureObjectTextureDesc(output: Struct, texture: TextureObject) -> None:
    abi.store_struct(output)
    _copy_fields(output, texture.sampler, _SAMPLER_FIELDS)
    for name, flag in _SAMPLER_FLAG_FIELDS.items():
        setattr(output, name, bool(texture.sampler.flags & flag))
    output.readMode = (
        "INT" in texture.format.name and not texture.sampler.flags & SamplerFlags.READ_AS_INTEGER
    )


@implements
def cudaCreateSurfaceObject(resource: Struct) -> SurfaceObject:
    return textures.cuSurfObjectCreate(_convert_to_driver_resource(resource)[0])


@implements
def cudaGetSurfaceObjectResourceDesc(resource: Struct, surface: SurfaceObject) -> None:
    _convert_from_driver_resource(surface.resource_description, resource)
