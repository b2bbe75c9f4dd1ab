"""The struct classes of the exception-based API, which export buffers and interoperate with NumPy."""

from __future__ import annotations

import cython
from cython.cimports.cpython.buffer import PyBUF_FORMAT, PyBUF_ND, PyBuffer_FillInfo, PyObject_GetBuffer
from cython.cimports.cpython.long import PyLong_Check
from cython.cimports.cpython.number import PyNumber_Index
from cython.cimports.cupola.bindings._c import PyIndex_Check
from cython.cimports.libc.string import memcmp, memmove

from cupola._support import lazy_imports
from cupola.bindings._addresses import convert_to_address
from cupola.bindings._ffi.c_types import IntegerType
from cupola.bindings._ffi.cdata import SizeError

if not cython.compiled:
    from cupola.bindings._ffi.c_types import CountField, create_type_error, store_elements
    from cupola.bindings._ffi.cdata import (
        CData,
        CType,
        Struct,
        acquire_buffer,
        allocate_block,
        create_instance,
    )
    from cupola.bindings._ffi.structs import Field, StructType

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

_MAX_ARRAY_BYTES = 1 << 40
_BYTE_TYPE = cython.declare(CType, IntegerType("i8", 1, True))


def get_length(array: CData) -> int:
    """Return the number of elements of `array`, which is 0 if it is not initialized."""
    return array.capacity and array.capacity // array.ctype.size


def get_buffer_format(integer_type: CType) -> Any:
    """Return the buffer protocol's format string for `integer_type`."""
    if integer_type.size == 8:
        return b"q" if integer_type.is_signed else b"Q"
    if integer_type.size == 4:
        return b"i" if integer_type.is_signed else b"I"
    if integer_type.size == 2:
        return b"h" if integer_type.is_signed else b"H"
    return b"b" if integer_type.is_signed else b"B"


@cython.no_gc
@cython.cclass
class IntegerArray(CData):
    """A view of `length` integers that exports a typed buffer."""

    if not cython.compiled:
        length: int

    @cython.locals(buffer="Py_buffer *", flags=cython.int)  # type: ignore[untyped-decorator]
    def __getbuffer__(self, buffer: Any, flags: int) -> None:
        PyBuffer_FillInfo(buffer, self, self.data, self.capacity, self.is_readonly, flags)
        if flags & PyBUF_FORMAT and flags & PyBUF_ND and self.ctype is not None:
            buffer.format = cython.cast(cython.p_char, get_buffer_format(self.ctype))
            buffer.itemsize = self.ctype.size
            buffer.shape = cython.address(self.length)


def create_array_view(element_type: CType, source: Any, length: int, owner: CData) -> Any:
    """Return a view of `length` structs or integers at `source`, in the memory of `owner`."""
    view = cython.declare(CData)
    if isinstance(element_type, StructType):
        view = create_instance(element_type, source, owner)
    else:
        view = IntegerArray.__new__(IntegerArray)
        view.ctype, view.data, view.owner, view.is_readonly = element_type, source, owner, owner.is_readonly
        cython.cast(IntegerArray, view).length = length
    view.capacity = length * element_type.size
    return view


def allocate_struct(struct_type: StructType) -> Any:
    """Return one zeroed struct."""
    if not struct_type.is_array:
        return create_instance(struct_type, cython.NULL, None)
    owner = allocate_block(struct_type.size, struct_type.alignment)
    return create_instance(struct_type, owner.data, owner)


def _validate_length(struct_type: CType, size: Any) -> int:
    length: int = PyNumber_Index(size)  # The product of a NumPy integer could overflow.
    if not 0 <= length * struct_type.size < _MAX_ARRAY_BYTES:
        raise ValueError(f"{struct_type.name}() cannot hold {length} structs")
    return length


def _create_external_view(cls: Any, ptr: int, length: int, readonly: bool, referent: object) -> Any:
    address = cython.cast(cython.p_char, cython.cast(cython.size_t, convert_to_address(ptr, "ptr")))
    if not address:
        raise ValueError("ptr must not be null (0)")
    owner = allocate_block(0, 1)
    owner.is_readonly = readonly
    owner.retain(cython.NULL, 0, referent)
    return create_array_view(cls._ctype, address, length, owner)


