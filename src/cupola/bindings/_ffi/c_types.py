"""The scalar, string and array types that the tables refer to."""

from __future__ import annotations

import os
import sys

import cython
from cython.cimports.cpython.buffer import PyObject_CheckBuffer
from cython.cimports.cpython.bytes import PyBytes_AS_STRING, PyBytes_FromStringAndSize
from cython.cimports.cpython.list import PyList_New, PyList_SET_ITEM
from cython.cimports.cpython.long import PyLong_AsUnsignedLongLongMask, PyLong_Check
from cython.cimports.cpython.object import PyObject
from cython.cimports.cpython.ref import Py_INCREF
from cython.cimports.cpython.sequence import PySequence_Check
from cython.cimports.cpython.unicode import PyUnicode_AsUTF8AndSize
from cython.cimports.cupola.bindings._c import PyIndex_Check
from cython.cimports.libc.string import memchr, memcpy, memset

from cupola.bindings._ffi.cdata import SizeError
from cupola.bindings._gil import register_untracked_callback

if not cython.compiled:
    from cython.cimports.cupola.bindings._c import read_int
    from cython.cimports.libc.stdint import int64_t

    from cupola.bindings._ffi.cdata import (
        CData,
        CType,
        Handle,
        Struct,
        acquire_buffer,
        add_error_context,
        allocate_block,
        create_instance,
        get_handle_bits,
        get_handle_value,
    )

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_MAX_UNFILLED_OUTPUT_COUNT = 1 << 16


def create_type_error(value: object, expected: str) -> TypeError:
    return TypeError(f"must be {expected}, not {type(value).__name__}")


class IntegerType(CType):
    """An integer of 1, 2, 4 or 8 bytes. `minimum` and `maximum` override the accepted range."""

    def __init__(
        self, name: str, size: int, is_signed: bool, minimum: int | None = None, maximum: int | None = None
    ) -> None:
        CType.__init__(self, name, size)
        self.is_signed = is_signed
        limit = 1 << (8 * size - is_signed)
        self.minimum = (-limit if is_signed else 0) if minimum is None else minimum
        self.maximum = limit - 1 if maximum is None else maximum

    def convert_to_int(self, value: Any) -> Any:
        """Convert a value that is neither an int nor a `Handle`."""
        try:
            number = value.__index__() if PyIndex_Check(value) else value.__int__()
        except (AttributeError, TypeError, ValueError, OverflowError):
            pass
        else:
            if PyIndex_Check(value) or not hasattr(value, "__float__"):
                return number
            # An integral float, such as a result of np.ceil, is a valid count but never a pointer.
            if number == value and not getattr(self.cls, "_is_pointer", self.name == "handle"):
                return number
            raise TypeError(f"must be an integer, not {value}")
        raise create_type_error(value, "an integer" if self.cls is None else f"a {self.name} or an integer")

    def convert_to_bits(self, value: Any) -> Any:
        """Check the range of `value`, and return its two's complement representation."""
        if not PyLong_Check(value):
            value = get_handle_value(value) if isinstance(value, Handle) else self.convert_to_int(value)
        if not self.minimum <= value <= self.maximum:
            raise OverflowError(f"is {int(value)}, outside the range {self.minimum} to {self.maximum}")
        return PyLong_AsUnsignedLongLongMask(value)

    def store(self, value: Any, target: Any) -> object:
        number = cython.declare(int64_t, 0)
        is_int64 = read_int(cython.cast(cython.pointer[PyObject], value), cython.address(number))
        bits = cython.cast(cython.ulonglong, number)
        if not is_int64 or number < self.minimum or (number > 0 and bits > self.maximum):
            bits = self.convert_to_bits(value)
        if self.size == 8:
            cython.cast(cython.p_ulonglong, target)[0] = bits
        elif self.size == 4:
            cython.cast(cython.p_uint, target)[0] = bits
        else:
            memcpy(target, cython.address(bits), self.size)
        return None

    def load_int(self, source: Any) -> Any:
        if self.size == 4:
            if self.is_signed:
                return cython.cast(cython.p_int, source)[0]
            return cython.cast(cython.p_uint, source)[0]
        bits = cython.declare(cython.ulonglong, 0)
        if self.size == 8:
            bits = cython.cast(cython.p_ulonglong, source)[0]
        else:
            memcpy(cython.address(bits), source, self.size)
        if self.is_signed:
            shift = 64 - 8 * self.size
            return cython.cast(cython.longlong, bits << shift) >> shift
        return bits

    def load(self, source: Any, owner: CData | None) -> Any:
        return self.load_int(source)


