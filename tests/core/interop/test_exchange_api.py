"""The DLPack exchange table of `StridedMemoryView`, called as a C consumer calls it."""

import ctypes
import gc
import weakref

import numpy as np

from cupola.core.utils import StridedMemoryView

POINTER = ctypes.c_void_p


class DLTensor(ctypes.Structure):
    _fields_ = (
        ("data", POINTER),
        ("device", ctypes.c_int32 * 2),
        ("ndim", ctypes.c_int32),
        ("dtype", ctypes.c_uint8 * 4),
        ("shape", ctypes.POINTER(ctypes.c_int64)),
        ("strides", ctypes.POINTER(ctypes.c_int64)),
        ("byte_offset", ctypes.c_uint64),
    )


class ExchangeTable(ctypes.Structure):
    _fields_ = (
        ("version", ctypes.c_uint32 * 2),
        ("previous_table", POINTER),
        ("allocate_tensor", ctypes.PYFUNCTYPE(ctypes.c_int, POINTER, POINTER, POINTER, POINTER)),
        ("export_tensor", ctypes.PYFUNCTYPE(ctypes.c_int, ctypes.py_object, POINTER)),
        ("import_tensor", ctypes.PYFUNCTYPE(ctypes.c_int, POINTER, POINTER)),
        ("describe_tensor", ctypes.PYFUNCTYPE(ctypes.c_int, ctypes.py_object, POINTER)),
        ("get_current_stream", ctypes.PYFUNCTYPE(ctypes.c_int, ctypes.c_int32, ctypes.c_int32, POINTER)),
    )


def get_table():
    prototype = ctypes.PYFUNCTYPE(POINTER, ctypes.py_object, ctypes.c_char_p)
    get_pointer = prototype(("PyCapsule_GetPointer", ctypes.pythonapi))
    address = get_pointer(StridedMemoryView.__dlpack_c_exchange_api__, b"dlpack_exchange_api")
    assert address == StridedMemoryView.__c_dlpack_exchange_api__
    return ExchangeTable.from_address(address)


def test_table_describes_a_view():
    array, tensor, stream = np.zeros((4, 6), np.float32)[::2], DLTensor(), POINTER(1)
    view, table = StridedMemoryView.from_dlpack(array, -1), get_table()
    assert table.describe_tensor(view, ctypes.byref(tensor)) == 0
    assert (tensor.data, tensor.shape[:2], tensor.strides[:2]) == (array.ctypes.data, [2, 6], [12, 1])
    assert (table.version[0], tensor.device[:], tensor.dtype[:]) == (1, [1, 0], [2, 32, 1, 0])
    assert (table.get_current_stream(2, 0, ctypes.byref(stream)), stream.value) == (0, None)


def test_exported_tensor_owns_the_array_until_the_imported_view_is_released():
    array, managed, result, table = np.arange(6).reshape(2, 3), POINTER(), ctypes.py_object(), get_table()
    reference, address = weakref.ref(array), array.ctypes.data
    assert table.export_tensor(StridedMemoryView.from_dlpack(array, -1), ctypes.byref(managed)) == 0
    del array
    assert table.import_tensor(managed, ctypes.byref(result)) == 0
    assert (result.value.ptr, np.from_dlpack(result.value).tolist()) == (address, [[0, 1, 2], [3, 4, 5]])
    assert reference() is not None
    ctypes.pythonapi.Py_DecRef(result)
    gc.collect()
    assert reference() is None


def test_allocator_reports_an_error():
    error_kinds, result = [], POINTER()
    set_error = ctypes.CFUNCTYPE(None, POINTER, ctypes.c_char_p, ctypes.c_char_p)(
        lambda context, kind, message: error_kinds.append(kind)
    )
    assert get_table().allocate_tensor(None, ctypes.byref(result), None, set_error) == -1
    assert error_kinds == [b"NotImplementedError"]
