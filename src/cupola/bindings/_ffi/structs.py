"""Struct types and their fields, which all libraries share, and the struct class of the tuple API."""

from __future__ import annotations

import cython
from cython.cimports.cpython.object import PyObject_TypeCheck, PyTypeObject
from cython.cimports.libc.string import memmove

from cupola.bindings._ffi.cdata import SizeError
from cupola.bindings._gil import register_untracked_callback

if not cython.compiled:
    from cupola.bindings._ffi.c_types import ArrayPointerType, CStringType, create_type_error
    from cupola.bindings._ffi.cdata import CData, CType, Struct, add_error_context, create_instance

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class StructType(CType):
    """A struct or a union.

    `version` is the value that NVML requires in the first field, or 0. `array_class` is the base class
    of `cls` if each instance is an array of structs. `counted_fields` are the pointers to arrays
    whose length is in another field.
    """

    def __init__(
        self, cls: type, size: int, alignment: int, version: int = 0, array_class: type | None = None
    ) -> None:
        CType.__init__(self, cls.__name__, size, alignment, cls)
        self.is_scalar, self.is_array = False, array_class is not None
        self.version = version
        self.counted_fields: list[Field] = []
        self.register_class(array_class)

    def validate_counts(self, struct: CData) -> int:
        """Raise if a count in `struct` would make C read past the end of its array."""
        field = cython.declare(Field)
        for field in self.counted_fields:
            pointer_type, address = cython.cast(ArrayPointerType, field.ctype), struct.data + field.offset
            array = struct.find_pointee(address)
            if array is not None and pointer_type.count_field is not None:
                length = array.capacity // pointer_type.element_type.size
                count = pointer_type.count_field.load_count(address)
                if count > length:
                    raise SizeError(f"has {length} items in {field.name}, but a count of {count}")
        return 0

    def get_address(self, value: Any) -> Any:
        """Return the address of `value`: one struct of this type, or NVIDIA's struct of the same name."""
        if PyObject_TypeCheck(value, cython.cast(cython.pointer[PyTypeObject], self.cls)):
            struct = cython.cast(CData, value)
            if struct.capacity == self.size or struct.capacity < 0:
                return struct.data
            raise create_type_error(value, f"one {self.name}")
        value_type = type(value)
        c_names = getattr(self.cls, "_c_names", ())
        if not (value_type.__module__.startswith("cuda.bindings.") and value_type.__name__ in c_names):
            raise create_type_error(value, f"a {self.name}")
        if self.contains_callback:
            register_untracked_callback()
        return cython.cast(cython.p_char, cython.cast(cython.size_t, value.getPtr()))

    def store(self, value: Any, target: Any) -> object:
        source = self.get_address(value)
        memmove(target, source, self.size)
        if isinstance(value, Struct):
            return cython.cast(CData, value).list_referents(source, self.size)
        return value

    def load(self, source: Any, owner: CData | None) -> Any:
        return create_instance(self, source, owner)


class Field:
    """The descriptor of one field of the struct class `cls`."""

    def __init__(self, cls: type, name: str, ctype: CType, offset: int) -> None:
        self.cls = cls
        self.name = name
        self.ctype = ctype
        self.offset = offset

    def get_address(self, struct: Any) -> Any:
        if not PyObject_TypeCheck(struct, cython.cast(cython.pointer[PyTypeObject], self.cls)):
            raise TypeError(f"{self.name} is a field of {self.cls.__name__}, not of {type(struct).__name__}")
        data = cython.cast(CData, struct).data
        if not data:
            raise TypeError(f"This {self.cls.__name__} instance is not initialized")
        return data + self.offset

    def load(self, struct: Any) -> Any:
        source = self.get_address(struct)
        return self.ctype.load(source, cython.cast(CData, struct).get_root())

    def store(self, struct: Any, value: object) -> int:
        target = self.get_address(struct)
        if cython.cast(CData, struct).is_readonly:
            raise ValueError(f"This {self.cls.__name__} instance is read-only")
        has_failed = cython.declare(cython.bint, True)
        try:
            referent = self.ctype.store(value, target)
            has_failed = False
        finally:
            if has_failed:
                add_error_context(f"{self.cls.__name__}.{self.name}")
        return 0 if referent is None else cython.cast(CData, struct).retain(target, self.ctype.size, referent)

    def __get__(self, struct: Any, cls: type | None) -> Any:
        return self if struct is None else self.load(struct)

    def __set__(self, struct: Any, value: object) -> None:
        self.store(struct, value)


class PlainStruct(Struct):
    """A zeroed C struct or union. With `_ptr`, it is a view of the struct at that address."""

    def __cinit__(self, _ptr: int | None = None) -> None:
        self.attach_or_allocate(_ptr)
        if self.capacity < 0 and self.ctype.contains_callback:
            register_untracked_callback()

    def __dealloc__(self) -> None:
        if self.capacity < 0:  # The memory outlives this object, but the arrays that it allocated do not.
            self.clear_array_pointers()

    def getPtr(self) -> int:
        """Return the address of the struct."""
        address: int = cython.cast(cython.size_t, self.data)
        return address

    def __repr__(self) -> str:
        return _format_struct(self, False)


def _format_struct(struct: Any, is_in_union: bool) -> str:
    """Return one line for each field of `struct`, with the fields of nested structs indented."""
    lines = []
    offsets = [member.offset for member in struct._members]
    for member in struct._members:
        if "hidden" in member.options:
            continue
        field = cython.declare(Field, getattr(type(struct), member.name))
        is_overlapping = is_in_union or offsets.count(member.offset) > 1
        if is_overlapping and isinstance(field.ctype, (ArrayPointerType, CStringType)):
            # The bits may belong to another union member, so the pointer must not be dereferenced.
            address = cython.cast(cython.p_size_t, field.get_address(struct))[0]
            value: Any = hex(address) if address else None if isinstance(field.ctype, CStringType) else []
        else:
            value = field.load(struct)
        if isinstance(value, Struct):
            lines.append(f"{field.name} :")
            lines += [f"    {line}" for line in _format_struct(value, is_overlapping).splitlines()]
        else:
            lines.append(f"{field.name} : {value.hex() if field.name == 'bytes' else value}")
    return "\n".join(lines)