class GridDimensionType(IntegerType):
    """A grid dimension. A fraction is truncated, because NVIDIA's samples compute it with `/`."""

    def convert_to_int(self, value: Any) -> Any:
        import numbers
        import warnings

        if not (isinstance(value, numbers.Real) and 0 < float(value) < self.maximum and float(value) % 1):
            return IntegerType.convert_to_int(self, value)
        dimension = int(float(value))
        message = f"The grid dimension {value} is truncated to {dimension}. Pass an integer."
        warnings.warn(message, DeprecationWarning, stacklevel=1)  # Compiled code has no frames.
        return dimension


class BoolType(IntegerType):
    """An integer that is loaded as a bool."""

    def load(self, source: Any, owner: CData | None) -> Any:
        return bool(self.load_int(source))


class EnumType(IntegerType):
    """A C enum. A value that is not in the table is loaded as an int."""

    def __init__(self, cls: Any) -> None:
        self.members = cls._value2member_map_
        IntegerType.__init__(self, cls.__name__, 4, max(self.members) < 1 << 31, -(1 << 31), (1 << 32) - 1)
        self.cls = cls

    def load(self, source: Any, owner: CData | None) -> Any:
        number = self.load_int(source)
        return self.members.get(number, number)


class HandleType(IntegerType):
    """A handle. An opaque pointer has a `family`, and rejects the handles of other families."""

    def __init__(self, name: str, cls: type, size: int, is_signed: bool, family: str | None) -> None:
        # Names and families are compared by identity.
        IntegerType.__init__(self, sys.intern(name), size, is_signed)
        self.cls = cls
        self.family = family and sys.intern(family)
        self.register_class()

    def store(self, value: Any, target: Any) -> object:
        if isinstance(value, Handle):
            family = cython.cast(HandleType, cython.cast(Handle, value).ctype).family
            if family is not None and self.family is not None and family is not self.family:
                raise create_type_error(value, f"a {self.name} or an integer")
            if self.size == 8 and not cython.cast(Handle, value).ctype.is_signed:
                cython.cast(cython.p_longlong, target)[0] = get_handle_bits(cython.cast(Handle, value))
                return None
        return IntegerType.store(self, 0 if value is None else value, target)

    def load(self, source: Any, owner: CData | None) -> Any:
        return create_instance(self, source, owner)


class CallbackType(HandleType):
    """A function pointer. Its target may take the GIL, at any later time."""

    def __init__(self, name: str, cls: type) -> None:
        HandleType.__init__(self, name, cls, 8, False, None)
        self.contains_callback = True

    def store(self, value: Any, target: Any) -> object:
        HandleType.store(self, value, target)
        if cython.cast(cython.pp_char, target)[0]:
            register_untracked_callback()
        return None


class FloatType(CType):
    """A float or a double."""

    def store(self, value: Any, target: Any) -> object:
        try:
            number = cython.declare(cython.double, value)
        except TypeError:
            raise create_type_error(value, "a number") from None
        if self.size == 4:
            cython.cast(cython.p_float, target)[0] = number
        else:
            cython.cast(cython.p_double, target)[0] = number
        return None

    def load(self, source: Any, owner: CData | None) -> Any:
        if self.size == 4:
            return cython.cast(cython.p_float, source)[0]
        return cython.cast(cython.p_double, source)[0]


class AddressType(IntegerType):
    """A `void*`: None, an integer, the value of a handle, or the address of a struct or a buffer."""

    def __init__(self, name: str, is_writable: bool = False) -> None:
        IntegerType.__init__(self, name, 8, False)
        self.is_writable = is_writable

    def convert_to_int(self, value: Any) -> Any:
        if value is None:
            return 0
        is_number = PyIndex_Check(value) or (hasattr(value, "__int__") and not hasattr(value, "__float__"))
        if is_number and not PySequence_Check(value):
            return int(value)
        raise create_type_error(value, "an address or an object with the buffer protocol")

    def store(self, value: Any, target: Any) -> object:
        pointee = cython.declare(CData)
        # A NumPy integer exports a buffer, but its value is the address.
        if PyObject_CheckBuffer(value) and (PySequence_Check(value) or not PyIndex_Check(value)):
            pointee = acquire_buffer(value, self.is_writable)
        elif not PyLong_Check(value) and isinstance(value, Struct):
            pointee = value
        else:
            return IntegerType.store(self, value, target)
        cython.cast(cython.pp_char, target)[0] = pointee.data
        return pointee


