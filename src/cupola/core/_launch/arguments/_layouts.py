"""Compares the layout of a NumPy dtype or a ctypes type with that of a C++ type, member by member."""

from __future__ import annotations

import bisect
import ctypes
import itertools
import math
from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np

from cupola.core._launch._signature import DataType, Member
from cupola.core._launch.arguments._type_codes import CODE_BY_KIND, is_scalar_compatible
from cupola.core.interop._dtypes import (
    COMPLEX,
    FLOAT,
    OTHER,
    RECORD,
    SIGNED,
    UNSIGNED,
    encode_dtype,
    format_dtype,
)

_CTYPES_POINTERS = (ctypes._Pointer, ctypes._CFuncPtr, ctypes.c_char_p, ctypes.c_wchar_p)  # type: ignore[attr-defined]


class LayoutMismatchError(Exception):
    """Its message describes the first member that differs."""


class _ScalarRange(NamedTuple):
    """Consecutive scalars of one type. The code `RECORD` means bytes without a type."""

    start: int
    end: int
    code: int
    size: int
    is_bit_field: bool = False


def list_members(data_type: DataType) -> tuple[Member, ...]:
    """Return the members of a struct or a union, or the elements of an array or a vector."""
    element = data_type.target
    if element is None or data_type.kind == "pointer":
        return data_type.members or ()
    has_names = data_type.kind == "vector" and data_type.length <= 4
    return tuple(
        Member("xyzw"[index] if has_names else f"[{index}]", index * element.size, element)
        for index in range(data_type.length)
    )


def join_member_path(path: str, name: str) -> str:
    return f"{path}.{name}" if path and name and not name.startswith("[") else path + name


class _HostLayout:
    """The scalars and field names of `count` consecutive values of a dtype or a ctypes type."""

    def __init__(self, host_type: Any, count: int) -> None:
        self._ranges: list[_ScalarRange] = []
        self._bit_fields: set[tuple[int, int]] = set()
        # The key is the offset and size of the enclosing struct, and the field's name.
        self._field_offsets: dict[tuple[int, int, str], set[int]] = {}
        self._add_values(host_type, 0, count)
        self._ranges.sort()
        self._max_ends = list(itertools.accumulate((scalars.end for scalars in self._ranges), max))
        if any(scalars.code == OTHER for scalars in self._ranges):
            raise LayoutMismatchError("it contains big-endian numbers, Python objects, dates or text")

    def _add_values(self, host_type: Any, offset: int, count: int) -> None:
        fields: list[Any]
        if isinstance(host_type, np.dtype):
            size = host_type.itemsize
            if host_type.subdtype:
                return self._add_values(host_type.base, offset, count * math.prod(host_type.shape))
            if host_type.names is None:
                return self._add_scalars(host_type, offset, count)
            fields = [(name, *host_type.fields[name][:2], 0, 0) for name in host_type.names]  # type: ignore[index]
        else:
            size = ctypes.sizeof(host_type)
            if issubclass(host_type, ctypes.Array):
                return self._add_values(host_type._type_, offset, count * host_type._length_)
            if not issubclass(host_type, ctypes.Structure | ctypes.Union):
                is_pointer = issubclass(host_type, _CTYPES_POINTERS)
                return self._add_scalars(np.dtype(np.uintp if is_pointer else host_type), offset, count)
            fields = list(_iter_ctypes_fields(host_type))
        for index in range(count):
            base = offset + index * size
            for name, field_type, field_offset, bit_offset, bit_size in fields:
                start = base + field_offset
                if bit_size:
                    self._bit_fields.add((8 * start + bit_offset, bit_size))
                    self._add_scalars(np.dtype(field_type), start, 1, is_bit_field=True)
                else:
                    self._add_values(field_type, start, 1)
                self._field_offsets.setdefault((base, size, name), set()).add(8 * start + bit_offset)
        return None

    def _add_scalars(self, dtype: np.dtype[Any], offset: int, count: int, is_bit_field: bool = False) -> None:
        code, size = (SIGNED, 1) if dtype.kind == "S" else _split_complex(*encode_dtype(dtype))
        self._ranges.append(_ScalarRange(offset, offset + count * dtype.itemsize, code, size, is_bit_field))

    def _find_ranges(self, offset: int) -> list[_ScalarRange]:
        """Return the ranges that contain `offset`. Only unions and bit fields overlap."""
        first_index = bisect.bisect_right(self._max_ends, offset)
        last_index = bisect.bisect_right(self._ranges, offset, key=lambda scalars: scalars.start)
        return [scalars for scalars in self._ranges[first_index:last_index] if offset < scalars.end]

    def check_value(self, data_type: DataType, offset: int, path: str) -> None:
        """Raise `LayoutMismatchError` unless a value of `data_type` is at `offset`."""
        scalar_type = _get_innermost_element(data_type)
        if scalar_type.kind in CODE_BY_KIND:
            self._check_scalars(scalar_type, offset, offset + data_type.size, path)
            if data_type.kind != "vector":
                return
        mismatches = []
        members = list_members(data_type)
        for member in members:
            try:
                self._check_member(data_type, offset, member, join_member_path(path, member.name))
            except LayoutMismatchError as mismatch:
                mismatches.append(mismatch)
                if data_type.kind != "union" or len(mismatches) == len(members):
                    raise mismatches[0] from None

    def _check_member(self, struct_type: DataType, struct_offset: int, member: Member, path: str) -> None:
        offset = struct_offset + member.offset
        bit_offset = 8 * offset + member.bit_offset
        host_offsets = self._field_offsets.get((struct_offset, struct_type.size, member.name), {bit_offset})
        if bit_offset not in host_offsets:
            raise LayoutMismatchError(
                f"the member {path} is at offset {offset}, but the field {member.name} is at offset "
                f"{min(host_offsets) // 8}"
            )
        if not member.bit_size:
            self.check_value(member.type, offset, path)
        elif (bit_offset, member.bit_size) not in self._bit_fields and not any(
            scalars.code in (SIGNED, UNSIGNED, RECORD) and not scalars.is_bit_field
            for scalars in self._find_ranges(offset)
        ):
            raise LayoutMismatchError(
                f"no field matches {path}, of {member.bit_size} bits at offset {offset}"
            )

    def _check_scalars(self, scalar_type: DataType, offset: int, end: int, path: str) -> None:
        code, size = _split_complex(CODE_BY_KIND[scalar_type.kind], scalar_type.size)
        while offset < end:
            candidates = self._find_ranges(offset)
            for scalars in candidates:
                if scalars.code == RECORD or (
                    is_scalar_compatible(code, size, scalars.code, scalars.size)
                    and not (scalars.is_bit_field or (offset - scalars.start) % size)
                ):
                    offset = scalars.end
                    break
            else:
                actual = format_dtype(candidates[0].code, candidates[0].size) if candidates else "padding"
                if candidates and candidates[0].is_bit_field:
                    actual = "a bit field"
                subject = f"the member {path}" if path else "the element"
                raise LayoutMismatchError(
                    f"{subject} at offset {offset} is {scalar_type.name}, but the argument has {actual} there"
                )


