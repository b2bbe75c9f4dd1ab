"""`AbstractArray`: a shape and a dtype without elements, on which an operator's function is traced."""

from __future__ import annotations

import math
from dataclasses import dataclass
from typing import Any, NoReturn

import numpy as np


class TracingError(TypeError):
    """An operator's function did something that cannot be traced."""


@dataclass(eq=False)
class Storage:
    """The memory of an input, or of an array that the function allocates.

    `leaf_index` locates an input among the flattened arguments. `fill_value` is the initial element.
    """

    name: str
    shape: tuple[Any, ...]
    dtype: np.dtype[Any]
    leaf_index: int | None = None
    fill_value: np.ndarray[Any, Any] | None = None
    is_mutated: bool = False


class AbstractArray:
    """A contiguous view that starts `offset` elements into `storage`. An extent may be a `torch.SymInt`."""

    def __init__(self, storage: Storage, shape: tuple[Any, ...] | None = None, offset: Any = 0) -> None:
        self.storage, self.offset, self.dtype = storage, offset, storage.dtype
        self.shape = storage.shape if shape is None else shape
        self.is_view = shape is not None

    @property
    def ndim(self) -> int:
        return len(self.shape)

    @property
    def size(self) -> Any:
        return math.prod(self.shape)

    def numel(self) -> Any:
        return self.size

    @property
    def itemsize(self) -> int:
        return self.dtype.itemsize

    @property
    def nbytes(self) -> Any:
        return self.size * self.itemsize

    def __len__(self) -> Any:
        if not self.shape:
            raise TypeError("A 0-dimensional array has no len().")
        return self.shape[0]

    def reshape(self, *shape: Any) -> AbstractArray:
        extents = list(shape[0] if len(shape) == 1 and isinstance(shape[0], tuple | list) else shape)
        unknown_axes = [axis for axis, extent in enumerate(extents) if extent == -1]
        known_size = math.prod(extent for extent in extents if extent != -1)
        if len(unknown_axes) == 1 and known_size != 0:
            extents[unknown_axes[0]] = self.size // known_size
        if any(extent < 0 for extent in extents) or math.prod(extents) != self.size:
            raise ValueError(f"An array of shape {self.shape} cannot be reshaped to {shape}.")
        return AbstractArray(self.storage, tuple(extents), self.offset)

    def __getitem__(self, index: Any) -> AbstractArray:
        """Return the view that integers select, optionally followed by one slice with step 1."""
        indices = index if isinstance(index, tuple) else (index,)
        if len(indices) > self.ndim:
            raise IndexError(f"An array of shape {self.shape} cannot take {len(indices)} indices.")
        shape, offset = self.shape, self.offset
        for position, item in enumerate(indices, 1):
            stride = math.prod(shape[1:])
            if isinstance(item, slice) and position == len(indices) and item.step in (None, 1):
                start, stop, _ = item.indices(shape[0])
                shape, offset = (max(stop - start, 0), *shape[1:]), offset + start * stride
            elif isinstance(item, bool) or not hasattr(item, "__index__"):
                raise TracingError(f"The index must be integers and at most one final slice, not {index!r}.")
            elif -shape[0] <= (row := item.__index__()) < shape[0]:
                shape, offset = shape[1:], offset + row % shape[0] * stride
            else:
                raise IndexError(f"The index {index!r} is out of bounds for shape {self.shape}.")
        return AbstractArray(self.storage, shape, offset)

    def _reject_value_access(self, *args: object, **kwargs: object) -> NoReturn:
        raise TracingError(
            f"The function uses the values of {self.storage.name}, so it cannot be traced. Its launches may "
            "depend only on shapes, dtypes and Python scalars: read the array in a kernel. To use an "
            "argument of jax.jit as a Python scalar, list it in static_argnums."
        )

    item = tolist = numpy = get = cpu = sum = min = max = any = all = _reject_value_access
    __bool__ = __int__ = __float__ = __complex__ = __index__ = __array__ = _reject_value_access
    __lt__ = __le__ = __gt__ = __ge__ = __eq__ = __ne__ = _reject_value_access
    __add__ = __radd__ = __sub__ = __rsub__ = __mul__ = __rmul__ = __neg__ = _reject_value_access
    __truediv__ = __rtruediv__ = __floordiv__ = __rfloordiv__ = __setitem__ = _reject_value_access

    def __repr__(self) -> str:
        return f"<AbstractArray shape={self.shape} dtype={self.dtype}>"