@cython.no_gc
@cython.cclass
class BufferStruct(Struct):
    """One zeroed C struct that exports its bytes as a buffer. `int()` and `ptr` return its address."""

    if not cython.compiled:
        _ctype: StructType
        _get_dtype: Any

    def __init__(self, *args: object, **kwargs: object) -> None:
        if args or kwargs:
            raise TypeError(f"{type(self).__name__}() takes no arguments")
        if not self.data:
            self.attach_or_allocate(None)

    @cython.locals(buffer="Py_buffer *", flags=cython.int)  # type: ignore[untyped-decorator]
    def __getbuffer__(self, buffer: Any, flags: int) -> None:
        PyBuffer_FillInfo(buffer, self, self.data, self.capacity, self.is_readonly, flags)
        if flags & PyBUF_FORMAT and flags & PyBUF_ND:
            buffer.format = b"b"

    @property
    def ptr(self) -> int:
        """The address of the memory."""
        address: int = cython.cast(cython.size_t, self.data)
        return address

    def __int__(self) -> int:
        if get_length(self) > 1:
            raise TypeError(f"int() requires an array of 1 struct, not {get_length(self)}. Use .ptr.")
        return self.ptr

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, BufferStruct):
            return NotImplemented
        other_struct = cython.cast(BufferStruct, other)
        has_same_shape = other_struct.ctype is self.ctype and other_struct.capacity == self.capacity
        return bool(has_same_shape and not memcmp(self.data, other_struct.data, self.capacity))

    def __repr__(self) -> str:
        cls = type(self)
        suffix = f"_Array_{get_length(self)}" if get_length(self) > 1 else ""
        return f"<{cls.__module__}.{cls.__name__}{suffix} object at {id(self):#x}>"

    def __setitem__(self, key: Any, value: Any) -> None:
        if key != 0:
            setattr(self, key, value)
        elif self.is_readonly:
            raise ValueError(f"This {self.ctype.name} instance is read-only")
        else:
            self.ctype.store(self.from_data(value), self.data)

    @classmethod
    def from_ptr(cls, ptr: int, readonly: bool = False, owner: object = None) -> Any:
        """Return the struct at `ptr`: a view that keeps `owner` alive, or a copy if `owner` is None."""
        view = cython.declare(CData, _create_external_view(cls, ptr, 1, readonly, owner))
        if owner is not None:
            return view
        copy = create_instance(view.ctype, view.data, None)
        copy.is_readonly = readonly
        return copy

    @classmethod
    def from_buffer(cls, buffer: Any) -> Any:
        """Return a view of `buffer`, which is read-only if `buffer` is."""
        struct_type = cython.declare(StructType, cls._ctype)
        export = acquire_buffer(buffer, False)
        length = export.capacity // struct_type.size
        if export.capacity % struct_type.size or (length != 1 and not struct_type.is_array):
            expected = f"{'a multiple of ' if struct_type.is_array else ''}{struct_type.size}"
            raise ValueError(f"buffer length must be {expected} bytes, not {export.capacity}")
        return create_array_view(struct_type, export.data, length, export)

    @classmethod
    def from_data(cls, data: Any) -> Any:
        """Return a view of `data`, a NumPy array that has this struct's dtype."""
        if not hasattr(data, "dtype"):
            raise TypeError(f"data must be a NumPy array, not {type(data).__name__}")
        if data.dtype != cls._get_dtype():
            raise ValueError(f"data must have the dtype of {cls.__name__}, not {data.dtype}")
        if data.ndim != 1 and cls._ctype.is_array:
            raise ValueError(f"data must have one dimension, not {data.ndim}")
        return cls.from_buffer(data)


@cython.no_gc
@cython.cclass
class StructArray(BufferStruct):
    """`size` zeroed C structs. A field is a number if `size` is 1, and otherwise a NumPy view."""

    def __init__(self, size: int = 1) -> None:
        struct_type = cython.declare(StructType, self._ctype)
        length = _validate_length(struct_type, size)
        if not self.data:
            # The memory has a separate owner, so that `cached_ndarray` forms no reference cycle.
            self.owner = allocate_block(length * struct_type.size, struct_type.alignment)
            self.ctype, self.data, self.capacity = struct_type, self.owner.data, self.owner.capacity

    def get_ndarray(self) -> Any:
        if self.cached_ndarray is None:
            byte_view = create_array_view(_BYTE_TYPE, self.data, self.capacity, self.get_root())
            self.cached_ndarray: Any = lazy_imports.import_module("numpy").frombuffer(
                byte_view, self._get_dtype()
            )
        return self.cached_ndarray

    @cython.locals(buffer="Py_buffer *", flags=cython.int)  # type: ignore[untyped-decorator]
    def __getbuffer__(self, buffer: Any, flags: int) -> None:
        PyObject_GetBuffer(self.get_ndarray(), buffer, flags)

    def __len__(self) -> int:
        return get_length(self)

    def __getitem__(self, key: Any) -> Any:
        if PyLong_Check(key) or (PyIndex_Check(key) and not getattr(key, "ndim", 0)):
            index, length = cython.cast(cython.Py_ssize_t, key), get_length(self)
            if not -length <= index < length:
                raise IndexError(f"index {key} is out of bounds for {length} structs")
            return create_instance(self.ctype, self.data + index % length * self.ctype.size, self.get_root())
        selection = self.get_ndarray()[key]
        if isinstance(key, str):
            return selection
        return self.from_buffer(selection if selection.flags.c_contiguous else selection.copy())

    def __iter__(self) -> Iterator[Any]:
        return map(self.__getitem__, range(get_length(self)))

    def __setitem__(self, key: Any, value: Any) -> None:
        if type(value) is type(self):
            value = cython.cast(StructArray, value).get_ndarray()
        self.get_ndarray()[key] = value

    def __reduce__(self) -> tuple[Any, ...]:
        return self.from_buffer, (bytearray(self.data[: self.capacity]),)

    @classmethod
    def from_ptr(cls, ptr: int, size: int = 1, readonly: bool = False, owner: object = None) -> Any:  # type: ignore[override]
        """Return a view of the `size` structs at `ptr` that keeps `owner` alive."""
        return _create_external_view(cls, ptr, _validate_length(cls._ctype, size), readonly, owner)