class CStringType(CType):
    """A `const char*`, loaded as str if it `decodes` and otherwise as bytes."""

    def __init__(self, name: str, decodes: bool = False) -> None:
        CType.__init__(self, name, 8)
        self.decodes = decodes

    def store(self, value: Any, target: Any) -> object:
        if value is None:
            cython.cast(cython.pp_char, target)[0] = cython.NULL
            return None
        if isinstance(value, str):
            try:
                cython.cast(cython.pp_const_char, target)[0] = PyUnicode_AsUTF8AndSize(value, cython.NULL)
                return value
            except UnicodeEncodeError:
                pass  # a path with surrogate escapes
        if not isinstance(value, bytes):
            if isinstance(value, bytearray):
                value = bytes(value)
            elif isinstance(value, (str, os.PathLike)):
                value = os.fsencode(value)
            else:
                raise create_type_error(value, "bytes or str")
        cython.cast(cython.pp_char, target)[0] = PyBytes_AS_STRING(value)
        return value

    def load(self, source: Any, owner: CData | None) -> Any:
        pointer = cython.cast(cython.pp_char, source)[0]
        if not pointer:
            return None
        string = cython.cast(bytes, pointer)
        return string.decode("utf-8", "replace") if self.decodes else string


class StringOrAddressType(CStringType):
    """A string, or the integer address of one. A null pointer is loaded as the empty string."""

    def store(self, value: Any, target: Any) -> object:
        if value is None:
            raise create_type_error(value, "str, bytes or an address")
        if not PyLong_Check(value):
            return CStringType.store(self, value, target)
        cython.cast(cython.p_size_t, target)[0] = value
        return None

    def load(self, source: Any, owner: CData | None) -> Any:
        return CStringType.load(self, source, owner) or ""


class CharArrayType(CType):
    """A `char[size]`. If it `is_string`, its value ends at the first NUL.

    If it `requires_terminator`, the last byte is reserved for that NUL.
    """

    def __init__(
        self,
        name: str,
        size: int,
        *,
        is_string: bool = False,
        requires_terminator: bool = False,
        decodes: bool = False,
    ) -> None:
        CType.__init__(self, name, size, 1)
        self.is_string, self.requires_terminator, self.decodes = is_string, requires_terminator, decodes

    def store(self, value: Any, target: Any) -> object:
        if isinstance(value, str):
            value = value.encode()
        elif not isinstance(value, list | tuple) and not PyObject_CheckBuffer(value):
            raise create_type_error(value, "bytes")
        data = bytes(value).rstrip(b"\0") if self.is_string else bytes(value)
        capacity = self.size - self.requires_terminator
        if len(data) > capacity:
            raise SizeError(f"must have at most {capacity} bytes, not {len(data)}")
        memset(target, 0, self.size)
        memcpy(target, PyBytes_AS_STRING(data), len(data))
        return None

    def load(self, source: Any, owner: CData | None) -> Any:
        return self.load_sized(source, self.size, owner)

    def load_sized(self, source: Any, size: int, owner: CData | None) -> Any:
        if self.is_string and size:
            terminator = cython.cast(cython.p_char, memchr(source, 0, size))
            if terminator:
                size = terminator - source
        data = PyBytes_FromStringAndSize(source, size)
        return data.decode("utf-8", "replace") if self.decodes else data


def store_elements(element_type: CType, values: tuple[Any, ...], block: CData) -> int:
    """Write `values` to consecutive elements of `block`, which retains their referents."""
    index = cython.declare(cython.Py_ssize_t, 0)
    try:
        for value in values:
            if value is None and isinstance(element_type, CStringType):
                raise create_type_error(value, "bytes or str")
            target = block.data + index * element_type.size
            block.retain(target, element_type.size, element_type.store(value, target))
            index += 1
    finally:
        if index < len(values):
            add_error_context(f"has an item, at index {index}, that")
    return 0


