"""Kernel arguments as the C API takes them: typed by the caller, and not checked against the kernel."""

from __future__ import annotations

import cython
from cython.cimports.cpython.buffer import PyObject_CheckBuffer
from cython.cimports.cpython.long import PyLong_Check

from cupola.bindings._ffi.cdata import SizeError

if not cython.compiled:
    from cupola.bindings._ffi.c_types import AddressType, FloatType, IntegerType
    from cupola.bindings._ffi.cdata import CData, CType, acquire_buffer, add_error_context, allocate_block

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_scalar_types = cython.declare(dict, {})
_ENUM_TYPE = cython.declare(IntegerType, IntegerType("enum", 4, False, -(1 << 31)))


def _create_scalar_type(ctypes_type: Any) -> CType:
    """Return the equivalent of `ctypes_type`. As in ctypes, integers accept signed and unsigned values."""
    code = getattr(ctypes_type, "_type_", None)
    if code not in tuple("?cubBhHiIlLqQPfd"):
        raise TypeError(f"has a type, {ctypes_type!r}, that is neither None nor a ctypes number")
    size = memoryview(ctypes_type()).nbytes
    if code in ("f", "d"):
        return FloatType(code, size)
    return IntegerType(code, size, False, -(1 << 8 * size - 1))


def _convert_to_pointer(value: Any) -> Any:
    """Return what a `c_void_p` argument passes: the address of a handle or a struct, or else `value`."""
    if value is None:
        return 0
    # The value of a CUdeviceptr is already a pointer, and a kernel cannot access the object's storage.
    for cls in type(value).__mro__:
        if cls.__name__.startswith("CUdeviceptr"):
            return value
    return value.getPtr() if hasattr(value, "getPtr") else value


def store_scalar(value: Any, ctypes_type: Any, target: Any) -> int:
    """Write `value` to `target` as `ctypes_type`."""
    scalar_type = cython.declare(CType, _scalar_types.get(ctypes_type))
    if scalar_type is None:
        scalar_type = _scalar_types[ctypes_type] = _create_scalar_type(ctypes_type)
    if scalar_type.size == 1 and scalar_type.name == "?":
        value = bool(value)
    elif not PyLong_Check(value) and type(value) is not float:
        if hasattr(value, "_type_"):
            value = value.value
        if scalar_type.name in ("c", "u") and isinstance(value, (bytes, str)):
            value = ord(value)
        elif scalar_type.name == "P":
            value = _convert_to_pointer(value)
    scalar_type.store(value, target)
    return 0


def pack_arguments(values: tuple[Any, ...], types: tuple[Any, ...]) -> CData:
    """Return a block with one pointer for each value, followed by one word of storage for each value."""
    count = len(values)
    if len(types) != count:
        raise SizeError(f"has {count} values but {len(types)} types")
    block = allocate_block(16 * count, 8)
    pointers = cython.cast(cython.pp_char, block.data)
    has_referents = cython.declare(cython.bint, False)
    index = cython.declare(cython.Py_ssize_t, 0)
    try:
        while index < count:
            value, ctypes_type = values[index], types[index]
            pointers[index] = block.data + 8 * (count + index)
            has_referents |= not PyLong_Check(value) and type(value) is not float
            if ctypes_type is not None and type(value) is not ctypes_type:
                store_scalar(value, ctypes_type, pointers[index])
            elif PyLong_Check(value) and type(value) is not int and type(value) is not bool:
                _ENUM_TYPE.store(value, pointers[index])
            elif hasattr(value, "getPtr"):
                pointers[index] = cython.cast(cython.p_char, cython.cast(cython.size_t, value.getPtr()))
            elif PyObject_CheckBuffer(value) and not memoryview(value).ndim:
                export = acquire_buffer(value, False)
                pointers[index] = export.data
                block.retain(block.data + 8 * index, 8, export)
            else:
                raise TypeError(f"is a {type(value).__name__}, which needs a ctypes type")
            index += 1
    finally:
        if index < count:
            add_error_context(f"has a value, at index {index}, that")
    if has_referents:
        block.retain(block.data, 0, values)
    return block


class KernelParametersType(AddressType):
    """A kernel's `void**`: an address, a buffer of addresses, or `(values, ctypes types)`."""

    def store(self, value: Any, target: Any) -> object:
        if not isinstance(value, (tuple, list)):
            return AddressType.store(self, value, target)
        values, types = value if len(value) == 2 else (None, None)
        if not (isinstance(values, (tuple, list)) and isinstance(types, (tuple, list))):
            raise TypeError("must be an address, a buffer of addresses, or a pair (values, ctypes types)")
        block = pack_arguments(tuple(values), tuple(types))
        cython.cast(cython.pp_char, target)[0] = block.data if block.capacity else cython.NULL
        return block