def _iter_ctypes_fields(struct_type: Any) -> Iterator[tuple[str, Any, int, int, int]]:
    """Yield the name, type, offset, bit offset and bit size of each field, including inherited ones."""
    for base_class in reversed(struct_type.__mro__):
        for name, field_type, *bit_size in vars(base_class).get("_fields_", ()):
            field = vars(base_class)[name]
            # Before Python 3.14, the low bits of `size` hold the bit offset.
            bit_offset = getattr(field, "bit_offset", field.size & 0xFFFF) if bit_size else 0
            yield name, field_type, field.offset, bit_offset, sum(bit_size)


def _split_complex(code: int, size: int) -> tuple[int, int]:
    return (FLOAT, size // 2) if code == COMPLEX else (code, size)


def _get_innermost_element(data_type: DataType) -> DataType:
    while data_type.kind in ("array", "vector") and data_type.target is not None:
        data_type = data_type.target
    return data_type


def check_layout(data_type: DataType, host_type: Any, count: int = 1) -> None:
    """Raise `LayoutMismatchError` unless `count` values of `host_type` have the members of `data_type`.

    The caller compares the total sizes. The members of an opaque struct cannot be compared.
    """
    _HostLayout(host_type, count).check_value(data_type, 0, "")


def count_scalar_bytes(data_type: DataType, code: int, size: int) -> int | None:
    """Return the bytes of `data_type` that are not padding, or `None` if a scalar is incompatible."""
    element = _get_innermost_element(data_type)
    if element.kind in CODE_BY_KIND:
        expected_code = CODE_BY_KIND[element.kind]
        if expected_code == FLOAT:
            code, size = _split_complex(code, size)
        return data_type.size if is_scalar_compatible(expected_code, element.size, code, size) else None
    if element.members is None:
        return data_type.size if code != OTHER else None
    counts = [count_scalar_bytes(member.type, code, size) for member in element.members]
    valid_counts = [count for count in counts if count is not None]
    if element.kind == "union":
        element_bytes = max(valid_counts, default=None)
    else:
        has_bit_field = any(member.bit_size for member in element.members)
        element_bytes = None if has_bit_field or valid_counts != counts else sum(valid_counts)
    return None if element_bytes is None else element_bytes * (data_type.size // element.size)


def get_scalar_type(data_type: DataType) -> DataType | None:
    """Return `data_type` or the element type of an array or a vector, if that is a scalar."""
    element = _get_innermost_element(data_type)
    return element if element.kind in CODE_BY_KIND else None


def check_array_element(pointee: DataType, code: int, size: int, dtype: object) -> tuple[int, int]:
    """Raise `LayoutMismatchError` unless a pointer to `pointee` can access an array with these elements.

    `dtype` describes records, if it is NumPy's. Return the numbers that the array's size and the size of its
    rows must be multiples of.
    """
    if code == RECORD:
        # Packed sub-byte numbers are records without fields. A kernel can read them only as integers.
        if pointee.kind in CODE_BY_KIND and pointee.kind not in ("signed", "unsigned", "complex"):
            raise LayoutMismatchError
        if size != pointee.size:
            raise LayoutMismatchError(f"a record has {size} bytes, but {pointee.name} has {pointee.size}")
        if isinstance(dtype, np.dtype):
            check_layout(pointee, dtype)
        return 1, 1
    scalar_bytes = count_scalar_bytes(pointee, code, size)
    if scalar_bytes is None or not size or pointee.size % size:
        raise LayoutMismatchError
    if scalar_bytes < pointee.size or (pointee.size // size).bit_count() > 1:
        return pointee.size, pointee.size
    # A power of two may be a vector width, which is unrelated to the shape and may leave a remainder.
    return pointee.size if get_scalar_type(pointee) is None else 1, 1