class ColumnField(Field):
    """A field of a `StructArray`. It is a NumPy column if it `is_always_column` or the length is not 1."""

    def __init__(self, cls: type, name: str, ctype: CType, offset: int, is_always_column: bool) -> None:
        Field.__init__(self, cls, name, ctype, offset)
        self.is_always_column = is_always_column

    def __get__(self, struct: Any, cls: type | None) -> Any:
        if struct is None:
            return self
        self.get_address(struct)  # checks the type
        array = cython.cast(StructArray, struct)
        if not self.is_always_column:
            if array.capacity == array.ctype.size:
                return self.load(array)
            if isinstance(self.ctype, ArrayViewType):  # Each struct has its own count.
                return tuple([self.load(element) for element in struct])
        column = array.get_ndarray()[self.name]
        return (
            column
            if column.dtype.names is None
            else column.view(lazy_imports.import_module("numpy").recarray)
        )

    def __set__(self, struct: Any, value: object) -> None:
        self.get_address(struct)  # checks the type
        array = cython.cast(StructArray, struct)
        is_single_value = PyLong_Check(value) or isinstance(value, BufferStruct)
        is_single_field = array.capacity == array.ctype.size and not self.is_always_column
        if array.is_readonly or (is_single_value and is_single_field):
            self.store(array, value)
        elif isinstance(value, StructArray):
            array.get_ndarray()[self.name][...] = cython.cast(StructArray, value).get_ndarray()
        else:
            array.get_ndarray()[self.name][...] = value


class ArrayViewType(CType):
    """An array field that is loaded as a view: `length` inline elements, or a pointer if `length` is 0.

    `count_field`, if any, holds the number of elements in use.
    """

    def __init__(self, element_type: CType, length: int, count_field: CountField | None) -> None:
        CType.__init__(self, f"{element_type.name}[]", element_type.size * length or 8)
        self.element_type, self.length, self.count_field = element_type, length, count_field

    def load(self, source: Any, owner: Any) -> Any:
        count = cython.declare(cython.Py_ssize_t, self.length)
        if self.count_field is not None:
            count = self.count_field.load_count(source)
        if self.length:
            count = min(count, self.length)
        else:
            array = cython.declare(CData, owner.find_pointee(source))
            source = cython.cast(cython.pp_char, source)[0]
            if not source or not count:
                return []
            if array is not None:
                count, owner = min(count, array.capacity // self.element_type.size), array.get_root()
        view = create_array_view(self.element_type, source, count, owner)
        if isinstance(self.element_type, StructType):
            return view
        return lazy_imports.import_module("numpy").asarray(view)

    def store(self, value: Any, target: Any) -> object:
        array = cython.declare(CData)
        if not isinstance(self.element_type, StructType) or isinstance(value, (list, tuple)):
            values = tuple(value)
            array = allocate_block(len(values) * self.element_type.size, self.element_type.alignment)
            store_elements(self.element_type, values, array)
        elif isinstance(value, BufferStruct) and isinstance(value, self.element_type.cls):
            array = value
        else:
            raise create_type_error(value, f"a {self.element_type.name}")
        count = array.capacity // self.element_type.size
        if self.length and (count > self.length or (count < self.length and self.count_field is None)):
            raise SizeError(f"holds {self.length} items, not {count}")
        if self.count_field is not None:
            self.count_field.store_count(count, target)
        if self.length:
            memmove(target, array.data, array.capacity)
            return array.list_referents(array.data, array.capacity)
        cython.cast(cython.pp_char, target)[0] = array.data
        return array
