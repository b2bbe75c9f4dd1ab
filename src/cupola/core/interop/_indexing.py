"""Shapes and basic indexing of C-contiguous arrays, by NumPy's rules."""

from __future__ import annotations

import operator

import cython

if not cython.compiled:
    from typing import Any

    from cython.cimports.cpython.number import PyNumber_Index
    from cython.cimports.cpython.slice import PySlice_GetIndicesEx


def parse_shape(shape: Any) -> tuple[int, ...]:
    """Return `shape`, an integer or a sequence of integers, as a tuple."""
    if type(shape) is int and shape >= 0:
        return (shape,)
    extents = _parse_integers(shape)
    if extents and min(extents) < 0:
        raise ValueError(f"shape must not have a negative extent, but is {extents}.")
    return extents


def _parse_integers(shape: Any) -> tuple[int, ...]:
    try:
        is_sequence = hasattr(shape, "__iter__") and getattr(shape, "ndim", 1) != 0
        return tuple(map(operator.index, shape if is_sequence else (shape,)))
    except TypeError:
        raise TypeError(f"shape must be an integer or a sequence of integers, not {shape!r}.") from None


def count_elements(shape: tuple[int, ...]) -> int:
    element_count: Any = cython.declare(object, 1)
    for extent in shape:
        element_count *= extent
    return element_count  # type: ignore[no-any-return]


def compute_strides(shape: tuple[int, ...], itemsize: int) -> tuple[int, ...]:
    """Return the strides in bytes."""
    return tuple([itemsize * count_elements(shape[axis + 1 :]) for axis in range(len(shape))])


def infer_shape(shape: tuple[int, ...], new_shape: Any) -> tuple[int, ...]:
    """Return `new_shape` with its -1 resolved. It must have as many elements as `shape`."""
    requested_extents, element_count = _parse_integers(new_shape), count_elements(shape)
    extents = requested_extents
    if extents.count(-1) == 1 and 0 not in extents:
        inferred_extent = element_count // -count_elements(extents)
        extents = tuple([inferred_extent if extent == -1 else extent for extent in extents])
    if count_elements(extents) != element_count or min(extents, default=0) < 0:
        raise ValueError(f"An Array of shape {shape} cannot be reshaped to {requested_extents}.")
    return extents


def select_range(shape: tuple[int, ...], index: Any) -> tuple[int, tuple[int, ...]]:
    """Return the offset in elements and the shape of `array[index]`, which must be contiguous."""
    start, stop = cython.declare(cython.Py_ssize_t), cython.declare(cython.Py_ssize_t)
    step, length = cython.declare(cython.Py_ssize_t), cython.declare(cython.Py_ssize_t)
    axis, offset = cython.declare(cython.Py_ssize_t, 0), cython.declare(cython.Py_ssize_t, 0)
    extent = cython.declare(cython.Py_ssize_t)
    has_multiple_rows, has_gaps = cython.declare(cython.bint, False), cython.declare(cython.bint, False)
    extents = []
    for axis_index in _expand_ellipsis(index if type(index) is tuple else (index,), len(shape)):
        if axis_index is None:
            extents.append(1)
            continue
        extent = shape[axis]
        if type(axis_index) is slice:
            PySlice_GetIndicesEx(
                axis_index,
                extent,
                cython.address(start),
                cython.address(stop),
                cython.address(step),
                cython.address(length),
            )
            extents.append(length)
        else:
            start, step, length = _normalize_index(axis_index, axis, extent), 1, 1
        has_gaps |= (length > 1 and step != 1) or (has_multiple_rows and length != extent)
        has_multiple_rows |= length > 1
        offset, axis = offset * extent + start, axis + 1
    if 0 in extents:
        return 0, tuple(extents)
    if has_gaps:
        raise ValueError(
            f"The index {index!r} selects non-contiguous elements of an Array of shape {shape}, but every "
            "Array is contiguous. For a strided view, index torch.from_dlpack(array) or cupy.asarray(array)."
        )
    return offset, tuple(extents)


def _expand_ellipsis(indices: tuple[Any, ...], ndim: int) -> tuple[Any, ...]:
    """Return `indices` with one integer or slice for each axis."""
    missing_count, ellipsis_position = ndim, len(indices)
    for position in range(len(indices)):
        if indices[position] is Ellipsis:
            if ellipsis_position < position:
                raise IndexError("An index can have only one ellipsis (...).")
            ellipsis_position = position
        elif indices[position] is not None:
            missing_count -= 1
    if missing_count < 0:
        raise IndexError(f"Too many indices: {ndim - missing_count}, for an Array with ndim={ndim}.")
    return indices[:ellipsis_position] + (slice(None),) * missing_count + indices[ellipsis_position + 1 :]


def _normalize_index(index: Any, axis: int, extent: int) -> int:
    if type(index) is not int:
        if isinstance(index, bool) or not hasattr(index, "__index__") or getattr(index, "ndim", False):
            raise TypeError(
                f"An Array index consists of integers, slices, None and ..., not {type(index).__name__}."
            )
        index = PyNumber_Index(index)
    if not -extent <= index < extent:
        raise IndexError(f"Index {index} is out of bounds for axis {axis} with size {extent}.")
    return index + extent if index < 0 else index  # type: ignore[no-any-return]
