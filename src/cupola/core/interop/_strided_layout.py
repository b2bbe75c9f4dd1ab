"""`_StridedLayout`: operations on shapes and strides, independent of any memory."""

from __future__ import annotations

import math
import operator
from collections.abc import Iterable, Sequence
from typing import Any

from numpy.lib.array_utils import normalize_axis_tuple

_MAX_DIMENSIONS = 64
_Order = str | Sequence[int]


def _parse_integers(values: Iterable[Any]) -> tuple[int, ...]:
    return tuple(map(operator.index, values))


def _normalize_permutation(order: Sequence[int], ndim: int) -> tuple[int, ...]:
    axes = normalize_axis_tuple(tuple(order), ndim)
    if len(axes) != ndim:
        raise ValueError(f"{tuple(order)} is not a permutation of all {ndim} axes.")
    return axes


def _compute_dense_strides(shape: Sequence[int], order: Sequence[int]) -> tuple[int, ...]:
    """Return the strides of a dense layout. `order` lists the axes from outermost to innermost."""
    strides, step = [0] * len(shape), 1 if all(shape) else 0
    for axis in reversed(order):
        strides[axis], step = step, step * shape[axis]
    return tuple(strides)


class _StridedLayout:
    """The offset of each element of an array. Strides and offsets count elements, except `*_in_bytes`.

    `strides` of `None` mean C order, and `divide_strides` means that they are in bytes.
    `slice_offset` is the offset of the first element, which only slicing changes.
    """

    __slots__ = ("_itemsize", "_offset", "_shape", "_strides")

    def __init__(
        self, shape: Sequence[int], strides: Sequence[int] | None, itemsize: int, divide_strides: bool = False
    ) -> None:
        self._shape, self._itemsize, self._offset = _parse_integers(shape), operator.index(itemsize), 0
        self._strides = None if strides is None else _parse_integers(strides)
        if itemsize < 1 or self.ndim > _MAX_DIMENSIONS or min(self._shape, default=0) < 0:
            raise ValueError(f"The shape {self._shape} with an itemsize of {itemsize} is invalid.")
        if self._strides is not None:
            if len(self._strides) != self.ndim:
                raise ValueError(f"The shape has {self.ndim} axes, but the strides are {self._strides}.")
            if divide_strides:
                if any(stride % itemsize for stride in self._strides):
                    raise ValueError(f"The strides {self._strides} are not multiples of {itemsize} bytes.")
                self._strides = tuple(stride // itemsize for stride in self._strides)

    @classmethod
    def dense(cls, shape: Sequence[int], itemsize: int, stride_order: _Order = "C") -> _StridedLayout:
        """Return a dense layout. `stride_order` is "C", "F" or the axes from outermost to innermost."""
        axes = range(len(shape))
        if not isinstance(stride_order, str):
            order: Sequence[int] = _normalize_permutation(stride_order, len(shape))
        elif stride_order in ("C", "F"):
            order = axes if stride_order == "C" else axes[::-1]
        else:
            raise ValueError(f"stride_order must be 'C', 'F' or a tuple of axes, not {stride_order!r}.")
        return cls(shape, _compute_dense_strides(shape, order), itemsize)

    @classmethod
    def dense_like(cls, other: _StridedLayout, stride_order: _Order = "K") -> _StridedLayout:
        """Return a dense layout with the shape and itemsize of `other`. "K" keeps its stride order."""
        is_contiguous_by_order = {
            "K": other.is_contiguous_any,
            "C": other.is_contiguous_c,
            "F": other.is_contiguous_f,
        }
        if (
            isinstance(stride_order, str)
            and is_contiguous_by_order.get(stride_order)
            and not other.slice_offset
        ):
            return other
        return cls.dense(
            other.shape, other.itemsize, other.stride_order if stride_order == "K" else stride_order
        )

    def to_dense(self, stride_order: _Order = "K") -> _StridedLayout:
        """Return `dense_like(self, stride_order)`."""
        return self.dense_like(self, stride_order)

    def _get_explicit_strides(self) -> tuple[int, ...]:
        """Return the strides, also if `strides` is `None`."""
        return (
            _compute_dense_strides(self._shape, range(self.ndim)) if self._strides is None else self._strides
        )

    def _list_axes(self) -> list[tuple[int, int]]:
        """Return the extent and the stride of each axis."""
        return list(zip(self._shape, self._get_explicit_strides(), strict=True))

    def _replace_axes(self, axes: Sequence[tuple[int, int]], offset: int | None = None) -> _StridedLayout:
        layout = _StridedLayout([axis[0] for axis in axes], [axis[1] for axis in axes], self._itemsize)
        layout._offset = self._offset if offset is None else offset
        return layout

    @property
    def shape(self) -> tuple[int, ...]:
        """The number of elements along each axis."""
        return self._shape

    @property
    def strides(self) -> tuple[int, ...] | None:
        """The stride of each axis, or `None` for C order."""
        return self._strides

    @property
    def itemsize(self) -> int:
        """The size of an element in bytes."""
        return self._itemsize

    @property
    def slice_offset(self) -> int:
        """The offset of the first element."""
        return self._offset

    @property
    def ndim(self) -> int:
        """The number of axes."""
        return len(self._shape)

    @property
    def volume(self) -> int:
        """The number of elements."""
        return math.prod(self._shape)

    @property
    def strides_in_bytes(self) -> tuple[int, ...] | None:
        """`strides`, in bytes."""
        return None if self._strides is None else tuple(stride * self._itemsize for stride in self._strides)

    @property
    def slice_offset_in_bytes(self) -> int:
        """`slice_offset`, in bytes."""
        return self._offset * self._itemsize

    @property
    def stride_order(self) -> tuple[int, ...]:
        """The axes, from the largest stride to the smallest."""
        axes = self._list_axes()
        if self._strides is None:
            return tuple(range(self.ndim))
        return tuple(sorted(range(self.ndim), key=lambda axis: (-abs(axes[axis][1]), -axes[axis][0])))

    def _is_contiguous(self, order: Sequence[int]) -> bool:
        dense = _compute_dense_strides(self._shape, order)
        return not self.volume or all(
            extent == 1 or stride == expected_stride
            for (extent, stride), expected_stride in zip(self._list_axes(), dense, strict=True)
        )

    @property
    def is_contiguous_c(self) -> bool:
        """Whether the layout is C-contiguous."""
        return self._strides is None or self._is_contiguous(range(self.ndim))

    @property
    def is_contiguous_f(self) -> bool:
        """Whether the layout is Fortran-contiguous."""
        return self._is_contiguous(range(self.ndim)[::-1])

    @property
    def is_contiguous_any(self) -> bool:
        """Whether some permutation of the axes is C-contiguous."""
        return self._is_contiguous(self.stride_order)

    @property
    def is_dense(self) -> bool:
        """Whether the layout is contiguous in some order, and starts at 0."""
        return not self._offset and self.is_contiguous_any

    @property
    def is_unique(self) -> bool:
        """Whether all elements have distinct offsets. It is always false for interleaved axes."""
        span = 0
        for stride, extent in sorted(
            (abs(stride), extent) for extent, stride in self._list_axes() if extent > 1
        ):
            if stride <= span:
                return not self.volume
            span += stride * (extent - 1)
        return True

    @property
    def offset_bounds(self) -> tuple[int, int]:
        """The minimum and maximum element offsets, or (0, -1) for an empty layout."""
        if not self.volume:
            return 0, -1
        spans = [(extent - 1) * stride for extent, stride in self._list_axes()]
        negative_span = sum(span for span in spans if span < 0)
        return self._offset + negative_span, self._offset + sum(spans) - negative_span

    @property
    def min_offset(self) -> int:
        """The minimum element offset."""
        return self.offset_bounds[0]

    @property
    def max_offset(self) -> int:
        """The maximum element offset."""
        return self.offset_bounds[1]

    def required_size_in_bytes(self) -> int:
        """Return the size of the smallest buffer that contains every element."""
        low, high = self.offset_bounds
        if low < 0:
            raise ValueError(f"The layout has the negative offset {low}. Use to_dense() first.")
        return (high + 1) * self._itemsize

    def permuted(self, axis_order: Sequence[int]) -> _StridedLayout:
        """Return the layout with its axes in `axis_order`."""
        axes = self._list_axes()
        return self._replace_axes([axes[axis] for axis in _normalize_permutation(axis_order, self.ndim)])

    def flattened_axis_mask(self) -> int:
        """Return a mask of the axes that can be merged with the preceding axis."""
        axes, mask = self._list_axes(), 0
        for axis in range(1, self.ndim):
            if axes[axis - 1][1] == axes[axis][0] * axes[axis][1]:
                mask |= 1 << axis
        return mask

    def flattened(self, start_axis: int = 0, end_axis: int = -1, mask: int | None = None) -> _StridedLayout:
        """Merge the mergeable axes from `start_axis` to `end_axis` or those in `mask`."""
        if mask is None and (start_axis, end_axis) == (0, -1):
            mask = -1
        elif mask is None:
            first, last = normalize_axis_tuple((start_axis, end_axis), self.ndim, allow_duplicate=True)
            mask = sum(1 << axis for axis in range(first + 1, last + 1))
        mask &= self.flattened_axis_mask()
        merged: list[tuple[int, int]] = []
        for axis, (extent, stride) in enumerate(self._list_axes()):
            merged.append((extent * merged.pop()[0] if mask >> axis & 1 else extent, stride))
        return self._replace_axes(merged or [(1, 1)])

    def reshaped(self, shape: Sequence[int]) -> _StridedLayout:
        """Return the layout of the same elements in C order with `shape`. One extent may be -1."""
        extents = list(_parse_integers(shape))
        if extents.count(-1) == 1 and (known_count := -math.prod(extents)) > 0:
            extents[extents.index(-1)] = self.volume // known_count
        if min(extents, default=0) < 0 or math.prod(extents) != self.volume:
            raise ValueError(f"The shape {self._shape} cannot be reshaped to {tuple(shape)}.")
        if not self.volume:
            return self._replace_axes([(extent, 0) for extent in extents])
        merged_axes, axes, remaining_extent, step = self.squeezed().flattened()._list_axes(), [], 1, 1
        for extent in reversed(extents):
            if remaining_extent == 1 and merged_axes:
                remaining_extent, step = merged_axes.pop()
            if remaining_extent % extent:
                raise ValueError(f"The strides {self._strides} cannot express the shape {tuple(shape)}.")
            axes.append((extent, step))
            remaining_extent, step = remaining_extent // extent, step * extent
        return self._replace_axes(axes[::-1])

    def squeezed(self) -> _StridedLayout:
        """Remove the axes of extent 1. An empty layout gets the shape (0,)."""
        return self._replace_axes(
            [axis for axis in self._list_axes() if axis[0] != 1] if self.volume else [(0, 0)]
        )

    def unsqueezed(self, axis: int | Sequence[int]) -> _StridedLayout:
        """Insert axes of extent 1 at the positions `axis` of the result."""
        new_axes = tuple(axis) if isinstance(axis, Sequence) else (axis,)
        axes = self._list_axes()
        innermost = axes[-1][1] if axes else 1
        for position in sorted(normalize_axis_tuple(new_axes, self.ndim + len(new_axes))):
            axes.insert(position, (1, math.prod(axes[position]) if position < len(axes) else innermost))
        return self._replace_axes(axes) if new_axes else self

    def broadcast_to(self, shape: Sequence[int]) -> _StridedLayout:
        """Broadcast to `shape` by NumPy's rules."""
        new_axis_count = len(shape) - self.ndim
        axes = list(zip([(1, 0)] * new_axis_count + self._list_axes(), shape, strict=False))
        if new_axis_count < 0 or any(extent not in (1, new_extent) for (extent, _), new_extent in axes):
            raise ValueError(f"The shape {self._shape} cannot be broadcast to {tuple(shape)}.")
        return self._replace_axes(
            [(new_extent, stride if extent == new_extent else 0) for (extent, stride), new_extent in axes]
        )

    def _get_max_pack_count(self, axis: int) -> int:
        """Return how many elements along `axis` can be packed into one, or 0 if they are not adjacent."""
        axes = self._list_axes()
        extent, stride = axes.pop(axis)
        return math.gcd(extent, self._offset, *(other for _, other in axes)) if extent and stride == 1 else 0

    def repacked(
        self, itemsize: int, data_ptr: int = 0, axis: int = -1, keep_dim: bool = True
    ) -> _StridedLayout:
        """Reinterpret the bytes at `data_ptr` as elements of `itemsize`, split or packed along `axis`.

        Without `keep_dim`, the axis is removed if its new extent is 1.
        """
        old_itemsize = self._itemsize
        if itemsize == old_itemsize:
            return self
        (axis,) = normalize_axis_tuple(axis, self.ndim)
        is_packable = itemsize > 0 and (pack_count := self._get_max_pack_count(axis))
        if not is_packable or (
            old_itemsize % itemsize
            and (itemsize % old_itemsize or pack_count * old_itemsize % itemsize or data_ptr % itemsize)
        ):
            raise ValueError(f"{self} cannot have elements of {itemsize} bytes along axis {axis}.")
        axes = [(extent, stride * old_itemsize // itemsize) for extent, stride in self._list_axes()]
        axes[axis] = self._shape[axis] * old_itemsize // itemsize, 1
        if not keep_dim and axes[axis][0] == 1:
            del axes[axis]
        layout = self._replace_axes(axes, self._offset * old_itemsize // itemsize)
        layout._itemsize = itemsize
        return layout

    def max_compatible_itemsize(self, max_itemsize: int = 16, data_ptr: int = 0, axis: int = -1) -> int:
        """Return the largest divisor of `max_itemsize` that `repacked` accepts."""
        if max_itemsize < 1:
            raise ValueError(f"max_itemsize must be positive, not {max_itemsize}.")
        (axis,) = normalize_axis_tuple(axis, self.ndim)
        if max_itemsize < self._itemsize:
            raise ValueError(
                f"max_itemsize is {max_itemsize}, negative_span the itemsize of {self._itemsize}."
            )
        if not (pack_count := self._get_max_pack_count(axis)):
            return self._itemsize
        return math.gcd(pack_count * self._itemsize, max_itemsize, data_ptr)

    def sliced(self, slices: int | slice | tuple[int | slice, ...]) -> _StridedLayout:
        """Return the layout that NumPy's `[slices]` selects. Each index is an integer or a slice."""
        keys = slices if isinstance(slices, tuple) else (slices,)
        if len(keys) > self.ndim:
            raise ValueError(f"There are {len(keys)} indices, but only {self.ndim} axes.")
        source_axes, axes, offset = self._list_axes(), [], self._offset
        for key, (extent, stride) in zip(keys, source_axes, strict=False):
            try:
                selection = range(extent)[key]
            except IndexError:
                raise ValueError(f"The index {key} is out of range for an extent of {extent}.") from None
            if isinstance(selection, range):
                axes.append((len(selection), stride * selection.step))
                offset += stride * selection.start if selection else 0
            else:
                offset += stride * selection
        is_empty = not all(extent for extent, _ in axes)
        axes += source_axes[len(keys) :]
        return self._replace_axes([(extent, 0 if is_empty else stride) for extent, stride in axes], offset)

    def __getitem__(self, slices: int | slice | tuple[int | slice, ...]) -> _StridedLayout:
        return self.sliced(slices)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, _StridedLayout):
            return NotImplemented
        return all(getattr(self, name) == getattr(other, name) for name in self.__slots__)

    def __repr__(self) -> str:
        offset = f", _slice_offset={self._offset}" if self._offset else ""
        return (
            f"_StridedLayout(shape={self._shape}, strides={self._strides}, itemsize={self._itemsize}{offset})"
        )
