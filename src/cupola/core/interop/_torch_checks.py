"""Detects PyTorch tensors whose memory does not hold their values, which no array protocol reports."""

from __future__ import annotations

import cython

from cupola.core.submission._version_counter import find_torch_functions

if not cython.compiled:
    from typing import Any

    from cython.cimports.cupola.core.interop._torch_checks import FlagGetter, SizeGetter
    from cython.cimports.libc.stdint import int64_t

    from cupola.core.submission._version_counter import get_native_tensor

    _functions: Any = None
    _is_bound: bool

# Calling these directly takes a few nanoseconds, and the equivalent Python methods about 100 each.
_SYMBOLS = (
    "_ZN2at6native6is_negERKNS_6TensorE",
    "_ZN2at6native7is_conjERKNS_6TensorE",
    "aoti_torch_get_storage_offset",
    "aoti_torch_get_storage_size",
)


def check_tensor(tensor: Any, is_complex: bool, address: int, itemsize: int, span: int) -> int:
    """Raise unless the `span` bytes at `address` are the values of the non-empty `tensor`."""
    storage_offset, storage_size = cython.declare(int64_t, 0), cython.declare(int64_t, 0)
    has_lazy_sign = cython.declare(cython.bint)
    if not _is_bound:
        _bind_functions(tensor)
    if _functions[0]:
        native_tensor = get_native_tensor(tensor)
        has_lazy_sign = cython.cast(FlagGetter, _functions[0])(native_tensor) or (
            is_complex and cython.cast(FlagGetter, _functions[1])(native_tensor)
        )
        cython.cast(SizeGetter, _functions[2])(native_tensor, cython.address(storage_offset))
        cython.cast(SizeGetter, _functions[3])(native_tensor, cython.address(storage_size))
    else:
        has_lazy_sign = tensor.is_neg() or tensor.is_conj()
        storage_offset, storage_size = tensor.storage_offset(), tensor.untyped_storage().nbytes()
    if has_lazy_sign:
        raise ValueError(
            "The tensor is a lazily conjugated or negated view, so its memory holds different values. "
            "Pass tensor.resolve_conj().resolve_neg()."
        )
    storage_offset *= itemsize
    if address == cython.cast(cython.size_t, storage_offset) or storage_offset + span > storage_size:
        raise BufferError(
            f"This {type(tensor).__name__} is a view of a storage that was freed or resized, or that has a "
            "null data pointer. Pass a tensor that owns its memory."
        )
    return 0


def _bind_functions(tensor: object) -> int:
    global _is_bound
    for index, address in enumerate(find_torch_functions(tensor, _SYMBOLS)):
        _functions[index] = address
    _is_bound = True
    return 0
