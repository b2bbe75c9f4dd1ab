"""`TextureObjectOptions` and its conversion to `CUDA_TEXTURE_DESC`."""

from __future__ import annotations

from functools import partial
from typing import ClassVar

from cupola.bindings.checked import driver
from cupola.core._enums import parse_enum
from cupola.core._options import Options
from cupola.core.typing import AddressModeType, FilterModeType, ReadModeType

ADDRESS_MODES = {mode: driver.CUaddress_mode[f"CU_TR_ADDRESS_MODE_{mode.name}"] for mode in AddressModeType}
FILTER_MODES = {mode: driver.CUfilter_mode[f"CU_TR_FILTER_MODE_{mode.name}"] for mode in FilterModeType}


def _parse_address_modes(value: object, parameter_name: str) -> AddressModeType | tuple[AddressModeType, ...]:
    if isinstance(value, str):
        return parse_enum(AddressModeType, value, parameter_name)
    if not isinstance(value, (tuple, list)):
        raise TypeError(f"{parameter_name} must be an AddressModeType or a tuple of them, not {value!r}.")
    if not 1 <= len(value) <= 3:
        raise ValueError(f"{parameter_name} must have 1-3 entries, got {len(value)}")
    return tuple([parse_enum(AddressModeType, mode, parameter_name) for mode in value])


class TextureObjectOptions(Options):
    """The sampling options of a texture object.

    `address_mode` handles out-of-range coordinates. It is one mode or one per axis; the last entry applies to
    the remaining axes. `border_color` is the four-channel value that the mode "border" returns.
    `normalized_coords` selects coordinates in [0, 1). `srgb` converts 8-bit sRGB values to linear. The clamps
    bound the mipmap level: increase `max_mipmap_level_clamp` to sample levels above 0.
    """

    address_mode: AddressModeType | str | tuple[AddressModeType | str, ...] = AddressModeType.CLAMP
    filter_mode: FilterModeType | str = FilterModeType.POINT
    read_mode: ReadModeType | str = ReadModeType.ELEMENT_TYPE
    normalized_coords: bool = False
    srgb: bool = False
    disable_trilinear_optimization: bool = False
    seamless_cubemap: bool = False
    max_anisotropy: int = 0
    mipmap_filter_mode: FilterModeType | str = FilterModeType.POINT
    mipmap_level_bias: float = 0.0
    min_mipmap_level_clamp: float = 0.0
    max_mipmap_level_clamp: float = 0.0
    border_color: tuple[float, ...] | None = None
    _converters: ClassVar = {
        "address_mode": _parse_address_modes,
        "filter_mode": partial(parse_enum, FilterModeType),
        "read_mode": partial(parse_enum, ReadModeType),
        "mipmap_filter_mode": partial(parse_enum, FilterModeType),
    }


def _encode_address_modes(value: object) -> list[int]:
    modes = _parse_address_modes(value, "address_mode")
    codes: list[int] = [ADDRESS_MODES[mode] for mode in (modes if isinstance(modes, tuple) else [modes])]
    return codes + codes[-1:] * (3 - len(codes))


def build_texture_descriptor(options: TextureObjectOptions) -> driver.CUDA_TEXTURE_DESC:
    if options.max_anisotropy < 0:
        raise ValueError(f"max_anisotropy must be >= 0, got {options.max_anisotropy}")
    read_mode = parse_enum(ReadModeType, options.read_mode, "read_mode")
    flags = {
        driver.CU_TRSF_READ_AS_INTEGER: read_mode == ReadModeType.ELEMENT_TYPE,
        driver.CU_TRSF_NORMALIZED_COORDINATES: options.normalized_coords,
        driver.CU_TRSF_SRGB: options.srgb,
        driver.CU_TRSF_DISABLE_TRILINEAR_OPTIMIZATION: options.disable_trilinear_optimization,
        driver.CU_TRSF_SEAMLESS_CUBEMAP: options.seamless_cubemap,
    }
    descriptor = driver.CUDA_TEXTURE_DESC()
    descriptor.addressMode = _encode_address_modes(options.address_mode)
    descriptor.filterMode = FILTER_MODES[parse_enum(FilterModeType, options.filter_mode, "filter_mode")]
    descriptor.flags = sum([flag for flag, is_set in flags.items() if is_set])
    descriptor.maxAnisotropy = options.max_anisotropy
    descriptor.mipmapFilterMode = FILTER_MODES[
        parse_enum(FilterModeType, options.mipmap_filter_mode, "mipmap_filter_mode")
    ]
    descriptor.mipmapLevelBias = options.mipmap_level_bias
    descriptor.minMipmapLevelClamp = options.min_mipmap_level_clamp
    descriptor.maxMipmapLevelClamp = options.max_mipmap_level_clamp
    if options.border_color is not None:
        if len(options.border_color) != 4:
            raise ValueError(f"border_color must have 4 elements, got {len(options.border_color)}")
        descriptor.borderColor = [float(channel) for channel in options.border_color]
    return descriptor
