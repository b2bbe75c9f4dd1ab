"""The record that a texture or surface handle points to. The driver writes it and kernels read it.

The descriptor and the texels must both be registered allocations, because kernels access them as checked
global memory. Enumerated fields have the values of the driver API.
"""

from ctypes import Structure, c_float, c_uint32, c_uint64
from enum import IntEnum, IntFlag

from cupola.ptx.syntax import TYPES, Type

TEXTURE_MAGIC = 0x54455854
SURFACE_MAGIC = 0x53555246
MAX_MIPMAP_LEVELS = 18


class ChannelFormat(IntEnum):
    """The values of `CUarray_format` that kernels can read."""

    UNSIGNED_INT8 = 0x01
    UNSIGNED_INT16 = 0x02
    UNSIGNED_INT32 = 0x03
    SIGNED_INT8 = 0x08
    SIGNED_INT16 = 0x09
    SIGNED_INT32 = 0x0A
    HALF = 0x10
    FLOAT = 0x20

    @property
    def channel_type(self) -> Type:
        """The PTX type of one channel."""
        _, _, bits = self.name.partition("INT")
        return TYPES[f"{self.name[0].lower()}{bits}" if bits else "f16" if self.name == "HALF" else "f32"]


class AddressMode(IntEnum):
    """`CUaddress_mode`."""

    WRAP = 0
    CLAMP = 1
    MIRROR = 2
    BORDER = 3


class SamplerFlags(IntFlag):
    """The `CU_TRSF_` flags that affect a fetch."""

    READ_AS_INTEGER = 0x01
    NORMALIZED_COORDINATES = 0x02
    SRGB = 0x10
    DISABLE_TRILINEAR_OPTIMIZATION = 0x20
    SEAMLESS_CUBEMAP = 0x40


class MipmapLevel(Structure):
    """The texels of one level. Pitches are in bytes, and extents are in texels and at least 1.

    `depth` counts the slices of a 3D array, or the layers or cubemap faces of any other.
    """

    _fields_ = (
        *((name, c_uint64) for name in ("address", "row_pitch", "slice_pitch")),
        *((name, c_uint32) for name in ("width", "height", "depth", "padding")),
    )


class TextureDescriptor(Structure):
    """A resource with its sampler. `magic` tells a texture from a surface, whose sampler fields are zero.

    `resource_type` is a `CUresourcetype` and `array_flags` has the `CUDA_ARRAY3D_` flags. A resource without
    mipmaps has one level. `dimension_count` excludes layers and faces.
    The fields from `address_modes` to `border_color` are those of `CUDA_TEXTURE_DESC`.
    """

    _fields_ = (
        *((name, c_uint32) for name in ("magic", "resource_type", "array_flags", "format", "channel_count")),
        ("address_modes", c_uint32 * 3),
        *((name, c_uint32) for name in ("filter_mode", "flags", "mipmap_filter_mode")),
        *((name, c_float) for name in ("mipmap_level_bias", "min_mipmap_level", "max_mipmap_level")),
        ("border_color", c_float * 4),
        ("dimension_count", c_uint32),
        ("level_count", c_uint64),
        ("levels", MipmapLevel * MAX_MIPMAP_LEVELS),
    )
