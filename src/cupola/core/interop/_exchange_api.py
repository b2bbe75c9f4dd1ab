"""DLPack's C exchange table for `StridedMemoryView`. By the protocol, no function orders streams."""

from __future__ import annotations

import cython

if not cython.compiled:
    from collections.abc import Callable
    from typing import Any

    from cython.cimports.cpython.pycapsule import PyCapsule_GetPointer, PyCapsule_New, PyCapsule_SetName
    from cython.cimports.cpython.ref import Py_INCREF
    from cython.cimports.cupola.core.interop._dlpack_abi import DLVersionedTensor

    from cupola.core.interop._export import wrap_versioned_tensor

    _table: Any = None

_create_view: Callable[[object], object]


class _CapsuleProducer:
    """Presents a DLPack capsule as an array."""

    def __init__(self, capsule: object, device: tuple[int, int]) -> None:
        self._capsule, self._device = capsule, device

    def __dlpack__(self, **options: object) -> object:
        return self._capsule

    def __dlpack_device__(self) -> tuple[int, int]:
        return self._device


def create_exchange_api(create_view: Callable[[object], object]) -> tuple[object, int]:
    """Return the table as a capsule and as an address. `create_view` wraps an array that has `__dlpack__`."""
    global _create_view
    _create_view = create_view
    _table.major, _table.minor = 1, 3
    _table.allocate_tensor = cython.cast(cython.p_void, _allocate_tensor)
    _table.export_tensor, _table.import_tensor = _export_tensor, _import_tensor
    _table.describe_tensor, _table.get_current_stream = _describe_tensor, _get_current_stream
    capsule = PyCapsule_New(cython.address(_table), b"dlpack_exchange_api", cython.NULL)
    return capsule, cython.cast(cython.size_t, cython.address(_table))


def _allocate_tensor(prototype: Any, result: Any, error_context: Any, set_error: Any) -> int:
    result[0] = cython.NULL
    set_error(error_context, b"NotImplementedError", b"A StridedMemoryView cannot allocate memory.")
    return -1


def _export_tensor(view: Any, result: Any) -> int:
    capsule = cython.cast(object, view).__dlpack__(stream=-1, max_version=(1, 3))  # type: ignore[attr-defined]
    result[0] = cython.cast(
        cython.pointer[DLVersionedTensor], PyCapsule_GetPointer(capsule, b"dltensor_versioned")
    )
    PyCapsule_SetName(capsule, b"used_dltensor_versioned")
    return 0


def _import_tensor(managed: Any, result: Any) -> int:
    device = managed.tensor.device_type, managed.tensor.device_id
    view = _create_view(_CapsuleProducer(wrap_versioned_tensor(managed), device))
    Py_INCREF(view)
    result[0] = cython.cast(cython.p_void, view)
    return 0


def _describe_tensor(view: Any, result: Any) -> int:
    capsule = cython.cast(object, view)._get_description()  # type: ignore[attr-defined]
    managed = PyCapsule_GetPointer(capsule, b"dltensor_versioned")
    result[0] = cython.cast(cython.pointer[DLVersionedTensor], managed).tensor
    return 0


def _get_current_stream(device_type: int, device_id: int, result: Any) -> int:
    result[0] = cython.NULL  # A view has no current stream, so it reports the default one.
    return 0