def load_elements(element_type: CType, source: Any, count: int, owner: CData | None) -> list[Any]:
    elements = PyList_New(count)
    for index in range(count):
        element = element_type.load(source + index * element_type.size, owner)
        Py_INCREF(element)
        PyList_SET_ITEM(elements, index, element)
    return elements  # type: ignore[no-any-return]


class ArrayType(CType):
    """An inline array, loaded as a list of copies. If `length` is 0, each use supplies the length."""

    def __init__(self, element_type: CType, length: int) -> None:
        name = f"{element_type.name}[{length or ''}]"
        CType.__init__(self, name, element_type.size * length, element_type.alignment)
        self.element_type = element_type

    def store(self, value: Any, target: Any) -> object:
        if not hasattr(value, "__len__"):
            raise create_type_error(value, "a sequence")
        values = tuple(value)
        length = self.size // self.element_type.size
        if len(values) > length:
            raise SizeError(f"must have at most {length} items, not {len(values)}")
        staging_block = allocate_block(self.size, self.alignment)  # An error must leave `target` unchanged.
        store_elements(self.element_type, values, staging_block)
        memcpy(target, staging_block.data, self.size)
        return staging_block.keepalive

    def load(self, source: Any, owner: CData | None) -> Any:
        return self.load_sized(source, self.size, owner)

    def load_sized(self, source: Any, size: int, owner: CData | None) -> Any:
        elements = load_elements(self.element_type, source, size // self.element_type.size, None)
        referents = None if owner is None else owner.list_referents(source, size)
        if referents is not None:
            for element in elements:
                if isinstance(element, Struct):
                    copy = cython.cast(CData, element)
                    copy.retain(copy.data, copy.capacity, referents)
        return elements


class CountField:
    """The struct field that holds the length of an array field, at `relative_offset` bytes from it."""

    def __init__(self, ctype: Any, relative_offset: int) -> None:
        self.ctype: IntegerType = ctype
        self.relative_offset = relative_offset

    def load_count(self, array_field: Any) -> Any:
        return self.ctype.load_int(array_field + self.relative_offset)

    def store_count(self, count: int, array_field: Any) -> object:
        return self.ctype.store(count, array_field + self.relative_offset)


class ArrayPointerType(AddressType):
    """A pointer to an array, loaded as a list.

    In a struct, `count_field` holds the length. Storing a list sets it only if `updates_count` is true.
    If `is_output` is true, C provides the array, and its elements are zero while the pointer is null.
    """

    def __init__(
        self,
        element_type: CType,
        count_field: CountField | None = None,
        *,
        updates_count: bool = False,
        is_output: bool = False,
    ) -> None:
        AddressType.__init__(self, f"{element_type.name}*")
        self.element_type, self.count_field = element_type, count_field
        self.updates_count, self.is_output = updates_count, is_output

    def store(self, value: Any, target: Any) -> object:
        array = cython.declare(CData)
        if value is None or PyLong_Check(value):
            return IntegerType.store(self, value, target)
        if type(value) is self.element_type.cls and isinstance(value, CData):
            array = value
        elif isinstance(value, (list, tuple)) or (
            hasattr(value, "__len__") and not isinstance(value, (str, bytes, dict))
        ):
            values = tuple(value)
            array = allocate_block(len(values) * self.element_type.size, self.element_type.alignment)
            array.ctype = self
            store_elements(self.element_type, values, array)
            if self.updates_count and self.count_field is not None:
                self.count_field.store_count(len(values), target)
        else:
            raise create_type_error(value, f"a list of {self.element_type.name}")
        cython.cast(cython.pp_char, target)[0] = array.data if array.capacity else cython.NULL
        return array

    def load(self, source: Any, owner: CData | None) -> Any:
        pointer = cython.cast(cython.pp_char, source)[0]
        count = 1 if self.count_field is None else self.count_field.load_count(source)
        if not pointer:
            if not self.is_output:
                return []
            if count > _MAX_UNFILLED_OUTPUT_COUNT:
                raise SizeError(f"{self.name} has a count of {count}, above {_MAX_UNFILLED_OUTPUT_COUNT}")
            return [self.element_type.cls() for _ in range(count)]
        array = cython.declare(CData, None if owner is None else owner.find_pointee(source))
        if array is not None:
            count, owner = array.capacity // self.element_type.size, array.get_root()
        return load_elements(self.element_type, pointer, count, owner)
