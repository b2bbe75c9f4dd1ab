"""`TensorMapDescriptorOptions` and its enums, whose values are those of the driver."""

from __future__ import annotations

from enum import IntEnum
from functools import partial
from typing import Any, ClassVar

import numpy as np

from cupola.core._options import Options, as_integer
from cupola.core._suggestions import format_suggestion


class TensorMapDataType(IntEnum):
    """The element type. The FTZ types flush subnormal numbers to zero."""

    UINT8 = 0
    UINT16 = 1
    UINT32 = 2
    INT32 = 3
    UINT64 = 4
    INT64 = 5
    FLOAT16 = 6
    FLOAT32 = 7
    FLOAT64 = 8
    BFLOAT16 = 9
    FLOAT32_FTZ = 10
    TFLOAT32 = 11
    TFLOAT32_FTZ = 12


class TensorMapInterleave(IntEnum):
    """The granularity of channel interleaving."""

    NONE = 0
    INTERLEAVE_16B = 1
    INTERLEAVE_32B = 2


class TensorMapSwizzle(IntEnum):
    """The span of the shared-memory swizzle pattern, which avoids bank conflicts."""

    NONE = 0
    SWIZZLE_32B = 1
    SWIZZLE_64B = 2
    SWIZZLE_128B = 3


class TensorMapL2Promotion(IntEnum):
    """The granularity of L2 cache fetches."""

    NONE = 0
    L2_64B = 1
    L2_128B = 2
    L2_256B = 3


class TensorMapOOBFill(IntEnum):
    """Whether out-of-bounds elements read as zero or as a special NaN."""

    NONE = 0
    NAN_REQUEST_ZERO_FMA = 1


def _parse_member(enum: type[IntEnum], value: object, parameter_name: str) -> IntEnum:
    """Convert a member of `enum`, or its case-insensitive name, to the member."""
    if isinstance(value, enum):
        return value
    if isinstance(value, str) and value.upper() in enum.__members__:
        return enum[value.upper()]
    valid_names = [name.lower() for name in enum.__members__]
    formatted_names = ", ".join(map(repr, valid_names))
    suggestion = format_suggestion(value, valid_names)
    raise TypeError(
        f"{parameter_name} must be a {enum.__name__} or one of {formatted_names}, not {value!r}.{suggestion}"
    )


def _parse_integer_tuple(values: Any, parameter_name: str) -> tuple[int, ...]:
    if not hasattr(values, "__iter__"):
        raise TypeError(f"{parameter_name} must be a tuple of ints, not {values!r}.")
    return tuple([as_integer(value, f"Each entry of {parameter_name}") for value in values])


def _parse_data_type(value: Any, parameter_name: str) -> object:
    if isinstance(value, TensorMapDataType):
        return value
    try:
        return np.dtype(value)
    except TypeError:
        return _parse_member(TensorMapDataType, value, parameter_name)


class TensorMapDescriptorOptions(Options):
    """The tiling of a tensor map. Axes are in the order of the array's shape.

    `box_dim` is the tile shape, and `element_strides` the traversal stride of each axis, in elements.
    `data_type`, a NumPy dtype or a `TensorMapDataType`, reinterprets the elements. Each enum field accepts a
    member or its name, such as "swizzle_128b".
    """

    box_dim: tuple[int, ...]
    element_strides: tuple[int, ...] | None = None
    data_type: object = None
    interleave: TensorMapInterleave | str = TensorMapInterleave.NONE
    swizzle: TensorMapSwizzle | str = TensorMapSwizzle.NONE
    l2_promotion: TensorMapL2Promotion | str = TensorMapL2Promotion.NONE
    oob_fill: TensorMapOOBFill | str = TensorMapOOBFill.NONE
    _converters: ClassVar = {
        "box_dim": _parse_integer_tuple,
        "element_strides": _parse_integer_tuple,
        "data_type": _parse_data_type,
        "interleave": partial(_parse_member, TensorMapInterleave),
        "swizzle": partial(_parse_member, TensorMapSwizzle),
        "l2_promotion": partial(_parse_member, TensorMapL2Promotion),
        "oob_fill": partial(_parse_member, TensorMapOOBFill),
    }

    def __post_init__(self) -> None:
        for name in ("box_dim", "interleave", "swizzle", "l2_promotion", "oob_fill"):
            if getattr(self, name) is None:
                raise TypeError(f"TensorMapDescriptorOptions.{name} cannot be None.")
