"""Converts a `DataType` to the NumPy dtype with the same layout."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

import numpy as np

from cupola.core._launch._signature import DataType, Member

_TYPE_CODES = {
    **{"bool": "b", "signed": "i", "char": "i", "float": "f", "complex": "c"},
    **dict.fromkeys(("unsigned", "byte", "pointer"), "u"),
}
_ML_DTYPES_NAMES = {
    "bfloat": "bfloat16",
    "float8_e4m3": "float8_e4m3fn",
    "float8_e5m2": "float8_e5m2",
    "float8_e8m0": "float8_e8m0fnu",
}


def to_numpy_dtype(data_type: DataType) -> np.dtype[Any]:
    """Return the dtype of `data_type`. An array or a vector is a subarray, and a pointer is a `uint64`."""
    kind, size = data_type.kind, data_type.size
    if kind in _ML_DTYPES_NAMES:
        import ml_dtypes

        scalar_type: type[np.generic] = getattr(ml_dtypes, _ML_DTYPES_NAMES[kind])
        return np.dtype(scalar_type)
    if kind in _TYPE_CODES and (size <= 8 or kind == "complex"):
        return np.dtype(f"{_TYPE_CODES[kind]}{size}")
    if data_type.target is not None:
        element = to_numpy_dtype(data_type.target)
        return np.dtype((element.base, (data_type.length, *element.shape)))
    if not size:
        raise TypeError(f"{data_type.name} is an incomplete type, so it has no dtype.")
    if data_type.members is None:
        return np.dtype(f"V{size}")
    fields: dict[str, Member] = {}
    for member in _iter_named_members(data_type, 0):
        if member.bit_size:
            raise TypeError(
                f"{data_type.name} has no dtype, because its member {member.name} is a bit field."
            )
        if member.name in fields:
            raise TypeError(f"{data_type.name} has no dtype, because it has two members named {member.name}.")
        fields[member.name] = member
    return np.dtype(
        {
            "names": list(fields),
            "formats": [to_numpy_dtype(member.type) for member in fields.values()],
            "offsets": [member.offset for member in fields.values()],
            "itemsize": size,
        }
    )


def _iter_named_members(data_type: DataType, base_offset: int) -> Iterator[Member]:
    for member in data_type.members or ():
        if member.name or member.type.members is None:
            yield member.replace(offset=base_offset + member.offset)
        else:
            yield from _iter_named_members(member.type, base_offset + member.offset)
